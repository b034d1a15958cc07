//! Text in which α and β keep their colours, and a node's name is a chip in that node's fill.

use crate::choice::Choice;
use crate::tree::{Kind, NodeId, Player, ROOT, Seat, Tree};

// Control characters mark the tones. A node's name can hold none, so a user's text cannot forge one.
const ALPHA: char = '\u{1}';
const BETA: char = '\u{2}';
const PLAIN: char = '\u{3}';
const PRUNED: char = '\u{4}';
/// Two digits follow: the node's kind, and its depth.
const NODE: char = '\u{5}';
/// One digit follows each of these two: the player of a payoff tree.
const SEAT: char = '\u{6}';
const SEAT_NODE: char = '\u{7}';
const MARKS: [char; 7] = [ALPHA, BETA, PLAIN, PRUNED, NODE, SEAT, SEAT_NODE];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Alpha,
    Beta,
    /// Depths past 9 are all 9.
    Node {
        kind: Kind,
        depth: u32,
    },
    PrunedNode,
    /// The name or the own payoff of a player in a payoff tree.
    Seat(Seat),
    /// A node where that player moves.
    SeatNode(Seat),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sentence(String);

/// The text in the colour of this player's bound.
pub(crate) fn toned(player: Player, text: &str) -> String {
    format!("{}{text}{PLAIN}", player.pick(ALPHA, BETA))
}

pub(crate) fn in_seat_colour(seat: Seat, text: &str) -> String {
    format!("{SEAT}{seat}{text}{PLAIN}")
}

pub(crate) fn chip(tree: &Tree, node: NodeId) -> String {
    if let Some(seat) = tree.seat(node) {
        return format!("{SEAT_NODE}{seat}{}{PLAIN}", tree.title(node));
    }
    let kind = Kind::ALL.iter().position(|&kind| kind == tree.kind(node)).unwrap_or(0);
    format!("{NODE}{kind}{}{}{PLAIN}", tree.depth(node).min(9), tree.title(node))
}

/// A chip for something that is no node, such as a position of a game.
pub(crate) fn plain_chip(text: &str) -> String {
    let kind = Kind::ALL.iter().position(|&kind| kind == Kind::Leaf).unwrap_or(0);
    format!("{NODE}{kind}0{}{PLAIN}", crate::wording::excerpt(text))
}

pub(crate) fn pruned_chip(tree: &Tree, node: NodeId) -> String {
    format!("{PRUNED}{}{PLAIN}", tree.title(node))
}

/// A node as a sentence speaks of it. A game's root is "the start".
pub(crate) fn mention(tree: &Tree, node: NodeId) -> String {
    let is_start = node == ROOT && tree.has_boards() && tree.given_name(ROOT).is_none();
    [if is_start { "the " } else { "" }, &chip(tree, node)].concat()
}

impl Sentence {
    /// Colours each α and β in a line of pseudocode.
    pub fn code(text: &str) -> Self {
        Self(text.replace('α', &toned(Player::Max, "α")).replace('β', &toned(Player::Min, "β")))
    }

    pub fn plain(&self) -> String {
        self.spans().map(|(_, text)| text).collect()
    }

    pub fn spans(&self) -> impl Iterator<Item = (Tone, &str)> {
        let mut mark = Some(PLAIN);
        self.0.split_inclusive(MARKS).map(move |piece| {
            let text = piece.trim_end_matches(MARKS);
            match std::mem::replace(&mut mark, piece.chars().next_back()) {
                Some(ALPHA) => (Tone::Alpha, text),
                Some(BETA) => (Tone::Beta, text),
                Some(PRUNED) => (Tone::PrunedNode, text),
                Some(SEAT) => (Tone::Seat(text.as_bytes()[0] - b'0'), &text[1..]),
                Some(SEAT_NODE) => (Tone::SeatNode(text.as_bytes()[0] - b'0'), &text[1..]),
                Some(NODE) => {
                    let [kind, depth] = [0, 1].map(|index| text.as_bytes()[index] - b'0');
                    (Tone::Node { kind: Kind::ALL[usize::from(kind)], depth: depth.into() }, &text[2..])
                }
                _ => (Tone::Plain, text),
            }
        })
    }
}

impl From<String> for Sentence {
    /// "The start" gets its capital where it opens a sentence.
    fn from(text: String) -> Self {
        let spaced = format!(". {text}").replace(&format!(". the {NODE}"), &format!(". The {NODE}"));
        Self(spaced[2..].to_owned())
    }
}
