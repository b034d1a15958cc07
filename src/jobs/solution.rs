//! A document with everything that is worked out from it.

use crate::document::BuildError;
use crate::game::{GameTreeError, TooLarge};
use crate::tree::TreeError;
use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::{JobError, budget};
use crate::document::Document;
use crate::presenter::presenter;
use crate::score::Score;
use crate::search::{Deepen, Rules, Table, Trace, search_within};
use crate::tree::Tree;
use crate::wire::WireBuffer;

pub(crate) struct Solution {
    pub document: Document,
    /// The whole tree. The trace holds the part within the depth limit.
    pub tree: Tree,
    pub trace: Trace,
    tree_fragment: OnceCell<String>,
    span: OnceCell<(Score, Score)>,
    tie_rule_matters: OnceCell<bool>,
    faster_win: OnceCell<Option<String>>,
    ties_remark: OnceCell<Option<String>>,
    comparison: OnceCell<Comparison>,
}

/// The work of the same search with one option changed, where that is on and the other search is short enough.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub nodes_without_table: Option<u32>,
    /// With reordering if this search has none, and without if it has.
    pub scores_by_other_deepening: Option<u32>,
}

/// A solution is only ever replaced whole, so it equals only itself.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.document.fmt(f)
    }
}

impl Solution {
    /// `tree` is the document's, if that is at hand.
    pub fn new(document: Document, tree: Option<Tree>) -> Result<Self, JobError> {
        let tree = Self::build_tree(&document, tree)?;
        let trace = document.search(&tree)?;
        Ok(Self::with_trace(document, tree, trace))
    }

    pub(super) fn build_tree(document: &Document, tree: Option<Tree>) -> Result<Tree, JobError> {
        tree.map_or_else(|| document.tree(), Ok).map_err(|error| match (error, document.rules.depth) {
            (BuildError::Game(GameTreeError::TooLarge(TooLarge { deepest })), _) => JobError::GameTooLarge { deepest },
            (BuildError::Game(GameTreeError::Tree(TreeError::TooManyCaptures)), Some(depth @ 2..))
                if document.edits.is_empty() =>
            {
                JobError::TooManyCaptures(depth)
            }
            (error, _) => error.into(),
        })
    }

    pub(super) fn with_trace(document: Document, tree: Tree, trace: Trace) -> Self {
        Self {
            tree: if !document.has_whole_tree() { trace.tree().clone() } else { tree },
            document,
            trace,
            tree_fragment: OnceCell::new(),
            span: OnceCell::new(),
            tie_rule_matters: OnceCell::new(),
            faster_win: OnceCell::new(),
            ties_remark: OnceCell::new(),
            comparison: OnceCell::new(),
        }
    }

    /// All that is slow to work out, but the tree.
    pub(super) fn pack(&self, wire: &mut dyn WireBuffer) {
        wire.put_value(&(self.tree_fragment(), self.compare(budget::MOST_STEPS_IN_WORKER)));
        self.trace.pack(wire);
    }

    pub(super) fn unpack(document: Document, tree: Tree, wire: &mut dyn WireBuffer) -> Result<Self, JobError> {
        let (fragment, comparison): (String, Comparison) = wire.take_value();
        let searched = document.rules.apply_to(&tree).map_err(|error| JobError::Refused(error.to_string()))?;
        let trace = Trace::unpack(searched, document.rules, wire);
        Ok(Self {
            tree_fragment: fragment.into(),
            comparison: comparison.into(),
            ..Self::with_trace(document, tree, trace)
        })
    }

    /// The lowest and highest finite scores, for scaling a number line. A large tree is judged by its first leaves.
    pub fn span(&self) -> (Score, Score) {
        *self.span.get_or_init(|| {
            let tree = self.trace.tree();
            let scores =
                tree.leaves().take(2_000).filter_map(|leaf| tree.value(leaf)).filter(|score| score.is_finite());
            let ends = self
                .document
                .rules
                .window
                .into_iter()
                .chain(self.document.rules.bounds)
                .flat_map(|range| [range.low, range.high]);
            let scores = scores.chain(ends.filter(|end| end.is_finite()));
            let widen = |span: Option<(Score, Score)>, score: Score| {
                Some(span.map_or((score, score), |(low, high)| (low.min(score), high.max(score))))
            };
            scores.fold(None, widen).unwrap_or((Score::ZERO, Score::ZERO))
        })
    }

    /// Whether the other tie rule would skip other nodes. It takes a second search, so a huge tree is not asked.
    pub fn tie_rule_matters(&self) -> bool {
        *self
            .tie_rule_matters
            .get_or_init(|| self.trace.tree().node_count() <= 100_000 && self.trace.tie_rule_matters())
    }

    /// It takes a second search, so a huge tree is not asked.
    pub fn ties_remark(&self) -> Option<&str> {
        let is_small = self.trace.tree().node_count() <= 100_000;
        self.ties_remark.get_or_init(|| is_small.then(|| presenter(&self.trace).ties_remark(&self.trace))?).as_deref()
    }

    pub fn comparison(&self) -> Comparison {
        *self.comparison.get_or_init(|| self.compare(budget::MOST_STEPS))
    }

    fn compare(&self, most_steps: usize) -> Comparison {
        let rules = self.document.rules;
        let search = |rules: Rules| search_within(&self.tree, &rules, most_steps).ok();
        let without_table = || match rules.prunes() {
            true => search(Rules { table: Table::Off, ..rules }).map(|trace| trace.nodes_visited()),
            false => Some(self.trace.tree().node_count()),
        };
        let deepen = if rules.deepen == Deepen::Plain { Deepen::Reorder } else { Deepen::Plain };
        let by_other = (rules.deepens() && rules.prunes()).then(|| search(Rules { deepen, ..rules })).flatten();
        Comparison {
            nodes_without_table: rules.has_table().then(without_table).flatten(),
            scores_by_other_deepening: by_other.map(|trace| trace.scores_read()),
        }
    }

    pub fn faster_win(&self) -> Option<&str> {
        self.faster_win.get_or_init(|| crate::game::faster_win(self.document.position()?, &self.trace)).as_deref()
    }

    pub fn tree_fragment(&self) -> &str {
        self.tree_fragment.get_or_init(|| self.document.tree_fragment())
    }
}
