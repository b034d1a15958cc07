//! Finds the values that are written out in a text, and the statements that change or join them.

use std::collections::HashSet;

use super::callees;
use super::language::Language;
use super::value::{Form, Value, is_container, type_name};
use crate::notation::field::{
    Field, {self},
};
use crate::notation::number::{is_among, last_segment};
use crate::notation::token::{Gap, Run, Token, TokenKind};

const KEYWORDS: &str = "for if while return def lambda function const let var fn public private static void";
const DEFINERS: &str = "define defvar defparameter setq setf def";
/// Parts of the names of functions that take a tree.
const USERS: [&str; 12] =
    ["print", "log", "assert", "solve", "minimax", "alpha", "search", "prun", "eval", "game", "agent", "tree"];

#[derive(Clone, Copy)]
pub(super) struct Literal<'t> {
    pub value: Value<'t>,
    /// The variable or the key that holds it.
    pub name: Option<&'t str>,
    /// Whether it is given to a function, or stands among other words.
    pub is_embedded: bool,
    /// What it is to a graph, once that is known.
    pub part: Option<Part>,
}

#[derive(Default)]
pub(super) struct Survey<'t> {
    pub literals: Vec<Literal<'t>>,
    /// The variables that hold a score, or a literal with one.
    pub variables: HashSet<&'t str>,
    /// The statements that add a child, an edge or an item to something.
    pub links: Vec<&'t [Token<'t>]>,
}

struct Surveyor<'t> {
    survey: Survey<'t>,
    is_program: bool,
}

pub(super) fn survey<'t>(tokens: &'t [Token], language: Option<Language>) -> Survey<'t> {
    let mut surveyor = Surveyor { survey: Survey::default(), is_program: language.is_some() };
    surveyor.scan(tokens, Setting::Statements);
    surveyor.survey
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Statements,
    Arguments,
}

/// A statement ends with its line or a semicolon, but runs on across `=`.
pub(super) fn statements<'t>(tokens: &'t [Token]) -> impl Iterator<Item = &'t [Token<'t>]> {
    let runs_on = |before: &Token, next: &Token| {
        let is_joined = next.kind == TokenKind::Equals || (before.kind == TokenKind::Equals && !next.separates());
        before.kind != TokenKind::Semicolon && (!next.starts_line() || is_joined)
    };
    tokens.chunk_by(runs_on).map(Run::trimmed).filter(|statement| !statement.is_empty())
}

impl<'t> Surveyor<'t> {
    fn scan(&mut self, tokens: &'t [Token], setting: Setting) {
        for statement in statements(tokens) {
            if setting == Setting::Statements && is_link(statement) {
                self.survey.links.push(statement);
            } else {
                self.scan_statement(statement, setting);
            }
        }
    }

    fn scan_statement(&mut self, statement: &'t [Token], setting: Setting) {
        let mut name = None;
        for (index, token) in statement.iter().enumerate() {
            let after = &statement[index + 1..];
            if token.kind == TokenKind::Equals {
                name = assigned_name(&statement[..index]);
                self.survey.variables.extend(name.filter(|_| after.is_score() && setting == Setting::Statements));
            } else if token.is_group() && is_block(token) {
                self.scan(&token.inner, Setting::Statements);
            } else if let [definer, variable, value @ ..] = &token.inner[..]
                && token.kind == TokenKind::Round
                && (definer.is_word(DEFINERS) || definer.is_word("defun defn"))
            {
                if variable.is_atom() && value.inside().is_some() {
                    self.take(Literal {
                        value: Value::of(value),
                        name: Some(variable.source()),
                        is_embedded: false,
                        part: None,
                    });
                }
            } else if let Some(start) = value_start(statement, index) {
                let tokens = &statement[start..=index];
                let value = Value::of(tokens);
                match value.form {
                    Form::Call(callee, arguments) if !self.makes_node(callee, arguments.tokens) => {
                        self.scan(arguments.tokens, Setting::Arguments);
                    }
                    _ if after.first().is_some_and(is_operator)
                        || start.checked_sub(1).is_some_and(|before| before > 0 && is_operator(&statement[before])) => {
                    }
                    _ => {
                        let is_alone = statement[..start]
                            .iter()
                            .rev()
                            .take(2)
                            .all(|before| before.is_group() || before.separates());
                        let is_embedded = name.is_none() && (setting == Setting::Arguments || !is_alone);
                        self.take(Literal { value, name: name.take(), is_embedded, part: None });
                        // What follows `max(min(3, 5), 2) =` is its working.
                        if after.first().is_some_and(|next| next.kind == TokenKind::Equals) && count_scores(tokens) > 1
                        {
                            return;
                        }
                    }
                }
            }
        }
    }

    fn take(&mut self, literal: Literal<'t>) {
        self.survey.variables.extend(literal.name.filter(|_| count_scores(literal.value.tokens) > 0));
        self.survey.literals.push(literal);
    }

