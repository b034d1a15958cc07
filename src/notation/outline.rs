//! Indented lines, bullets, and trees drawn with box characters. A node's parent is the last node to its left.

use super::error::is_line_break;
use super::reader::Node;
use super::token::{self, Gap, Token, TokenKind};
use super::{Body, Reader, Result, field, label, table};

const BULLETS: &str = "- * + • ◦ ▪ ‣ · ○ ● ■ o > --- ----";
const TAB_WIDTH: u32 = 4;

struct Row<'t> {
    column: u32,
    label: &'t [Token],
}

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let lines = &body.lines[..];
    let is_drawn = lines.iter().any(|line| token::has(line, TokenKind::Stroke) && !table::is_rule(reader, line));
    if !is_drawn && lines.iter().any(|line| is_code(reader, line)) {
        return Ok(false);
    }
    let mut rows = Vec::new();
    for line in lines {
        if line.iter().all(|&token| reader.span(&[token]).chars().all(|c| "/\\|_".contains(c)) && token.is_atom()) {
            return Err(reader.error(line[0].start, "a tree drawn with slashes cannot be read. Expected an outline."));
        }
        if !table::is_rule(reader, line) {
            add_rows(reader, line, &mut rows);
        }
    }
    let Some(root) = find_root(reader, &rows) else { return Ok(false) };
    if reader.span(rows[root].label).strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
        let message =
            "a dash with no space after it could be a bullet or a minus sign. Expected a space after each bullet.";
        return Err(reader.error(rows[root].label[0].start, message));
    }
    let titles: Vec<&[Token]> = rows[..root].iter().map(|row| row.label).collect();
    reader.skip(&titles)?;
    read_rows(reader, &rows[root..]).map(|()| true)
}

/// Whether the line belongs to a notation in which indentation means nothing.
fn is_code(reader: &Reader<'_>, line: &[Token]) -> bool {
    let nests = |piece: &[Token]| piece[0].kind == TokenKind::Curly || piece[1..].iter().any(|token| token.opens());
    let assigns_list = line.windows(2).any(|pair| pair[0].kind == TokenKind::Equals && pair[1].opens());
    let scores_leaf =
        matches!(line, [.., name, _, score] if name.kind == TokenKind::Word && score.kind == TokenKind::Number);
    let names_children = matches!(line, [_, mark, child, _, ..] if mark.assigns() && child.kind == TokenKind::Word)
        && line
            .iter()
            .skip(2)
            .all(|&token| token.separates() || (token.is_atom() && label::kind_of(reader, &[token]).is_none()))
        && token::has(line, TokenKind::Comma)
        && !reader.is_word(line[0], super::edge_lines::HEADINGS);
    assigns_list
        || names_children
        || (line[0].kind == TokenKind::Square && token::inside(line).is_some_and(|list| list.len() > 2))
        || (token::has(line, TokenKind::Arrow) && !(scores_leaf && line[line.len() - 2].kind == TokenKind::Arrow))
        || token::pieces(line).any(|(_, piece)| nests(piece))
        || reader.is_word(line[0], "\\begin")
}

fn width(text: &str, from: u32) -> u32 {
    text.chars().fold(from, |column, c| match c {
        '\t' => (column / TAB_WIDTH + 1) * TAB_WIDTH,
        '\u{feff}' | '\u{200b}' => column,
        _ => column + 1,
    })
}

/// A sideways drawing has several nodes on a line.
fn add_rows<'t>(reader: &Reader<'_>, line: &'t [Token], rows: &mut Vec<Row<'t>>) {
    let before = &reader.text[..line[0].start as usize];
    let mut offset = before.trim_end_matches(|c| !is_line_break(c)).len();
    let mut column = 0;
    for mut label in token::split(line, TokenKind::Stroke) {
        while label.first().is_some_and(|token| token.kind == TokenKind::Pipe) {
            label = &label[1..];
        }
        let Some(first) = label.first() else { continue };
        column = width(&reader.text[offset..first.start as usize], column);
        offset = first.start as usize;
        let (marker, levels) = marker(reader, label);
        rows.push(Row { column: column + levels, label: &label[marker..] });
    }
}

/// How many tokens the bullet or number takes, and how many levels a number such as `1.2.1` adds.
fn marker(reader: &Reader<'_>, label: &[Token]) -> (usize, u32) {
    let [first, second, ..] = *label else { return (0, 0) };
    if second.kind == TokenKind::Stray && label.len() > 2 {
        return (2, 0);
    }
    if second.gap == Gap::None || second.assigns() || first.kind == TokenKind::Quoted {
        return (0, 0);
    }
    let text = reader.atom(first);
    let number = text.strip_suffix('.').unwrap_or(&text);
    let dots = number.bytes().filter(|&byte| byte == b'.').count() as u32;
    let is_digits =
        number.starts_with(|c: char| c.is_ascii_digit()) && number.bytes().all(|b| b == b'.' || b.is_ascii_digit());
    let is_lettered = number.len() == 1 || number.bytes().all(|byte| b"ivx".contains(&byte));
    if is_digits && (text.ends_with('.') || dots > 1 || (dots == 1 && second.kind != TokenKind::Number)) {
        (1, dots)
    } else {
        let is_bullet = reader.is_word(first, BULLETS) && text != "O" && !second.opens();
        (usize::from(is_bullet || (text.ends_with('.') && is_lettered)), 0)
    }
}

