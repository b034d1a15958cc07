//! A tree as shapes. The page and every export draw the same scene, so they cannot disagree.
//!
//! `unfold` picks the nodes that fit, `layout` places them, and `draw` makes their shapes.

mod board;
mod camera;
mod contrast;
mod draw;
mod glyph;
mod growth;
mod layout;
mod notes;
mod paint;
mod playback;
mod shape;
mod subject;
mod unfold;

pub(crate) use camera::Camera;
pub(crate) use contrast::Contrast;
pub(crate) use glyph::edge_label;
pub(crate) use growth::{growth, growth_chart};
pub(crate) use paint::{Ink, Paint};
pub(crate) use playback::{Labels, Playback};
pub(crate) use shape::{Anchor, Area, Form, Point, Shape, decimal};
pub(crate) use subject::{Blank, Look, Ring, Route, Subject};

use crate::replay::NodeState;
use crate::tree::NodeId;

/// Where a scene is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage {
    pub width: f32,
    pub height: f32,
    pub camera: Camera,
    /// The largest that nodes are drawn before zooming, where 1 gives 20 px scores.
    pub largest: f32,
    /// A node to bring into view if it is not, such as the one being edited.
    pub reveal: Option<NodeId>,
}

impl Stage {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, camera: Camera::Follow { zoom: 1.0 }, largest: 1.0, reveal: None }
    }
}

/// In the stage's pixels, from the back to the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub width: f32,
    pub height: f32,
    /// Level bands, halos, edges and wedges.
    pub backdrop: Vec<Shape>,
    /// In preorder.
    pub items: Vec<Item>,
    /// Names, edge labels, cut marks and badges.
    pub notes: Vec<Shape>,
    pub travel: Option<Travel>,
    /// Whether any of the tree is folded away or off the stage.
    pub is_partial: bool,
    /// Whether the nodes are small enough that zooming in would help.
    pub is_small: bool,
    /// A camera that holds this very view still.
    pub held: Camera,
}

/// A node, or a run of siblings folded into one wedge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub node: NodeId,
    pub is_run: bool,
    pub state: NodeState,
    pub body: Area,
    pub shapes: Vec<Shape>,
    /// The wedge that stands for what is folded away below.
    pub wedge: Option<Area>,
    /// From the parent to this node.
    pub edge: Option<(Point, Point)>,
}

/// A result on its way up an edge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Travel {
    pub from: Point,
    pub to: Point,
    pub text: String,
}

impl Scene {
    pub fn new(subject: &dyn Subject, stage: &Stage) -> Self {
        draw::draw(subject, stage, &layout::Layout::new(subject, stage))
    }

    pub fn item(&self, node: NodeId) -> Option<&Item> {
        self.items.iter().find(|item| item.node == node && !item.is_run)
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.backdrop.iter().chain(self.items.iter().flat_map(|item| &item.shapes)).chain(&self.notes)
    }
}

#[cfg(test)]
mod tests;
