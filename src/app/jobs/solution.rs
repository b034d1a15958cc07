//! A document with everything that is worked out from it.

use std::cell::OnceCell;

use super::{JobError, messages};
use crate::document::Document;
use crate::game::{Appraisal, Scoring, appraise};
use crate::score::Score;
use crate::search::{Trace, search};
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
    appraisals: OnceCell<Vec<Appraisal>>,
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
        let trace = search(&tree, &document.rules)?;
        Ok(Self::with_trace(document, tree, trace))
    }

    pub(super) fn build_tree(document: &Document, tree: Option<Tree>) -> Result<Tree, JobError> {
        tree.map_or_else(|| document.tree(), Ok).map_err(|message| {
            let too_large = document.position().and_then(|position| position.fit(document.rules.depth).err());
            too_large
                .map_or(JobError::Refused(message), |too_large| JobError::GameTooLarge { deepest: too_large.deepest })
        })
    }

    pub(super) fn with_trace(document: Document, tree: Tree, trace: Trace) -> Self {
        Self {
            document,
            tree,
            trace,
            tree_fragment: OnceCell::new(),
            span: OnceCell::new(),
            tie_rule_matters: OnceCell::new(),
            faster_win: OnceCell::new(),
            appraisals: OnceCell::new(),
        }
    }

    /// All that is slow to work out, but the tree.
    pub(super) fn pack(&self, wire: &mut dyn WireBuffer) {
        let is_for_play = self.document.position().is_some_and(|position| position.scoring == Scoring::Quick);
        messages::put(wire, &(self.tree_fragment(), is_for_play.then(|| self.appraisals())));
        self.trace.pack(wire);
    }

    pub(super) fn unpack(document: Document, tree: Tree, wire: &mut dyn WireBuffer) -> Result<Self, JobError> {
        let (fragment, appraisals): (String, Option<Vec<Appraisal>>) = messages::take(wire);
        let searched = document.rules.apply_to(&tree).map_err(|error| JobError::Refused(error.to_string()))?;
        let trace = Trace::unpack(searched, document.rules, wire);
        let appraisals = appraisals.map_or_else(OnceCell::new, OnceCell::from);
        Ok(Self { tree_fragment: fragment.into(), appraisals, ..Self::with_trace(document, tree, trace) })
    }

    #[cfg(test)]
    pub(super) fn appraisals_at_hand(&self) -> Option<&Vec<Appraisal>> {
        self.appraisals.get()
    }

    pub fn appraisals(&self) -> &[Appraisal] {
        self.appraisals.get_or_init(|| appraise(self.trace.tree()))
    }

    /// The lowest and highest finite scores, for scaling a number line. A large tree is judged by its first leaves.
    pub fn span(&self) -> (Score, Score) {
        *self.span.get_or_init(|| {
            let tree = self.trace.tree();
            let scores =
                tree.leaves().take(2_000).filter_map(|leaf| tree.value(leaf)).filter(|score| score.is_finite());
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

    pub fn faster_win(&self) -> Option<&str> {
        self.faster_win.get_or_init(|| crate::game::faster_win(self.document.position()?, &self.trace)).as_deref()
    }

    pub fn tree_fragment(&self) -> &str {
        self.tree_fragment.get_or_init(|| self.document.tree_fragment())
    }
}
