//! Doing a search by hand: marking an answer, naming the habit behind a wrong one, and setting exercises.

mod answer;
mod answer_file;
mod exam_sheet;
mod exercise;
mod feedback;
mod guided;
mod habit;
mod ladder;
mod marking;
mod question;
mod relaxed_json;
mod variants;

pub(crate) use answer::{Answer, Entry, read_bounds, read_claim, read_window};
pub(crate) use answer_file::read_answer;
pub(crate) use exam_sheet::ExamSheet;
pub(crate) use exercise::{Requirement, Requirements, Setting};
pub(crate) use guided::{Ask, Question, Reply, questions};
pub(crate) use habit::Habit;
pub(crate) use ladder::{LEVELS, tree_showing};
pub(crate) use marking::{Marks, Mistake, mark};
pub(crate) use question::{check_practicable, rules_in_words, task_in_words};
pub(crate) use variants::variants;

#[cfg(test)]
mod tests;
