//! What is on the screen. The address, Share, Export, the embed and Present all ask here, so they cannot disagree.

use std::rc::Rc;

use super::{
    App, Compare, Dialogs, Lessons, Notice, Play, Playback, Practice, SaveFailure, SavedTrees, Selection, Solution,
    Workspace,
};
use crate::document::{Chapter, Document, END, LONGEST_LINK, Link, View, compared_rules};
use crate::replay::Frame;
use crate::search::{Rules, StepId, Trace};
use crate::tree::Tree;

/// Past this, the address only names the saved copy. Safari's limit is the lowest, at about 80,000.
pub(super) const LONGEST_ADDRESS: usize = 60_000;
pub(super) const SAVED_KEY: &str = "saved=";

impl App {
    pub fn view(&self) -> View {
        self.navigation.view()
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn compare(&self) -> &Compare {
        &self.compare
    }

    pub fn lessons(&self) -> &Lessons {
        &self.lessons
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

    pub fn save_failure(&self) -> Option<SaveFailure> {
        self.save_warning.shown()
    }

    /// Whether the user has made something that closing the page would lose.
    pub fn has_unsaved_work(&self) -> bool {
        self.save_warning.failure() == Some(SaveFailure::Nowhere)
    }

    pub fn is_first_visit(&self) -> bool {
        self.navigation.is_first_visit()
    }

    pub fn chapter(&self) -> Chapter {
        self.navigation.chapter()
    }

    /// `None` until Learn has scrolled to the chapter that a link named.
    pub fn learn_scroll(&self) -> Option<u32> {
        self.navigation.learn_scroll()
    }

    pub fn selection(&self) -> &Selection {
        if self.view() == View::Practice { self.practice.selection() } else { &self.selection }
    }

    /// The search whose tree this view draws. Play and Learn draw none, and have the user's own.
    pub fn solution(&self) -> &Rc<Solution> {
        self.solution_in(self.view())
    }

    fn solution_in(&self, view: View) -> &Rc<Solution> {
        match view {
            View::Explore | View::Present | View::Embed => self.workspace.shown(),
            View::Practice => self.practice.question(self.workspace.open()),
            View::Compare | View::Play | View::Learn => self.workspace.open(),
        }
    }

    /// What Practice asks, or why it cannot.
    pub fn question(&self) -> Result<crate::practice::Question<'_>, super::Obstacle> {
        self.practice.ask(&self.solution_in(View::Practice).trace)
    }

    /// The student's work on the question in Practice.
    pub fn attempt(&self) -> Rc<super::Attempt> {
        self.practice.attempt_at(self.solution_in(View::Practice))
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
    pub(super) fn own_step(&self) -> StepId {
        self.workspace.step_before_visit().unwrap_or_else(|| self.link_step())
    }

    /// The link that opens this view as it now stands.
    fn link_to(&self, view: View) -> Link {
        let link =
            Link { view, labels: self.workspace.labels(), ..Link::to(self.solution_in(view).document.clone(), 0) };
        match view {
            View::Explore | View::Present | View::Embed => Link { step: self.link_step(), ..link },
            View::Practice => Link { mode: self.practice.mode(), asking: self.practice.asking().clone(), ..link },
            View::Compare => Link {
                sides: self.compared_sides(),
                growth: self.compare.growth_alone(),
                step: self.own_step(),
                ..link
            },
            View::Learn => Link { step: self.own_step(), chapter: Some(self.chapter()), ..link },
            View::Play => self.play.link(),
        }
    }

    /// What Share gives.
    pub fn link(&self) -> Link {
        match self.view() {
            View::Learn => Link { view: View::Learn, chapter: Some(self.chapter()), ..Link::default() },
            view => self.link_to(view),
        }
    }

    /// The one search that stands for this view, in Export and Present.
    pub fn search_on_screen(&self) -> Link {
        let (document, step) = match self.view() {
            View::Explore | View::Present | View::Embed => (self.solution().document.clone(), self.link_step()),
            View::Practice => (self.solution().document.clone(), 0),
            View::Compare => (self.compared(self.compare.featured()), END),
            View::Play => (self.play.link().document, END),
            View::Learn => (Document::default(), END),
        };
        Link { labels: self.workspace.labels(), ..Link::to(document, step) }
    }

    /// What a course page's frame opens. A view that the user acts in goes whole, and any other as its search.
    pub fn link_to_embed(&self) -> Link {
        match self.view() {
            View::Practice | View::Play | View::Learn => self.link(),
            _ => Link { view: View::Embed, ..self.search_on_screen() },
        }
    }

    fn compared_sides(&self) -> [Option<Rules>; 2] {
        self.compare.sides(self.course_rules(), self.workspace.with_pruning(self.course_rules()).algorithm)
    }

    pub fn compared(&self, side: super::Side) -> Document {
        let open = &self.workspace.open().document;
        let rules = compared_rules(open.rules, self.compared_sides())[side as usize];
        open.with_rules(rules).unwrap_or_else(|_| Document { rules, ..open.clone() })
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
        [View::Explore, View::Compare, View::Practice].map(|view| self.solution_in(view)).into_iter()
    }

    /// For a link in the navigation, which may be opened in a new tab.
    pub fn fragment_of(&self, view: View) -> String {
        self.fragment_within(view, LONGEST_LINK).unwrap_or_else(|| Link { view, ..Link::default() }.fragment())
    }

    /// The fragment for the address bar.
    pub fn address(&self) -> String {
        if let Some(lesson) = self.lessons.shown() {
            return lesson.address();
        }
        self.address_with_tree().unwrap_or_else(|| format!("{SAVED_KEY}{}", self.workspace.work().id))
    }

    pub(super) fn address_holds_its_tree(&self) -> bool {
        self.view() != View::Play && self.lessons.shown().is_none() && self.address_with_tree().is_some()
    }

    /// `None` if the tree is too large for the address bar.
    fn address_with_tree(&self) -> Option<String> {
        self.fragment_within(self.view(), LONGEST_ADDRESS)
    }

    fn fragment_within(&self, view: View, longest: usize) -> Option<String> {
        if view == View::Play {
            return Some(self.play.link().fragment());
        }
        let tree = self.solution_in(view).tree_fragment();
        (tree.len() <= longest).then(|| self.link_to(view).fragment_after(tree))
    }
}
