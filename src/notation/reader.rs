//! What every format's reader hands its work to: the tree so far, the notes, and the choice among several trees.

use super::aside::Aside;
use super::doubts::Evidence;
use super::error::{Fault, ReadError, Remedy, Result, TakenFor};
use super::first_player::{
    RootLines, {self},
};
use super::node::Node;
use super::notes::Notes;
use super::place::Place;
use super::{ReadOptions, Reading, leaves};
use crate::tree::{Builder, Extras, Kind, NodeId, NodeSpec, Player, TreeError};
use crate::wording::{excerpt, grouped};

const MOST_TREES_NAMED: usize = 30;

pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub notes: Notes<'a>,
    pub first_player: Option<Player>,
    pub taken_for: TakenFor,
    /// The letters that the user listed, if they have said that a lone letter is an unknown score and not a name.
    pub unknowns: Option<Vec<char>>,
    /// Whether the user has said that the innermost lists are payoffs.
    pub has_payoffs: bool,
    /// Whether some innermost list is a tuple among lists, as payoffs are written.
    pub has_tuples: bool,
    root_lines: RootLines,
    builder: Builder,
    /// Where each node is in the text.
    places: Vec<Place>,
    has_probability: Vec<bool>,
    asides: Vec<(NodeId, Aside)>,
    /// The user's choice among several trees, until it is used.
    pick: Option<&'a str>,
    trees: Vec<String>,
}

/// One of the trees in a text.
pub(super) struct Candidate {
    pub place: Place,
    /// Its variable, its graph's name or its root's.
    pub name: Option<String>,
}

impl Candidate {
    pub fn unnamed(place: impl Into<Place>) -> Self {
        Self { place: place.into(), name: None }
    }

    fn title(&self, text: &str) -> String {
        let start = self.place.range_in(text).and_then(|range| text[range.start..].lines().next());
        let name = self.name.as_deref().or(start).unwrap_or_default();
        format!("“{}” on line {}", excerpt(name), self.place.line_in(text))
    }
}

/// By its number from 1, or by a name that no other has.
fn find_picked(candidates: &[Candidate], pick: &str) -> Option<usize> {
    if let Ok(number) = pick.parse::<usize>() {
        return number.checked_sub(1).filter(|&index| index < candidates.len());
    }
    let mut named = (0..candidates.len()).filter(|&index| candidates[index].name.as_deref() == Some(pick));
    named.next().filter(|_| named.next().is_none())
}

