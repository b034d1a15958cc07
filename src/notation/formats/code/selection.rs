//! Which of a text's literals are trees. They are judged by shape, so one with a fault is still chosen, and explained.

use crate::sorting::Sorting;
use std::collections::HashSet;

use super::adjacency;
use super::language::Language;
use super::literals::{Literal, Survey, count_scores};
use super::value::{Form, type_name};
use crate::notation::error::Result;
use crate::notation::field;
use crate::notation::formats::no_tree;
use crate::notation::reader::Candidate;
use crate::notation::token::{Run, Token, TokenKind};

const BY_STATEMENTS: &str = "this program builds its tree by statements";
/// A shorter flat list is more likely a size or a range than a tree's leaves.
const FEWEST_LEAVES_IN_LIST: usize = 4;

pub(super) enum Found<'t> {
    Nested(Literal<'t>),
    /// Its edges, and then any scores and kinds that are kept apart from them.
    Graph(Vec<Literal<'t>>),
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Likeness {
    None,
    /// It is a tree only if the text has nothing else.
    Scrap,
    ShortList,
    Tree,
}

impl<'t> Found<'t> {
    pub fn literals(&self) -> &[Literal<'t>] {
        match self {
            Self::Nested(literal) => std::slice::from_ref(literal),
            Self::Graph(parts) => parts,
        }
    }

    pub fn candidate(&self) -> Candidate {
        let first = self.literals()[0];
        Candidate { place: first.value.tokens.source().into(), name: first.name.map(str::to_owned) }
    }
}

/// There is at least one.
pub(super) fn trees<'t>(survey: &Survey<'t>, language: Option<Language>, text: &str) -> Result<Vec<Found<'t>>> {
    let mut trees: Vec<Found> = adjacency::group(&survey.literals).into_iter().map(Found::Graph).collect();
    let others = survey.literals.iter().filter(|literal| trees.is_empty() || literal.part.is_none());
    let others: Vec<(Literal, Likeness)> = others.map(|&literal| (literal, likeness(literal, language))).collect();
    let best = if trees.is_empty() { others.iter().map(|&(_, likeness)| likeness).max() } else { Some(Likeness::Tree) };
    // A list on a line of its own is meant as a tree, however short.
    let is_bare = |literal: Literal| language.is_none() && literal.name.is_none() && !literal.is_embedded;
    let is_tree = |&&(literal, likeness): &&(Literal, Likeness)| {
        likeness > Likeness::None && (Some(likeness) == best || (likeness == Likeness::ShortList && is_bare(literal)))
    };
    trees.extend(others.iter().filter(is_tree).map(|&(literal, _)| Found::Nested(literal)));
    trees.order_by_key(|tree| std::cmp::Reverse(tree.literals()[0].value.tokens[0].rest.len()));

    let lone_nodes = survey.literals.iter().filter(|literal| is_lone_node(literal)).count();
    let is_built = best != Some(Likeness::Tree) || lone_nodes > 1;
    let link = survey.links.first().map(|link| link.source()).filter(|_| is_built);
    match (link.or_else(|| assembly(survey, &trees)), language) {
        (Some(statement), _) => Err(language.unwrap_or(Language::Python).refusal(statement, BY_STATEMENTS)),
        (None, Some(language)) if trees.is_empty() => {
            Err(language.refusal(text.trim_start(), "no tree is written out in this program"))
        }
        (None, None) if trees.is_empty() => Err(no_tree(text)),
        _ => Ok(trees),
    }
}

fn likeness(literal: Literal, language: Option<Language>) -> Likeness {
    let (Form::List(list) | Form::Dict(list) | Form::Call(_, list)) = literal.value.form else { return Likeness::None };
    let (scores, strays) = (count_scores(list.tokens), count_strays(list.tokens));
    let is_nested = scores > list.tokens.iter().filter(|token| token.is_score()).count();
    let is_list = literal.value.as_list().is_some_and(|list| language.is_none() || list.bracket != TokenKind::Round);
    if scores > 1 && strays < scores && (is_nested || (is_list && scores >= FEWEST_LEAVES_IN_LIST)) {
        Likeness::Tree
    } else if scores > 1 && strays == 0 && (language.is_none() || (is_list && !literal.is_embedded)) {
        Likeness::ShortList
    } else if language.is_none() && (scores > 0 || !literal.is_embedded) {
        Likeness::Scrap
    } else {
        Likeness::None
    }
}

