//! The app that a wheel installs beside the command.

use std::path::PathBuf;

/// pip puts a wheel's data one folder above its commands, or two for a user's own packages on Windows.
pub(super) fn installed_app() -> Option<PathBuf> {
    let command = std::env::current_exe().and_then(std::fs::canonicalize).ok()?;
    let mut folders = command.ancestors().skip(2).take(2).map(|prefix| prefix.join("share").join("minimax-lab"));
    folders.find(|folder| folder.join("index.html").is_file())
}
