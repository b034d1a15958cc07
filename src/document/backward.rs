//! A document as a game to solve backward.

use super::backward_rules::backward_rules;
use super::{BuildError, Document, Link, Source, View};
use crate::game::{BackwardError, Limit, Position, SolvedGame};
use crate::score::Score;
use crate::tree::PositionList;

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
