//! Chess. White is MAX. Moves are found by stepping along rays, so that the page has no tables to download.
//! The tests compare them with the `cozy-chess` library's. `chess_text.rs` reads and writes FEN and SAN.

pub(super) mod text;

use super::squares::{
    CENTRE, DIAGONAL, Direction, STRAIGHT, count, each, mirrored, row, step, {self},
};
use crate::game::{
    About, Captures, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, WinScore, Written, win_after,
};
use crate::sorting::Sorting;
use crate::tree::Figure::{
    Bishop, King, Knight, Pawn, Queen, Rook, {self},
};
use crate::tree::{Board, MAX_LEVELS, Piece, Pieces, Player};

pub(super) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// From the least valuable.
const FIGURES: [Figure; 6] = [Pawn, Knight, Bishop, Rook, Queen, King];
const PROMOTIONS: [Option<Figure>; 4] = [Some(Queen), Some(Rook), Some(Bishop), Some(Knight)];
const LIGHT_SQUARES: u64 = 0xaa55_aa55_aa55_aa55;

#[derive(Clone, Copy, Default)]
pub(in crate::game) struct Chess {
    /// White's and Black's.
    sides: [u64; 2],
    /// In the order of [`FIGURES`].
    figures: [u64; 6],
    pub mover: Player,
    /// The squares of the rooks that may still castle.
    pub castling: u64,
    /// The square that a pawn has just passed, if it can be taken there.
    pub en_passant: u64,
    /// Since the last capture, or move of a pawn.
    pub quiet_plies: u16,
    pub move_number: u16,
    /// Since the root.
    plies: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) struct Move {
    pub figure: Figure,
    pub from: u8,
    pub to: u8,
    pub promotion: Option<Figure>,
}

impl Move {
    pub fn is_castling(self) -> bool {
        self.figure == King && self.from.abs_diff(self.to) == 2
    }
}

pub(super) fn forward(player: Player) -> Direction {
    (0, player.pick(-1, 1))
}

pub(super) fn home_row(player: Player) -> u64 {
    row(player.pick(7, 0))
}

fn pawn_attacks(pawns: u64, player: Player) -> u64 {
    let ahead = step(pawns, forward(player));
    step(ahead, (-1, 0)) | step(ahead, (1, 0))
}

fn knight_attacks(knights: u64) -> u64 {
    let (left, right) = (step(knights, (-1, 0)), step(knights, (1, 0)));
    let (near, far) = (left | right, step(left, (-1, 0)) | step(right, (1, 0)));
    near << 16 | near >> 16 | far << 8 | far >> 8
}

/// Each ray includes the square that stops it.
#[inline(always)]
fn rays(from: u64, directions: [Direction; 4], empty: u64) -> u64 {
    let mut reached = 0;
    for direction in directions {
        let mut tip = step(from, direction);
        while tip != 0 {
            reached |= tip;
            tip = step(tip & empty, direction);
        }
    }
    reached
}

impl Chess {
    pub fn of(&self, player: Player) -> u64 {
        self.sides[player.pick(0, 1)]
    }

    pub fn all(&self, figure: Figure) -> u64 {
        self.figures[figure as usize]
    }

    pub fn empty(&self) -> u64 {
        !(self.sides[0] | self.sides[1])
    }

    pub fn figure_on(&self, square: u8) -> Option<Figure> {
        FIGURES.into_iter().find(|&figure| self.all(figure) >> square & 1 == 1)
    }

    pub fn put(&mut self, squares: u64, Piece { owner, figure }: Piece) {
        self.sides[owner.pick(0, 1)] |= squares;
        self.figures[figure as usize] |= squares;
    }

    fn clear(&mut self, squares: u64) {
        self.sides.iter_mut().chain(&mut self.figures).for_each(|set| *set &= !squares);
    }

