//! Places the unfolded nodes: leaves in order, and each parent over the middle of its children.

use super::unfold::{Slot, Unfolding};
use super::{Camera, Point, Stage, Subject, glyph};
use crate::tree::{NodeId, ROOT};

/// The smallest scale at which scores are easy to read.
const SMALLEST: f32 = 0.53;
/// The scale to aim for once something has to be folded anyway.
const FOLDED: f32 = 0.74;
/// A tree with this few leaves is panned rather than folded.
const FEW_LEAVES: u32 = 12;
const TALLEST_ROW: f32 = 1.55;
const WIDEST_SPREAD: f32 = 2.6;
/// Kept free on the left of a wide stage for the levels' titles.
const GUTTER: f32 = 56.0;

pub(super) struct Layout {
    pub slots: Vec<Slot>,
    /// Each slot's centre on the stage, and the width that is its alone.
    pub places: Vec<(Point, f32)>,
    pub scale: f32,
    pub rows: u32,
    pub row_height: f32,
    pub top: f32,
    pub gutter: f32,
    pub is_partial: bool,
    pub held: Camera,
}

impl Stage {
    /// A stage for the whole tree, as near the preferred width as it can be. `None` if there are too many nodes.
    pub fn holding(subject: &dyn Subject, preferred_width: f32) -> Option<Self> {
        let need = widths(&Unfolding::whole(subject)?.slots)[0];
        let width = preferred_width.min(need * 1.6 + GUTTER).max(need * SMALLEST + GUTTER + 1.0).max(300.0);
        let scale = ((width - GUTTER) / need).clamp(0.75, 1.0);
        Some(Self::new(width, subject.tree().levels() as f32 * glyph::row_need(subject) * scale))
    }
}

impl Layout {
    pub fn new(subject: &dyn Subject, stage: &Stage) -> Self {
        let route = subject.route();
        let (focus, centre) = match stage.camera {
            Camera::Follow { .. } => (Some(route.unfold), route.centre),
            Camera::Fit => (None, ROOT),
            Camera::Held { focus, anchor, .. } => (focus, anchor),
        };
        // A camera can outlive the tree that it was held on.
        let exists = |node: &NodeId| *node < subject.tree().node_count();
        let layout = Self::arranged(subject, stage, focus.filter(exists), centre);
        match stage.reveal.filter(exists) {
            Some(node) if !layout.shows(node, stage) => {
                let stage = Stage { camera: Camera::Follow { zoom: stage.camera.zoom() }, ..*stage };
                Self::arranged(subject, &stage, Some(node), node)
            }
            _ => layout,
        }
    }

    fn shows(&self, node: NodeId, stage: &Stage) -> bool {
        let inside =
            |at: Point| (16.0..stage.width - 16.0).contains(&at.x) && (16.0..stage.height - 16.0).contains(&at.y);
        self.slots
            .iter()
            .zip(&self.places)
            .any(|(slot, &(at, _))| slot.nodes.start == node && !slot.is_run && inside(at))
    }

    fn arranged(subject: &dyn Subject, stage: &Stage, focus: Option<NodeId>, centre: NodeId) -> Self {
        let (tree, zoom) = (subject.tree(), stage.camera.zoom());
        let gutter = if stage.width >= 560.0 { GUTTER * stage.largest.min(1.3) } else { 0.0 };
        let room = (stage.width - gutter).max(1.0);
        let row_need = glyph::row_need(subject);
        let fitting_rows = (stage.height / (row_need * SMALLEST)) as u32;
        let fits = |whole: &Unfolding| {
            let fits_across = widths(&whole.slots)[0] * SMALLEST <= room;
            if focus.is_some() {
                fits_across || tree.leaf_count() <= FEW_LEAVES || subject.never_folds()
            } else {
                fits_across && tree.levels() <= fitting_rows
            }
        };
        let (slots, smallest) = match (Unfolding::whole(subject).filter(fits), focus) {
            (Some(whole), _) => (whole.slots, SMALLEST),
            (None, Some(focus)) => (Unfolding::new(subject, room * zoom / FOLDED).around(focus).slots, SMALLEST + 0.1),
            (None, None) => {
                (Unfolding::new(subject, room / SMALLEST).top(fitting_rows.saturating_sub(2)).slots, SMALLEST)
            }
        };

        let widths = widths(&slots);
        let rows_of = |slot: &Slot| tree.depth(slot.nodes.start) + 1 + u32::from(slot.is_folded() && !slot.is_run);
        let rows = slots.iter().map(rows_of).max().unwrap_or(1);
        let fitting_row = stage.height / rows as f32;
        let by_height = (fitting_row / row_need).min(stage.largest).max(smallest);
        let scale = (room * zoom / widths[0]).min(by_height * zoom).min(stage.largest * 2.5).max(smallest);
        let row_height = fitting_row.min(row_need * TALLEST_ROW * by_height).max(row_need * scale);
        let spread = (room * zoom / widths[0]).min(stage.largest.max(scale) * WIDEST_SPREAD).max(scale);

        let xs = centres(&slots, &widths);
        let place = |index: usize| {
            let row = tree.depth(slots[index].nodes.start) as f32;
            Point::new(xs[index] * spread, (row + 0.5) * row_height)
        };
        let size = Point::new(widths[0] * spread, rows as f32 * row_height);
        // Children come last, so this is the lowest slot that holds the node.
        let anchor = slots.iter().rposition(|slot| slot.nodes.contains(&centre)).unwrap_or(0);
        let overflows = size.x > room + 1.0 || size.y > stage.height + 1.0;
        let is_partial = overflows || slots.iter().any(Slot::is_folded);
        let corner = match stage.camera {
            Camera::Held { at, .. } if is_partial => {
                let wanted = at - place(anchor);
                Point::new(gutter + loosely(wanted.x - gutter, size.x, room), loosely(wanted.y, size.y, stage.height))
            }
            _ => Point::new(
                gutter + following(place(anchor).x, size.x, room),
                following(place(anchor).y, size.y, stage.height),
            ),
        };
        let places: Vec<_> = (0..slots.len()).map(|index| (corner + place(index), widths[index] * spread)).collect();
        let held = Camera::Held { zoom, focus, anchor: slots[anchor].nodes.start, at: places[anchor].0 };
        Self { slots, places, scale, rows, row_height, top: corner.y, gutter, is_partial, held }
    }
}

/// The width of each slot with everything below it, at scale 1.
fn widths(slots: &[Slot]) -> Vec<f32> {
    let mut widths = vec![0.0; slots.len()];
    for (index, slot) in slots.iter().enumerate().rev() {
        widths[index] = slot.need.max(widths[slot.children.clone()].iter().sum());
    }
    widths
}

fn centres(slots: &[Slot], widths: &[f32]) -> Vec<f32> {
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

/// The wanted offset, short of losing the tree off the stage.
fn loosely(wanted: f32, size: f32, view: f32) -> f32 {
    wanted.max(view * 0.4 - size).min(view * 0.6)
}
