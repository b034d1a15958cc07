//! Doing a search by hand: asking questions, marking answers, naming the habit behind a wrong one, and making trees.

mod answer;
mod diagnosis;
mod exam_sheet;
mod exercise;
mod feedback;
mod generator;
mod guided;
mod habit;
mod ladder;
mod marking;
mod question;
mod relaxed_json;
mod student;
mod variants;

pub(crate) use answer::{Answer, Entry, Numbers, Parts, WriteError, read_claim, read_window};
pub(crate) use exercise::{GenerateError, Requirement, Requirements, Setting, provide_requirements};
pub(crate) use generator::{Generator, TreeType};
pub(crate) use guided::{GuidedAsk, GuidedQuestion, Reply, next_asked, questions};
pub(crate) use habit::Habit;
pub(crate) use ladder::{LEVELS, example_of, tree_showing};
pub(crate) use marking::{Marks, Mistake, mark};
pub(crate) use question::{
    AnswerFileError, Ask, AskError, Asking, Branches, Control, Difficulty, Drawing, Field, Keypad, MOST_NODES_SHOWN,
    Question, Verdict, check_practicable, rules_in_words, task_in_words,
};
pub(crate) use relaxed_json::to_strict_json;
pub(crate) use student::{Method, Moment, moments_with};
pub(crate) use variants::{MOST_VARIANTS, variants};

#[cfg(test)]
mod tests;
