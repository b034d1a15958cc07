//! Indented lines, bullets, and trees drawn with box characters. A node's parent is the last node to its left.

use super::marker::Marker;
use super::{Line, edge_lines, leaf_list, other_than_leaf_lists, outcome};
use crate::notation::error::{Doubt, Fault, Result};
use crate::notation::field::{
    Field, {self},
};
use crate::notation::formats::unread;
use crate::notation::label::{
    Role, {self},
};
use crate::notation::node::Node;
use crate::notation::notes::Notes;
use crate::notation::reader::Candidate;
use crate::notation::text::{Number, is_distribution};
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::notation::{Reader, decimal_commas, naming};
use crate::tree::Kind;

const TAB_WIDTH: u32 = 4;
/// Words that a number may follow in a leaf's name, as in `Leaf 2`.
const NUMBERED: &str =
    "leaf node terminal state move action child option outcome end position case choice result face roll";

pub(super) struct Row<'t> {
    column: u32,
    marker: Marker<'t>,
    label: Line<'t>,
}

/// `None` if the lines are not an outline.
pub(super) fn rows<'t>(text: &str, lines: &[Line<'t>]) -> Option<Vec<Row<'t>>> {
    let is_drawn = lines.iter().any(|line| line.has(TokenKind::Stroke));
    if !is_drawn && other_than_leaf_lists(lines).any(ignores_indentation) {
        return None;
    }
    let mut rows = Vec::new();
    lines.iter().for_each(|line| add_rows(text, line, &mut rows));
    let is_outline = match &rows[..] {
        [Row { label: [name, details], .. }] => name.is_atom() && states_payoffs(details),
        [only] => matches!(only.label, [name, details @ .., mark, score]
            if name.is_atom() && mark.assigns() && score.is_atom() && details.iter().all(Token::is_group)),
        // Scores set flush right in a column are not an outline.
        _ => {
            !rows.iter().all(|row| row.label.is_score()) && rows.windows(2).any(|pair| pair[0].column < pair[1].column)
        }
    };
    is_outline.then_some(rows)
}

/// `x (payoffs: [1, 2])` has nested brackets, but is not code.
pub(super) fn states_payoffs(details: &Token) -> bool {
    (details.kind, details.gap) == (TokenKind::Round, Gap::Space)
        && matches!(&details.inner[..], [.., key, mark, _] if key.is_word("payoffs") && mark.assigns())
}

/// Whether the line is a list, or names its own children.
fn ignores_indentation(line: Line) -> bool {
    let assigns_list = line.windows(2).any(|pair| pair[0].kind == TokenKind::Equals && pair[1].is_group());
    let is_list = matches!(line, [list] if list.kind == TokenKind::Square && list.inner.len() > 2);
    let scores_leaf = matches!(line, [.., name, arrow, score]
        if (name.kind == TokenKind::Word || name.source().contains(['.', '/'])) && (arrow.kind, score.kind) == (TokenKind::Arrow, TokenKind::Number));
    let is_child = |token: &Token| token.separates() || (token.is_atom() && field::kind(&token.word()).is_none());
    let names_children = matches!(line, [_, mark, children @ ..]
        if mark.assigns() && children.has(TokenKind::Comma) && children[0].kind == TokenKind::Word
            && children.iter().all(is_child) && scored_leaves(children).is_none());
    assigns_list
        || is_list
        || (line.has(TokenKind::Arrow) && !scores_leaf)
        || (names_children && !edge_lines::is_heading(line))
}

/// A sideways drawing has several nodes on a line.
fn add_rows<'t>(text: &str, line: Line<'t>, rows: &mut Vec<Row<'t>>) {
    let offset_of = |token: &Token| text.len() - token.rest.len();
    let mut offset = text[..offset_of(&line[0])].rfind('\n').map_or(0, |end| end + 1);
    let mut column = 0;
    for part in line.split_by(TokenKind::Stroke) {
        let label = &part[part.iter().take_while(|token| token.kind == TokenKind::Pipe).count()..];
        let Some(first) = label.first() else { continue };
        column = text[offset..offset_of(first)].chars().fold(column, |column, c| match c {
            '\t' => (column / TAB_WIDTH + 1) * TAB_WIDTH,
            '\u{feff}' | '\u{200b}' => column,
            _ => column + 1,
        });
        offset = offset_of(first);
        let marker = Marker::of(label);
        rows.push(Row { column: column + marker.levels, marker, label: &label[marker.tokens.len()..] });
    }
}