    fn attacks(&self, figure: Figure, from: u64, owner: Player) -> u64 {
        match figure {
            Pawn => pawn_attacks(from, owner),
            Knight => knight_attacks(from),
            Bishop => rays(from, DIAGONAL, self.empty()),
            Rook => rays(from, STRAIGHT, self.empty()),
            Queen => self.attacks(Bishop, from, owner) | self.attacks(Rook, from, owner),
            _ => squares::around(from),
        }
    }

    /// The player's pieces that attack any of these squares.
    pub fn attackers(&self, squares: u64, player: Player) -> u64 {
        let seen_as = |figure| self.attacks(figure, squares, player.opponent());
        let steppers =
            seen_as(Pawn) & self.all(Pawn) | seen_as(Knight) & self.all(Knight) | seen_as(King) & self.all(King);
        let sliders =
            seen_as(Bishop) & (self.all(Bishop) | self.all(Queen)) | seen_as(Rook) & (self.all(Rook) | self.all(Queen));
        (steppers | sliders) & self.of(player)
    }

    /// The pieces that give check to this player's king.
    pub fn checkers(&self, player: Player) -> u64 {
        self.attackers(self.of(player) & self.all(King), player.opponent())
    }

    /// Where the mover's piece could go, if its king's safety did not matter.
    fn targets(&self, figure: Figure, from: u64) -> u64 {
        let (attacked, ahead) = (self.attacks(figure, from, self.mover), forward(self.mover));
        match figure {
            Pawn => {
                let one = step(from, ahead) & self.empty();
                let two = step(one & row(self.mover.pick(5, 2)), ahead) & self.empty();
                one | two | attacked & (self.of(self.mover.opponent()) | self.en_passant)
            }
            King => attacked & !self.of(self.mover) | self.castling_targets(from),
            _ => attacked & !self.of(self.mover),
        }
    }

    /// The king may not castle out of check, or through it.
    fn castling_targets(&self, king: u64) -> u64 {
        let rooks = self.castling & home_row(self.mover);
        let rooks = if rooks == 0 { 0 } else { rooks & rays(king, STRAIGHT, self.empty()) };
        let target = |rook: u8| {
            let (passed, target) = if 1 << rook > king { (king << 1, king << 2) } else { (king >> 1, king >> 2) };
            if self.attackers(king | passed, self.mover.opponent()) == 0 { target } else { 0 }
        };
        each(rooks).fold(0, |targets, rook| targets | target(rook))
    }

    /// The legal moves from any of `origins` to any of `ends`, by the squares' order.
    pub fn moves_between(&self, origins: u64, ends: u64) -> impl Iterator<Item = Move> {
        let moves_from = move |from: u8| {
            let figure = self.figure_on(from).unwrap_or(Pawn);
            each(self.targets(figure, 1 << from) & ends).map(move |to| Move { figure, from, to, promotion: None })
        };
        let is_safe = |&chosen: &Move| self.with_pieces_moved(chosen).checkers(self.mover) == 0;
        each(self.of(self.mover) & origins).flat_map(moves_from).filter(is_safe).flat_map(|chosen| {
            let promotes = chosen.figure == Pawn && (row(0) | row(7)) >> chosen.to & 1 == 1;
            let choices: &[Option<Figure>] = if promotes { &PROMOTIONS } else { &[None] };
            choices.iter().map(move |&promotion| Move { promotion, ..chosen })
        })
    }

    fn with_pieces_moved(&self, chosen: Move) -> Self {
        let (mut next, from, to, owner) = (*self, 1 << chosen.from, 1 << chosen.to, self.mover);
        let passed_pawn = if chosen.figure == Pawn { step(to & self.en_passant, forward(owner.opponent())) } else { 0 };
        next.clear(from | to | passed_pawn);
        next.put(to, Piece { owner, figure: chosen.promotion.unwrap_or(chosen.figure) });
        if chosen.is_castling() {
            next.clear(if to > from { to << 1 } else { to >> 2 });
            next.put(1 << chosen.from.midpoint(chosen.to), Piece { owner, figure: Rook });
        }
        next
    }

