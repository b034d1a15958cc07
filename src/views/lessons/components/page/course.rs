//! A lesson inside a course system: it saves the answers there, sends the mark, and says when either fails.

use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::super::scorm::{self, CourseError};
use crate::jobs::{LessonJob, LessonReply, Reply, Request};
use crate::lesson::marks::{Gathered, Marking};
use crate::lesson::{Feedback, Lesson};
use crate::ui::browser::{self, edition};
use crate::ui::controls::{group, link_button, paragraph, problem};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};
use crate::ui::working::{Job, use_job};
use crate::views::lessons::{Course, LessonAction, Lessons, percent_earned};
use crate::wording::listed;

/// Each save is a request to the course system's server, so a run of keys makes one.
const PAUSE_MILLIS: u32 = 500;

fn save(app: &Store) -> Result<Vec<usize>, CourseError> {
    let Some(suspended) = app.state::<Lessons>().suspended() else { return Ok(Vec::new()) };
    scorm::send(&[("cmi.suspend_data", &suspended.text)]).map(|()| suspended.left_out)
}

/// It is on the page only in a package, and draws only what has gone wrong.
#[component]
pub(super) fn CourseLink(Connected { app }: &Connected) -> Html {
    let lessons = app.state::<Lessons>();
    let (saved, latest) = (use_state_eq(|| Ok(Vec::new())), use_mut_ref(|| app.clone()));
    *latest.borrow_mut() = app.clone();
    let is_joined = *lessons.course() == Course::Joined;
    let store = app.clone();
    use_effect_with((), move |()| {
        if *store.state::<Lessons>().course() == Course::None {
            store.send(match scorm::begin() {
                Ok((student, suspended)) => LessonAction::JoinCourse { student, suspended },
                Err(reason) => LessonAction::MissCourse(reason.to_string()),
            });
        }
    });
    let leaving = latest.clone();
    use_effect_with(is_joined, move |&is_joined| {
        let leave = move |_: &Event| {
            is_joined.then(|| save(&leaving.borrow()));
            scorm::finish();
        };
        let listener = browser::listen(&browser::window(), "pagehide", leave);
        move || drop(listener)
    });
    let set_saved = saved.setter();
    use_effect_with((is_joined, lessons.own_sheet().cloned()), move |&(is_joined, _)| {
        let timer = is_joined.then(|| {
            Timeout::new(PAUSE_MILLIS, move || {
                let app = latest.borrow().clone();
                set_saved.set(save(&app));
            })
        });
        move || drop(timer)
    });
    let trouble = match (lessons.course(), &*saved) {
        (Course::Unavailable(reason), _) => format!(
            "{reason} Your answers stay in this browser, and no mark is sent. Hand in gives you a file for your teacher."
        ),
        (_, Err(reason)) => format!(
            "{reason} Your latest answers are only in this browser. Hand in tries again, and can give you a file."
        ),
        (_, Ok(left_out)) if !left_out.is_empty() => {
            let labels = lessons.open().map(|open| open.lesson().labels()).unwrap_or_default();
            let pages = listed(left_out.iter().filter_map(|&place| labels.get(place).cloned()), left_out.len(), 12);
            let noun = if left_out.len() == 1 { "page" } else { "pages" };
            format!(
                "The course system has no room for what you wrote on {noun} {pages}. It is kept whole in this browser only, so hand in from here."
            )
        }
        _ => return Html::default(),
    };
    group("course-trouble", vec![problem(&trouble)])
}

pub(super) fn is_packaged(lesson: &Lesson) -> bool {
    edition::packaged_lesson().is_some_and(|packed| Lesson::unpack(&packed).as_ref() == Ok(lesson))
}

#[derive(Properties, PartialEq)]
pub(super) struct SendingProps {
    pub app: Store,
    pub lesson: Rc<Lesson>,
    pub hand_in: String,
}

/// Marks the hand-in as the teacher's page would, and sends the mark.
#[component]
pub(super) fn Sending(SendingProps { app, lesson, hand_in }: &SendingProps) -> Html {
    let (sent, tries) = (use_state_eq(|| None), use_state(|| 0));
    let job = use_job(hand_in.clone(), |hand_in| {
        let mut marking = Marking::default();
        marking
            .add_hand_ins(Gathered {
                hand_ins: [(String::new(), hand_in.clone())].into_iter().collect(),
                ..Gathered::default()
            })
            .ok()?;
        Some(Request::Lesson(LessonJob::Mark(lesson.clone(), marking.into())))
    });
    let percent = match &job {
        Job::Finished(Ok(Reply::Lesson(LessonReply::Marked(book)))) => {
            book.rows.first().map(|row| percent_earned(lesson, row))
        }
        _ => None,
    };
    let (store, set_sent) = (app.clone(), sent.setter());
    use_effect_with((percent, *tries), move |&(percent, _)| {
        set_sent.set(percent.map(|percent| send_mark(&store, percent)))
    });
    let words = match (job, &*sent, percent.flatten()) {
        (Job::Pending(meanwhile), ..) => return group("preview", vec![meanwhile]),
        (Job::Finished(Err(reason)), ..) => {
            return problem(&format!("No mark was sent. {reason} Give your teacher the file instead."));
        }
        (_, Some(Err(reason)), _) => {
            let again = link_button("Try again", Callback::from(move |_| tries.set(*tries + 1)));
            return html! { <p class="error" role="alert">{ format!("{reason} Your mark was not sent, so give your teacher the file below. ") }{ again }</p> };
        }
        (_, None, _) => "Sending your mark…".into(),
        (_, _, None) => "The course system now shows this lesson as done.".into(),
        (_, _, Some(percent)) if lesson.feedback == Feedback::AtOnce => {
            format!("✓ Your mark, {percent} out of 100, was sent to the course system.")
        }
        _ => "✓ Your mark was sent to the course system.".into(),
    };
    html! { <div role="status">{ paragraph("right", &words) }</div> }
}

/// SCORM has a score out of 100.
fn send_mark(app: &Store, percent: Option<f64>) -> Result<(), CourseError> {
    let raw = percent.map(|percent| percent.to_string());
    let score = raw.iter().flat_map(|raw| {
        [("cmi.core.score.min", "0"), ("cmi.core.score.max", "100"), ("cmi.core.score.raw", raw.as_str())]
    });
    // If the answers cannot be saved, the mark may still get through.
    save(app).ok();
    scorm::send(&score.chain([("cmi.core.lesson_status", "completed")]).collect::<Vec<_>>())
}
