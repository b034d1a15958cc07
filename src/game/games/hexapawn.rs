//! Martin Gardner's Hexapawn. White is MAX, and moves up the board. Squares count by rows from the top left.

use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, Written};
use crate::tree::{Board, Figure, Piece, Pieces, Player};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum HexapawnFault {
    #[error("Expected nine of W, B and ., by rows, and then w or b for who is to move.")]
    Form,
    #[error("A side has more than three pawns.")]
    TooMany,
    #[error("The side that is to move has already won.")]
    AlreadyWon,
}

#[derive(Clone, Copy)]
pub(in crate::game) struct Hexapawn {
    cells: [Option<Player>; 9],
    mover: Player,
    moves_made: i32,
}

impl Hexapawn {
    fn pawns(&self, owner: Player) -> impl Iterator<Item = usize> {
        (0..9).filter(move |&square| self.cells[square] == Some(owner))
    }

    fn has_crossed(&self, owner: Player) -> bool {
        self.pawns(owner).any(|square| square / 3 == owner.pick(0, 2))
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Hexapawn>(About {
    name: "hexapawn",
    title: "Hexapawn",
    starts: &["BBB...WWW w"],
    notation: "Nine of W, B and ., by rows, and then w or b for who is to move, as in BBB.W.W.W b.",
    deepest_in_play: 6,
    rules: "A pawn moves one square forward, or takes diagonally. Reaching the far rank wins, and whoever cannot move loses.",
    heuristic: "An estimate is 0.2 for each pawn more that White has than Black.",
    sides: ["White", "Black"],
    features: &[Feature::new("pawns", "Pawns", 20, 3)],
    counts_differences: true,
    figures: &[Figure::Pawn],
    ..About::SMALL
});

impl Game for Hexapawn {
    /// From one square to another.
    type Move = (usize, usize);
    type Key = ([u8; 9], i32);

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        let win = if scoring == Scoring::Quick { 13 - self.moves_made } else { 1 };
        (self.has_crossed(self.mover.opponent()) || self.moves().next().is_none()).then(|| self.mover.view(-win))
    }

    fn moves(&self) -> impl Iterator<Item = Self::Move> {
        let from_square = move |from: usize| {
            let row = if self.mover == Player::Max { from / 3 - 1 } else { from / 3 + 1 };
            let wanted = move |to: usize| (to % 3 != from % 3).then_some(self.mover.opponent());
            let ahead = (3 * row..3 * row + 3).filter(move |to| (to % 3).abs_diff(from % 3) <= 1);
            ahead.filter(move |&to| self.cells[to] == wanted(to)).map(move |to| (from, to))
        };
        self.pawns(self.mover).flat_map(from_square)
    }

    fn play(&self, (from, to): Self::Move) -> Self {
        let mut next = Self { mover: self.mover.opponent(), moves_made: self.moves_made + 1, ..*self };
        next.cells[to] = next.cells[from].take();
        next
    }

    fn afresh(&self) -> Self {
        Self { moves_made: 0, ..*self }
    }

    fn key(&self, scoring: Scoring) -> Self::Key {
        let cells = self.cells.map(|cell| cell.map_or(0, |owner| owner.pick(1, 2)));
        (cells, self.mover.view(1 + if scoring == Scoring::Quick { self.moves_made } else { 0 }))
    }

    fn symmetric_key(&self, scoring: Scoring) -> Self::Key {
        let (cells, turn) = self.key(scoring);
        (cells.min([2, 1, 0, 5, 4, 3, 8, 7, 6].map(|square| cells[square])), turn)
    }
}

impl Evaluated for Hexapawn {
    fn feature(&self, _: usize) -> i32 {
        self.cells.iter().flatten().map(|owner| owner.view(1)).sum()
    }
}

impl Written for Hexapawn {
    type Fault = HexapawnFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let owner = |mark: char| match mark.to_ascii_lowercase() {
            'w' => Ok(Some(Player::Max)),
            'b' => Ok(Some(Player::Min)),
            '.' => Ok(None),
            _ => Err(HexapawnFault::Form),
        };
        let marks = text.chars().filter(|&mark| !mark.is_whitespace() && mark != '/').take(11).map(owner);
        let marks = marks.collect::<Result<Vec<_>, _>>()?;
        let (cells, mover) = match marks.split_first_chunk() {
            Some((&cells, [])) => (cells, Player::Max),
            Some((&cells, &[Some(mover)])) => (cells, mover),
            _ => return Err(HexapawnFault::Form),
        };
        let game = Self { cells, mover, moves_made: 0 };
        if Player::BOTH.into_iter().any(|owner| game.pawns(owner).count() > 3) {
            return Err(HexapawnFault::TooMany);
        }
        if game.has_crossed(mover) { Err(HexapawnFault::AlreadyWon) } else { Ok(game) }
    }

    fn text(&self) -> String {
        Self::write(&self.board(), self.mover)
    }

    fn write(board: &Board, mover: Player) -> String {
        let marks = board.cells().iter().map(|cell| cell.map_or('.', |piece| piece.owner.pick('W', 'B')));
        marks.chain([' ', mover.pick('w', 'b')]).collect()
    }

    fn name_move(&self, (from, to): Self::Move, name: &mut String) {
        if from % 3 != to % 3 {
            name.extend([char::from(b'a' + from as u8 % 3), 'x']);
        }
        *name += &Pieces::Pawns.cell_name((to % 3, to / 3));
    }
}

impl Pictured for Hexapawn {
    fn board(&self) -> Board {
        let cells = self.cells.iter().map(|cell| cell.map(|owner| Piece { owner, figure: Figure::Pawn })).collect();
        Board::Grid { pieces: Pieces::Pawns, columns: 3, cells }
    }

    fn route(&self, (from, to): Self::Move) -> Vec<Spot> {
        [from, to].map(|square| (square % 3, square / 3)).into()
    }
}
