//! The teacher's marking of one lesson, as it is stored and saved. `docs/formats.md` describes its file.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::gathering::Gathered;
use super::gradebook::Gradebook;
use crate::envelope::{HeadingError, has_format, inside_fence, read_versioned};
use crate::lesson::{Lesson, LessonError, Points};
use crate::notation::MAX_TEXT_BYTES;
use crate::packed::{compress, expand};

const FORMAT: &str = "minimax-lab-marking";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Marking {
    /// They stay compressed, since a browser stores only a few megabytes. It is empty while there are none.
    packed_hand_ins: Rc<str>,
    /// By the student's key, and then the page's id.
    remarks: BTreeMap<String, BTreeMap<String, Remark>>,
    /// This is the gradebook file, with only the columns that say who is who.
    pub roster: Option<Rc<str>>,
    /// By the student's key, this gives the row that the teacher has chosen for them.
    pub chosen_rows: BTreeMap<String, String>,
}

/// What the teacher has said of one answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub score: Option<Points>,
    pub comment: String,
    pub answer_hash: u32,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum MarkingError {
    #[error("This file of marking is damaged: {0}.")]
    Damaged(String),
    #[error("This file of marking was made by a later release of Minimax Lab.")]
    LaterRelease,
    #[error("With these, the hand-ins would hold over 32 MB, which is the limit for one lesson.")]
    TooLarge,
    #[error(transparent)]
    Lesson(#[from] LessonError),
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    #[serde(skip_deserializing)]
    version: u32,
    /// This is the lesson's own file, as a text.
    lesson: String,
    hand_ins: Rc<str>,
    marks: Vec<StoredRemark>,
    roster: Option<Rc<str>>,
    rows: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct StoredRemark {
    student: String,
    page: String,
    answer: u32,
    score: Option<String>,
    comment: String,
}

#[derive(Serialize, Deserialize)]
struct StoredHandIns {
    hand_ins: Vec<(String, String)>,
    refused: Vec<(String, String)>,
}

pub(crate) fn is_marking(text: &str) -> bool {
    has_format(inside_fence(text).trim(), FORMAT)
}

fn damaged(reason: impl ToString) -> MarkingError {
    MarkingError::Damaged(reason.to_string())
}

impl Marking {
    pub fn has_hand_ins(&self) -> bool {
        !self.packed_hand_ins.is_empty()
    }

    /// Gives all that the automatic scores rest on, so that a remark does not make anyone mark again.
    pub fn hand_ins_alone(&self) -> Self {
        Self { packed_hand_ins: self.packed_hand_ins.clone(), ..Self::default() }
    }

    pub fn hand_ins(&self) -> Result<Gathered, MarkingError> {
        if !self.has_hand_ins() {
            return Ok(Gathered::default());
        }
        let json = expand(&self.packed_hand_ins).map_err(|_| damaged("its hand-ins cannot be unpacked"))?;
        let StoredHandIns { hand_ins, refused } = serde_json::from_str(&json).map_err(damaged)?;
        Ok(Gathered { hand_ins: hand_ins.into_iter().collect(), refused: refused.into_iter().collect() })
    }

    pub fn add_hand_ins(&mut self, more: Gathered) -> Result<(), MarkingError> {
        if more.is_empty() {
            return Ok(());
        }
        let mut all = self.hand_ins()?;
        all.extend(more);
        let stored =
            StoredHandIns { hand_ins: all.hand_ins.into_iter().collect(), refused: all.refused.into_iter().collect() };
        let json = serde_json::to_string(&stored).expect("it holds only texts");
        if json.len() > MAX_TEXT_BYTES {
            return Err(MarkingError::TooLarge);
        }
        self.packed_hand_ins = compress(&json).into();
        Ok(())
    }

    /// A score that was given to another answer does not carry over, but a comment does.
    pub fn remark_on(&mut self, student: &str, page: &str, answer_hash: u32) -> &mut Remark {
        let remark = self.remarks.entry(student.into()).or_default().entry(page.into()).or_default();
        if remark.answer_hash != answer_hash {
            remark.score = None;
            remark.answer_hash = answer_hash;
        }
        remark
    }

    /// Gives the automatic marks with the teacher's own put in.
    pub fn applied_to(&self, mut book: Gradebook) -> Gradebook {
        for row in &mut book.rows {
            let Some(remarks) = self.remarks.get(&row.key) else { continue };
            for (cell, column) in row.cells.iter_mut().zip(&book.columns) {
                let Some(remark) = remarks.get(&column.id) else { continue };
                cell.comment.clone_from(&remark.comment);
                if remark.answer_hash == cell.answer_hash {
                    cell.given = remark.score;
                } else {
                    cell.given_earlier = remark.score;
                }
            }
        }
        book
    }

    /// Takes in another's marking of the same lesson. Where the two differ this one's stays, and it gives how often.
    pub fn merge(&mut self, other: Self) -> Result<u32, MarkingError> {
        self.add_hand_ins(other.hand_ins()?)?;
        let mut differences = 0;
        for (student, remarks) in other.remarks {
            let own = self.remarks.entry(student).or_default();
            for (page, theirs) in remarks {
                let own = own.entry(page).or_insert_with(|| theirs.clone());
                if own.score.is_none() && theirs.score.is_some() {
                    (own.score, own.answer_hash) = (theirs.score, theirs.answer_hash);
                }
                differences += u32::from(theirs.score.is_some() && own.score != theirs.score);
                if !own.comment.contains(&theirs.comment) {
                    let earlier = if theirs.comment.contains(&own.comment) { "" } else { &own.comment };
                    own.comment = format!("{earlier}\n\n{}", theirs.comment).trim_start().into();
                }
            }
        }
        self.roster = self.roster.take().or(other.roster);
        self.chosen_rows = other.chosen_rows.into_iter().chain(std::mem::take(&mut self.chosen_rows)).collect();
        Ok(differences)
    }

    pub fn to_file(&self, lesson: &Lesson) -> String {
        let mut marks = Vec::new();
        for (student, remarks) in &self.remarks {
            marks.extend(remarks.iter().map(|(page, remark)| StoredRemark {
                student: student.clone(),
                page: page.clone(),
                answer: remark.answer_hash,
                score: remark.score.map(|score| score.to_string()),
                comment: remark.comment.clone(),
            }));
        }
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            lesson: lesson.to_json(),
            hand_ins: self.packed_hand_ins.clone(),
            marks,
            roster: self.roster.clone(),
            rows: self.chosen_rows.clone(),
        };
        serde_json::to_string(&file).expect("its keys are all strings")
    }

    pub fn read(text: &str) -> Result<(Lesson, Self), MarkingError> {
        let file: File = read_versioned(inside_fence(text), VERSION).map_err(|error| match error {
            HeadingError::Damaged(error) => damaged(error),
            HeadingError::LaterRelease => MarkingError::LaterRelease,
        })?;
        let mut marking =
            Self { packed_hand_ins: file.hand_ins, roster: file.roster, chosen_rows: file.rows, ..Self::default() };
        for StoredRemark { student, page, answer, score, comment } in file.marks {
            let score = score.map(|score| score.parse()).transpose().map_err(damaged)?;
            *marking.remark_on(&student, &page, answer) = Remark { score, comment, answer_hash: answer };
        }
        Ok((Lesson::read(&file.lesson)?, marking))
    }
}
