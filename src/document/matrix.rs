//! A document as a matrix game. It holds the tree in which MAX shows first.

use super::{BuildError, Document, Link, View};
use crate::matrix::Matrix;
use crate::search::Rules;
use crate::tree::Player;

impl Link {
    pub fn matrix(matrix: &Matrix) -> Self {
        Self { view: View::Matrix, ..Self::to(Document::of_tree(&matrix.tree(Player::Max), Rules::default()), 0) }
    }
}

impl Document {
    pub fn as_matrix(&self) -> Result<Matrix, BuildError> {
        Ok(Matrix::of_tree(&self.tree()?.with_first_player(self.rules.root.unwrap_or_default()))?)
    }
}
