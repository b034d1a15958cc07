//! The `forest` package, in which every node has its own brackets: `[A, draw [3] [5, edge label={node{b}}]]`.

use super::{Drawn, Limits, syntax};
use crate::notation::cursor::Cursor;
use crate::notation::error::{Fault, Result};
use crate::notation::number::is_number;

/// Reads what follows `\begin{forest}`.
pub(super) fn read<'a>(cursor: &mut Cursor<'a>, limits: &mut Limits) -> Result<Drawn<'a>> {
    let preamble = syntax::take_before(cursor, &['[']);
    if preamble.contains("\\end{forest}") || cursor.peek().is_none() {
        return Err(Fault::at(preamble, "this forest is empty. Expected a tree in square brackets."));
    }
    let tree = node(cursor, 0, limits)?;
    syntax::skip_blank(cursor);
    if cursor.sees("[") || cursor.sees("]") {
        return Err(Fault::unexpected(cursor.rest, "the end of the forest, since its tree is complete"));
    }
    Ok(tree)
}

fn node<'a>(cursor: &mut Cursor<'a>, depth: u32, limits: &mut Limits) -> Result<Drawn<'a>> {
    let mut drawn = limits.start_node(cursor.rest, depth)?;
    cursor.expect("[")?;
    drawn.text = syntax::take_before(cursor, &[',', '[', ']']);
    drawn.options = syntax::options(syntax::take_before(cursor, &['[', ']'])).collect();
    if let Some(score) = drawn.options.iter().find(|option| is_number(option)) {
        return Err(Fault::unexpected(score, "each score in its own brackets"));
    }
    let edge_label = drawn.options.iter().find(|option| option.starts_with("edge label"));
    drawn.edge_text = edge_label.map_or(Ok(""), |option| syntax::node_text(option))?;
    loop {
        syntax::skip_blank(cursor);
        if cursor.eat("]") {
            return Ok(drawn);
        } else if cursor.peek().is_none() || cursor.sees("\\end") {
            return Err(Fault::never_closed(drawn.start, "bracket", "]"));
        } else if syntax::group(cursor, "{", '}')?.is_none() {
            drawn.children.push(node(cursor, depth + 1, limits)?);
        }
    }
}
