//! A tree as shapes. The page and every export draw the same scene, so they cannot disagree.
//!
//! `layout` picks the nodes that fit and places them, and `draw` makes their shapes.

mod bands;
mod board;
mod camera;
mod cards;
mod description;
mod draw;
mod edge;
mod folds;
mod glyph;
mod growth;
mod layout;
mod notes;
mod paint;
mod payoffs;
mod position;
mod rollout;
mod room;
mod shape;
mod squares;
mod subject;
mod text_board;

pub(crate) use board::{aspect as board_aspect, board_shapes, provide_boards};
pub(crate) use camera::Camera;
pub(crate) use description::describe;
pub(crate) use edge::Edge;
pub(crate) use glyph::edge_label;
pub(crate) use growth::{growth, growth_chart};
pub(crate) use text_board::text_grid;

pub(crate) use paint::{Ink, Paint, Pattern};
pub(crate) use payoffs::seat_shape;
pub(crate) use position::position_picture;
pub(crate) use shape::{Anchor, Area, Form, Point, Shape, decimal, ems, fitted};
pub(crate) use subject::{Blank, Growing, Look, Ring, Rollout, Route, Subject};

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
    /// Whether a tree too wide for a narrow stage may turn sideways, and take the height that it needs.
    pub may_turn: bool,
}

impl Stage {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, camera: Camera::Follow { zoom: 1.0 }, largest: 1.0, reveal: None, may_turn: false }
    }
}

/// In the stage's pixels, from the back to the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub width: f32,
    pub height: f32,
    pub arrangement: Arrangement,
    /// The levels, and their titles.
    pub bands: Vec<Shape>,
    /// Halos, edges and wedges.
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
    /// Whether more of the tree is still to come, so that its leaves cannot be counted.
    pub is_growing: bool,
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
    /// What stands for all that is folded away below.
    pub wedge: Option<Area>,
    /// From the parent to this node.
    pub edge: Option<Edge>,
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
        if let Some(own) = subject.own_picture(stage) {
            return own;
        }
        let above = Stage { height: stage.height - rollout::height(subject, stage.width), ..*stage };
        let mut scene = draw::draw(subject, &above, &layout::Layout::new(subject, &above));
        if subject.growing().is_some() {
            rollout::add(subject, &mut scene, stage.height);
        }
        scene
    }

    pub fn item(&self, node: NodeId) -> Option<&Item> {
        self.items.iter().find(|item| item.node == node && !item.is_run)
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.bands
            .iter()
            .chain(&self.backdrop)
            .chain(self.items.iter().flat_map(|item| &item.shapes))
            .chain(&self.notes)
    }
}

/// A narrower stage is a phone's.
const NARROW: f32 = 560.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Arrangement {
    #[default]
    Levels,
    /// It shows the way down to this node.
    Path(NodeId),
    Sideways,
}

#[cfg(test)]
mod tests;
