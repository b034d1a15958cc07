//! Marks a class's hand-ins. `docs/marking.md` states the rules.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::hand_in::{HandIn, visible_id};
use super::{Exercise, Lesson, LessonError, Points, student_key};
use crate::choice::Choice;
use crate::notation::decode;
use crate::practice::Habit;
use crate::wording::{counted, excerpt};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gradebook {
    pub columns: Vec<Column>,
    /// In the order in which the files were given.
    pub rows: Vec<Row>,
    /// Each file that was not marked, with the reason.
    pub unmarked: Vec<(String, String)>,
    /// How many students showed each habit, in the order of [`Habit::ALL`].
    habits: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Column {
    /// From 1.
    pub page: usize,
    pub title: String,
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub student: String,
    /// One for each column.
    pub scores: Vec<Points>,
}

pub(crate) struct Marker<'a> {
    lesson: &'a Lesson,
    hash: String,
    exercises: Vec<Exercise>,
    /// The file that each student's row came from.
    marked: HashMap<String, String>,
    book: Gradebook,
}

impl Row {
    pub fn total(&self) -> Points {
        self.scores.iter().copied().sum()
    }
}

impl Gradebook {
    /// The habits that anyone showed, with the commonest first.
    pub fn habits(&self) -> Vec<(Habit, u32)> {
        let mut tally: Vec<_> = Habit::ALL.iter().copied().zip(self.habits.iter().copied()).collect();
        tally.retain(|&(_, students)| students > 0);
        tally.sort_by_key(|&(_, students)| std::cmp::Reverse(students));
        tally
    }
}

impl Lesson {
    /// One for each question, or the first reason that one cannot be asked.
    pub fn exercises(&self) -> Result<Vec<Exercise>, LessonError> {
        let exercise = |(place, page)| Exercise::new(place, page).map_err(|why| LessonError::Page(place + 1, why));
        self.questions().map(exercise).collect()
    }
}

impl<'a> Marker<'a> {
    pub fn new(lesson: &'a Lesson) -> Result<Self, LessonError> {
        let columns =
            lesson.questions().map(|(place, page)| Column { page: place + 1, title: page.name(), points: page.points });
        let book = Gradebook { columns: columns.collect(), habits: vec![0; Habit::ALL.len()], ..Gradebook::default() };
        Ok(Self { lesson, hash: lesson.hash(), exercises: lesson.exercises()?, marked: HashMap::new(), book })
    }

    /// `bytes` are the file's, or the reason that it has none.
    pub fn add(&mut self, file: &str, bytes: Result<&[u8], String>) {
        let decoded =
            bytes.and_then(|bytes| decode(bytes).map_err(|_| "It is not a text file, so it is not a hand-in.".into()));
        if let Err(reason) = decoded.and_then(|decoded| self.mark(file, &decoded.text)) {
            self.book.unmarked.push((file.into(), reason));
        }
    }

    pub fn finish(self) -> Gradebook {
        self.book
    }

    fn mark(&mut self, file: &str, text: &str) -> Result<(), String> {
        let hand_in = HandIn::read(text)?;
        self.check_lesson(&hand_in)?;
        let (student, key) = (&visible_id(&hand_in.student), student_key(&hand_in.student));
        let (mut scores, mut habits) = (Vec::new(), Vec::new());
        for (column, exercise) in self.book.columns.iter().zip(&self.exercises) {
            let is_empty = |answer: &RawValue| answer.get().split_whitespace().collect::<String>() == "{}";
            let Some(answer) = hand_in.answers[column.page - 1].as_deref().filter(|answer| !is_empty(answer)) else {
                scores.push(Points::NONE);
                continue;
            };
            let posed = exercise.for_student(student)?;
            let question = posed.question();
            let unreadable = |why| format!("The answer to page {} cannot be read. {why}", column.page);
            let verdict = question.judge(&question.read(answer.get()).map_err(unreadable)?);
            scores.push(column.points.share(verdict.credit));
            habits.extend(verdict.marks.and_then(|marks| marks.habits.first().copied()));
        }
        if let Some(first) = self.marked.get(&key) {
            let (student, worth) = (excerpt(student), scores.into_iter().sum::<Points>().in_words());
            return Err(format!(
                "It is a second hand-in from {student}, worth {worth}. The one in {first} was marked."
            ));
        }
        for (habit, students) in Habit::ALL.iter().zip(&mut self.book.habits) {
            *students += u32::from(habits.contains(habit));
        }
        self.marked.insert(key, file.into());
        self.book.rows.push(Row { student: student.into(), scores });
        Ok(())
    }

    fn check_lesson(&self, hand_in: &HandIn) -> Result<(), String> {
        let pages = &self.lesson.pages;
        match &hand_in.lesson {
            Some(hash) if *hash != self.hash => {
                Err("It is for another lesson, or for this one before its questions were changed or moved.".into())
            }
            // The hash vouches for the questions' places, so slides may have come or gone after the last one.
            Some(_) if self.book.columns.iter().all(|column| column.page <= hand_in.answers.len()) => Ok(()),
            _ if hand_in.answers.len() != pages.len() => Err(format!(
                "It has {}, but the lesson has {}, so it may be for another lesson.",
                counted(hand_in.answers.len() as u32, "answer", "answers"),
                counted(pages.len() as u32, "page", "pages")
            )),
            _ => match pages
                .iter()
                .zip(&hand_in.answers)
                .position(|(page, answer)| page.ask.is_none() && answer.is_some())
            {
                Some(place) => {
                    Err(format!("It answers page {}, which asks nothing, so it may be for another lesson.", place + 1))
                }
                None => Ok(()),
            },
        }
    }
}
