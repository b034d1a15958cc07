//! Finding the hand-ins in files and in a course system's ZIP. A name inside a ZIP is only ever shown, and is no path.

use std::io::{Cursor, Read};

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use crate::lesson::hand_in::HandIn;
use crate::notation::{MAX_TEXT_BYTES, decode};
use crate::sorting::Sorting;

const MOST_FILES: usize = 20_000;
const MOST_UNPACKED_BYTES: u64 = 256 << 20;
/// A course system's ZIP may hold a student's, and may itself have been zipped.
const MOST_NESTED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gathered {
    /// Each is a file's name and the JSON of one hand-in in it.
    pub hand_ins: IndexSet<(String, String)>,
    /// Each is a file's name and the reason that it is no hand-in.
    pub refused: IndexSet<(String, String)>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ArchiveError {
    #[error("This ZIP is over 32 MB, which is the limit. Unpack it, and give its folder.")]
    TooLarge,
    #[error("This ZIP holds more than 20,000 files, which is the limit.")]
    TooManyFiles,
    #[error("This ZIP unpacks to more than 256 MB, which is the limit.")]
    TooLargeUnpacked,
    #[error("This ZIP is inside {MOST_NESTED} others, and the limit is {MOST_NESTED} in all.")]
    TooDeep,
    #[error("This ZIP is damaged or cut short ({0}).")]
    Damaged(#[from] zip::result::ZipError),
}

/// What a ZIP and those inside it may still hold.
struct Allowance {
    files: usize,
    bytes: u64,
}

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// `bytes` are the file's, or the reason that it has none. A refused ZIP is an error, since it may hold the whole class.
pub(crate) fn gather(into: &mut Gathered, file: &str, bytes: Result<&[u8], String>) -> Result<(), ArchiveError> {
    let mut allowance = Allowance { files: MOST_FILES, bytes: MOST_UNPACKED_BYTES };
    match bytes {
        Ok(bytes) => into.add(file, bytes, 0, &mut allowance)?,
        Err(reason) => into.refuse(file, reason),
    }
    Ok(())
}

impl Gathered {
    pub fn is_empty(&self) -> bool {
        self.hand_ins.is_empty() && self.refused.is_empty()
    }

    /// A later ZIP holds the earlier hand-ins again, perhaps under other names, and those are kept once.
    pub fn extend(&mut self, mut more: Self) {
        // A file that could not be read may have been given again, and whole.
        let names: IndexSet<&String> = more.hand_ins.iter().map(|(file, _)| file).collect();
        self.refused.retain(|(file, _)| !names.contains(file));
        let known: IndexSet<&String> = self.hand_ins.iter().map(|(_, json)| json).collect();
        more.hand_ins.retain(|(_, json)| !known.contains(json));
        self.hand_ins.extend(more.hand_ins);
        self.refused.extend(more.refused);
    }

    fn refuse(&mut self, file: &str, reason: impl ToString) {
        self.refused.insert((file.into(), reason.to_string()));
    }

    fn add(&mut self, file: &str, bytes: &[u8], depth: usize, allowance: &mut Allowance) -> Result<(), ArchiveError> {
        if is_archive(bytes) {
            return self.add_archive(file, bytes, depth, allowance);
        }
        if !is_clutter(file) {
            self.add_text(file, bytes);
        }
        Ok(())
    }

    fn add_text(&mut self, file: &str, bytes: &[u8]) {
        let Ok(decoded) = decode(bytes) else {
            return self.refuse(file, "It is not a text file, so it is not a hand-in.");
        };
        let found = HandIn::find_all(&decoded.text);
        let is_one_of_several = found.len() > 1;
        for (number, json) in (1..).zip(found) {
            let file = if is_one_of_several { format!("{file}, hand-in {number}") } else { file.into() };
            match json {
                Ok(json) => drop(self.hand_ins.insert((file, json))),
                Err(reason) => self.refuse(&file, reason),
            }
        }
    }

    fn add_archive(
        &mut self,
        file: &str,
        bytes: &[u8],
        depth: usize,
        allowance: &mut Allowance,
    ) -> Result<(), ArchiveError> {
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(ArchiveError::TooLarge);
        }
        if depth == MOST_NESTED {
            return Err(ArchiveError::TooDeep);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        if ["[Content_Types].xml", "mimetype"].iter().any(|name| archive.index_for_name(name).is_some()) {
            self.refuse(file, "It is an office document. Ask for the hand-in's own file, or paste its text.");
            return Ok(());
        }
        for (name, place, size) in allowance.take(&mut archive)? {
            let name = format!("{file}/{name}");
            match unpack(&mut archive, place, size) {
                Ok(bytes) => {
                    if let Err(reason) = self.add(&name, &bytes, depth + 1, allowance) {
                        self.refuse(&name, reason);
                    }
                }
                Err(reason) => self.refuse(&name, format!("It cannot be unpacked ({reason}).")),
            }
        }
        Ok(())
    }
}

impl Allowance {
    /// Gives each file's name, place and stated size, in the order of their names. Nothing has been unpacked yet.
    fn take(&mut self, archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<(String, usize, u64)>, ArchiveError> {
        let mut files = Vec::new();
        let mut bytes = self.bytes;
        for place in 0..archive.len() {
            let entry = archive.by_index_raw(place)?;
            if entry.is_dir() {
                continue;
            }
            if files.len() == self.files {
                return Err(ArchiveError::TooManyFiles);
            }
            bytes = bytes.checked_sub(entry.size()).ok_or(ArchiveError::TooLargeUnpacked)?;
            files.push((entry.name()?.into_owned(), place, entry.size()));
        }
        *self = Self { files: self.files - files.len(), bytes };
        files.order();
        Ok(files)
    }
}

/// It reads no more than the stated size, which may be a lie.
fn unpack(archive: &mut ZipArchive<Cursor<&[u8]>>, place: usize, size: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_index(place)?.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(std::io::Error::other("it is larger than the ZIP says"));
    }
    Ok(bytes)
}

/// macOS and Windows leave these in folders and ZIPs.
fn is_clutter(file: &str) -> bool {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.starts_with("._") || [".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}
