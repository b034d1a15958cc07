//! The page's state and everything that changes it, with no browser.
//!
//! Each part has its own state and actions, and private fields. [`App`] passes an action to its part, decides what
//! goes from one part to another, and returns [`Effect`]s. A [`Tab`] carries those out on the address and storage.

mod arrival;
mod changes;
mod compare;
mod dialogs;
mod jobs;
mod lessons;
mod navigation;
mod notice;
mod pasting;
mod play;
mod playback;
mod practice;
mod saved_trees;
mod screen;
mod selection;
mod storage;
mod tab;
mod waiting;
mod workspace;

use std::rc::Rc;

pub(crate) use changes::Change;
pub(crate) use compare::{Compare, CompareAction, Growth, Side};
pub(crate) use dialogs::{Dialog, DialogAction, Dialogs};
pub(crate) use jobs::{
    FoundTree, GameJob, GameReply, HandInFile, JobError, LessonJob, LessonReply, Outcome, PageFault, Reply, Request,
    Solution, Started, Task,
};
pub(crate) use lessons::{Content, LessonAction, LessonEdit, LessonPurpose, Lessons, OpenLesson, PageEdit};
pub(crate) use navigation::{HistoryMark, NavigationAction};
pub(crate) use notice::Notice;
pub(crate) use pasting::PRINTED_FIELD;
pub(crate) use play::{Analysis, LineMove, Match, Play, PlayAction, Prospect, Verdict};
pub(crate) use playback::{CodePanel, Lecture, Playback, PlaybackAction, SPEEDS, Speed};
pub(crate) use practice::{AnswerAction, Attempt, Obstacle, Practice, PracticeAction};
pub(crate) use saved_trees::{SavedTree, SavedTreeAction, SavedTrees};
pub(crate) use selection::{Panel, Selection, SelectionAction, WhatIfChoices};
pub(crate) use storage::{SaveFailure, Storage, StorageFull};
pub(crate) use tab::{Host, Tab};
pub(crate) use waiting::Delivery;
pub(crate) use workspace::Workspace;

use crate::document::{Document, View};
use crate::explain::rule_changes;
use crate::search::{Algorithm, Rules};

#[derive(Clone)]
pub(crate) struct App {
    navigation: navigation::Navigation,
    workspace: Workspace,
    playback: Playback,
    selection: Selection,
    practice: Practice,
    play: Play,
    compare: Compare,
    lessons: Lessons,
    /// Whether this app shows a page of a lesson, inside another. Nothing of it is stored.
    is_in_lesson: bool,
    dialogs: Dialogs,
    saved_trees: SavedTrees,
    waiting: Option<waiting::Waiting>,
    notice: Option<Notice>,
    save_warning: storage::SaveWarning,
    /// Milliseconds since 1970, as of the action at hand.
    now: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Navigation(NavigationAction),
    Change(Change),
    Playback(PlaybackAction),
    Selection(SelectionAction),
    Practice(PracticeAction),
    Answer(AnswerAction),
    Play(PlayAction),
    Compare(CompareAction),
    Lesson(LessonAction),
    Dialog(DialogAction),
    SavedTree(SavedTreeAction),
    /// The worker has finished a job.
    Deliver(Delivery),
    /// Gives up waiting for the worker.
    Cancel,
    Notify(Option<Notice>),
    DismissSaveWarning,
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
    Practice(PracticeAction),
    Answer(AnswerAction),
    Play(PlayAction),
    Compare(CompareAction),
    Lesson(LessonAction),
    Dialog(DialogAction),
    SavedTree(SavedTreeAction)
);

/// What an action needs done outside the reducer. Jobs are not here: one runs for as long as the state holds it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Store this piece of work, or remove it if it is gone.
    Save(storage::WorkKey),
    /// Leave this address in the browser's history, so that Back returns to it.
    KeepInHistory { address: String, mark: HistoryMark },
    /// Write the address, the views' state, and the work that is still to be stored.
    Write(Timing),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timing {
    Now,
    /// For what comes in bursts, such as steps and keys. Browsers throttle writes to the address.
    AfterPause,
}

impl App {
    /// A first visit: the default tree with pruning off, paused at step 0. `tab` makes saved trees' ids unique.
    pub fn new(tab: u64) -> Self {
        let document =
            Document { rules: Rules { algorithm: Algorithm::Minimax, ..Rules::default() }, ..Document::default() };
        let solution = Solution::new(document, None).expect("the default tree can be searched");
        let mut saved_trees = SavedTrees::new(tab);
        Self {
            navigation: navigation::Navigation::on_first_visit(),
            workspace: Workspace::new(Rc::new(solution), saved_trees.new_id()),
            playback: Playback::default(),
            selection: Selection::default(),
            practice: Practice::default(),
            play: Play::default(),
            compare: Compare::default(),
            lessons: Lessons::default(),
            is_in_lesson: false,
            dialogs: Dialogs::default(),
            saved_trees,
            waiting: None,
            notice: None,
            save_warning: Default::default(),
            now: 0,
        }
    }

    pub fn apply(&mut self, action: Action, now: u64) -> Vec<Effect> {
        let timing = action.timing();
        let keep_in_history = Effect::KeepInHistory { address: self.address(), mark: self.history_mark() };
        self.now = now;
        self.handle(action);
        self.prepare_view();

        let mut effects = self.take_saves();
        let is_new_page = self.navigation.take_new_page();
        effects.extend(is_new_page.then_some(keep_in_history));
        effects.extend(if is_new_page { Some(Timing::Now) } else { timing }.map(Effect::Write));
        effects
    }

