//! Connect Four. The first player is MAX. A position is the columns played, and the scores are Pascal Pons's.

use super::{About, Game, Scoring};
use crate::tree::{Board, Pieces, Player};

const COLUMNS: u32 = 7;
const ROWS: u32 = 6;
/// Each column has a spare bit on top, so that no line runs from one column's top into the next one's bottom.
const STRIDE: u32 = ROWS + 1;
const COLUMN: u64 = (1 << ROWS) - 1;
const ALL_CELLS: u64 = COLUMN * (((1 << (STRIDE * COLUMNS)) - 1) / ((1 << STRIDE) - 1));

#[derive(Clone, Copy)]
pub(super) struct ConnectFour {
    /// MAX's and MIN's, as a bit for each cell, by columns from the bottom.
    stones: [u64; 2],
    played: [u8; (COLUMNS * ROWS) as usize],
    count: usize,
}

/// The lines of four that lie wholly within these cells.
fn lines_within(cells: u64) -> i32 {
    let along = |step: u32| {
        let pairs = cells & cells >> step;
        (pairs & pairs >> (2 * step)).count_ones() as i32
    };
    along(1) + along(STRIDE - 1) + along(STRIDE) + along(STRIDE + 1)
}

impl ConnectFour {
    fn height(&self, column: u32) -> u32 {
        ((self.stones[0] | self.stones[1]) >> (column * STRIDE) & COLUMN).count_ones()
    }

    fn open_lines(&self) -> (i32, i32) {
        (lines_within(ALL_CELLS & !self.stones[1]), lines_within(ALL_CELLS & !self.stones[0]))
    }
}

impl Game for ConnectFour {
    const ABOUT: About = About {
        name: "connect-four",
        title: "Connect Four",
        starts: &[""],
        play_depth: Some(5),
        rules: "Take turns to drop a disc down a column. Four in a line wins.",
        heuristic: "An estimate is the lines of four still open to Blue, minus those open to Orange, divided by 100.",
        sides: ["Blue", "Orange"],
    };
    /// The column, from 0.
    type Move = u32;
    type Key = [u64; 2];

    fn parse(text: &str) -> Result<Self, String> {
        let mut game = Self { stones: [0; 2], played: [0; _], count: 0 };
        for (number, digit) in (1..).zip(text.chars().filter(|&c| c != ',' && !c.is_whitespace())) {
            let Some(column @ 1..=COLUMNS) = digit.to_digit(10) else {
                return Err(format!("Move {number} is “{digit}”. Expected a column from 1 to 7."));
            };
            if game.height(column - 1) == ROWS {
                return Err(format!("Move {number} is in column {column}, which is full."));
            }
            if game.outcome(Scoring::Plain).is_some() {
                return Err(format!("Move {number} comes after the game is over: move {} won it.", number - 1));
            }
            game = game.play(column - 1);
        }
        Ok(game)
    }

    fn text(&self) -> String {
        self.played[..self.count].iter().map(|column| char::from(b'1' + column)).collect()
    }

    fn mover(&self) -> Player {
        if self.count.is_multiple_of(2) { Player::Max } else { Player::Min }
    }

    /// Plain scoring already prefers a fast win.
    fn outcome(&self, _: Scoring) -> Option<i32> {
        let last = self.mover().opponent();
        let stones = self.stones[last.pick(0, 1)];
        if lines_within(stones) > 0 {
            return Some(last.view(22 - stones.count_ones() as i32));
        }
        (self.count == self.played.len()).then_some(0)
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        (0..COLUMNS).filter(|&column| self.height(column) < ROWS)
    }

    fn play(&self, column: u32) -> Self {
        let mut next = Self { count: self.count + 1, ..*self };
        next.stones[self.count % 2] |= 1 << (column * STRIDE + self.height(column));
        next.played[self.count] = column as u8;
        next
    }

    fn name_move(&self, column: u32, name: &mut String) {
        name.push_str("col ");
        name.push(char::from(b'1' + column as u8));
    }

    fn instruction(label: &str) -> String {
        label.replace("col", "Play column")
    }

    fn spot(&self, column: u32) -> (usize, usize) {
        (column as usize, (ROWS - 1 - self.height(column)) as usize)
    }

    /// The board has 69 lines.
    fn estimate(&self) -> i32 {
        let (blue, orange) = self.open_lines();
        blue - orange
    }

    fn explain_estimate(&self) -> String {
        let (blue, orange) = self.open_lines();
        format!(
            "Lines of four still open: {blue} for Blue and {orange} for Orange. The estimate is ({blue} − {orange}) / 100."
        )
    }

    fn board(&self) -> Board {
        let owner = |bit: u32| {
            [Player::Max, Player::Min].into_iter().find(|player| self.stones[player.pick(0, 1)] >> bit & 1 == 1)
        };
        let cells = (0..ROWS).rev().flat_map(|row| (0..COLUMNS).map(move |column| column * STRIDE + row));
        Board::Grid { pieces: Pieces::Discs, columns: COLUMNS as usize, cells: cells.map(owner).collect() }
    }

    fn key(&self, _: Scoring) -> Self::Key {
        self.stones
    }

    fn symmetric_key(&self, _: Scoring) -> Self::Key {
        let mirrored = |stones: u64| {
            (0..COLUMNS).fold(0, |mirror, column| mirror << STRIDE | stones >> (column * STRIDE) & COLUMN)
        };
        self.stones.min(self.stones.map(mirrored))
    }
}
