//! Which view shows, and the ways from one to another. None of them changes the user's own tree.

use serde::{Deserialize, Serialize};

use super::changes::{Landing, Plan};
use super::{App, DialogAction, Notice, PlayAction, SelectionAction};
use crate::document::{Chapter, Document, Link, View};
use crate::search::{Rules, search};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Navigation {
    view: View,
    /// Where leaving Present leads.
    before_present: View,
    /// In pixels.
    learn_scroll: u32,
    /// The one at the top of the window.
    #[serde(default)]
    chapter: Chapter,
    /// Whether Learn has yet to scroll to that chapter.
    #[serde(default)]
    seeks_chapter: bool,
    /// Until the user opens a link, a tree or another view.
    #[serde(default)]
    is_first_visit: bool,
    #[serde(skip)]
    is_new_page: bool,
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
    /// In pixels, with the chapter that is then at the top.
    ScrollLearn(u32, Chapter),
}

/// Kept with each entry in the browser's history, so that Back can tell a change of view from another tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HistoryMark {
    /// The id of the tree that was open.
    pub work: String,
    pub visit_from: Option<View>,
}

impl Navigation {
    pub fn view(&self) -> View {
        self.view
    }

    pub fn on_first_visit() -> Self {
        Self { is_first_visit: true, ..Self::default() }
    }

    pub fn is_first_visit(&self) -> bool {
        self.is_first_visit
    }

    /// `None` while a chapter is being sought.
    pub fn learn_scroll(&self) -> Option<u32> {
        (!self.seeks_chapter).then_some(self.learn_scroll)
    }

    pub fn chapter(&self) -> Chapter {
        self.chapter
    }

    pub fn seek_chapter(&mut self, chapter: Option<Chapter>) {
        self.seeks_chapter |= chapter.is_some();
        self.chapter = chapter.unwrap_or(self.chapter);
    }

    pub fn before_present(&self) -> View {
        self.before_present
    }

    pub fn start_new_page(&mut self) {
        self.is_new_page = true;
    }

    /// Whether the browser's history should get a new entry.
    pub fn take_new_page(&mut self) -> bool {
        std::mem::take(&mut self.is_new_page)
    }

    fn go_to(&mut self, view: View) {
        if view == View::Present && self.view != View::Present {
            self.before_present = self.view;
        }
        self.view = view;
        self.is_first_visit = false;
    }

    fn scroll_learn(&mut self, pixels: u32, chapter: Chapter) {
        self.learn_scroll = pixels;
        self.chapter = chapter;
        self.seeks_chapter = false;
    }
}

impl App {
    pub(super) fn navigate(&mut self, action: NavigationAction) {
        match action {
            NavigationAction::Show(view) if view == self.view() => {}
            NavigationAction::Show(view) => {
                self.navigation.start_new_page();
                self.show(view);
            }
            NavigationAction::Present if self.view() == View::Explore => {
                self.navigate(NavigationAction::Show(View::Present))
            }
            NavigationAction::Present if self.view() == View::Play => self.control_game(PlayAction::Present(true)),
            NavigationAction::Present => {
                let link = Link { view: View::Present, step: 0, ..self.search_on_screen() };
                self.visit(link);
            }
            NavigationAction::LeavePresent => self.navigate(NavigationAction::Show(self.navigation.before_present())),
            NavigationAction::Visit(link) => self.visit(*link),
            NavigationAction::EndVisit => {
                self.end_visit();
                self.navigation.start_new_page();
            }
            NavigationAction::Follow(link) => self.follow(*link),
            NavigationAction::Arrive { fragment, mark } => self.arrive(&fragment, mark),
            NavigationAction::ScrollLearn(pixels, chapter) => self.navigation.scroll_learn(pixels, chapter),
        }
    }

    /// Going back to where a visit began ends that visit.
    pub(super) fn show(&mut self, view: View) {
        if self.workspace.visit_from() == Some(view) {
            self.end_visit();
        }
        // Only Explore has an inspector, and a score that is half typed must not follow the user elsewhere.
        if matches!(view, View::Present | View::Embed) || self.view() == View::Present {
            self.selection.clear();
        }
        if view != View::Play {
            self.play.leave();
        }
        self.lessons.hide();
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
        match link.view {
            View::Compare => {
                self.compare.follow(&Link { sides: self.compare.chosen_sides(), ..link });
                self.navigate(NavigationAction::Show(View::Compare));
            }
            View::Learn => {
                self.navigation.start_new_page();
                self.navigation.seek_chapter(link.chapter);
                self.show(View::Learn);
            }
            View::Play => {
                self.navigation.start_new_page();
                self.arrive_in_play(&link);
            }
            _ => {
                let document = self.under_course_rules(link.document.clone());
                self.visit(Link { document, ..link });
            }
        }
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

    pub(super) fn history_mark(&self) -> HistoryMark {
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

impl Plan {
    pub(super) fn visit(link: Link, from: View) -> Self {
        Self::new(link.document.clone(), Landing::Visit { link, from })
    }
}
