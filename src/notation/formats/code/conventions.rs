//! What the rest of a program shows about how it writes a node.

use super::value::{Form, Item, Value, field_of, is_container, type_name};
use crate::notation::naming;
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::tree::Extras;
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

/// What one node leaves in doubt, and the whole value makes plain.
#[derive(Default)]
pub(super) struct Conventions<'t> {
    pub uses: HashMap<&'t str, u32>,
    /// The callees that are given several children somewhere, and so make nodes.
    pub has_several_children: HashSet<&'t str>,
    /// Whether some call holds just a number, as `Node(3)` does, or a number and a list. Then a bare number is
    /// the node's own, and never a child.
    pub has_own_numbers: bool,
    /// Whether `False`, and whether `True`, is given to some parent. Only a flag that varies can name the player.
    pub parents_flags: [bool; 2],
    /// Whether a leaf is written as `(3, [])`.
    pub has_scored_tuples: bool,
    /// The letters that the user listed, if they have said that letters are unknown scores.
    pub unknowns: Option<Vec<char>>,
    pub has_payoffs: bool,
    source: &'t str,
    is_own_json: OnceCell<bool>,
}

impl<'t> Conventions<'t> {
    pub fn of(tokens: &[Token<'t>]) -> Self {
        let mut conventions = Self { source: tokens.source(), ..Self::default() };
        conventions.gather(tokens);
        conventions
    }

    /// The letter, if the value is an unknown score. A capital is one only if the user listed it.
    pub fn unknown(&self, value: Value) -> Option<char> {
        let listed = self.unknowns.as_ref().filter(|_| matches!(value.form, Form::Name))?;
        Extras::letter(&value.tokens[0].word()).filter(|letter| letter.is_ascii_lowercase() || listed.contains(letter))
    }

    /// Whether the value is an unknown that the user left out, though they listed others.
    pub fn is_unlisted(&self, value: Value) -> bool {
        let listed = self.unknowns.as_deref().unwrap_or_default();
        !listed.is_empty() && self.unknown(value).is_some_and(|letter| !listed.contains(&letter))
    }

    /// Whether it is JSON as `to_json` writes it, where a list is always a node.
    pub fn is_own_json(&self) -> bool {
        *self.is_own_json.get_or_init(|| crate::notation::read_json_tree(self.source).is_ok())
    }

    fn gather(&mut self, tokens: &[Token<'t>]) {
        for (index, group) in tokens.iter().enumerate().filter(|(_, token)| token.is_group()) {
            let callee =
                tokens[..index].last().filter(|callee| callee.kind == TokenKind::Word && group.gap == Gap::None);
            match callee.filter(|callee| !is_container(callee)) {
                Some(callee) => self.look_at_call(callee, &group.inner),
                None => {
                    self.has_scored_tuples |= matches!(&group.inner[..], [score, _, list] if score.is_score() && Value::of(std::slice::from_ref(list)).is_empty_list());
                }
            }
            self.gather(&group.inner);
        }
    }

    fn look_at_call(&mut self, callee: &Token<'t>, arguments: &[Token]) {
        *self.uses.entry(callee.source()).or_default() += 1;
        let values = arguments.split(Token::separates).map(Item::of);
        let (mut numbers, mut branches, mut lists, mut flag) = (0, 0, 0, None);
        for item in values {
            match item.value.form {
                Form::Score if item.key.is_none_or(|key| field_of(key).is_some()) => numbers += 1,
                Form::List(list) if !list.tokens.is_empty() => lists += 1,
                Form::Call(..) | Form::Dict(_) => branches += 1,
                Form::Truth(truth) if item.key.is_none() => flag = flag.or(Some(truth)),
                _ => {}
            }
        }
        if branches + lists > 1 {
            self.has_several_children.insert(callee.source());
        }
        self.has_own_numbers |= !is_formula(callee) && numbers == 1 && branches == 0 && lists <= 1;
        if let Some(flag) = flag.filter(|_| lists + branches > 0) {
            self.parents_flags[usize::from(flag)] = true;
        }
    }

    pub fn is_constructor(&self, callee: &Token, arguments: &[Item]) -> bool {
        let name = type_name(callee).to_ascii_lowercase();
        let is_field = |item: &Item| item.key.is_some_and(|key| field_of(key).is_some());
        let is_filler = |item: &Item| matches!(item.value.form, Form::Nothing | Form::Truth(_));
        let is_named = arguments
            .first()
            .is_some_and(|first| first.value.tokens[0].kind == TokenKind::Quoted && !first.value.is_score());
        let is_class = ["node", "leaf", "tree", "terminal"].iter().any(|word| name.ends_with(word))
            || self.uses.get(callee.source()) > Some(&1);
        let is_formula = is_formula(callee);
        arguments.iter().any(is_field) || (!is_formula && (is_class || is_named || arguments.iter().any(is_filler)))
    }
}

/// Whether the callee is only a kind, as `max` and `Random` are, and no class such as `MaxNode`.
pub(super) fn is_formula(callee: &Token) -> bool {
    let name = callee.source();
    naming::stated_kind(name).is_some() && !name.to_ascii_lowercase().ends_with("node")
}
