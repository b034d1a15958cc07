//! A search as a file. Pictures come from the same scene as the page's. A form that cannot hold something says so.

mod beamer;
mod course;
mod csv;
mod dot;
mod error;
mod feedback;
mod figure;
mod latex;
mod lesson_forms;
mod listing;
mod markdown_latex;
mod pictures;
mod pieces;
mod scorm;
mod slides;
mod svg;
mod tikz;
mod worksheet;
mod xml;
mod zipping;

pub(crate) use course::{SHARPNESS as COURSE_SHARPNESS, System};
pub(crate) use csv::{backward as backward_csv, marks as marks_csv, matrix as matrix_csv};
pub(crate) use error::ExportError;
pub(crate) use feedback::feedback_files;
pub(crate) use figure::{Drawing, Printed};
pub(crate) use lesson_forms::{Assembler, Batch, LessonForm};
pub(crate) use pictures::{scene_svg, scene_tikz};
pub(crate) use pieces::Piece;
#[cfg(test)]
pub(crate) use scorm::saved_length;
pub(crate) use scorm::{scorm_cautions, scorm_package};
pub(crate) use svg::{MARGIN as PICTURE_MARGIN, colour, escape_markup};
pub(crate) use worksheet::{Paper, Worksheet};
pub(crate) use zipping::zipped;

use serde::{Deserialize, Serialize};

use crate::choice::choices;
use crate::document::{LONGEST_LINK, Link, Mode, View, full_address};
use crate::explain::{has_python, python_file};
use crate::lesson::Lesson;
use crate::notation::{MAX_TEXT_BYTES, to_outline};
use crate::practice::MOST_VARIANTS;
use crate::replay::Frame;
use crate::scene::Scene;
use crate::search::Trace;
use crate::tree::Tree;
use crate::wording::grouped;

choices! {
    #[derive(Serialize, Deserialize)]
    pub(crate) enum Format {
        Svg = "svg",
        Tikz = "tikz",
        Beamer = "beamer",
        Dot = "dot",
        Csv = "csv",
        Json = "json",
        Outline = "outline",
        Link = "link",
        Slides = "slides",
        Python = "python",
    }
}

pub(crate) struct Export<'a> {
    /// Holds the step and the choice of labels.
    pub link: &'a Link,
    /// The whole tree. The trace holds the part within the depth limit.
    pub tree: &'a Tree,
    pub trace: &'a Trace,
    /// Leaves out all that the search works out.
    pub is_blank: bool,
    /// The address that links start with.
    pub site: &'a str,
}

/// A file's text, and anything that its reader should know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Written {
    pub text: String,
    pub note: Option<String>,
}

impl From<String> for Written {
    fn from(text: String) -> Self {
        Self { text, note: None }
    }
}

impl Export<'_> {
    pub fn write(&self, format: Format) -> Result<Written, ExportError> {
        match format {
            Format::Svg => svg::write(&self.printed()),
            Format::Tikz => tikz::write(&self.printed()),
            Format::Beamer => beamer::write(&self.printed()),
            Format::Slides => slides::write(&self.printed()),
            Format::Dot => dot::write(&self.printed()).map(Written::from),
            Format::Csv => csv::write(self.printed().frame),
            Format::Json => Ok(tree_text(self.whole_tree()?.to_json() + "\n")),
            Format::Outline => Ok(tree_text(to_outline(&self.whole_tree()?))),
            Format::Python if has_python(self.trace) => Ok(python_file(self.trace.rules()).into()),
            Format::Python => Err(ExportError::NoPython),
            Format::Link if self.is_blank => {
                address(self.site, &Link { view: View::Practice, mode: Mode::Exam, step: 0, ..self.link.clone() })
                    .map(Written::from)
            }
            Format::Link => address(self.site, self.link).map(Written::from),
        }
    }

    /// With what is below the depth limit too, which no search has put in order.
    fn whole_tree(&self) -> Result<Tree, ExportError> {
        let (whole, searched) = (self.tree.with_first_player(self.trace.tree().first_player()), self.trace.tree());
        if !self.trace.is_redrawn() {
            return Ok(whole);
        }
        let children = |node| match searched.with_origin(node).filter(|&node| !searched.is_leaf(node)) {
            Some(node) => self.trace.drawn_children(node).into_iter().map(|child| searched.origin(child)).collect(),
            None => whole.children(node).collect(),
        };
        whole.rearranged(&children).map_err(Into::into)
    }

    /// The scene that [`Format::Svg`] draws, and that file. This is all that the page exports without the worker.
    pub fn picture(&self) -> Result<(Scene, Written), ExportError> {
        svg::picture(&self.printed())
    }

    pub fn printed(&self) -> Printed<'_> {
        Printed::new(Frame::new(self.trace, self.link.step), self.link.labels, self.is_blank)
    }
}

fn tree_text(text: String) -> Written {
    let note = "This text is over 32 MB, so Minimax Lab cannot read it back. A saved file or a link is smaller.";
    Written { note: (text.len() > MAX_TEXT_BYTES).then(|| note.into()), text }
}

pub(crate) fn address(site: &str, link: &Link) -> Result<String, ExportError> {
    short_address("tree", full_address(site, &link.fragment()))
}

pub(crate) fn lesson_address(site: &str, lesson: &Lesson) -> Result<String, ExportError> {
    short_address("lesson", full_address(site, &lesson.fragment()))
}

fn short_address(subject: &str, address: String) -> Result<String, ExportError> {
    if address.len() > LONGEST_LINK {
        let (length, limit) = (grouped(address.len() as u32), grouped(LONGEST_LINK as u32));
        return Err(ExportError::LongLink(subject.into(), length, limit));
    }
    Ok(address)
}

fn check_variant_count(count: u32) -> Result<(), ExportError> {
    (1..=MOST_VARIANTS).contains(&count).then_some(()).ok_or(ExportError::VariantCount)
}

/// A lesson's variant is what a student with this id would get, so paper and course systems agree.
fn variant_id(number: u32) -> String {
    format!("variant {number}")
}

#[cfg(test)]
mod tests;
