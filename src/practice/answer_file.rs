//! An answer as JSON: `{"pruned": ["H"], "values": {"F": ">=6"}, "windows": {"F": ["-inf", "5"]}}`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::{Answer, Ask, Entry, Question, to_strict_json};
use crate::score::Score;
use crate::search::{Label, Window};
use crate::tree::{NodeId, ROOT, Tree};
use crate::wording::excerpt;

const KEYS: [&str; 11] =
    ["pruned", "values", "windows", "blank", "best_move", "evaluated", "order", "range", "scores", "path", "counts"];

impl Question<'_> {
    /// The keys that answer it. The first is needed.
    fn keys(&self) -> &'static [&'static str] {
        match self.ask {
            Ask::Search if self.takes_cuts() => &["pruned", "values", "windows", "blank"],
            Ask::Search => &["values", "pruned", "windows", "blank"],
            Ask::Value => &["values", "blank"],
            Ask::BestMove => &["best_move"],
            Ask::LeafOrder => &["evaluated"],
            Ask::Reorder => &["order"],
            Ask::Range => &["range"],
            Ask::ChooseScores => &["scores", "blank"],
            Ask::NextIteration => &["path", "counts"],
        }
    }

    /// What answers another kind of question is passed over.
    pub fn read(&self, text: &str) -> Result<Answer, String> {
        let text = &to_strict_json(text.trim_start_matches('\u{feff}'));
        let whole: &RawValue =
            serde_json::from_str(text).map_err(|error| format!("The answer is not JSON: {error}."))?;
        let mut reader = Reader { text, question: self, names: Names::of(self.tree()), answer: Answer::default() };
        let (parts, keys) = (reader.pairs(whole, "the answer")?, self.keys());
        for (key, part) in &parts {
            match key.as_str() {
                key if !KEYS.contains(&key) => {
                    return Err(reader.at(part, &format!("“{}” is not one of {}.", excerpt(key), keys.join(", "))));
                }
                key if !keys.contains(&key) => {}
                "pruned" => reader
                    .nodes(part, key)?
                    .into_iter()
                    .for_each(|node| reader.answer.change_entry(node, |entry| entry.is_cut = true)),
                "blank" => reader.answer.parts.blank = reader.nodes(part, key)?,
                "evaluated" => reader.answer.parts.picks = reader.nodes(part, key)?,
                "path" => reader.path(part)?,
                "best_move" => reader.best_move(part)?,
                "order" => reader.order(part)?,
                "range" => reader.write(ROOT, part, "the range")?,
                "windows" => reader.windows(part)?,
                _ => reader.typed(part, key)?,
            }
        }
        let answer = reader.answer;
        let has_root = !self.field_text(&answer, ROOT).is_empty() || answer.parts.blank.contains(&ROOT);
        if keys[0] == "values" && !has_root {
            return Err(format!(
                "The answer has no value for the root. Expected “{}” in “values”.",
                self.tree().name(ROOT)
            ));
        }
        if parts.iter().all(|(key, _)| key != keys[0]) {
            let form = if keys[0] == "pruned" { " Expected a list of names, which may be empty." } else { "" };
            return Err(format!("The answer has no “{}”.{form}", keys[0]));
        }
        let is_scored = |leaf: &NodeId| answer.numbers(*leaf).is_some() || answer.parts.blank.contains(leaf);
        match self.fields(&answer).into_iter().find(|leaf| self.ask == Ask::ChooseScores && !is_scored(leaf)) {
            Some(leaf) => {
                Err(format!("The answer has no score for {}, which the search reads.", self.tree().name(leaf)))
            }
            None => Ok(answer),
        }
    }

    /// What [`Question::read`] reads.
    pub fn to_json(&self, answer: &Answer) -> Value {
        let (names, tree, parts) = (Names::of(self.tree()), self.tree(), &answer.parts);
        let name = |node: NodeId| {
            Some(tree.name(node)).filter(|name| names.find(name) == Ok(node)).unwrap_or(format!("#{node}"))
        };
        let list = |nodes: &[NodeId]| Value::from_iter(nodes.iter().copied().map(name));
        let entries = |part: &dyn Fn(&Entry) -> Option<Value>| {
            answer.entries.iter().filter_map(|(&node, entry)| Some((name(node), part(entry)?))).collect::<Value>()
        };
        let texts = |scores: &[Score]| Value::from_iter(scores.iter().map(Score::to_string));
        let numbers = |write: &dyn Fn(NodeId, &[Score]) -> Value| {
            parts.numbers.iter().map(|(&node, given)| (name(node), write(node, &given.0))).collect::<Value>()
        };
        let part = |key: &str| match key {
            "pruned" => answer.entries.iter().filter(|(_, entry)| entry.is_cut).map(|(&node, _)| name(node)).collect(),
            "values" if tree.has_payoffs() => numbers(&|_, payoffs| texts(payoffs)),
            "values" => entries(&|entry| entry.value.map(|value| claim_text(value).into())),
            "windows" => entries(&|entry| entry.window.map(|window| texts(&[window.alpha.score, window.beta.score]))),
            "blank" => list(&parts.blank),
            "best_move" => parts.picks.first().copied().map(name).into(),
            "order" => parts.order.iter().map(|(&node, children)| (name(node), list(children))).collect(),
            "range" => parts.range.clone().into(),
            "scores" => numbers(&|_, score| score[0].to_string().into()),
            "counts" => numbers(&|node, _| self.field_text(answer, node).into()),
            _ => list(&parts.picks),
        };
        let is_empty = |value: &Value| {
            value.as_array().is_some_and(Vec::is_empty) || value.as_object().is_some_and(|object| object.is_empty())
        };
        let keys = self.keys();
        keys.iter().map(|&key| (key, part(key))).filter(|(key, value)| *key == keys[0] || !is_empty(value)).collect()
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
    fn of(tree: &Tree) -> Self {
        let mut names = BTreeMap::new();
        for node in tree.nodes() {
            names.entry(tree.name(node).nfc().collect()).and_modify(|shared| *shared = None).or_insert(Some(node));
        }
        Self(names, tree.node_count())
    }

    fn find(&self, name: &str) -> Result<NodeId, String> {
        let name: &str = &name.trim().nfc().collect::<String>();
        let numbered =
            name.strip_prefix('#').and_then(|number| number.parse().ok()).filter(|&node| node < self.1).map(Some);
        let found = self.0.get(name).or(numbered.as_ref()).ok_or_else(|| {
            let similar = self.0.keys().find(|known| known.to_lowercase() == name.to_lowercase());
            let remedy = similar.map_or(String::new(), |known| format!(" Did you mean “{}”?", excerpt(known)));
            format!("The tree has no node named “{}”.{remedy}", excerpt(name))
        })?;
        found.ok_or_else(|| format!("Several nodes are named “{}”. Give each its own name.", excerpt(name)))
    }
}

