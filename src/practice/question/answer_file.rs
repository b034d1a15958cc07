//! An answer as JSON: `{"pruned": ["H"], "values": {"F": ">=6"}, "windows": {"F": ["-inf", "5"]}}`.

use crate::sorting::Sorting;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::{Ask, Holds, JsonKey, Question, node_values};
use crate::choice::Choice;
use crate::practice::{Answer, Entry, WriteError, to_strict_json};
use crate::score::Score;
use crate::search::{Label, Window};
use crate::tree::{NodeId, ROOT};
use crate::value_error::ValueError;
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum AnswerFileError {
    #[error("The answer is not JSON: {0}.")]
    NotJson(String),
    #[error("Line {line}, column {column}: {problem}")]
    At { line: usize, column: usize, problem: Problem },
    #[error("The answer has no value for the root. Expected “{0}” in “values”.")]
    NoRootValue(String),
    #[error("The answer has no “pruned”. Expected a list of names, which may be empty.")]
    NoCuts,
    #[error("The answer has no “{0}”.")]
    NoKey(&'static str),
    #[error("The answer has no score for {0}, which the search reads.")]
    NoScore(String),
}

/// What is wrong at one place in the file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Problem {
    #[error(transparent)]
    Key(ValueError),
    #[error("The tree has no node named “{}”.", excerpt(.0))]
    UnknownName(String),
    #[error("The tree has no node named “{}”. Did you mean “{}”?", excerpt(.0), excerpt(.1))]
    OtherCase(String, String),
    #[error("Several nodes are named “{}”. Give each its own name.", excerpt(.0))]
    SharedName(String),
    #[error("{} is not a leaf, so it takes no score.", excerpt(.0))]
    NotALeaf(String),
    #[error("In {what}: {error}")]
    Unreadable { what: String, error: WriteError },
    #[error("The order of {} must hold each of its children once: {children}.", excerpt(name))]
    NotAnOrder { name: String, children: String },
    #[error("Expected {0}.")]
    Expected(String),
    #[error("{} is not a string or a number.", excerpt(.0))]
    NotAWord(String),
    #[error("“{}” is given twice in {what}.", excerpt(key))]
    Repeated { key: String, what: String },
}

