//! Which view shows, and the ways from one to another. None of them changes the user's own tree.

use super::arrival;
use crate::session::HistoryMark;
use crate::session::plan::Plan;

use super::{DialogAction, Notice, SelectionAction, Session};
use crate::document::{Document, Link, View};
use crate::search::{Rules, search};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Navigation {
    pub view: View,
    /// Leaving Present leads here.
    pub before_present: View,
    /// Explore's tab leads back here, since solving backward and a matrix game stand in for Explore.
    pub explored: View,
    /// It lasts until the user opens a link, a tree or another view.
    pub is_first_visit: bool,
    /// The browser's history is to get a new entry.
    pub is_new_page: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NavigationAction {
    Show(View),
    /// Presents the search that is on the screen.
    Present,
    LeavePresent,
    /// Shows another search in Explore, while the user's own tree waits.
    Visit(Box<Link>),
    EndVisit,
    /// A link in the page's own text.
    Follow(Box<Link>),
    /// The browser has moved to this fragment. It has a mark if the page wrote it.
    Arrive {
        fragment: String,
        mark: Option<HistoryMark>,
    },
}

impl Navigation {
    pub fn on_first_visit() -> Self {
        Self { is_first_visit: true, ..Self::default() }
    }

    fn go_to(&mut self, view: View) {
        if view == View::Present && self.view != View::Present {
            self.before_present = self.view;
        }
        if matches!(view, View::Explore | View::Backward | View::Matrix) {
            self.explored = view;
        }
        self.view = view;
        self.is_first_visit = false;
    }
}

impl Session {
    pub(super) fn navigate(&mut self, action: NavigationAction) {
        match action {
            NavigationAction::Show(view) if view == self.view() => {}
            NavigationAction::Show(view) => {
                self.start_new_page();
                self.show(view);
            }
            NavigationAction::Present if self.view() == View::Explore => {
                self.navigate(NavigationAction::Show(View::Present))
            }
            NavigationAction::Present => {
                if !self.feature().present(self) {
                    self.visit(Link { view: View::Present, step: 0, ..self.search_on_screen() });
                }
            }
            NavigationAction::LeavePresent => self.navigate(NavigationAction::Show(self.navigation.before_present)),
            NavigationAction::Visit(link) => self.visit(*link),
            NavigationAction::EndVisit => {
                self.end_visit();
                self.start_new_page();
            }
            NavigationAction::Follow(link) => self.follow(*link),
            NavigationAction::Arrive { fragment, mark } => arrival::arrive(self, &fragment, mark),
        }
    }

    /// Gives the view that this entry of the navigation leads to.
    pub fn behind_tab(&self, tab: View) -> View {
        if tab == View::Explore && self.view().in_navigation() != tab { self.navigation.explored } else { tab }
    }

    /// Going back to where a visit began ends that visit.
    pub fn show(&mut self, view: View) {
        if self.workspace.visit_from() == Some(view) {
            self.end_visit();
        }
        // Only Explore has an inspector, and a score that is half typed must not follow the user elsewhere.
        if matches!(view, View::Present | View::Embed) || self.view() == View::Present {
            self.selection.clear();
        }
        for feature in self.features() {
            feature.before_showing(self, view);
        }
        self.navigation.go_to(view);
        self.playback.set_audience(view);
        self.dialogs.apply(DialogAction::Close);
        self.notice = None;
    }

    pub(super) fn end_visit(&mut self) {
        if let Some(step) = self.workspace.end_visit() {
            self.playback.jump_to(step, &self.workspace.open().trace);
            self.selection.clear();
            self.notice = None;
        }
    }

    fn visit(&mut self, link: Link) {
        self.start(Plan { is_new_page: true, ..Plan::visit(link, self.view()) });
    }

    fn follow(&mut self, link: Link) {
        if !self.feature_of(link.view).follow(self, &link) {
            let document = self.under_course_rules(link.document.clone());
            self.visit(Link { document, ..link });
        }
    }

    /// Back will then return to what was on the screen before the action at hand.
    pub fn start_new_page(&mut self) {
        self.navigation.is_new_page = true;
    }

    /// Says whether the browser's history should get a new entry.
    pub fn take_new_page(&mut self) -> bool {
        std::mem::take(&mut self.navigation.is_new_page)
    }

    /// Gives an example the user's conventions, but for any that it names or that would change its story.
    fn under_course_rules(&self, example: Document) -> Document {
        let course = self.workspace.open().document.rules;
        let rules = Rules { prune: course.prune, fail: course.fail, listing: course.listing, ..Rules::default() }
            .changed_as(&Rules::default(), &example.rules);
        let events = |rules: &Rules| {
            let trace = search(&example.tree().ok()?, rules).ok()?;
            Some((1..=trace.last_step()).map(|id| (trace.step(id).node, trace.step(id).event)).collect::<Vec<_>>())
        };
        if events(&rules) == events(&example.rules) { Document { rules, ..example } } else { example }
    }

    pub fn history_mark(&self) -> HistoryMark {
        let is_shown = matches!(self.view(), View::Explore | View::Present);
        HistoryMark {
            work: self.workspace.work().id.clone(),
            visit_from: self.workspace.visit_from().filter(|_| is_shown),
        }
    }

    /// Puts a link's view, step and settings in place, once its tree is.
    pub(super) fn land_at(&mut self, link: &Link) {
        self.show(link.view);
        self.select(SelectionAction::Clear);
        self.workspace.set_labels(link.labels);
        self.playback.jump_to(link.step, &self.workspace.shown().trace);
        if link.step != crate::document::END && link.step > self.playback.step() {
            let text = format!("There is no step {}. This search ends at step {}.", link.step, self.playback.step());
            self.notice = Some(Notice::note(text));
        }
    }
}
