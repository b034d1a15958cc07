//! An answer as JSON: `{"pruned": ["H"], "values": {"F": ">=6"}, "windows": {"F": ["-inf", "5"]}}`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use unicode_normalization::UnicodeNormalization;

use super::{Answer, Entry, read_claim, relaxed_json};
use crate::score::Score;
use crate::search::{Trace, Window};
use crate::tree::{NodeId, ROOT, Tree};
use crate::wording::excerpt;

pub(crate) fn read_answer(text: &str, trace: &Trace) -> Result<Answer, String> {
    let text = &relaxed_json::to_strict(text.trim_start_matches('\u{feff}'));
    let whole: &RawValue = serde_json::from_str(text).map_err(|error| format!("The answer is not JSON: {error}."))?;
    let mut reader = Reader { text, names: Names::of(trace.tree()), answer: Answer::default() };
    let parts = reader.pairs(whole, "the answer")?;
    for (key, part) in &parts {
        match key.as_str() {
            "pruned" => reader.pruned(part)?,
            "values" => reader.values(part)?,
            "windows" => reader.windows(part)?,
            _ => return Err(reader.at(part, &format!("“{}” is not pruned, values or windows.", excerpt(key)))),
        }
    }
    if trace.rules().prunes() && parts.iter().all(|(key, _)| key != "pruned") {
        return Err("The answer has no “pruned”. Expected a list of names, which may be empty.".into());
    }
    if !trace.rules().prunes() && reader.answer.entries.get(&ROOT).is_none_or(|root| root.value.is_none()) {
        return Err(format!(
            "The answer has no value for the root. Expected “{}” in “values”.",
            trace.tree().name(ROOT)
        ));
    }
    Ok(reader.answer)
}

/// `None` where several nodes share a name.
struct Names(BTreeMap<String, Option<NodeId>>);

impl Names {
    fn of(tree: &Tree) -> Self {
        let mut names = BTreeMap::new();
        for node in tree.nodes() {
            names.entry(tree.name(node).nfc().collect()).and_modify(|shared| *shared = None).or_insert(Some(node));
        }
        Self(names)
    }

    fn find(&self, name: &str) -> Result<NodeId, String> {
        let name: &str = &name.trim().nfc().collect::<String>();
        let found = self.0.get(name).ok_or_else(|| {
            let similar = self.0.keys().find(|known| known.to_lowercase() == name.to_lowercase());
            let remedy = similar.map_or(String::new(), |known| format!(" Did you mean “{}”?", excerpt(known)));
            format!("The tree has no node named “{}”.{remedy}", excerpt(name))
        })?;
        found.ok_or_else(|| format!("Several nodes are named “{}”. Give each its own name.", excerpt(name)))
    }
}

struct Reader<'a> {
    text: &'a str,
    names: Names,
    answer: Answer,
}

impl<'a> Reader<'a> {
    fn pruned(&mut self, list: &'a RawValue) -> Result<(), String> {
        for name in self.list(list, "a list of names for “pruned”")? {
            self.entry(&self.word(name)?, name)?.is_cut = true;
        }
        Ok(())
    }

    fn values(&mut self, object: &'a RawValue) -> Result<(), String> {
        for (name, value) in self.pairs(object, "“values”")? {
            let in_value = |problem| self.at(value, &format!("In the value of {}: {problem}", excerpt(&name)));
            let claim = read_claim(&self.word(value)?).map_err(in_value)?;
            self.entry(&name, value)?.value = Some(claim);
        }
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
            self.entry(&name, pair)?.window = Some(window);
        }
        Ok(())
    }

    fn entry(&mut self, name: &str, place: &RawValue) -> Result<&mut Entry, String> {
        let node = self.names.find(name).map_err(|problem| self.at(place, &problem))?;
        Ok(self.answer.entries.entry(node).or_default())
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
