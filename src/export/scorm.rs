//! A SCORM 1.2 package: the one-file edition with a lesson inside. `views/lessons/course.rs` is its other half.

use super::xml::Xml;
use super::zipping::zipped;
use super::{ExportError, Piece};
use crate::lesson::{Exercises, Feedback, Lesson, MOST_SUSPENDED, OwnKind, Page};
use crate::practice::MOST_NODES_SHOWN;
use crate::wording::listed;

const PAGE: &str = "index.html";
const CHARSET: &str = "<meta charset=\"utf-8\">";
const CHARACTERS_PER_QUESTION: usize = 120;
const CHARACTERS_PER_NODE: usize = 10;

/// `app` is the text of the one-file edition.
pub(crate) fn scorm_package(lesson: &Lesson, app: &str) -> Result<Vec<u8>, ExportError> {
    lesson.check_key()?;
    Exercises::new(lesson).check()?;
    let is_whole_app = app.contains("id=\"manifest\"") && app.contains("data:application/wasm");
    let (before, after) = app.split_once(CHARSET).filter(|_| is_whole_app).ok_or(ExportError::NotTheApp)?;
    let mut inside = lesson.clone();
    if lesson.feedback == Feedback::None {
        inside.pages.iter_mut().for_each(|page| page.explanation.clear());
    }
    // The page goes by the first element with this id, so a lesson that the app had inside gives way.
    let opens_at = format!("<meta id=\"opens-at\" name=\"opens-at\" content=\"lesson={}\" data-scorm>", inside.pack());
    let files =
        [("imsmanifest.xml".into(), manifest(lesson)), (PAGE.into(), [before, CHARSET, &opens_at, after].concat())];
    zipped(files.into_iter().map(Ok))
}

fn manifest(lesson: &Lesson) -> String {
    let mut xml = Xml::new();
    xml.declaration();
    let identifier = format!("minimax-lab-{}", lesson.hash());
    let attributes = [
        ("identifier", identifier.as_str()),
        ("version", "1.0"),
        ("xmlns", "http://www.imsproject.org/xsd/imscp_rootv1p1p2"),
        ("xmlns:adlcp", "http://www.adlnet.org/xsd/adlcp_rootv1p2"),
    ];
    let title: String = lesson.name().chars().take(200).collect();
    xml.element("manifest", &attributes, |xml| {
        xml.element("metadata", &[], |xml| {
            xml.text("schema", &[], "ADL SCORM");
            xml.text("schemaversion", &[], "1.2");
        });
        xml.element("organizations", &[("default", "course")], |xml| {
            xml.element("organization", &[("identifier", "course")], |xml| {
                xml.text("title", &[], &title);
                xml.element("item", &[("identifier", "lesson"), ("identifierref", "app")], |xml| {
                    xml.text("title", &[], &title)
                });
            });
        });
        xml.element("resources", &[], |xml| {
            let attributes =
                [("identifier", "app"), ("type", "webcontent"), ("adlcp:scormtype", "sco"), ("href", PAGE)];
            xml.element("resource", &attributes, |xml| xml.empty("file", &[("href", PAGE)]));
        });
    });
    let Piece::Text(text) = xml.piece() else { unreachable!("XML is text") };
    text
}

/// Gives what the teacher should know before they export.
pub(crate) fn scorm_cautions(lesson: &Lesson) -> Vec<String> {
    let mut cautions = vec![
        "The package marks in the student's browser, so it holds the key, and a determined student can find that."
            .to_owned(),
    ];
    let is_written = |page: &Page| page.own().is_some_and(|own| own.kind == OwnKind::Written);
    let labels = lesson.labels();
    let written: Vec<String> =
        lesson.questions().filter(|(_, page)| is_written(page)).map(|(place, _)| labels[place].clone()).collect();
    if written.is_empty() {
        cautions.push("It cannot mark a written answer, and this lesson has none.".into());
    } else {
        let pages = listed(written.iter().cloned(), written.len(), 12);
        let noun = if written.len() == 1 { "page" } else { "pages" };
        cautions.push(format!("It cannot mark a written answer, so the mark that it sends leaves out {noun} {pages}. Students are asked to give you their file too."));
    }
    if !written.is_empty() || saved_length(lesson) > MOST_SUSPENDED {
        cautions.push("A course system keeps 4,096 characters for each student, and this lesson's answers may not fit. One that does not then stays in the student's own browser, and they are told.".into());
    }
    cautions
}

/// Estimates the saved state of a student who has answered everything. A test holds it above that of the built-in lessons.
pub(crate) fn saved_length(lesson: &Lesson) -> usize {
    let length = |(_, page): (usize, &Page)| {
        let document = page
            .link
            .as_ref()
            .map(|link| &link.document)
            .filter(|_| page.ask().is_some_and(|ask| ask.most_nodes() <= MOST_NODES_SHOWN));
        let nodes = document.and_then(|document| document.tree().ok()).map_or(0, |tree| tree.node_count() as usize);
        CHARACTERS_PER_QUESTION + CHARACTERS_PER_NODE * (nodes + page.own().map_or(0, |own| own.options().len()))
    };
    lesson.questions().map(length).sum()
}
