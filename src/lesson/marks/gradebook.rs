//! The table of a class's marks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::lesson::Points;
use crate::practice::Habit;
use crate::sorting::Sorting;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gradebook {
    pub columns: Vec<Column>,
    /// In the order in which the students were first met.
    pub rows: Vec<Row>,
    /// Each file that was not marked, with the reason.
    pub unmarked: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Column {
    /// These two are the page's. Its place is from 0.
    pub id: String,
    pub place: usize,
    /// Such as `2b`.
    pub label: String,
    pub title: String,
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub student: String,
    /// This is the same for all ways to type the id.
    pub key: String,
    /// A course system puts the student's name into that of their file.
    pub file: String,
    /// In seconds since 1970.
    pub time: Option<i64>,
    pub is_late: bool,
    /// There is one for each column.
    pub cells: Vec<Cell>,
    /// These sentences for the teacher are about the hand-in as a whole.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub outcome: Outcome,
    /// This is JSON. A choice has the numbers that its options have now.
    pub answer: Option<Rc<str>>,
    /// It changes only if the student hands in another answer.
    pub answer_hash: u32,
    pub habit: Option<Habit>,
    /// The rest are the teacher's own.
    pub given: Option<Points>,
    pub comment: String,
    /// The teacher gave this to an answer that the student has since replaced.
    pub given_earlier: Option<Points>,
}

/// What the program makes of an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Outcome {
    Blank,
    Scored(Points),
    /// It holds the words that complete “The answer to page 3 …”.
    NotMarked(Rc<str>),
}

impl Cell {
    pub fn automatic_score(&self) -> Option<Points> {
        match self.outcome {
            Outcome::Blank => Some(Points::NONE),
            Outcome::Scored(points) => Some(points),
            Outcome::NotMarked(_) => None,
        }
    }

    /// It is `None` while the answer waits for the teacher.
    pub fn score(&self) -> Option<Points> {
        self.given.or(self.automatic_score())
    }
}

impl Row {
    pub fn total(&self) -> Points {
        self.cells.iter().filter_map(Cell::score).sum()
    }

    pub fn is_waiting(&self) -> bool {
        self.cells.iter().any(|cell| cell.score().is_none())
    }

    pub fn shows(&self, habit: Habit) -> bool {
        self.cells.iter().any(|cell| cell.habit == Some(habit))
    }
}

impl Gradebook {
    pub fn points(&self) -> Points {
        self.columns.iter().map(|column| column.points).sum()
    }

    /// Gives each habit that anyone showed with its count of students, and the commonest first.
    pub fn habits(&self) -> Vec<(Habit, u32)> {
        let count = |&habit: &Habit| (habit, self.rows.iter().filter(|row| row.shows(habit)).count() as u32);
        let mut tally: Vec<_> = Habit::ON_PAPER.iter().map(count).filter(|&(_, students)| students > 0).collect();
        tally.order_by_key(|&(_, students)| std::cmp::Reverse(students));
        tally
    }

    /// Gives all that the teacher should know about a row, such as why a score is missing.
    pub fn notes(&self, row: &Row) -> Vec<String> {
        let mut notes = Vec::new();
        for (cell, Column { label, points, .. }) in row.cells.iter().zip(&self.columns) {
            match (&cell.outcome, cell.given) {
                (Outcome::NotMarked(why), None) => notes.push(format!("The answer to page {label} {why}")),
                (_, Some(given)) if given > *points => {
                    notes.push(format!("You gave {given} for page {label}, which is now worth {points}."));
                }
                _ => {}
            }
            if let Some(earlier) = cell.given_earlier {
                notes.push(format!(
                    "You gave {earlier} to an earlier answer to page {label}, and that no longer counts."
                ));
            }
        }
        notes.extend(row.notes.iter().cloned());
        notes
    }
}
