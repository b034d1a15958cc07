//! From a class's files to its marks. `docs/marking.md` states the rules.
//!
//! [`gather`] finds the hand-ins in the files, and [`mark`] gives each answer its score. A [`Marking`] holds those
//! hand-ins with what the teacher has added, and a [`Roster`] takes the totals to a course system.

mod gathering;
mod gradebook;
mod marker;
mod marking;
mod matching;
mod review;
mod roster;

pub(crate) use gathering::{Gathered, gather, is_archive};
pub(crate) use gradebook::{Cell, Column, Gradebook, Outcome, Row};
pub(crate) use marker::mark;
pub(crate) use marking::{Marking, MarkingError, is_marking};
pub(crate) use review::{Review, habit_lecture};
pub(crate) use roster::{Pairing, Roster};
