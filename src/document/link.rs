//! A document with the moment and view to open it at. `docs/formats.md` lists the keys.

use super::backward_rules::{backward_rules, check_backward_rules};
use serde::{Deserialize, Serialize};

use super::{
    Document, EXAMPLES, Example, KeyError, OpenError, PlayKeys, Recipe, Source, edit_code, fragment, parse_switch,
};
use crate::choice::{Choice, choices, position};
use crate::game::{PositionError, Rulebook, Scoring};
use crate::notation::{
    ReadOptions, {self},
};
use crate::practice::{Ask, Asking, Requirements, Setting};
use crate::presenter::Labels;
use crate::search::{Algorithm, RuleError, RuleKey, Rules, StepId};
use crate::tree::{ScoreRange, Tree};
use crate::value_error::ValueError;
use std::fmt::Display;

pub(super) const VERSION: u32 = 1;
/// The last step, whatever its number.
pub(crate) const END: StepId = StepId::MAX;
/// Solving backward is named like a search, though it has a view of its own.
pub(crate) const RETROGRADE: &str = "retrograde";
/// In characters. Mail programs and course systems break longer addresses.
pub(crate) const LONGEST_LINK: usize = 8_000;
const LONGEST_READABLE_TREE: usize = 300;
/// Each edit is replayed over the whole tree.
pub(super) const MOST_EDITS: usize = 1_000;

pub(super) const SOURCE_KEYS: [&str; 5] = ["tree", "z", "example", "shape", "game"];
/// Each key that means something only beside another.
const DEPENDENT_KEYS: [(&str, &str); 11] = [
    ("players", "tree"),
    ("unknowns", "tree"),
    ("branching", "tree"),
    ("pick", "tree"),
    ("seed", "shape"),
    ("range", "shape"),
    ("require", "shape"),
    ("position", "game"),
    ("scoring", "game"),
    ("weights", "game"),
    ("quiescence", "game"),
];
const OTHER_KEYS: [&str; 13] =
    ["v", "edit", "view", "mode", "ask", "branch", "turn", "step", "labels", "left", "right", "growth", "chapter"];

choices! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum View {
        #[default]
        Explore = "explore",
        Practice = "practice",
        Code = "code",
        Compare = "compare",
        Play = "play",
        Learn = "learn",
        Present = "present",
        Embed = "embed",
        Teach = "teach",
        /// Links name it as a search, with `algorithm=retrograde`.
        Backward = "backward",
        Matrix = "matrix",
    }
}

choices! {
    /// The form of Practice, or of Code.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Mode {
        #[default]
        Guided = "guided",
        Exam = "exam",
        /// In Code, this checks what a program in any language printed.
        Code = "code",
    }
}

choices! {
    /// The parts of Learn, in order.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum Chapter {
        #[default]
        Tree = "tree",
        Minimax = "minimax",
        AlphaBeta = "alpha-beta",
        Order = "order",
        Depth = "depth",
        Table = "table",
        Chance = "chance",
        Players = "players",
        MonteCarlo = "monte-carlo",
        Backward = "backward",
        Matrix = "matrix",
        Uses = "uses",
        Glossary = "glossary",
    }
}

choices! {
    /// Who moves next in Play.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Turn {
        #[default]
        You = "you",
        Computer = "computer",
    }
}

/// Says whether a link's key has a part in which tree it shows.
pub(crate) fn gives_tree(key: &str) -> bool {
    key == "edit" || SOURCE_KEYS.contains(&key)
}

impl View {
    /// Gives the entry of the navigation that this view is reached from.
    pub fn in_navigation(self) -> Self {
        if matches!(self, Self::Compare | Self::Backward | Self::Matrix) { Self::Explore } else { self }
    }

    /// These views show the search at the session's step, and can be lent another view's search.
    pub fn is_stepped(self) -> bool {
        matches!(self, Self::Explore | Self::Present | Self::Embed)
    }
}

