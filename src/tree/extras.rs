//! Facts that few trees have: payoffs and turns, table keys, Monte Carlo counts, unknown scores and loops.

use serde::{Deserialize, Serialize};

use super::kind::StoredKind;
use super::{Arena, NodeId, Share, Tree, TreeError};
use crate::score::{Score, as_text};
use crate::wording::excerpt;

pub(crate) const PLAYERS: std::ops::RangeInclusive<usize> = 2..=6;

/// A player of a payoff tree, counted from 0.
pub(crate) type Seat = u8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Extras {
    /// One for each player, or none. The node's score is the first.
    #[serde(with = "as_text::list")]
    pub payoffs: Vec<Score>,
    /// Who moves here, where that does not follow from the order of turns.
    pub turn: Option<Seat>,
    /// Nodes with one key are one position to a transposition table.
    pub key: Option<String>,
    /// What Monte Carlo tree search starts from.
    pub counts: Option<Counts>,
    /// The letter that stands for a leaf's score. The score is then only the value that is being tried.
    pub unknown: Option<char>,
    /// For a leaf that ends a loop: how many plies above it the same position stood.
    pub repeats: Option<u8>,
    /// This is the probability of the edge into the node, where that follows an unknown.
    pub share: Option<Share>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counts {
    pub visits: u32,
    #[serde(with = "as_text")]
    pub total: Score,
}

impl Counts {
    pub const NONE: Self = Self { visits: 0, total: Score::ZERO };

    /// `None` if a sum is too large to hold.
    pub fn plus(self, other: Self) -> Option<Self> {
        let total = self.total.checked_add(other.total).filter(|total| total.is_finite())?;
        Some(Self { visits: self.visits.checked_add(other.visits)?, total })
    }

    /// A total with no visits is all of itself.
    pub fn mean(self) -> f64 {
        self.total.approximate() / f64::from(self.visits.max(1))
    }

    /// `7/9`, with a half written as `3.5/9`.
    pub fn typeset(self) -> String {
        let total = self.total.typeset();
        format!("{}/{}", if total.contains('/') { format!("({total})") } else { total }, self.visits)
    }
}

impl Extras {
    pub const NONE: &Self =
        &Self { payoffs: Vec::new(), turn: None, key: None, counts: None, unknown: None, repeats: None, share: None };

    /// The letter, if the text is just one.
    pub fn letter(text: &str) -> Option<char> {
        text.trim().parse().ok().filter(char::is_ascii_alphabetic)
    }
}

/// Only the nodes that have any, in preorder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct ExtrasColumn {
    rows: Vec<(NodeId, Extras)>,
    /// In a payoff tree, who moves at each node. At a leaf or a chance node it is whoever would move next.
    movers: Vec<Seat>,
    players: u8,
}

