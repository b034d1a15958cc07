//! Which nodes are drawn, and where. A tree that fits has [`levels`], or turns [`sideways`] on a narrow stage. Any
//! other shows one [`path`] down its centre, or if it must all be seen is folded from the bottom.

mod levels;
mod path;
mod sideways;
mod unfold;

use super::glyph::Pose;
use super::{Arrangement, NARROW};
use crate::scene::room;
use std::ops::Range;

use super::{Camera, Point, Stage, Subject, glyph, rollout};
use crate::tree::{NodeId, ROOT};
use unfold::Unfolding;

/// A tree with this few leaves is panned rather than folded.
const FEW_LEAVES: u32 = 12;
/// Kept free on the left of a wide stage for the levels' titles.
const GUTTER: f32 = 72.0;

/// A node, or a run of siblings shown as one.
#[derive(Debug)]
pub(super) struct Slot {
    /// Of a run, the first.
    pub node: NodeId,
    pub run: Option<Run>,
    /// The width that it needs for itself, at scale 1.
    pub need: f32,
    /// Empty while folded. Children always come after their parent.
    pub children: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Run {
    /// Empty if there are too many to look at.
    pub siblings: Vec<NodeId>,
    pub count: u32,
    pub leaves: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub centre: Point,
    /// The width that is the slot's alone.
    pub room: f32,
    pub pose: Pose,
}

pub(super) struct Layout {
    pub arrangement: Arrangement,
    pub slots: Vec<Slot>,
    pub places: Vec<Place>,
    pub scale: f32,
    pub rows: u32,
    /// Sideways, a row is a column, and this is its width.
    pub row_height: f32,
    pub top: f32,
    pub gutter: f32,
    /// The stage's own, except sideways, where the tree takes the height that it needs.
    pub height: f32,
    pub is_partial: bool,
    pub held: Camera,
}

impl Stage {
    /// A stage for the whole tree, as near the preferred width as it can be. `None` if there are too many nodes.
    pub fn holding(subject: &dyn Subject, preferred_width: f32) -> Option<Self> {
        let need = levels::widths(&Unfolding::whole(subject)?.slots)[0];
        let width = preferred_width
            .min(need * 1.6 + GUTTER)
            .max(need * room::smallest_scale(subject) + GUTTER + 1.0)
            .max(340.0);
        let scale = ((width - GUTTER) / need).clamp(0.8, 1.0);
        Some(Self::new(
            width,
            subject.levels() as f32 * room::row_need(subject) * scale + rollout::height(subject, width),
        ))
    }

    fn gutter(&self) -> f32 {
        if self.width >= NARROW { GUTTER * (self.largest / 1.25).clamp(1.0, 1.25) } else { 0.0 }
    }
}

impl Layout {
    pub fn new(subject: &dyn Subject, stage: &Stage) -> Self {
        let route = subject.route();
        let (focus, centre) = match stage.camera {
            Camera::Follow { .. } => (Some(route.unfold), route.centre),
            Camera::Fit => (None, ROOT),
            Camera::Opened { node, .. } => (Some(node), node),
            Camera::Held { focus, anchor, .. } => (focus, anchor),
        };
        // A camera can outlive the tree that it was held on.
        let is_shown = |node: NodeId| subject.growing().is_none() || !subject.look(node).is_beyond;
        let exists = |node: &NodeId| *node < subject.tree().node_count() && is_shown(*node);
        let layout = Self::arranged(subject, stage, focus.filter(exists), Some(centre).filter(exists).unwrap_or(ROOT));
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
            |at: Point| (12.0..stage.width - 12.0).contains(&at.x) && (12.0..self.height - 12.0).contains(&at.y);
        self.slots
            .iter()
            .zip(&self.places)
            .any(|(slot, place)| slot.node == node && slot.run.is_none() && inside(place.centre))
    }

    fn arranged(subject: &dyn Subject, stage: &Stage, focus: Option<NodeId>, centre: NodeId) -> Self {
        let (tree, smallest) = (subject.tree(), room::smallest_scale(subject));
        let fitting_rows = (stage.height / (room::row_need(subject) * smallest)) as u32;
        if let Some(Unfolding { slots, .. }) = Unfolding::whole(subject) {
            let need = levels::widths(&slots)[0];
            if stage.may_turn && sideways::suits(subject, stage, need) {
                return sideways::arrange(subject, stage, slots);
            }
            let (fits_across, fits_down) = (need * smallest <= stage.width, subject.levels() <= fitting_rows);
            let is_panned = subject.never_folds() || (tree.leaf_count() <= FEW_LEAVES && !subject.shows_boards());
            if (fits_across && fits_down) || (focus.is_some() && is_panned) {
                return levels::arrange(subject, stage, slots, focus, centre);
            }
        }
        match focus {
            Some(focus) => path::arrange(subject, stage, focus, centre),
            None => {
                let top = Unfolding::new(subject, (stage.width - stage.gutter()) / smallest)
                    .top(fitting_rows.saturating_sub(2));
                levels::arrange(subject, stage, top.slots, None, centre)
            }
        }
    }
}

impl Slot {
    fn of(subject: &dyn Subject, node: NodeId) -> Self {
        Self { node, run: None, need: room::need(subject, node), children: 0..0 }
    }

    /// `siblings` must not be empty.
    fn run(subject: &dyn Subject, siblings: &[NodeId]) -> Self {
        const MOST_LOOKED_AT: usize = 64;
        let leaves = siblings.iter().map(|&node| subject.tree().leaves_under(node)).sum();
        let kept = if siblings.len() <= MOST_LOOKED_AT { siblings.to_vec() } else { Vec::new() };
        let run = Run { siblings: kept, count: siblings.len() as u32, leaves };
        Self { node: siblings[0], run: Some(run), need: glyph::WEDGE_NEED, children: 0..0 }
    }

    pub fn is_folded(&self, subject: &dyn Subject) -> bool {
        self.children.is_empty() && (self.run.is_some() || !subject.is_end(self.node))
    }
}

/// The wanted offset, short of losing the tree off the stage.
fn loosely(wanted: f32, size: f32, view: f32) -> f32 {
    wanted.max(view * 0.4 - size).min(view * 0.6)
}
