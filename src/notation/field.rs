//! The facts about a node, by the words that people use for them as keys and column headings.

use super::aside::Aside;
use super::cursor::plain;
use super::error::{Fault, Result};
use super::naming;
use super::node::Node;
use super::notes::Notes;
use super::number::is_among;
use super::text::Text;
use crate::tree::{Counts, Extras, Kind, PLAYERS, Share};
use crate::wording::excerpt;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    Value,
    Children,
    Kind,
    /// True for MAX, and false for MIN.
    IsMax,
    Move,
    Probability,
    Id,
    Parent,
    Child,
    Payoffs,
    Turn,
    Key,
    Visits,
    Total,
    Unknown,
    Repeats,
    Share,
}

const LONGEST_IDENTIFIER: usize = 32;
/// What programs call a node's type when they do not say who moves there.
const PLAIN_TYPES: &str = "inner internal interior intermediate root branch node tree game state decision choice \
                           nonterminal non-terminal non_terminal parent child normal default";
const REMARK_KEYS: &str = "comment note notes description title parent winner";
const TURN_KEYS: &str = "turn to_move tomove mover agent role side op operator who";
const KEYS: &[(Field, &str)] = &[
    (Field::Name, "name label"),
    (Field::Value, "value score val utility payoff eval evaluation"),
    (Field::Children, "children kids successors subtrees branches childs"),
    (Field::Kind, "kind type player node_type nodetype"),
    (Field::IsMax, "is_max ismax is_max_node ismaxnode is_maximizing ismaximizing maximizing is_maximizer"),
    (Field::Move, "move action"),
    (Field::Probability, "p prob probability"),
    (Field::Id, "id node"),
    (Field::Parent, "parent from source parent_id parentid"),
    (Field::Child, "child to target child_id childid"),
    (Field::Payoffs, "payoffs"),
    (Field::Turn, "turn"),
    (Field::Key, "key"),
    (Field::Visits, "visits"),
    (Field::Total, "total"),
    (Field::Unknown, "unknown"),
    (Field::Repeats, "repeats"),
    (Field::Share, "share"),
];

/// A large text has millions of keys, and each is looked up several times.
pub(super) fn named(key: &str) -> Option<Field> {
    static BY_LENGTH: LazyLock<Vec<Vec<(&str, Field)>>> = LazyLock::new(|| {
        let all = || KEYS.iter().flat_map(|&(field, keys)| keys.split(' ').map(move |key| (key, field)));
        (0..LONGEST_IDENTIFIER).map(|length| all().filter(|(key, _)| key.len() == length).collect()).collect()
    });
    let key = key.trim();
    BY_LENGTH.get(key.len())?.iter().find(|(known, _)| known.eq_ignore_ascii_case(key)).map(|&(_, field)| field)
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

/// For a word that cannot be a node's name, such as a class's or a style's: `MaxNode`, `min node`, `Player.MAX`.
pub(super) fn kind_in_identifier(identifier: &str) -> Option<Kind> {
    let word = super::number::last_segment(identifier).chars().map(|c| plain(c).to_ascii_lowercase());
    let word: String = word.filter(|c| !matches!(c, ' ' | '_' | '-')).take(LONGEST_IDENTIFIER).collect();
    let word = ["node", "player", "style"].iter().find_map(|noun| word.strip_suffix(noun)).unwrap_or(&word);
    kind(word).or(is_among(word, "exp expect expectation avg average").then_some(Kind::Chance))
}

fn is_plain_type(word: &str) -> bool {
    let word = super::number::last_segment(word).to_ascii_lowercase();
    let stem = word.strip_suffix("node").map(|stem| stem.trim_end_matches([' ', '_', '-']));
    is_among(stem.filter(|stem| !stem.is_empty()).unwrap_or(&word), PLAIN_TYPES)
}

pub(super) fn is_nothing(word: &str) -> bool {
    word.is_empty() || is_among(word, "none null nil undefined nullptr")
}

pub(super) fn truth(word: &str) -> Option<bool> {
    word.to_ascii_lowercase().parse().ok()
}

/// `key: value`, from an object, a table's row or a label's brackets.
pub(super) struct Entry<'a> {
    pub field: Option<Field>,
    pub key: &'a str,
    pub value: Text,
    /// What a note quotes, if the entry is ignored.
    pub source: &'a str,
}

impl Node {
    /// For a parent.
    pub fn take_kind_from(&mut self, name: &str, notes: &mut Notes) {
        if let Some(kind) = self.kind.is_none().then(|| naming::stated_kind(name)).flatten() {
            notes.add("A parent named after MAX, MIN or chance was given that kind.");
            self.kind = Some(kind);
        }
    }

