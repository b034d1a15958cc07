//! The `qtree` packages, in which a dot leads a parent's text: `\Tree [.A [.B 3 5 ] 4 ]`.

use super::{Drawn, Limits, syntax};
use crate::notation::cursor::Cursor;
use crate::notation::error::{Fault, Result};

pub(super) fn read<'a>(cursor: &mut Cursor<'a>, depth: u32, limits: &mut Limits) -> Result<Drawn<'a>> {
    syntax::skip_blank(cursor);
    let mut drawn = limits.start_node(cursor.rest, depth)?;
    let is_parent = cursor.eat("[");
    if !is_parent || cursor.eat(".") {
        take_text(cursor, &mut drawn)?;
    }
    if !is_parent {
        return Ok(drawn);
    }
    loop {
        syntax::skip_blank(cursor);
        if cursor.eat("]") {
            return Ok(drawn);
        } else if cursor.peek().is_none() || cursor.sees("\\end") {
            return Err(Fault::never_closed(drawn.start, "bracket", "]"));
        }
        let edge = if cursor.eat_word("\\edge") { syntax::take_before(cursor, &[';']) } else { "" };
        cursor.eat(";");
        let child = read(cursor, depth + 1, limits)?;
        drawn.children.push(Drawn { edge_text: syntax::node_text(edge)?, ..child });
    }
}

/// A word, a group, or `\node[options] {text};`
fn take_text<'a>(cursor: &mut Cursor<'a>, drawn: &mut Drawn<'a>) -> Result<()> {
    if cursor.eat_word("\\node") {
        super::tikz::take_node(cursor, drawn)?;
        return cursor.expect(";");
    }
    drawn.text = syntax::take_before(cursor, &[' ', '\t', '\n', '[', ']']);
    Ok(())
}