impl Question<'_> {
    /// The keys that answer it, with the one that is needed first.
    fn json_keys(&self) -> Vec<JsonKey> {
        let mut keys = self.about().json.to_vec();
        keys.order_by_key(|&(name, _)| Some(name) != self.needed_json_key());
        keys
    }

    /// What answers another kind of question is passed over.
    pub fn read(&self, text: &str) -> Result<Answer, AnswerFileError> {
        let text = &to_strict_json(text.trim_start_matches('\u{feff}'));
        let whole: &RawValue =
            serde_json::from_str(text).map_err(|error| AnswerFileError::NotJson(error.to_string()))?;
        let mut reader = Reader { text, question: self, names: Names::of(self), answer: Answer::default() };
        let parts = reader.pairs(whole, "the answer")?;
        let keys = self.json_keys();
        for (name, part) in &parts {
            if let Some(&key) = keys.iter().find(|key| key.0 == name) {
                reader.part(key, part)?;
            } else if !Ask::ALL.iter().flat_map(|ask| ask.about().json).any(|key| key.0 == name) {
                let keywords = keys.iter().map(|key| key.0).collect();
                return Err(reader.at(part, Problem::Key(ValueError::NotOneOf { text: name.clone(), keywords })));
            }
        }

        let answer = reader.answer;
        let is_missing =
            |&node: &NodeId| self.field_text(&answer, node).is_empty() && !answer.parts.blank.contains(&node);
        let (needed, holds) = keys[0];
        let has_needed = parts.iter().any(|(name, _)| name == needed);
        match holds {
            Holds::Values if is_missing(&ROOT) => Err(AnswerFileError::NoRootValue(self.tree().name(ROOT))),
            Holds::Cuts if !has_needed => Err(AnswerFileError::NoCuts),
            _ if !has_needed => Err(AnswerFileError::NoKey(needed)),
            Holds::LeafScores => match self.fields(&answer).into_iter().find(is_missing) {
                Some(leaf) => Err(AnswerFileError::NoScore(self.tree().name(leaf))),
                None => Ok(answer),
            },
            _ => Ok(answer),
        }
    }

    /// What [`Question::read`] reads.
    pub fn to_json(&self, answer: &Answer) -> Value {
        let (names, tree, parts) = (Names::of(self), self.tree(), &answer.parts);
        let name = |node: NodeId| {
            Some(self.json_name(node).unwrap_or_else(|| tree.name(node)))
                .filter(|name| names.find(name) == Ok(node))
                .unwrap_or(format!("#{node}"))
        };
        let list = |nodes: &[NodeId]| Value::from_iter(nodes.iter().copied().map(name));
        let entries = |part: &dyn Fn(&Entry) -> Option<Value>| {
            answer.entries.iter().filter_map(|(&node, entry)| Some((name(node), part(entry)?))).collect::<Value>()
        };
        let texts = |scores: &[Score]| Value::from_iter(scores.iter().map(Score::to_string));
        let numbers = |write: &dyn Fn(NodeId, &[Score]) -> Value| {
            parts.numbers.iter().map(|(&node, given)| (name(node), write(node, &given.0))).collect::<Value>()
        };
        let part = |holds: Holds| match holds {
            Holds::Cuts => {
                answer.entries.iter().filter(|(_, entry)| entry.is_cut).map(|(&node, _)| name(node)).collect()
            }
            Holds::Values if node_values::are_payoffs(self.trace) => numbers(&|_, payoffs| texts(payoffs)),
            Holds::Values => entries(&|entry| entry.value.map(|value| claim_text(value).into())),
            Holds::Windows => {
                entries(&|entry| entry.window.map(|window| texts(&[window.alpha.score, window.beta.score])))
            }
            Holds::Blanks => list(&parts.blank),
            Holds::Move => parts.picks.first().copied().map(name).into(),
            Holds::Order => parts.order.iter().map(|(&node, children)| (name(node), list(children))).collect(),
            Holds::Text => parts.text.clone().into(),
            Holds::LeafScores => numbers(&|_, score| score[0].to_string().into()),
            Holds::Counts => numbers(&|node, _| self.field_text(answer, node).into()),
            Holds::RootNumber => Some(self.field_text(answer, ROOT)).filter(|text| !text.is_empty()).into(),
            Holds::MoveNumbers => {
                tree.children(ROOT).map(|child| answer.numbers(child).map(|given| given[0].to_string())).collect()
            }
            Holds::Picks | Holds::Path => list(&parts.picks),
        };
        let is_empty = |value: &Value| {
            value.as_array().is_some_and(Vec::is_empty) || value.as_object().is_some_and(|object| object.is_empty())
        };
        let keys = self.json_keys();
        keys.iter()
            .map(|&(key, holds)| (key, part(holds)))
            .filter(|(key, value)| *key == keys[0].0 || !(is_empty(value) || value.is_null()))
            .collect()
    }
}

fn claim_text(claim: Label) -> String {
    match claim {
        Label::Exactly(score) => score.to_string(),
        Label::AtLeast(low) => format!(">={low}"),
        Label::AtMost(high) => format!("<={high}"),
    }
}

/// `None` where several nodes share a name. Any node is also `#` and its number in preorder, below this count.
struct Names(BTreeMap<String, Option<NodeId>>, u32);

impl Names {
    fn of(question: &Question) -> Self {
        let tree = question.tree();
        let mut names = BTreeMap::new();
        for node in tree.nodes() {
            let name = question.json_name(node).unwrap_or_else(|| tree.name(node));
            names.entry(name.nfc().collect()).and_modify(|shared| *shared = None).or_insert(Some(node));
        }
        Self(names, tree.node_count())
    }

    fn find(&self, name: &str) -> Result<NodeId, Problem> {
        let name: &str = &name.trim().nfc().collect::<String>();
        let numbered =
            name.strip_prefix('#').and_then(|number| number.parse().ok()).filter(|&node| node < self.1).map(Some);
        let found = self.0.get(name).or(numbered.as_ref()).ok_or_else(|| {
            let similar = self.0.keys().find(|known| known.to_lowercase() == name.to_lowercase());
            similar.map_or(Problem::UnknownName(name.into()), |known| Problem::OtherCase(name.into(), known.clone()))
        })?;
        found.ok_or_else(|| Problem::SharedName(name.into()))
    }
}

