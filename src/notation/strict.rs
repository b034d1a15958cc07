//! The JSON tree exactly as we write it. Links, saved files and storage need no other reader, so the page has only
//! this one. Whatever it refuses can still go to the lenient readers, which have the better messages.

use std::borrow::Cow;
use std::fmt;

use serde::de::{
    Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor, {self},
};

use super::{ReadError, Reading};
use crate::choice::Choice;
use crate::score::Score;
use crate::tree::{Builder, Counts, Extras, Kind, NodeSpec, PLAYERS, Share, Tree};

/// With `arbitrary_precision`, serde_json hands over a decimal's own digits as an object with this one key.
const NUMBER_KEY: &str = "$serde_json::private::Number";

/// The builder refuses a node below its deepest level, and that also bounds the recursion here.
pub(crate) fn read_json_tree(json: &str) -> Result<Tree, ReadError> {
    super::check_size(json.len())?;
    let mut builder = Builder::default();
    let mut deserializer = serde_json::Deserializer::from_str(json);
    deserializer.disable_recursion_limit();
    let read = NodeReader { builder: &mut builder, depth: 0 }.deserialize(&mut deserializer);
    read.and_then(|()| deserializer.end()).map_err(|error| ReadError::new(&error.to_string()))?;
    builder.finish().map_err(|error| ReadError::new(&error.to_string()))
}

/// What the lenient readers would make of the text, if it is a JSON tree about which they would have nothing to say.
pub(crate) fn read_if_plain_json(text: &str) -> Option<Reading> {
    // Only they can join the two spellings of an accented letter.
    let tree = read_json_tree(text).ok().filter(|_| text.is_ascii() && !text.contains("\\u"))?;
    let may_be_flat_list = tree.levels() <= 2;
    let has_idle_turn = tree.has_idle_turn();
    let notation = if text.contains('{') { "Objects" } else { "Brackets" };
    let may_be_wrapped = text.trim_start().starts_with('[') && tree.children(0).count() == 1;
    let is_in_doubt = may_be_wrapped || tree.nodes().any(|node| super::doubts::needs_stated_kind(&tree, node));
    (!may_be_flat_list && !has_idle_turn && !is_in_doubt).then(|| Reading {
        tree,
        players: None,
        notation,
        notes: Vec::new(),
        names_first_player: false,
        arrangements: Vec::new(),
        trees: Vec::new(),
    })
}

/// Reads a node and all below it.
struct NodeReader<'b> {
    builder: &'b mut Builder,
    depth: u32,
}

/// Reads the list under `children`.
struct ChildrenReader<'b>(NodeReader<'b>);

impl NodeReader<'_> {
    fn push<E: de::Error>(&mut self, spec: NodeSpec<'_>) -> Result<(), E> {
        self.builder.push(self.depth, spec).map_err(E::custom)
    }

    fn read_children<'de, A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(NodeReader { builder: self.builder, depth: self.depth + 1 })?.is_some() {}
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NodeReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a score, a list or an object")
    }

    fn visit_i64<E: de::Error>(mut self, whole: i64) -> Result<(), E> {
        let score = Score::fraction(whole, 1).ok_or_else(|| E::custom("the score is too large"))?;
        self.push(NodeSpec::leaf(score))
    }

    fn visit_u64<E: de::Error>(self, whole: u64) -> Result<(), E> {
        self.visit_i64(whole.try_into().unwrap_or(i64::MIN))
    }

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<(), E> {
        self.push(NodeSpec::leaf(text.parse().map_err(E::custom)?))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, list: A) -> Result<(), A::Error> {
        self.push(NodeSpec::default())?;
        self.read_children(list)
    }

    /// Nodes are built in preorder, so `children` must be the last key.
    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<(), A::Error> {
        let mut fields = Fields::default();
        while let Some(key) = object.next_key::<Cow<str>>()? {
            let is_repeated = match &*key {
                "name" => fields.name.replace(object.next_value()?).is_some(),
                "move" => fields.move_label.replace(object.next_value()?).is_some(),
                "kind" => fields.kind.replace(object.next_value::<KindWord>()?.0).is_some(),
                "p" => fields.probability.replace(object.next_value::<ExactScore>()?.0).is_some(),
                "value" | NUMBER_KEY => fields.value.replace(object.next_value::<ExactScore>()?.0).is_some(),
                "payoffs" => {
                    let payoffs = object.next_value::<Vec<ExactScore>>()?.into_iter().map(|payoff| payoff.0);
                    !std::mem::replace(&mut fields.extras.payoffs, payoffs.collect()).is_empty()
                }
                "turn" => {
                    let seat =
                        object.next_value::<u8>()?.checked_sub(1).filter(|&seat| usize::from(seat) < *PLAYERS.end());
                    fields
                        .extras
                        .turn
                        .replace(seat.ok_or_else(|| de::Error::custom("no player has that turn"))?)
                        .is_some()
                }
                "key" => fields.extras.key.replace(object.next_value()?).is_some(),
                "repeats" => fields.extras.repeats.replace(object.next_value()?).is_some(),
                "share" => {
                    let share = Share::read(&object.next_value::<String>()?).filter(|share| share.varies());
                    fields
                        .extras
                        .share
                        .replace(share.ok_or_else(|| de::Error::custom("a share has one letter"))?)
                        .is_some()
                }
                "visits" => {
                    fields.extras.counts.replace(Counts { visits: object.next_value()?, ..Counts::NONE }).is_some()
                }
                "total" => {
                    let counts = fields
                        .extras
                        .counts
                        .as_mut()
                        .ok_or_else(|| de::Error::custom("“total” comes before “visits”"))?;
                    std::mem::replace(&mut counts.total, object.next_value::<ExactScore>()?.0) != Score::ZERO
                }
                "unknown" => {
                    let letter = Extras::letter(&object.next_value::<String>()?);
                    fields
                        .extras
                        .unknown
                        .replace(letter.ok_or_else(|| de::Error::custom("an unknown is one letter"))?)
                        .is_some()
                }
                "children" => {
                    self.push(fields.spec())?;
                    object.next_value_seed(ChildrenReader(self))?;
                    let later_key = object.next_key::<Cow<str>>()?;
                    return later_key.map_or(Ok(()), |_| Err(de::Error::custom("“children” is not the last key")));
                }
                _ => return Err(de::Error::custom("a node has an unknown key")),
            };
            if is_repeated || (fields.value.is_some() && !fields.extras.payoffs.is_empty()) {
                return Err(de::Error::custom("a node has a key twice"));
            }
        }
        self.push(fields.spec())
    }
}

