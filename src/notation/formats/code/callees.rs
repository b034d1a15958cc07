//! What a call's name says that it is, where that is no node.

use super::value::type_name;
use crate::notation::number::is_among;
use crate::notation::token::{Gap, Run, Token, TokenKind};

const CALCULATIONS: &str = "abs neg negate negative minus sqrt pow log sum add sub mul div product round floor ceil \
                            median range randint uniform len sorted reversed reverse invert";
/// The starts of the names of functions that only hand a tree on.
const WRAPPERS: [&str; 14] = [
    "build",
    "make",
    "create",
    "construct",
    "parse",
    "load",
    "from",
    "to",
    "convert",
    "init",
    "freeze",
    "copy",
    "deepcopy",
    "wrap",
];

pub(super) fn is_calculation(callee: &Token) -> bool {
    is_among(type_name(callee), CALCULATIONS)
}

pub(super) fn is_search(callee: &Token) -> bool {
    callee.is_word("minimax negamax expectimax alphabeta alpha-beta alpha_beta solve search evaluate print display")
}

/// `build`, `makeTree` or `from_list`, but not `top` or `make_node`.
pub(super) fn is_wrapper(callee: &Token) -> bool {
    let name = type_name(callee);
    let starts_with = |verb: &&str| {
        name.split_at_checked(verb.len())
            .is_some_and(|(start, rest)| start.eq_ignore_ascii_case(verb) && !rest.starts_with(char::is_lowercase))
    };
    WRAPPERS.iter().any(starts_with)
}

/// Closes the space in `min (1, 7)`, which makes it a call. The word must be at `first` or later, since in Lisp's
/// `(min (1 7))` a list's first word has a space after it anyway.
pub(super) fn join_formulas(tokens: &mut [Token], first: usize) {
    for index in 0..tokens.len() {
        let is_group = tokens[index].kind == TokenKind::Round && tokens[index].gap == Gap::Space;
        let is_last_of_item = tokens.get(index + 1).is_none_or(|next| !next.is_group());
        if is_group && is_last_of_item && index > first && tokens[index - 1..index].stated_kind().is_some() {
            let starts_item = index == 1
                || tokens[index - 2].separates()
                || tokens[index - 2].assigns()
                || tokens[index - 1].starts_line();
            if starts_item && tokens[index].inner.has(TokenKind::Comma) {
                tokens[index].gap = Gap::None;
            }
        }
        let is_call = index > 0 && tokens[index].gap == Gap::None && tokens[index - 1].kind == TokenKind::Word;
        let is_lisp = tokens[index].kind == TokenKind::Round && !is_call;
        join_formulas(&mut tokens[index].inner, usize::from(is_lisp));
    }
}

/// `B` or `n2`, which can only be a node's name.
pub(super) fn is_label(word: &str) -> bool {
    word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_').chars().count() == 1
}

/// A class that says nothing about who moves, unlike `DiceNode`.
pub(super) fn is_plain_class(callee: &Token) -> bool {
    is_among(type_name(callee), "node tree treenode gamenode gametree branch inner state")
}
