//! The work on lessons that only the worker's program can do.

use super::{Reply, Request, Started};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::export::{Batch, LessonForm, feedback_files, scorm_package, zipped};
use crate::jobs::JobError;
use crate::lesson::marks::{Gathered, Gradebook, Marking, gather, mark};
use crate::lesson::{Exercise, Lesson, Page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LessonJob {
    /// A file whose trees were typed by hand.
    Read(Rc<str>),
    /// Finds the questions that cannot be asked.
    Check(Rc<Lesson>),
    Gather(Vec<HandInFile>),
    /// It gives the automatic marks alone.
    Mark(Rc<Lesson>, Rc<Marking>),
    Feedback(Rc<Lesson>, Rc<Gradebook>),
    /// The text is the one-file edition.
    Scorm(Rc<Lesson>, Rc<str>),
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
    Gathered(Gathered),
    Marked(Rc<Gradebook>),
    /// This is a ZIP.
    Packed(Rc<[u8]>),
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
            Self::Gather(files) => {
                let mut gathered = Gathered::default();
                for HandInFile { name, bytes } in &files {
                    match gather(&mut gathered, name, bytes.as_deref().map_err(String::clone)) {
                        Err(reason) if files.len() == 1 => return Err(JobError::Refused(format!("{name}: {reason}"))),
                        Err(reason) => drop(gathered.refused.insert((name.clone(), reason.to_string()))),
                        Ok(()) => {}
                    }
                }
                LessonReply::Gathered(gathered)
            }
            Self::Mark(lesson, marking) => {
                let hand_ins = marking.hand_ins().map_err(|reason| JobError::Refused(reason.to_string()))?;
                LessonReply::Marked(mark(&lesson, &hand_ins)?.into())
            }
            Self::Feedback(lesson, book) => LessonReply::Packed(zipped(feedback_files(&lesson, &book))?.into()),
            Self::Scorm(lesson, app) => LessonReply::Packed(scorm_package(&lesson, &app)?.into()),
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
