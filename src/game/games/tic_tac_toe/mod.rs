//! Tic-tac-toe. X is MAX. Cells are named a1 to c3, by column and then by row from the top.

mod text;

pub(crate) use text::is_board;

use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, Written};
use crate::tree::{Board, Figure, Piece, Pieces, Player};
use text::BoardFault;

/// Each octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A bit for each cell, by rows.
#[derive(Clone, Copy)]
pub(in crate::game) struct TicTacToe {
    crosses: u16,
    noughts: u16,
    began: Player,
}

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|&line| line & !marks == 0)
}

/// The marks, with each cell taken from the one that `source` lists in its place.
fn rearranged(marks: u16, source: [u16; 9]) -> u16 {
    source.iter().rev().fold(0, |bits, cell| bits << 1 | marks >> cell & 1)
}

impl TicTacToe {
    fn owner(&self, cell: u32) -> Option<Player> {
        [(self.crosses, Player::Max), (self.noughts, Player::Min)]
            .into_iter()
            .find(|(marks, _)| marks >> cell & 1 == 1)
            .map(|(_, player)| player)
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<TicTacToe>(ABOUT);

const ABOUT: About = About {
    name: "tic-tac-toe",
    title: "Tic-tac-toe",
    starts: &["........."],
    notation: "Nine of X, O and ., by rows, such as X.O.X....",
    rules: "Take turns to mark a cell. Three in a line wins.",
    heuristic: "An estimate is the lines still open to X, minus those open to O, divided by 10.",
    sides: ["X", "O"],
    features: &[
        Feature::new("x1", "Lines with one X and no O", 10, 8),
        Feature::new("x2", "Lines with two X and no O", 10, 8),
        Feature::new("o1", "Lines with one O and no X", -10, 8),
        Feature::new("o2", "Lines with two O and no X", -10, 8),
    ],
    figures: &[Figure::Plain],
    ..About::SMALL
};

impl Game for TicTacToe {
    /// The cell, counted by rows.
    type Move = u32;
    /// Within one game, the marks say who moves.
    type Key = [u16; 2];

    fn mover(&self) -> Player {
        if (self.crosses | self.noughts).count_ones().is_multiple_of(2) { self.began } else { self.began.opponent() }
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        let (marks, last) = ((self.crosses | self.noughts).count_ones() as i32, self.mover().opponent());
        if has_line(last.pick(self.crosses, self.noughts)) {
            return Some(last.view(if scoring == Scoring::Quick { 10 - marks } else { 1 }));
        }
        (marks == 9).then_some(0)
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        (0..9).filter(|cell| (self.crosses | self.noughts) >> cell & 1 == 0)
    }

    fn play(&self, cell: u32) -> Self {
        self.mover().pick(
            Self { crosses: self.crosses | 1 << cell, ..*self },
            Self { noughts: self.noughts | 1 << cell, ..*self },
        )
    }

    fn key(&self, _: Scoring) -> Self::Key {
        [self.crosses, self.noughts]
    }

    fn symmetric_key(&self, scoring: Scoring) -> Self::Key {
        const QUARTER_TURN: [u16; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
        const MIRROR: [u16; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
        let turned = |key: &Self::Key| Some(key.map(|marks| rearranged(marks, QUARTER_TURN)));
        let turns = std::iter::successors(Some(self.key(scoring)), turned).take(4);
        turns.flat_map(|key| [key, key.map(|marks| rearranged(marks, MIRROR))]).min().unwrap_or_default()
    }
}

impl Evaluated for TicTacToe {
    fn feature(&self, index: usize) -> i32 {
        let (own, other) = if index < 2 { (self.crosses, self.noughts) } else { (self.noughts, self.crosses) };
        LINES.iter().filter(|&&line| line & other == 0 && (line & own).count_ones() as usize == index % 2 + 1).count()
            as i32
    }

    /// A line counts for at most one feature.
    fn reach(_: &[Feature], weights: &[i64]) -> i64 {
        LINES.len() as i64 * weights.iter().map(|weight| weight.abs()).max().unwrap_or(0)
    }
}

impl Written for TicTacToe {
    type Fault = text::BoardFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let (cells, stated_mover) = text::read(text)?;
        let marks = |player| cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u16::from(cell == Some(player)));
        let mut game = Self { crosses: marks(Player::Max), noughts: marks(Player::Min), began: Player::Max };
        let (crosses, noughts) = (game.crosses.count_ones(), game.noughts.count_ones());
        if crosses.abs_diff(noughts) > 1 {
            return Err(BoardFault::Uneven(crosses, noughts));
        }
        if crosses == noughts {
            game.began = stated_mover.unwrap_or(if has_line(game.crosses) { Player::Min } else { Player::Max });
        } else if crosses < noughts {
            game.began = Player::Min;
        }
        if stated_mover.is_some_and(|mover| mover != game.mover()) {
            return Err(BoardFault::OtherMover(crosses, noughts, game.mover().pick("X", "O")));
        }
        let (waiting, other) = game.mover().pick((game.crosses, ("X", "O")), (game.noughts, ("O", "X")));
        if has_line(waiting) {
            return Err(BoardFault::AfterEnd(other.0, other.1));
        }
        Ok(game)
    }

    fn text(&self) -> String {
        let cells = (0..9).map(|cell| self.owner(cell).map_or('.', |player| player.pick('X', 'O')));
        // In any other case the counts say who moves.
        cells.chain((self.began == Player::Min && self.mover() == Player::Min).then_some('o')).collect()
    }

    fn write(board: &Board, mover: Player) -> String {
        let cells = board.cells().iter().map(|cell| cell.map_or('.', |piece| piece.owner.pick('X', 'O')));
        let lead: i32 = board.cells().iter().flatten().map(|piece| piece.owner.view(1)).sum();
        cells.chain((lead == 0 && mover == Player::Min).then_some('o')).collect()
    }

    fn name_move(&self, cell: u32, name: &mut String) {
        name.push(char::from(b'a' + cell as u8 % 3));
        name.push(char::from(b'1' + cell as u8 / 3));
    }
}

impl Pictured for TicTacToe {
    fn board(&self) -> Board {
        Board::Grid {
            pieces: Pieces::Marks,
            columns: 3,
            cells: (0..9).map(|cell| self.owner(cell).map(Piece::plain)).collect(),
        }
    }

    fn route(&self, cell: u32) -> Vec<Spot> {
        vec![(cell as usize % 3, cell as usize / 3)]
    }

    fn marked(&self) -> Vec<Spot> {
        let line = LINES.into_iter().find(|&line| line & !self.crosses == 0 || line & !self.noughts == 0).unwrap_or(0);
        (0..9).filter(|cell| line >> cell & 1 == 1).flat_map(|cell| self.route(cell)).collect()
    }
}
