//! In Practice the student does the search, on the open tree or on an exercise of its own.

mod actions;
pub(crate) mod answer_record;
mod attempt;
mod carrying;
#[cfg(feature = "ui")]
pub(crate) mod components;
mod state;
mod stored;
mod typed;

use std::any::Any;
use std::rc::Rc;

#[cfg(test)]
pub(crate) use attempt::Writing;
pub(crate) use attempt::{AnswerAction, Attempt};
pub(crate) use state::{Obstacle, Practice, PracticeAction, current_attempt, current_question};
use stored::StoredPractice;
pub(crate) use typed::{Entered, enter_typed};

use crate::document::{Document, Link, View};
use crate::jobs::{FoundTree, Solution};
use crate::practice::Asking;
use crate::search::{Algorithm, Rules};
use crate::session::records::{Places, Record, WorkKind};
use crate::session::{Feature, Notice, Selection, SelectionAction, Session, TreeChange};

const PLACE: &str = "view.practice";
pub(super) const FEATURE: &dyn Feature = &PracticeView;

struct PracticeView;

impl Feature for PracticeView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Practice::default())
    }

    fn own_search<'a>(&self, session: &'a Session) -> Option<&'a Rc<Solution>> {
        Some(&session.state::<Practice>().exercise.as_ref()?.solution)
    }

    fn own_selection<'a>(&self, session: &'a Session) -> Option<&'a Selection> {
        Some(session.state::<Practice>().selection())
    }

    fn link(&self, session: &Session, link: Link) -> Link {
        let practice = session.state::<Practice>();
        Link { mode: practice.mode(), asking: practice.asking().clone(), ..link }
    }

    fn link_label(&self) -> &'static str {
        "Link to this exercise"
    }

    fn is_embedded_whole(&self) -> bool {
        true
    }

    fn visit_words(&self, _: &Session) -> (&'static str, &'static str) {
        ("This is the search of your exercise, opened where your answer differs.", "Back to the exercise")
    }

    fn select(&self, session: &mut Session, action: SelectionAction) {
        let open = session.workspace().open().clone();
        let now = session.now();
        session.state_mut::<Practice>().select(action, &open, now);
    }

    fn set_rules(&self, session: &mut Session, rules: Rules) {
        let now = session.now();
        let outcome = session.state_mut::<Practice>().set_rules(rules, now);
        session.notify(outcome.err().map(Notice::problem));
    }

    fn arrive(&self, session: &mut Session, link: &Link) -> bool {
        let is_resumed = session.state_mut::<Practice>().resume(link);
        if is_resumed {
            session.show(View::Practice);
        }
        is_resumed
    }

    fn keep_settings(&self, session: &Session, link: Link) -> Link {
        let link = self.link(session, link);
        // A level chose its own question, which may not suit another tree.
        if session.state::<Practice>().level().is_some() { Link { asking: Asking::default(), ..link } } else { link }
    }

    fn take_settings(&self, session: &mut Session, link: &Link) {
        session.state_mut::<Practice>().use_open_tree(link.mode, link.asking.clone());
    }

    /// A tree that takes an exercise's place goes on under the rules that are on the screen.
    fn document_for(&self, session: &Session, found: &FoundTree) -> Document {
        let mut rules = session.course_rules();
        if session.has_own_search() {
            rules = session.state::<Practice>().next_rules(session.workspace().open());
            if let algorithm @ (Algorithm::Minimax | Algorithm::AlphaBeta) = session.rules().algorithm {
                rules.algorithm = algorithm;
            }
        }
        found.under(rules)
    }

    fn tree_changed(&self, session: &mut Session, change: &TreeChange) {
        let open = session.workspace().open().clone();
        let now = session.now();
        let practice = session.state_mut::<Practice>();
        match *change {
            TreeChange::Revised { before, after, edit } => {
                practice.copy_answer(before, after, edit, now);
                practice.forget_selection_in_open_tree();
            }
            TreeChange::Replaced => practice.forget_selection_in_open_tree(),
            TreeChange::OtherRules => practice.chosen_rules = None,
            TreeChange::Restored => practice.keep_selection_within(&open),
        }
    }

    fn work(&self) -> &'static [&'static dyn WorkKind] {
        &[&stored::Answers, &stored::Levels]
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        vec![Record::new(PLACE, StoredPractice::new(session.state()))]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        if let Some(stored) = places.get::<StoredPractice>(PLACE) {
            stored.restore(session.state_mut());
        }
    }
}
