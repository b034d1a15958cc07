//! All of a user's work as one file, since a browser may clear its storage. It holds the records as they are stored.

use super::draft;
use super::draft::{DRAFT, FIELDS};
use super::migration::upgrade;
use super::views::{made_records, tab_work};
use super::work::all_keys;
use crate::envelope::read_versioned;
use crate::session::Session;
use crate::session::records::{Added, read_state, to_json};
use indexmap::IndexMap;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{PREFIX, WorkKey};
use crate::document::{BACKUP_FORMAT, is_backup};
use crate::envelope::{HeadingError, inside_fence};
use crate::wording::counted;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    #[serde(skip_deserializing)]
    version: u32,
    #[serde(default)]
    records: IndexMap<String, Box<RawValue>>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("This file of saved work is damaged, so nothing was taken from it: {0}.")]
    Damaged(#[from] serde_json::Error),
    #[error("This file of saved work was made by a later release of Minimax Lab.")]
    LaterRelease,
    #[error("The record “{}” in this file of saved work cannot be read, so nothing was taken from it.", crate::wording::excerpt(.0))]
    Record(String),
}

/// It is made from the session and not from storage, so it holds what storage refused too.
pub(crate) fn backup(session: &Session) -> String {
    let work =
        all_keys(session).into_iter().filter_map(|key| Some((key.text(), key.kind(session).write(session, &key.id)?)));
    let made = made_records(session).into_iter().map(|(name, record)| (format!("{PREFIX}{name}"), record));
    let records = work.chain(made).filter_map(|(key, record)| Some((key, RawValue::from_string(record).ok()?)));
    to_json(&Backup { format: BACKUP_FORMAT.into(), version: VERSION, records: records.collect() })
}

/// Adds a backup's work to what is here, and says what it added. Gives `None` if the text is no backup.
pub(super) fn import(session: &mut Session, text: &str) -> Option<Result<String, BackupError>> {
    let text = inside_fence(text.trim_start_matches('\u{feff}')).trim();
    is_backup(text).then(|| {
        let backup = read_versioned(text, VERSION).map_err(|error| match error {
            HeadingError::Damaged(error) => BackupError::Damaged(error),
            HeadingError::LaterRelease => BackupError::LaterRelease,
        })?;
        let mut merged = session.clone();
        let report = merge(&mut merged, backup)?;
        *session = merged;
        Ok(report)
    })
}

fn merge(session: &mut Session, backup: Backup) -> Result<String, BackupError> {
    let mut records = BTreeMap::new();
    for (key, record) in backup.records {
        records.extend(upgrade(&key, record.get()).unwrap_or_else(|| vec![(key, record.get().into())]));
    }
    let mut added = Added::default();
    for (text, record) in &records {
        let Some(key) = WorkKey::parse(session, text) else { continue };
        let kind = key.kind(session);
        if !kind.is_readable(record) {
            return Err(BackupError::Record(text.clone()));
        }
        kind.import(session, &key.id, record, &mut added);
    }
    let get = |name: &str| records.get(&format!("{PREFIX}{name}")).map(String::as_str);
    for (work, name) in tab_work(session) {
        if let Some(record) = get(&name) {
            work.import(session, &name, record, &mut added);
        }
    }
    session.dialogs_mut().import(draft::read(get(DRAFT)), get(FIELDS).and_then(read_state).unwrap_or_default());
    let rarer = [
        (added.lessons, "lesson", "lessons"),
        (added.markings, "class's marking", "classes' markings"),
        (added.programs, "program", "programs"),
    ];
    let rarer: String = rarer
        .into_iter()
        .filter(|kind| kind.0 > 0)
        .map(|(count, one, many)| counted(count, one, many) + ", ")
        .collect();
    Ok(format!(
        "Added {rarer}{}, {} and {} from the file. What was here already is unchanged.",
        counted(added.trees, "tree", "trees"),
        counted(added.answers, "answer", "answers"),
        counted(added.games, "game", "games"),
    ))
}
