//! Connect Four. The first player is MAX. A position is the columns played, and the scores are Pascal Pons's.

use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, WinScore, Written};
use crate::tree::{Board, Piece, Pieces, Player};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum ConnectFourFault {
    #[error("Move {0} is “{1}”. Expected a column from 1 to 7.")]
    NoColumn(u32, char),
    #[error("Move {0} is in column {1}, which is full.")]
    Full(u32, u32),
    #[error("Move {0} comes after the game is over: move {1} won it.")]
    AfterEnd(u32, u32),
}

const COLUMNS: u32 = 7;
const ROWS: u32 = 6;
/// Each column has a spare bit on top, so that no line runs from one column's top into the next one's bottom.
const STRIDE: u32 = ROWS + 1;
const COLUMN: u64 = (1 << ROWS) - 1;
const ALL_CELLS: u64 = COLUMN * (((1 << (STRIDE * COLUMNS)) - 1) / ((1 << STRIDE) - 1));
/// From a cell to the next of a line: up, down to the right, to the right, and up to the right.
const STEPS: [u32; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

#[derive(Clone, Copy)]
pub(in crate::game) struct ConnectFour {
    /// MAX's and MIN's, as a bit for each cell, by columns from the bottom.
    stones: [u64; 2],
    played: [u8; (COLUMNS * ROWS) as usize],
    count: usize,
}

/// The first cell of each line of four that lies wholly within these cells.
#[inline(always)]
fn line_starts(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

#[inline]
fn lines_within(cells: u64) -> i32 {
    STEPS.iter().map(|&step| line_starts(cells, step).count_ones() as i32).sum()
}

impl ConnectFour {
    fn height(&self, column: u32) -> u32 {
        ((self.stones[0] | self.stones[1]) >> (column * STRIDE) & COLUMN).count_ones()
    }

    /// The lines of four in which the player has three, and the other cell is empty.
    fn threes(&self, player: Player) -> i32 {
        let (own, empty) = (self.stones[player.pick(0, 1)], ALL_CELLS & !self.stones[0] & !self.stones[1]);
        let with_gap = |step: u32, gap: u32| {
            (0..4)
                .fold(u64::MAX, |starts, place| starts & if place == gap { empty } else { own } >> (place * step))
                .count_ones()
        };
        STEPS.iter().flat_map(|&step| (0..4).map(move |gap| with_gap(step, gap))).sum::<u32>() as i32
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<ConnectFour>(ABOUT);

const ABOUT: About = About {
    name: "connect-four",
    title: "Connect Four",
    notation: "The columns played, from 1 to 7, such as 4453.",
    size: crate::game::Size::Large,
    play_depth: Some(5),
    deepest_in_play: 10,
    rules: "Take turns to drop a disc down a column. Four in a line wins.",
    heuristic: "An estimate is the lines of four still open to Blue, minus those open to Orange, divided by 100.",
    sides: ["Blue", "Orange"],
    features: &[
        Feature::new("lines", "Lines of four still open", 1, 69),
        Feature::new("threes", "Open lines with three discs", 0, 69),
        Feature::new("centre", "Discs in the middle column", 0, 6),
    ],
    counts_differences: true,
    win: WinScore::BySpeed,
    ..About::SMALL
};

impl Game for ConnectFour {
    /// The column, from 0.
    type Move = u32;
    type Key = [u64; 2];

    fn mover(&self) -> Player {
        if self.count.is_multiple_of(2) { Player::Max } else { Player::Min }
    }

    /// Plain scoring already prefers a fast win.
    fn outcome(&self, _: Scoring) -> Option<i32> {
        let last = self.mover().opponent();
        let stones = self.stones[last.pick(0, 1)];
        if STEPS.iter().any(|&step| line_starts(stones, step) != 0) {
            return Some(last.view(22 - stones.count_ones() as i32));
        }
        (self.count == self.played.len()).then_some(0)
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        (0..COLUMNS).filter(|&column| (self.stones[0] | self.stones[1]) >> (column * STRIDE + ROWS - 1) & 1 == 0)
    }

    fn play(&self, column: u32) -> Self {
        let mut next = Self { count: self.count + 1, ..*self };
        // Adding the column's lowest bit carries up to its first empty cell.
        next.stones[self.count % 2] |=
            ((self.stones[0] | self.stones[1]) + (1 << (column * STRIDE))) & COLUMN << (column * STRIDE);
        next.played[self.count] = column as u8;
        next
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

impl Evaluated for ConnectFour {
    #[inline]
    fn feature(&self, index: usize) -> i32 {
        let [blue, orange] = self.stones;
        let in_middle = |stones: u64| (stones >> (3 * STRIDE) & COLUMN).count_ones() as i32;
        match index {
            0 => lines_within(ALL_CELLS & !orange) - lines_within(ALL_CELLS & !blue),
            1 => self.threes(Player::Max) - self.threes(Player::Min),
            _ => in_middle(blue) - in_middle(orange),
        }
    }
}

impl Written for ConnectFour {
    type Fault = ConnectFourFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let mut game = Self { stones: [0; 2], played: [0; _], count: 0 };
        for (number, digit) in (1..).zip(text.chars().filter(|&c| c != ',' && !c.is_whitespace())) {
            let Some(column @ 1..=COLUMNS) = digit.to_digit(10) else {
                return Err(ConnectFourFault::NoColumn(number, digit));
            };
            if game.height(column - 1) == ROWS {
                return Err(ConnectFourFault::Full(number, column));
            }
            if game.outcome(Scoring::Plain).is_some() {
                return Err(ConnectFourFault::AfterEnd(number, number - 1));
            }
            game = game.play(column - 1);
        }
        Ok(game)
    }

    fn parse_line(text: &str) -> Result<Vec<Self>, Self::Fault> {
        let whole = Self::parse(text)?.text();
        (0..=whole.len()).map(|moves| Self::parse(&whole[..moves])).collect()
    }

    fn text(&self) -> String {
        self.played[..self.count].iter().map(|column| char::from(b'1' + column)).collect()
    }

    fn name_move(&self, column: u32, name: &mut String) {
        name.push_str("col ");
        name.push(char::from(b'1' + column as u8));
    }

    fn spell_out(label: &str) -> String {
        label.replace("col", "column")
    }
}

impl Pictured for ConnectFour {
    fn board(&self) -> Board {
        let owner = |bit: u32| {
            [Player::Max, Player::Min].into_iter().find(|player| self.stones[player.pick(0, 1)] >> bit & 1 == 1)
        };
        let cells = (0..ROWS).rev().flat_map(|row| (0..COLUMNS).map(move |column| column * STRIDE + row));
        Board::Grid {
            pieces: Pieces::Discs,
            columns: COLUMNS as usize,
            cells: cells.map(|bit| owner(bit).map(Piece::plain)).collect(),
        }
    }

    fn route(&self, column: u32) -> Vec<Spot> {
        vec![(column as usize, (ROWS - 1 - self.height(column)) as usize)]
    }

    fn marked(&self) -> Vec<Spot> {
        let stones = self.stones[self.mover().pick(1, 0)];
        let line = STEPS.into_iter().map(|step| (line_starts(stones, step), step)).find(|&(starts, _)| starts != 0);
        let cells =
            line.into_iter().flat_map(|(starts, step)| (0..4).map(move |place| starts.trailing_zeros() + place * step));
        cells.map(|bit| ((bit / STRIDE) as usize, (ROWS - 1 - bit % STRIDE) as usize)).collect()
    }
}
