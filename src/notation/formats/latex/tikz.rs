//! TikZ's trees: `\node {A} child {node {3} edge from parent node {a}} child {node {5}};`

use super::{Drawn, Limits, syntax};
use crate::notation::cursor::Cursor;
use crate::notation::error::{Fault, Result};

/// Reads the path that `command` starts, and gives its tree if it has one.
pub(super) fn read<'a>(cursor: &mut Cursor<'a>, command: &'a str, limits: &mut Limits) -> Result<Option<Drawn<'a>>> {
    let mut path = Cursor::new(syntax::take_before(cursor, &[';']));
    if !path.rest.contains("child") {
        return Ok(None);
    }
    let mut root = limits.start_node(command, 0)?;
    if command == "node" {
        take_node(&mut path, &mut root)?;
    }
    operations(&mut path, &mut root, 0, limits)?;
    Ok(Some(root).filter(|root| !root.children.is_empty()))
}

/// Reads a path up to its closing brace, or its end.
fn operations<'a>(cursor: &mut Cursor<'a>, drawn: &mut Drawn<'a>, depth: u32, limits: &mut Limits) -> Result<()> {
    let mut is_on_edge = false;
    loop {
        syntax::skip_blank(cursor);
        if matches!(cursor.peek(), None | Some('}')) {
            return Ok(());
        } else if cursor.eat_word("child") {
            drawn.children.extend(child(cursor, depth + 1, limits)?);
        } else if cursor.eat_word("edge") {
            is_on_edge = true;
        } else if cursor.eat_word("node") {
            if is_on_edge {
                let mut label = Drawn { text: drawn.edge_text, ..Drawn::default() };
                take_node(cursor, &mut label)?;
                drawn.edge_text = label.text;
            } else {
                take_node(cursor, drawn)?;
            }
        } else if cursor.sees("\\") || cursor.sees("{") {
            return Err(Fault::unexpected(
                cursor.rest,
                "“node” or “child”, since TikZ's macros and scopes are not run",
            ));
        } else if syntax::group(cursor, "[", ']')?.or(syntax::group(cursor, "(", ')')?).is_none() {
            // Words such as `from parent` and `coordinate` only affect the drawing.
            if cursor.take_while(char::is_alphabetic).is_empty() {
                cursor.advance(1);
            }
        }
    }
}

/// Gives nothing for `child[missing]`, which only leaves a gap.
fn child<'a>(cursor: &mut Cursor<'a>, depth: u32, limits: &mut Limits) -> Result<Option<Drawn<'a>>> {
    let mut drawn = limits.start_node(cursor.rest, depth)?;
    let options = syntax::group(cursor, "[", ']')?.unwrap_or_default();
    syntax::skip_blank(cursor);
    if cursor.sees("foreach") {
        return Err(Fault::at(cursor.rest, "TikZ's “foreach” cannot be read. Expected each child written out."));
    }
    let opening = cursor.rest;
    if cursor.eat("{") {
        operations(cursor, &mut drawn, depth, limits)?;
        if !cursor.eat("}") {
            return Err(Fault::never_closed(opening, "brace", "}"));
        }
    }
    Ok(Some(drawn).filter(|_| !syntax::options(options).any(|option| option == "missing")))
}

/// Reads `[options] (name) at (0,0) {text}`. A second node at one place is a label, and counts if the first is empty.
pub(super) fn take_node<'a>(cursor: &mut Cursor<'a>, drawn: &mut Drawn<'a>) -> Result<()> {
    loop {
        if let Some(text) = syntax::group(cursor, "{", '}')? {
            if drawn.text.trim().is_empty() {
                drawn.text = text;
            }
            return Ok(());
        } else if let Some(options) = syntax::group(cursor, "[", ']')? {
            drawn.options.extend(syntax::options(options));
        } else if syntax::group(cursor, "(", ')')?.is_none() && !cursor.eat_word("at") {
            return Err(Fault::unexpected(cursor.rest, "the node's text in braces"));
        }
    }
}
