//! The facts about a node, by the words that people use for them as keys and column headings.

use super::number::is_among;
use super::reader::Node;
use super::token::{self, Token};
use super::{Reader, Result};
use crate::score::Score;
use crate::tree::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    Value,
    Children,
    Kind,
    Move,
    Probability,
    Id,
    Parent,
    Child,
}

const KEYS: &[(Field, &str)] = &[
    (Field::Name, "name label"),
    (Field::Value, "value score val utility payoff eval"),
    (Field::Children, "children kids successors subtrees branches"),
    (Field::Kind, "kind type player"),
    (Field::Move, "move action"),
    (Field::Probability, "p prob probability"),
    (Field::Id, "id node"),
    (Field::Parent, "parent from source parent_id parentid"),
    (Field::Child, "child to target child_id childid"),
];

pub(super) fn named(key: &str) -> Option<Field> {
    KEYS.iter().find(|(_, keys)| is_among(key.trim(), keys)).map(|&(field, _)| field)
}

pub(super) fn kind(word: &str) -> Option<Kind> {
    let kinds = [
        (Kind::Max, "max maximizer maximiser ▲ △"),
        (Kind::Min, "min minimizer minimiser ▼ ▽"),
        (Kind::Chance, "chance"),
        (Kind::Leaf, "leaf terminal"),
    ];
    kinds.iter().find(|(_, words)| is_among(word, words)).map(|&(kind, _)| kind)
}

/// `key: value`, with the field that the key names.
#[derive(Clone, Copy)]
pub(super) struct Entry<'t> {
    pub field: Option<Field>,
    pub key: &'t [Token],
    pub value: &'t [Token],
}

/// Whether the run is one group whose first entry has a key.
pub(super) fn is_dict(tokens: &[Token]) -> bool {
    let keyed = matches!(token::inside(tokens), Some([key, mark, ..]) if key.is_atom() && mark.assigns());
    keyed && tokens[0].kind == token::TokenKind::Curly
}

impl<'a> Reader<'a> {
    pub fn entry<'t>(&self, item: &'t [Token]) -> Result<Entry<'t>> {
        match item {
            [key, mark, _, ..] if key.is_atom() && mark.assigns() => {
                Ok(Entry { field: named(&self.atom(*key)), key: &item[..1], value: &item[2..] })
            }
            _ => Err(self.unexpected(item, "a key, a colon and a value")),
        }
    }

    pub fn entries<'t>(&self, group: &'t [Token]) -> Result<Vec<Entry<'t>>> {
        self.items(token::inside(group).unwrap_or_default())?.into_iter().map(|item| self.entry(item)).collect()
    }

    /// Gives the node one fact, or notes that the key names none.
    pub fn set(&mut self, node: &mut Node<'a>, Entry { field, key, value }: Entry<'_>) -> Result<()> {
        if self.is_nothing(value) {
            return Ok(());
        }
        let repeated = match field {
            Some(Field::Name) => node.name.replace(self.phrase(value)).is_some(),
            Some(Field::Id) if node.name.is_none() => node.name.replace(self.phrase(value)).is_some(),
            Some(Field::Value) => node.value.replace(self.score(value)?).is_some(),
            Some(Field::Move) => node.move_label.replace(self.phrase(value)).is_some(),
            Some(Field::Probability) => node.probability.replace(self.probability(value)?).is_some(),
            // Programs also use `type` for words such as "inner".
            Some(Field::Kind) if kind(&self.phrase(value)).is_some() || !is_among(&self.phrase(key), "type") => {
                let kind = kind(&self.phrase(value)).ok_or_else(|| self.unexpected(value, "max, min or chance"))?;
                node.kind.replace(kind).is_some()
            }
            _ => {
                self.note_ignored(key);
                false
            }
        };
        if repeated && field != Some(Field::Name) {
            let message = format!("the node has a second “{}”. Expected only one.", self.phrase(key));
            return Err(self.error(value[0].start, &message));
        }
        Ok(())
    }

    fn probability(&self, value: &[Token]) -> Result<Score> {
        let percent = self.phrase(value).strip_suffix('%').and_then(|percent| format!("{percent}/100").parse().ok());
        percent.map_or_else(|| self.score(value), Ok)
    }
}
