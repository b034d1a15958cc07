//! A tic-tac-toe board as people type it and as programs print it.

use crate::tree::Player;
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum BoardFault {
    #[error("Expected nine cells, by rows, and it has {0}.")]
    CellCount(usize),
    #[error("Cell {0} is “{1}”. Expected X, O or a dot.")]
    Cell(usize, String),
    #[error("It has {0} X and {1} O, but the players take turns.")]
    Uneven(u32, u32),
    #[error("It has {0} X and {1} O, so {2} is to move.")]
    OtherMover(u32, u32, &'static str),
    #[error("{0} had already won, so {1} could not make the last move.")]
    AfterEnd(&'static str, &'static str),
}

const EMPTY_CELLS: [&str; 15] =
    ["", ".", "_", "-", "*", "·", "□", "e", "b", "blank", "none", "null", "nil", "undefined", "empty"];

/// Whether the text is nine cells, though no game may lead to them. Without a mark, it is only blanks or numbers.
pub(crate) fn is_board(text: &str) -> bool {
    read(text).is_ok_and(|(cells, _)| cells.iter().any(Option::is_some))
}

/// The owner of each cell, by rows, and who moves if the text says so.
pub(super) fn read(text: &str) -> Result<(Vec<Option<Player>>, Option<Player>), BoardFault> {
    let text = text.replace('…', "...").replace("\\n", "\n").replace('\r', "").replace('│', "|").replace("][", "|");
    let text = text.trim_end_matches('\n').trim_end_matches(" to move").trim_end_matches(" to play").to_owned();
    let whole = cells(&text);
    let whole = match whole.len() {
        9 => owners(&whole),
        count => Err(BoardFault::CellCount(count)),
    };
    match without_mover(&text).map(|(board, mover)| (cells(board), mover)) {
        Some((cells, mover)) if whole.is_err() && cells.len() == 9 => Ok((owners(&cells)?, Some(mover))),
        _ => Ok((whole?, None)),
    }
}

/// Straight after the cells, a capital is more likely a tenth cell than the mover.
fn without_mover(text: &str) -> Option<(&str, Player)> {
    let text = text.trim_end();
    let board = text.strip_suffix(['x', 'o', 'X', 'O'])?;
    let mover = &text[board.len()..];
    let is_apart = board.ends_with([' ', '\n', ',', ']']);
    let board = board.strip_suffix([' ', '\n', ',']).filter(|board| board.len() >= 9).unwrap_or(board);
    (is_apart || matches!(mover, "x" | "o")).then_some((board, mark(mover)?))
}

fn mark(cell: &str) -> Option<Player> {
    match cell {
        "X" | "x" | "×" => Some(Player::Max),
        "O" | "o" => Some(Player::Min),
        _ => None,
    }
}

/// A number is an empty cell only if it is the cell's own index. Otherwise it may be a program's code for a player.
fn owners(cells: &[String]) -> Result<Vec<Option<Player>>, BoardFault> {
    let numbers = || cells.iter().enumerate().filter_map(|(index, cell)| Some((index, cell.parse::<usize>().ok()?)));
    let are_indexes = [0, 1].into_iter().any(|first| numbers().all(|(index, number)| number == index + first));
    let are_zeros = numbers().all(|(_, number)| number == 0) && cells.iter().any(|c| mark(c) == Some(Player::Min));
    let is_only_blank = !cells.iter().any(|cell| EMPTY_CELLS.contains(&&*cell.to_lowercase()));
    let owner = |(index, cell): (usize, &String)| {
        let is_number = cell.parse::<usize>().is_ok();
        let is_empty =
            EMPTY_CELLS.contains(&&*cell.to_lowercase()) || (is_number && is_only_blank && (are_indexes || are_zeros));
        match mark(cell) {
            None if !is_empty => Err(BoardFault::Cell(index + 1, excerpt(cell))),
            owner => Ok(owner),
        }
    };
    cells.iter().enumerate().map(owner).collect()
}

fn cells(text: &str) -> Vec<String> {
    if text.contains([',', '\'', '"']) {
        return listed_cells(text);
    }
    let visible = characters(&text.replace(|c: char| c.is_whitespace() || "/|[]".contains(c), ""));
    let may_have_rules = text.contains(['-', '_']) && text.trim().lines().count() > 3;
    if visible.len() == 9 && !may_have_rules {
        return visible;
    }
    let rows = rows(text);
    match rows[..] {
        [_, _, _] => {
            let is_spaced = rows.iter().any(|row| row.trim_end().chars().count() > 3);
            rows.iter().flat_map(|row| row_cells(row, if is_spaced { 2 } else { 1 })).collect()
        }
        [row] if row.chars().count() == 9 && !row.contains('|') => characters(row),
        [row] if row.matches('|').count() == 8 => row.split('|').map(|cell| cell.trim().to_owned()).collect(),
        _ => visible,
    }
}

fn characters(text: &str) -> Vec<String> {
    text.chars().map(|c| c.to_string().trim().to_owned()).collect()
}

/// A program's list of cells, of rows of cells, or of rows as strings.
fn listed_cells(text: &str) -> Vec<String> {
    let list = text.rsplit('=').next().unwrap_or(text).replace('"', "'");
    let list = list.replace(['[', ']', '(', ')', '{', '}', ';'], " ");
    let entries: Vec<&str> = if list.contains(',') {
        list.trim().trim_end_matches(',').split(',').map(|entry| entry.trim().trim_matches('\'')).collect()
    } else {
        list.split('\'').skip(1).step_by(2).collect()
    };
    match entries[..] {
        [board] => cells(board),
        [_, _, _] => cells(&entries.join("\n")),
        _ => entries.iter().map(|entry| entry.trim().to_owned()).collect(),
    }
}

/// The lines of a drawn board, without the rules between them. `---` is a rule only where there are lines to spare.
fn rows(text: &str) -> Vec<&str> {
    let is_rule = |line: &&str| line.chars().all(|c| "-+=_|: ".contains(c) || ('─'..='╿').contains(&c));
    let is_one_line = !text.trim_matches('\n').contains('\n');
    let is_row_break = |c| c == '\n' || c == '/' || (c == '|' && is_one_line && text.matches('|').count() == 2);
    let mut lines: Vec<&str> = text.split(is_row_break).filter(|line| !line.is_empty()).collect();
    if lines.len() > 3 {
        lines.retain(|line| !line.trim().is_empty());
    }
    match lines[..] {
        [top, a, middle, b, bottom] if [a, b].iter().all(is_rule) => vec![top, middle, bottom],
        [a, top, b, middle, c, bottom, d] if [a, b, c, d].iter().all(is_rule) => vec![top, middle, bottom],
        [a, top, middle, bottom, b] if [a, b].iter().all(is_rule) => vec![top, middle, bottom],
        _ => lines,
    }
}

/// Without bars, blanks are known only by their places, which are `stride` characters apart.
fn row_cells(row: &str, stride: usize) -> Vec<String> {
    let parts: Vec<String> =
        row.split('|').map(|part| part.trim_matches([' ', '\t', '_', '[', ']']).to_owned()).collect();
    let visible = characters(&row.replace(|c: char| c.is_whitespace() || c == '|', ""));
    match &parts[..] {
        [left, cells @ .., right] if cells.len() == 3 && left.is_empty() && right.is_empty() => cells.to_vec(),
        [_, _, _] => parts,
        _ if visible.len() >= 3 => visible,
        [_] => {
            let mut placed = characters(row.trim_end());
            placed.resize(placed.len().max(2 * stride + 1), String::new());
            let is_regular = placed.iter().enumerate().all(|(index, cell)| index % stride == 0 || cell.is_empty());
            if is_regular { placed.into_iter().step_by(stride).collect() } else { visible }
        }
        _ => parts,
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Rulebook, Scoring};

    fn read(text: &str) -> Result<String, String> {
        let position = Rulebook::named("tic-tac-toe").unwrap().position(Some(text), Scoring::Plain);
        position.map(|position| position.text()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_board_reads_alike_however_it_is_written() {
        for text in [
            ".XO/.X./O..",
            " XO X O  ",
            " XO\n X\nO",
            "_ X O\r\n_ X _\r\nO _ _\r\n",
            "  X O\n  X\nO",
            "-XO\n-X-\nO--",
            ".XO|.X.|O..",
            " |X|O\n |X| \nO| | ",
            "   | X | O\n---+---+---\n   | X |\n-----------\n O |   |",
            "+-+-+-+\n| |X|O|\n+-+-+-+\n| |X| |\n+-+-+-+\n|O| | |\n+-+-+-+",
            "board = [' ', 'X', 'O', ' ', 'X', ' ', 'O', ' ', ' ']",
            r#"[["", "x", "o"], ["", "x", ""], ["o", "", ""]];"#,
            r#"[0, "X", "O", 3, "X", 5, "O", 7, 8]"#,
            "1 X O\n4 X 6\nO 8 9",
            r#"[null,"X","O",null,"X",null,"O",null,null]"#,
            "[[None, X, O], [None, X, None], [O, None, None]]",
            "[[' ' 'X' 'O']\n [' ' 'X' ' ']\n ['O' ' ' ' ']]",
            r#"[" XO", " X ", "O  "]"#,
            ".XO.X.O..x",
            ".XO.X.O.. X to move",
            "[ ][X][O]\n[ ][X][ ]\n[O][ ][ ]",
            "___|_X_|_O_\n___|_X_|___\n O |   |",
        ] {
            assert_eq!(read(text).as_deref(), Ok(".XO.X.O.."), "{text}");
        }
    }

    #[test]
    fn o_may_begin_and_a_last_letter_says_who_moves() {
        for (text, expected) in [
            ("O........", "O........"),
            ("OX....... o", "OX.......o"),
            ("['O', 'X', 2, 3, 4, 5, 6, 7, 8] O", "OX.......o"),
            ("OX \n   \n   \no", "OX.......o"),
            ("X........o", "X........"),
            ("XXXOO.O..", "XXXOO.O..o"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn a_doubtful_board_is_refused() {
        for (text, cause) in [
            ("[1, 0, 2, 0, 1, 0, 0, 0, 0]", "Cell 1 is “1”"),
            ("0X..X...O", "Cell 1 is “0”"),
            ("X........x", "O is to move"),
            ("XXXOO.O..x", "X had already won"),
            ("OX.......O", "it has 10"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
        }
    }
}
