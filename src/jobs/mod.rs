//! Work that may be slow, as typed requests and replies. The page does a light job itself, at once. Any other goes
//! to the worker, and only the worker's program holds the lenient readers and the exports.

mod budget;
mod error;
mod game;
mod lesson;
mod messages;
mod solution;

use crate::game::{Limit, SolvedPositions};
use crate::tree::Sketch;
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use error::JobError;
pub(crate) use game::{GameJob, GameReply, Task};
pub(crate) use lesson::{HandInFile, LessonJob, LessonReply, PageFault};
use serde::{Deserialize, Serialize};
pub(crate) use solution::Solution;

use crate::check::{PacmanTest, Report, Scope, check_pasted};
use crate::document::{Document, Link, OpenError, Opened, Source, open_text, open_text_strictly};
use crate::export::{Export, Format, Written};
use crate::notation::{Decoded, ReadOptions, decode, decode_if_utf8};
use crate::search::{Algorithm, Rules, SearchError, search_within};
use crate::tree::{Player, Tree};
use crate::wording::leaves;

/// A tree that is at hand travels beside the request, in its own columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Request {
    Search {
        document: Document,
        #[serde(skip)]
        tree: Option<Tree>,
    },
    /// A tree in any notation, a saved file or a link.
    Read {
        text: Rc<str>,
        options: ReadOptions,
    },
    /// A file's bytes as text.
    Decode(Rc<[u8]>),
    /// A random tree that meets its requirements under the document's rules.
    Exercise(Document),
    Game(Box<GameJob>),
    Backward(Document),
    Lesson(LessonJob),
    /// What a student's program printed: for the harness's trees under the document's rules, or for its own tree.
    Check {
        document: Document,
        printed: Rc<str>,
        scope: Scope,
    },
    /// The link holds the step.
    Export {
        link: Box<Link>,
        format: Format,
        is_blank: bool,
        #[serde(skip)]
        tree: Option<Tree>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reply {
    Tree(Box<FoundTree>),
    File(Written),
    Text(Decoded),
    Game(GameReply),
    Backward(Arc<SolvedPositions>),
    Lesson(LessonReply),
    Checked(Rc<Report>),
    /// This travels in columns. It stays last, so that serde numbers the others alike at both ends.
    #[serde(skip)]
    Solved(Rc<Solution>),
}

/// What was read from a text, or found for an exercise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FoundTree {
    pub link: Link,
    /// Whether the link's rules are meant. Otherwise it only holds the tree, and perhaps who moves first.
    pub has_own_rules: bool,
    pub names_first_player: bool,
    /// If the text was a game's position or its moves, the part that was read.
    pub record: Option<String>,
    /// The document's tree, if it has been built.
    #[serde(skip)]
    pub tree: Option<Tree>,
    /// Says what the text was read as. It may be empty.
    pub summary: String,
    /// What the reader had to assume.
    pub notes: Vec<String>,
    /// The branching factors that could arrange a flat list.
    pub branchings: Vec<u32>,
    /// Whether the text is a bare row of scores that some even tree would hold.
    pub has_likely_shapes: bool,
    /// How many players there are, if the innermost lists could be payoffs.
    pub players: Option<usize>,
    /// If the text holds several trees, what each is called.
    pub trees: Vec<String>,
    /// If the text was a Pacman test, code is checked on its tree under that course's rules.
    pub pacman_test: Option<PacmanTest>,
}

pub(crate) type Outcome = Result<Reply, JobError>;

/// How a job began.
pub(crate) enum Started {
    Finished(Outcome),
    NeedsWorker(Rc<Request>),
}

impl Request {
    pub fn read(text: Rc<str>) -> Self {
        Self::Read { text, options: ReadOptions::default() }
    }

    pub fn start(self) -> Started {
        let finished = match &self {
            Self::Search { document, tree } if budget::is_quick_to_build(document, tree.as_ref()) => {
                return search_if_short(document.clone(), tree.clone());
            }
            Self::Decode(bytes) => decode_if_utf8(bytes).map(|text| Ok(Reply::Text(text))),
            Self::Read { text, options } if *options == ReadOptions::default() && budget::is_quick_to_read(text) => {
                open_text_strictly(text).map(|opened| Ok(Reply::Tree(Box::new(opened?.into()))))
            }
            Self::Exercise(document) if budget::is_quick_to_build(document, None) => Some(exercise(document)),
            _ => None,
        };
        finished.map_or_else(|| Started::NeedsWorker(self.into()), Started::Finished)
    }

    /// Only the worker calls this, which keeps what it needs out of the page's program.
    fn run(self) -> Outcome {
        match self {
            Self::Search { document, tree } => Ok(Reply::Solved(Solution::new(document, tree)?.into())),
            Self::Read { text, options } => {
                let found = open_text(&text, &options)?.into();
                Ok(Reply::Tree(Box::new(FoundTree { pacman_test: PacmanTest::of(&text), ..found })))
            }
            Self::Decode(bytes) => Ok(Reply::Text(decode(&bytes).map_err(OpenError::Text)?)),
            Self::Exercise(document) => exercise(&document),
            Self::Game(job) => job.run().map(Reply::Game),
            Self::Backward(document) => {
                Ok(Reply::Backward(document.solve_backward(&document.as_game()?, Limit::USUAL)?.table()))
            }
            Self::Lesson(job) => job.run().map(Reply::Lesson),
            Self::Check { document, printed, scope } => match check_pasted(&document, &printed, scope) {
                Ok(report) => Ok(Reply::Checked(report.into())),
                Err(error) => Err(JobError::Refused(error.to_string())),
            },
            // Searching again here is quicker than sending the trace.
            Self::Export { link, format, is_blank, tree } => {
                let solution = Solution::new(link.document.clone(), tree)?;
                let export = Export { link: &link, tree: &solution.tree, trace: &solution.trace, is_blank, site: "" };
                export.write(format).map(Reply::File).map_err(JobError::from)
            }
        }
    }
}

