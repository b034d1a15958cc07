//! What is on the screen. The address, Share, Export, the embed and Present all ask here, so they cannot disagree.

use super::Stepper;
use crate::choice::Choice;
use crate::session::{LONGEST_ADDRESS, SAVED_KEY};
use std::rc::Rc;

use super::{Dialogs, Notice, Playback, SavedTrees, Selection, Session, Workspace};
use crate::document::{Document, END, LONGEST_LINK, Link, View};
use crate::jobs::Solution;
use crate::replay::Frame;
use crate::search::{Rules, StepId, Trace};
use crate::tree::Tree;

impl Session {
    pub fn view(&self) -> View {
        self.navigation.view
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn own_stepper(&self) -> Option<Stepper> {
        self.feature().own_stepper(self)
    }

    pub fn is_playing(&self) -> bool {
        self.own_stepper().map_or(self.playback.is_playing(), |stepper| stepper.is_playing)
    }

    pub fn is_in_lesson(&self) -> bool {
        self.is_in_lesson
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    pub fn saved_trees(&self) -> &SavedTrees {
        &self.saved_trees
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn is_first_visit(&self) -> bool {
        self.navigation.is_first_visit
    }

    pub fn selection(&self) -> &Selection {
        self.feature().own_selection(self).unwrap_or(&self.selection)
    }

    /// The search whose tree this view draws. Play and Learn draw none, and have the user's own.
    pub fn solution(&self) -> &Rc<Solution> {
        self.solution_in(self.view())
    }

    pub fn solution_in(&self, view: View) -> &Rc<Solution> {
        if view.is_stepped() {
            return self.workspace.shown();
        }
        self.feature_of(view).own_search(self).unwrap_or(self.workspace.open())
    }

    /// Says whether the view draws a search of its own, such as an exercise, in place of the open tree's.
    pub fn has_own_search(&self) -> bool {
        self.feature().own_search(self).is_some()
    }

    pub fn fills_window(&self) -> bool {
        self.feature().fills_window(self)
    }

    /// A search that another view has lent keeps that view's side of the board.
    pub fn is_board_turned(&self) -> bool {
        let lender = self.workspace.visit_from().filter(|_| self.view().is_stepped());
        self.feature_of(lender.unwrap_or(self.view())).turns_board(self)
    }

    /// Names what this view draws. It stays the same through edits and changes of rules.
    pub fn subject(&self) -> String {
        let is_open_tree = Rc::ptr_eq(self.solution(), self.workspace.open());
        if is_open_tree {
            self.workspace.work().id.clone()
        } else {
            self.solution().tree_fragment().chars().take(LONGEST_LINK).collect()
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.solution().trace
    }

    pub fn tree(&self) -> &Tree {
        self.trace().tree()
    }

    pub fn rules(&self) -> Rules {
        self.solution().document.rules
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame::new(&self.workspace.shown().trace, self.playback.step())
    }

    /// The step as links hold it, so that a finished search stays finished under other rules.
    pub(super) fn link_step(&self) -> StepId {
        if self.frame().is_finished() { END } else { self.playback.step() }
    }

    /// The step of the user's own tree, which stands still during a visit.
    pub fn own_step(&self) -> StepId {
        self.workspace.step_before_visit().unwrap_or_else(|| self.link_step())
    }

    /// The link that opens this view as it now stands.
    fn link_to(&self, view: View) -> Link {
        let feature = self.feature_of(view);
        feature.own_link(self).unwrap_or_else(|| {
            let step = if view.is_stepped() { self.link_step() } else { 0 };
            let link = Link::to(self.solution_in(view).document.clone(), step);
            feature.link(self, Link { view, labels: self.workspace.labels(), ..link })
        })
    }

    /// Share gives this link.
    pub fn link(&self) -> Link {
        self.feature().link_to_share(self.link_to(self.view()))
    }

    /// The one search that stands for this view, in Export and Present.
    pub fn search_on_screen(&self) -> Link {
        let step = if self.view().is_stepped() { self.link_step() } else { 0 };
        let link =
            self.feature().featured_search(self).unwrap_or_else(|| Link::to(self.solution().document.clone(), step));
        Link { labels: self.workspace.labels(), ..link }
    }

    /// A course page's frame opens this link.
    pub fn link_to_embed(&self) -> Link {
        if self.feature().is_embedded_whole() {
            self.link()
        } else {
            Link { view: View::Embed, ..self.search_on_screen() }
        }
    }

    /// A search of this document that some view already has.
    pub fn solution_at_hand(&self, document: &Document) -> Option<&Rc<Solution>> {
        self.solutions().find(|solution| solution.document == *document)
    }

    pub fn tree_at_hand(&self, document: &Document) -> Option<Tree> {
        self.solutions()
            .find(|solution| solution.document.has_same_tree(document))
            .map(|solution| solution.tree.clone())
    }

    fn solutions(&self) -> impl Iterator<Item = &Rc<Solution>> {
        let own = self.features().into_iter().filter_map(|feature| feature.own_search(self));
        [self.workspace.shown(), self.workspace.open()].into_iter().chain(own)
    }

    /// For a link in the navigation, which may be opened in a new tab.
    pub fn fragment_of(&self, view: View) -> String {
        let is_loaded = self.features.iter().any(|registered| registered.view == Some(view));
        is_loaded
            .then(|| self.fragment_within(view, LONGEST_LINK))
            .flatten()
            .unwrap_or_else(|| Link { view, ..Link::default() }.fragment())
    }

    /// The fragment for the address bar.
    pub fn address(&self) -> String {
        if let Some(address) = self.covering_address() {
            return address;
        }
        self.address_with_tree().unwrap_or_else(|| format!("{SAVED_KEY}{}", self.workspace.work().id))
    }

    pub(super) fn covering_address(&self) -> Option<String> {
        self.features().into_iter().find_map(|feature| feature.covering_address(self))
    }

    pub fn address_holds_its_tree(&self) -> bool {
        self.feature().own_link(self).is_none()
            && self.covering_address().is_none()
            && self.address_with_tree().is_some()
    }

    /// `None` if the tree is too large for the address bar.
    fn address_with_tree(&self) -> Option<String> {
        self.fragment_within(self.view(), LONGEST_ADDRESS)
    }

    fn fragment_within(&self, view: View, longest: usize) -> Option<String> {
        if let Some(link) = self.feature_of(view).own_link(self) {
            // A listed game may be too long for an address. The view then shows what it has stored.
            let fragment = link.fragment();
            return Some(if fragment.len() <= LONGEST_ADDRESS { fragment } else { format!("view={}", view.keyword()) });
        }
        let tree = self.solution_in(view).tree_fragment();
        (tree.len() <= longest).then(|| self.link_to(view).fragment_after(tree))
    }
}
