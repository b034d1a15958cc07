//! A whole tree on its side, for a phone or an upright page: the root on the left, and the leaves in a column.

use super::{Arrangement, Layout, NARROW, Place, Pose, Slot, levels};
use crate::scene::room::{NodeStyle, node_style};
use crate::scene::{Camera, Point, Stage, Subject};

const SCALE: f32 = 0.72;
const LEAF_ROW: f32 = 25.0;
const PARENT_ROW: f32 = 48.0;
/// Above the tree, for the levels' titles.
const HEADING: f32 = 26.0;
const NARROWEST_COLUMN: f32 = 58.0;

/// `need` is the width of the upright tree at scale 1.
pub(super) fn suits(subject: &dyn Subject, stage: &Stage, need: f32) -> bool {
    let has_columns = subject.tree().levels() as f32 * NARROWEST_COLUMN <= stage.width;
    stage.width < NARROW
        && need * 0.6 > stage.width
        && has_columns
        && subject.growing().is_none()
        && node_style(subject) == NodeStyle::Scores
}

pub(super) fn arrange(subject: &dyn Subject, stage: &Stage, mut slots: Vec<Slot>) -> Layout {
    let tree = subject.tree();
    let label_room = if tree.has_move_labels() || tree.first_chance_node().is_some() { 8.0 } else { 0.0 };
    for slot in &mut slots {
        slot.need = label_room + if tree.is_leaf(slot.node) { LEAF_ROW } else { PARENT_ROW };
    }
    let heights = levels::widths(&slots);
    let column = stage.width / tree.levels() as f32;
    let place = |(slot, y): (&Slot, f32)| {
        // A leaf has its name on its right.
        let across = tree.depth(slot.node) as f32 + if tree.is_leaf(slot.node) { 0.42 } else { 0.5 };
        Place { centre: Point::new(across * column, HEADING + y), room: column, pose: Pose::Beside }
    };
    Layout {
        arrangement: Arrangement::Sideways,
        places: slots.iter().zip(levels::centres(&slots, &heights)).map(place).collect(),
        slots,
        scale: SCALE,
        rows: tree.levels(),
        row_height: column,
        top: 0.0,
        gutter: 0.0,
        height: (HEADING + heights[0] + 6.0).ceil(),
        is_partial: false,
        held: Camera::Fit,
    }
}
