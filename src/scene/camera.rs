//! Which part of a tree is in view.

use super::{Item, Point, Scene};
use crate::tree::NodeId;

const MAX_ZOOM: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Camera {
    /// Keeps the search in view.
    Follow { zoom: f32 },
    /// Shows the whole tree, folded as far as it takes.
    #[default]
    Fit,
    /// Unfolds the tree around `focus`, and keeps `anchor` at a point of the stage.
    /// Pinning a node rather than a corner keeps it under the pointer while the rest folds and unfolds.
    Held { zoom: f32, focus: Option<NodeId>, anchor: NodeId, at: Point },
}

impl Camera {
    pub fn zoom(self) -> f32 {
        match self {
            Self::Follow { zoom } | Self::Held { zoom, .. } => zoom,
            Self::Fit => 1.0,
        }
    }

    pub fn panned(self, by: Point) -> Self {
        match self {
            Self::Held { zoom, focus, anchor, at } => Self::Held { zoom, focus, anchor, at: at + by },
            other => other,
        }
    }
}

impl Scene {
    /// Zooming out past the start shows the whole tree.
    pub fn zoomed(&self, factor: f32, about: Point) -> Camera {
        let before = self.held.zoom();
        let zoom = (before * factor).min(MAX_ZOOM);
        let distance = |item: &&Item| (item.body.centre() - about).length() as u32;
        match self.items.iter().min_by_key(distance) {
            Some(nearest) if zoom > 1.0 => {
                let at = about + (nearest.body.centre() - about) * (zoom / before);
                Camera::Held { zoom, focus: Some(nearest.node), anchor: nearest.node, at }
            }
            _ => Camera::Fit,
        }
    }

    /// Opens the item's wedge, and moves it clear of the stage's edges so that its children show.
    pub fn opened(&self, item: &Item) -> Camera {
        let Point { x, y } = item.body.centre();
        let at = Point::new(x.max(self.width * 0.3).min(self.width * 0.7), y.min(self.height * 0.5));
        Camera::Held { zoom: self.held.zoom(), focus: Some(item.node), anchor: item.node, at }
    }
}
