//! A document as a game to solve backward.

use super::{BuildError, Document, KeyError, Link, Source, View};
use crate::game::{BackwardError, Limit, Position, SolvedGame};
use crate::score::Score;
use crate::search::{Rules, Scope};
use crate::tree::PositionList;

/// Gives the only rules that make a difference to solving backward.
pub(super) fn backward_rules(rules: Rules) -> Rules {
    Rules { root: rules.root, loops: rules.loops, ..Rules::default() }
}

/// A course's conventions are passed over, as by any search that lacks them.
pub(crate) fn check_backward_rules(rules: &Rules) -> Result<(), KeyError> {
    let mut keys = rules.differences(&backward_rules(*rules));
    keys.retain(|key| !matches!(key.about().scope, Scope::Course | Scope::Display));
    keys.first().map_or(Ok(()), |key| Err(KeyError::NotBackward(key.name())))
}

impl Link {
    /// An edited game is solved as the tree that it has become.
    pub fn backward(document: &Document) -> Self {
        let edited = document.position().filter(|_| !document.edits.is_empty()).and_then(|_| document.tree().ok());
        let document = edited.map_or(document.clone(), |tree| Document::of_tree(&tree, document.rules));
        Self { view: View::Backward, ..Self::to(Document { rules: backward_rules(document.rules), ..document }, 0) }
    }
}

impl Document {
    /// Gives its game, or else its tree as one.
    pub fn as_game(&self) -> Result<Position, BuildError> {
        if let (Source::Game(position), []) = (&self.source, &self.edits[..]) {
            return Ok(position.clone());
        }
        let tree = self.tree()?;
        if tree.has_loops() && self.rules.loops.is_none() {
            return Err(BackwardError::NeedsLoops.into());
        }
        let tree = tree.with_first_player(self.rules.root.unwrap_or(tree.first_player()));
        Ok(Position::of_list(PositionList::of_tree(&tree, self.title()).map_err(BackwardError::from)?))
    }

    /// `start` is what [`Document::as_game`] gave.
    pub fn solve_backward(&self, start: &Position, limit: Limit) -> Result<SolvedGame, BackwardError> {
        start.solve_backward(self.rules.loops.unwrap_or(Score::ZERO), limit)
    }
}
