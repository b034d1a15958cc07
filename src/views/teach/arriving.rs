//! Hand-ins, wherever they are dropped or pasted, and lessons that are brought to Teach.

use std::rc::Rc;

use super::actions::{TeachAction, choose, show};
use super::state::{Tab, Teach};
use crate::document::View;
use crate::jobs::HandInFile;
use crate::lesson::{BUILT_IN, Lesson, built_in, holds_hand_in, is_lesson};
use crate::session::{Change, Notice, Session};
use crate::sorting::Sorting;
use crate::views::lessons::{Lessons, read_pasted};

/// So many files are enough to tell which lesson they are for.
const MOST_VOTERS: usize = 20;

fn is_showing(session: &Session) -> bool {
    session.view() == View::Teach && session.state::<Lessons>().shown().is_none()
}

pub(super) fn take_text(session: &mut Session, text: &Rc<str>, name: &str) -> bool {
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
    if session.state::<Teach>().tree_editor.is_some() {
        session.handle(TeachAction::OnTree(Box::new(Change::Paste(text.clone()).into())).into());
    } else {
        let advice = "That is neither a lesson nor a hand-in. To put a tree on a page, choose Edit the tree first.";
        session.notify(Some(Notice::problem(advice)));
    }
    true
}

/// Takes the hand-ins among the files, and gives back the rest. Only hand-ins come several at a time.
pub(super) fn take_hand_ins(session: &mut Session, files: Vec<HandInFile>) -> Vec<HandInFile> {
    let holds = |file: &HandInFile, test: fn(&str) -> bool| {
        file.bytes.as_ref().is_ok_and(|bytes| test(&String::from_utf8_lossy(bytes)))
    };
    let is_marking = is_showing(session) && session.state::<Teach>().tab == Tab::Marks;
    if !is_marking && !files.iter().any(|file| holds(file, holds_hand_in)) {
        return files;
    }
    let (lessons, hand_ins) = files.into_iter().partition(|file| holds(file, is_lesson));
    add_hand_ins(session, hand_ins);
    lessons
}

fn add_hand_ins(session: &mut Session, mut files: Vec<HandInFile>) {
    // Of a student's files that have no time the first counts, and a browser gives dropped files in no fixed order.
    files.order_by(|one, other| one.name.cmp(&other.name));
    if let Some(id) = lesson_answered(session.state(), &files).filter(|_| session.state::<Teach>().hand_ins.is_empty())
    {
        choose(session, id);
    }
    let teach = session.state_mut::<Teach>();
    teach.hand_ins = teach.hand_ins.iter().cloned().chain(files).collect();
    show(session, Tab::Marks);
}

/// Gives the id of the lesson whose hashes the files have most of. Of equals, the chosen one stays.
fn lesson_answered(lessons: &Lessons, files: &[HandInFile]) -> Option<String> {
    let texts =
        || files.iter().take(MOST_VOTERS).filter_map(|file| std::str::from_utf8(file.bytes.as_ref().ok()?).ok());
    let votes = |lesson: &Lesson| {
        let hashes = lesson.pages.iter().filter_map(|page| Some(page.fingerprint()?.text())).chain([lesson.hash()]);
        hashes.map(|hash| texts().filter(|text| text.contains(&hash)).count()).sum::<usize>()
    };
    let chosen = lessons.chosen().map(|lesson| (lessons.chosen_id().to_owned(), lesson));
    let own = lessons.own().map(|(id, lesson)| (id.clone(), lesson.clone()));
    let built = BUILT_IN.into_iter().filter_map(|name| Some((name.to_owned(), Rc::new(built_in(name)?))));
    let counted = chosen.into_iter().chain(own).chain(built).map(|(id, lesson)| (votes(&lesson), id));
    counted.filter(|(votes, _)| *votes > 0).min_by_key(|(votes, _)| std::cmp::Reverse(*votes)).map(|(_, id)| id)
}
