//! All of a user's work as one file, since a browser may clear its storage. It holds the records as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::views::{DRAFT, game_key, read_draft, state};
use super::{PREFIX, WorkKey, answer_record, lesson_record, tree_record};
use crate::app::App;
use crate::document::{BACKUP_FORMAT, is_backup};
use crate::envelope::{HeadingError, check_version, inside_fence};
use crate::game::GAMES;
use crate::wording::counted;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    #[serde(skip_deserializing)]
    version: u32,
    #[serde(default)]
    records: BTreeMap<String, Box<RawValue>>,
}

#[derive(Debug, thiserror::Error)]
pub(in crate::app) enum BackupError {
    #[error("This file of saved work is damaged, so nothing was taken from it: {0}.")]
    Damaged(#[from] serde_json::Error),
    #[error("This file of saved work was made by a later release of Minimax Lab.")]
    LaterRelease,
    #[error("The record “{}” in this file of saved work cannot be read, so nothing was taken from it.", crate::wording::excerpt(.0))]
    Record(String),
}

impl App {
    /// It is made from the state and not from storage, so it holds what storage refused too.
    pub fn backup(&self) -> String {
        let work = self.work_keys().into_iter().filter_map(|key| Some((key.text(), self.work_record(&key)?)));
        let made = self.made_records().into_iter().map(|(name, record)| (format!("{PREFIX}{name}"), record));
        let records = work.chain(made).filter_map(|(key, record)| Some((key, RawValue::from_string(record).ok()?)));
        super::to_json(&Backup { format: BACKUP_FORMAT.into(), version: VERSION, records: records.collect() })
    }

    /// Adds a backup's work to what is here, and says what it added. `None` if the text is no backup.
    pub(in crate::app) fn import_backup(&mut self, text: &str) -> Option<Result<String, BackupError>> {
        let text = inside_fence(text.trim_start_matches('\u{feff}')).trim();
        is_backup(text).then(|| {
            check_version(text, VERSION).map_err(|error| match error {
                HeadingError::Damaged(error) => BackupError::Damaged(error),
                HeadingError::LaterRelease => BackupError::LaterRelease,
            })?;
            let mut merged = self.clone();
            let report = merged.merge(serde_json::from_str(text)?)?;
            *self = merged;
            Ok(report)
        })
    }

    fn merge(&mut self, Backup { records, .. }: Backup) -> Result<String, BackupError> {
        let [mut trees, mut answers, mut games, mut lessons] = [0; 4];
        for (key, record) in &records {
            let unreadable = || BackupError::Record(key.clone());
            match WorkKey::parse(key) {
                Some(WorkKey::Tree(id)) => {
                    trees +=
                        u32::from(self.saved_trees.import(id, tree_record::read(record.get()).ok_or_else(unreadable)?))
                }
                Some(WorkKey::Answer(question)) => {
                    answers += u32::from(
                        self.practice.import(question, answer_record::read(record.get()).ok_or_else(unreadable)?),
                    );
                }
                Some(WorkKey::Level(level)) => self.practice.pass_level(level),
                Some(WorkKey::Lesson(id)) => {
                    let lesson = lesson_record::read_lesson(record.get()).ok_or_else(unreadable)?;
                    lessons += u32::from(self.lessons.import_lesson(id, lesson));
                }
                Some(WorkKey::Sheet(key)) => {
                    answers +=
                        self.lessons.import_sheet(key, lesson_record::read_sheet(record.get()).ok_or_else(unreadable)?);
                }
                None => {}
            }
        }
        let get = |name: &str| records.get(&format!("{PREFIX}{name}")).map(|record| record.get().to_owned());
        for index in 0..GAMES.len() {
            if let Some(stored) = state(get(&game_key(index))).filter(|_| !self.play.has_moves(index)) {
                self.play.restore(index, stored);
                games += u32::from(self.play.has_moves(index));
            }
        }
        self.dialogs.import(read_draft(get(DRAFT)), state(get("view.dialogs")).unwrap_or_default());
        Ok(format!(
            "Added {}{}, {} and {} from the file. What was here already is unchanged.",
            if lessons > 0 { counted(lessons, "lesson", "lessons") + ", " } else { String::new() },
            counted(trees, "tree", "trees"),
            counted(answers, "answer", "answers"),
            counted(games, "game", "games"),
        ))
    }
}