    /// Play's search starts only once someone is looking.
    fn prepare_view(&mut self) {
        if self.view() == View::Play {
            self.play.analyse();
        }
    }

    fn take_saves(&mut self) -> Vec<Effect> {
        [self.saved_trees.take_changes(), self.practice.take_changes(), self.lessons.take_changes()]
            .concat()
            .into_iter()
            .map(Effect::Save)
            .collect()
    }

    fn handle(&mut self, action: Action) {
        let Some(action) = self.unless_queued(action) else { return };
        match action {
            Action::Navigation(action) => self.navigate(action),
            Action::Change(change) => self.change(change),
            Action::Playback(action) => self.playback.apply(action, &self.workspace.shown().trace),
            Action::Selection(action) => self.select(action),
            Action::Practice(action) => self.control_practice(action),
            Action::Answer(action) => self.answer(action),
            Action::Play(action) => self.control_game(action),
            Action::Compare(action) => self.compare.apply(action),
            Action::Lesson(action) => self.control_lessons(action),
            Action::Dialog(action) => self.control_dialog(action),
            Action::SavedTree(action) => self.notice = self.saved_trees.apply(action),
            Action::Deliver(delivery) => self.deliver(delivery),
            Action::Cancel => self.cancel(),
            Action::Notify(notice) => self.notice = notice,
            Action::DismissSaveWarning => self.save_warning.dismiss(),
        }
    }

    fn select(&mut self, action: SelectionAction) {
        if self.view() == View::Practice {
            return self.practice.select(action, self.workspace.open(), self.now);
        }
        let scope = if self.view() == View::Explore { selection::Scope::AnyNode } else { selection::Scope::Leaves };
        // A tree that the search grows has no scores to edit. A field would hide a board, so it waits for a second click.
        let (document, chosen) = (&self.solution().document, self.selection.node());
        let only_inspects = |node| {
            !document.has_whole_tree()
                || (document.position().is_some()
                    && self.view() == View::Explore
                    && chosen != Some(node)
                    && self.selection.editing().is_none())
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

    fn answer(&mut self, action: AnswerAction) {
        let is_check = action == AnswerAction::Check;
        match self.practice.answer(action, self.workspace.open(), self.now) {
            Err(obstacle) => self.notice = Some(Notice::problem(obstacle)),
            Ok(()) if is_check => drop(self.notice.take_if(|notice| notice.is_problem)),
            Ok(()) => {}
        }
    }

    fn control_practice(&mut self, action: PracticeAction) {
        let (before, asked) = (self.solution().clone(), self.practice.next_rules(self.workspace.open()));
        let (is_users_own, is_new_level) =
            (matches!(action, PracticeAction::SetExercise(..)), action.level().is_some());
        if let Err(obstacle) = self.practice.apply(action, self.workspace.open()) {
            self.notice = Some(Notice::problem(obstacle));
            return;
        }
        let exercise = self.solution().clone();
        if exercise != before {
            self.navigation.start_new_page();
            self.dialogs.apply(DialogAction::Close);
            // A level chooses the search, and that is what the user asked for.
            let asked = if self.rules() == self.rules().basic() {
                Rules { algorithm: self.rules().algorithm, ..asked }
            } else {
                self.rules()
            };
            self.notice = rule_changes(&asked, &self.rules()).filter(|_| is_new_level).map(Notice::note);
        }
        if is_users_own && self.saved_trees.id_of(&exercise).is_none() {
            let id = self.saved_trees.new_id();
            self.saved_trees.save(&id, &exercise, saved_trees::Origin::Made, self.now);
        }
    }

    fn control_game(&mut self, action: PlayAction) {
        // Back then returns to the game before.
        if matches!(action, PlayAction::Start(..) | PlayAction::Open(..) | PlayAction::Choose(_)) {
            self.navigation.start_new_page();
        }
        if matches!(action, PlayAction::Start(..) | PlayAction::Open(..) | PlayAction::Replay(_)) {
            self.dialogs.apply(DialogAction::Close);
        }
        self.notice = self.play.apply(action, self.now);
        // The next action may be a queued one, and must not find the last position's move.
        self.prepare_view();
    }

    fn control_dialog(&mut self, action: DialogAction) {
        if matches!(action, DialogAction::Open(_)) {
            self.playback.pause();
            self.notice = None;
        }
        self.dialogs.apply(action);
    }
}

impl Action {
    /// `None` for what changes nothing that is kept.
    fn timing(&self) -> Option<Timing> {
        match self {
            Self::Notify(_) | Self::DismissSaveWarning | Self::Dialog(DialogAction::Open(_) | DialogAction::Close) => {
                None
            }
            Self::Lesson(LessonAction::OnPage(action)) => action.timing(),
            Self::Lesson(LessonAction::Edit(_) | LessonAction::Forward | LessonAction::Back) => {
                Some(Timing::AfterPause)
            }
            Self::Playback(_) | Self::Selection(_) | Self::Dialog(_) => Some(Timing::AfterPause),
            Self::Navigation(NavigationAction::Arrive { .. } | NavigationAction::ScrollLearn(..)) => {
                Some(Timing::AfterPause)
            }
            _ => Some(Timing::Now),
        }
    }
}

#[cfg(test)]
mod tests;