    pub fn captured_by(&self, chosen: Move) -> Option<Figure> {
        self.figure_on(chosen.to).or((chosen.figure == Pawn && self.en_passant >> chosen.to & 1 == 1).then_some(Pawn))
    }

    /// Forgets a capture en passant that cannot be made, so that equal positions compare equal.
    pub fn settle_en_passant(&mut self) {
        if self.en_passant != 0 && self.moves_between(self.all(Pawn), self.en_passant).next().is_none() {
            self.en_passant = 0;
        }
    }

    /// Captures come first, the greatest victim's and then the least attacker's, which helps alpha-beta.
    fn in_order(&self, moves: impl Iterator<Item = Move>) -> Vec<Move> {
        let mut moves: Vec<Move> = moves.collect();
        moves.order_by_key(|&chosen| {
            self.captured_by(chosen).map_or((u8::MAX, 0), |victim| (King as u8 - victim as u8, chosen.figure as u8))
        });
        moves
    }
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Chess>(ABOUT);

const ABOUT: About = About {
    name: "chess",
    title: "Chess",
    starts: &[START],
    notation: "FEN, or the moves played, such as 1. e4 e5 2. Nf3. A whole PGN game works too.",
    size: crate::game::Size::Large,
    play_depth: Some(3),
    deepest_in_play: 5,
    node_cost: 12,
    rules: "Checkmate the other king. To castle, move your king two squares.",
    heuristic: "An estimate is in pawns: the pieces count 1, 3, 3, 5 and 9, and good squares a little. A mate is 1000, less its plies.",
    sides: ["White", "Black"],
    features: &[
        Feature::new("pawns", "Pawns", 100, 8),
        Feature::new("knights", "Knights", 300, 10),
        Feature::new("bishops", "Bishops", 300, 10),
        Feature::new("rooks", "Rooks", 500, 10),
        Feature::new("queens", "Queens", 900, 9),
        Feature::new("mobility", "Squares that pieces reach", 2, 320),
        Feature::new("centre", "Pawns in the centre", 20, 4),
        Feature::new("advance", "Ranks that pawns have advanced", 2, 40),
    ],
    counts_differences: true,
    win: WinScore::BySpeed,
    smallest_win: win_after(MAX_LEVELS as u16),
    captures: Captures::Optional,
    is_endless: true,
    figures: &[King, Queen, Rook, Bishop, Knight, Pawn],
    most_iterations: 20_000,
};

impl Game for Chess {
    type Move = Move;
    type Key = ([u64; 5], bool, u16);

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self, _: Scoring) -> Option<i32> {
        let is_stuck = self.moves_between(u64::MAX, u64::MAX).next().is_none();
        is_stuck
            .then(|| if self.checkers(self.mover) == 0 { 0 } else { self.mover.opponent().view(win_after(self.plies)) })
    }