struct Reader<'a> {
    text: &'a str,
    question: &'a Question<'a>,
    names: Names,
    answer: Answer,
}

impl<'a> Reader<'a> {
    fn node(&self, name: &str, place: &RawValue) -> Result<NodeId, String> {
        self.names.find(name).map_err(|problem| self.at(place, &problem))
    }

    fn nodes(&self, list: &'a RawValue, key: &str) -> Result<Vec<NodeId>, String> {
        let names = self.list(list, &format!("a list of names for “{}”", excerpt(key)))?;
        names.into_iter().map(|name| self.node(&self.word(name)?, name)).collect()
    }

    /// Values, payoffs, scores and counts are read as their fields on the page read them.
    fn typed(&mut self, object: &'a RawValue, key: &str) -> Result<(), String> {
        let what = match key {
            "values" => "value",
            "scores" => "score",
            _ => key,
        };
        for (name, value) in self.pairs(object, &format!("“{key}”"))? {
            let node = self.node(&name, value)?;
            if key == "scores" && !self.question.tree().is_leaf(node) {
                return Err(self.at(value, &format!("{} is not a leaf, so it takes no score.", excerpt(&name))));
            }
            self.write(node, value, &format!("the {what} of {}", excerpt(&name)))?;
        }
        Ok(())
    }

