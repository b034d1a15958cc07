//! A tree too large for its stage: one path runs down the centre, with each of its nodes among its siblings.

use super::{Arrangement, Layout, Place, Pose, Slot, loosely};
use crate::scene::{Camera, Point, Stage, Subject, glyph, position, room};
use crate::tree::{NodeId, ROOT};

const FEWEST_ROWS: u32 = 3;
/// The width of the chip that stands for the siblings which do not fit.
const RUN_WIDTH: f32 = 42.0;

/// The path leads through `focus` to a leaf. `centre` is the node that must be in view.
pub(super) fn arrange(subject: &dyn Subject, stage: &Stage, focus: NodeId, centre: NodeId) -> Layout {
    let (tree, zoom, gutter) = (subject.tree(), stage.camera.zoom(), stage.gutter());
    let mut path: Vec<NodeId> = std::iter::once(focus).chain(tree.ancestors(focus)).collect();
    path.reverse();
    while let Some(&child) = subject.children(path[path.len() - 1]).first() {
        path.push(child);
    }

    let row_need = if room::shows_cards(subject) {
        room::row_need(subject) * 0.88
    } else if subject.shows_boards() {
        position::path_row(subject)
    } else {
        room::row_need(subject) * 0.92
    };
    let widest = (stage.width / if subject.shows_boards() { 450.0 } else { 520.0 }).max(0.65);
    let preferred = (stage.largest.max(1.25) * if subject.shows_boards() { 0.8 } else { 0.62 }).min(widest);
    // Text does not shrink with a board, and on a narrow stage it stands below it.
    let wanted_height = row_need * if subject.shows_boards() { preferred.max(1.0) } else { preferred };
    let rows_shown = ((stage.height / wanted_height).round() as u32).max(FEWEST_ROWS).min(subject.levels());
    let row_height = stage.height / rows_shown as f32 * zoom;
    let scale = (row_height / row_need).min(preferred.max(1.0).min(widest) * 1.15 * zoom).max(0.6);
    let half = (stage.width - gutter) * zoom / 2.0;

    let mut row = Row { subject, scale, half, slots: vec![Slot::of(subject, ROOT)], places: Vec::new() };
    row.places.push(Place { centre: Point::new(0.0, row_height / 2.0), room: row.path_half(ROOT), pose: Pose::OnPath });
    let mut parent = 0;
    for (depth, &node) in path.iter().enumerate().skip(1) {
        let first = row.slots.len();
        let own = row.add(&subject.children(path[depth - 1]), node, (depth as f32 + 0.5) * row_height);
        row.slots[parent].children = first..row.slots.len();
        parent = own;
    }

    let Row { slots, mut places, .. } = row;
    let anchor = slots.iter().position(|slot| slot.node == centre && slot.run.is_none()).unwrap_or(0);
    let (rows, middle) = (path.len() as u32, (gutter + stage.width) / 2.0);
    let corner = match stage.camera {
        Camera::Held { at, .. } => {
            let wanted = at - places[anchor].centre;
            Point::new(
                wanted.x.clamp(middle - half, middle + half),
                loosely(wanted.y, rows as f32 * row_height, stage.height),
            )
        }
        // The top rows stay until the children of the node in view need their room.
        _ => Point::new(middle, (stage.height - (tree.depth(centre) + 2).min(rows) as f32 * row_height).min(0.0)),
    };
    places.iter_mut().for_each(|place| place.centre = place.centre + corner);
    Layout {
        arrangement: Arrangement::Path(path[path.len() - 1]),
        held: Camera::Held { zoom, focus: Some(focus), anchor: slots[anchor].node, at: places[anchor].centre },
        slots,
        places,
        scale,
        rows,
        row_height,
        top: corner.y,
        gutter,
        height: stage.height,
        is_partial: true,
    }
}

/// Adds rows, with x measured from the path.
struct Row<'a> {
    subject: &'a dyn Subject,
    scale: f32,
    /// The width on each side of the path.
    half: f32,
    slots: Vec<Slot>,
    places: Vec<Place>,
}

impl Row<'_> {
    /// Each side of a node on the path has room for its window, whether or not it has one yet.
    fn path_half(&self, node: NodeId) -> f32 {
        let beside = glyph::badge_room(self.scale);
        if room::shows_cards(self.subject) {
            self.width(node, Pose::Below) / 2.0 + 6.0
        } else if self.subject.shows_boards() {
            position::half_width_on_path(self.subject, node, self.scale, beside)
        } else {
            room::need(self.subject, node) * self.scale / 2.0
                + if self.subject.tree().is_leaf(node) { 0.0 } else { beside }
        }
    }

    fn width(&self, node: NodeId, pose: Pose) -> f32 {
        if room::shows_cards(self.subject) {
            (room::need(self.subject, node) + 3.0) * self.scale.max(position::SMALLEST_SCALE)
        } else if self.subject.shows_boards() {
            position::width(self.subject, node, pose, self.scale)
        } else {
            (room::need(self.subject, node) + 8.0) * self.scale
                + if self.subject.tree().is_leaf(node) { 0.0 } else { 14.0 }
        }
    }

    /// Gives the index of the slot of `own`, which is one of the siblings.
    fn add(&mut self, siblings: &[NodeId], own: NodeId, y: f32) -> usize {
        let index = siblings.iter().position(|&sibling| sibling == own).unwrap_or(0);
        let (inner, before): (f32, Vec<NodeId>) =
            (self.path_half(own), siblings[..index].iter().rev().copied().collect());
        let sides = [&before[..], &siblings[index + 1..]];
        let fits_beside = |side: &&[NodeId]| {
            side.len() < 12 && side.iter().map(|&node| self.width(node, Pose::Beside)).sum::<f32>() <= self.half - inner
        };
        let pose = if sides.iter().all(fits_beside) { Pose::Beside } else { Pose::Below };
        let [left, right] = sides.map(|side| self.side(side, pose, inner));
        let own_index = self.slots.len() + left.len();
        let left = left.into_iter().rev().map(|(slot, x, room)| (slot, -x, room, pose));
        let right = right.into_iter().map(|(slot, x, room)| (slot, x, room, pose));
        for (slot, x, room, pose) in left.chain([(Slot::of(self.subject, own), 0.0, inner, Pose::OnPath)]).chain(right)
        {
            self.slots.push(slot);
            self.places.push(Place { centre: Point::new(x, y), room, pose });
        }
        own_index
    }

    /// The nearest siblings, each with its distance from the path and its width. The rest become a run.
    fn side(&self, siblings: &[NodeId], pose: Pose, mut used: f32) -> Vec<(Slot, f32, f32)> {
        let mut placed = Vec::new();
        for (index, &node) in siblings.iter().enumerate() {
            let (width, run) = (self.width(node, pose), RUN_WIDTH * self.scale.max(1.0));
            if used + width + if index + 1 < siblings.len() { run } else { 0.0 } > self.half {
                placed.push((
                    Slot::run(self.subject, &siblings[index..]),
                    (used + run / 2.0).min(self.half - run / 2.0),
                    run,
                ));
                break;
            }
            placed.push((Slot::of(self.subject, node), used + width / 2.0, width));
            used += width;
        }
        placed
    }
}
