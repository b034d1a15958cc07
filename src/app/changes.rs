//! Every change of tree or rules. Each one searches first, and takes effect only if that works.

use std::rc::Rc;

use super::play::playable;
use super::{Action, App, Dialog, JobError, Notice, Outcome, Reply, Request, Solution};
use crate::document::{Document, END, Example, Link, Source, View};
use crate::search::{Algorithm, Order, Prune, Rules, search};
use crate::tree::{Edit, NodeId, ROOT, Tree};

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
        match self.solution.document.with_rules(rules) {
            Ok(_) if rules == self.rules() => {}
            Ok(document) => {
                let selected = self.selected.filter(|_| document.has_same_tree(&self.solution.document));
                let attempt =
                    (self.view == View::Practice && rules.depth == self.rules().depth).then(|| self.attempt());
                self.start(
                    document,
                    None,
                    Landing::Revision(selected.map(|node| self.tree().origin(node)), false),
                    None,
                );
                attempt.iter().for_each(|attempt| self.carry_answer(attempt));
            }
            Err(problem) => self.notice = Some(Notice::problem(problem)),
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let whole = &self.solution.tree;
        let edit = edit.retargeted(|node| self.tree().origin(node));
        match whole.edited(&edit) {
            Ok(tree) => {
                let adds = matches!(edit, Edit::AddChild(_) | Edit::AddSibling(_));
                let landing = Landing::Revision(self.selected.map(|_| edit.follow(whole)), adds);
                self.start(self.solution.document.edited(edit, &tree), Some(tree), landing, None);
            }
            Err(error) => self.notice = Some(Notice::problem(error.to_string())),
        }
    }

    pub(super) fn swap_players(&mut self) {
        // In a game only the root states its player, and an edit keeps the boards.
        if self.solution.document.position().is_some() {
            return self.edit(Edit::Kind(ROOT, self.tree().kind(ROOT).player().map(|player| player.opponent().into())));
        }
        match self.solution.tree.with_stated_players_swapped() {
            Ok(tree) => {
                let document = Document::of_tree(&tree, self.rules());
                self.start(document, Some(tree), Landing::Revision(None, false), None);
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
        self.open(self.link_to(document), tree, note, true);
    }

    /// The course's conventions stay, but for any that would make the example's caption false.
    pub(super) fn load_example(&mut self, example: &'static Example) {
        let carried = Rules { algorithm: example.algorithm, ..self.carried_rules() };
        let mut document = Document::new(Source::Example(example), Rules { order: Order::default(), ..carried });
        let trace = document.tree().ok().and_then(|tree| search(&tree, &document.rules).ok());
        if trace.is_some_and(|trace| trace.tie_rule_matters()) {
            document.rules.prune = Prune::default();
        }
        let changes = [
            (document.rules.order != carried.order, "moves go from left to right"),
            (document.rules.prune != carried.prune, "a tie cuts"),
        ];
        let changes: Vec<&str> =
            changes.into_iter().filter_map(|(is_changed, words)| is_changed.then_some(words)).collect();
        let note = (!changes.is_empty()).then(|| {
            format!("The rules have changed, so that this example makes its point: {}.", changes.join(" and "))
        });
        self.load(document, None, note);
    }

    /// Another tree in the same view, if that view shows one.
    fn link_to(&self, document: Document) -> Link {
        let view = if matches!(self.view, View::Learn | View::Play) { View::Explore } else { self.view };
        Link { view, mode: self.mode, labels: self.labels, sides: self.sides, ..Link::to(document, 0) }
    }

    /// Like an edit, this leaves a finished search finished. Like loading, it keeps the old tree in the recent list.
    pub(super) fn restore_default(&mut self) {
        let step = if self.frame().is_finished() { END } else { 0 };
        self.follow(Link {
            document: Document { rules: self.carried_rules(), ..Document::default() },
            step,
            ..self.link()
        });
    }

    pub(super) fn load_read(&mut self, tree: Tree, note: String) {
        self.draft = None;
        let document = Document::of_tree(&tree, self.carried_rules());
        self.load(document, Some(tree.with_first_player(Default::default())), Some(note));
    }

    /// The text is kept as the draft until it has been read, so that no failure loses it.
    pub(super) fn paste(&mut self, text: Rc<str>) {
        self.work_on(Request::Read { text: text.clone(), branching: None }, None);
        if self.waiting.is_some() {
            self.draft = Some(text);
            self.is_draft_old = false;
        }
    }

    pub(super) fn arrive(&mut self, fragment: &str) {
        // Back can lead to the address of a first visit.
        match Link::parse(if fragment.is_empty() { "algorithm=minimax" } else { fragment }) {
            Ok(link) => self.open(link, None, None, false),
            Err(error) if error.needs_lenient_reader() => {
                let request = Request::Read { text: format!("#{fragment}").into(), branching: None };
                let landing = Landing::Link(Link::default(), false);
                self.work_on(request, Some(Change { document: Document::default(), landing, note: None }));
            }
            Err(error) => self.notice = Some(Notice::problem(error.to_string())),
        }
    }

    pub(super) fn follow(&mut self, link: Link) {
        self.open(link, None, None, true);
    }

    pub(super) fn open(&mut self, link: Link, tree: Option<Tree>, note: Option<String>, is_new_page: bool) {
        let (link, tree) = if link.view == View::Play { (playable(link), None) } else { (link, tree) };
        self.start(link.document.clone(), tree, Landing::Link(link, is_new_page), note.filter(|note| !note.is_empty()));
    }

    fn start(&mut self, document: Document, tree: Option<Tree>, landing: Landing, note: Option<String>) {
        let current = self.solution.clone();
        let change = Change { document: document.clone(), landing, note };
        if document == current.document {
            return self.land(change, current);
        }
        let tree = tree.or_else(|| current.document.has_same_tree(&document).then(|| current.tree.clone()));
        self.work_on(Request::Search { document, tree }, Some(change));
    }

    pub(super) fn finish(&mut self, request: &Request, change: Option<Change>, outcome: Outcome) {
        match (outcome, change, request) {
            (Ok(Reply::Solved(solution)), Some(change), _) => self.land(change, solution),
            (Ok(Reply::Tree(found)), Some(_), _) => self.open(found.link.clone(), None, Some(found.report()), false),
            (Ok(Reply::Tree(found)), None, _) if found.branchings.is_empty() => {
                self.draft = None;
                let (note, mut link) = (found.report(), found.link);
                if !found.has_own_rules {
                    link.document.rules = Rules { root: link.document.rules.root, ..self.carried_rules() };
                    link = self.link_to(link.document);
                }
                self.open(link, found.tree, Some(note), true);
            }
            // The editor shows what is wrong with the text, or what choice it leaves.
            (_, None, Request::Read { text, .. }) => {
                self.apply(Action::SetDraft(text.clone()));
                (self.dialog, self.is_playing) = (Some(Dialog::Text), false);
            }
            (Err(error), change, _) => {
                let offer = change.and_then(|change| self.offer(&error, change));
                (self.notice, self.is_playing) = (Some(Notice { offer, ..Notice::problem(error.to_string()) }), false);
            }
            _ => {}
        }
    }

    fn land(&mut self, change: Change, solution: Rc<Solution>) {
        let (before, left) = (Snapshot { document: self.solution.document.clone(), work: self.work }, self.link());
        let step = if self.frame().is_finished() { END } else { 0 };
        self.is_draft_old |= !before.document.has_same_tree(&solution.document);
        self.solution = solution;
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
                self.leave(left, &link);
                self.land_at(&link);
                self.page += u32::from(is_new_page);
            }
        }
    }

    /// A game in Play is a visit: it is not the user's work, and takes no place in the history of changes.
    fn leave(&mut self, left: Link, link: &Link) {
        let (was_playing, table) = (left.view == View::Play, Rc::make_mut(&mut self.table));
        let (left, work) = table.parked.clone().filter(|_| was_playing).unwrap_or((left, self.work));
        let is_same_work = left.document.has_same_tree(&link.document);
        if link.view == View::Play {
            if !was_playing && (table.parked.is_none() || !table.holds(&left.document)) {
                table.parked = Some((left, work));
            }
            table.arrive(link);
            if was_playing {
                return;
            }
        } else {
            self.remember(Snapshot { document: left.document, work });
        }
        self.works_opened += 1;
        self.work = if is_same_work && link.view != View::Play { work } else { self.works_opened };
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
        if before.document != self.solution.document {
            let undo = Rc::make_mut(&mut self.undo);
            undo.push(before);
            undo.drain(..undo.len().saturating_sub(MOST_UNDO_STEPS));
            self.redo = Rc::default();
        }
    }

    /// The refused change again, under rules that work.
    fn offer(&self, error: &JobError, change: Change) -> Option<(&'static str, Box<Action>)> {
        let link = if let Landing::Link(link, _) = change.landing { link } else { Link { step: 0, ..self.link() } };
        let (label, rules) = match *error {
            JobError::ChanceNode(_) => {
                ("Use alpha-beta", Rules { algorithm: Algorithm::AlphaBeta, ..change.document.rules })
            }
            JobError::GameTooLarge { deepest: depth } => {
                ("Use that depth", Rules { depth: Some(depth), ..change.document.rules })
            }
            _ => return None,
        };
        Some((label, Box::new(Action::Follow(Link { document: Document { rules, ..change.document }, ..link }))))
    }
}

/// Moves one step through the history, and gives the work that it leads to.
fn swap(from: &mut Rc<Vec<Snapshot>>, to: &mut Rc<Vec<Snapshot>>, before: Snapshot) -> u32 {
    let work = Rc::make_mut(from).pop().map_or(before.work, |snapshot| snapshot.work);
    Rc::make_mut(to).push(before);
    work
}