    fn write(&mut self, node: NodeId, value: &'a RawValue, what: &str) -> Result<(), String> {
        let is_payoffs = self.question.tree().has_payoffs() && value.get().starts_with('[');
        let parts = if is_payoffs { self.list(value, "a list of payoffs")? } else { vec![value] };
        let text = parts.into_iter().map(|part| self.word(part)).collect::<Result<Vec<_>, _>>()?.join(", ");
        let written = if text.trim().is_empty() {
            Err("It is empty.".into())
        } else {
            self.question.write(&mut self.answer, node, &text)
        };
        written.map_err(|problem| self.at(value, &format!("In {what}: {problem}")))
    }

    /// A child's name, or its move.
    fn best_move(&mut self, value: &RawValue) -> Result<(), String> {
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

    fn order(&mut self, object: &'a RawValue) -> Result<(), String> {
        for (name, list) in self.pairs(object, "“order”")? {
            let node = self.node(&name, list)?;
            let children = self.nodes(list, &name)?;
            self.answer.parts.order.insert(node, children);
            if !self.question.fits(&self.answer) {
                let children: Vec<NodeId> = self.question.tree().children(node).collect();
                let expected = self.question.names(&children, ", ");
                return Err(self.at(
                    list,
                    &format!("The order of {} must hold each of its children once: {expected}.", excerpt(&name)),
                ));
            }
        }
        Ok(())
    }

    /// The root may be left out.
    fn path(&mut self, list: &'a RawValue) -> Result<(), String> {
        let mut path = self.nodes(list, "path")?;
        if path.first().is_some_and(|&first| first != ROOT) {
            path.insert(0, ROOT);
        }
        self.answer.parts.picks = path;
        Ok(())
    }

    fn windows(&mut self, object: &'a RawValue) -> Result<(), String> {
        for (name, pair) in self.pairs(object, "“windows”")? {
            let expected = format!("α and β for the window of {}, such as [\"-inf\", \"5\"]", excerpt(&name));
            let [alpha, beta] = self.list(pair, &expected)?[..] else {
                return Err(self.at(pair, &format!("Expected {expected}.")));
            };
            let end = |end| {
                let in_window = |error| self.at(end, &format!("In the window of {}: {error}", excerpt(&name)));
                self.word(end)?.parse::<Score>().map_err(in_window)
            };
            let window = Window { alpha: end(alpha)?.into(), beta: end(beta)?.into() };
            let node = self.node(&name, pair)?;
            self.answer.change_entry(node, |entry| entry.window = Some(window));
        }
        Ok(())
    }

    /// A string's text, or a number's own digits, which a float would round.
    fn word(&self, value: &RawValue) -> Result<String, String> {
        let raw = value.get();
        if raw.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            return Ok(raw.into());
        }
        serde_json::from_str(raw).map_err(|_| self.at(value, &format!("{} is not a string or a number.", excerpt(raw))))
    }

    fn list(&self, value: &'a RawValue, expected: &str) -> Result<Vec<&'a RawValue>, String> {
        serde_json::from_str(value.get()).map_err(|_| self.at(value, &format!("Expected {expected}.")))
    }

    /// A map would keep only the last of two equal keys, and mark half of what was written.
    fn pairs(&self, value: &'a RawValue, what: &str) -> Result<Vec<(String, &'a RawValue)>, String> {
        let pairs = serde_json::Deserializer::from_str(value.get()).deserialize_map(Pairs);
        let pairs = pairs.map_err(|_| self.at(value, &format!("Expected an object, in braces, for {what}.")))?;
        let mut seen = std::collections::BTreeSet::new();
        if let Some((key, again)) = pairs.iter().find(|(key, _)| !seen.insert(key.trim())) {
            return Err(self.at(again, &format!("“{}” is given twice in {what}.", excerpt(key))));
        }
        Ok(pairs)
    }

    fn at(&self, place: &RawValue, problem: &str) -> String {
        let before = &self.text[..place.get().as_ptr().addr() - self.text.as_ptr().addr()];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!("Line {}, column {column}: {problem}", before.matches('\n').count() + 1)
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
