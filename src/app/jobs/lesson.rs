//! The work on lessons that only the worker's program can do.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::export::{Drawing, LessonSheets, Paper, Quiz, System, marks_csv};
use crate::lesson::{Exercise, Gradebook, Lesson, Marker, Page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum LessonJob {
    /// A file whose trees were typed by hand.
    Read(Rc<str>),
    /// Finds the questions that cannot be asked.
    Check(Rc<Lesson>),
    Mark(Rc<Lesson>, Rc<[HandInFile]>),
    Print {
        lesson: Rc<Lesson>,
        count: u32,
        paper: Paper,
        is_key: bool,
        site: String,
    },
    /// Only the page can paint text, so a package takes two jobs. This one gives the pictures to paint.
    Draw {
        lesson: Rc<Lesson>,
        count: u32,
    },
    Pack {
        lesson: Rc<Lesson>,
        count: u32,
        system: System,
        pngs: Vec<Vec<u8>>,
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
    Drawings(Vec<Drawing>),
    File {
        bytes: Vec<u8>,
        notes: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PageFault {
    pub reason: String,
    /// The same tree under the nearest rules that suit the question.
    pub mended: Option<Document>,
}

impl LessonJob {
    pub(super) fn run(self) -> Result<LessonReply, String> {
        Ok(match self {
            Self::Read(text) => {
                let (lesson, notes) = Lesson::read_leniently(&text).map_err(|error| error.to_string())?;
                LessonReply::Read(lesson, notes)
            }
            Self::Check(lesson) => LessonReply::Faults(lesson.pages.iter().map(fault).collect()),
            Self::Mark(lesson, files) => {
                let mut marker = Marker::new(&lesson).map_err(|error| error.to_string())?;
                for HandInFile { name, bytes } in files.iter() {
                    marker.add(name, bytes.as_deref().map_err(String::clone));
                }
                let book = marker.finish();
                // Without the byte-order mark, Excel would not read it as UTF-8.
                let csv = format!("\u{feff}{}", marks_csv(&book));
                LessonReply::Marked(book.into(), csv.into())
            }
            Self::Print { lesson, count, paper, is_key, site } => {
                let written = LessonSheets { lesson: &lesson, count, is_key, site: &site }.write(paper)?;
                LessonReply::File { bytes: written.text.into(), notes: written.note.into_iter().collect() }
            }
            Self::Draw { lesson, count } => LessonReply::Drawings(Quiz::new(&lesson, count)?.drawings()),
            Self::Pack { lesson, count, system, pngs } => {
                let quiz = Quiz::new(&lesson, count)?;
                LessonReply::File { bytes: quiz.write(system, &pngs)?, notes: quiz.notes }
            }
        })
    }
}

fn fault(page: &Page) -> Option<PageFault> {
    let (ask, link) = (page.ask?, page.link.as_ref()?);
    let reason = Exercise::new(0, page).err()?;
    let mend = || {
        let rules = ask.suited_rules(link.document.rules, &link.document.tree().ok()?);
        let mut link = link.clone();
        link.document = link.document.with_rules(rules).ok()?;
        Exercise::new(0, &Page { link: Some(link.clone()), ..page.clone() }).ok().map(|_| link.document)
    };
    Some(PageFault { reason, mended: mend() })
}
