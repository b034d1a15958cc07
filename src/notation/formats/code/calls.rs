//! Nested calls. In `A(B(3, 5), 2)` and `max(min(3, 5), 2)` the callee is the node's name or kind. In
//! `new Node("A", None, [Node(3)])` it is a constructor, and each argument is known by what it is.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::nested::{Opened, STATIC_SCORE_NOTE};
use super::value::{Form, Item, List, Value, is_container, type_name};
use super::{callees, chance, lists, objects};
use crate::notation::doubts::{Aside, Doubt};
use crate::notation::error::{Fault, Result};
use crate::notation::notes::Notes;
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::notation::{field, naming};
use crate::tree::{Extras, Kind};
use crate::wording::excerpt;

/// What one node leaves in doubt, and the whole value makes plain.
#[derive(Default)]
pub(super) struct Conventions<'t> {
    uses: HashMap<&'t str, u32>,
    /// The callees that are given several children somewhere, and so make nodes.
    has_several_children: HashSet<&'t str>,
    /// Whether some call holds just a number, as `Node(3)` does, or a number and a list. Then a bare number is
    /// the node's own, and never a child.
    has_own_numbers: bool,
    /// Whether `False`, and whether `True`, is given to some parent. Only a flag that varies can name the player.
    parents_flags: [bool; 2],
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
                Form::Score if item.key.is_none_or(|key| objects::field_of(key).is_some()) => numbers += 1,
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

    fn is_constructor(&self, callee: &Token, arguments: &[Item]) -> bool {
        let name = type_name(callee).to_ascii_lowercase();
        let is_field = |item: &Item| item.key.is_some_and(|key| objects::field_of(key).is_some());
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
fn is_formula(callee: &Token) -> bool {
    let name = callee.source();
    naming::stated_kind(name).is_some() && !name.to_ascii_lowercase().ends_with("node")
}

pub(super) fn take<'t>(
    opened: &mut Opened<'t>,
    callee: &Token,
    list: List<'t>,
    conventions: &Conventions,
    notes: &mut Notes,
) -> Result<()> {
    let arguments = list.items()?;
    let kind = naming::kind_in_value(type_name(callee));
    refuse_other_calls(callee, kind, &arguments, conventions)?;
    opened.node.kind = kind.or(opened.node.kind);
    opened.expects_names = true;
    // `E(…)` is an expectation, unless the letters before it name nodes too.
    let may_be_expectation = callee.source() == "E" && !conventions.uses.contains_key("D");
    if may_be_expectation || !(callees::is_label(callee.source()) || callees::is_plain_class(callee)) {
        opened.node.set_aside(Aside::Marker(callee.text()));
        opened.node.remember_ignored(type_name(callee));
    }
    let is_constructor = conventions.is_constructor(callee, &arguments);
    let mut branches = if is_constructor {
        take_arguments(opened, arguments, conventions, notes)?
    } else {
        if kind.is_none() {
            opened.node.name = Some(callee.text());
        }
        arguments
    };
    if !is_constructor
        && let [first, _, ..] = &branches[..]
        && matches!(first.value.form, Form::Name)
        && first.key.is_none()
        && conventions.unknown(first.value).is_none()
        && opened.node.name.is_none()
    {
        let name = &branches.remove(0).value.tokens[0];
        opened.doubt_leading_word(name, list);
        opened.node.name = Some(name.text());
    }
    if opened.is_chance()
        && let [a, b] = &branches[..]
        && let Some((children, probabilities)) = chance::two_lists(*a, *b)
    {
        opened.probabilities = probabilities;
        branches = vec![children];
    }
    match &branches[..] {
        [score]
            if score.key.is_none()
                && (score.value.is_score() || conventions.unknown(score.value).is_some())
                && kind.is_none_or(|kind| kind == Kind::Leaf)
                && opened.children.is_empty() =>
        {
            opened.take(score.value, conventions, notes)
        }
        // In `Node({children: […]})` the object describes this very node.
        [only] if matches!(only.value.form, Form::Dict(_)) && only.key.is_none() && opened.children.is_empty() => {
            if is_formula(callee) && objects::is_leaf(only.value) {
                opened.children = branches;
                return Ok(());
            }
            if !is_constructor && !callees::is_label(callee.source()) {
                opened.node.name = None;
            }
            opened.take(only.value, conventions, notes)
        }
        [only] if lists::lists_children(only) && opened.children.is_empty() => {
            lists::take_lone_list(opened, only.value, list, notes)
        }
        _ => {
            opened.children.splice(..0, branches);
            Ok(())
        }
    }
}

