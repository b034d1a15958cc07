//! The hooks by which a view, or another part with state of its own, takes part in a session.

use super::playback::Stepper;
use std::any::Any;
use std::rc::Rc;

use super::Session;
use super::records::{Places, Record, TabWork, WorkKind};
use super::selection::{Selection, SelectionAction};
use crate::document::{Document, Link, View};
use crate::jobs::{FoundTree, HandInFile, Outcome, Request, Solution};
use crate::search::Rules;
use crate::tree::Edit;

#[derive(Clone, Copy)]
pub(crate) struct Registered {
    /// A feature with no view, such as lessons, only gets the hooks that every feature gets.
    pub view: Option<View>,
    pub feature: &'static dyn Feature,
}

/// What has happened to the user's open tree.
pub(crate) enum TreeChange<'a> {
    /// The same work goes on. An edit has the ids of the whole tree before it.
    Revised {
        before: &'a Solution,
        after: &'a Solution,
        edit: Option<&'a Edit>,
    },
    Replaced,
    /// The rules that the user's next tree starts from are now others.
    OtherRules,
    /// It has come back from storage.
    Restored,
}

/// The defaults suit a view that draws the user's open tree and has no state. A hook that gives a `bool` says whether
/// the feature has dealt with the matter, so that the session need not.
#[allow(unused_variables)]
pub(crate) trait Feature {
    /// `Session::state` finds it again by its type.
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(())
    }

    // These hooks say what a view has on the screen.

    fn draws_tree(&self) -> bool {
        true
    }

    /// A view that fills the window has no header.
    fn fills_window(&self, session: &Session) -> bool {
        false
    }

    /// Gives the search that the view draws in place of the open tree's.
    fn own_search<'a>(&self, session: &'a Session) -> Option<&'a Rc<Solution>> {
        None
    }

    /// Says whether the user sees the view's board from the top side, as whoever plays Black does.
    fn turns_board(&self, session: &Session) -> bool {
        false
    }

    fn own_selection<'a>(&self, session: &'a Session) -> Option<&'a Selection> {
        None
    }

    /// The transport, the keys and a clicker move through these steps, if the view has its own.
    fn own_stepper(&self, session: &Session) -> Option<Stepper> {
        None
    }

    /// Adds the view's settings to a link to its tree.
    fn link(&self, session: &Session, link: Link) -> Link {
        link
    }

    /// Gives the whole link of a view that has nothing to do with the open tree.
    fn own_link(&self, session: &Session) -> Option<Link> {
        None
    }

    fn link_to_share(&self, link: Link) -> Link {
        link
    }

    /// Share puts this over the link.
    fn link_label(&self) -> &'static str {
        "Link to this tree, its rules and this step"
    }

    /// Gives the search that stands for the view in Export and Present, if that is not simply its tree's.
    fn featured_search(&self, session: &Session) -> Option<Link> {
        None
    }

    /// A course page's frame opens a view that the user acts in, and only the search of any other.
    fn is_embedded_whole(&self) -> bool {
        false
    }

    /// Gives the sentence over a search that this view has lent to Explore, and the label of the way back.
    fn visit_words(&self, session: &Session) -> (&'static str, &'static str) {
        ("Your own tree and rules are kept.", "Back")
    }

    // These hooks go to the view that is on the screen, or that a link is for.

    /// It is called after every action.
    fn prepare(&self, session: &mut Session) {}

    /// It is called only for a view that has a selection of its own.
    fn select(&self, session: &mut Session, action: SelectionAction) {}

    /// It is called only for a view that has steps of its own.
    fn set_stepper(&self, session: &mut Session, stepper: Stepper) {}

    /// It is called only for a view that has a search of its own.
    fn set_rules(&self, session: &mut Session, rules: Rules) {}

    fn present(&self, session: &mut Session) -> bool {
        false
    }

    /// A link has come from the address, a file or pasted text.
    fn arrive(&self, session: &mut Session, link: &Link) -> bool {
        false
    }

    /// Back or Forward has led to another address of the view that is on the screen.
    fn return_to(&self, session: &mut Session, link: &Link) -> bool {
        false
    }

    /// The user has clicked a link in the page's own text.
    fn follow(&self, session: &mut Session, link: &Link) -> bool {
        false
    }

    /// Adds the settings that stay to the link of a tree that is about to open in this view.
    fn keep_settings(&self, session: &Session, link: Link) -> Link {
        link
    }

    /// The link's tree has become the open one.
    fn take_settings(&self, session: &mut Session, link: &Link) {}

    /// A pasted text has been read as a link or a game's position.
    fn take_found(&self, session: &mut Session, found: &FoundTree) -> bool {
        false
    }

    /// Gives a new tree its rules.
    fn document_for(&self, session: &Session, found: &FoundTree) -> Document {
        found.under(session.course_rules())
    }

    // These hooks go to every feature.

    fn before_showing(&self, session: &mut Session, view: View) {}

    fn tree_changed(&self, session: &mut Session, change: &TreeChange) {}

    /// Gives the address of a page that covers the view, as a lesson does.
    fn covering_address(&self, session: &Session) -> Option<String> {
        None
    }

    /// The browser has moved to this fragment, which may be no link to a tree.
    fn take_address(&self, session: &mut Session, fragment: &str) -> bool {
        false
    }

    /// `name` is the file's, or says that the text was pasted.
    fn take_text(&self, session: &mut Session, text: &Rc<str>, name: &str) -> bool {
        false
    }

    /// Gives back the files that it does not take.
    fn take_files(&self, session: &mut Session, files: Vec<HandInFile>) -> Vec<HandInFile> {
        files
    }

    /// The worker has finished a job that the session itself was not waiting for.
    fn deliver(&self, session: &mut Session, request: &Rc<Request>, outcome: &Outcome) {}

    /// The user has cancelled such a job.
    fn cancel(&self, session: &mut Session) {}

    // These hooks say what is stored.

    fn work(&self) -> &'static [&'static dyn WorkKind] {
        &[]
    }

    fn tab_work(&self) -> Option<&'static dyn TabWork> {
        None
    }

    /// Gives the records of where the user left the view.
    fn store_place(&self, session: &Session) -> Vec<Record> {
        Vec::new()
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {}
}

/// This feature has no state, and no hook of its own.
pub(crate) struct Plain;

impl Feature for Plain {}
