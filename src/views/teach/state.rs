//! Where the teacher is in Teach, and what they can undo.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::marks::{Listing, Marks, Panel};
use crate::choice::{Choice, choices};
use crate::document::Link;
use crate::lesson::Lesson;
use crate::session::{Dialog, Session};
use crate::views::lessons::Lessons;

pub(crate) const CHANGE_DIALOG: Dialog = Dialog::Own("change a question");
pub(crate) const COPY_DIALOG: Dialog = Dialog::Own("copy a page");

choices! {
    #[derive(Default)]
    pub(crate) enum Tab {
        /// This lists the lessons, and is no tab of any one.
        #[default]
        Shelf = "shelf",
        Write = "write",
        GiveOut = "give-out",
        Marks = "marks",
    }
}

#[derive(Clone, Default)]
pub(crate) struct Teach {
    pub tab: Tab,
    /// From 0.
    pub page: usize,
    pub undo: Vec<Draft>,
    pub redo: Vec<Draft>,
    /// This names what was last typed in, so that a run of keys is one step to undo.
    pub typing_in: Option<String>,
    /// It counts the changes that did not come from the form's own controls, which must then be made anew.
    pub revision: u32,
    /// This change waits for the teacher to confirm it, since it would void earlier answers.
    pub unconfirmed: Option<Unconfirmed>,
    /// Nobody can have answered these pages as they now stand, so they change without a warning.
    pub fresh_pages: BTreeSet<String>,
    /// Says of a lesson, by its id, whether students may have it. One that came from elsewhere is taken to be out.
    pub given_out: BTreeMap<String, bool>,
    pub tree_editor: Option<TreeEditor>,
    pub marks: Marks,
}

/// A lesson as it stood, with the page that was being written.
#[derive(Clone)]
pub(crate) struct Draft {
    pub lesson: Rc<Lesson>,
    pub page: usize,
}

#[derive(Clone)]
pub(crate) struct Unconfirmed {
    pub draft: Draft,
    /// Each is the id and the label of a page whose answers would no longer count.
    pub voided: Vec<(String, String)>,
}

/// The page's tree is edited in a session of its own, so the user's open tree stays as it is.
#[derive(Clone)]
pub(crate) struct TreeEditor {
    pub session: Rc<Session>,
    /// This is what it showed after the last action. It is `None` until the page's tree has opened.
    pub shown: Option<Link>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredTeach {
    tab: String,
    page: usize,
    given_out: BTreeMap<String, bool>,
    listing: Listing,
    panel: Panel,
}

impl Teach {
    pub(super) fn stored(&self) -> StoredTeach {
        StoredTeach {
            tab: self.tab.keyword().into(),
            page: self.page,
            given_out: self.given_out.clone(),
            listing: self.marks.listing.clone(),
            panel: self.marks.panel.clone(),
        }
    }

    pub(super) fn restore(&mut self, stored: StoredTeach) {
        self.tab = Tab::from_keyword(&stored.tab).unwrap_or_default();
        self.page = stored.page;
        self.given_out = stored.given_out;
        self.marks.listing = stored.listing;
        self.marks.panel = stored.panel;
    }

    /// Another tab may have made the lesson shorter.
    pub fn page_in(&self, lesson: &Lesson) -> usize {
        let page = self.unconfirmed.as_ref().map_or(self.page, |change| change.draft.page);
        page.min(lesson.pages.len().saturating_sub(1))
    }
}

/// It shows a change that waits to be confirmed, and is `None` on the shelf.
pub(crate) fn lesson_on_screen(session: &Session) -> Option<Rc<Lesson>> {
    let teach = session.state::<Teach>();
    let waiting = teach.unconfirmed.as_ref().map(|change| change.draft.lesson.clone());
    waiting.or_else(|| session.state::<Lessons>().chosen()).filter(|_| teach.tab != Tab::Shelf)
}

pub(super) fn is_given_out(session: &Session) -> bool {
    let (teach, lessons) = (session.state::<Teach>(), session.state::<Lessons>());
    let is_known_to_be = teach.given_out.get(lessons.chosen_id()).copied();
    teach.marks.of(lessons.chosen_id()).is_some() || is_known_to_be.unwrap_or(!lessons.is_built_in_chosen())
}
