//! Finds the student's file in the folder that they handed in.

use std::path::{Path, PathBuf};

use crate::cli::CommandError;
use crate::wording::{excerpt, listed};

/// A zipped project has its file a few folders down.
const MOST_DEPTH: usize = 4;

pub(super) fn find_file(folder: &Path, name: &str) -> Result<PathBuf, CommandError> {
    let files = files_in(folder, MOST_DEPTH);
    let named: Vec<&PathBuf> = files.iter().filter(|file| file.file_name().is_some_and(|own| own == name)).collect();
    let shown = |file: &PathBuf| excerpt(&file.strip_prefix(folder).unwrap_or(file).to_string_lossy());
    match named[..] {
        [only] => Ok(only.clone()),
        [] if files.is_empty() => Err(format!("No file was handed in. Hand in {name}.").into()),
        [] => {
            let given = listed(files.iter().map(shown), files.len(), 8);
            Err(format!(
                "No file is named {name}. You handed in {given}. Give yours exactly that name, and hand it in again."
            )
            .into())
        }
        _ if named.contains(&&folder.join(name)) => Ok(folder.join(name)),
        _ => Err(format!(
            "Several files are named {name}: {}. Hand in only one.",
            listed(named.iter().copied().map(shown), named.len(), 8)
        )
        .into()),
    }
}

fn files_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        match entry.file_type() {
            Ok(kind) if kind.is_file() => files.push(entry.path()),
            Ok(kind) if kind.is_dir() && depth > 0 => files.extend(files_in(&entry.path(), depth - 1)),
            _ => {}
        }
    }
    files.sort();
    files
}
