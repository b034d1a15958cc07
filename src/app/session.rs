//! A document with everything that is worked out from it.

use std::cell::OnceCell;

use crate::document::Document;
use crate::game::{Appraisal, Scoring, appraise};
use crate::parcel::Parcel;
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
    appraisals: OnceCell<Vec<Appraisal>>,
}

/// A session is only ever replaced whole, so it equals only itself.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub message: String,
    pub remedy: Option<Remedy>,
}

/// A change of rules under which the document would open.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remedy {
    AlphaBeta,
    Depth(u32),
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, remedy: None }
    }
}

impl Session {
    pub fn first_visit() -> Self {
        let rules = Rules { algorithm: Algorithm::Minimax, ..Rules::default() };
        Self::open(Document { rules, ..Document::default() }, None).expect("the default tree can be searched")
    }

    pub fn open(document: Document, tree: Option<Tree>) -> Result<Self, Refusal> {
        let tree = Self::build(&document, tree)?;
        let searched = search(&tree, &document.rules);
        Self::searched(document, tree, searched)
    }

    pub(super) fn build(document: &Document, tree: Option<Tree>) -> Result<Tree, Refusal> {
        tree.map_or_else(|| document.tree(), Ok).map_err(|message| {
            let too_large = document.position().and_then(|position| position.fit(document.rules.depth).err());
            Refusal { message, remedy: too_large.map(|too_large| Remedy::Depth(too_large.deepest)) }
        })
    }

    pub(super) fn searched(
        document: Document,
        tree: Tree,
        searched: Result<Trace, SearchError>,
    ) -> Result<Self, Refusal> {
        let trace = searched.map_err(|error| Refusal {
            message: error.to_string(),
            remedy: matches!(error, SearchError::ChanceNode { .. }).then_some(Remedy::AlphaBeta),
        })?;
        Ok(Self::of(document, tree, trace, OnceCell::new()))
    }

    /// All that is slow to work out, but the tree.
    pub(super) fn pack(&self, parcel: &mut dyn Parcel) {
        parcel.put_text(self.tree_fragment());
        self.trace.pack(parcel);
        let is_for_play = self.document.position().is_some_and(|position| position.scoring == Scoring::Quick);
        let appraisals = if is_for_play { self.appraisals() } else { &[] };
        parcel.put(&[appraisals.len() as u32]);
        appraisals.iter().for_each(|appraisal| appraisal.pack(parcel));
    }

    pub(super) fn unpack(document: Document, tree: Tree, parcel: &mut dyn Parcel) -> Result<Self, Refusal> {
        let (fragment, searched) =
            (parcel.take_text(), document.rules.apply_to(&tree).map_err(|error| error.to_string())?);
        let trace = Trace::unpack(searched, document.rules, parcel);
        let session = Self::of(document, tree, trace, fragment.into());
        if let count @ 1.. = parcel.take_word() {
            session.appraisals.get_or_init(|| (0..count).map(|_| Appraisal::unpack(parcel)).collect());
        }
        Ok(session)
    }

    fn of(document: Document, tree: Tree, trace: Trace, tree_fragment: OnceCell<String>) -> Self {
        let (span, tie_rule_matters, appraisals) = Default::default();
        Self { document, tree, trace, tree_fragment, span, tie_rule_matters, appraisals }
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

    pub fn tree_fragment(&self) -> &str {
        self.tree_fragment.get_or_init(|| self.document.tree_fragment())
    }
}