/// Each row that has others below it and none above it is a root. Other such rows are titles and remarks.
pub(super) fn read(reader: &mut Reader, rows: &[Row]) -> Result<()> {
    let (mut trees, mut rest): (Vec<&[Row]>, _) = (Vec::new(), rows);
    while let [top, below @ ..] = rest {
        let tree;
        (tree, rest) = rest.split_at(1 + below.iter().take_while(|row| row.column > top.column).count());
        let is_leaf = top.label.iter().any(Token::assigns) || top.label.len() <= 2;
        if tree.len() > 1 || rows.len() == 1 {
            trees.push(tree);
        } else if !trees.is_empty() && is_leaf && !rest.windows(2).take(1).any(|pair| pair[0].column < pair[1].column) {
            let message = "this is outside the tree. Expected every line to be indented under one root.";
            return Err(Fault::at(top.label.source(), message));
        } else {
            reader.notes.skip(top.label.source());
        }
    }
    let candidate =
        |tree: &&[Row]| Candidate { place: tree[0].label.source().into(), name: Some(tree[0].label.text().words) };
    let tree = trees[reader.choose(&trees.iter().map(candidate).collect::<Vec<_>>())?];
    if tree[0].label.source().strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
        let message =
            "a dash with no space after it could be a bullet or a minus sign. Expected a space after each bullet.";
        return Err(Fault::at(tree[0].label.source(), message));
    }
    read_tree(reader, tree)
}

fn read_tree(reader: &mut Reader, rows: &[Row]) -> Result<()> {
    let mut path: Vec<u32> = Vec::new();
    // The latest row at each depth.
    let mut elders: Vec<usize> = Vec::new();
    let mut has_outcomes: Vec<bool> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let depth = path.iter().take_while(|&&column| column < row.column).count();
        if path.get(depth).is_some_and(|&sibling| sibling != row.column) {
            let message = "this lines up with no node above it. Expected the indentation of a sibling.";
            return Err(Fault::at(row.label.source(), message));
        }
        if matches!(row.label, [key, mark] if mark.assigns() && key.is_word("children")) {
            return Err(unread::refusal(row.label.source(), "YAML with “children”"));
        }
        if depth > 0 && elders.get(depth).is_some_and(|&elder| mixes_score_with_keys(row, &rows[elder])) {
            let message = "a line with “value” may give its parent's score, or be a leaf. Expected a \
                           parent's score beside its name, as in B = 3.";
            return Err(Fault::at(row.label.source(), message));
        }
        elders.truncate(depth);
        elders.push(index);
        path.truncate(depth);
        path.push(row.column);
        row.marker.note(&mut reader.notes);
        let role = role_of_first(&rows[index..]);
        has_outcomes.truncate(depth);
        let outcome = (has_outcomes.last() == Some(&true)).then(|| outcome::split(row.label, role)).flatten();
        let label = outcome.as_ref().map_or(row.label, |(_, label)| label);
        let mut nodes = if role == Role::Parent {
            vec![(0, read_label(label, role, &mut reader.notes)?)]
        } else {
            read_last_row(label.trimmed(), depth, &mut reader.notes)?
        };
        if let Some(((probability, _), (_, node))) = outcome.as_ref().zip(nodes.first_mut()) {
            reader.notes.add("Below a chance node, a fraction beside a child was read as its probability.");
            node.probability = Some(*probability);
        }
        let has_distribution = role == Role::Parent && children_add_up_to_one(&rows[index..]);
        if let Some((_, node)) = nodes.first_mut().filter(|(_, node)| has_distribution && node.kind.is_none()) {
            reader.notes.add("A node whose children have fractions that add up to 1 was read as a chance node.");
            node.kind = Some(Kind::Chance);
        }
        has_outcomes.push(has_distribution || nodes.first().is_some_and(|(_, node)| node.kind == Some(Kind::Chance)));
        nodes.iter().try_for_each(|(below, node)| reader.push(depth as u32 + below, node))?;
    }
    Ok(())
}

/// Whether one of two siblings is `score: 3`, and the other has another key, as the fields of one record do.
fn mixes_score_with_keys(first: &Row, second: &Row) -> bool {
    let is_score_key = |row: &Row| match row.label {
        [key, mark, ..] if mark.assigns() => {
            Some(key.kind == TokenKind::Word && field::named(&key.word()) == Some(Field::Value))
        }
        _ => None,
    };
    is_score_key(first).zip(is_score_key(second)).is_some_and(|(first, second)| first != second)
}

fn role_of_first(rows: &[Row]) -> Role {
    if rows.get(1).is_some_and(|next| next.column > rows[0].column) { Role::Parent } else { Role::Leaf }
}

