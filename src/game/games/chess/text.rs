//! Chess as people write it: positions in FEN, and moves in SAN or as two squares.

use super::{Chess, Move, START, forward, home_row};
use crate::game::games::pgn;
use crate::game::games::squares::{column_letter, count, each, row, step};
use crate::game::{Game, Pictured, Scoring};
use crate::tree::Figure::{
    Bishop, King, Knight, Pawn, Queen, Rook, {self},
};
use crate::tree::{Board, Piece, Player};
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum ChessFault {
    #[error(transparent)]
    Record(#[from] pgn::RecordError),
    #[error("It is of the variant “{}”, and only standard chess is played here.", excerpt(.0))]
    OtherVariant(String),
    #[error("{0} {1}")]
    InMove(String, Box<Self>),
    #[error("It holds several positions. Expected one.")]
    SeveralPositions,
    #[error("“{0}” names no side. Expected w or b, for who moves.")]
    NoSide(String),
    #[error("“{0}” is not a right to castle. Expected some of KQkq, or -.")]
    NoRight(char),
    #[error("The right to castle “{0}” needs a king on {1} and a rook on {2}.")]
    CannotCastle(char, String, String),
    #[error("No pawn has just passed “{0}”, the square for en passant.")]
    NoPassedPawn(String),
    #[error("“{0}” is not a count of moves.")]
    NoCount(String),
    #[error("“{0}” follows the six fields of FEN. Put “moves” before a list of moves.")]
    ExtraField(String),
    #[error("It has {0} ranks. Expected 8, with / between them.")]
    RankCount(usize),
    #[error("Rank {0} has “{1}”. Expected a piece's letter, or a count of empty squares.")]
    NoPiece(usize, char),
    #[error("Rank {0} has {1} squares. Expected 8.")]
    RankLength(usize, usize),
    #[error("{0} has no king.")]
    NoKing(&'static str),
    #[error("{0} has {1} pawns, but starts with 8.")]
    TooManyPawns(&'static str, i32),
    #[error("{0} has more pieces than its missing pawns could have become.")]
    TooManyPieces(&'static str),
    #[error("{0} has {1} kings.")]
    TooManyKings(&'static str, i32),
    #[error("A pawn is on {0}, but none can stand on the first or the last rank.")]
    PawnAtEdge(String),
    #[error("{0}'s king is in check, though it is {1}'s move.")]
    WaitingInCheck(&'static str, &'static str),
    #[error("{0}'s king is in check from more than two pieces, which no move can bring about.")]
    TripleCheck(&'static str),
    #[error("Expected a move such as Nf3, exd5 or O-O.")]
    NoMove,
    #[error("“{0}” is not a piece's letter. Expected K, Q, R, B or N.")]
    NoLetter(char),
    #[error("The game is over by then.")]
    AfterEnd,
    #[error("That is not a legal move there.")]
    Illegal,
    #[error("Say what the pawn becomes, as in e8=Q.")]
    NoPromotion,
    #[error("Several pieces can go there. Say which, as in Nbd2.")]
    Ambiguous,
}

const LETTERS: [(char, Figure); 6] =
    [('P', Pawn), ('N', Knight), ('B', Bishop), ('R', Rook), ('Q', Queen), ('K', King)];
/// Each right, with its owner and the squares of the king and the rook.
const CASTLINGS: [(char, Player, u8, u8); 4] =
    [('K', Player::Max, 60, 63), ('Q', Player::Max, 60, 56), ('k', Player::Min, 4, 7), ('q', Player::Min, 4, 0)];

fn rank_digit(square: u8) -> char {
    char::from(b'8' - square / 8)
}

fn name(square: u8) -> String {
    [column_letter(square), rank_digit(square)].iter().collect()
}

fn square(text: &str) -> Option<u8> {
    let &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] = text.as_bytes() else { return None };
    Some((b'8' - rank) * 8 + file - b'a')
}

fn figure(letter: char) -> Option<Figure> {
    LETTERS.iter().find(|entry| entry.0 == letter).map(|entry| entry.1)
}

fn letter(figure: Figure) -> char {
    LETTERS[figure as usize].0
}

fn starts_with_board(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|first| first.matches('/').count() > 1 && !first.starts_with(['[', '{']))
}

/// The values of the tag `Variant` that mean ordinary chess.
const STANDARD: [&str; 6] = ["standard", "chess", "classical", "normal", "from position", "illegal"];

/// Whether the text starts with something that is meant as FEN, though it may have a fault.
pub(in crate::game) fn is_fen(text: &str) -> bool {
    let mut fields = text.split([' ', '\t', '\n', '_']).filter(|field| !field.is_empty());
    let board = fields.next().unwrap_or_default();
    let names_side = fields.next().is_some_and(|side| matches!(side, "w" | "b"));
    let has_ranks = board.matches('/').count() >= 6 && board.contains(char::is_alphabetic);
    starts_with_board(text) && !board.contains([':', ',', '(']) && (has_ranks || names_side)
}

/// Whether a pasted text is meant as chess, though it may have a fault.
pub(in crate::game) fn is_chess(text: &str) -> bool {
    let record = pgn::opening(text);
    let has_numbered_squares = record.tag("FEN").is_some_and(|fen| fen.contains(':'))
        || record.moves.first().is_some_and(|first| first.starts_with(|c: char| ('1'..='9').contains(&c)));
    let is_tagged = record.has_usual_tags() && record.tag("GameType").is_none() && !has_numbered_squares;
    is_fen(text) || is_tagged || (record.moves.len() > 1 && read(&record.moves[..2].join(" ")).is_ok())
}

/// The variants that have FEN of their own.
fn variant_shown_by(fen: &str) -> Option<&'static str> {
    let fields: Vec<&str> = fen.split_whitespace().take(7).collect();
    let is_rook_file = |right: char| ('a'..='h').contains(&right.to_ascii_lowercase());
    let counts_checks = |field: &&str| field.contains('+') && field.chars().all(|c| c == '+' || c.is_ascii_digit());
    if fields.first()?.contains(['[', '~']) {
        Some("Crazyhouse")
    } else if fields.iter().any(counts_checks) {
        Some("Three-check")
    } else if fields.get(2)?.chars().all(is_rook_file) {
        Some("Chess960")
    } else {
        None
    }
}

/// FEN, which `moves` and a list may follow, or a game's record. Gives each position on the way.
pub(in crate::game) fn read(text: &str) -> Result<Vec<Chess>, ChessFault> {
    let (fen, moves) = if starts_with_board(text) {
        text.split_once(" moves ").filter(|(fen, _)| !fen.contains('"')).unwrap_or((text, ""))
    } else {
        (START, text)
    };
    let moves = moves.replace("e.p.", "");
    let record = pgn::read(&moves)?;
    let fen = record.tag("FEN").unwrap_or(fen);
    let stated = record.tag("Variant").filter(|variant| !STANDARD.contains(&&*variant.to_lowercase()));
    if let Some(variant) = stated.or(variant_shown_by(fen)) {
        return Err(ChessFault::OtherVariant(variant.into()));
    }
    let mut game = read_fen(fen)?;
    let mut line = vec![game];
    for word in record.moves {
        let place = format!("{}'s move {} is “{}”.", super::ABOUT.side(game.mover), game.move_number, excerpt(word));
        game = game.play(find_move(&game, word).map_err(|reason| ChessFault::InMove(place, reason.into()))?);
        line.push(game);
    }
    Ok(line)
}

/// Fields may be left off the end. Links to chess sites have `_` for a space, and EPD ends with operations.
fn read_fen(text: &str) -> Result<Chess, ChessFault> {
    let (text, mut game) = (text.replace('_', " "), Chess::default());
    if text.lines().filter(|line| is_fen(line)).count() > 1 {
        return Err(ChessFault::SeveralPositions);
    }
    let mut fields = text.split(';').next().unwrap_or_default().split_whitespace();
    read_ranks(fields.next().unwrap_or(""), &mut game)?;
    game.mover = match fields.next().unwrap_or("w") {
        "w" | "W" => Player::Max,
        "b" | "B" => Player::Min,
        other => return Err(ChessFault::NoSide(excerpt(other))),
    };
    check_pieces(&game)?;
    for right in fields.next().unwrap_or("").chars().filter(|&right| right != '-') {
        let &(_, owner, king, rook) =
            CASTLINGS.iter().find(|castling| castling.0 == right).ok_or(ChessFault::NoRight(right))?;
        if !can_castle(&game, owner, king, rook) {
            return Err(ChessFault::CannotCastle(right, name(king), name(rook)));
        }
        game.castling |= 1 << rook;
    }
    if let Some(field) = fields.next().filter(|&field| field != "-") {
        let (passed, other) = (square(field).map_or(0, |square| 1 << square), game.mover.opponent());
        let pawn = step(passed & row(other.pick(5, 2)), forward(other)) & game.of(other) & game.all(Pawn);
        if pawn == 0 || (passed | step(passed, forward(game.mover))) & !game.empty() != 0 {
            return Err(ChessFault::NoPassedPawn(excerpt(field)));
        }
        game.en_passant = passed;
        game.settle_en_passant();
    }
    let is_epd = text.contains(';') || fields.clone().any(|field| ["bm", "am", "id"].contains(&field));
    let mut counts = fields.take_while(|field| !(is_epd && field.starts_with(char::is_alphabetic)));
    let mut count_or = |default| match counts.next() {
        Some(field) => field.parse::<u16>().map_err(|_| ChessFault::NoCount(excerpt(field))),
        None => Ok(default),
    };
    game.quiet_plies = count_or(0)?;
    game.move_number = count_or(1)?.max(1);
    match counts.next().filter(|_| !is_epd) {
        Some(more) => Err(ChessFault::ExtraField(excerpt(more))),
        None => Ok(game),
    }
}

fn read_ranks(text: &str, game: &mut Chess) -> Result<(), ChessFault> {
    let ranks: Vec<&str> = text.trim_end_matches('/').split('/').collect();
    if ranks.len() != 8 {
        return Err(ChessFault::RankCount(ranks.len()));
    }
    for (down, rank) in ranks.iter().enumerate() {
        let mut across = 0;
        for mark in rank.chars() {
            match (mark.to_digit(10), figure(mark.to_ascii_uppercase())) {
                (Some(empty @ 1..=8), _) => across += empty as usize,
                (_, Some(figure)) => {
                    let owner = if mark.is_ascii_uppercase() { Player::Max } else { Player::Min };
                    game.put(1 << (down * 8 + across % 8), Piece { owner, figure });
                    across += 1;
                }
                _ => {
                    return Err(ChessFault::NoPiece(8 - down, mark));
                }
            }
        }
        if across != 8 {
            return Err(ChessFault::RankLength(8 - down, across));
        }
    }
    Ok(())
}

fn check_pieces(game: &Chess) -> Result<(), ChessFault> {
    for player in Player::BOTH {
        let (side, own) = (super::ABOUT.side(player), |figure| count(game.of(player) & game.all(figure)));
        let promoted: i32 = [(Knight, 2), (Bishop, 2), (Rook, 2), (Queen, 1)]
            .iter()
            .map(|&(figure, usual)| (own(figure) - usual).max(0))
            .sum();
        match own(King) {
            0 => return Err(ChessFault::NoKing(side)),
            1 if own(Pawn) > 8 => return Err(ChessFault::TooManyPawns(side, own(Pawn))),
            1 if own(Pawn) + promoted > 8 => {
                return Err(ChessFault::TooManyPieces(side));
            }
            1 => {}
            kings => return Err(ChessFault::TooManyKings(side, kings)),
        }
    }
    let [mover, other] = [game.mover, game.mover.opponent()].map(|player| super::ABOUT.side(player));
    if let Some(square) = each(game.all(Pawn) & (home_row(Player::Max) | home_row(Player::Min))).next() {
        Err(ChessFault::PawnAtEdge(name(square)))
    } else if game.checkers(game.mover.opponent()) != 0 {
        Err(ChessFault::WaitingInCheck(other, mover))
    } else if count(game.checkers(game.mover)) > 2 {
        Err(ChessFault::TripleCheck(mover))
    } else {
        Ok(())
    }
}

fn can_castle(game: &Chess, owner: Player, king: u8, rook: u8) -> bool {
    (game.of(owner) & game.all(King)) >> king & (game.of(owner) & game.all(Rook)) >> rook & 1 == 1
}

/// `Nf3`, `exd8=Q+` or `O-O`, or more fully `Ng1-f3` or `e7e8q`.
fn find_move(game: &Chess, word: &str) -> Result<Move, ChessFault> {
    // A small b stays a pawn's file. No other piece's letter is a file.
    let plain =
        |c: char| match ["♔♚k", "♕♛q", "♖♜r", "♗♝", "♘♞n", "♙♟", "0o"].iter().position(|forms| forms.contains(c))
        {
            Some(place) => char::from(b"KQRBNPO"[place]),
            None => c,
        };
    let word: String = word.trim_end_matches(['+', '#', '-', '=', '/']).chars().map(plain).collect();
    let fitting: Vec<Move> = if word.starts_with("O-O") {
        let is_meant =
            |legal: &Move| legal.is_castling() && word == if legal.to > legal.from { "O-O" } else { "O-O-O" };
        game.moves().filter(is_meant).collect()
    } else {
        let mut marks: Vec<char> = word.chars().filter(|mark| !"x-=:".contains(*mark)).collect();
        let promotion = marks.last().and_then(|last| figure(last.to_ascii_uppercase()));
        marks.truncate(marks.len() - usize::from(promotion.is_some()));
        let stated = marks.first().copied().and_then(figure);
        let (hints, to) = marks[usize::from(stated.is_some())..].split_last_chunk::<2>().unzip();
        let to = to.and_then(|to| square(&String::from_iter(to))).ok_or(ChessFault::NoMove)?;
        let hints = hints.unwrap_or_default();
        if let Some(stray) = hints.iter().find(|hint| !matches!(hint, 'a'..='h' | '1'..='8')) {
            return Err(ChessFault::NoLetter(*stray));
        }
        let moving = stated.or((hints.len() < 2).then_some(Pawn));
        let is_meant = |legal: &Move| {
            let is_from = hints.iter().all(|hint| name(legal.from).contains(*hint));
            let is_unstated_capture = legal.figure == Pawn && hints.is_empty() && legal.from % 8 != to % 8;
            legal.to == to && is_from && !is_unstated_capture && moving.is_none_or(|figure| figure == legal.figure)
        };
        game.moves().filter(is_meant).filter(|legal| promotion.is_none() || legal.promotion == promotion).collect()
    };
    match fitting[..] {
        [only] => Ok(only),
        [] if game.outcome(Scoring::Plain).is_some() => Err(ChessFault::AfterEnd),
        [] => Err(ChessFault::Illegal),
        [first, ..] if first.promotion.is_some() => Err(ChessFault::NoPromotion),
        _ => Err(ChessFault::Ambiguous),
    }
}

pub(in crate::game) fn write_san(game: &Chess, chosen: Move, san: &mut String) {
    let (Move { figure, from, to, promotion }, is_capture) = (chosen, game.captured_by(chosen).is_some());
    if chosen.is_castling() {
        san.push_str(if to > from { "O-O" } else { "O-O-O" });
    } else {
        if figure == Pawn {
            san.extend(is_capture.then(|| column_letter(from)));
        } else {
            let rivals: Vec<u8> =
                game.moves_between(game.all(figure) & !(1 << from), 1 << to).map(|rival| rival.from).collect();
            let shares_file = rivals.iter().any(|rival| rival % 8 == from % 8);
            let shares_rank = rivals.iter().any(|rival| rival / 8 == from / 8);
            san.push(letter(figure));
            san.extend((!rivals.is_empty() && (shares_rank || !shares_file)).then(|| column_letter(from)));
            san.extend(shares_file.then(|| rank_digit(from)));
        }
        san.extend(is_capture.then_some('x').into_iter().chain([column_letter(to), rank_digit(to)]));
        san.extend(promotion.into_iter().flat_map(|figure| ['=', letter(figure)]));
    }
    let next = game.play(chosen);
    if next.checkers(next.mover) != 0 {
        san.push(if next.outcome(Scoring::Plain).is_some() { '#' } else { '+' });
    }
}

pub(in crate::game) fn fen(game: &Chess) -> String {
    let mark = |cell: &Option<Piece>| {
        cell.map_or('1', |piece| piece.owner.pick(letter(piece.figure), letter(piece.figure).to_ascii_lowercase()))
    };
    let ranks: Vec<String> = game.board().cells().chunks(8).map(|rank| rank.iter().map(mark).collect()).collect();
    let ranks = (2..=8).rev().fold(ranks.join("/"), |text, run| text.replace(&"1".repeat(run), &run.to_string()));
    let rights: String =
        CASTLINGS.iter().filter(|castling| game.castling >> castling.3 & 1 == 1).map(|castling| castling.0).collect();
    let passed = each(game.en_passant).next().map_or("-".into(), name);
    let rights = if rights.is_empty() { "-" } else { &rights };
    format!("{ranks} {} {rights} {passed} {} {}", game.mover.pick('w', 'b'), game.quiet_plies, game.move_number)
}

/// A king and a rook that stand at home are taken not to have moved.
pub(in crate::game) fn fen_of_board(board: &Board, mover: Player) -> String {
    let mut game = Chess { mover, ..Chess::default() };
    game.move_number = 1;
    for (square, piece) in board.cells().iter().enumerate().filter_map(|(square, cell)| Some((square, (*cell)?))) {
        game.put(1 << square, piece);
    }
    for (_, owner, king, rook) in CASTLINGS {
        game.castling |= u64::from(can_castle(&game, owner, king, rook)) << rook;
    }
    fen(&game)
}
