//! Trees, answers, levels and lessons in storage. Each has its own key, so that two tabs never write over each other's.

use super::{
    BESIDE, PREFIX, Storage, StorageFull, answer_record, lesson_record, tree_record, usable_key, with_escaped_brackets,
};
use crate::app::App;
use crate::practice::LEVELS;

const LEVEL_RECORD: &str = "{\"version\":1}";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WorkKey {
    /// By id.
    Tree(String),
    /// By question.
    Answer(String),
    /// From 0.
    Level(usize),
    /// By id.
    Lesson(String),
    /// A student's answers, by the lesson's hash and the student.
    Sheet(String),
}

impl WorkKey {
    pub(in crate::app) fn parse(key: &str) -> Option<Self> {
        Some(match key.strip_prefix(PREFIX)?.trim_start_matches(BESIDE).split_once('.')? {
            ("work", id) => Self::Tree(id.into()),
            ("practice", question) => Self::Answer(with_escaped_brackets(question)),
            ("level", number) => {
                Self::Level(number.parse::<usize>().ok()?.checked_sub(1).filter(|&level| level < LEVELS.len())?)
            }
            ("lesson", id) => Self::Lesson(id.into()),
            ("answers", key) => Self::Sheet(key.into()),
            _ => return None,
        })
    }

    fn in_storage(&self, storage: &dyn Storage) -> String {
        usable_key(storage, self.text(), |record| match self {
            Self::Tree(_) => tree_record::read(record).is_some(),
            Self::Answer(_) => answer_record::read(record).is_some(),
            Self::Level(_) => true,
            Self::Lesson(_) => lesson_record::read_lesson(record).is_some(),
            Self::Sheet(_) => lesson_record::read_sheet(record).is_some(),
        })
    }

    pub(in crate::app) fn text(&self) -> String {
        match self {
            Self::Tree(id) => format!("{PREFIX}work.{id}"),
            Self::Answer(question) => format!("{PREFIX}practice.{}", question.replace("%5B", "[").replace("%5D", "]")),
            Self::Level(level) => format!("{PREFIX}level.{}", level + 1),
            Self::Lesson(id) => format!("{PREFIX}lesson.{id}"),
            Self::Sheet(key) => format!("{PREFIX}answers.{key}"),
        }
    }
}

impl App {
    pub(in crate::app) fn work_keys(&self) -> Vec<WorkKey> {
        let trees = self.saved_trees.listed().into_iter().map(|(id, _)| WorkKey::Tree(id.clone()));
        let answers = self.practice.attempts().keys().cloned().map(WorkKey::Answer);
        let levels = (0..LEVELS.len()).filter(|&level| self.practice.passed()[level]).map(WorkKey::Level);
        let lessons = self.lessons.own().map(|(id, _)| WorkKey::Lesson(id.clone()));
        let sheets = self.lessons.sheets().keys().cloned().map(WorkKey::Sheet);
        trees.chain(answers).chain(levels).chain(lessons).chain(sheets).collect()
    }

    pub(super) fn work_record(&self, key: &WorkKey) -> Option<String> {
        match key {
            WorkKey::Tree(id) => self.saved_trees.get(id).map(tree_record::write),
            WorkKey::Answer(question) => {
                self.practice.attempts().get(question).map(|attempt| answer_record::write(attempt))
            }
            WorkKey::Level(level) => self.practice.passed()[*level].then(|| LEVEL_RECORD.into()),
            WorkKey::Lesson(id) => self.lessons.own_lesson(id).map(|lesson| lesson.to_json()),
            WorkKey::Sheet(key) => self.lessons.sheets().get(key).map(|sheet| lesson_record::write_sheet(sheet)),
        }
    }

    pub(in crate::app) fn write_work(&self, key: &WorkKey, storage: &dyn Storage) -> Result<(), StorageFull> {
        match self.work_record(key) {
            Some(record) => storage.set(&key.in_storage(storage), &record),
            None => {
                storage.remove(&key.in_storage(storage));
                Ok(())
            }
        }
    }

    pub(in crate::app) fn read_work(&mut self, key: &WorkKey, storage: &dyn Storage) {
        let in_storage = key.in_storage(storage);
        let record = storage.get(&in_storage);
        match key {
            WorkKey::Tree(id) => self.saved_trees.load(id, record.as_deref().and_then(tree_record::read)),
            WorkKey::Answer(question) => {
                self.practice.load_attempt(question, record.as_deref().and_then(answer_record::read))
            }
            WorkKey::Level(level) if record.is_some() => self.practice.load_level(*level),
            WorkKey::Level(_) => {}
            WorkKey::Lesson(id) => self.lessons.load_lesson(id, record.as_deref().and_then(lesson_record::read_lesson)),
            WorkKey::Sheet(sheet) => {
                if in_storage != key.text() {
                    self.lessons.note_unreadable_sheet(sheet);
                }
                self.lessons.load_sheet(sheet, record.as_deref().and_then(lesson_record::read_sheet));
            }
        }
    }
}