/// Whether each child of the first row has a probability beside it, and they add up to 1.
fn children_add_up_to_one(rows: &[Row]) -> bool {
    let below = (1..rows.len()).take_while(|&index| rows[index].column > rows[0].column);
    let children = below.filter(|&index| rows[index].column == rows[1].column);
    let probability = |index: usize| Some(outcome::split(rows[index].label, role_of_first(&rows[index..]))?.0);
    children.map(probability).collect::<Option<Vec<Number>>>().is_some_and(|numbers| is_distribution(&numbers))
}

/// A row with none below it is a leaf, several leaves (`D 3, E 5`), or a node with its leaves (`B: 3, 5`).
/// Gives each node with how far it is below the row.
fn read_last_row(row: Line, depth: usize, notes: &mut Notes) -> Result<Vec<(u32, Node)>> {
    if decimal_commas::is_pair(row) {
        notes.add(decimal_commas::DECIMAL_NOTE);
        return Ok(vec![(0, Node::leaf(&row.text())?)]);
    }
    let list = leaf_list::split(row).filter(|list| list.has_heading || !list.label.is_empty());
    let listed = match &list {
        Some(list) => Some((&list.label[..], list.scores.entries()?)),
        None => parent_and_leaves(row)?,
    };
    let (parent, leaves) = match listed {
        Some((parent, leaves)) => {
            (Some(parent).filter(|parent| !parent.is_empty() || depth == 0 || row[0].is_group()), leaves)
        }
        None => (None, scored_leaves(row).filter(|_| depth > 0).unwrap_or_else(|| vec![row])),
    };
    let leaves =
        leaves.into_iter().filter(|leaf| !leaf.is_empty()).map(|leaf| (u32::from(parent.is_some()), leaf, Role::Leaf));
    let labels = parent.map(|parent| (0, parent, Role::Parent)).into_iter().chain(leaves);
    labels.map(|(below, label, role)| Ok((below, read_label(label, role, notes)?))).collect()
}

/// `B: 3, 5`, `B [3, 5]`, `B 3 5` or `B: x = 3, y = 5`. In `3, 5` the parent has no tokens.
fn parent_and_leaves<'t>(row: Line<'t>) -> Result<Option<(Line<'t>, Vec<Line<'t>>)>> {
    let is_bare = |token: &Token| token.kind == TokenKind::Number || token.separates();
    let (head, list) = match row.iter().position(|token| token.assigns() || token.kind == TokenKind::Square) {
        Some(mark) => (&row[..mark], &row[mark + usize::from(row[mark].assigns())..]),
        None => row.split_at(row.len() - row.iter().rev().take_while(|token| is_bare(token)).count()),
    };
    // `Leaf 2 7` is a name and a score, while `MIN 2 7` and `B1 2 7` have two leaves.
    let is_noun = |word: &str| {
        word.chars().count() > 1 && !word.ends_with(|c: char| c.is_ascii_digit()) && naming::stated_kind(word).is_none()
    };
    let may_be_numbered = head.len() + 2 == row.len() && matches!(head, [word] if is_noun(&word.word()));
    let is_scores =
        list.len() > 1 && list.iter().all(is_bare) && !list[0].separates() && !decimal_commas::is_pair(list);
    if is_scores && may_be_numbered && !head[0].is_word(NUMBERED) {
        return Err(Fault::at(row.source(), Doubt::SeveralNumbers));
    }
    Ok(match list.inside().filter(|list| list.len() > 1 && !list.iter().any(Token::assigns)) {
        Some(bracketed) => Some((head, bracketed.entries()?)),
        None if is_scores && !may_be_numbered => Some((head, list.entries()?)),
        None if list.first().is_some_and(|first| !first.is_score() && !first.is_group()) && !head.is_empty() => {
            scored_leaves(list).map(|leaves| (head, leaves))
        }
        None => None,
    })
}

/// The parts of `x = 3, y 5`, if there are several and each ends with its score.
fn scored_leaves<'t>(list: Line<'t>) -> Option<Vec<Line<'t>>> {
    let leaves = list.split_by(TokenKind::Comma);
    let is_scored = |leaf: &Line| matches!(leaf, [_, .., last] if last.is_score() || (last.inner.is_score() && last.gap <= Gap::Space));
    (leaves.len() > 1 && leaves.iter().all(is_scored)).then_some(leaves)
}

fn read_label(label: Line, role: Role, notes: &mut Notes) -> Result<Node> {
    let mut node = label::read(label, role, notes)?;
    let is_unquoted = label.first().is_some_and(|first| first.kind == TokenKind::Word);
    // `score: 3` names no node.
    node.name.take_if(|name| role == Role::Leaf && is_unquoted && field::named(&name.words) == Some(Field::Value));
    Ok(node)
}
