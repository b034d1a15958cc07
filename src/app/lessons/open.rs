//! The lesson that is open. Its page is shown by an [`App`] of its own, so a lesson never touches the user's tree,
//! games or exercises.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Lessons;
use crate::app::screen::LONGEST_ADDRESS;
use crate::app::{
    Action, AnswerAction, App, Attempt, CompareAction, Lecture, LessonJob, NavigationAction, PlayAction,
    PlaybackAction, PracticeAction, Request, waiting,
};
use crate::document::{Link, View};
use crate::lesson::{Feedback, Lesson, Page, Points, kept_name};
use crate::wording::excerpt;

#[derive(Clone)]
pub(crate) struct OpenLesson {
    lesson: Rc<Lesson>,
    /// These two are slow to work out.
    pub(super) packed: Rc<str>,
    pub(super) hash: Rc<str>,
    pub(super) place: Place,
    content: Content,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Purpose {
    /// From a link or a file, as a student gets it.
    #[default]
    Follow,
    /// These two are from the teacher's editor.
    Preview,
    Present,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Place {
    pub page: usize,
    pub is_shown: bool,
    is_presented: bool,
    is_teachers: bool,
    /// Whether the clicker has shown this page's answer, or its second search.
    is_revealed: bool,
    switches: Lecture,
    /// The address at which each slide was left.
    left_at: BTreeMap<usize, String>,
}

#[derive(Clone)]
pub(crate) enum Content {
    Words,
    /// A question that waits for the student's id.
    IdForm,
    Problem(String),
    /// The app is waiting for the worker, and still holds another tree.
    Opening(Rc<App>),
    Ready(Rc<App>),
}

impl Place {
    pub fn turn_to(&mut self, page: usize) {
        self.is_revealed &= page == self.page;
        self.page = page;
    }

    pub fn new(purpose: Purpose) -> Self {
        Self { is_presented: purpose == Purpose::Present, is_teachers: purpose != Purpose::Follow, ..Self::default() }
    }
}

impl OpenLesson {
    /// `None` for a lesson with no pages.
    pub(super) fn new(lesson: Rc<Lesson>, place: Place) -> Option<Self> {
        let place = Place { page: place.page.min(lesson.pages.len().checked_sub(1)?), ..place };
        Some(Self { packed: lesson.pack().into(), hash: lesson.hash().into(), lesson, place, content: Content::Words })
    }

    pub fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    /// From 0.
    pub fn place(&self) -> usize {
        self.place.page
    }

    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.place.page]
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn app(&self) -> Option<&Rc<App>> {
        if let Content::Opening(app) | Content::Ready(app) = &self.content { Some(app) } else { None }
    }

    pub fn is_presented(&self) -> bool {
        self.place.is_presented
    }

    pub fn is_teachers(&self) -> bool {
        self.place.is_teachers
    }

    pub fn is_revealed(&self) -> bool {
        self.place.is_revealed
    }

    /// A student must not get the key by presenting their homework.
    fn may_reveal(&self) -> bool {
        self.place.is_teachers || self.page().points == Points::NONE
    }

    /// Whether the question has a Check button.
    pub fn gives_feedback(&self) -> bool {
        if self.place.is_presented { self.may_reveal() } else { self.lesson.feedback == Feedback::AtOnce }
    }

    /// Whether the page has been taken away from what the teacher made.
    pub fn has_strayed(&self) -> bool {
        match (&self.content, &self.page().link) {
            (Content::Ready(app), _) if self.page().exam_link().is_some() => app.view() != View::Practice,
            (Content::Ready(app), Some(link)) => {
                !matches!(app.view(), View::Play | View::Learn) && app.solution().document != link.document
            }
            (Content::Problem(_), _) => true,
            _ => false,
        }
    }

    pub(in crate::app) fn address(&self) -> String {
        let lesson =
            if self.packed.len() <= LONGEST_ADDRESS { self.packed.to_string() } else { kept_name(&self.packed) };
        let view = if self.place.is_presented { "&view=present" } else { "" };
        // The teacher's address is not the one that students get, so neither can be taken for a reload of the other.
        let from = if self.place.is_teachers { "&from=editor" } else { "" };
        format!("lesson={lesson}{from}{view}&page={}", self.place.page + 1)
    }

    /// The link that shows the page. For a question that varies, it holds the teacher's own tree.
    fn link(&self) -> Option<Link> {
        let (page, is_presented) = (self.page(), self.place.is_presented);
        if let Some(link) = page.exam_link() {
            return Some(link);
        }
        let left_at = self.place.left_at.get(&self.place.page).and_then(|address| Link::parse(address).ok());
        left_at.or(page.link.clone()).map(|mut link| {
            if matches!(link.view, View::Explore | View::Present | View::Embed) {
                link.view = if is_presented { View::Present } else { View::Explore };
            }
            link.play.is_presented = is_presented && link.view == View::Play;
            link
        })
    }

    /// While a question is open, its tree and rules are fixed, and no other view of it can be reached.
    fn allows(&self, app: &App, action: &Action) -> bool {
        if app.view() != View::Practice || self.page().exam_link().is_none() {
            return true;
        }
        let is_question = self.page().ask.is_some();
        let is_final = || is_question && app.question().is_ok_and(|asked| app.attempt().verdict(&asked).is_some());
        match action {
            Action::Deliver(_) | Action::Cancel | Action::Notify(_) => true,
            Action::Answer(AnswerAction::Check) if is_question && !self.gives_feedback() => false,
            Action::Answer(_) | Action::Selection(_) => !is_final(),
            Action::Navigation(NavigationAction::Visit(_)) => !is_question || is_final(),
            Action::Practice(PracticeAction::SetMode(_)) => !is_question,
            _ => false,
        }
    }

    /// The step that the page opens at. The clicker goes back no further.
    fn first_step(&self) -> u32 {
        self.page().link.as_ref().map_or(0, |link| link.step)
    }
}

impl Lessons {
    /// Builds the open page's app anew.
    pub(super) fn show_page(&mut self) {
        let Some(open) = self.open.as_mut().filter(|open| open.place.is_shown) else { return };
        let student = if open.place.is_presented { "" } else { &self.student };
        if open.page().ask.is_some() && open.lesson.needs_student() && student.is_empty() && !open.place.is_presented {
            open.content = Content::IdForm;
            return;
        }
        let Some(link) = open.link() else {
            open.content = Content::Words;
            return;
        };
        let mut app = App { is_in_lesson: true, ..App::new(0) };
        app.handle(PlaybackAction::SetLecture(open.place.switches).into());
        if open.page().vary {
            let job = LessonJob::Vary { lesson: open.lesson.clone(), place: open.place.page, student: student.into() };
            app.work_on(Request::Lesson(job), waiting::Purpose::Variant(link.into()));
        } else {
            app.open_link(link, |plan| plan);
        }
        open.content = Content::Opening(app.into());
        self.finish_opening();
    }

