//! What Practice's actions do to the rest of the session.

use super::attempt::AnswerAction;
use super::state::{Practice, PracticeAction};
use crate::explain::rule_changes;
use crate::search::Rules;
use crate::session::{DialogAction, Notice, Session, ViewAction};

impl ViewAction for AnswerAction {
    fn apply(&self, session: &mut Session) {
        let open = session.workspace().open().clone();
        let now = session.now();
        match session.state_mut::<Practice>().answer(self.clone(), &open, now) {
            Err(obstacle) => session.notify(Some(Notice::problem(obstacle))),
            Ok(()) if *self == Self::Check && session.notice().is_some_and(|notice| notice.is_problem) => {
                session.notify(None)
            }
            Ok(()) => {}
        }
    }

    fn is_aimed_at_nodes(&self) -> bool {
        true
    }
}

impl ViewAction for PracticeAction {
    fn apply(&self, session: &mut Session) {
        let open = session.workspace().open().clone();
        let before = session.solution().clone();
        let asked = session.state::<Practice>().next_rules(&open);
        if let Err(obstacle) = session.state_mut::<Practice>().apply(self.clone(), &open) {
            return session.notify(Some(Notice::problem(obstacle)));
        }
        let exercise = session.solution().clone();
        if exercise != before {
            session.start_new_page();
            session.handle(DialogAction::Close.into());
            session.notify(self.level().and_then(|_| unasked_changes(asked, exercise.document.rules)));
        }
        if matches!(self, Self::SetExercise(..)) {
            let now = session.now();
            session.saved_trees_mut().keep_made(&exercise, now);
        }
    }
}

/// A level chooses the search, and that is what the user asked for.
fn unasked_changes(asked: Rules, of_level: Rules) -> Option<Notice> {
    if of_level != of_level.basic() {
        return None;
    }
    rule_changes(&Rules { algorithm: of_level.algorithm, ..asked }, &of_level).map(Notice::note)
}
