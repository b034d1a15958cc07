//! Worksheets and their keys: one variant on each landscape page, in a text block that fits both A4 and Letter.

mod html;
mod latex;

use super::figure::Room;
use super::{Printed, address};
use crate::choice::choices;
use crate::document::{Document, END, Link};
use crate::explain::best_line_text;
use crate::practice::{Setting, rules_in_words, task_in_words, variants};
use crate::replay::Frame;
use crate::scene::{Labels, Scene, Stage};
use crate::search::{Drawn, Label, Rules, Trace};
use crate::tree::{ROOT, Shape};
use crate::wording::leaves;

const MOST_LEAVES: u32 = 49;
const MOST_PLIES: u32 = 6;
/// In millimetres.
const PICTURE: (f32, f32) = (245.0, 112.0);
const ROOM: Room = Room { preferred_width: 1_000.0, width: 2_500.0, height: 1_000.0, refusal: "a page." };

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

/// One variant, before it is set in HTML or LaTeX.
struct Page {
    title: String,
    /// Beside the title.
    aside: String,
    introduction: String,
    scene: Scene,
    /// Each a label and its answer. With no answer, there is a line to write on.
    rows: Vec<(&'static str, Option<String>)>,
    link: Option<String>,
}

impl Worksheet {
    pub fn write(&self, paper: Paper, is_key: bool) -> Result<String, String> {
        let Shape { depth, .. } = self.setting.shape;
        if self.setting.shape.leaf_count() > MOST_LEAVES || depth > MOST_PLIES {
            return Err(format!(
                "A tree of shape {} leaves no room to write on a page. The limit is {} and {MOST_PLIES} plies, as in 3x3 or 2x5.",
                self.setting.shape,
                leaves(MOST_LEAVES)
            ));
        }
        let traces = variants(&self.setting, self.seed, self.count, &Rules { drawn: Drawn::AsGiven, ..self.rules })?;
        let code = set_code(&traces);
        let variant = |(number, trace): (u32, _)| self.page(&format!("variant {number} of set {code}"), trace, is_key);
        let pages = (1..).zip(&traces).map(variant);
        let pages = pages.collect::<Result<Vec<_>, _>>()?;
        match paper {
            Paper::Html => Ok(html::write(if is_key { "Key" } else { "Worksheet" }, &pages)),
            Paper::Latex => latex::write(&pages),
        }
    }

    fn page(&self, variant: &str, trace: &Trace, is_key: bool) -> Result<Page, String> {
        let printed = Printed::new(Frame::end(trace), Labels::Known, !is_key);
        // A little wider than a figure, since the titles of the levels are larger here.
        let width = printed.figure(&ROOM)?.scene.width.max(ROOM.preferred_width) + 20.0;
        let scene = Scene::new(&printed, &Stage { largest: 1.3, ..Stage::new(width, width * PICTURE.1 / PICTURE.0) });
        if scene.is_partial {
            return Err("This tree is too large for a page. Use a smaller shape, or shorter scores.".into());
        }
        let search = trace.rules().algorithm.title();
        let mut rows = answers(trace);
        if is_key {
            let link = address(&self.site, &Link::to(Document::of_tree(trace.tree(), self.rules), END))?;
            let (title, aside) = (format!("{search}: key to {variant}"), format!("Seed {}", self.seed));
            return Ok(Page { title, aside, introduction: rules_in_words(trace), scene, rows, link: Some(link) });
        }
        rows.truncate(if self.rules.prunes() { 3 } else { 2 });
        Ok(Page {
            title: format!("{search}: {variant}"),
            aside: String::new(),
            introduction: format!("{} {}", task_in_words(&self.rules), rules_in_words(trace)),
            scene,
            rows: rows.into_iter().map(|(label, _)| (label, None)).collect(),
            link: None,
        })
    }
}

/// The same on a worksheet and its key only if they have the same trees and rules. It is a 32-bit FNV-1a hash, in
/// letters and digits that are hard to mistake for one another.
fn set_code(traces: &[Trace]) -> String {
    const SYMBOLS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    let links = traces.iter().map(|trace| format!("{}{:?}", trace.tree().to_json(), trace.rules().changed()));
    let hash = links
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