impl Turn {
    pub fn other(self) -> Self {
        if self == Self::You { Self::Computer } else { Self::You }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link {
    pub document: Document,
    pub view: View,
    pub mode: Mode,
    /// What Practice asks.
    pub asking: Asking,
    pub turn: Turn,
    pub play: PlayKeys,
    pub step: StepId,
    pub labels: Labels,
    /// The rules on each side of Compare, where the user has chosen them.
    pub sides: [Option<Rules>; 2],
    /// The branching factor, if Compare shows only the growth chart.
    pub growth: Option<u32>,
    pub chapter: Option<Chapter>,
}

impl Link {
    pub fn to(document: Document, step: StepId) -> Self {
        Self { document, step, ..Self::default() }
    }

    /// Reads a whole address, or only its fragment, with the strict reader.
    pub fn parse(address: &str) -> Result<Self, OpenError> {
        Self::parse_with(address, read_strictly).map(|(link, _)| link)
    }

    /// Also gives the notes from reading its tree.
    pub(super) fn parse_with(address: &str, read_tree: TreeReader) -> Result<(Self, Vec<String>), OpenError> {
        let text = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
        fragment::split(text).and_then(|pairs| Self::from_pairs(&pairs, read_tree)).map_err(OpenError::Link)
    }

    pub(super) fn from_pairs(
        pairs: &[(String, String)],
        read_tree: TreeReader,
    ) -> Result<(Self, Vec<String>), KeyError> {
        let keys = Keys::checked(pairs)?;
        let mut rules = Rules::default();
        let is_backward = keys.get("algorithm").is_some_and(|name| name.trim().eq_ignore_ascii_case(RETROGRADE));
        for &key in RuleKey::ALL.iter().filter(|&&key| !is_backward || key != RuleKey::Algorithm) {
            keys.read(key.name(), |value| rules.set(key, value))?;
        }
        if is_backward {
            check_backward_rules(&rules)?;
        }
        let (mut document, notes) = keys.document(rules, read_tree)?;
        for (_, code) in pairs.iter().filter(|(key, _)| key == "edit") {
            document.edits.push(edit_code::decode(code).ok_or_else(|| KeyError::Edit(code.clone()))?);
        }
        if document.edits.len() > MOST_EDITS {
            return Err(KeyError::TooManyEdits);
        }
        let mut play = PlayKeys::default();
        for key in PlayKeys::KEYS {
            keys.read(key, |value| play.set(key, value))?;
        }
        let view = keys.read("view", View::from_keyword)?.unwrap_or_default();
        let mode = keys.read("mode", Mode::from_keyword)?.unwrap_or_default();
        play.is_presented |= is_backward && view == View::Present;
        let link = Self {
            document,
            play,
            view: match (view, mode) {
                _ if is_backward => View::Backward,
                // Links that were made when this mode was a part of Practice name that view.
                (View::Practice, Mode::Code) => View::Code,
                _ => view,
            },
            mode,
            asking: Asking {
                ask: keys.read("ask", Ask::from_keyword)?.unwrap_or_default(),
                branch: keys.get("branch").map(String::from),
            },
            turn: keys.read("turn", Turn::from_keyword)?.unwrap_or_default(),
            step: keys.read("step", parse_step)?.unwrap_or(0),
            labels: keys.read("labels", Labels::from_keyword)?.unwrap_or_default(),
            sides: [keys.read("left", parse_side)?, keys.read("right", parse_side)?],
            chapter: keys.read("chapter", Chapter::from_keyword)?,
            growth: keys.read("growth", |text| position(text, &["2", "3", "4"]).map(|place| place as u32 + 2))?,
        };
        Ok((link, notes))
    }

    /// Without the `#`.
    pub fn fragment(&self) -> String {
        self.fragment_after(&self.document.tree_fragment())
    }

    /// For a caller that keeps [`Document::tree_fragment`], which is slow for a large tree.
    pub fn fragment_after(&self, tree_fragment: &str) -> String {
        let joiner = if tree_fragment.is_empty() { "" } else { "&" };
        format!("{tree_fragment}{joiner}{}", fragment::join(&self.setting_pairs()))
    }

    /// The step is always last: chat programs drop a bracket from the end of an address, but keep a digit.
    pub(super) fn setting_pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = self.document.rules.changed();
        if self.view == View::Backward {
            pairs = backward_rules(self.document.rules).changed();
            pairs.insert(0, ("algorithm", RETROGRADE.into()));
        }
        if self.labels != Labels::default() {
            pairs.push(("labels", self.labels.keyword().into()));
        }
        for (key, side) in ["left", "right"].into_iter().zip(&self.sides) {
            let written =
                |rules| Rules::changed(rules).iter().map(|(key, value)| format!("{key}:{value}")).collect::<Vec<_>>();
            pairs.extend(side.as_ref().map(|rules| (key, written(rules).join(","))));
        }
        pairs.extend(self.growth.map(|branching| ("growth", branching.to_string())));
        if !matches!(self.view, View::Explore | View::Backward) {
            pairs.push(("view", self.view.keyword().into()));
        }
        pairs.extend(self.chapter.map(|chapter| ("chapter", chapter.keyword().into())));
        if self.mode != Mode::default() {
            pairs.push(("mode", self.mode.keyword().into()));
        }
        if self.asking.ask != Ask::default() {
            pairs.push(("ask", self.asking.ask.keyword().into()));
        }
        pairs.extend(self.asking.branch.clone().map(|branch| ("branch", branch)));
        if self.turn != Turn::default() {
            pairs.push(("turn", self.turn.keyword().into()));
        }
        pairs.extend(self.play.pairs());
        pairs.push(("step", if self.step == END { "end".into() } else { self.step.to_string() }));
        pairs
    }
}

impl Document {
    /// The part of a link that says which tree. Empty for the default one.
    pub fn tree_fragment(&self) -> String {
        let mut pairs = self.tree_pairs();
        if let Some((key @ "tree", json)) = pairs.first_mut() {
            let readable = if json.len() > LONGEST_LINK { usize::MAX } else { fragment::escape(json).len() };
            let packed = (readable > LONGEST_READABLE_TREE).then(|| crate::packed::compress(json));
            if let Some(packed) = packed.filter(|packed| packed.len() < readable) {
                (*key, *json) = ("z", packed);
            }
        }
        fragment::join(&pairs)
    }

