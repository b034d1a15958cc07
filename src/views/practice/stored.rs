//! Practice as storage holds it: the answers, the levels that are passed, and where the student is.

use serde::{Deserialize, Serialize};

use super::answer_record;
use super::state::{Practice, question_of};
use crate::choice::Choice;
use crate::document::{Document, Link, Mode};
use crate::practice::{Asking, LEVELS};
use crate::session::Session;
use crate::session::records::{Added, WorkKind, keyword_or_default};
use crate::session::stored::StoredSelection;

const LEVEL_RECORD: &str = "{\"version\":1}";

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPractice {
    /// This is a link's fragment, with its level from 0.
    exercise: Option<(String, Option<usize>)>,
    mode: String,
    selection: StoredSelection,
    chosen_rules: Option<String>,
    #[serde(default)]
    asking: StoredAsking,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredAsking {
    ask: String,
    branch: Option<String>,
}

impl StoredPractice {
    pub fn new(practice: &Practice) -> Self {
        Self {
            exercise: practice
                .exercise
                .as_ref()
                .map(|exercise| (question_of(&exercise.solution, &Asking::default()), exercise.level)),
            asking: StoredAsking { ask: practice.asking.ask.keyword().into(), branch: practice.asking.branch.clone() },
            mode: practice.mode.keyword().into(),
            selection: (&practice.selection).into(),
            chosen_rules: practice
                .chosen_rules
                .map(|rules| Link::to(Document { rules, ..Document::default() }, 0).fragment()),
        }
    }

    pub fn restore(self, practice: &mut Practice) {
        let document = |fragment: &str| Link::parse(fragment).ok().map(|link| link.document);
        let asking = Asking { ask: keyword_or_default(&self.asking.ask), branch: self.asking.branch };
        if let Some((question, level)) = self.exercise
            && let Some(document) = document(&question)
        {
            practice.set_exercise(document, asking.clone(), level.filter(|&level| level < LEVELS.len())).ok();
        }
        practice.mode = if keyword_or_default::<Mode>(&self.mode) == Mode::Exam { Mode::Exam } else { Mode::Guided };
        practice.asking = asking;
        practice.selection = self.selection.into();
        practice.chosen_rules =
            self.chosen_rules.and_then(|fragment| document(&fragment)).map(|document| document.rules);
    }
}

/// An answer's id is its question.
pub(super) struct Answers;

impl WorkKind for Answers {
    fn name(&self) -> &'static str {
        "practice"
    }

    fn ids(&self, session: &Session) -> Vec<String> {
        session.state::<Practice>().attempts().keys().cloned().collect()
    }

    fn take_changes(&self, session: &mut Session) -> Vec<String> {
        std::mem::take(&mut session.state_mut::<Practice>().changed_questions)
    }

    fn write(&self, session: &Session, id: &str) -> Option<String> {
        Some(answer_record::write(session.state::<Practice>().attempts().get(id)?))
    }

    fn is_readable(&self, record: &str) -> bool {
        answer_record::read(record).is_some()
    }

    fn load(&self, session: &mut Session, id: &str, record: Option<&str>) {
        session.state_mut::<Practice>().load_attempt(id, record.and_then(answer_record::read));
    }

    fn import(&self, session: &mut Session, id: &str, record: &str, added: &mut Added) {
        if let Some(attempt) = answer_record::read(record) {
            added.answers += u32::from(session.state_mut::<Practice>().import(id.into(), attempt));
        }
    }
}

/// A level's id is its number, from 1.
pub(super) struct Levels;

fn level_of(id: &str) -> Option<usize> {
    id.parse::<usize>().ok()?.checked_sub(1).filter(|&level| level < LEVELS.len())
}

fn id_of(level: usize) -> String {
    (level + 1).to_string()
}

impl WorkKind for Levels {
    fn name(&self) -> &'static str {
        "level"
    }

    fn ids(&self, session: &Session) -> Vec<String> {
        (0..LEVELS.len()).filter(|&level| session.state::<Practice>().passed[level]).map(id_of).collect()
    }

    fn take_changes(&self, session: &mut Session) -> Vec<String> {
        session.state_mut::<Practice>().new_levels.drain(..).map(id_of).collect()
    }

    fn write(&self, session: &Session, id: &str) -> Option<String> {
        session.state::<Practice>().passed[level_of(id)?].then(|| LEVEL_RECORD.into())
    }

    fn is_readable(&self, _: &str) -> bool {
        true
    }

    fn load(&self, session: &mut Session, id: &str, record: Option<&str>) {
        if let Some(level) = record.and(level_of(id)) {
            session.state_mut::<Practice>().passed[level] = true;
        }
    }

    fn import(&self, session: &mut Session, id: &str, _: &str, _: &mut Added) {
        if let Some(level) = level_of(id) {
            session.state_mut::<Practice>().pass_level(level);
        }
    }
}
