//! The usual picture of a tree: leaves in order, and each parent over the middle of its children.

use super::{Arrangement, Layout, Place, Pose, Slot, loosely};
use crate::scene::{Camera, Point, Stage, Subject, room};
use crate::tree::NodeId;

const TALLEST_ROW: f32 = 1.55;
const WIDEST_SPREAD: f32 = 2.6;

pub(super) fn arrange(
    subject: &dyn Subject,
    stage: &Stage,
    slots: Vec<Slot>,
    focus: Option<NodeId>,
    centre: NodeId,
) -> Layout {
    let (tree, zoom, widths) = (subject.tree(), stage.camera.zoom(), widths(&slots));
    let (row_need, smallest) = (room::row_need(subject), room::smallest_scale(subject));
    // A wide tree needs the room more than the levels' titles do.
    let gutter =
        Some(stage.gutter()).filter(|gutter| widths[0] * (smallest + 0.15) <= stage.width - gutter).unwrap_or(0.0);
    let room = (stage.width - gutter).max(1.0);

    let rows_of = |slot: &Slot| tree.depth(slot.node) + 1 + u32::from(slot.is_folded(subject) && slot.run.is_none());
    let rows = slots.iter().map(rows_of).max().unwrap_or(1);
    let first_rows = subject
        .growing()
        .filter(|_| slots.iter().all(|slot| !slot.is_folded(subject)))
        .map_or(0, |growing| growing.levels);
    let rows = rows.max(first_rows);
    let fitting_row = stage.height / rows as f32;
    let by_height = (fitting_row / row_need).min(stage.largest).max(smallest);
    let scale = (room * zoom / widths[0]).min(by_height * zoom).min(stage.largest * 2.5).max(smallest);
    let row_height = fitting_row.min(row_need * TALLEST_ROW * by_height).max(row_need * scale);
    let spread = (room * zoom / widths[0]).min(stage.largest.max(scale) * WIDEST_SPREAD).max(scale);

    let xs = centres(&slots, &widths);
    let point =
        |index: usize| Point::new(xs[index] * spread, (tree.depth(slots[index].node) as f32 + 0.5) * row_height);
    let size = Point::new(widths[0] * spread, rows as f32 * row_height);
    // Children come last, so this is the lowest slot that holds the node.
    let anchor = slots.iter().rposition(|slot| tree.contains(slot.node, centre)).unwrap_or(0);
    let overflows = size.x > room + 1.0 || size.y > stage.height + 1.0;
    let is_partial = overflows || slots.iter().any(|slot| slot.is_folded(subject));
    let corner = match stage.camera {
        Camera::Held { at, .. } if is_partial => {
            let wanted = at - point(anchor);
            Point::new(gutter + loosely(wanted.x - gutter, size.x, room), loosely(wanted.y, size.y, stage.height))
        }
        _ => Point::new(
            gutter + following(point(anchor).x, size.x, room),
            following(point(anchor).y, size.y, stage.height),
        ),
    };
    let place = |index: usize| Place { centre: corner + point(index), room: widths[index] * spread, pose: Pose::Below };
    let places: Vec<Place> = (0..slots.len()).map(place).collect();
    Layout {
        arrangement: Arrangement::Levels,
        held: Camera::Held { zoom, focus, anchor: slots[anchor].node, at: places[anchor].centre },
        slots,
        places,
        scale,
        rows,
        row_height,
        top: corner.y,
        gutter,
        height: stage.height,
        is_partial,
    }
}

/// The width of each slot with everything below it, at scale 1.
pub(super) fn widths(slots: &[Slot]) -> Vec<f32> {
    let mut widths = vec![0.0; slots.len()];
    for (index, slot) in slots.iter().enumerate().rev() {
        widths[index] = slot.need.max(widths[slot.children.clone()].iter().sum());
    }
    widths
}

pub(super) fn centres(slots: &[Slot], widths: &[f32]) -> Vec<f32> {
    let mut lefts = vec![0.0; slots.len()];
    for (index, slot) in slots.iter().enumerate() {
        let mut left = lefts[index] + (widths[index] - widths[slot.children.clone()].iter().sum::<f32>()) / 2.0;
        for child in slot.children.clone() {
            lefts[child] = left;
            left += widths[child];
        }
    }
    let mut centres = vec![0.0; slots.len()];
    for (index, slot) in slots.iter().enumerate().rev() {
        let (left, right) = (lefts[index], lefts[index] + widths[index]);
        let middle = match &centres[slot.children.clone()] {
            [] => (left + right) / 2.0,
            children => (children[0] + children[children.len() - 1]) / 2.0,
        };
        centres[index] = middle.max(left + slot.need / 2.0).min(right - slot.need / 2.0);
    }
    centres
}

/// The offset that keeps `target` near the middle. It moves in thirds of the view, so most steps leave it still.
fn following(target: f32, size: f32, view: f32) -> f32 {
    if size <= view {
        return (view - size) / 2.0;
    }
    let third = (view / 3.0).max(1.0);
    (((view / 2.0 - target) / third).round() * third).max(view - size).min(0.0)
}