    pub(super) fn tree_pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = match &self.source {
            source if *source == Self::default().source => vec![],
            Source::Example(example) => vec![("example", example.name.into())],
            Source::Json(json) => vec![("tree", json.to_string())],
            Source::Game(position) => {
                let mut pairs = vec![("game", position.game.about.name.into())];
                pairs.extend(Some(("position", position.text())).filter(|(_, text)| !text.is_empty()));
                pairs.extend(
                    (position.scoring() != Scoring::default())
                        .then(|| ("scoring", position.scoring().keyword().into())),
                );
                pairs.extend(Some(("weights", position.weights_text())).filter(|(_, text)| !text.is_empty()));
                pairs.extend(position.evaluation().quiescence.then(|| ("quiescence", "on".into())));
                pairs
            }
            Source::Random(Recipe { setting: Setting { shape, range, requirements }, seed }) => {
                let mut pairs = vec![("shape", shape.to_string()), ("seed", seed.to_string())];
                pairs.extend((*range != ScoreRange::default()).then(|| ("range", range.to_string())));
                pairs.extend((*requirements != Requirements::NONE).then(|| ("require", requirements.to_string())));
                pairs
            }
        };
        pairs.extend(self.edits.iter().map(|edit| ("edit", edit_code::encode(edit))));
        pairs
    }
}

struct Keys<'a>(&'a [(String, String)]);

