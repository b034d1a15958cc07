//! What the teacher can do in the Marks tab, and how their markings are stored.

use std::rc::Rc;

use super::editing::keep;
use super::marks::{CellName, Filter, Marks, Panel, SortKey};
use super::state::Teach;
use crate::lesson::marks::{Marking, MarkingError};
use crate::lesson::{BUILT_IN, Lesson, Points, built_in};
use crate::session::records::{Added, WorkKind};
use crate::session::{Notice, Session, Timing, ViewAction};
use crate::views::lessons::Lessons;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MarksAction {
    Search(String),
    /// The filter that is on goes off.
    Filter(Filter),
    ShowAll,
    /// The same key again turns the order round.
    Sort(SortKey),
    Open(Panel),
    /// These two have the hash of the answer that the teacher is looking at. With no score, the automatic one counts again.
    Give(CellName, u32, Option<Points>),
    Comment(CellName, u32, String),
    /// It has a student's key, and the identity of their row in the gradebook.
    ChooseRow(String, Option<String>),
    Remove,
    /// It has the lesson's id.
    PutBack(String, Rc<Marking>),
}

fn marks_mut(session: &mut Session) -> &mut Marks {
    &mut session.state_mut::<Teach>().marks
}

impl ViewAction for MarksAction {
    fn apply(&self, session: &mut Session) {
        let lesson = session.state::<Lessons>().chosen_id().to_owned();
        let marks = marks_mut(session);
        match self.clone() {
            Self::Search(text) => marks.listing.search = text,
            Self::Filter(filter) => {
                marks.listing.filter = (marks.listing.filter.as_ref() != Some(&filter)).then_some(filter);
                if marks.chosen_cell().is_some() {
                    marks.panel = Panel::Files;
                }
            }
            Self::ShowAll => {
                marks.listing.filter = None;
                marks.listing.search.clear();
            }
            Self::Sort(key) => {
                marks.listing.is_descending = marks.listing.sort_key == key && !marks.listing.is_descending;
                marks.listing.sort_key = key;
            }
            Self::Open(panel) => marks.panel = panel,
            Self::Give(cell, answer, score) => {
                marks.change(&lesson).remark_on(&cell.student, &cell.page, answer).score = score
            }
            Self::Comment(cell, answer, text) => {
                marks.change(&lesson).remark_on(&cell.student, &cell.page, answer).comment = text
            }
            Self::ChooseRow(student, Some(row)) => drop(marks.change(&lesson).chosen_rows.insert(student, row)),
            Self::ChooseRow(student, None) => drop(marks.change(&lesson).chosen_rows.remove(&student)),
            Self::Remove => {
                marks.forget_place();
                let Some(marking) = marks.replace(&lesson, None) else { return };
                let notice =
                    Notice::note("The hand-ins, your marking and the gradebook are removed from this browser.");
                session.notify(Some(notice.offering("Undo this", Self::PutBack(lesson, marking))));
            }
            Self::PutBack(lesson, marking) => {
                let merged = marks.change(&lesson).merge(Marking::clone(&marking));
                session.notify(merged.err().map(Notice::problem));
            }
        }
    }

    fn timing(&self) -> Option<Timing> {
        Some(if matches!(self, Self::Search(_) | Self::Comment(..)) { Timing::AfterPause } else { Timing::Now })
    }
}

/// Adds a marking from a file to that of its lesson. Gives the lesson's id, and the count of scores that differed.
pub(super) fn take_in(session: &mut Session, lesson: Lesson, marking: Marking) -> Result<(String, u32), MarkingError> {
    marking.hand_ins()?;
    let built = BUILT_IN.into_iter().find(|name| built_in(name).as_ref() == Some(&lesson));
    let id = built.map_or_else(|| keep(session, lesson.into()), String::from);
    let differences = marks_mut(session).change(&id).merge(marking)?;
    Ok((id, differences))
}

/// A marking has the id of its lesson, and is stored as its own file.
pub(super) struct Markings;

impl WorkKind for Markings {
    fn name(&self) -> &'static str {
        "marking"
    }

    fn ids(&self, session: &Session) -> Vec<String> {
        session.state::<Teach>().marks.lessons()
    }

    fn take_changes(&self, session: &mut Session) -> Vec<String> {
        if session.state::<Teach>().marks.changed.is_empty() {
            return Vec::new();
        }
        std::mem::take(&mut marks_mut(session).changed)
    }

    fn write(&self, session: &Session, id: &str) -> Option<String> {
        let marking = session.state::<Teach>().marks.of(id)?;
        Some(marking.to_file(&session.state::<Lessons>().named(id).unwrap_or_default()))
    }

    fn is_readable(&self, record: &str) -> bool {
        Marking::read(record).is_ok()
    }

    fn load(&self, session: &mut Session, id: &str, record: Option<&str>) {
        marks_mut(session).load(id, record.and_then(|record| Some(Marking::read(record).ok()?.1.into())));
    }

    fn import(&self, session: &mut Session, _: &str, record: &str, added: &mut Added) {
        let taken = Marking::read(record).and_then(|(lesson, marking)| take_in(session, lesson, marking));
        added.markings += u32::from(taken.is_ok());
    }
}
