//! A session is a document with its solution, step and selection, and what each view makes of them.
//!
//! The user has one, which the `app` stores, and a lesson's page has its own. A session knows no view by name: it calls
//! the hooks of each [`Feature`].

mod arrival;
mod changes;
mod dialogs;
mod feature;
mod navigation;
mod notice;
mod pasting;
mod plan;
mod playback;
pub(crate) mod records;
mod saved_trees;
mod screen;
mod selection;
pub(crate) mod stored;
mod waiting;
mod workspace;

use std::any::Any;
use std::rc::Rc;

pub(crate) use arrival::open_link;
pub(crate) use dialogs::{Dialog, DialogAction, Dialogs, Draft, SKETCH_FIELD};
pub(crate) use feature::{Feature, Plain, Registered, TreeChange};
pub(crate) use navigation::NavigationAction;
pub(crate) use notice::Notice;
pub(crate) use plan::{Change, HistoryMark, Purpose};
pub(crate) use playback::{CodePanel, Lecture, Playback, PlaybackAction, SPEEDS, Speed, Stepper};
pub(crate) use saved_trees::{Origin, SavedTree, SavedTreeAction, SavedTrees};
pub(crate) use selection::{Panel, Scope as SelectionScope, Selection, SelectionAction, WhatIfChoices};
pub(crate) use waiting::Delivery;
pub(crate) use workspace::Workspace;

use crate::document::{Document, View};
use crate::jobs::{HandInFile, Solution};
use crate::search::{Algorithm, Rules};

/// Past this, the address only names the saved copy. Safari's limit is the lowest, at about 80,000.
pub(crate) const LONGEST_ADDRESS: usize = 60_000;
pub(crate) const SAVED_KEY: &str = "saved=";

#[derive(Clone)]
pub(crate) struct Session {
    navigation: navigation::Navigation,
    workspace: Workspace,
    playback: Playback,
    selection: Selection,
    features: Rc<[Registered]>,
    /// Each feature has one, of a type of its own.
    states: Vec<Rc<dyn Any>>,
    /// A lesson's page is never stored, so it offers nothing that makes a tree.
    is_in_lesson: bool,
    dialogs: Dialogs,
    saved_trees: SavedTrees,
    waiting: Option<waiting::Waiting>,
    notice: Option<Notice>,
    /// This is the time of the action at hand, in milliseconds since 1970.
    now: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Navigation(NavigationAction),
    Change(Change),
    Playback(PlaybackAction),
    Selection(SelectionAction),
    Dialog(DialogAction),
    SavedTree(SavedTreeAction),
    View(AnyViewAction),
    /// The user has chosen or dropped these files.
    OpenFiles(Vec<HandInFile>),
    /// The worker has finished a job.
    Deliver(Delivery),
    /// Gives up waiting for the worker.
    Cancel,
    Notify(Option<Notice>),
    DismissSaveWarning,
}

/// An action that a view declares in its own folder.
pub(crate) trait ViewAction: Any + std::fmt::Debug {
    fn apply(&self, session: &mut Session);

    /// Says when to store what it changes. `None` means that it changes nothing that is kept.
    fn timing(&self) -> Option<Timing> {
        Some(Timing::Now)
    }

    /// An action that names nodes is dropped if it had to wait, and another tree has arrived meanwhile.
    fn is_aimed_at_nodes(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub(crate) struct AnyViewAction(Rc<dyn ViewAction>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timing {
    Now,
    /// This suits what comes in bursts, such as steps and keys, because browsers throttle writes to the address.
    AfterPause,
}

impl PartialEq for AnyViewAction {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<A: ViewAction> From<A> for Action {
    fn from(action: A) -> Self {
        Self::View(AnyViewAction(Rc::new(action)))
    }
}

macro_rules! actions_from {
    ($($variant:ident($part:ty)),+) => {
        $(impl From<$part> for Action {
            fn from(action: $part) -> Self {
                Self::$variant(action)
            }
        })+
    };
}
actions_from!(
    Navigation(NavigationAction),
    Change(Change),
    Playback(PlaybackAction),
    Selection(SelectionAction),
    Dialog(DialogAction),
    SavedTree(SavedTreeAction)
);

impl Action {
    /// Gives the view's action that this is, if it is of that type.
    pub fn of_view<A: ViewAction>(&self) -> Option<&A> {
        let Self::View(AnyViewAction(action)) = self else { return None };
        (&**action as &dyn Any).downcast_ref()
    }

    /// Says when to store what it changes. `None` means that it changes nothing that is kept.
    pub fn timing(&self) -> Option<Timing> {
        match self {
            Self::Notify(_) | Self::DismissSaveWarning | Self::Dialog(DialogAction::Open(_) | DialogAction::Close) => {
                None
            }
            Self::View(action) => action.0.timing(),
            Self::Playback(_) | Self::Selection(_) | Self::Dialog(_) => Some(Timing::AfterPause),
            Self::Navigation(NavigationAction::Arrive { .. }) => Some(Timing::AfterPause),
            _ => Some(Timing::Now),
        }
    }
}

impl Session {
    /// A first visit has the default tree with pruning off, paused at step 0. `tab` makes saved trees' ids unique.
    pub fn new(features: Vec<Registered>, tab: u64) -> Self {
        let document =
            Document { rules: Rules { algorithm: Algorithm::Minimax, ..Rules::default() }, ..Document::default() };
        let solution = Solution::new(document, None).expect("the default tree can be searched");
        let mut saved_trees = SavedTrees::new(tab);
        Self {
            navigation: navigation::Navigation::on_first_visit(),
            workspace: Workspace::new(Rc::new(solution), saved_trees.new_id()),
            playback: Playback::default(),
            selection: Selection::default(),
            states: features.iter().map(|registered| registered.feature.new_state()).collect(),
            features: features.into(),
            is_in_lesson: false,
            dialogs: Dialogs::default(),
            saved_trees,
            waiting: None,
            notice: None,
            now: 0,
        }
    }

    pub fn for_lesson_page(views: &[Registered]) -> Self {
        Self { is_in_lesson: true, ..Self::new(views.to_vec(), 0) }
    }

    pub fn add_feature(&mut self, registered: Registered) {
        self.features = [&self.features[..], &[registered]].concat().into();
        self.states.push(registered.feature.new_state());
    }

    pub fn state<T: 'static>(&self) -> &T {
        self.state_if_loaded().expect("the state's feature is registered")
    }

    pub fn state_if_loaded<T: 'static>(&self) -> Option<&T> {
        self.states.iter().find_map(|state| state.downcast_ref())
    }

    pub fn state_mut<T: Clone + 'static>(&mut self) -> &mut T {
        let slot = self.states.iter_mut().find(|state| state.is::<T>()).expect("the state's feature is registered");
        // The last render still holds the state as it was.
        if Rc::get_mut(slot).is_none() {
            *slot = Rc::new(slot.downcast_ref::<T>().expect("it was found by its type").clone());
        }
        Rc::get_mut(slot).and_then(|state| state.downcast_mut()).expect("nothing else holds the copy")
    }

    pub fn features(&self) -> Vec<&'static dyn Feature> {
        self.features.iter().map(|registered| registered.feature).collect()
    }