/// The bare words that stand where a score or a child should, and are not kinds or fillers.
fn strays<'t>(tokens: &'t [Token]) -> impl Iterator<Item = &'t Token<'t>> {
    tokens.iter().enumerate().filter_map(move |(index, token)| {
        let leads = tokens
            .get(index + 1)
            .is_some_and(|next| !next.separates() && (next.assigns() || next.is_group() || token.source() == "new"));
        let is_known = || {
            token.is_nothing()
                || field::truth(token.source()).is_some()
                || field::kind_in_identifier(token.source()).is_some()
        };
        (token.kind == TokenKind::Word && !leads && !is_known()).then_some(token)
    })
}

/// A list's first word is its name, and so no stray.
fn count_strays(tokens: &[Token]) -> usize {
    let is_unkeyed = |word: &&Token| !std::ptr::eq(*word, &tokens[0]);
    let own = if tokens.get(1).is_some_and(Token::assigns) { 0 } else { strays(tokens).filter(is_unkeyed).count() };
    own + tokens.iter().map(|token| count_strays(&token.inner)).sum::<usize>()
}

/// `u = Node("U", 11)`
fn is_lone_node(literal: &Literal) -> bool {
    let is_node =
        matches!(literal.value.form, Form::Call(callee, _) if type_name(callee).to_ascii_lowercase().contains("node"));
    is_node && literal.name.is_some() && count_scores(literal.value.tokens) == 1
}

/// A place where one of the trees is changed, is put into another, or has a variable for a part.
fn assembly<'t>(survey: &Survey<'t>, trees: &[Found<'t>]) -> Option<&'t str> {
    let literals = || trees.iter().flat_map(Found::literals);
    let names: HashSet<&str> = literals().filter_map(|literal| literal.name).collect();
    let is_tree = |word: &str| names.contains(word.split('.').next().unwrap_or(word));
    let changed = survey
        .links
        .iter()
        .find(|link| is_tree(link[0].source()) || (!link.source().contains(".append") && mentions(link, &is_tree)));
    let has_variable = literals().find(|literal| {
        !survey.variables.is_empty() && mentions(literal.value.tokens, &|word| survey.variables.contains(word))
    });
    let joins = survey.literals.iter().find(|literal| {
        let is_branching = match literal.value.form {
            Form::List(list) => list.bracket != TokenKind::Round && list.tokens.len() > 1,
            Form::Call(callee, list) => {
                list.tokens.len() > 1 && (callee.source().contains("ode") || field::kind(callee.source()).is_some())
            }
            _ => false,
        };
        is_branching && literal.name.is_some() && mentions(literal.value.tokens, &|word| names.contains(word))
    });
    changed.copied().or(has_variable.or(joins).map(|literal| literal.value.tokens)).map(|tokens| tokens.source())
}

/// Looks in lists and in nodes' arguments, but not in those of other functions.
fn mentions(tokens: &[Token], is_wanted: &dyn Fn(&str) -> bool) -> bool {
    let is_argument = |index: usize| {
        let callee = index.checked_sub(1).map(|before| &tokens[before]).filter(|callee| callee.kind == TokenKind::Word);
        callee.is_some_and(|callee| {
            tokens[index].kind == TokenKind::Round && index > 1 && !callee.source().contains(char::is_uppercase)
        })
    };
    strays(tokens).any(|word| is_wanted(word.source()))
        || (0..tokens.len()).any(|index| !is_argument(index) && mentions(&tokens[index].inner, is_wanted))
}