    fn finish_opening(&mut self) {
        let stored = self.attempt_on_open_page();
        let selection = self.answer_on_open_page().map(|answer| answer.selection.clone()).unwrap_or_default();
        let Some(open) = &mut self.open else { return };
        let Content::Opening(app) = &open.content else { return };
        if app.awaited().is_some() {
            return;
        }
        if let Some(notice) = app.notice().filter(|notice| notice.is_problem) {
            open.content = Content::Problem(notice.text.clone());
            return;
        }
        let mut app = App::clone(app);
        app.workspace.forget_history();
        app.prepare_view();
        if app.view() == View::Practice {
            let key = app.question().ok().filter(|_| open.place.is_revealed).map(|question| question.key());
            let key = key.map(|exam| Attempt { exam, is_checked: true, ..Attempt::default() });
            let may_be_checked = open.page().ask.is_none() || open.gives_feedback();
            let stored = stored.map(|attempt| Attempt { is_checked: attempt.is_checked && may_be_checked, ..attempt });
            app.practice.keep_question(app.workspace.open().clone(), key.or(stored), selection);
        }
        app.compare.apply(CompareAction::HideSecond(open.place.is_presented && !open.place.is_revealed));
        open.content = Content::Ready(app.into());
        self.keep_answer();
    }

    pub(super) fn act_on_page(&mut self, action: Action, now: u64) {
        let Some(open) = &mut self.open else { return };
        match &open.content {
            Content::Opening(_) if action == Action::Cancel => {
                open.content =
                    Content::Problem(format!("The work on “{}” was cancelled.", excerpt(&open.page().name())));
            }
            Content::Ready(app) if !open.allows(app, &action) => return,
            _ => {}
        }
        let is_slide = open.page().exam_link().is_none();
        match &mut open.content {
            Content::Opening(app) => {
                Rc::make_mut(app).apply(action, now);
                self.finish_opening();
            }
            Content::Ready(app) => {
                let is_answer = matches!(action, Action::Answer(_) | Action::Selection(_));
                Rc::make_mut(app).apply(action, now);
                if app.view() == View::Present {
                    open.place.switches = app.playback.lecture();
                }
                if is_slide && (app.view() == View::Play || app.address_holds_its_tree()) {
                    open.place.left_at.insert(open.place.page, app.address());
                }
                if is_answer {
                    self.keep_answer();
                }
            }
            _ => {}
        }
    }