    /// A view that has yet to arrive has only the default hooks.
    pub fn feature_of(&self, view: View) -> &'static dyn Feature {
        let found = self.features.iter().find(|registered| registered.view == Some(view));
        found.map_or(&Plain, |registered| registered.feature)
    }

    fn feature(&self) -> &'static dyn Feature {
        self.feature_of(self.view())
    }

    pub fn apply(&mut self, action: Action, now: u64) {
        self.now = now;
        self.handle(action);
        self.prepare_view();
    }

    pub fn prepare_view(&mut self) {
        self.feature().prepare(self);
    }

    /// Applies an action as part of the one at hand.
    pub fn handle(&mut self, action: Action) {
        let Some(action) = self.unless_queued(action) else { return };
        match action {
            Action::Navigation(action) => self.navigate(action),
            Action::Change(change) => self.change(change),
            Action::Playback(action) => match self.own_stepper().filter(|_| action.only_moves()) {
                Some(stepper) => self.feature().set_stepper(self, stepper.after(action, self.playback.speed())),
                None => self.playback.apply(action, &self.workspace.shown().trace),
            },
            Action::Selection(action) => self.select(action),
            Action::Dialog(action) => self.control_dialog(action),
            Action::SavedTree(action) => self.notice = self.saved_trees.apply(action),
            Action::View(action) => action.0.apply(self),
            Action::OpenFiles(files) => pasting::open_files(self, files),
            Action::Deliver(delivery) => self.deliver(delivery),
            Action::Cancel => self.cancel(),
            Action::Notify(notice) => self.notice = notice,
            // The app keeps that warning.
            Action::DismissSaveWarning => {}
        }
    }

    fn select(&mut self, action: SelectionAction) {
        if self.feature().own_selection(self).is_some() {
            return self.feature().select(self, action);
        }
        let is_exploring = self.view() == View::Explore;
        let scope = if is_exploring { SelectionScope::AnyNode } else { SelectionScope::Leaves };
        // A tree that the search grows has no scores to edit. A field would hide a board, so it waits for a second click.
        let document = &self.solution().document;
        let only_inspects = |node| {
            let is_first_click = self.selection.node() != Some(node) && self.selection.editing().is_none();
            !document.has_whole_tree() || (document.position().is_some() && is_exploring && is_first_click)
        };
        let action = match action {
            SelectionAction::Select(node) if only_inspects(node) => SelectionAction::Inspect(node),
            _ => action,
        };
        self.selection.apply(action, self.workspace.shown().trace.tree(), scope);
        // The tree must hold still under a field.
        if self.selection.editing().is_some() {
            self.playback.pause();
        }
    }

    fn control_dialog(&mut self, action: DialogAction) {
        if matches!(action, DialogAction::Open(_)) {
            self.playback.pause();
            self.notice = None;
        }
        self.dialogs.apply(action);
    }

    pub fn notify(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }

    pub fn pause(&mut self) {
        self.playback.pause();
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn dialogs_mut(&mut self) -> &mut Dialogs {
        &mut self.dialogs
    }

    pub fn saved_trees_mut(&mut self) -> &mut SavedTrees {
        &mut self.saved_trees
    }

    /// Saves the open tree anew if it is the user's, and another tab has since written over it.
    pub fn keep_open_tree_saved(&mut self, now: u64) {
        self.workspace.keep_saved(&mut self.saved_trees, now);
    }

    pub fn forget_history(&mut self) {
        self.workspace.forget_history();
    }
}
