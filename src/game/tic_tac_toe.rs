//! Tic-tac-toe. X is MAX. Cells are named a1 to c3, by column and then by row from the top.

use super::{About, Game, Move, Scoring};
use crate::tree::{Board, Pieces, Player};

/// Each octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A bit for each cell, by rows.
#[derive(Clone, Copy)]
pub(super) struct TicTacToe {
    crosses: u16,
    noughts: u16,
}

fn has_line(marks: u16) -> bool {
    LINES.iter().any(|&line| line & !marks == 0)
}

fn lines_free_of(marks: u16) -> i32 {
    LINES.iter().filter(|&&line| line & marks == 0).count() as i32
}

impl TicTacToe {
    fn owner(&self, cell: u32) -> Option<Player> {
        [(self.crosses, Player::Max), (self.noughts, Player::Min)]
            .into_iter()
            .find(|(marks, _)| marks >> cell & 1 == 1)
            .map(|(_, player)| player)
    }
}

impl Game for TicTacToe {
    const ABOUT: About = About {
        name: "tic-tac-toe",
        title: "Tic-tac-toe",
        starts: &["........."],
        play_depth: None,
        rules: "Take turns to mark a cell. Three in a line wins.",
        heuristic: "An estimate is the lines still open to X, minus those open to O, divided by 10.",
        sides: ["X", "O"],
    };

    fn parse(text: &str) -> Result<Self, String> {
        let cells: Vec<char> = text.replace('…', "...").chars().filter(|&c| c != '/' && !c.is_whitespace()).collect();
        if let Some(place) = cells.iter().position(|c| !"XOxo.".contains(*c)) {
            return Err(format!("Cell {} is “{}”. Expected X, O or a dot.", place + 1, cells[place]));
        }
        if cells.len() != 9 {
            return Err(format!("Expected nine cells, by rows, and it has {}.", cells.len()));
        }
        let marks = |mark: char| {
            cells.iter().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell.eq_ignore_ascii_case(&mark)))
        };
        let game = Self { crosses: marks('X'), noughts: marks('O') };
        let (crosses, noughts) = (game.crosses.count_ones(), game.noughts.count_ones());
        if crosses != noughts && crosses != noughts + 1 {
            return Err(format!("It has {crosses} X and {noughts} O, but X moves first and then they take turns."));
        }
        let (waiting, other) = game.mover().pick((game.crosses, ("X", "O")), (game.noughts, ("O", "X")));
        if has_line(waiting) {
            return Err(format!("{} had already won, so {} could not make the last move.", other.0, other.1));
        }
        Ok(game)
    }

    fn text(&self) -> String {
        (0..9).map(|cell| self.owner(cell).map_or('.', |player| player.pick('X', 'O'))).collect()
    }

    fn mover(&self) -> Player {
        if (self.crosses | self.noughts).count_ones().is_multiple_of(2) { Player::Max } else { Player::Min }
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        let (marks, last) = ((self.crosses | self.noughts).count_ones() as i32, self.mover().opponent());
        if has_line(last.pick(self.crosses, self.noughts)) {
            return Some(last.view(if scoring == Scoring::Quick { 10 - marks } else { 1 }));
        }
        (marks == 9).then_some(0)
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        (0..9).filter(|cell| (self.crosses | self.noughts) >> cell & 1 == 0)
    }

    fn play(&self, cell: Move) -> Self {
        self.mover().pick(
            Self { crosses: self.crosses | 1 << cell, ..*self },
            Self { noughts: self.noughts | 1 << cell, ..*self },
        )
    }

    fn name_move(&self, cell: Move, name: &mut String) {
        name.push(char::from(b'a' + cell as u8 % 3));
        name.push(char::from(b'1' + cell as u8 / 3));
    }

    fn spot(&self, cell: Move) -> (usize, usize) {
        (cell as usize % 3, cell as usize / 3)
    }

    fn estimate(&self) -> i32 {
        10 * (lines_free_of(self.noughts) - lines_free_of(self.crosses))
    }

    fn explain_estimate(&self) -> String {
        let (x, o) = (lines_free_of(self.noughts), lines_free_of(self.crosses));
        format!("Lines still open: {x} for X and {o} for O. The estimate is ({x} − {o}) / 10.")
    }

    fn board(&self) -> Board {
        Board::Grid { pieces: Pieces::Marks, columns: 3, cells: (0..9).map(|cell| self.owner(cell)).collect() }
    }
}
