//! Every change of tree or rules. Each one searches first, and takes effect only if that works.

use std::rc::Rc;

use super::{Action, App, Dialog, Notice, Session};
use crate::document::{Document, END, Link, Opened, View, open_text};
use crate::notation::Reading;
use crate::search::{Algorithm, Rules};
use crate::tree::{Edit, NodeId, Tree};
use crate::wording::leaves;

const MOST_UNDO_STEPS: usize = 500;

#[derive(Clone)]
pub(super) struct Snapshot {
    document: Document,
    work: u32,
}

/// A document to search, and what to do once that has worked.
#[derive(Clone)]
pub(crate) struct Change {
    pub document: Document,
    /// The document's tree, if it is already at hand.
    pub tree: Option<Tree>,
    landing: Landing,
    note: Option<String>,
}

#[derive(Clone)]
enum Landing {
    /// The same work goes on. The selection moves to this node of the whole tree, and may open its score field.
    Revision(Option<NodeId>, bool),
    Undo,
    Redo,
    /// Another tree, at a link's moment. `true` if the browser has yet to get an entry for it.
    Link(Link, bool),
}

impl App {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// The rules for another tree: the course's conventions stay, and what belonged to this tree goes.
    pub fn carried_rules(&self) -> Rules {
        Rules { root: None, depth: None, ..self.rules() }
    }

    pub(super) fn usable_pruning(&self) -> Algorithm {
        let is_usable = self.pruning.takes_chance() || self.tree().first_chance_node().is_none();
        if is_usable { self.pruning } else { Algorithm::AlphaBeta }
    }