    fn draw(&self) -> Option<&'static str> {
        let (others, bishops) = (!self.empty() & !self.all(King), self.all(Bishop));
        let has_only_like_bishops = others == bishops & LIGHT_SQUARES || others == bishops & !LIGHT_SQUARES;
        if has_only_like_bishops || (count(others) == 1 && others == self.all(Knight)) {
            return Some("Neither side has enough pieces to mate.");
        }
        (self.quiet_plies >= 100).then_some("For fifty moves each, no pawn has moved and nothing was taken.")
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.in_order(self.moves_between(u64::MAX, u64::MAX)).into_iter()
    }

    fn play(&self, chosen: Move) -> Self {
        let is_quiet = chosen.figure != Pawn && self.empty() >> chosen.to & 1 == 1;
        let is_double_step = chosen.figure == Pawn && chosen.from.abs_diff(chosen.to) == 16;
        let unsettled = if chosen.figure == King { home_row(self.mover) } else { 1 << chosen.from };
        let mut next = Self {
            mover: self.mover.opponent(),
            castling: self.castling & !unsettled & !(1 << chosen.to),
            en_passant: u64::from(is_double_step) << chosen.from.midpoint(chosen.to),
            quiet_plies: if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 },
            move_number: self.move_number.saturating_add(self.mover.pick(0, 1)),
            plies: self.plies.saturating_add(1),
            ..self.with_pieces_moved(chosen)
        };
        next.settle_en_passant();
        next
    }

    fn afresh(&self) -> Self {
        Self { plies: 0, ..*self }
    }

    /// Three sets spell each square's figure, which keeps a table of a million positions small.
    fn key(&self, _: Scoring) -> Self::Key {
        let [pawns, knights, bishops, rooks, queens, kings] = self.figures;
        let rights = self.castling | self.en_passant;
        let sets = [self.sides[0], pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings, rights];
        (sets, self.mover == Player::Max, self.plies)
    }

    /// Only castling tells left from right.
    fn symmetric_key(&self, scoring: Scoring) -> Self::Key {
        let (sets, mover, plies) = self.key(scoring);
        (if self.castling == 0 { sets.min(sets.map(mirrored)) } else { sets }, mover, plies)
    }
}

impl Evaluated for Chess {
    fn feature(&self, index: usize) -> i32 {
        let of = |player: Player| {
            let (own, pawns) = (self.of(player), self.of(player) & self.all(Pawn));
            let reach = |figure| {
                each(own & self.all(figure))
                    .map(|from| count(self.attacks(figure, 1 << from, player) & !own))
                    .sum::<i32>()
            };
            match index {
                0..=4 => count(own & self.figures[index]),
                5 => [Knight, Bishop, Rook, Queen].into_iter().map(reach).sum(),
                6 => count(pawns & CENTRE),
                _ => each(pawns).map(|square| player.pick(6 - i32::from(square / 8), i32::from(square / 8) - 1)).sum(),
            }
        };
        of(Player::Max) - of(Player::Min)
    }

    fn captures(&self) -> Vec<Move> {
        let moves = self.moves_between(u64::MAX, self.of(self.mover.opponent()) | self.en_passant);
        self.in_order(moves.filter(|&chosen| self.captured_by(chosen).is_some()))
    }
}

impl Written for Chess {
    type Fault = text::ChessFault;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        Self::parse_line(text).map(|line| line[line.len() - 1].afresh())
    }

    fn parse_line(text: &str) -> Result<Vec<Self>, Self::Fault> {
        text::read(text)
    }

    fn is_written_in(text: &str) -> bool {
        text::is_chess(text)
    }

    fn text(&self) -> String {
        text::fen(self)
    }

    fn write(board: &Board, mover: Player) -> String {
        text::fen_of_board(board, mover)
    }

    fn name_move(&self, chosen: Move, name: &mut String) {
        text::write_san(self, chosen, name);
    }

    fn ending(&self) -> String {
        if self.checkers(self.mover) == 0 { "Stalemate." } else { "Checkmate." }.into()
    }
}

impl Pictured for Chess {
    fn board(&self) -> Board {
        let piece = |square: u8| {
            let owner = if self.of(Player::Max) >> square & 1 == 1 { Player::Max } else { Player::Min };
            self.figure_on(square).map(|figure| Piece { owner, figure })
        };
        Board::Grid { pieces: Pieces::Chess, columns: 8, cells: (0..64).map(piece).collect() }
    }

    fn route(&self, chosen: Move) -> Vec<Spot> {
        [chosen.from, chosen.to].map(squares::spot).into()
    }

    fn promotion(chosen: Move) -> Option<Figure> {
        chosen.promotion
    }

    fn marked(&self) -> Vec<Spot> {
        each(self.of(self.mover) & self.all(King))
            .filter(|_| self.checkers(self.mover) != 0)
            .map(squares::spot)
            .collect()
    }
}
