//! Nested calls. In `A(B(3, 5), 2)` and `max(min(3, 5), 2)` the callee is the node's name or kind. In
//! `new Node("A", None, [Node(3)])` it is a constructor, and each argument is known by what it is.

use super::conventions::is_formula;
use super::value::field_of;
use crate::notation::formats::code::conventions::Conventions;

use super::opened::{Opened, STATIC_SCORE_NOTE};
use super::value::{Form, Item, List, type_name};
use super::{callees, chance, lists, objects};
use crate::notation::aside::Aside;
use crate::notation::error::{Doubt, Fault, Result};
use crate::notation::notes::Notes;
use crate::notation::token::{Token, TokenKind};
use crate::notation::{field, naming};
use crate::tree::Kind;
use crate::wording::excerpt;

pub(super) fn take<'t>(
    opened: &mut Opened<'t>,
    callee: &Token,
    list: List<'t>,
    conventions: &Conventions,
    notes: &mut Notes,
) -> Result<()> {
    let arguments = list.items()?;
    let kind = field::kind_in_value(type_name(callee));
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
    let is_other_key = |item: &Item| item.key.is_some_and(|key| field_of(key).is_none());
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