    pub(super) fn set_pruning(&mut self, on: bool) {
        self.set_rules(Rules {
            algorithm: if on { self.usable_pruning() } else { Algorithm::Minimax },
            ..self.rules()
        });
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        if rules != self.rules() {
            let selected = self.selected.map(|node| self.tree().origin(node));
            self.start(
                Document { rules, ..self.session.document.clone() },
                None,
                Landing::Revision(selected, false),
                None,
            );
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let whole = &self.session.tree;
        let edit = edit.retargeted(|node| self.tree().origin(node));
        match whole.edited(&edit) {
            Ok(tree) => {
                let adds = matches!(edit, Edit::AddChild(_) | Edit::AddSibling(_));
                let landing = Landing::Revision(self.selected.map(|_| edit.follow(whole)), adds);
                self.start(self.session.document.edited(edit, &tree), Some(tree), landing, None);
            }
            Err(error) => self.notice = Some(Notice::problem(error.to_string())),
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(snapshot) = self.undo.last() {
            self.start(snapshot.document.clone(), None, Landing::Undo, None);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(snapshot) = self.redo.last() {
            self.start(snapshot.document.clone(), None, Landing::Redo, None);
        }
    }

    pub(super) fn load(&mut self, document: Document, tree: Option<Tree>, note: Option<String>) {
        let view = if matches!(self.view, View::Learn | View::Play) { View::Explore } else { self.view };
        let link =
            Link { view, mode: self.mode, labels: self.labels, sides: self.sides, ..Link::to(document.clone(), 0) };
        self.start(document, tree, Landing::Link(link, true), note);
    }

    /// Like an edit, this leaves a finished search finished. Like loading, it keeps the old tree in the recent list.
    pub(super) fn restore_default(&mut self) {
        let step = if self.frame().is_finished() { END } else { 0 };
        self.follow(
            Link { document: Document { rules: self.carried_rules(), ..Document::default() }, step, ..self.link() },
            Vec::new(),
        );
    }

    pub(super) fn load_read(&mut self, tree: Tree, note: String) {
        self.draft = None;
        let document = Document::of_tree(&tree, self.carried_rules());
        self.load(
            document,
            Some(tree.with_first_player(Default::default())),
            Some(note).filter(|note| !note.is_empty()),
        );
    }

    /// Text that is wrong, or that leaves a choice, goes to the editor, which shows why.
    pub(super) fn paste(&mut self, text: Rc<str>) {
        match open_text(&text, None) {
            Ok(Opened::Saved(link, notes)) => self.follow(link, notes),
            Ok(Opened::Tree(reading)) if reading.arrangements.is_empty() => {
                let note = describe(&reading);
                self.load_read(reading.tree, note);
            }
            _ => (self.draft, self.dialog, self.is_playing) = (Some(text), Some(Dialog::Text), false),
        }
    }

    pub(super) fn arrive(&mut self, fragment: &str) {
        // Back can lead to the address of a first visit.
        match Link::parse(if fragment.is_empty() { "algorithm=minimax" } else { fragment }) {
            Ok((link, notes)) => self.open(link, &notes, false),
            Err(problem) => self.notice = Some(Notice::problem(problem)),
        }
    }

    pub(super) fn follow(&mut self, link: Link, notes: Vec<String>) {
        self.open(link, &notes, true);
    }

    fn open(&mut self, link: Link, notes: &[String], is_new_page: bool) {
        let note = (!notes.is_empty()).then(|| notes.join(" "));
        self.start(link.document.clone(), None, Landing::Link(link, is_new_page), note);
    }

    fn start(&mut self, document: Document, tree: Option<Tree>, landing: Landing, note: Option<String>) {
        let current = self.session.clone();
        let tree = tree.or_else(|| current.document.has_same_tree(&document).then(|| current.tree.clone()));
        let change = Change { document, tree, landing, note };
        if change.document == current.document {
            return self.land(change, Ok(current));
        }
        let searched = Session::open(change.document.clone(), change.tree.clone());
        self.land(change, searched.map(Rc::new));
    }

    fn land(&mut self, change: Change, searched: Result<Rc<Session>, super::session::Refusal>) {
        let session = match searched {
            Ok(session) => session,
            Err(refusal) => {
                let offer = refusal.needs_chance.then(|| ("Use alpha-beta", Box::new(self.with_alpha_beta(change))));
                self.notice = Some(Notice { offer, ..Notice::problem(refusal.message) });
                return;
            }
        };
        let before = Snapshot { document: self.session.document.clone(), work: self.work };
        let step = if self.frame().is_finished() { END } else { 0 };
        self.session = session;
        self.pause_at(step);
        self.notice = change.note.map(Notice::note);
        (self.selected, self.is_editing) = (None, false);
        if self.rules().prunes() {
            self.pruning = self.rules().algorithm;
        }
        match change.landing {
            Landing::Revision(selected, opens_field) => {
                if let Some(node) = selected.and_then(|node| self.tree().with_origin(node)) {
                    self.select(node, opens_field);
                }
                self.remember(before);
            }
            Landing::Undo => self.work = swap(&mut self.undo, &mut self.redo, before),
            Landing::Redo => self.work = swap(&mut self.redo, &mut self.undo, before),
            Landing::Link(link, is_new_page) => {
                if !before.document.has_same_tree(&link.document) {
                    self.works_opened += 1;
                    self.work = self.works_opened;
                }
                self.remember(before);
                self.land_at(&link);
                self.page += u32::from(is_new_page);
            }
        }
    }

    fn land_at(&mut self, link: &Link) {
        (self.view, self.labels, self.sides, self.dialog) = (link.view, link.labels, link.sides, None);
        if link.view == View::Practice {
            self.mode = link.mode;
        }
        self.pause_at(link.step);
        if link.step != END && link.step > self.step {
            let text = format!("There is no step {}. This search ends at step {}.", link.step, self.step);
            self.notice = Some(Notice::note(text));
        }
    }

    fn remember(&mut self, before: Snapshot) {
        if before.document != self.session.document {
            let undo = Rc::make_mut(&mut self.undo);
            undo.push(before);
            undo.drain(..undo.len().saturating_sub(MOST_UNDO_STEPS));
            self.redo = Rc::default();
        }
    }

    /// The refused change again, with a search that takes chance nodes.
    fn with_alpha_beta(&self, change: Change) -> Action {
        let link = if let Landing::Link(link, _) = change.landing { link } else { Link { step: 0, ..self.link() } };
        let rules = Rules { algorithm: Algorithm::AlphaBeta, ..change.document.rules };
        Action::Follow(Link { document: Document { rules, ..change.document }, ..link })
    }

    /// What was there before the page opened is not the user's to undo.
    pub fn forget_history(&mut self) {
        self.undo = Rc::default();
    }
}

/// Moves one step through the history, and gives the work that it leads to.
fn swap(from: &mut Rc<Vec<Snapshot>>, to: &mut Rc<Vec<Snapshot>>, before: Snapshot) -> u32 {
    let work = Rc::make_mut(from).pop().map_or(before.work, |snapshot| snapshot.work);
    Rc::make_mut(to).push(before);
    work
}

/// Says which notation was read, and anything that the reader had to assume.
pub(crate) fn describe(reading: &Reading) -> String {
    let summary = format!("Read as {}: {}.", reading.notation, leaves(reading.tree.leaf_count()));
    std::iter::once(&summary).chain(&reading.notes).map(String::as_str).collect::<Vec<_>>().join(" ")
}
