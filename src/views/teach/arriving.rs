//! Hand-ins and markings, wherever they are dropped or pasted, and lessons and gradebooks that are brought to Teach.

use std::rc::Rc;

use super::actions::{TeachAction, choose, show};
use super::marking::take_in;
use super::marks::Panel;
use super::state::{Tab, Teach, lesson_on_screen};
use crate::document::View;
use crate::jobs::{HandInFile, LessonJob, LessonReply, Reply, Request};
use crate::lesson::marks::{Gathered, Marking, Roster, is_archive, is_marking};
use crate::lesson::{BUILT_IN, Lesson, holds_hand_in};
use crate::session::{Change, Notice, Purpose, Session};
use crate::sorting::Sorting;
use crate::views::lessons::{Lessons, read_pasted};
use crate::wording::counted;

/// So many files are enough to tell which lesson they are for.
const MOST_VOTERS: usize = 20;

fn is_showing(session: &Session) -> bool {
    session.view() == View::Teach && session.state::<Lessons>().shown().is_none()
}

pub(super) fn take_text(session: &mut Session, text: &Rc<str>, name: &str) -> bool {
    if is_marking(text) {
        open_marking(session, text);
        return true;
    }
    if holds_hand_in(text) {
        add_hand_ins(session, vec![HandInFile { name: name.into(), bytes: Ok(text.as_bytes().into()) }]);
        return true;
    }
    if !is_showing(session) {
        return false;
    }
    let keep = |session: &mut Session, lesson: Lesson| session.handle(TeachAction::Keep(lesson.into()).into());
    if read_pasted(session, text, keep) {
        return true;
    }
    if is_on_marks(session) {
        take_roster(session, text, name);
    } else if session.state::<Teach>().tree_editor.is_some() {
        session.handle(TeachAction::OnTree(Box::new(Change::Paste(text.clone()).into())).into());
    } else {
        let advice = "That is neither a lesson nor a hand-in. To put a tree on a page, choose Edit the tree first.";
        session.notify(Some(Notice::problem(advice)));
    }
    true
}

fn is_on_marks(session: &Session) -> bool {
    is_showing(session) && session.state::<Teach>().tab == Tab::Marks && session.state::<Lessons>().chosen().is_some()
}

fn open_marking(session: &mut Session, text: &str) {
    let notice = match Marking::read(text).and_then(|(lesson, marking)| take_in(session, lesson, marking)) {
        Ok((id, differences)) => {
            choose(session, id);
            show(session, Tab::Marks);
            let scores = counted(differences, "score", "scores");
            (differences > 0).then(|| {
                Notice::note(format!("The file differs from this browser in {scores}. This browser's are kept."))
            })
        }
        Err(reason) => Some(Notice::problem(reason)),
    };
    session.notify(notice);
}

fn take_roster(session: &mut Session, text: &str, name: &str) {
    let roster = match Roster::read(text) {
        Ok(roster) => roster,
        Err(reason) => return session.notify(Some(Notice::problem(format!("{name} is no hand-in. {reason}")))),
    };
    let lesson = session.state::<Lessons>().chosen_id().to_owned();
    let marks = &mut session.state_mut::<Teach>().marks;
    marks.change(&lesson).roster = Some(roster.to_csv().into());
    marks.panel = Panel::Gradebook;
    session.notify(None);
}

/// Takes the files if they are a class's, and otherwise gives them back.
pub(super) fn take_hand_ins(session: &mut Session, files: Vec<HandInFile>) -> Vec<HandInFile> {
    let is_zip = |file: &HandInFile| {
        file.name.to_lowercase().ends_with(".zip") && file.bytes.as_deref().map_or(true, is_archive)
    };
    let is_handed_in = |file: &HandInFile| is_zip(file) || text_of(file).is_some_and(|text| holds_hand_in(&text));
    let is_lone_text = matches!(&files[..], [file] if text_of(file).is_some());
    if !files.iter().any(is_handed_in) && (is_lone_text || !is_on_marks(session)) {
        return files;
    }
    // A student may send the lesson back, so it is taken for the teacher's only if none is being marked and it is in no folder.
    let lessons: Vec<Lesson> = files
        .iter()
        .filter(|file| !file.name.contains('/'))
        .filter_map(|file| Lesson::read(&text_of(file)?).ok())
        .collect();
    if let ([lesson], false) = (&lessons[..], is_on_marks(session)) {
        session.handle(TeachAction::Keep(lesson.clone().into()).into());
    }
    add_hand_ins(session, files);
    Vec::new()
}

/// The worker knows every encoding, and this is enough to tell what a file is.
fn text_of(file: &HandInFile) -> Option<std::borrow::Cow<'_, str>> {
    file.bytes.as_deref().ok().filter(|bytes| !is_archive(bytes)).map(String::from_utf8_lossy)
}

fn add_hand_ins(session: &mut Session, mut files: Vec<HandInFile>) {
    // Of a student's files that have no time the first counts, and a browser gives dropped files in no fixed order.
    files.order_by(|one, other| one.name.cmp(&other.name));
    let place = |session: &mut Session, reply| {
        let Reply::Lesson(LessonReply::Gathered(gathered)) = reply else { return };
        let lessons = session.state::<Lessons>();
        let on_screen =
            lesson_on_screen(session).filter(|_| is_showing(session)).map(|_| lessons.chosen_id().to_owned());
        let lesson = lesson_answered(lessons, &gathered).or(on_screen);
        Rc::make_mut(&mut session.state_mut::<Teach>().marks.unplaced).extend(gathered);
        match lesson {
            Some(id) => choose(session, id),
            None => show(session, Tab::Shelf),
        }
    };
    session.work_on(Request::Lesson(LessonJob::Gather(files)), Purpose::Then(Rc::new(place)));
}

/// Gives the id of the lesson whose hashes the hand-ins have. The chosen one and the teacher's own come first, and need
/// only half the hashes that any has, since the teacher may have mended a question.
fn lesson_answered(lessons: &Lessons, gathered: &Gathered) -> Option<String> {
    let votes = |lesson: &Lesson| {
        let hashes = lesson.pages.iter().filter_map(|page| Some(page.fingerprint()?.text())).chain([lesson.hash()]);
        let count =
            |hash: String| gathered.hand_ins.iter().take(MOST_VOTERS).filter(|(_, json)| json.contains(&hash)).count();
        if lesson.is_student_copy { 0 } else { hashes.map(count).sum::<usize>() }
    };
    let ids = std::iter::once(lessons.chosen_id()).chain(lessons.own().map(|(id, _)| id.as_str())).chain(BUILT_IN);
    let counted: Vec<_> = ids.filter_map(|id| Some((votes(&*lessons.named(id)?), id))).collect();
    let most = counted.iter().map(|&(votes, _)| votes).max().filter(|&most| most > 0)?;
    counted.into_iter().find(|&(votes, _)| 2 * votes >= most).map(|(_, id)| id.into())
}
