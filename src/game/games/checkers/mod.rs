//! English checkers. Black is MAX, and starts at the top, on squares 1 to 12. A position is written in PDN.

pub(super) mod other_draughts;

use std::fmt::Write;

use super::pgn;
use super::squares::{
    DIAGONAL, Direction, count, each, row, step, {self},
};
use crate::game::{
    About, Captures, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, WinScore, Written, win_after,
};
use crate::tree::{Board, Figure, MAX_LEVELS, Piece, Pieces, Player};
use crate::wording::excerpt;
use other_draughts::{refuse_larger_board, refuse_other_game};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum CheckersFault {
    #[error(transparent)]
    Record(#[from] pgn::RecordError),
    #[error(transparent)]
    OtherGame(#[from] other_draughts::OtherGame),
    #[error("{0} {1}")]
    InMove(String, Box<Self>),
    #[error("“{0}” is not a square. Expected a number from 1 to 32.")]
    NoSquare(String),
    #[error("“{0}” names no side. Expected a form such as B:W21,K30:B1,2.")]
    NoSide(String),
    #[error("Expected B or W first, for who moves.")]
    NoMover,
    #[error("Square {0} holds two pieces.")]
    SharedSquare(u8),
    #[error("{0} has {1} pieces, but starts with {MOST_PIECES}.")]
    TooManyPieces(&'static str, i32),
    #[error("{0}'s man on {1} would have been crowned. Make it a king.")]
    Uncrowned(&'static str, u8),
    #[error("{0} has no piece, and so cannot have made the last move.")]
    NoPiece(&'static str),
    #[error("A capture is open, and one must be made in full.")]
    CaptureOpen,
    #[error("{0} has no such move.")]
    NoSuchMove(&'static str),
    #[error("Several chains have those ends. Give every square of it.")]
    Ambiguous,
}

const START: &str = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
const MOST_PIECES: usize = 12;
/// The eight squares 10, 11, 14, 15, 18, 19, 22 and 23.
const MIDDLE: u64 = 0x0000_3c3c_3c3c_0000;
/// Forty moves each.
const QUIET_PLIES_TO_DRAW: u16 = 80;

#[derive(Clone, Copy)]
pub(in crate::game) struct Checkers {
    /// Black's and White's.
    pieces: [u64; 2],
    kings: u64,
    mover: Player,
    /// Since the root.
    plies: u16,
    /// Since the last capture, or move of a man.
    quiet_plies: u16,
}

/// A step, or a whole chain of jumps.
#[derive(Clone, Copy)]
pub(in crate::game) struct Move {
    squares: [u8; MOST_PIECES + 1],
    length: usize,
    captured: u64,
}

impl Move {
    fn route(&self) -> &[u8] {
        &self.squares[..self.length]
    }

    fn end(&self) -> u64 {
        1 << self.squares[self.length - 1]
    }

    fn on_to(mut self, landing: u64, captured: u64) -> Self {
        self.squares[self.length] = landing.trailing_zeros() as u8;
        Self { length: self.length + 1, captured: self.captured | captured, ..self }
    }
}

fn number(square: u8) -> u8 {
    square / 2 + 1
}

/// Whether the text is meant as PDN's FEN, though it may have a fault.
pub(super) fn is_fen(text: &str) -> bool {
    ["B:W", "B:B", "W:W", "W:B"].iter().any(|start| text.trim_start().starts_with(start)) && text.split(':').count() > 2
}

fn square(text: &str) -> Result<u8, CheckersFault> {
    refuse_larger_board(text)?;
    let index = text.trim().parse().ok().filter(|number| (1..=32).contains(number)).map(|number: u8| number - 1);
    let index = index.ok_or_else(|| CheckersFault::NoSquare(excerpt(text)))?;
    Ok(index * 2 + 1 - index / 4 % 2)
}

fn crowning_row(player: Player) -> u64 {
    row(player.pick(7, 0))
}

impl Checkers {
    fn of(&self, player: Player) -> u64 {
        self.pieces[player.pick(0, 1)]
    }

    fn empty(&self) -> u64 {
        !(self.pieces[0] | self.pieces[1])
    }

    /// The mover's pieces that may go this way.
    fn heading(&self, (_, down): Direction) -> u64 {
        self.of(self.mover) & if down == self.mover.pick(1, -1) { u64::MAX } else { self.kings }
    }

    fn can_move(&self) -> bool {
        DIAGONAL.iter().any(|&direction| {
            let next = step(self.heading(direction), direction);
            (next | step(next & self.of(self.mover.opponent()), direction)) & self.empty() != 0
        })
    }

    /// Adds every way to finish the chain. A man's ends where it is crowned, since it has nowhere further to go.
    fn jump_on(&self, chain: Move, chains: &mut Vec<Move>) {
        let (origin, found) = (1 << chain.squares[0], chains.len());
        for direction in DIAGONAL.into_iter().filter(|&direction| self.heading(direction) & origin != 0) {
            let over = step(chain.end(), direction) & self.of(self.mover.opponent()) & !chain.captured;
            let landing = step(over, direction) & (self.empty() | origin);
            if landing != 0 {
                self.jump_on(chain.on_to(landing, over), chains);
            }
        }
        chains.extend((chains.len() == found && chain.captured != 0).then_some(chain));
    }

    fn standing_moves(&self) -> impl Iterator<Item = Move> {
        each(self.of(self.mover)).map(|from| Move { squares: [from; _], length: 1, captured: 0 })
    }

    /// `B:W21,K30:B1-4`
    fn parse_fen(text: &str) -> Result<Self, CheckersFault> {
        let text = text.to_uppercase();
        let mut fields = text.trim().trim_end_matches('.').split(':').map(str::trim);
        let side = |field: &str| match field.chars().next() {
            Some('B') => Ok(Player::Max),
            Some('W') => Ok(Player::Min),
            _ => Err(CheckersFault::NoSide(excerpt(field))),
        };
        let mover = fields.next().filter(|field| field.len() == 1).ok_or(CheckersFault::NoMover)?;
        let mut game = Self { pieces: [0; 2], kings: 0, mover: side(mover)?, plies: 0, quiet_plies: 0 };
        // Some programs add the counts of half and full moves.
        for field in fields.filter(|field| !field.starts_with(['H', 'F'])) {
            let owner = side(field)?;
            for entry in field[1..].split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
                let range = entry.trim_start_matches('K');
                let (first, last) = range.split_once('-').unwrap_or((range, range));
                let (first, last) = (number(square(first)?), number(square(last)?));
                for place in first.min(last)..=first.max(last) {
                    let bit = 1 << square(&place.to_string())?;
                    if game.empty() & bit == 0 {
                        return Err(CheckersFault::SharedSquare(place));
                    }
                    game.pieces[owner.pick(0, 1)] |= bit;
                    game.kings |= if entry.starts_with('K') { bit } else { 0 };
                }
            }
        }
        game.check().map(|()| game)
    }

    fn check(&self) -> Result<(), CheckersFault> {
        for player in Player::BOTH {
            let (side, pieces) = (ABOUT.side(player), self.of(player));
            if count(pieces) > MOST_PIECES as i32 {
                return Err(CheckersFault::TooManyPieces(side, count(pieces)));
            }
            if let Some(square) = each(pieces & !self.kings & crowning_row(player)).next() {
                return Err(CheckersFault::Uncrowned(side, number(square)));
            }
            if pieces == 0 && player != self.mover {
                return Err(CheckersFault::NoPiece(side));
            }
        }
        Ok(())
    }

    /// A chain may be given by its two ends alone, if only one has them.
    fn find_move(&self, word: &str) -> Result<Move, CheckersFault> {
        let given: Vec<u8> = word.split(['-', 'x', 'X', ':']).map(square).collect::<Result<_, _>>()?;
        let has_ends = |legal: &Move| [legal.squares[0], legal.squares[legal.length - 1]][..] == given;
        let fitting: Vec<Move> = self.moves().filter(|legal| legal.route() == given || has_ends(legal)).collect();
        match fitting[..] {
            [only] => Ok(only),
            [] if !self.captures().is_empty() => Err(CheckersFault::CaptureOpen),
            [] => Err(CheckersFault::NoSuchMove(ABOUT.side(self.mover))),
            _ => Err(CheckersFault::Ambiguous),
        }
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Checkers>(ABOUT);

const ABOUT: About = About {
    name: "checkers",
    title: "Checkers",
    starts: &[START],
    notation: "PDN: a position such as B:W21,K30:B1,2, or the moves played, such as 11-15 23-19.",
    size: crate::game::Size::Large,
    play_depth: Some(5),
    deepest_in_play: 9,
    node_cost: 4,
    rules: "Move forward on the diagonals. A capture is forced. Whoever cannot move loses.",
    heuristic: "An estimate is in men: a king is worth one and a half, and good squares a little. A win is 1000, less its plies.",
    sides: ["Black", "White"],
    features: &[
        Feature::new("men", "Men", 100, 12),
        Feature::new("kings", "Kings", 150, 12),
        Feature::new("guards", "Men on the back row", 10, 4),
        Feature::new("centre", "Pieces in the centre", 5, 8),
        Feature::new("advance", "Rows that men have advanced", 2, 72),
    ],
    counts_differences: true,
    win: WinScore::BySpeed,
    smallest_win: win_after(MAX_LEVELS as u16),
    captures: Captures::Forced,
    is_endless: true,
    figures: &[Figure::Plain, Figure::Crowned],
    ..About::SMALL
};

impl Game for Checkers {
    type Move = Move;
    type Key = ([u64; 2], u64, bool, u16);

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self, _: Scoring) -> Option<i32> {
        (!self.can_move()).then(|| self.mover.opponent().view(win_after(self.plies)))
    }

    fn draw(&self) -> Option<&'static str> {
        (self.quiet_plies >= QUIET_PLIES_TO_DRAW)
            .then_some("For forty moves each, only kings have moved, with no capture.")
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let mut moves = self.captures();
        if moves.is_empty() {
            for standing in self.standing_moves() {
                let landings =
                    DIAGONAL.map(|direction| step(self.heading(direction) & standing.end(), direction) & self.empty());
                moves.extend(
                    landings.into_iter().filter(|&landing| landing != 0).map(|landing| standing.on_to(landing, 0)),
                );
            }
        }
        moves.into_iter()
    }

    fn play(&self, chosen: Move) -> Self {
        let (from, to) = (1 << chosen.squares[0], chosen.end());
        let (was_king, mut pieces) =
            (self.kings & from != 0, self.pieces.map(|pieces| pieces & !from & !chosen.captured));
        pieces[self.mover.pick(0, 1)] |= to;
        Self {
            pieces,
            kings: self.kings & !from & !chosen.captured | if was_king { to } else { to & crowning_row(self.mover) },
            mover: self.mover.opponent(),
            plies: self.plies.saturating_add(1),
            quiet_plies: if was_king && chosen.captured == 0 { self.quiet_plies.saturating_add(1) } else { 0 },
        }
    }

    fn afresh(&self) -> Self {
        Self { plies: 0, ..*self }
    }

    fn key(&self, _: Scoring) -> Self::Key {
        (self.pieces, self.kings, self.mover == Player::Max, self.plies)
    }
}

impl Evaluated for Checkers {
    fn feature(&self, index: usize) -> i32 {
        let of = |player: Player| {
            let (all, men) = (self.of(player), self.of(player) & !self.kings);
            match index {
                0 => count(men),
                1 => count(all & self.kings),
                2 => count(men & crowning_row(player.opponent())),
                3 => count(all & MIDDLE),
                _ => each(men).map(|square| i32::from(player.pick(square / 8, 7 - square / 8))).sum(),
            }
        };
        of(Player::Max) - of(Player::Min)
    }

    fn captures(&self) -> Vec<Move> {
        let mut chains = Vec::new();
        self.standing_moves().for_each(|standing| self.jump_on(standing, &mut chains));
        chains
    }
}

impl Written for Checkers {
    type Fault = CheckersFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        Self::parse_line(text).map(|line| Self { plies: 0, quiet_plies: 0, ..line[line.len() - 1] })
    }

    fn parse_line(text: &str) -> Result<Vec<Self>, Self::Fault> {
        if text.trim_start().starts_with(char::is_alphabetic) {
            return Self::parse_fen(text).map(|only| vec![only]);
        }
        let record = pgn::read(text)?;
        refuse_other_game(&record)?;
        let mut line = vec![Self::parse_fen(record.tag("FEN").unwrap_or(START))?];
        for (ply, word) in record.moves.into_iter().enumerate() {
            let (game, number) = (line[ply], (ply + line[0].mover.pick(0, 1)) / 2 + 1);
            let place = format!("{}'s move {number} is “{}”.", ABOUT.side(game.mover), excerpt(word));
            line.push(game.play(game.find_move(word).map_err(|reason| CheckersFault::InMove(place, reason.into()))?));
        }
        Ok(line)
    }

    fn is_written_in(text: &str) -> bool {
        let record = pgn::opening(text);
        let is_move = |word: &&str| word.split_once(['-', 'x']).is_some_and(|(from, _)| from.parse::<u8>().is_ok());
        let is_tagged = record.tag("GameType").is_some()
            || record.tag("FEN").is_some_and(is_fen)
            || (record.has_usual_tags() && record.moves.first().is_some_and(is_move));
        let starts_game = record.moves.len() > 1 && Self::parse(&record.moves[..2].join(" ")).is_ok();
        (is_fen(text) && !text.trim().contains('\n')) || is_tagged || starts_game
    }

    fn text(&self) -> String {
        Self::write(&self.board(), self.mover)
    }

    fn write(board: &Board, mover: Player) -> String {
        let list = |owner: Player| {
            let entry = |(square, cell): (u8, &Option<Piece>)| {
                let piece = cell.filter(|piece| piece.owner == owner)?;
                Some(format!("{}{}", if piece.figure == Figure::Crowned { "K" } else { "" }, number(square)))
            };
            (0..).zip(board.cells()).filter_map(entry).collect::<Vec<_>>().join(",")
        };
        format!("{}:W{}:B{}", mover.pick('B', 'W'), list(Player::Min), list(Player::Max))
    }

    fn name_move(&self, chosen: Move, name: &mut String) {
        let joiner = if chosen.captured == 0 { "-" } else { "x" };
        for (place, &square) in chosen.route().iter().enumerate() {
            write!(name, "{}{}", if place > 0 { joiner } else { "" }, number(square)).ok();
        }
    }

    fn ending(&self) -> String {
        format!("{} has no {} left.", ABOUT.side(self.mover), if self.of(self.mover) == 0 { "piece" } else { "move" })
    }
}

impl Pictured for Checkers {
    fn board(&self) -> Board {
        let piece = |square: u8| {
            let owner = Player::BOTH.into_iter().find(|&player| self.of(player) >> square & 1 == 1)?;
            Some(Piece { owner, figure: if self.kings >> square & 1 == 1 { Figure::Crowned } else { Figure::Plain } })
        };
        Board::Grid { pieces: Pieces::Checkers, columns: 8, cells: (0..64).map(piece).collect() }
    }

    fn route(&self, chosen: Move) -> Vec<Spot> {
        chosen.route().iter().copied().map(squares::spot).collect()
    }
}
