//! A page's tree and question as each student gets them.

use std::rc::Rc;

use super::fingerprint::fnv_hash;
use super::hand_in::student_key;
use super::page::Page;
use super::page_error::{MOST_NODES_VARIED, PageError};
use super::variation::{Seed, Variation};
use crate::document::{Document, Source};
use crate::practice::{Ask, Asking, Difficulty, Generator, Question, TreeType};
use crate::search::{Rules, Trace};
use crate::tree::{ScoreRange, Tree};
use crate::wording::grouped;

/// A teacher's scores may span too few numbers to give each student a tree of their own.
const LEAST_SPAN: i32 = 9;
/// A part's question did not choose the trees, so it is tried on this many before the lesson goes out.
const TRIED_STUDENTS: u32 = 8;

pub(crate) struct Exercise(Trees);

enum Trees {
    Shared(Rc<StudentTree>),
    Varied(Box<Varied>),
}

struct Varied {
    generator: Generator,
    difficulty: Difficulty,
    variation: Variation,
    /// These two are the page's own.
    asking: Option<Asking>,
    rules: Rules,
}

/// One tree, with the page's question if that is about the tree. The question is known to suit it.
pub(crate) struct StudentTree {
    pub document: Document,
    pub trace: Trace,
    asking: Option<Asking>,
}

impl StudentTree {
    pub fn question(&self) -> Option<Question<'_>> {
        Some(Question::new(self.asking.as_ref()?, &self.trace).expect("the question was checked"))
    }
}

impl Exercise {
    /// Gives the reason if the page's question cannot be asked.
    pub fn new(page: &Page) -> Result<Self, PageError> {
        let document = page.link.as_ref().ok_or(PageError::NoLink)?.document.clone();
        let asking = page.exam_link().map(|link| link.asking);
        let Some(variation) = page.vary.clone() else {
            return Ok(Self(Trees::Shared(shared(document, asking)?.into())));
        };
        let (generator, difficulty) = generator(&Document { rules: variation.rules, ..document.clone() }, &variation)?;
        Ok(Self(Trees::Varied(Varied { generator, difficulty, variation, asking, rules: document.rules }.into())))
    }

    /// Also tries a part's question on some students' trees.
    pub fn checked(page: &Page) -> Result<Self, PageError> {
        let exercise = Self::new(page)?;
        if matches!(&exercise.0, Trees::Varied(varied) if !varied.chose_its_trees()) {
            (0..TRIED_STUDENTS).try_for_each(|number| exercise.for_student(&number.to_string()).map(drop))?;
        }
        Ok(exercise)
    }

    /// The same id always gets the same tree.
    pub fn for_student(&self, student: &str) -> Result<Rc<StudentTree>, PageError> {
        match &self.0 {
            Trees::Shared(tree) => Ok(tree.clone()),
            Trees::Varied(varied) => varied.for_student(student).map(Rc::new),
        }
    }
}

impl Varied {
    fn chose_its_trees(&self) -> bool {
        (&self.asking, self.rules) == (&self.variation.asking, self.variation.rules)
    }

    fn for_student(&self, student: &str) -> Result<StudentTree, PageError> {
        let seed = fnv_hash(&format!("{} {}", self.variation.seed.text(), student_key(student)));
        let found = match self.variation.seed {
            Seed::Place(_) => self.generator.variant(seed, self.difficulty)?,
            Seed::Id(_) => self.generator.personal(seed, self.difficulty)?,
        };
        let rules = found.trace.rules().changed_as(&self.variation.rules, &self.rules);
        let document = match found.position {
            Some(position) => Document::new(Source::Game(position), rules),
            None => Document::of_tree(&found.tree, rules),
        };
        if self.chose_its_trees() {
            return Ok(StudentTree { document, trace: found.trace, asking: self.asking.clone() });
        }
        shared(document, self.asking.clone())
    }
}

fn check_size(nodes: u32, ask: Ask) -> Result<(), PageError> {
    match nodes {
        0 | 1 => Err(PageError::OneLeaf),
        _ if nodes > ask.most_nodes() => Err(PageError::TooLarge(grouped(nodes), grouped(ask.most_nodes()))),
        _ => Ok(()),
    }
}

fn shared(document: Document, asking: Option<Asking>) -> Result<StudentTree, PageError> {
    let trace = document.search(&document.tree()?)?;
    if let Some(asking) = &asking {
        check_size(trace.tree().node_count(), asking.ask)?;
        Question::new(asking, &trace)?;
    }
    Ok(StudentTree { document, trace, asking })
}

/// A random tree varies by its recipe, a written one keeps its shape and gets other scores, and a game gets another position.
fn generator(document: &Document, variation: &Variation) -> Result<(Generator, Difficulty), PageError> {
    // Where nothing is asked about the tree, any that can be searched will do.
    let plainest = if document.rules.algorithm.samples() { Ask::NextIteration } else { Ask::Value };
    let asking = variation.asking.clone().unwrap_or(plainest.into());
    let check_varied_size = |nodes| match nodes > MOST_NODES_VARIED {
        true => Err(PageError::TooLargeToVary(grouped(nodes))),
        false => check_size(nodes, asking.ask),
    };
    let (generator, own) = match &document.source {
        Source::Game(_) if !document.has_whole_tree() || !document.edits.is_empty() => {
            return Err(PageError::VariedGame);
        }
        Source::Game(position) => {
            let own = shared(document.clone(), Some(asking.clone()))?.question().map(|question| question.difficulty());
            (Generator::near(asking.clone(), position.clone(), document.rules), own)
        }
        Source::Random(recipe) if document.edits.is_empty() => {
            check_varied_size(recipe.setting.shape.node_count()?)?;
            (Generator::uniform(asking.clone(), recipe.setting, TreeType::Plain, document.rules), None)
        }
        _ => {
            let tree = document.tree()?;
            check_varied_size(tree.node_count())?;
            let own = shared(document.clone(), Some(asking.clone()))?.question().map(|question| question.difficulty());
            (Generator::like(asking.clone(), tree.clone(), score_range(&tree, document)?, document.rules), own)
        }
    };

    let usual = generator.usual_difficulty()?;
    Ok((generator, own.unwrap_or(usual)))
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
