//! A page's question as each student gets it.

use std::rc::Rc;

use super::fingerprint::fnv_hash;
use super::page_error::MOST_NODES_VARIED;
use super::{Page, PageError, student_key};
use crate::document::{Document, Source};
use crate::practice::{Ask, Asking, Difficulty, Generator, Question, TreeType};
use crate::search::Trace;
use crate::tree::{ScoreRange, Tree};
use crate::wording::grouped;

/// A teacher's scores may span too few numbers to give each student a tree of their own.
const LEAST_SPAN: i32 = 9;

pub(crate) struct Exercise {
    place: usize,
    trees: Trees,
}

enum Trees {
    Shared(Rc<StudentQuestion>),
    Varied(Box<Generator>, Difficulty, Asking),
}

/// One tree with its question, which is known to suit it.
pub(crate) struct StudentQuestion {
    pub document: Document,
    pub trace: Trace,
    asking: Asking,
}

impl StudentQuestion {
    pub fn question(&self) -> Question<'_> {
        Question::new(&self.asking, &self.trace).expect("the question was checked")
    }
}

impl Exercise {
    /// `place` is the page's, from 0. Gives the reason if its question cannot be asked.
    pub fn new(place: usize, page: &Page) -> Result<Self, PageError> {
        let link = page.exam_link().ok_or(PageError::NoQuestion)?;
        let (document, asking) = (link.document, link.asking);
        let trees =
            if page.vary { varied(&document, asking)? } else { Trees::Shared(shared(document, asking)?.into()) };
        Ok(Self { place, trees })
    }

    /// The same id always gets the same tree.
    pub fn for_student(&self, student: &str) -> Result<Rc<StudentQuestion>, PageError> {
        let (generator, difficulty, asking) = match &self.trees {
            Trees::Shared(posed) => return Ok(posed.clone()),
            Trees::Varied(generator, difficulty, asking) => (generator, *difficulty, asking.clone()),
        };
        let found = generator.variant(fnv_hash(&format!("{} {}", self.place, student_key(student))), difficulty)?;
        let document = Document::of_tree(&found.tree, *found.trace.rules());
        Ok(StudentQuestion { document, trace: found.trace, asking }.into())
    }
}

fn check_size(nodes: u32, ask: Ask) -> Result<(), PageError> {
    match nodes {
        0 | 1 => Err(PageError::OneLeaf),
        _ if nodes > ask.most_nodes() => Err(PageError::TooLarge(grouped(nodes), grouped(ask.most_nodes()))),
        _ => Ok(()),
    }
}

fn shared(document: Document, asking: Asking) -> Result<StudentQuestion, PageError> {
    let trace = document.search(&document.tree()?)?;
    check_size(trace.tree().node_count(), asking.ask)?;
    Question::new(&asking, &trace)?;
    Ok(StudentQuestion { document, trace, asking })
}

/// A random tree varies by its recipe, and a written one keeps its shape and gets other scores.
fn varied(document: &Document, asking: Asking) -> Result<Trees, PageError> {
    let check_varied_size = |nodes| match nodes > MOST_NODES_VARIED {
        true => Err(PageError::TooLargeToVary(grouped(nodes))),
        false => check_size(nodes, asking.ask),
    };
    let (generator, own) = match &document.source {
        Source::Game(_) => return Err(PageError::VariedGame),
        Source::Random(recipe) if document.edits.is_empty() => {
            check_varied_size(recipe.setting.shape.node_count()?)?;
            (Generator::uniform(asking.clone(), recipe.setting, TreeType::Plain, document.rules), None)
        }
        _ => {
            let tree = document.tree()?;
            check_varied_size(tree.node_count())?;
            let own = shared(document.clone(), asking.clone())?.question().difficulty();
            (Generator::like(asking.clone(), tree.clone(), score_range(&tree, document)?, document.rules), Some(own))
        }
    };

    let usual = generator.usual_difficulty()?;
    Ok(Trees::Varied(generator.into(), own.unwrap_or(usual), asking))
}

/// The whole numbers that the teacher's own scores span, within any bounds that the rules promise.
fn score_range(tree: &Tree, document: &Document) -> Result<ScoreRange, PageError> {
    let scores = tree.leaves().flat_map(|leaf| tree.value(leaf).into_iter().chain(tree.payoffs(leaf).iter().copied()));
    let wholes: Vec<i32> =
        scores.filter(|score| score.is_finite()).map(|score| score.approximate().clamp(-1e6, 1e6) as i32).collect();
    let low = wholes.iter().copied().min().unwrap_or(0);
    let high = wholes.iter().copied().max().unwrap_or(0).max(low + LEAST_SPAN);
    let Some(bounds) = document.rules.bounds else { return Ok(ScoreRange::new(low, high)) };
    let (floor, ceiling) = (bounds.low.approximate().ceil() as i32, bounds.high.approximate().floor() as i32);
    if floor >= ceiling {
        return Err(PageError::NarrowBounds);
    }
    let low = low.clamp(floor, ceiling - 1);
    Ok(ScoreRange::new(low, high.clamp(low + 1, ceiling)))
}
