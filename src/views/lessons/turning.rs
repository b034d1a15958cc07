//! Showing the open lesson's page, and going from page to page.

use crate::document::Link;
use crate::jobs::{LessonJob, LessonReply, Reply};
use crate::lesson::OwnQuestion;
use crate::session::{Action, PlaybackAction, Purpose, open_link};
use crate::views::View;
use crate::views::compare::{Compare, CompareAction};
use crate::views::lessons::Session;
use crate::views::play::{Play, PlayAction};
use crate::views::practice::{AnswerAction, Attempt, Practice, current_question};
use crate::wording::excerpt;
use std::rc::Rc;

use super::open::{Content, Place};
use super::state::Lessons;

impl Lessons {
    /// Builds the open page's session anew.
    pub(super) fn show_page(&mut self) {
        self.carry_answers_over();
        let Some(open) = self.open.as_mut().filter(|open| open.place.is_shown) else { return };
        let student = if open.place.is_presented { "" } else { &self.student };
        let is_personal = open.page().is_question() || open.page().vary.is_some();
        if is_personal && open.lesson.needs_student() && student.is_empty() && !open.place.is_presented {
            open.content = Content::IdForm;
            return;
        }
        let Some(link) = open.link() else {
            open.content = Content::Words;
            return;
        };
        let mut session = Session::for_lesson_page(crate::views::VIEWS);
        session.handle(PlaybackAction::SetLecture(open.place.switches).into());
        if open.page().vary.is_some() {
            let job = LessonJob::Vary { lesson: open.lesson.clone(), place: open.place.page, student: student.into() };
            let open_variant = move |session: &mut Session, reply| {
                if let Reply::Lesson(LessonReply::Varied(document)) = reply {
                    open_link(session, Link { document: *document, ..link.clone() });
                }
            };
            session.wait_for(job.start(), Purpose::Then(Rc::new(open_variant)));
        } else {
            open_link(&mut session, link);
        }
        open.content = Content::Opening(session.into());
        self.finish_opening();
    }

    fn finish_opening(&mut self) {
        let stored = self.attempt_on_open_page();
        let selection = self.answer_on_open_page().map(|answer| answer.selection.clone()).unwrap_or_default();
        let Some(open) = &mut self.open else { return };
        let Content::Opening(session) = &open.content else { return };
        if session.awaited().is_some() {
            return;
        }
        if let Some(notice) = session.notice().filter(|notice| notice.is_problem) {
            open.content = Content::Problem(notice.text.clone());
            return;
        }
        let mut session = Session::clone(session);
        session.forget_history();
        session.prepare_view();
        if session.view() == View::Practice {
            let key = current_question(&session).ok().filter(|_| open.place.is_revealed).map(|question| question.key());
            let key = key.map(|exam| Attempt { exam, is_checked: true, ..Attempt::default() });
            let may_be_checked = !open.page().is_question() || open.gives_feedback();
            let stored = stored.map(|attempt| Attempt { is_checked: attempt.is_checked && may_be_checked, ..attempt });
            let solution = session.workspace().open().clone();
            session.state_mut::<Practice>().keep_question(solution, key.or(stored), selection);
        }
        session
            .state_mut::<Compare>()
            .apply(CompareAction::HideSecond(open.place.is_presented && !open.place.is_revealed));
        open.content = Content::Ready(session.into());
        self.keep_answer();
    }

    pub(super) fn act_on_page(&mut self, action: Action, now: u64) {
        let Some(open) = &mut self.open else { return };
        match &open.content {
            Content::Opening(_) if matches!(action, Action::Cancel) => {
                open.content =
                    Content::Problem(format!("The work on “{}” was cancelled.", excerpt(&open.page().name())));
            }
            Content::Ready(session) if !open.allows(session, &action) => return,
            _ => {}
        }
        let is_slide = open.page().exam_link().is_none() && !open.shows_bare_tree();
        match &mut open.content {
            Content::Opening(session) => {
                Rc::make_mut(session).apply(action, now);
                self.finish_opening();
            }
            Content::Ready(session) => {
                let is_answer = action.of_view::<AnswerAction>().is_some() || matches!(action, Action::Selection(_));
                Rc::make_mut(session).apply(action, now);
                if session.view() == View::Present {
                    open.place.switches = session.playback().lecture();
                }
                if is_slide
                    && (session.view() == View::Play
                        || session.own_stepper().is_some()
                        || session.address_holds_its_tree())
                {
                    open.place.left_at.insert(open.place.page, session.address());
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
        let is_held_back = open.place.is_presented && !open.place.is_revealed;
        let has_key = |own: &OwnQuestion| own.key().is_some() || !open.page().explanation.is_empty();
        let session = match &open.content {
            Content::Ready(_) | Content::Words
                if is_held_back && open.may_reveal() && open.page().own().is_some_and(has_key) =>
            {
                return self.reveal(true);
            }
            Content::Ready(_) if open.shows_bare_tree() => return self.go_to(next),
            Content::Ready(session) => session,
            // A click must not skip a page that nobody has seen yet.
            Content::Opening(_) => return,
            _ => return self.go_to(next),
        };
        let play = session.state::<Play>();
        let action = match session.view() {
            View::Explore | View::Present if !session.frame().is_finished() => PlaybackAction::Forward.into(),
            _ if session.own_stepper().is_some_and(|stepper| !stepper.is_finished()) => PlaybackAction::Forward.into(),
            View::Play if play.game().is_in_review() => PlayAction::Review(play.game().shown() + 1).into(),
            View::Play if play.hides_values() && play.game().ending().is_none() => PlayAction::HideValues(false).into(),
            View::Compare if is_held_back && !session.state::<Compare>().chart().is_alone => return self.reveal(true),
            View::Practice if is_held_back && open.may_reveal() => return self.reveal(true),
            _ => return self.go_to(next),
        };
        self.act_on_page(action, now);
    }

    pub(super) fn back(&mut self, now: u64) {
        let Some(open) = &self.open else { return };
        let action: Option<Action> =
            open.session().filter(|_| !open.shows_bare_tree()).and_then(|session| match session.view() {
                View::Explore | View::Present
                    if session.playback().step() > open.first_step() || session.playback().is_asking() =>
                {
                    Some(PlaybackAction::Back.into())
                }
                _ if session.own_stepper().is_some_and(|stepper| stepper.step > open.first_step()) => {
                    Some(PlaybackAction::Back.into())
                }
                View::Play => {
                    session.state::<Play>().game().shown().checked_sub(1).map(|moves| PlayAction::Review(moves).into())
                }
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
