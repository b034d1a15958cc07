//! Nested lists, with or without names: `[[3,5],[2,9]]`, `(A (B 3 5) (C 2 9))`, `("A", [3, 5])`, `[3 5; 2 9]`.

use super::callees;
use super::conventions::Conventions;
use super::opened::{Opened, STATIC_SCORE_NOTE};
use super::value::{Form, Item, List, Value};
use crate::notation::error::{Doubt, Fault, Result};
use crate::notation::notes::Notes;
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::notation::{field, naming};
use crate::tree::Kind;
use crate::wording::excerpt;

pub(super) fn take<'t>(
    opened: &mut Opened<'t>,
    list: List<'t>,
    conventions: &Conventions,
    notes: &mut Notes,
) -> Result<()> {
    if let Some(rows) = matrix_rows(list) {
        notes.add("Each run of scores between semicolons was read as the children of one node.");
        opened.children = rows;
        opened.expects_names = false;
        return Ok(());
    }
    let mut items = list.items()?;
    let heads = take_heads(opened, list, &items, conventions)?;
    items.drain(..heads);
    let is_score = |item: &Item| item.key.is_none() && item.value.is_score();
    // `("x", 3)` is a leaf, while `[3]` and `(max 3)` have one child.
    let is_leaf_form = opened.node.kind == Some(Kind::Leaf) || (heads > 0 && opened.node.kind.is_none());
    let has_own_score = |children: List| {
        conventions.has_scored_tuples
            || (children.bracket != list.bracket && (heads > 0 || list.bracket == TokenKind::Round))
    };
    let is_move_pair = heads == 1 && opened.node.kind.is_none() && list.tokens[0].kind == TokenKind::Quoted;
    opened.expects_names = opened.is_headed();
    match &items[..] {
        [] if !opened.is_headed() => {
            return Err(Fault::at(opened.node.place, "this list is empty. Expected a score or a child."));
        }
        [score] if is_score(score) && is_leaf_form => opened.take_score(score.value)?,
        [score, rest] | [rest, score]
            if is_score(score) && is_filler(rest.value) && (heads > 0 || conventions.has_scored_tuples) =>
        {
            opened.take_score(score.value)?;
        }
        [only] if heads > 0 && opened.is_headed() && lists_children(only) => {
            take_lone_list(opened, only.value, list, notes)?
        }
        // `("left", Node(…))` is a move with the node that it leads to.
        [only] if is_move_pair && only.key.is_none() && matches!(only.value.form, Form::Call(..) | Form::Dict(_)) => {
            opened.node.move_label = opened.node.name.take();
            opened.take(only.value, conventions, notes)?;
        }
        [score, last] if is_score(score) && lists_children(last) && last.value.as_list().is_some_and(has_own_score) => {
            notes.add(STATIC_SCORE_NOTE);
            opened.take_score(score.value)?;
            take_lone_list(opened, last.value, list, notes)?;
        }
        _ => opened.children = items,
    }
    Ok(())
}

fn is_filler(value: Value) -> bool {
    value.is_empty_list() || matches!(value.form, Form::Nothing)
}

pub(super) fn take_lone_list<'t>(
    opened: &mut Opened<'t>,
    value: Value<'t>,
    outer: List,
    notes: &mut Notes,
) -> Result<()> {
    let list = value.as_list().ok_or_else(|| value.unexpected("a list of children"))?;
    if list.bracket == outer.bracket {
        notes.add("A lone list after a name was read as that node's children, not as its only child.");
    }
    opened.children = list.items()?;
    opened.expects_names = true;
    Ok(())
}

/// Takes the name, the kind and the `None` for a score that may lead a list, and says how many items they are.
fn take_heads(opened: &mut Opened, list: List, items: &[Item], conventions: &Conventions) -> Result<usize> {
    let mut heads = usize::from(items.len() > 1 && items[0].source == "list");
    while let [head, after @ ..] = &items[heads..] {
        let is_kind = field::kind(&head.value.tokens[0].word()).is_some();
        let is_free = if is_kind { opened.node.kind.is_none() } else { opened.node.name.is_none() };
        match head.value.form {
            Form::Name if head.key.is_none() && is_free && conventions.unknown(head.value).is_none() => {
                if after.is_empty() {
                    head.value.tokens.number()?;
                }
                let word = &head.value.tokens[0];
                if list.bracket == TokenKind::Round
                    && callees::is_search(word)
                    && !list.tokens.has(TokenKind::Comma)
                    && after.iter().filter(|item| item.value.as_list().is_some()).count() == 1
                {
                    return Err(Fault::at(head.source, Doubt::Wrapper(excerpt(head.source))));
                }
                if !is_kind && naming::stated_kind(&word.word()).is_none() {
                    opened.doubt_leading_word(word, list);
                }
                opened.take_name_or_kind(word);
            }
            Form::Name if heads == 0 && conventions.is_unlisted(head.value) && may_be_name(head, after, list) => {
                return Err(Fault::at(head.source, Doubt::UnlistedUnknown(head.value.tokens[0].word().into())));
            }
            Form::Nothing if heads > 0 && head.key.is_none() && !after.is_empty() => {}
            _ => break,
        }
        heads += 1;
    }
    Ok(heads)
}

/// A letter is surely a score only where it stands bare among scores, as in `[y, 3]`.
fn may_be_name(head: &Item, after: &[Item], list: List) -> bool {
    let is_bare = head.value.tokens[0].kind == TokenKind::Word && list.tokens.has(TokenKind::Comma);
    !after.is_empty() && (!is_bare || after.iter().any(|item| item.value.as_list().is_some()))
}

/// Whether this is a list with no name of its own, as the second part of `("A", [3, 5])` is.
pub(super) fn lists_children(item: &Item) -> bool {
    let Some(list) = item.value.as_list().filter(|_| item.key.is_none()) else { return false };
    let is_call = |next: &Token| (next.is_group() && next.gap == Gap::None) || list.tokens[0].source() == "new";
    let starts_with_name = list.tokens.get(..1).is_some_and(|first| matches!(Value::of(first).form, Form::Name));
    !starts_with_name || list.tokens.get(1).is_some_and(is_call)
}

/// `[3 5; 2 9]` has rows, while `[3; 5]` is only a list.
fn matrix_rows(list: List) -> Option<Vec<Item>> {
    let rows = list.tokens.has(TokenKind::Semicolon).then(|| list.tokens.trimmed().split_by(TokenKind::Semicolon))?;
    let is_matrix = rows.len() > 1 && rows.iter().any(|row| row.iter().filter(|token| token.is_score()).count() > 1);
    let row = |tokens| Item {
        key: None,
        value: Value { tokens, form: Form::List(List { tokens, ..list }) },
        source: Run::source(tokens),
    };
    (is_matrix && rows.iter().all(|row| !row.is_empty())).then(|| rows.into_iter().map(row).collect())
}