struct Reader<'a> {
    text: &'a str,
    question: &'a Question<'a>,
    names: Names,
    answer: Answer,
}

impl<'a> Reader<'a> {
    fn part(&mut self, (key, holds): JsonKey, part: &'a RawValue) -> Result<(), AnswerFileError> {
        match holds {
            Holds::Cuts => {
                for node in self.nodes(part, key)? {
                    self.answer.change_entry(node, |entry| entry.is_cut = true);
                }
            }
            Holds::Blanks => self.answer.parts.blank = self.nodes(part, key)?,
            Holds::Picks => self.answer.parts.picks = self.nodes(part, key)?,
            Holds::Path => self.path(part)?,
            Holds::Move => self.best_move(part)?,
            Holds::Order => self.order(part)?,
            Holds::Text => self.write(ROOT, part, &format!("the {key}"))?,
            Holds::Windows => self.windows(part)?,
            Holds::RootNumber if part.get() == "null" => {}
            Holds::RootNumber => self.write(ROOT, part, &format!("the {key}"))?,
            Holds::MoveNumbers => self.move_numbers(part, key)?,
            Holds::Values | Holds::LeafScores | Holds::Counts => self.typed(part, (key, holds))?,
        }
        Ok(())
    }

    fn node(&self, name: &str, place: &RawValue) -> Result<NodeId, AnswerFileError> {
        self.names.find(name).map_err(|problem| self.at(place, problem))
    }

    fn nodes(&self, list: &'a RawValue, key: &str) -> Result<Vec<NodeId>, AnswerFileError> {
        let names = self.list(list, &format!("a list of names for “{}”", excerpt(key)))?;
        names.into_iter().map(|name| self.node(&self.word(name)?, name)).collect()
    }

    /// Values, payoffs, scores and counts are read as their fields on the page read them.
    fn typed(&mut self, object: &'a RawValue, (key, holds): JsonKey) -> Result<(), AnswerFileError> {
        let what = match holds {
            Holds::Values => "value",
            Holds::LeafScores => "score",
            _ => key,
        };
        for (name, value) in self.pairs(object, &format!("“{key}”"))? {
            let node = self.node(&name, value)?;
            if holds == Holds::LeafScores && !self.question.tree().is_leaf(node) {
                return Err(self.at(value, Problem::NotALeaf(name)));
            }
            self.write(node, value, &format!("the {what} of {}", excerpt(&name)))?;
        }
        Ok(())
    }

    fn write(&mut self, node: NodeId, value: &'a RawValue, what: &str) -> Result<(), AnswerFileError> {
        let is_payoffs = node_values::are_payoffs(self.question.trace) && value.get().starts_with('[');
        let parts = if is_payoffs { self.list(value, "a list of payoffs")? } else { vec![value] };
        let text = parts.into_iter().map(|part| self.word(part)).collect::<Result<Vec<_>, _>>()?.join(", ");
        let written = if text.trim().is_empty() {
            Err(WriteError::Empty)
        } else {
            self.question.write(&mut self.answer, node, &text)
        };
        written.map_err(|error| self.at(value, Problem::Unreadable { what: what.into(), error }))
    }

    fn move_numbers(&mut self, list: &'a RawValue, key: &str) -> Result<(), AnswerFileError> {
        let moves: Vec<NodeId> = self.question.tree().children(ROOT).collect();
        let expected = format!("a list of {} numbers for “{key}”", moves.len());
        let numbers = self.list(list, &expected)?;
        if numbers.len() != moves.len() {
            return Err(self.at(list, Problem::Expected(expected)));
        }
        let mut given = moves.into_iter().zip(numbers).filter(|(_, number)| number.get() != "null");
        given.try_for_each(|(node, number)| self.write(node, number, &format!("“{key}”")))
    }

