//! How much room a node needs, whichever way it is drawn.

use super::glyph::SMALLEST_SCALE;
use super::shape::{ems, fitted};
use super::{Subject, cards, payoffs, position};
use crate::scene::edge_label;
use crate::scene::glyph::{
    GAP, INSIDE, LEAF, LONGEST_NAME, Pose, TEXT_ROOM, TRIANGLE, WIDEST_TRIANGLE, has_edge_labels,
};
use crate::tree::NodeId;

pub(super) fn smallest_scale(subject: &dyn Subject) -> f32 {
    if subject.shows_boards() { position::SMALLEST_SCALE } else { SMALLEST_SCALE }
}

/// Whether a game's nodes are Monte Carlo's small cards, and not boards with words beside them.
pub(super) fn shows_cards(subject: &dyn Subject) -> bool {
    subject.shows_boards() && subject.growing().is_some()
}

/// The height of a level.
pub(super) fn row_need(subject: &dyn Subject) -> f32 {
    let tree = subject.tree();
    if shows_cards(subject) {
        cards::row_need(subject)
    } else if subject.shows_boards() {
        position::level_row(subject)
    } else if subject.is_compact() {
        78.0
    } else if has_edge_labels(tree) {
        112.0
    } else {
        96.0
    }
}

/// The width that a node needs, with its label, its name and the label of its edge.
pub(super) fn need(subject: &dyn Subject, node: NodeId) -> f32 {
    if shows_cards(subject) {
        return cards::width(subject, node);
    }
    if subject.shows_boards() {
        return position::width(subject, node, Pose::Below, position::SMALLEST_SCALE) / position::SMALLEST_SCALE;
    }
    let tree = subject.tree();
    let label_ems = if tree.has_payoffs() { payoffs::tuple_ems } else { ems };
    let label = subject.widest_label(node).map_or(0.0, |label| label_ems(&label) * TEXT_ROOM);
    let longest = if subject.spells_out() { 100.0 } else { LONGEST_NAME };
    let small = |text: &str| ems(&fitted(text, longest)) * TEXT_ROOM + GAP;
    let edge = edge_label(tree, node, None).map_or(0.0, |text| small(&text) + 3.0 * GAP);
    let (name, is_lettered) = (small(&tree.title(node)), tree.given_name(node).is_none() && !tree.has_boards());
    let own = match tree.is_leaf(node) {
        true => (LEAF + 3.0).max(name - GAP),
        false if is_lettered => (label / INSIDE).clamp(TRIANGLE.x, WIDEST_TRIANGLE),
        false => (label / INSIDE).clamp(TRIANGLE.x, WIDEST_TRIANGLE).max(name + 24.0),
    };
    own.max(label + if tree.has_payoffs() { 0.0 } else { GAP }).max(edge) + GAP
}

/// How a subject's nodes are drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NodeStyle {
    Cards,
    Boards,
    Payoffs,
    Scores,
}

pub(super) fn node_style(subject: &dyn Subject) -> NodeStyle {
    if shows_cards(subject) {
        NodeStyle::Cards
    } else if subject.shows_boards() {
        NodeStyle::Boards
    } else if subject.tree().has_payoffs() {
        NodeStyle::Payoffs
    } else {
        NodeStyle::Scores
    }
}
