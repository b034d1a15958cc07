//! The Marks tab: a summary of the class, the table, and a panel beside them.

mod answer;
mod files;
mod gradebook;
mod summary;
mod table;

use std::rc::Rc;

use super::packing::use_packing;
use crate::jobs::{LessonJob, LessonReply, Reply, Request};
use crate::lesson::Lesson;
use crate::lesson::marks::{Gradebook, Marking, Pairing, Roster};
use crate::ui::browser::files::name as file_name;
use crate::ui::controls::{button, file_picker, folder_picker, group, paragraph, problem, toggle};
use crate::ui::files::open_files;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::{Job, use_job};
use crate::views::lessons::Lessons;
use crate::views::teach::{MarksAction, Panel, Tab, Teach};

/// A class with its marks as they now stand.
struct Class {
    marking: Rc<Marking>,
    book: Rc<Gradebook>,
    roster: Option<(Rc<Roster>, Pairing)>,
}

pub(super) struct Marked {
    /// Without a class, this is what to show in its place.
    class: Result<Rc<Class>, Html>,
    pack: Callback<LessonJob>,
    packing: Html,
}

/// It is equal only to itself, which is quick to tell.
struct Same<T>(Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub(super) fn use_marked(app: &Store, lesson: &Rc<Lesson>) -> Marked {
    let teach = app.state::<Teach>();
    let marking = teach.marks.of(app.state::<Lessons>().chosen_id()).filter(|_| teach.tab == Tab::Marks).cloned();
    let to_mark = marking
        .as_ref()
        .filter(|marking| marking.has_hand_ins())
        .map(|marking| (lesson.clone(), marking.hand_ins_alone()));
    let job = use_job(to_mark, |to_mark| {
        to_mark.clone().map(|(lesson, hand_ins)| Request::Lesson(LessonJob::Mark(lesson, hand_ins.into())))
    });
    let roster = use_memo(marking.as_ref().and_then(|marking| marking.roster.clone()), |text| {
        text.as_ref().and_then(|text| Roster::read(text).ok().map(Rc::new))
    });
    let automatic = match job {
        Job::Finished(Ok(Reply::Lesson(LessonReply::Marked(book)))) => Ok(book),
        Job::Finished(Err(error)) => {
            Err(group("card marking", vec![problem(&error.to_string()), files::keeping(app, lesson)]))
        }
        Job::Pending(meanwhile) => {
            Err(group("card marking", vec![group("preview", vec![meanwhile]), files::keeping(app, lesson)]))
        }
        _ => Err(invitation(app, lesson, marking.is_some())),
    };
    let class = use_memo(automatic.clone().ok().map(Same).zip(marking.map(Same)), |known| {
        let (Same(automatic), Same(marking)) = known.as_ref()?;
        let book = Rc::new(marking.applied_to(Gradebook::clone(automatic)));
        let roster = Option::clone(&roster).map(|roster| (roster.clone(), roster.pair(&book, &marking.chosen_rows)));
        Some(Rc::new(Class { marking: marking.clone(), book, roster }))
    });
    let (pack, packing) = use_packing(app, file_name(&format!("{} feedback", lesson.name()), "zip"));
    Marked { class: Option::clone(&class).ok_or_else(|| automatic.err().unwrap_or_default()), pack, packing }
}

fn invitation(app: &Store, lesson: &Rc<Lesson>, has_roster: bool) -> Html {
    let pickers = vec![
        file_picker("button primary file-button", "Add hand-ins", app.on(open_files)),
        folder_picker("button file-button", "Choose a folder", app.on(open_files)),
    ];
    html! {
        <section class="card marking" aria-label="Marking">
            <div class="drop-zone">
                <h2>{ "Drop the class's hand-ins here" }</h2>
                { paragraph("", "Give the ZIP from Moodle or Canvas, a folder or the files, or paste a student's text.") }
                { group("tools", pickers) }
                { paragraph("hint", "Nothing is uploaded. They stay in this browser until you remove them.") }
            </div>
            if has_roster { { paragraph("", "The gradebook is here, and waits for the hand-ins.") }{ files::keeping(app, lesson) } }
        </section>
    }
}

pub(super) fn tools(app: &Store, lesson: &Rc<Lesson>, marked: &Marked) -> Html {
    let Ok(class) = &marked.class else { return Html::default() };
    let job = LessonJob::Feedback(lesson.clone(), class.book.clone());
    let is_open = app.state::<Teach>().marks.panel == Panel::Gradebook;
    html! {
        <>
            { toggle("Gradebook file", is_open, app.on_click(MarksAction::Open(if is_open { Panel::Files } else { Panel::Gradebook }))) }
            if !class.book.rows.is_empty() { { button("Feedback for students", marked.pack.reform(move |_| job.clone())) } }
        </>
    }
}

pub(super) fn body(app: &Store, lesson: &Rc<Lesson>, marked: &Marked) -> Html {
    let class = match &marked.class {
        Ok(class) => class,
        Err(instead) => return instead.clone(),
    };
    let marks = &app.state::<Teach>().marks;
    let pairing = class.roster.as_ref().map(|(_, pairing)| pairing);
    let shown: Rc<[usize]> =
        marks.listing.rows(&class.book, pairing, marks.chosen_cell().map(|cell| cell.student.as_str())).into();
    let panel = match &marks.panel {
        Panel::Files => None,
        Panel::Gradebook => Some(gradebook::panel(app, lesson, class)),
        Panel::Answer(cell) => answer::panel(app, lesson, &class.book, &shown, cell),
    };
    html! {
        <div class="class-marks">
            { summary::summary(app, lesson, class) }
            <table::Table app={app.clone()} book={Same(class.book.clone())} {shown} />
            { panel.unwrap_or_else(|| files::panel(app, lesson, class)) }
            { marked.packing.clone() }
        </div>
    }
}

/// The heading of a panel that covers the first one.
fn closable(app: &Store, heading: Html) -> Html {
    let close =
        crate::ui::controls::icon_button("Close this panel", "close", app.on_click(MarksAction::Open(Panel::Files)));
    html! { <div class="panel-top">{ heading }{ close }</div> }
}
