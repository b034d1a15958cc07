//! Othello. Black is MAX. Squares are named a1 to h8 from the top left, and a pass is a move.

use super::squares::{
    AROUND, CENTRE, count, each, mirrored, step, {self},
};
use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, WinScore, Written};
use crate::tree::{Board, Figure, Piece, Pieces, Player};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum OthelloFault {
    #[error(transparent)]
    Record(#[from] super::pgn::RecordError),
    #[error("Cell {0} is “{1}”. Expected X for Black, O for White, or - for an empty one.")]
    Cell(u8, char),
    #[error("{0} is empty, but the four centre squares always hold discs.")]
    EmptyCentre(String),
    #[error("The disc on {0} is cut off from the centre, so no game put it there.")]
    CutOff(String),
    #[error("It has {0} cells. Expected 64, and then who moves.")]
    CellCount(usize),
    #[error("Move {0} is “{1}”. Expected a square from a1 to h8.")]
    NoSquare(u32, String),
    #[error("Move {0} comes after the game is over.")]
    AfterEnd(u32),
    #[error("Move {0} is a pass, but there is a square to play.")]
    NeedlessPass(u32),
    #[error("Move {0} is on {1}, which is taken.")]
    Taken(u32, String),
    #[error("Move {0}, on {1}, turns no disc over.")]
    TurnsNone(u32, String),
}

const WIN: i32 = 1000;
const CORNERS: u64 = 0x8100_0000_0000_0081;
/// Black's and White's.
const START: [u64; 2] = [0x0000_0008_1000_0000, 0x0000_0010_0800_0000];

const BLACK_MARKS: &str = "xb*";
const WHITE_MARKS: &str = "wo";
const EMPTY_MARKS: &str = "-._e";

#[derive(Clone, Copy)]
pub(in crate::game) struct Othello {
    /// Black's and White's.
    discs: [u64; 2],
    mover: Player,
    /// The squares in the order of play, unless the game began from a board that was set up.
    played: Option<[u8; 60]>,
    has_passed: bool,
}

/// The run of `other` discs that starts next to each of `from`.
#[inline(always)]
fn run(from: u64, other: u64, direction: squares::Direction) -> u64 {
    let (mut run, mut tip) = (0, step(from, direction) & other);
    while tip != 0 {
        run |= tip;
        tip = step(tip, direction) & other;
    }
    run
}

/// The one mark that a board has for Black, and the one for White. Some programs write `*` for Black and others for
/// an empty cell, so it is Black's only where Black has no other.
fn disc_marks(cells: &[char]) -> [char; 2] {
    [BLACK_MARKS, WHITE_MARKS].map(|marks| marks.chars().find(|mark| cells.contains(mark)).unwrap_or('\0'))
}

/// A board's cells and its mover, without what sets them apart.
fn marks_in(text: &str) -> Vec<char> {
    text.to_lowercase().chars().filter(|c| !c.is_whitespace() && !"/|;".contains(*c)).collect()
}

fn name(square: u8) -> String {
    format!("{}{}", squares::column_letter(square), square / 8 + 1)
}

impl Othello {
    fn own_and_other(&self, player: Player) -> (u64, u64) {
        (self.discs[player.pick(0, 1)], self.discs[player.pick(1, 0)])
    }

    fn filled(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }

    fn playable(&self, player: Player) -> u64 {
        let (own, other) = self.own_and_other(player);
        AROUND.iter().fold(0, |ends, &direction| ends | step(run(own, other, direction), direction)) & !self.filled()
    }

    fn lead(&self, within: u64) -> i32 {
        count(self.discs[0] & within) - count(self.discs[1] & within)
    }

    /// 64 cells by rows, and then who moves.
    fn parse_board(marks: &[char]) -> Result<Self, OthelloFault> {
        let [black, white] = disc_marks(&marks[..64]);
        let has_empty_mark = marks[..64].iter().any(|&mark| EMPTY_MARKS.contains(mark));
        let mut owners = marks.iter().zip(1..).map(|(&mark, place)| match mark {
            _ if mark == black || (place > 64 && BLACK_MARKS.contains(mark)) => Ok(Some(Player::Max)),
            _ if mark == white || (place > 64 && WHITE_MARKS.contains(mark)) => Ok(Some(Player::Min)),
            _ if EMPTY_MARKS.contains(mark) || (mark == '*' && !has_empty_mark) => Ok(None),
            _ => Err(OthelloFault::Cell(place, mark)),
        });
        let mut discs = [0; 2];
        for (square, owner) in owners.by_ref().take(64).enumerate() {
            owner?.into_iter().for_each(|owner| discs[owner.pick(0, 1)] |= 1 << square);
        }
        let mover = owners.next().transpose()?.flatten().unwrap_or(Player::Max);
        let game = Self { discs, mover, played: None, has_passed: false };
        if let Some(empty) = each(CENTRE & !game.filled()).next() {
            return Err(OthelloFault::EmptyCentre(name(empty)));
        }
        let joined = (0..64).fold(CENTRE, |joined, _| squares::around(joined) & game.filled());
        match each(game.filled() & !joined).next() {
            Some(stray) => Err(OthelloFault::CutOff(name(stray))),
            None => Ok(game),
        }
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Othello>(ABOUT);

const ABOUT: About = About {
    name: "othello",
    title: "Othello",
    notation: "The squares played, such as f5d6c3, or 64 cells of X, O and - and then who moves.",
    size: crate::game::Size::Large,
    play_depth: Some(4),
    deepest_in_play: 7,
    node_cost: 3,
    rules: "Trapped discs turn over, and most discs wins.",
    heuristic: "An estimate counts corners and open moves far above discs. A win is 1000, plus its margin.",
    sides: ["Black", "White"],
    features: &[
        Feature::new("discs", "Discs", 100, 64),
        Feature::new("mobility", "Open moves", 300, 60),
        Feature::new("corners", "Corners", 2500, 4),
        Feature::new("exposed", "Discs beside an empty corner", -800, 12),
    ],
    counts_differences: true,
    win: WinScore::ByMargin,
    smallest_win: WIN + 1,
    figures: &[Figure::Plain],
    ..About::SMALL
};

impl Game for Othello {
    /// The square, or `None` to pass.
    type Move = Option<u8>;
    type Key = ([u64; 2], bool);

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self, _: Scoring) -> Option<i32> {
        let margin = self.lead(u64::MAX);
        (self.playable(self.mover) == 0 && self.playable(self.mover.opponent()) == 0)
            .then(|| margin.signum() * WIN + margin)
    }

    fn moves(&self) -> impl Iterator<Item = Option<u8>> {
        let playable = self.playable(self.mover);
        each(playable).map(Some).chain((playable == 0).then_some(None))
    }

    fn play(&self, chosen: Option<u8>) -> Self {
        let mut next = Self { mover: self.mover.opponent(), has_passed: chosen.is_none(), ..*self };
        let (Some(square), (own, other)) = (chosen, self.own_and_other(self.mover)) else { return next };
        let trapped =
            |&direction| Some(run(1 << square, other, direction)).filter(|&run| step(run, direction) & own != 0);
        let turned = AROUND.iter().filter_map(trapped).fold(0, |all, run| all | run);
        next.discs[self.mover.pick(0, 1)] = own | turned | 1 << square;
        next.discs[self.mover.pick(1, 0)] = other & !turned;
        next.played.iter_mut().for_each(|played| played[count(self.filled()) as usize - 4] = square);
        next
    }

    fn key(&self, _: Scoring) -> Self::Key {
        (self.discs, self.mover == Player::Max)
    }

    fn symmetric_key(&self, _: Scoring) -> Self::Key {
        let transposed = |discs: u64| each(discs).fold(0_u64, |all, square| all | 1 << (square % 8 * 8 + square / 8));
        let flips =
            |discs: [u64; 2]| [discs, discs.map(mirrored), discs.map(u64::swap_bytes), discs.map(u64::reverse_bits)];
        let least = [self.discs, self.discs.map(transposed)].into_iter().flat_map(flips).min();
        (least.unwrap_or(self.discs), self.mover == Player::Max)
    }
}

impl Evaluated for Othello {
    fn feature(&self, index: usize) -> i32 {
        match index {
            0 => self.lead(u64::MAX),
            1 => count(self.playable(Player::Max)) - count(self.playable(Player::Min)),
            2 => self.lead(CORNERS),
            _ => self.lead(squares::around(CORNERS & !self.filled())),
        }
    }
}

impl Written for Othello {
    type Fault = OthelloFault;

    /// A forced pass may be left out, as transcripts do.
    fn parse(text: &str) -> Result<Self, Self::Fault> {
        let text = text.to_lowercase();
        let marks = marks_in(&text);
        if !marks.iter().any(char::is_ascii_digit) && marks.len() > 8 {
            let refusal = || OthelloFault::CellCount(marks.len());
            return if matches!(marks.len(), 64 | 65) { Self::parse_board(&marks) } else { Err(refusal()) };
        }
        let mut game = Self { discs: START, mover: Player::Max, played: Some([0; 60]), has_passed: false };
        let moves = super::pgn::read(&text)?.moves.concat().replace("pass", "--").replace("pa", "--");
        for (number, word) in (1..).zip(moves.chars().collect::<Vec<_>>().chunks(2)) {
            let chosen = match *word {
                [column @ 'a'..='h', row @ '1'..='8'] => Some((row as u8 - b'1') * 8 + column as u8 - b'a'),
                ['-', '-'] => None,
                _ => {
                    return Err(OthelloFault::NoSquare(number, String::from_iter(word)));
                }
            };
            if game.outcome(Scoring::Plain).is_some() {
                return Err(OthelloFault::AfterEnd(number));
            }
            if chosen.is_some() && game.playable(game.mover) == 0 {
                game = game.play(None);
            }
            match chosen {
                _ if game.moves().any(|legal| legal == chosen) => game = game.play(chosen),
                None => return Err(OthelloFault::NeedlessPass(number)),
                Some(square) if game.filled() >> square & 1 == 1 => {
                    return Err(OthelloFault::Taken(number, name(square)));
                }
                Some(square) => return Err(OthelloFault::TurnsNone(number, name(square))),
            }
        }
        Ok(game)
    }

    fn parse_line(text: &str) -> Result<Vec<Self>, Self::Fault> {
        let last = Self::parse(text)?;
        let Some(played) = last.played else { return Ok(vec![last]) };
        let mut line = vec![Self::parse("")?];
        while let Some(game) = line.last().filter(|game| game.key(Scoring::Plain) != last.key(Scoring::Plain)) {
            line.push(game.play((game.playable(game.mover) != 0).then(|| played[count(game.filled()) as usize - 4])));
        }
        Ok(line)
    }

    fn is_written_in(text: &str) -> bool {
        let marks = marks_in(text);
        let is_mark = |&mark: &char| [BLACK_MARKS, WHITE_MARKS, EMPTY_MARKS].iter().any(|marks| marks.contains(mark));
        let is_board = matches!(marks.len(), 64 | 65) && marks.iter().all(is_mark);
        is_board || Self::parse(text).is_ok_and(|game| count(game.filled()) > 5)
    }

    fn text(&self) -> String {
        let Some(played) = self.played else { return Self::write(&self.board(), self.mover) };
        let squares = played[..count(self.filled()) as usize - 4].iter().map(|&square| name(square));
        squares.chain(self.has_passed.then(|| "pass".into())).collect()
    }

    fn write(board: &Board, mover: Player) -> String {
        let cells = board.cells().iter().map(|cell| cell.map_or('-', |piece| piece.owner.pick('X', 'O')));
        cells.chain([' ', mover.pick('X', 'O')]).collect()
    }

    fn name_move(&self, chosen: Option<u8>, label: &mut String) {
        match chosen {
            Some(square) => label.extend([squares::column_letter(square), char::from(b'1' + square / 8)]),
            None => label.push_str("pass"),
        }
    }

    fn ending(&self) -> String {
        format!("Black has {} discs and White {}.", count(self.discs[0]), count(self.discs[1]))
    }

    fn rules(&self) -> Option<String> {
        Some(format!("{} {}", self.ending(), ABOUT.rules))
    }
}

impl Pictured for Othello {
    fn board(&self) -> Board {
        let owner =
            |square: u8| Player::BOTH.into_iter().find(|player| self.discs[player.pick(0, 1)] >> square & 1 == 1);
        Board::Grid {
            pieces: Pieces::Othello,
            columns: 8,
            cells: (0..64).map(|square| owner(square).map(Piece::plain)).collect(),
        }
    }

    fn route(&self, chosen: Option<u8>) -> Vec<Spot> {
        chosen.map(squares::spot).into_iter().collect()
    }
}