impl ExtrasColumn {
    pub fn push(&mut self, node: NodeId, extras: &Extras) {
        if extras != Extras::NONE {
            let key = extras.key.as_deref().map(|key| super::names::one_line(key).into_owned());
            self.rows.push((node, Extras { key: key.filter(|key| !key.is_empty()), ..extras.clone() }));
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = (NodeId, &Extras)> {
        self.rows.iter().map(|(node, extras)| (*node, extras))
    }

    #[inline]
    fn get(&self, node: NodeId) -> &Extras {
        self.rows.binary_search_by_key(&node, |row| row.0).map_or(Extras::NONE, |place| &self.rows[place].1)
    }
}

impl Arena {
    /// Checks that the payoffs agree with one another, and gives each node its mover.
    pub(super) fn settle_payoffs(&mut self) -> Result<(), TreeError> {
        let Some(players) = self.extras.rows.iter().map(|row| row.1.payoffs.len()).find(|&count| count > 0) else {
            return Ok(());
        };
        for node in 0..self.end.len() {
            let (id, kind) = (node as NodeId, self.kind[node]);
            let Extras { payoffs, turn, .. } = self.extras.get(id);
            let has_score = self.value[node] != super::ABSENT;
            let problem = match payoffs.len() {
                _ if self.extras.get(id).unknown.is_some() => {
                    Some("is an unknown, which a payoff tree cannot hold".into())
                }
                _ if !PLAYERS.contains(&players) && !payoffs.is_empty() => {
                    Some(format!("has {players} as its count of payoffs. Expected one each for 2 to 6 players"))
                }
                0 if has_score => Some(format!("has one score, but other nodes have {players} payoffs")),
                count if count > 0 && count != players => {
                    Some(format!("has {count} payoffs, but other nodes have {players}"))
                }
                _ if turn.is_some_and(|seat| usize::from(seat) >= players) => {
                    Some(format!("gives the turn to a player who has no payoff. Expected 1 to {players}"))
                }
                _ if kind == StoredKind::StatedMin => {
                    Some("is a MIN node, but with payoffs every player maximises their own. Give it a turn".into())
                }
                _ => None,
            };
            if let Some(problem) = problem {
                return Err(TreeError::Payoffs { node: id, name: excerpt(&self.name(id)), problem });
            }
            let after_parent = self.extras.movers.get(self.parent[node] as usize).map_or(0, |&seat| {
                let has_moved = self.kind[self.parent[node] as usize] != StoredKind::Chance;
                (seat + u8::from(has_moved)) % players as u8
            });
            let mover = turn.unwrap_or(after_parent);
            self.extras.movers.push(mover);
            if !matches!(kind, StoredKind::Leaf | StoredKind::Estimate | StoredKind::Chance) {
                self.kind[node] = StoredKind::ImpliedMax;
            }
        }
        self.extras.players = players as u8;
        Ok(())
    }
}

impl Tree {
    #[inline]
    pub(crate) fn extras(&self, node: NodeId) -> &Extras {
        self.arena.extras.get(node)
    }

    /// The nodes that have any.
    pub(crate) fn all_extras(&self) -> impl Iterator<Item = (NodeId, &Extras)> {
        self.arena.extras.rows()
    }

    /// A leaf's payoffs, one for each player. Empty in a tree of plain scores.
    pub fn payoffs(&self, node: NodeId) -> &[Score] {
        &self.extras(node).payoffs
    }

    /// How many payoffs each leaf has, or 0.
    pub(crate) fn players(&self) -> usize {
        self.arena.extras.players.into()
    }

    pub(crate) fn has_payoffs(&self) -> bool {
        self.players() > 0
    }

    /// All the numbers that the node holds: its payoffs, its one score, or none.
    pub(crate) fn numbers(&self, node: NodeId) -> Vec<Score> {
        if self.has_payoffs() { self.payoffs(node).to_vec() } else { self.value(node).into_iter().collect() }
    }

    /// What a leaf's numbers are called.
    pub(crate) fn numbers_noun(&self) -> &'static str {
        if self.has_payoffs() { "payoffs" } else { "score" }
    }

    /// Whether a node states whose turn it is, though only payoffs would give that a meaning.
    pub(crate) fn has_idle_turn(&self) -> bool {
        !self.has_payoffs() && self.all_extras().any(|(_, extras)| extras.turn.is_some())
    }

    /// Who chooses at this node of a payoff tree.
    pub(crate) fn seat(&self, node: NodeId) -> Option<Seat> {
        self.arena.extras.movers.get(node as usize).copied().filter(|_| self.kind(node).player().is_some())
    }

    /// `MAX`, `Chance` or `Player 2`
    pub(crate) fn kind_title(&self, node: NodeId) -> String {
        self.seat(node).map_or(self.kind(node).title().into(), seat_title)
    }

    /// Each letter, with the value that is being tried for it, in the order of the alphabet.
    pub(crate) fn unknowns(&self) -> Vec<(char, Score)> {
        let mut unknowns: Vec<(char, Score)> = Vec::new();
        for unknown in self.all_extras().filter_map(|(node, extras)| extras.unknown.zip(self.value(node))) {
            if let Err(place) = unknowns.binary_search_by_key(&unknown.0, |known| known.0) {
                unknowns.insert(place, unknown);
            }
        }
        unknowns
    }
}

pub(crate) fn seat_title(seat: Seat) -> String {
    format!("Player {}", seat + 1)
}

/// `(1, 2, 6)`
pub(crate) fn typeset_payoffs(payoffs: &[Score]) -> String {
    format!("({})", payoffs.iter().map(|payoff| payoff.typeset()).collect::<Vec<_>>().join(", "))
}

/// One score stands alone, and payoffs stand in brackets.
pub(crate) fn typeset_numbers(numbers: &[Score]) -> String {
    match numbers {
        [score] => score.typeset(),
        payoffs => typeset_payoffs(payoffs),
    }
}
