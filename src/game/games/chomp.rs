//! Chomp. A square is named by its column's letter and its row's number, from the top left, which is poisoned.

use super::heaps::{self, SizeFault, Sizes};
use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, Written};
use crate::tree::{Board, Player};

const LONGEST_SIDE: usize = 15;
const ROWS: Sizes = Sizes { noun: "Row", most: LONGEST_SIDE, largest: LONGEST_SIDE as u16, example: "4,4,2" };

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum ChompFault {
    #[error(transparent)]
    Rows(#[from] SizeFault),
    #[error("Expected rows by columns, each from 1 to {LONGEST_SIDE}, such as 3x4.")]
    Sides,
    #[error("Row {0} is longer than the row above it, which no bite can bring about.")]
    Overhang(usize),
    #[error("The top left square is never taken, so the first row cannot be empty.")]
    Empty,
}

#[derive(Clone, Copy)]
pub(in crate::game) struct Chomp {
    rows: [u16; LONGEST_SIDE],
    squares_at_start: i32,
    moves_made: i32,
}

impl Chomp {
    fn rows(&self) -> &[u16] {
        &self.rows[..self.rows.partition_point(|&length| length > 0)]
    }

    fn squares(&self) -> i32 {
        self.rows.iter().sum::<u16>().into()
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Chomp>(About {
    name: "chomp",
    title: "Chomp",
    starts: &["4,4,4", "3,3", "3,3,3", "5,5", "5,5,5"],
    notation: "Rows by columns, such as 3x4, or the rows' lengths, such as 4,4,2.",
    rules: "Take a square, with all those below it and to its right. Whoever is left with only the top left one loses.",
    heuristic: "An estimate is 0.1 for the side to move if an even number of squares is left, and otherwise for the other.",
    features: &[Feature::new("even", "Moves with an even number of squares left", 10, 1)],
    ..About::SMALL
});

impl Game for Chomp {
    /// The row, and then the column.
    type Move = Spot;
    type Key = ([u16; LONGEST_SIDE], i32);

    fn mover(&self) -> Player {
        if self.moves_made % 2 == 0 { Player::Max } else { Player::Min }
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        let win = if scoring == Scoring::Quick { self.squares_at_start - self.moves_made } else { 1 };
        (self.rows[..2] == [1, 0]).then(|| self.mover().view(-win))
    }

    fn moves(&self) -> impl Iterator<Item = Spot> {
        let in_row = |(row, &length): (usize, &u16)| (0..usize::from(length)).map(move |column| (row, column));
        self.rows.iter().enumerate().flat_map(in_row).skip(1)
    }

    fn play(&self, (row, column): Spot) -> Self {
        let mut next = Self { moves_made: self.moves_made + 1, ..*self };
        for length in &mut next.rows[row..] {
            *length = (column as u16).min(*length);
        }
        next
    }

    fn afresh(&self) -> Self {
        Self { squares_at_start: self.squares(), moves_made: 0, ..*self }
    }

    fn key(&self, scoring: Scoring) -> Self::Key {
        (self.rows, if scoring == Scoring::Quick { self.moves_made } else { self.moves_made % 2 })
    }

    /// Rows and columns may change places.
    fn symmetric_key(&self, scoring: Scoring) -> Self::Key {
        let (rows, moves) = self.key(scoring);
        let columns = std::array::from_fn(|column| rows.partition_point(|&length| length > column as u16) as u16);
        (rows.min(columns), moves)
    }
}

impl Evaluated for Chomp {
    fn feature(&self, _: usize) -> i32 {
        self.mover().view(if self.squares() % 2 == 0 { 1 } else { -1 })
    }
}

impl Written for Chomp {
    type Fault = ChompFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
        let lengths = match text.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => {
                let (rows, columns) = side(rows).zip(side(columns)).ok_or(ChompFault::Sides)?;
                vec![columns as u16; rows]
            }
            None => ROWS.read(text)?,
        };
        if let Some(place) = lengths.windows(2).position(|pair| pair[1] > pair[0]) {
            return Err(ChompFault::Overhang(place + 2));
        }
        if lengths[0] == 0 {
            return Err(ChompFault::Empty);
        }
        let rows = std::array::from_fn(|row| lengths.get(row).copied().unwrap_or(0));
        Ok(Self { rows, squares_at_start: 0, moves_made: 0 }.afresh())
    }

    fn text(&self) -> String {
        heaps::write(self.rows())
    }

    fn name_move(&self, (row, column): Spot, name: &mut String) {
        *name += &format!("{}{}", char::from(b'a' + column as u8), row + 1);
    }
}

impl Pictured for Chomp {
    fn board(&self) -> Board {
        Board::Bar(self.rows().to_vec())
    }

    fn route(&self, square: Spot) -> Vec<Spot> {
        vec![square]
    }
}