    /// A child's name, or its move.
    fn best_move(&mut self, value: &RawValue) -> Result<(), AnswerFileError> {
        let (tree, word) = (self.question.tree(), self.word(value)?);
        let plain = |label: &str| label.trim().trim_end_matches(['+', '#']).to_owned();
        let is_move = |&child: &NodeId| {
            tree.move_label(child)
                .is_some_and(|label| [plain(label), plain(&tree.title(child))].contains(&plain(&word)))
        };
        let named = self.node(&word, value);
        let child =
            named.clone().ok().filter(|&node| tree.parent(node) == Some(ROOT)).or(tree.children(ROOT).find(is_move));
        self.answer.parts.picks = vec![child.map_or(named, Ok)?];
        Ok(())
    }

    fn order(&mut self, object: &'a RawValue) -> Result<(), AnswerFileError> {
        for (name, list) in self.pairs(object, "“order”")? {
            let node = self.node(&name, list)?;
            let children = self.nodes(list, &name)?;
            self.answer.parts.order.insert(node, children);
            if !self.question.fits(&self.answer) {
                let children: Vec<NodeId> = self.question.tree().children(node).collect();
                let children = self.question.names(&children, ", ");
                return Err(self.at(list, Problem::NotAnOrder { name, children }));
            }
        }
        Ok(())
    }

    /// The root may be left out.
    fn path(&mut self, list: &'a RawValue) -> Result<(), AnswerFileError> {
        let mut path = self.nodes(list, "path")?;
        if path.first().is_some_and(|&first| first != ROOT) {
            path.insert(0, ROOT);
        }
        self.answer.parts.picks = path;
        Ok(())
    }

    fn windows(&mut self, object: &'a RawValue) -> Result<(), AnswerFileError> {
        for (name, pair) in self.pairs(object, "“windows”")? {
            let expected = format!("α and β for the window of {}, such as [\"-inf\", \"5\"]", excerpt(&name));
            let [alpha, beta] = self.list(pair, &expected)?[..] else {
                return Err(self.at(pair, Problem::Expected(expected)));
            };
            let end = |end| {
                let what = format!("the window of {}", excerpt(&name));
                let in_window = |error| self.at(end, Problem::Unreadable { what, error: WriteError::Score(error) });
                self.word(end)?.parse::<Score>().map_err(in_window)
            };
            let window = Window { alpha: end(alpha)?.into(), beta: end(beta)?.into() };
            let node = self.node(&name, pair)?;
            self.answer.change_entry(node, |entry| entry.window = Some(window));
        }
        Ok(())
    }

    /// A string's text, or a number's own digits, which a float would round.
    fn word(&self, value: &RawValue) -> Result<String, AnswerFileError> {
        let raw = value.get();
        if raw.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            return Ok(raw.into());
        }
        serde_json::from_str(raw).map_err(|_| self.at(value, Problem::NotAWord(raw.into())))
    }

    fn list(&self, value: &'a RawValue, expected: &str) -> Result<Vec<&'a RawValue>, AnswerFileError> {
        serde_json::from_str(value.get()).map_err(|_| self.at(value, Problem::Expected(expected.into())))
    }

    /// A map would keep only the last of two equal keys, and mark half of what was written.
    fn pairs(&self, value: &'a RawValue, what: &str) -> Result<Vec<(String, &'a RawValue)>, AnswerFileError> {
        let pairs = serde_json::Deserializer::from_str(value.get()).deserialize_map(Pairs);
        let pairs =
            pairs.map_err(|_| self.at(value, Problem::Expected(format!("an object, in braces, for {what}"))))?;
        let mut seen = std::collections::BTreeSet::new();
        if let Some((key, again)) = pairs.iter().find(|(key, _)| !seen.insert(key.trim())) {
            return Err(self.at(again, Problem::Repeated { key: key.clone(), what: what.into() }));
        }
        Ok(pairs)
    }

    fn at(&self, place: &RawValue, problem: Problem) -> AnswerFileError {
        let before = &self.text[..place.get().as_ptr().addr() - self.text.as_ptr().addr()];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        AnswerFileError::At { line: before.matches('\n').count() + 1, column, problem }
    }
}

struct Pairs;

impl<'de> Visitor<'de> for Pairs {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
