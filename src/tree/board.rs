//! The picture of a position, for a tree that comes from a game.

use std::panic::RefUnwindSafe;

use super::{NodeId, Player, ROOT, Tree, Walk};
use crate::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Board {
    /// Cells by rows from the top, each with its piece.
    Grid {
        pieces: Pieces,
        columns: usize,
        cells: Vec<Option<Piece>>,
    },
    Heaps(Vec<u16>),
    /// The lengths of a chocolate bar's rows, from the top.
    Bar(Vec<u16>),
    /// A position of a game that has no picture of its own.
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pieces {
    /// X and O, written in any cell.
    Marks,
    /// Dropped down a column.
    Discs,
    Othello,
    Checkers,
    Chess,
    /// Hexapawn's, on a board of 3×3.
    Pawns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Piece {
    pub owner: Player,
    pub figure: Figure,
}

/// Chess's come first, from the least valuable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    /// A mark, a disc or a man.
    Plain,
    /// A king in checkers.
    Crowned,
}

impl Board {
    /// Only a grid has any.
    pub fn cells(&self) -> &[Option<Piece>] {
        if let Self::Grid { cells, .. } = self { cells } else { &[] }
    }

    /// Gives the heaps, or the rows of a bar. Any other board has none.
    pub fn sizes(&self) -> &[u16] {
        if let Self::Heaps(sizes) | Self::Bar(sizes) = self { sizes } else { &[] }
    }

    /// Gives the board as it is seen from the other side.
    pub fn turned(mut self) -> Self {
        if let Self::Grid { cells, .. } = &mut self {
            cells.reverse();
        }
        self
    }

    pub fn pieces(&self) -> Option<Pieces> {
        if let Self::Grid { pieces, .. } = self { Some(*pieces) } else { None }
    }
}

impl Pieces {
    /// Whether the board is 8×8, with black and white pieces.
    pub fn has_squares(self) -> bool {
        matches!(self, Self::Othello | Self::Checkers | Self::Chess)
    }

    /// Gives the player whose pieces start at the top, in a game where the sides face each other.
    pub fn top_side(self) -> Option<Player> {
        match self {
            Self::Chess | Self::Pawns => Some(Player::Min),
            Self::Checkers => Some(Player::Max),
            _ => None,
        }
    }

    pub fn are_black_and_white(self) -> bool {
        self.has_squares() || self == Self::Pawns
    }

    /// Says whether a move takes a piece from one square to another.
    pub fn are_moved(self) -> bool {
        matches!(self, Self::Chess | Self::Checkers | Self::Pawns)
    }

    pub fn is_white(self, owner: Player) -> bool {
        (owner == Player::Max) == matches!(self, Self::Chess | Self::Pawns)
    }

    /// Whether a piece may stand in this column and row.
    pub fn is_played_on(self, (column, row): (usize, usize)) -> bool {
        self != Self::Checkers || (column + row) % 2 == 1
    }

    /// What the game's notation calls the cell.
    pub fn cell_name(self, (column, row): (usize, usize)) -> String {
        let letter = char::from(b'a' + column as u8);
        match self {
            Self::Checkers => (row * 4 + column / 2 + 1).to_string(),
            Self::Chess => format!("{letter}{}", 8 - row),
            Self::Pawns => format!("{letter}{}", 3 - row),
            _ => format!("{letter}{}", row + 1),
        }
    }

    /// Empty where the game has only one figure.
    pub fn figure_name(self, figure: Figure) -> &'static str {
        match figure {
            Figure::Pawn => "pawn",
            Figure::Knight => "knight",
            Figure::Bishop => "bishop",
            Figure::Rook => "rook",
            Figure::Queen => "queen",
            Figure::King | Figure::Crowned => "king",
            Figure::Plain if self == Self::Checkers => "man",
            Figure::Plain => "",
        }
    }
}

impl Piece {
    pub fn plain(owner: Player) -> Self {
        Self { owner, figure: Figure::Plain }
    }
}

/// What makes two of a game's positions one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sameness {
    Identical,
    /// A rotation or a reflection too.
    Symmetric,
}

/// Works a node's position out when asked, so that a million nodes store none.
pub(crate) trait Positions: Send + Sync + RefUnwindSafe {
    fn board(&self, tree: &Tree, node: NodeId) -> Option<Board>;
    /// Gives the position as a person would write it, such as `3,4` or `X...O....`.
    fn name(&self, tree: &Tree, node: NodeId) -> Option<String>;
    /// Says whether a typed text means the node's position.
    fn is_written_as(&self, tree: &Tree, node: NodeId, text: &str) -> bool;
    /// Gives the rules and the starting position in words.
    fn introduction(&self) -> String;
    /// Says whether both players have the same moves, so that a position is the same whoever is to move.
    fn is_impartial(&self) -> bool;
    /// What the game calls this player, such as X.
    fn side(&self, player: Player) -> &'static str;
    /// No estimate reaches it.
    fn smallest_win(&self) -> Score;
    /// Whether a forced win that a search finds within its depth would keep its score in any deeper search.
    fn has_final_wins(&self) -> bool;
    /// For each node, the first node in preorder that has the same position.
    fn first_alike(&self, tree: &Tree, sameness: Sameness) -> Vec<NodeId>;
    /// For each node, the game's estimate of its position.
    fn estimates(&self, tree: &Tree) -> Vec<Option<Score>>;
    fn walk(&self, depth_limit: Option<u32>) -> Box<dyn Walk>;
    /// The position after these moves from the root, each given by how many come before it.
    fn board_after(&self, moves: &[u32]) -> Board;
}

impl Tree {
    pub(crate) fn has_boards(&self) -> bool {
        self.positions.is_some()
    }

    pub(crate) fn positions(&self) -> Option<&dyn Positions> {
        self.positions.as_deref()
    }

    /// Gives another tree that starts from the same position this one's boards.
    pub(crate) fn illustrate(&self, other: Self) -> Self {
        Self { positions: self.positions.clone(), ..other }
    }

    pub(crate) fn board(&self, node: NodeId) -> Option<Board> {
        self.positions.as_ref()?.board(self, node)
    }

    /// What a person calls the node. In a game that is its move, and anywhere else its name.
    pub(crate) fn title(&self, node: NodeId) -> String {
        match (self.positions.as_ref().filter(|_| self.given_name(node).is_none()), self.move_label(node)) {
            (Some(_), _) if node == ROOT => "start".into(),
            (Some(_), Some(label)) => label.into(),
            _ => self.name(node),
        }
    }

    /// Tells a game's node from all others, by the moves that lead to it.
    pub(crate) fn full_title(&self, node: NodeId) -> String {
        let earlier = self.ancestors(node).filter(|&ancestor| self.has_boards() && ancestor != ROOT);
        let mut titles: Vec<String> = std::iter::once(node).chain(earlier).map(|node| self.title(node)).collect();
        titles.reverse();
        titles.join(", ")
    }

    /// What the player is called: X or O in a game that has its own words, and otherwise MAX or MIN.
    pub(crate) fn side(&self, player: Player) -> &'static str {
        self.positions.as_ref().map_or(player.title(), |positions| positions.side(player))
    }

    pub(crate) fn with_positions(self, positions: std::sync::Arc<dyn Positions>) -> Self {
        Self { positions: Some(positions), ..self }
    }
}