/// Chooses one of a text's games or positions, each given as a slice of the text with its name. Gives its index, and
/// what the first few are called.
pub(crate) fn pick_among(
    text: &str,
    games: &[(&str, Option<String>)],
    pick: Option<&str>,
) -> std::result::Result<(usize, Vec<String>), ReadError> {
    let games: Vec<Candidate> =
        games.iter().map(|(game, name)| Candidate { place: (*game).into(), name: name.clone() }).collect();
    let titles: Vec<String> = games.iter().take(MOST_TREES_NAMED).map(|game| game.title(text)).collect();
    let count = grouped(games.len() as u32);
    let message = match pick.map(|pick| (pick, find_picked(&games, pick.trim()))) {
        Some((_, Some(index))) => return Ok((index, titles)),
        None if games.len() == 1 => return Ok((0, titles)),
        None => format!("The text holds {count} games or positions. Pick one."),
        Some((pick, None)) => format!("“{}” is no game or position of the text, which holds {count}.", excerpt(pick)),
    };
    Err(Fault::in_whole_text(message).with(Remedy::Pick(titles)).taken_for(TakenFor::Games).located_in(text))
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, root_lines: RootLines, options: &'a ReadOptions) -> Self {
        Self {
            text,
            notes: Notes::new(text),
            first_player: None,
            taken_for: TakenFor::Nothing,
            unknowns: options.unknowns.as_deref().map(leaves::listed_letters),
            has_payoffs: options.players.is_some(),
            has_tuples: false,
            root_lines,
            builder: Builder::default(),
            places: Vec::new(),
            has_probability: Vec::new(),
            asides: Vec::new(),
            pick: options.pick.as_deref().map(str::trim),
            trees: Vec::new(),
        }
    }

    /// It is MAX unless the text has said otherwise.
    pub fn stated_first_player(&self) -> Result<Player> {
        Ok(self.first_player.or(self.root_lines.player(self.text)?).unwrap_or_default())
    }

    /// Adds the next node in preorder.
    pub fn push(&mut self, depth: u32, node: &Node) -> Result<()> {
        let texts = [&node.name, &node.move_label].into_iter().flatten().map(|text| text.place);
        let numbers = [node.value, node.probability].into_iter().flatten().map(|number| number.place);
        texts.chain(numbers).for_each(|place| self.notes.account_for(place));
        let id = self.places.len() as NodeId;
        self.asides.extend(node.extras.iter().flat_map(|stated| &stated.asides).map(|aside| (id, aside.clone())));
        self.places.push(node.place);
        let has_share = node.extras.as_ref().is_some_and(|stated| stated.extras.share.is_some());
        self.has_probability.push(node.probability.is_some() || has_share);
        let mut extras = Extras::default();
        if let Some((stated, places)) = node.extras.as_ref().map(|stated| stated.settled()) {
            places.for_each(|place| self.notes.account_for(place));
            extras = stated;
        }
        if let Some(value) = node.value.filter(|_| !extras.payoffs.is_empty()) {
            return Err(Fault::at(value.place, "the node has both a score and payoffs. Expected one or the other."));
        }
        let spec = NodeSpec {
            name: node.name.as_ref().map(|name| &*name.words),
            kind: node.kind,
            value: node.value.map(|value| value.score),
            move_label: node.move_label.as_ref().map(|label| &*label.words),
            probability: node.probability.map(|probability| probability.score),
            estimate: false,
            extras: &extras,
        };
        self.builder.push(depth, spec).map_err(|error| Fault::at(node.place, error))
    }

    /// Which of the trees to read. Of several, only the user can say.
    pub fn choose(&mut self, trees: &[Candidate]) -> Result<usize> {
        if trees.is_empty() {
            return Err(Fault::in_whole_text(TreeError::Empty));
        }
        let picked = self.pick.and_then(|pick| find_picked(trees, pick));
        let [_, second, ..] = trees else {
            // A number is kept, for a choice that may come later.
            self.pick.take_if(|pick| picked.is_some() && *pick != "1");
            return Ok(0);
        };
        if !self.trees.is_empty() {
            return Err(Fault::at(second.place, "a second tree starts here, inside the one that was picked."));
        }
        let count = grouped(trees.len() as u32);
        self.trees = trees.iter().take(MOST_TREES_NAMED).map(|tree| tree.title(self.text)).collect();
        let Some(index) = picked else {
            let fault = match self.pick {
                Some(pick) => {
                    Fault::in_whole_text(format!("“{}” is not one of the text's {count} trees.", excerpt(pick)))
                }
                None => {
                    Fault::at(second.place, format!("a second tree starts here. Pick one of the text's {count} trees."))
                }
            };
            return Err(fault.with(Remedy::Pick(std::mem::take(&mut self.trees))));
        };
        self.pick = None;
        let starts: Vec<usize> =
            trees.iter().map(|tree| tree.place.range_in(self.text).unwrap_or_default().start).collect();
        self.root_lines.keep_for(&starts, index);
        self.notes.add(&format!("The text holds {count} trees, and {} was read.", trees[index].title(self.text)));
        Ok(index)
    }

    pub fn finish(mut self, notation: &'static str) -> Result<Reading> {
        if let Some(pick) = self.pick.filter(|&pick| pick != "1") {
            return Err(Fault::in_whole_text(format!(
                "The text holds one tree, so “{}” cannot be picked.",
                excerpt(pick)
            )));
        }
        self.first_player = self.first_player.or(self.root_lines.player(self.text)?);
        let place = |node| self.places[node as usize];
        let tree =
            self.builder.finish().map_err(|error| Fault::at(error.node().map(place).unwrap_or_default(), error))?;
        let tree = tree.with_first_player(self.first_player.unwrap_or_default());
        let evidence = Evidence {
            tree: &tree,
            text: self.text,
            notation,
            places: &self.places,
            has_probability: &self.has_probability,
            asides: &self.asides,
        };
        evidence.refuse_doubts(|text| super::strict::read_json_tree(text).is_ok())?;
        if self.first_player.is_some_and(|first| tree.kind(0).player() == Some(first.opponent())) {
            self.notes.add("The text names both players for the root. The root's own kind was used.");
        } else if tree.kind(0) == Kind::Max
            && self.first_player.is_none()
            && tree.spec(0).kind.is_none()
            && first_player::is_min_hinted(self.text)
        {
            self.notes.add("A comment or a title says that MIN moves first, but the root is MAX. To change that, add the line “Root: MIN”.");
        }
        let players = tree.possible_players().filter(|_| self.has_tuples);
        Ok(Reading {
            tree,
            players,
            notation,
            notes: self.notes.finish(),
            names_first_player: self.first_player.is_some(),
            arrangements: Vec::new(),
            trees: self.trees,
        })
    }
}