    fn change_place(&mut self, change: impl FnOnce(&mut Place)) {
        if let Some(open) = &mut self.open {
            change(&mut open.place);
        }
        self.show_page();
    }

    pub(super) fn go_to(&mut self, page: usize) {
        if self.open.as_ref().is_some_and(|open| page < open.lesson.pages.len() && page != open.place.page) {
            self.change_place(|place| place.turn_to(page));
        }
    }

    pub(super) fn restart_page(&mut self) {
        self.change_place(|place| drop(place.left_at.remove(&place.page)));
    }

    pub(super) fn present(&mut self, is_presented: bool) {
        if self.open.as_ref().is_some_and(|open| open.place.is_presented != is_presented) {
            self.change_place(|place| *place = Place { is_presented, is_revealed: false, ..place.clone() });
        }
    }

    /// The next step of the page, then whatever it holds back, and then the next page.
    pub(super) fn forward(&mut self, now: u64) {
        let Some(open) = &self.open else { return };
        let next = open.place.page + 1;
        let app = match &open.content {
            Content::Ready(app) => app,
            // A click must not skip a page that nobody has seen yet.
            Content::Opening(_) => return,
            _ => return self.go_to(next),
        };
        let (play, is_held_back) = (app.play(), open.place.is_presented && !open.place.is_revealed);
        let action = match app.view() {
            View::Explore | View::Present if !app.frame().is_finished() => PlaybackAction::Forward.into(),
            View::Play if play.game().is_in_review() => PlayAction::Review(play.game().shown() + 1).into(),
            View::Play if play.hides_values() && play.game().ending().is_none() => PlayAction::HideValues(false).into(),
            View::Compare if is_held_back && !app.compare.chart().is_alone => return self.reveal(true),
            View::Practice if is_held_back && open.may_reveal() => return self.reveal(true),
            _ => return self.go_to(next),
        };
        self.act_on_page(action, now);
    }

    pub(super) fn back(&mut self, now: u64) {
        let Some(open) = &self.open else { return };
        let action: Option<Action> = open.app().and_then(|app| match app.view() {
            View::Explore | View::Present if app.playback.step() > open.first_step() || app.playback.is_asking() => {
                Some(PlaybackAction::Back.into())
            }
            View::Play => app.play.game().shown().checked_sub(1).map(|moves| PlayAction::Review(moves).into()),
            _ => None,
        });
        match action {
            Some(action) => self.act_on_page(action, now),
            None if open.place.is_revealed => self.reveal(false),
            None => self.go_to(open.place.page.saturating_sub(1)),
        }
    }

    fn reveal(&mut self, is_revealed: bool) {
        self.change_place(|place| place.is_revealed = is_revealed);
    }
}
