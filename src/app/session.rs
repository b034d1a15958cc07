//! A document with everything that is worked out from it.

use std::cell::OnceCell;

use crate::document::Document;
use crate::score::Score;
use crate::search::{Algorithm, Rules, SearchError, Trace, search};
use crate::tree::Tree;

pub(crate) struct Session {
    pub document: Document,
    /// The whole tree. The trace holds the part within the depth limit.
    pub tree: Tree,
    pub trace: Trace,
    tree_fragment: OnceCell<String>,
    span: OnceCell<(Score, Score)>,
    tie_rule_matters: OnceCell<bool>,
}

#[derive(Debug)]
pub(crate) struct Refusal {
    pub message: String,
    /// Whether a search that takes chance nodes would work.
    pub needs_chance: bool,
}

impl Session {
    pub fn first_visit() -> Self {
        let rules = Rules { algorithm: Algorithm::Minimax, ..Rules::default() };
        Self::open(Document { rules, ..Document::default() }, None).expect("the default tree can be searched")
    }

    pub fn open(document: Document, tree: Option<Tree>) -> Result<Self, Refusal> {
        let tree =
            tree.map_or_else(|| document.tree(), Ok).map_err(|message| Refusal { message, needs_chance: false })?;
        let trace = search(&tree, &document.rules).map_err(|error| Refusal {
            message: error.to_string(),
            needs_chance: matches!(error, SearchError::ChanceNode { .. }),
        })?;
        Ok(Self {
            document,
            tree,
            trace,
            tree_fragment: OnceCell::new(),
            span: OnceCell::new(),
            tie_rule_matters: OnceCell::new(),
        })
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

    pub fn tree_fragment(&self) -> &str {
        self.tree_fragment.get_or_init(|| self.document.tree_fragment())
    }
}
