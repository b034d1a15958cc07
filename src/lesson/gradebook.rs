//! Marks a class's hand-ins. `docs/marking.md` states the rules.

use crate::sorting::Sorting;
use indexmap::IndexMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::hand_in::{HandIn, visible_id};
use super::matching::{Match, Matcher, Mismatch};
use super::own_question::{Response, ResponseError};
use super::{Exercises, Lesson, LessonError, Points, student_key};
use crate::notation::decode;
use crate::practice::{AnswerFileError, Habit};
use crate::wording::{counted, excerpt};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gradebook {
    pub columns: Vec<Column>,
    /// In the order in which the students were first met.
    pub rows: Vec<Row>,
    /// Each file that was not marked, with the reason.
    pub unmarked: Vec<(String, String)>,
    /// How many students showed each habit, in the order of [`Habit::ON_PAPER`].
    habits: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Column {
    /// This is the page's, from 0.
    pub place: usize,
    /// Such as `2b`.
    pub label: String,
    pub title: String,
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub student: String,
    /// One for each column. An answer that could not be marked has none.
    pub scores: Vec<Option<Points>>,
    /// Sentences for the teacher, such as why a score is missing.
    pub notes: Vec<String>,
}

pub(crate) struct Marker<'a> {
    lesson: &'a Lesson,
    exercises: Exercises<'a>,
    matcher: Matcher<'a>,
    /// Each student's hand-ins, in the order in which they were given.
    marked: IndexMap<String, Vec<Marked>>,
    book: Gradebook,
}

struct Marked {
    file: String,
    time: Option<Timestamp>,
    row: Row,
    habits: Vec<Habit>,
}

impl Row {
    pub fn total(&self) -> Points {
        self.scores.iter().flatten().copied().sum()
    }
}

impl Gradebook {
    /// The habits that anyone showed, with the commonest first.
    pub fn habits(&self) -> Vec<(Habit, u32)> {
        let mut tally: Vec<_> = Habit::ON_PAPER.iter().copied().zip(self.habits.iter().copied()).collect();
        tally.retain(|&(_, students)| students > 0);
        tally.order_by_key(|&(_, students)| std::cmp::Reverse(students));
        tally
    }
}

impl<'a> Marker<'a> {
    pub fn new(lesson: &'a Lesson) -> Result<Self, LessonError> {
        lesson.check_key()?;
        let (exercises, labels) = (Exercises::new(lesson), lesson.labels());
        exercises.check()?;
        let columns = lesson.questions().map(|(place, page)| Column {
            place,
            label: labels[place].clone(),
            title: page.name(),
            points: page.points,
        });
        let book =
            Gradebook { columns: columns.collect(), habits: vec![0; Habit::ON_PAPER.len()], ..Gradebook::default() };
        Ok(Self { lesson, exercises, matcher: Matcher::new(lesson), marked: IndexMap::new(), book })
    }

    /// `bytes` are the file's, or the reason that it has none.
    pub fn add(&mut self, file: &str, bytes: Result<&[u8], String>) {
        let decoded =
            bytes.and_then(|bytes| decode(bytes).map_err(|_| "It is not a text file, so it is not a hand-in.".into()));
        let hand_ins = match decoded {
            Ok(decoded) => HandIn::read_all(&decoded.text),
            Err(reason) => return self.book.unmarked.push((file.into(), reason)),
        };
        let is_one_of_several = hand_ins.len() > 1;
        for (number, hand_in) in (1..).zip(hand_ins) {
            let file = if is_one_of_several { format!("{file}, hand-in {number}") } else { file.into() };
            let marked = hand_in.map_err(|error| error.to_string());
            match marked.and_then(|hand_in| self.mark(&file, &hand_in).map_err(|error| error.to_string())) {
                Ok(marked) => self.marked.entry(student_key(&marked.row.student)).or_default().push(marked),
                Err(reason) => self.book.unmarked.push((file, reason)),
            }
        }
    }

