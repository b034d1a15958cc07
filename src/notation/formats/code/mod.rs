//! A tree as a value in code: brackets, objects, constructor calls or an adjacency list, alone or in a whole program.

mod adjacency;
mod callees;
mod calls;
mod chance;
mod conventions;
mod forest_like;
mod language;
mod lists;
mod literals;
mod nested;
mod objects;
mod opened;
mod selection;
mod surroundings;
mod value;
mod wrappers;

use language::Language;
use selection::Found;

use super::{filled_lines, opening};
use crate::notation::error::{Result, TakenFor};
use crate::notation::token::Run;
use crate::notation::{Reader, decimal_commas, lexer};

/// Whether it is a program, or starts as JSON does. Brackets among prose are found later, as typed text.
pub(super) fn is_used_in(text: &str) -> bool {
    let is_json = |line: &str| {
        line.starts_with('{') || line == "[" || ["[[", "[{", "[\""].iter().any(|start| line.starts_with(start))
    };
    filled_lines(text).next().is_some_and(is_json) || Language::of(text).is_some()
}

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    let mut language = Language::of(opening(reader.text));
    if reader.taken_for == TakenFor::Notebook {
        language = language.or(Some(Language::Python));
    } else if language.is_some() {
        reader.taken_for = TakenFor::Program;
    } else {
        reader.taken_for = if has_keys(opening(reader.text)) { TakenFor::Objects } else { TakenFor::Brackets };
    }
    let mut tokens = lexer::tokenize(reader.text, language::comment_rule(language, opening(reader.text)))?;
    if language.is_none() {
        tokens = decimal_commas::settle(tokens, &mut reader.notes)?;
    }
    callees::join_formulas(&mut tokens, 0);
    let mut survey = literals::survey(&tokens, language);
    survey.literals = wrappers::unwrap(survey.literals, reader);
    // In a graph a letter is a name, so `[[x, 3], [y, x]]` would be two edges.
    if reader.unknowns.is_none() {
        adjacency::recognise(&mut survey.literals);
    }
    let trees = selection::trees(&survey, language, reader.text)?;
    let tree = &trees[reader.choose(&trees.iter().map(Found::candidate).collect::<Vec<_>>())?];
    surroundings::account_for(reader, &tokens, &trees, tree, language)?;
    match tree {
        Found::Graph(parts) => {
            if language.is_none() {
                reader.taken_for = TakenFor::Edges;
            }
            adjacency::read(reader, parts).map(|()| "Edges")
        }
        Found::Nested(literal) if forest_like::wraps_every_node(literal.value.tokens) => {
            forest_like::read(reader, &literal.value.tokens[0], 0).map(|()| "Brackets")
        }
        Found::Nested(literal) => {
            nested::read(reader, literal.value)?;
            Ok(if has_keys(literal.value.tokens.source()) { "Objects" } else { "Brackets" })
        }
    }
}

fn has_keys(code: &str) -> bool {
    code.split('{').skip(1).any(|rest| rest.contains([':', '=']))
}