impl<'de> DeserializeSeed<'de> for ChildrenReader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for ChildrenReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of children")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<(), A::Error> {
        self.0.read_children(list)
    }
}

#[derive(Default)]
struct Fields {
    name: Option<String>,
    move_label: Option<String>,
    kind: Option<Kind>,
    probability: Option<Score>,
    value: Option<Score>,
    extras: Extras,
}

impl Fields {
    fn spec(&self) -> NodeSpec<'_> {
        NodeSpec {
            name: self.name.as_deref(),
            kind: self.kind,
            value: self.value,
            move_label: self.move_label.as_deref(),
            probability: self.probability,
            estimate: false,
            extras: &self.extras,
        }
    }
}

struct KindWord(Kind);

impl<'de> Deserialize<'de> for KindWord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Kind::from_keyword(&String::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
    }
}

/// A number or a string, never by way of a float.
struct ExactScore(Score);

impl<'de> Deserialize<'de> for ExactScore {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScoreVisitor)?.parse().map(Self).map_err(de::Error::custom)
    }
}

struct ScoreVisitor;

impl<'de> Visitor<'de> for ScoreVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a score")
    }

    fn visit_i64<E>(self, whole: i64) -> Result<String, E> {
        Ok(whole.to_string())
    }

    fn visit_u64<E>(self, whole: u64) -> Result<String, E> {
        Ok(whole.to_string())
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<String, A::Error> {
        let entry = object.next_entry::<Cow<str>, String>()?.filter(|(key, _)| key == NUMBER_KEY);
        entry.map(|(_, digits)| digits).ok_or_else(|| de::Error::custom("an object is not a score"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{Variety, any_tree, score, seeded};

    #[test]
    fn scores_keep_every_digit() {
        let tree = read_json_tree(r#"[0.10000000000000001,-0,1e2,"1/3",{"value":-2.5},9007199254740993]"#).unwrap();
        let scores: Vec<Score> = tree.leaves().filter_map(|leaf| tree.value(leaf)).collect();
        assert_eq!(scores, ["0.10000000000000001", "0", "100", "1/3", "-2.5", "9007199254740993"].map(score));
    }

    #[test]
    fn anything_but_the_json_tree_is_refused() {
        let texts = [
            "[1,]",
            "[]",
            "[1] 2",
            r#"["A",1]"#,
            "[1e99]",
            "[9223372036854775808]",
            "[null]",
            r#"{"children":[1],"name":"A"}"#,
            r#"{"value":1,"value":2}"#,
            r#"{"value":{"a":"1"}}"#,
            r#"{"value":1,"colour":"red"}"#,
        ];
        assert_eq!(texts.into_iter().find(|text| read_json_tree(text).is_ok()), None);
    }

    #[test]
    fn depth_is_limited_while_reading() {
        let nested = |levels: usize| format!("{}1{}", r#"{"children":["#.repeat(levels - 1), "]}".repeat(levels - 1));
        assert_eq!(read_json_tree(&nested(256)).unwrap().levels(), 256);
        assert!(read_json_tree(&nested(100_000)).unwrap_err().to_string().contains("256 levels"));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_reads_what_we_write_as_the_lenient_readers_do(tree in any_tree(Variety::ALL)) {
            let json = tree.to_json();
            prop_assert_eq!(&read_json_tree(&json).unwrap(), &tree);
            if let Some(strict) = read_if_plain_json(&json) {
                let lenient = crate::notation::read(&json, &Default::default()).unwrap();
                prop_assert_eq!((strict.tree, strict.notation, strict.notes), (lenient.tree, lenient.notation, lenient.notes));
            }
        }
    }
}
