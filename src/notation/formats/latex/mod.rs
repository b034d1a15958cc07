//! Trees in LaTeX: the `forest` and `qtree` packages, and TikZ's `child` operation. Only here does `%` always start a comment.

mod forest;
mod qtree;
mod styles;
mod syntax;
mod tikz;

use super::{filled_lines, unread};
use crate::notation::cursor::Cursor;
use crate::notation::error::{Fault, Result};
use crate::notation::label::{
    Role, {self},
};
use crate::notation::node::Node;
use crate::notation::reader::Candidate;
use crate::notation::text::Text;
use crate::notation::{Reader, edge_label};
use crate::tree::{MAX_LEVELS, MAX_NODES, TreeError};
use styles::Styles;

const MARKS: [&str; 6] = ["\\begin{forest}", "\\begin{tikzpicture}", "\\Forest", "\\Tree", "\\tikz", "\\node"];

/// A node as it is drawn.
#[derive(Default)]
struct Drawn<'a> {
    start: &'a str,
    text: &'a str,
    options: Vec<&'a str>,
    edge_text: &'a str,
    children: Vec<Drawn<'a>>,
}

/// Keeps a tree within the limits while it is parsed.
#[derive(Default)]
struct Limits {
    nodes: u32,
}

impl Limits {
    fn start_node<'a>(&mut self, start: &'a str, depth: u32) -> Result<Drawn<'a>> {
        self.nodes += 1;
        if depth >= MAX_LEVELS {
            Err(Fault::at(start, TreeError::TooDeep))
        } else if self.nodes > MAX_NODES {
            Err(Fault::at(start, TreeError::TooManyNodes))
        } else {
            Ok(Drawn { start, ..Drawn::default() })
        }
    }
}

/// A name in quotes may hold any of the marks.
pub(super) fn is_used_in(text: &str) -> bool {
    let is_marked =
        |line: &str| MARKS.iter().any(|mark| line.split(['"', '\'']).next().is_some_and(|code| code.contains(mark)));
    text.contains('\\') && filled_lines(text).any(is_marked)
}

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    let (mut cursor, mut limits) = (Cursor::new(reader.text), Limits::default());
    let mut trees = Vec::new();
    while let Some(command) = syntax::next_command(&mut cursor) {
        match command {
            "begin" if cursor.eat("{forest}") => trees.push(("Forest", forest::read(&mut cursor, &mut limits)?)),
            "Forest" if cursor.eat("{") => trees.push(("Forest", forest::read(&mut cursor, &mut limits)?)),
            "Tree" => trees.push(("Forest", qtree::read(&mut cursor, 0, &mut limits)?)),
            "node" | "coordinate" | "path" | "draw" => {
                trees.extend(tikz::read(&mut cursor, command, &mut limits)?.map(|tree| ("TikZ", tree)));
            }
            _ => {}
        }
    }
    if trees.is_empty() {
        return Err(unread::refusal(reader.text.trim_start(), "TikZ that places each node by itself, with no “child”"));
    }
    let candidates: Vec<Candidate> = trees.iter().map(|(_, tree)| Candidate::unnamed(tree.start)).collect();
    let (notation, tree) = &trees[reader.choose(&candidates)?];
    reader.notes.add("Where neither a node's text nor its style says MAX, MIN or chance, the players take turns.");
    emit(reader, tree, Node::default(), 0, &Styles::of(reader.text, tree))?;
    Ok(notation)
}

/// `edge` holds what the edge into the node says.
fn emit(reader: &mut Reader, drawn: &Drawn, edge: Node, depth: u32, styles: &Styles) -> Result<()> {
    let beside = drawn.options.iter().find_map(|option| syntax::label_option(option));
    let text = [drawn.text].into_iter().chain(beside).filter_map(plain_text).next();
    let role = Role::of(&drawn.children);
    let mut node = text.map_or_else(Node::default, |text| label::read_quoted(&text, role, &mut reader.notes));
    // A leaf's name may be in its circle, and its score below it.
    if let Some(score) =
        beside.and_then(plain_text).filter(|text| role == Role::Leaf && node.value.is_none() && text.is_number())
    {
        node.value = Some(score.number()?);
    }
    node.place = drawn.start.into();
    node.kind = node.kind.or_else(|| styles.kind(drawn, depth));
    drawn.options.iter().filter(|option| !option.contains('=')).for_each(|style| node.remember_ignored(style));
    if let Some(label) = beside.and_then(plain_text).filter(|_| role == Role::Parent) {
        node.remember_ignored(&label.words);
    }
    node.move_label = edge.move_label.or(node.move_label);
    node.probability = edge.probability.or(node.probability);

    let labels: Vec<Option<Text>> = drawn.children.iter().map(|child| plain_text(child.edge_text)).collect();
    labels.iter().flatten().for_each(|label| reader.notes.note_markup(label));
    let outcomes =
        edge_label::outcomes(&mut node, &labels.iter().map(Option::as_ref).collect::<Vec<_>>(), &mut reader.notes);
    reader.push(depth, &node)?;
    let mut outcomes = outcomes.into_iter();
    for (child, move_label) in drawn.children.iter().zip(labels) {
        let edge = match outcomes.next() {
            Some(outcome) => {
                Node { probability: Some(outcome.probability), move_label: outcome.move_label, ..Node::default() }
            }
            None => Node { move_label, ..Node::default() },
        };
        emit(reader, child, edge, depth + 1, styles)?;
    }
    Ok(())
}

fn plain_text(latex: &str) -> Option<Text> {
    Some(Text::new(&syntax::plain_text(latex), latex)).filter(|text| !text.words.is_empty())
}