    /// Takes a kind from a field such as `is_chance: true` or `to_move: MIN`, and says whether there was one.
    pub fn take_other_field(&mut self, key: &str, value: &Text) -> bool {
        let flag = truth(&value.words).or(match &*value.words {
            "1" | "yes" => Some(true),
            "0" | "no" => Some(false),
            _ => None,
        });
        // Without a word such as `is`, `min: 0` is more likely a bound than a flag.
        let flag = flag.filter(|_| truth(&value.words).is_some() || key.starts_with("is"));
        let kind = match (naming::stated_kind(key), flag) {
            (Some(Kind::Chance), Some(false)) => return true,
            (Some(Kind::Chance), Some(true)) => Some(Kind::Chance),
            (Some(kind), Some(true)) => self.kind.or(Some(kind)),
            (Some(kind), Some(false)) => self.kind.or(kind.player().map(|player| player.opponent().into())),
            _ if is_among(key, TURN_KEYS) => kind_in_value(&value.words).map(|kind| self.kind.unwrap_or(kind)),
            _ => None,
        };
        self.kind = kind.or(self.kind);
        let is_remark = is_among(key, REMARK_KEYS)
            || value.words.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count() > 2;
        if kind.is_none() && flag != Some(false) && !is_remark {
            // The key of a number says what the number is, and not what the node is.
            let is_likelihood = naming::is_likelihood(key) || naming::mentions_likelihood(key);
            let is_key_telling = flag.is_some() || is_likelihood;
            self.remember_ignored(&if is_key_telling {
                format!("{key}: {}", value.words)
            } else {
                value.words.clone()
            });
        }
        kind.is_some()
    }

    /// Takes one fact, or notes that the key names none.
    pub fn set(&mut self, Entry { field, key, value, source }: Entry, notes: &mut Notes) -> Result<()> {
        // Nearly every key of a large text is this one, which needs nothing that follows.
        if field == Some(Field::Value) && self.value.is_none() {
            self.value = Some(value.number()?);
            return Ok(());
        }
        let place = value.place;
        let words = excerpt(&value.words);
        let unexpected = |expected| Fault::at(place, format!("“{words}” does not fit here. Expected {expected}."));
        let is_repeated = match field {
            Some(Field::Name) => {
                self.name = Some(value);
                false
            }
            Some(Field::Id) if self.name.is_none() => self.name.replace(value).is_some(),
            Some(Field::Value) => self.value.replace(value.number()?).is_some(),
            Some(Field::Move) => self.move_label.replace(value).is_some(),
            Some(Field::Probability) => self.probability.replace(value.probability()?).is_some(),
            Some(Field::IsMax) if self.kind.is_none() && truth(&words).is_some() => {
                self.kind = truth(&words).map(|is_max| if is_max { Kind::Max } else { Kind::Min });
                false
            }
            // Programs also use `type` for words such as "inner".
            Some(Field::Kind) if kind_in_value(&words).is_some() || is_among(key, "kind player") => {
                self.kind = Some(kind_in_value(&words).ok_or_else(|| unexpected("max, min or chance"))?);
                false
            }
            Some(Field::Kind) if !is_plain_type(&words) => {
                self.set_aside(Aside::UnknownKind(value));
                notes.ignore(source);
                false
            }
            Some(Field::Payoffs) => {
                let payoffs = super::read_scores(&value.words.replace(['"', '\''], " "));
                let payoffs =
                    payoffs.ok().filter(|payoffs| !payoffs.is_empty()).ok_or_else(|| unexpected("a list of scores"))?;
                !std::mem::replace(&mut self.extras_from(place).payoffs, payoffs).is_empty()
            }
            // Programs use these words for other things too, and then they are ignored.
            Some(Field::Turn) if words.parse().is_ok_and(|turn| (1..=*PLAYERS.end()).contains(&turn)) => {
                std::mem::replace(&mut self.extras_from(place).turn, words.parse().ok().map(|turn: u8| turn - 1))
                    .is_some()
            }
            Some(Field::Key) => self.extras_from(place).key.replace(value.words).is_some(),
            Some(Field::Visits) if words.parse::<u32>().is_ok() => {
                let counts = words.parse().ok().map(|visits| Counts { visits, ..Counts::NONE });
                std::mem::replace(&mut self.extras_from(place).counts, counts).is_some()
            }
            Some(Field::Total) if value.number().is_ok() => {
                self.extras.get_or_insert_default().total.replace(value.number()?).is_some()
            }
            Some(Field::Unknown) if Extras::letter(&words).is_some() => {
                std::mem::replace(&mut self.extras_from(place).unknown, Extras::letter(&words)).is_some()
            }
            Some(Field::Share) if Share::read(&value.words).is_some_and(Share::varies) => {
                std::mem::replace(&mut self.extras_from(place).share, Share::read(&value.words)).is_some()
            }
            Some(Field::Repeats) if words.parse::<u8>().is_ok() => {
                std::mem::replace(&mut self.extras_from(place).repeats, words.parse().ok()).is_some()
            }
            _ => {
                if !self.take_other_field(key, &value) {
                    notes.ignore(source);
                }
                false
            }
        };
        if is_repeated {
            return Err(Fault::at(place, format!("the node has a second “{}”. Expected only one.", excerpt(key))));
        }
        Ok(())
    }
}

/// The kind that a field such as `type` or `turn` gives.
pub(super) fn kind_in_value(value: &str) -> Option<Kind> {
    kind_in_identifier(value).or_else(|| naming::only_kind(super::number::last_segment(value)))
}