/// Refuses a call that would become a node, though it may be a sum, a probability or a function around the tree.
fn refuse_other_calls(callee: &Token, kind: Option<Kind>, arguments: &[Item], conventions: &Conventions) -> Result<()> {
    let name = type_name(callee);
    let count = |is_form: fn(&Form) -> bool| arguments.iter().filter(|item| is_form(&item.value.form)).count();
    let calls = count(|form| matches!(form, Form::Call(..)));
    let lists = count(|form| matches!(form, Form::List(_) | Form::Dict(_)));
    let scores = count(|form| matches!(form, Form::Score));
    let lowered = name.to_ascii_lowercase();
    let is_node = kind.is_some()
        || callees::is_label(name)
        || callees::is_plain_class(callee)
        || lowered.ends_with("node")
        || conventions.has_several_children.contains(callee.source());
    let is_fraction = |item: &Item| item.value.is_score() && naming::fraction_in(item.source).is_some();
    let is_used_once = conventions.uses.get(callee.source()) == Some(&1);
    let is_other_key = |item: &Item| item.key.is_some_and(|key| objects::field_of(key).is_none());
    let has_setting = scores > 0 || arguments.iter().any(is_other_key);
    let is_constructed =
        |item: &Item| matches!(item.value.form, Form::Call(inner, _) if callees::is_plain_class(inner));
    let holds_tree = lists == 1 || arguments.iter().any(is_constructed);
    let has_fraction = scores == 1 && arguments.iter().any(is_fraction);
    // These are as in `chance(0.6)` and `Outcome(0.6, Leaf(8))`.
    let is_lone_probability = arguments.len() == 1 && (kind == Some(Kind::Chance) || naming::is_likelihood(name));
    let is_outcome = !is_node && calls == 1 && lists == 0;
    // These are as in `hydrate(Node(…))` and `Puzzle([…], 3)`.
    let only_holds_call = calls == 1 && scores == 0;
    let has_tree_and_setting = is_used_once && holds_tree && has_setting;
    let doubt = if callees::is_calculation(callee) {
        Doubt::Calculation
    } else if has_fraction && (is_lone_probability || is_outcome) {
        Doubt::UnusedProbability
    } else if !is_node && calls + lists == 1 && (only_holds_call || has_tree_and_setting) {
        Doubt::Wrapper
    } else {
        return Ok(());
    };
    Err(Fault::at(callee.source(), doubt(format!("{}(…)", excerpt(callee.source())))))
}

/// Takes a constructor's name, kind, score, flags and fillers, and gives the arguments that are left.
fn take_arguments<'t>(
    opened: &mut Opened<'t>,
    arguments: Vec<Item<'t>>,
    conventions: &Conventions,
    notes: &mut Notes,
) -> Result<Vec<Item<'t>>> {
    let keyed: Vec<(&Token, Item)> = arguments.iter().filter_map(|&item| Some((item.key?, item))).collect();
    objects::take_fields(opened, &keyed, conventions, notes)?;
    let has_bare_number =
        arguments.iter().any(|item| item.key.is_none() && item.value.tokens[0].kind == TokenKind::Number);
    let (mut branches, mut flag) = (Vec::new(), None);
    for item in arguments.into_iter().filter(|item| item.key.is_none()) {
        let word = &item.value.tokens[0];
        match item.value.form {
            Form::Nothing => {}
            Form::List(_) if item.value.is_empty_list() => {}
            Form::Truth(truth) => flag = flag.or(Some(truth)),
            Form::Name if field::kind_in_identifier(&word.word()).is_some() => {
                opened.node.kind = field::kind_in_identifier(&word.word())
            }
            Form::Name if word.kind == TokenKind::Word && conventions.unknown(item.value).is_some() => {
                branches.push(item)
            }
            Form::Name if opened.node.name.is_none() => opened.node.name = Some(word.text()),
            Form::Name if word.kind == TokenKind::Quoted => {
                opened.node.remember_ignored(&word.word());
                notes.ignore(item.source);
            }
            Form::Score
                if opened.node.name.is_none()
                    && (opened.node.value.is_some() || (word.kind == TokenKind::Quoted && has_bare_number)) =>
            {
                opened.node.name = Some(word.text());
            }
            _ => branches.push(item),
        }
    }
    if conventions.has_own_numbers {
        take_own_number(opened, &mut branches, notes)?;
    }
    match flag {
        Some(is_max) if conventions.parents_flags == [true; 2] => {
            notes.add("True was read as MAX, and False as MIN.");
            opened.node.kind = opened.node.kind.or(Some(if is_max { Kind::Max } else { Kind::Min }));
        }
        Some(_) if branches.is_empty() => {}
        Some(_) => notes.add("True and False were not read as players, since every parent has the same one."),
        None => {}
    }
    Ok(branches)
}

fn take_own_number(opened: &mut Opened, branches: &mut Vec<Item>, notes: &mut Notes) -> Result<()> {
    let numbers: Vec<Item> = branches.extract_if(.., |item| item.value.is_score()).collect();
    if let Some(extra) = numbers.get(usize::from(opened.node.value.is_none())) {
        let message =
            "this call has two numbers, and either could be its score. Expected one, or a keyword as in value=3.";
        return Err(Fault::at(extra.source, message));
    }
    if let Some(number) = numbers.first() {
        opened.take_score(number.value)?;
        if !branches.is_empty() || !opened.children.is_empty() {
            notes.add(STATIC_SCORE_NOTE);
        }
    }
    Ok(())
}
