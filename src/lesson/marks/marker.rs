//! Gives each answer of a class its score.

use indexmap::IndexMap;
use jiff::Timestamp;

use super::gathering::Gathered;
use super::gradebook::{Cell, Column, Gradebook, Outcome, Row};
use super::matching::{Match, Matcher, Mismatch};
use crate::lesson::fingerprint::fnv_hash;
use crate::lesson::hand_in::{HandIn, visible_id};
use crate::lesson::own_question::{Response, ResponseError};
use crate::lesson::{Exercises, Lesson, LessonError, Points, student_key};
use crate::practice::AnswerFileError;
use crate::progress::{self, Phase};
use crate::wording::{counted, excerpt};

struct Marker<'a> {
    lesson: &'a Lesson,
    exercises: Exercises<'a>,
    matcher: Matcher<'a>,
    columns: Vec<Column>,
}

struct Marked {
    time: Option<Timestamp>,
    row: Row,
}

pub(crate) fn mark(lesson: &Lesson, gathered: &Gathered) -> Result<Gradebook, LessonError> {
    let mut marker = Marker::new(lesson)?;
    let mut unmarked: Vec<_> = gathered.refused.iter().cloned().collect();
    let mut by_student: IndexMap<String, Vec<Marked>> = IndexMap::new();
    for (done, (file, json)) in (0..).zip(&gathered.hand_ins) {
        progress::report(Phase::Marking, done, gathered.hand_ins.len() as u32);
        let hand_in = HandIn::read(json).map_err(|error| error.to_string());
        match hand_in.and_then(|hand_in| marker.mark(file, &hand_in).map_err(|error| error.to_string())) {
            Ok(marked) => by_student.entry(marked.row.key.clone()).or_default().push(marked),
            Err(reason) => unmarked.push((file.clone(), reason)),
        }
    }
    let rows = by_student.into_values().map(|hand_ins| latest(hand_ins, &mut unmarked)).collect();
    Ok(Gradebook { columns: marker.columns, rows, unmarked })
}

/// One with no time is older than any that has one. Of equals, the first counts.
fn latest(mut others: Vec<Marked>, unmarked: &mut Vec<(String, String)>) -> Row {
    let latest = (0..others.len()).rev().max_by_key(|&place| others[place].time).unwrap_or(0);
    let Marked { time, mut row } = others.remove(latest);
    for other in &others {
        let which = if other.time < time { "an earlier" } else { "a second" };
        let (student, worth) = (excerpt(&row.student), other.row.total().in_words());
        let reason =
            format!("It is {which} hand-in from {student}, worth {worth}. The one in {} was marked.", row.file);
        unmarked.push((other.row.file.clone(), reason));
    }
    if !others.is_empty() {
        let is_latest = others.iter().all(|other| other.time < time);
        let which = if is_latest { "newest" } else { "first given, since no time tells them apart," };
        row.notes.push(format!("Of {} hand-ins, the {which} was marked.", others.len() + 1));
    }
    row
}

impl<'a> Marker<'a> {
    fn new(lesson: &'a Lesson) -> Result<Self, LessonError> {
        lesson.check_key()?;
        let (exercises, labels) = (Exercises::new(lesson), lesson.labels());
        exercises.check()?;
        let columns = lesson.questions().map(|(place, page)| Column {
            id: page.id.clone(),
            place,
            label: labels[place].clone(),
            title: page.name(),
            points: page.points,
        });
        Ok(Self { lesson, exercises, matcher: Matcher::new(lesson), columns: columns.collect() })
    }

    fn mark(&mut self, file: &str, hand_in: &HandIn) -> Result<Marked, Mismatch> {
        let student = visible_id(&hand_in.student);
        let answers = self.matcher.answers(hand_in)?;
        let cells =
            self.columns.iter().zip(answers).map(|(column, answer)| self.cell(column, &student, answer)).collect();

        let stray = |id| format!("Its answer to “{}” is not marked, since no question has that id.", excerpt(id));
        let mut notes: Vec<String> = self.matcher.stray_ids(hand_in).into_iter().map(stray).collect();
        let written = hand_in.time.as_deref().map(|time| time.get().trim_matches('"'));
        let time: Option<Timestamp> = written.and_then(|time| time.parse().ok());
        if let (Some(written), None) = (written, time) {
            notes.push(format!("Its time, “{}”, is unreadable. Expected 2027-02-05T16:41:00Z.", excerpt(written)));
        }
        let overdue = time.zip(self.lesson.due).filter(|(time, due)| time > due);
        notes.extend(
            overdue.map(|(time, due)| format!("It is late by {}.", in_words(time.as_second() - due.as_second()))),
        );

        let (key, seconds) = (student_key(&student), time.map(Timestamp::as_second));
        Ok(Marked {
            time,
            row: Row { student, key, file: file.into(), time: seconds, is_late: overdue.is_some(), cells, notes },
        })
    }

    fn cell(&self, column: &Column, student: &str, answer: Match) -> Cell {
        let json = if let Match::Answer(json, _) = &answer { Some(json.get()) } else { None };
        let mut cell = Cell {
            outcome: Outcome::Blank,
            answer: json.map(Into::into),
            answer_hash: json.map_or(0, |json| fnv_hash(&json.split_whitespace().collect::<String>()) as u32),
            habit: None,
            given: None,
            comment: String::new(),
            given_earlier: None,
        };
        if let Err(fault) = self.score(column, student, answer, &mut cell) {
            cell.outcome = Outcome::NotMarked(fault.to_string().into());
        }
        cell
    }

    fn score(&self, column: &Column, student: &str, answer: Match, cell: &mut Cell) -> Result<(), AnswerFault> {
        let (answer, asked) = match answer {
            Match::Answer(answer, asked) => (answer, asked),
            Match::Blank => return Ok(()),
            Match::Changed => return Err(AnswerFault::Changed),
        };
        let page = &self.lesson.pages[column.place];
        let credit = if let Some(own) = page.own() {
            let mut response = own.read(answer.get())?;
            if let (Response::Choice(chosen), Some((asked, now))) = (&mut response, asked.zip(page.fingerprint())) {
                // Its old numbers would point at other options.
                cell.answer = None;
                let moved: Option<_> = chosen.iter().map(|&place| asked.option_in(&now, place)).collect();
                *chosen = moved.ok_or(AnswerFault::Changed)?;
            }
            cell.answer = serde_json::to_string(&response).ok().map(Into::into);
            own.credit(&response)?.or((page.points == Points::NONE).then_some((0, 1))).ok_or(AnswerFault::Written)?
        } else {
            let posed = self.exercises.for_student(column.place, student)?;
            let question = posed.question().expect("any other question is about the tree");
            let verdict = question.judge(&question.read(answer.get()).map_err(AnswerFault::Unreadable)?);
            cell.habit = verdict.marks.and_then(|marks| marks.habits.first().copied());
            verdict.credit
        };
        cell.outcome = Outcome::Scored(column.points.share(credit));
        Ok(())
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