/// Hands over all that a search may need and the page's first file leaves out.
pub(crate) fn provide_extras() {
    crate::game::provide_games();
    crate::scene::provide_boards();
    crate::search::provide_monte_carlo();
    crate::presenter::provide_visits();
    crate::practice::provide_requirements();
}

/// How much a search prunes is known only by trying, so it is tried.
fn search_if_short(document: Document, tree: Option<Tree>) -> Started {
    let tree = match Solution::build_tree(&document, tree) {
        Ok(tree) => tree,
        Err(error) => return Started::Finished(Err(error)),
    };
    match search_within(&tree, &document.rules, budget::MOST_STEPS) {
        Ok(trace) => Started::Finished(Ok(Reply::Solved(Solution::with_trace(document, tree, trace).into()))),
        Err(SearchError::TooManySteps) => Started::NeedsWorker(Request::Search { document, tree: Some(tree) }.into()),
        Err(error) => Started::Finished(Err(error.into())),
    }
}

fn exercise(asked: &Document) -> Outcome {
    let recipe = asked.recipe().ok_or(JobError::NoRecipe)?;
    let tree = recipe.setting.tree(recipe.seed, &asked.rules).map_err(JobError::from)?;
    // A seed in a link means the tree that meets the requirements under the default rules.
    let document = match recipe.tree().is_ok_and(|plain| plain == tree) {
        true => Document::new(Source::Random(recipe.clone()), asked.rules),
        false => Document::of_tree(&tree, asked.rules),
    };
    Ok(Reply::Tree(FoundTree { tree: Some(tree), ..FoundTree::of_document(document) }.into()))
}

impl From<Opened> for FoundTree {
    fn from(opened: Opened) -> Self {
        match opened {
            Opened::Saved(link, notes) => Self { link: *link, has_own_rules: true, notes, ..Self::default() },
            Opened::Position(found) => Self {
                record: Some(found.record),
                summary: found.position.reading_note(),
                trees: found.choices,
                ..Self::of_document(Document::of_position(found.position))
            },
            Opened::Tree(reading) => Self {
                record: None,
                link: Link::to(Document::of_tree(&reading.tree, Default::default()), 0),
                has_own_rules: false,
                names_first_player: reading.names_first_player,
                summary: format!("Read as {}: {}.", reading.notation, leaves(reading.tree.leaf_count())),
                notes: reading.notes,
                branchings: reading.arrangements.iter().map(|shape| shape.branching).collect(),
                has_likely_shapes: reading.notation == "Flat"
                    && !Sketch::likely_shapes(reading.tree.leaf_count()).is_empty(),
                players: reading.players.or(reading.tree.possible_players()),
                trees: reading.trees,
                pacman_test: None,
                tree: Some(reading.tree.with_first_player(Player::Max)),
            },
        }
    }
}

impl FoundTree {
    pub fn of_document(document: Document) -> Self {
        Self { link: Link::to(document, 0), has_own_rules: true, ..Self::default() }
    }

    pub fn of_tree(tree: Tree) -> Self {
        Self { link: Link::to(Document::of_tree(&tree, Rules::default()), 0), tree: Some(tree), ..Self::default() }
    }

    pub fn first_player(&self, rules: Rules) -> Option<Player> {
        if self.names_first_player { self.link.document.rules.root } else { rules.root }
    }

    /// The document under the user's rules, but for a first player that it names and a depth limit that it cannot take.
    pub fn under(&self, rules: Rules) -> Document {
        let document = self.link.document.clone();
        if self.has_own_rules {
            return document;
        }
        let depth = rules.depth.filter(|&depth| self.tree.as_ref().is_some_and(|tree| tree.cut_off(depth).is_ok()));
        let has_payoffs = self.tree.as_ref().is_some_and(Tree::has_payoffs);
        let rules = if has_payoffs { rules.with_algorithm(Algorithm::Maxn) } else { rules };
        let loops = rules.loops.filter(|_| self.tree.as_ref().is_some_and(Tree::has_loops));
        Document { rules: Rules { root: self.first_player(rules), depth, loops, ..rules }, ..document }
    }

    /// Whether the user should see the tree and its notes before it replaces theirs. A link's tree is not in doubt.
    pub fn is_in_doubt(&self) -> bool {
        !self.has_own_rules && (!self.notes.is_empty() || !self.branchings.is_empty() || self.has_likely_shapes)
    }

    /// For a tree whose notes the user has read in the preview.
    pub fn seen(self) -> Self {
        Self { notes: Vec::new(), ..self }
    }

    /// The summary and the notes as one text, which may be empty.
    pub fn report(&self) -> String {
        let parts = std::iter::once(&self.summary).chain(&self.notes).filter(|part| !part.is_empty());
        parts.map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}

impl Reply {
    pub fn into_tree(self) -> Option<FoundTree> {
        if let Self::Tree(found) = self { Some(*found) } else { None }
    }

    #[cfg(test)]
    pub fn into_file(self) -> Option<Written> {
        if let Self::File(file) = self { Some(file) } else { None }
    }

    pub fn into_solution(self) -> Option<Rc<Solution>> {
        if let Self::Solved(solution) = self { Some(solution) } else { None }
    }
}

#[cfg(test)]
mod tests;