impl<'a> Keys<'a> {
    /// A key that would have no effect is refused, since ignoring a typing slip would show the wrong search.
    fn checked(pairs: &'a [(String, String)]) -> Result<Self, KeyError> {
        let keys = Self(pairs);
        keys.get("v").map_or(Ok(()), check_version)?;
        for (place, (key, _)) in pairs.iter().enumerate().filter(|(_, (key, _))| key != "edit") {
            let needs = DEPENDENT_KEYS.iter().find(|(dependent, _)| dependent == key).map(|&(_, needed)| needed);
            let is_known = [&SOURCE_KEYS[..], &PlayKeys::KEYS, &OTHER_KEYS].concat().contains(&key.as_str())
                || RuleKey::named(key).is_ok();
            match needs {
                Some(needed) if keys.get(needed).is_none() => {
                    return Err(KeyError::Dependent { key: key.clone(), needed });
                }
                None if key == "lesson" => return Err(KeyError::Lesson),
                None if !is_known => return Err(KeyError::Unknown(key.clone())),
                _ if pairs[..place].iter().any(|(earlier, _)| earlier == key) => {
                    return Err(KeyError::Repeated(key.clone()));
                }
                _ => {}
            }
        }
        let sources: Vec<&str> = SOURCE_KEYS.into_iter().filter(|key| keys.get(key).is_some()).collect();
        if sources.len() > 1 { Err(KeyError::SeveralTrees(sources)) } else { Ok(keys) }
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(given, _)| given == key).map(|(_, value)| value.as_str())
    }

    fn read<T, E: Display>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, KeyError> {
        self.get(key).map(parse).transpose().map_err(|error| KeyError::Value { key, reason: error.to_string() })
    }

    fn document(&self, rules: Rules, read_tree: TreeReader) -> Result<(Document, Vec<String>), KeyError> {
        let expanded = self.read("z", crate::packed::expand)?;
        if let Some(text) = expanded.as_deref().or(self.get("tree")) {
            let count = |text: &str| text.parse::<u32>().map_err(|_| "Expected a whole number.");
            let options = ReadOptions {
                branching: self.read("branching", count)?,
                pick: self.get("pick").map(str::to_owned),
                players: self.read("players", count)?.map(|players| players as usize),
                unknowns: self.get("unknowns").map(str::to_owned),
                lists_positions: false,
            };
            let (tree, notes) = read_tree(text, &options)?;
            return Ok((
                Document::of_tree(&tree, self.with_default_search(rules, Rules::default_for(&tree).algorithm)),
                notes,
            ));
        }
        let source = if let Some(shape) = self.read("shape", str::parse)? {
            let seed = self.read("seed", parse_seed)?.unwrap_or(1);
            let range = self.read("range", str::parse)?.unwrap_or_default();
            let requirements = self.read("require", str::parse)?.unwrap_or_default();
            Source::Random(Recipe { setting: Setting { shape, range, requirements }, seed })
        } else if let Some(game) = self.read("game", Rulebook::named)? {
            let scoring = self.read("scoring", Scoring::from_keyword)?.unwrap_or_default();
            let position = game.position(self.get("position"), scoring).map_err(KeyError::Position)?;
            let quiescence = self.read("quiescence", parse_switch)?.unwrap_or(false);
            Source::Game(
                position.evaluated_by(self.get("weights").unwrap_or(""), quiescence).map_err(PositionError::Weights)?,
            )
        } else {
            let example = self.read("example", Example::named)?.unwrap_or(&EXAMPLES[0]);
            let needed = example.needed_rules();
            let rules =
                Rules { depth: rules.depth.or(needed.depth), ..self.with_default_search(rules, needed.algorithm) };
            return Ok((Document::new(example.source(), rules), Vec::new()));
        };
        Ok((Document::new(source, rules), Vec::new()))
    }

    fn with_default_search(&self, rules: Rules, algorithm: Algorithm) -> Rules {
        if self.get("algorithm").is_some() { rules } else { Rules { algorithm, ..rules } }
    }
}

pub(super) fn check_version(version: &str) -> Result<(), KeyError> {
    if version == VERSION.to_string() { Ok(()) } else { Err(KeyError::LaterRelease) }
}

/// Reads the text of `tree`, with the values of `branching` and `pick`, and gives its notes.
pub(super) type TreeReader = fn(&str, &ReadOptions) -> Result<(Tree, Vec<String>), KeyError>;

pub(super) fn read_strictly(text: &str, options: &ReadOptions) -> Result<(Tree, Vec<String>), KeyError> {
    let tree = notation::read_json_tree(text).ok().filter(|_| *options == ReadOptions::default());
    tree.map(|tree| (tree, Vec::new())).ok_or(KeyError::HandTypedTree)
}

pub(super) fn read_leniently(text: &str, options: &ReadOptions) -> Result<(Tree, Vec<String>), KeyError> {
    read_strictly(text, options).or_else(|_| {
        let reading = notation::read(text, options);
        let reading = reading.map_err(|error| KeyError::Value { key: "tree", reason: error.to_string() })?;
        Ok((reading.tree, reading.notes))
    })
}

pub(crate) fn parse_step(text: &str) -> Result<StepId, ValueError> {
    match text.trim() {
        "end" => Ok(END),
        number => number.parse().map_err(|_| ValueError::unexpected(text, "a step", "a whole number, or end")),
    }
}

pub(crate) fn parse_seed(text: &str) -> Result<u64, ValueError> {
    text.trim().parse().map_err(|_| ValueError::unexpected(text, "a seed", "a whole number of up to 19 digits"))
}

#[derive(Debug, thiserror::Error)]
enum SideError {
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("Both sides share the tree, so “{}” is a key of the whole link.", .0.name())]
    Shared(RuleKey),
}

/// Reads one side of a comparison, such as `algorithm:pvs,order:best`.
fn parse_side(text: &str) -> Result<Rules, SideError> {
    let mut rules = Rules::default();
    for part in text.split_terminator(',') {
        let (name, value) = part.split_once(':').unwrap_or(("algorithm", part));
        let key = RuleKey::named(name)?;
        rules.set(key, value)?;
        if rules != rules.on_tree_of(&Rules::default()) {
            return Err(SideError::Shared(key));
        }
    }
    Ok(rules)
}
