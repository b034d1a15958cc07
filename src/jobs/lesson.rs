//! The work on lessons that only the worker's program can do.

use super::{Reply, Request, Started};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::export::{Batch, LessonForm, marks_csv};
use crate::jobs::JobError;
use crate::lesson::{Exercise, Gradebook, Lesson, Marker, Page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LessonJob {
    /// A file whose trees were typed by hand.
    Read(Rc<str>),
    /// Finds the questions that cannot be asked.
    Check(Rc<Lesson>),
    Mark(Rc<Lesson>, Rc<[HandInFile]>),
    /// The next batch of a file with this many variants, after the sheets that are done.
    Export {
        lesson: Rc<Lesson>,
        form: LessonForm,
        count: u32,
        done: u32,
    },
    /// A student's own tree on a page, from 0.
    Vary {
        lesson: Rc<Lesson>,
        place: usize,
        student: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HandInFile {
    pub name: String,
    /// Or the reason that the browser would not read it.
    pub bytes: Result<Rc<[u8]>, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LessonReply {
    Read(Lesson, Vec<String>),
    /// One for each page.
    Faults(Vec<Option<PageFault>>),
    /// With its CSV.
    Marked(Rc<Gradebook>, Rc<str>),
    Exported(Batch),
    Varied(Box<Document>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PageFault {
    pub reason: String,
    /// The same tree under the nearest rules that suit the question.
    pub mended: Option<Document>,
}

impl LessonJob {
    pub(super) fn run(self) -> Result<LessonReply, JobError> {
        Ok(match self {
            Self::Read(text) => {
                let (lesson, notes) = Lesson::read_leniently(&text)?;
                LessonReply::Read(lesson, notes)
            }
            Self::Check(lesson) => LessonReply::Faults(lesson.pages.iter().map(fault).collect()),
            Self::Mark(lesson, files) => {
                let mut marker = Marker::new(&lesson)?;
                for HandInFile { name, bytes } in files.iter() {
                    marker.add(name, bytes.as_deref().map_err(String::clone));
                }
                let book = marker.finish();
                // Without the byte-order mark, Excel would not read it as UTF-8.
                let csv = format!("\u{feff}{}", marks_csv(&book));
                LessonReply::Marked(book.into(), csv.into())
            }
            Self::Export { lesson, form, count, done } => LessonReply::Exported(form.batch(&lesson, count, done)?),
            Self::Vary { lesson, place, student } => vary(&lesson, place, &student)?,
        })
    }
}

pub(super) fn vary(lesson: &Lesson, place: usize, student: &str) -> Result<LessonReply, JobError> {
    Ok(LessonReply::Varied(Exercise::new(&lesson.pages[place])?.for_student(student)?.document.clone().into()))
}

fn fault(page: &Page) -> Option<PageFault> {
    let reason = page.has_exercise().then(|| Exercise::checked(page).err())??.to_string();
    let mend = || {
        let mut link = page.link.clone()?;
        let rules = page.ask()?.suited_rules(link.document.rules, &link.document.tree().ok()?);
        link.document = link.document.with_rules(rules).ok()?;
        Exercise::new(&Page { link: Some(link.clone()), vary: None, ..page.clone() }).ok()?;
        Some(link.document).filter(|mended| Some(mended) != page.link.as_ref().map(|link| &link.document))
    };
    Some(PageFault { reason, mended: mend() })
}

impl LessonJob {
    /// This is apart from [`Request::start`], which would bring every kind of question into the page's first file.
    pub fn start(self) -> Started {
        match &self {
            Self::Vary { lesson, place, student } if super::budget::is_quick_to_vary(&lesson.pages[*place]) => {
                Started::Finished(vary(lesson, *place, student).map(Reply::Lesson))
            }
            _ => Request::Lesson(self).start(),
        }
    }
}