    /// Tells `Node(…)` from a function that is given a tree.
    fn makes_node(&self, callee: &Token, arguments: &[Token]) -> bool {
        let name = type_name(callee).to_ascii_lowercase();
        let is_callee = |token: &Token| token.source() == callee.source();
        let is_recursive = arguments.iter().any(|token| is_callee(token) || token.inner.iter().any(is_callee));
        let is_named = arguments.first().is_some_and(|first| first.kind == TokenKind::Quoted);
        let has_branches = arguments.iter().filter(|token| token.is_group()).count() != 1;
        if is_recursive
            || field::kind_in_identifier(&name).is_some()
            || name.ends_with("node")
            || name.ends_with("leaf")
            || callees::is_calculation(callee) && !self.is_program && name != "log"
        {
            true
        } else if callees::is_wrapper(callee) && !has_branches && !is_named {
            false
        } else if USERS.iter().any(|word| name.contains(word)) {
            name.ends_with("tree") && (is_named || has_branches)
        } else {
            !self.is_program
        }
    }
}

pub(super) fn count_scores(tokens: &[Token]) -> usize {
    tokens.iter().map(|token| usize::from(token.is_score()) + count_scores(&token.inner)).sum()
}

/// `tree` in `int tree[2][2]`, `self.tree` and `tree: list[int]`.
fn assigned_name<'t>(target: &[Token<'t>]) -> Option<&'t str> {
    let target = &target[target.len().saturating_sub(8)..];
    let target =
        target.iter().rposition(|token| token.kind == TokenKind::Colon).map_or(target, |colon| &target[..colon]);
    target
        .iter()
        .rfind(|token| token.kind == TokenKind::Word)
        .map(|word| last_segment(word.source()).trim_start_matches(['*', '&']))
}

/// Where the value that ends with this token starts. `None` if none does, as after an index or a comprehension.
fn value_start(statement: &[Token], index: usize) -> Option<usize> {
    let group = &statement[index];
    let is_attached = group.gap == Gap::None && index > 0;
    let callee = index.checked_sub(1).filter(|&before| is_attached && statement[before].kind == TokenKind::Word);
    let is_index = group.kind == TokenKind::Square
        && is_attached
        && count_scores(&group.inner) < 2
        && (statement[index - 1].is_group() || callee.is_some_and(|callee| !is_container(&statement[callee])));
    let is_type = group.inner.is_empty() && statement.get(index + 1).is_some();
    if !group.is_group() || is_index || is_type || has_keyword(&group.inner) {
        return None;
    }
    let start = callee.unwrap_or(index);
    let new = statement[..start]
        .iter()
        .rev()
        .take(5)
        .take_while(|token| !token.assigns() && !token.separates())
        .position(|token| token.source() == "new");
    Some(new.map_or(start, |back| start - back - 1))
}

fn is_operator(token: &Token) -> bool {
    token.kind == TokenKind::Word
        && token.source().starts_with(['*', '+'])
        && !token.source().contains(char::is_alphabetic)
}

/// A list's first word may be any name, and so may a key.
fn has_keyword(tokens: &[Token]) -> bool {
    tokens.windows(2).skip(1).any(|pair| pair[0].is_word(KEYWORDS) && !pair[1].assigns() && !pair[1].separates())
}

fn is_block(group: &Token) -> bool {
    let tokens = &group.inner[..];
    let has_body = tokens.windows(2).any(|pair| (pair[0].kind, pair[1].kind) == (TokenKind::Round, TokenKind::Curly));
    let has_statements = tokens.has(TokenKind::Semicolon)
        && tokens.has(TokenKind::Word)
        && (tokens.has(TokenKind::Equals) || tokens.has(TokenKind::Round));
    let starts_with_keyword = matches!(tokens, [first, second, ..] if first.is_word(KEYWORDS) && !second.assigns());
    group.kind == TokenKind::Curly && (has_body || has_statements || starts_with_keyword || has_keyword(tokens))
}

/// `a.children = …`, `a->left = …`, `a.addChild(…)`, `a.append(…)`, `a[0] = …` or `a += …`
fn is_link(statement: &[Token]) -> bool {
    let Some(end) =
        statement.iter().position(|token| token.kind == TokenKind::Equals || token.kind == TokenKind::Round)
    else {
        return false;
    };
    let target = &statement[..end];
    let is_path = target.first().is_some_and(|first| first.kind == TokenKind::Word)
        && target[1..].iter().all(|token| token.gap == Gap::None || token.is_word("+"));
    let path = target.source().to_ascii_lowercase().replace("->", ".");
    let member = path.rsplit('.').next().filter(|_| path.contains('.')).unwrap_or_default();
    let is_own_field = ["self.", "this."].iter().any(|own| path.strip_prefix(own) == Some(member));
    if !is_path || is_own_field {
        false
    } else if statement[end].kind == TokenKind::Equals {
        // A search may keep its results in `tree[node]`, which builds nothing.
        let is_fixed_index = |index: &Token| matches!(&index.inner[..], [key] if key.kind != TokenKind::Word);
        let is_child = field::named(member) == Some(Field::Children) || is_among(member, "left right");
        is_child || path.ends_with('+') || target.get(1).is_some_and(is_fixed_index)
    } else {
        let name = path.rsplit('.').next().unwrap_or_default();
        let joins =
            ["child", "edge", "left", "right"].iter().any(|word| name.contains(word)) && !name.ends_with("_from");
        (joins && (name.starts_with("add") || name.starts_with("set")))
            || is_among(member, "append push push_back add extend insert")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    /// A dictionary of children, a set of pairs, records with parents, or lists of children by index.
    Edges,
    /// Scores, kinds or records, for nodes whose edges are elsewhere.
    Facts,
    /// A score for each node of a numbered graph.
    ScoresByIndex,
    /// For each chance node, a list with one for each child.
    Probabilities,
}
