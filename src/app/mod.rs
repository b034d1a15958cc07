//! The page's state and everything that changes it, as a pure reducer.

mod changes;
mod draft;
mod jobs;
mod lecture;
mod play;
mod practice;
mod progress_store;
mod shelf;
mod speed;
mod waiting;

use std::rc::Rc;

pub(crate) use draft::{load_draft, save_draft};
pub(crate) use jobs::{FoundTree, JobError, Outcome, Reply, Request, Solution, Started};
pub(crate) use lecture::Lecture;
pub(crate) use play::{Play, Played};
pub(crate) use practice::{Attempt, Practise, Progress};
pub(crate) use shelf::{Shelf, Storage};
pub(crate) use speed::{SPEEDS, Speed};
pub(crate) use waiting::Delivery;

use crate::document::{Document, END, Example, Link, Mode, Turn, View};
use crate::replay::Frame;
use crate::scene::Labels;
use crate::search::{Algorithm, Rules, StepId, Trace};
use crate::tree::{Edit, NodeId, Tree};

#[derive(Clone)]
pub(crate) struct App {
    /// The document with its tree and trace. They are only ever replaced together, so a trace is never stale.
    pub solution: Rc<Solution>,
    pub step: StepId,
    pub is_playing: bool,
    /// Whether the next step, a cutoff test, has been put to the class.
    pub is_asking: bool,
    pub lecture: Lecture,
    pub speed: Speed,
    pub view: View,
    pub mode: Mode,
    pub progress: Rc<Progress>,
    pub table: Rc<play::Table>,
    /// Heavy work that the page has to get done, and deliver.
    pub waiting: Option<waiting::Waiting>,
    pub labels: Labels,
    pub sides: [Option<Rules>; 2],
    pub selected: Option<NodeId>,
    /// Whether the selected leaf's score field is open.
    pub is_editing: bool,
    pub panel: Option<Panel>,
    pub dialog: Option<Dialog>,
    /// What the user last typed or pasted as a tree, kept until it is used.
    pub draft: Option<Rc<str>>,
    /// Whether the tree has changed since then. The editor then shows the tree, and offers the draft.
    pub is_draft_old: bool,
    pub notice: Option<Notice>,
    /// Numbers the trees opened in this tab. Edits keep the number, so they are saved over one another.
    pub work: u32,
    /// Goes up whenever the browser's Back button should come back to the state before.
    pub page: u32,
    /// What the pruning switch turns on.
    pruning: Algorithm,
    undo: Rc<Vec<changes::Snapshot>>,
    redo: Rc<Vec<changes::Snapshot>>,
    works_opened: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialog {
    Text,
    NewTree,
    Random,
    Worksheets,
    Share,
    Export,
    Keys,
}

/// What the inspector shows in place of the node's facts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Panel {
    Why,
    WhatIf,
    Edit,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    pub is_problem: bool,
    /// A button's label, and what it does.
    pub offer: Option<(&'static str, Box<Action>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Seek(StepId),
    Forward,
    Back,
    StepOver,
    NextCutoff,
    PlayOrPause,
    /// The timer's beat. It does nothing once play has stopped.
    Tick,
    SetSpeed(Speed),
    SetLecture(Lecture),

    SetPruning(bool),
    ReplayWithPruning,
    SetRules(Rules),
    SetLabels(Labels),
    SetSide(usize, Rules),
    Practise(Practise),
    Play(Play),
    Deliver(Delivery),
    /// Gives up waiting for heavy work.
    Cancel,
    /// What was there before the page opened is not the user's to undo.
    ForgetHistory,

    /// On a leaf, this also opens its score field.
    Select(NodeId),
    /// Selects without opening a score field.
    Inspect(NodeId),
    /// Closes this leaf's score field, and leaves the leaf selected.
    CloseField(NodeId),
    Deselect,
    OpenPanel(Option<Panel>),
    /// Node ids are those of the tree on the screen.
    Edit(Edit),
    /// For a tree that names its players: MAX and MIN change places.
    SwapPlayers,
    Undo,
    Redo,

    RestoreDefault,
    /// Another tree, in the same view.
    Load(Document),
    LoadExample(&'static Example),
    /// A tree that was just read from text, with what to tell the user about it.
    LoadRead(Tree, String),
    /// Pasted or opened text: a tree in any notation, a saved file or a link.
    Paste(Rc<str>),
    /// The browser has moved to this fragment.
    Arrive(String),
    /// A link inside the page.
    Follow(Link),
    Show(View),

    OpenDialog(Option<Dialog>),
    SetDraft(Rc<str>),
    Notify(Option<Notice>),
}

impl Notice {
    pub fn note(text: String) -> Self {
        Self { text, is_problem: false, offer: None }
    }

    pub fn problem(text: String) -> Self {
        Self { is_problem: true, ..Self::note(text) }
    }
}

impl App {
    /// A first visit: the default tree with pruning off, paused at step 0.
    pub fn new() -> Self {
        let rules = Rules { algorithm: Algorithm::Minimax, ..Rules::default() };
        let first_visit = Document { rules, ..Document::default() };
        Self {
            solution: Rc::new(Solution::new(first_visit, None).expect("the default tree can be searched")),
            step: 0,
            is_playing: false,
            is_asking: false,
            lecture: Lecture::default(),
            speed: Speed::default(),
            view: View::Explore,
            mode: Mode::default(),
            progress: Rc::default(),
            table: Rc::default(),
            waiting: None,
            labels: Labels::default(),
            sides: [None; 2],
            selected: None,
            is_editing: false,
            panel: None,
            dialog: None,
            draft: None,
            is_draft_old: false,
            notice: None,
            work: 0,
            page: 0,
            pruning: Algorithm::AlphaBeta,
            undo: Rc::default(),
            redo: Rc::default(),
            works_opened: 0,
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.solution.trace
    }

    /// The tree on the screen.
    pub fn tree(&self) -> &Tree {
        self.trace().tree()
    }

    pub fn rules(&self) -> Rules {
        self.solution.document.rules
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame::new(self.trace(), self.step)
    }

    pub fn link(&self) -> Link {
        let step = if self.frame().is_finished() { END } else { self.step };
        let mode = if self.view == View::Practice { self.mode } else { Mode::default() };
        let turn = if self.view == View::Play { self.table.turn() } else { Turn::default() };
        let sides = if self.view == View::Compare { self.sides } else { [None; 2] };
        Link { document: self.solution.document.clone(), view: self.view, mode, turn, step, labels: self.labels, sides }
    }

    /// Compare opens on minimax against pruning. Both sides share the tree, and so its first player and depth.
    pub fn compared_rules(&self) -> [Rules; 2] {
        let rules = self.rules();
        let defaults = [Algorithm::Minimax, self.usable_pruning()].map(|algorithm| Rules { algorithm, ..rules });
        [0, 1].map(|side| Rules { root: rules.root, depth: rules.depth, ..self.sides[side].unwrap_or(defaults[side]) })
    }

    pub fn fragment(&self) -> String {
        self.link().fragment_after(self.solution.tree_fragment())
    }

    pub fn apply(&mut self, action: Action) {
        let Some(action) = self.unless_queued(action) else { return };
        match action {
            Action::Edit(_)
            | Action::SwapPlayers
            | Action::Redo
            | Action::SetRules(_)
            | Action::SetPruning(_)
            | Action::ReplayWithPruning
                if self.view == View::Play => {}
            Action::Seek(step) => self.pause_at(step),
            Action::Forward => self.advance_to(self.step + 1),
            Action::Back if self.is_asking => self.pause_at(self.step),
            Action::Back => self.pause_at(self.step.saturating_sub(1)),
            Action::StepOver => self.pause_at(self.frame().step_over()),
            Action::NextCutoff => self.advance_to(self.frame().next_cutoff().unwrap_or(END)),
            Action::PlayOrPause if self.is_playing => self.is_playing = false,
            Action::PlayOrPause => self.play_from(if self.frame().is_finished() { 0 } else { self.step + 1 }),
            Action::Tick if self.is_playing => self.play_from(self.step + self.speed.stride(self.trace().last_step())),
            Action::Tick => {}
            Action::SetSpeed(speed) => self.speed = speed,

            Action::SetLecture(lecture) => self.set_lecture(lecture),

            Action::SetPruning(on) => self.set_pruning(on),
            Action::ReplayWithPruning => {
                self.set_pruning(true);
                self.apply(Action::Seek(END));
                self.apply(Action::PlayOrPause);
            }
            Action::SetRules(rules) => self.set_rules(rules),
            Action::SetLabels(labels) => self.labels = labels,
            Action::SetSide(side, rules) => self.sides[side] = Some(Rules { root: None, depth: None, ..rules }),

            Action::Practise(action) => self.practise(action),
            Action::Play(action) => self.play(action),
            Action::Deliver(delivery) => self.deliver(delivery),
            Action::Cancel => (self.waiting, Rc::make_mut(&mut self.table).is_paused) = (None, self.view == View::Play),
            Action::ForgetHistory => self.undo = Rc::default(),
            Action::Select(node) => self.select(node, true),
            Action::Inspect(node) => self.select(node, false),
            Action::CloseField(leaf) => self.is_editing &= self.selected != Some(leaf),
            Action::Deselect => (self.selected, self.is_editing, self.panel) = (None, false, None),
            Action::OpenPanel(panel) => self.panel = panel,
            // Undoing would take the exercise away from under the answer.
            Action::Undo | Action::Redo if self.view == View::Practice => {}
            Action::Undo if self.view == View::Play => self.play(Play::Undo),
            Action::Edit(edit) => self.edit(edit),
            Action::SwapPlayers => self.swap_players(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),

            Action::RestoreDefault => self.restore_default(),
            Action::Load(document) => self.load(document, None, None),
            Action::LoadExample(example) => self.load_example(example),
            Action::LoadRead(tree, note) => self.load_read(tree, note),
            Action::Paste(text) => self.paste(text),
            Action::Arrive(fragment) => self.arrive(&fragment),
            Action::Follow(link) => self.follow(link),
            Action::Show(view) => self.show(view),

            Action::OpenDialog(dialog) => (self.dialog, self.is_playing, self.notice) = (dialog, false, None),
            Action::SetDraft(text) => (self.draft, self.is_draft_old) = (Some(text), false),
            Action::Notify(notice) => self.notice = notice,
        }
    }

    fn pause_at(&mut self, step: StepId) {
        self.step = step.min(self.trace().last_step());
        (self.is_playing, self.is_asking) = (false, false);
    }

    fn play_from(&mut self, step: StepId) {
        self.advance_to(step);
        self.is_playing = !self.frame().is_finished() && !self.is_asking;
    }

    fn select(&mut self, node: NodeId, opens_field: bool) {
        if self.view == View::Practice && node < self.tree().node_count() {
            (self.selected, self.is_editing) = (Some(node), opens_field && !self.tree().is_leaf(node));
        // Only Explore has an inspector, so elsewhere there is nothing to select but a score.
        } else if node < self.tree().node_count() && (self.view == View::Explore || self.tree().is_leaf(node)) {
            self.selected = Some(node);
            self.is_editing = opens_field && self.tree().is_leaf(node);
            // The tree must hold still under a field.
            self.is_playing &= !self.is_editing;
        }
    }

    fn show(&mut self, view: View) {
        if view == self.view {
            return;
        }
        if let Some(link) = self.link_across_play(view) {
            self.follow(link);
        } else {
            (self.view, self.page) = (view, self.page + 1);
            (self.selected, self.is_editing, self.dialog, self.notice) = (None, false, None, None);
            self.pause_at(self.step);
        }
    }
}

#[cfg(test)]
mod play_tests;
#[cfg(test)]
mod promise_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod waiting_tests;