    pub fn finish(mut self) -> Gradebook {
        for mut others in self.marked.into_values() {
            // One with no time is older than any that has one. Of equals, the first counts.
            let latest = (0..others.len()).rev().max_by_key(|&place| others[place].time).unwrap_or(0);
            let Marked { file, time, mut row, habits } = others.remove(latest);
            for other in &others {
                let which = if other.time < time { "an earlier" } else { "a second" };
                let worth = other.row.total().in_words();
                let student = excerpt(&row.student);
                let reason =
                    format!("It is {which} hand-in from {student}, worth {worth}. The one in {file} was marked.");
                self.book.unmarked.push((other.file.clone(), reason));
            }
            if !others.is_empty() {
                let is_latest = others.iter().all(|other| other.time < time);
                let which = if is_latest { "newest" } else { "first given, since no time tells them apart," };
                row.notes.push(format!("Of {} hand-ins, the {which} was marked.", others.len() + 1));
            }
            for (habit, students) in Habit::ON_PAPER.iter().zip(&mut self.book.habits) {
                *students += u32::from(habits.contains(habit));
            }
            self.book.rows.push(row);
        }
        self.book
    }

    fn mark(&mut self, file: &str, hand_in: &HandIn) -> Result<Marked, Mismatch> {
        let student = visible_id(&hand_in.student);
        let mut row = Row { student, scores: Vec::new(), notes: Vec::new() };
        let mut habits = Vec::new();
        for (column, answer) in self.book.columns.iter().zip(self.matcher.answers(hand_in)?) {
            match self.score(column, &row.student, answer) {
                Ok((points, habit)) => {
                    row.scores.push(Some(points));
                    habits.extend(habit);
                }
                Err(fault) => {
                    row.scores.push(None);
                    row.notes.push(format!("The answer to page {} {fault}", column.label));
                }
            }
        }
        let stray = |id| format!("Its answer to “{}” is not marked, since no question has that id.", excerpt(id));
        row.notes.extend(self.matcher.stray_ids(hand_in).into_iter().map(stray));
        let written = hand_in.time.as_deref().map(|time| time.get().trim_matches('"'));
        let time: Option<Timestamp> = written.and_then(|time| time.parse().ok());
        if let (Some(written), None) = (written, time) {
            row.notes.push(format!("Its time, “{}”, is unreadable. Expected 2027-02-05T16:41:00Z.", excerpt(written)));
        }
        if let Some((time, due)) = time.zip(self.lesson.due).filter(|(time, due)| time > due) {
            row.notes.push(format!("It is late by {}.", in_words(time.as_second() - due.as_second())));
        }
        Ok(Marked { file: file.into(), time, row, habits })
    }

    fn score(&self, column: &Column, student: &str, answer: Match) -> Result<(Points, Option<Habit>), AnswerFault> {
        let (answer, asked) = match answer {
            Match::Answer(answer, asked) => (answer, asked),
            Match::Blank => return Ok((Points::NONE, None)),
            Match::Changed => return Err(AnswerFault::Changed),
        };
        let page = &self.lesson.pages[column.place];
        if let Some(own) = page.own() {
            let mut response = own.read(answer.get())?;
            if let (Response::Choice(chosen), Some((asked, now))) = (&mut response, asked.zip(page.fingerprint())) {
                let moved: Option<_> = chosen.iter().map(|&place| asked.option_in(&now, place)).collect();
                *chosen = moved.ok_or(AnswerFault::Changed)?;
            }
            let credit = own.credit(&response)?.or((page.points == Points::NONE).then_some((0, 1)));
            return Ok((column.points.share(credit.ok_or(AnswerFault::Written)?), None));
        }
        let posed = self.exercises.for_student(column.place, student)?;
        let question = posed.question().expect("any other question is about the tree");
        let verdict = question.judge(&question.read(answer.get()).map_err(AnswerFault::Unreadable)?);
        Ok((column.points.share(verdict.credit), verdict.marks.and_then(|marks| marks.habits.first().copied())))
    }
}

/// It is rounded up to the minute, and from there down to the largest unit.
fn in_words(seconds: i64) -> String {
    match u32::try_from((seconds + 59) / 60).unwrap_or(u32::MAX).max(1) {
        minutes @ ..120 => counted(minutes, "minute", "minutes"),
        minutes @ ..2880 => counted(minutes / 60, "hour", "hours"),
        minutes => counted(minutes / 1440, "day", "days"),
    }
}

/// Each completes “The answer to page 3 …”.
#[derive(Debug, thiserror::Error)]
enum AnswerFault {
    #[error("is not marked. That question has changed, or was added, since the student had the lesson.")]
    Changed,
    #[error("is unreadable. {0}")]
    Unreadable(AnswerFileError),
    #[error("is unreadable. {0}")]
    Response(#[from] ResponseError),
    #[error("is written, and waits for you to mark it.")]
    Written,
    #[error("is not marked. {0}")]
    NoTree(#[from] LessonError),
}
