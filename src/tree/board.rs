//! The picture of a position, for a tree that comes from a game.

use std::panic::RefUnwindSafe;

use super::{NodeId, Player, Tree};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Board {
    /// Cells by rows from the top, each with its owner.
    Grid {
        pieces: Pieces,
        columns: usize,
        cells: Vec<Option<Player>>,
    },
    Heaps(Vec<u16>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pieces {
    /// X and O, written in any cell.
    Marks,
    /// Dropped down a column.
    Discs,
}

/// Works a node's position out when asked, so that a million nodes store none.
pub(crate) trait Positions: Send + Sync + RefUnwindSafe {
    fn board(&self, tree: &Tree, node: NodeId) -> Option<Board>;
}

impl Tree {
    pub(crate) fn has_boards(&self) -> bool {
        self.positions.is_some()
    }

    pub(crate) fn board(&self, node: NodeId) -> Option<Board> {
        self.positions.as_ref()?.board(self, node)
    }

    pub(crate) fn with_positions(self, positions: std::sync::Arc<dyn Positions>) -> Self {
        Self { positions: Some(positions), ..self }
    }
}
