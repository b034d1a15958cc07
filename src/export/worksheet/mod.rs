//! Worksheets and their keys: one variant on each landscape page, in a text block that fits both A4 and Letter.

mod html;
mod latex;
mod lesson;

pub(super) use lesson::LessonSheets;

use super::{ExportError, Printed, address};
use crate::choice::choices;
use crate::document::{Document, END, Link};
use crate::explain::best_line_text;
use crate::practice::{Setting, rules_in_words, task_in_words, variants};
use crate::presenter::Labels;
use crate::replay::Frame;
use crate::scene::{Scene, Stage, Subject};
use crate::search::{Drawn, Label, Rules, Trace};
use crate::tree::{ROOT, Shape};
use crate::wording::leaves;

const MOST_LEAVES: u32 = 49;
const MOST_PLIES: u32 = 6;
/// In millimetres.
const PICTURE: (f32, f32) = (245.0, 112.0);
/// In the scene's pixels.
const USUAL_WIDTH: f32 = 1_000.0;
const GREATEST_WIDTH: f32 = 2_500.0;

choices! {
    #[derive(serde::Serialize, serde::Deserialize)]
    pub(crate) enum Paper {
        Html = "html",
        Latex = "latex",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Worksheet {
    pub setting: Setting,
    pub seed: u64,
    pub count: u32,
    pub rules: Rules,
    /// The address that the key's links start with.
    pub site: String,
}

/// One sheet of paper, before it is set in HTML or LaTeX.
#[derive(Default)]
struct Page {
    title: String,
    /// Beside the title.
    aside: String,
    asks_name: bool,
    /// It has no picture, and so may go on the same sheet as the page before.
    runs_on: bool,
    /// This is Markdown, and comes before the introduction.
    text: String,
    /// In paragraphs.
    introduction: Vec<String>,
    scene: Option<Scene>,
    /// These are Markdown too. Each option says whether it is ticked.
    prompt: String,
    options: Vec<(String, bool)>,
    explanation: String,
    /// How many lines there are for a written answer.
    empty_lines: usize,
    /// Each a label and its answer. With no answer, there is a line to write on.
    rows: Vec<(String, Option<String>)>,
    link: Option<String>,
}

impl Paper {
    /// The text of one page, with the start of the file before the first, and its end after the last.
    fn write(self, title: &str, page: &Page, index: usize, count: usize) -> Result<String, ExportError> {
        let (start, between, end) = match self {
            Self::Html => (html::start(title), "", html::END),
            Self::Latex if page.runs_on => (latex::start(), "\\bigskip\\pagebreak[2]\n\n", latex::END),
            Self::Latex => (latex::start(), "\\newpage\n\n", latex::END),
        };
        let text = match self {
            Self::Html => html::page(page),
            Self::Latex => latex::page(page)?,
        };
        Ok([if index == 0 { &start } else { between }, &text, if index + 1 == count { end } else { "" }].concat())
    }
}

fn write(paper: Paper, title: &str, pages: &[Page]) -> Result<String, ExportError> {
    pages.iter().enumerate().map(|(index, page)| paper.write(title, page, index, pages.len())).collect()
}

/// The scene is partial if the tree is too large for a page.
fn on_page(subject: &dyn Subject) -> Scene {
    let whole = Stage::holding(subject, USUAL_WIDTH).map_or(0.0, |stage| stage.width);
    // A little wider than a figure, since the titles of the levels are larger here.
    let width = whole.clamp(USUAL_WIDTH, GREATEST_WIDTH) + 20.0;
    Scene::new(subject, &Stage { largest: 1.3, ..Stage::new(width, width * PICTURE.1 / PICTURE.0) })
}

impl Worksheet {
    pub fn write(&self, paper: Paper, is_key: bool) -> Result<String, ExportError> {
        let Shape { depth, .. } = self.setting.shape;
        if self.setting.shape.leaf_count() > MOST_LEAVES || depth > MOST_PLIES {
            return Err(ExportError::NoRoomToWrite(self.setting.shape, leaves(MOST_LEAVES), MOST_PLIES));
        }
        let traces = variants(&self.setting, self.seed, self.count, &Rules { drawn: Drawn::AsGiven, ..self.rules })?;
        let code =
            set_code(traces.iter().map(|trace| format!("{}{:?}", trace.tree().to_json(), trace.rules().changed())));
        let variant = |(number, trace): (u32, _)| self.page(&format!("variant {number} of set {code}"), trace, is_key);
        let pages = (1..).zip(&traces).map(variant);
        let pages = pages.collect::<Result<Vec<_>, _>>()?;
        write(paper, if is_key { "Key" } else { "Worksheet" }, &pages)
    }

    fn page(&self, variant: &str, trace: &Trace, is_key: bool) -> Result<Page, ExportError> {
        let scene = on_page(&Printed::new(Frame::end(trace), Labels::Known, !is_key));
        if scene.is_partial {
            return Err(ExportError::TooLargeForPage);
        }
        let search = trace.rules().algorithm.title();
        let mut rows: Vec<_> = answers(trace).into_iter().map(|(label, answer)| (label.to_owned(), answer)).collect();
        if is_key {
            return Ok(Page {
                title: format!("{search}: key to {variant}"),
                aside: format!("Seed {}", self.seed),
                introduction: vec![rules_in_words(trace)],
                scene: Some(scene),
                rows,
                link: Some(address(&self.site, &Link::to(Document::of_tree(trace.tree(), self.rules), END))?),
                ..Page::default()
            });
        }
        rows.truncate(if self.rules.prunes() { 3 } else { 2 });
        Ok(Page {
            title: format!("{search}: {variant}"),
            asks_name: true,
            introduction: vec![format!("{} {}", task_in_words(&self.rules), rules_in_words(trace))],
            scene: Some(scene),
            rows: rows.into_iter().map(|(label, _)| (label, None)).collect(),
            ..Page::default()
        })
    }
}

/// The same on a worksheet and its key only if they have the same trees and rules, which these texts stand for. It is a
/// 32-bit FNV-1a hash, in letters and digits that are hard to mistake for one another.
fn set_code(texts: impl Iterator<Item = String>) -> String {
    const SYMBOLS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    let hash = texts
        .flat_map(String::into_bytes)
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (0..5).map(|place| char::from(SYMBOLS[(hash >> (7 + 5 * place)) as usize % SYMBOLS.len()])).collect()
}

fn answers(trace: &Trace) -> Vec<(&'static str, Option<String>)> {
    let tree = trace.tree();
    let mut rows =
        vec![("Value of the root", Some(trace.value().typeset())), ("Best path", Some(best_line_text(trace)))];
    let cuts = trace.cutoffs().map(|cutoff| {
        let names: Vec<String> = cutoff.pruned.iter().map(|&node| tree.name(node)).collect();
        let deep = if cutoff.deep { "deep " } else { "" };
        format!("{} ({deep}{} cutoff at {})", names.join(", "), cutoff.kind.keyword(), tree.name(cutoff.at))
    });
    let cuts = cuts.collect::<Vec<_>>().join("; ");
    rows.extend(
        trace.rules().prunes().then(|| ("Pruned", Some(if cuts.is_empty() { "nothing".into() } else { cuts }))),
    );
    let returns = (ROOT..tree.node_count()).filter_map(|node| {
        let returned =
            trace.returned(node).filter(|&returned| Frame::end(trace).label(node) != Some(Label::Exactly(returned)))?;
        Some(format!("{} = {}", tree.name(node), returned.typeset()))
    });
    let returns = returns.collect::<Vec<_>>().join(", ");
    rows.extend((!returns.is_empty()).then_some(("Also right, as the number returned", Some(returns))));
    rows
}