/// The first row with another below and to the right of it. Rows before it are titles.
fn find_root(reader: &Reader<'_>, rows: &[Row<'_>]) -> Option<usize> {
    if let [only] = rows {
        let is_named_leaf =
            matches!(only.label, [name, .., mark, score] if name.is_atom() && mark.assigns() && score.is_atom());
        return (is_named_leaf && (only.label.len() == 3 || only.label[1].kind == TokenKind::Round)).then_some(0);
    }
    // Scores set flush right in a column are not an outline.
    if rows.iter().skip(1).all(|row| reader.is_score(row.label)) && reader.is_score(rows.first()?.label) {
        return None;
    }
    rows.windows(2).position(|pair| pair[0].column < pair[1].column)
}

fn read_rows(reader: &mut Reader<'_>, rows: &[Row<'_>]) -> Result<()> {
    let mut path: Vec<u32> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let at = row.label[0].start;
        let depth = path.iter().take_while(|&&column| column < row.column).count();
        if depth == 0 && index > 0 {
            let is_prose =
                |row: &Row<'_>| row.column <= path[0] && row.label.len() > 2 && !row.label.iter().any(|t| t.assigns());
            if rows[index..].iter().all(is_prose) {
                return rows[index..].iter().try_for_each(|row| reader.skip(&[row.label]));
            }
            return Err(
                reader.error(at, "a second tree starts here. Expected every line to be indented under one root.")
            );
        }
        if path.get(depth).is_some_and(|&sibling| sibling != row.column) {
            return Err(reader.error(at, "this lines up with no node above it. Expected the indentation of a sibling."));
        }
        if row.label.len() == 2 && row.label[1].assigns() && reader.is_word(row.label[0], "children") {
            return Err(reader.error(at, "YAML with “children” cannot be read. Expected JSON, or an outline of names."));
        }
        path.truncate(depth);
        path.push(row.column);
        if rows.get(index + 1).is_some_and(|next| next.column > row.column) {
            let node = label::read(reader, row.label, false)?;
            reader.push(depth as u32, &node)?;
        } else {
            read_last_row(reader, token::trimmed(row.label), depth as u32)?;
        }
    }
    Ok(())
}

/// A row with none below it is a leaf, several leaves (`D 3, E 5`), or a node with its scores (`B: 3, 5`).
fn read_last_row(reader: &mut Reader<'_>, row: &[Token], depth: u32) -> Result<()> {
    if row.is_empty() {
        return Ok(());
    }
    let is_scores = |list: &[Token]| {
        let is_decimal = matches!(list, [_, comma, places] if comma.separates() && places.gap == Gap::None);
        list.len() > 1 && !is_decimal && list.iter().all(|token| token.kind == TokenKind::Number || token.separates())
    };
    let mark = token::find(row, |token| token.assigns() || token.kind == TokenKind::Square);
    let (head, list) = row.split_at(mark.unwrap_or(0));
    let list = if list[0].assigns() { &list[1..] } else { list };
    let bracketed = token::inside(list).filter(|list| list.len() > 1 && list.iter().all(|t| !t.assigns()));
    if bracketed.is_some() || is_scores(list) {
        let has_own_node = mark.is_some() || depth == 0;
        if has_own_node {
            let node = if head.is_empty() { Node::at(row[0]) } else { label::read(reader, head, false)? };
            reader.push(depth, &node)?;
        }
        let scores = reader.items(bracketed.unwrap_or(list))?;
        return scores.into_iter().try_for_each(|score| reader.push_leaf(depth + u32::from(has_own_node), score));
    }
    let mut leaves = token::split(row, TokenKind::Comma);
    if depth == 0 || leaves.iter().any(|leaf| leaf.len() < 2) {
        leaves = vec![row];
    }
    if let [_, comma, _] = row
        && comma.kind == TokenKind::Comma
    {
        reader.note(super::commas::DECIMAL_NOTE);
        return reader.push_leaf(depth, row);
    }
    for leaf in leaves {
        let mut node = label::read(reader, leaf, true)?;
        if leaf[0].kind == TokenKind::Word && node.name.as_deref().and_then(field::named) == Some(field::Field::Value) {
            node.name = None;
        }
        reader.push(depth, &node)?;
    }
    Ok(())
}
