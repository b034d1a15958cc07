//! Which part of a tree is in view.

use super::{Arrangement, Item, Point, Scene};
use crate::tree::NodeId;

const MAX_ZOOM: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Camera {
    /// Keeps the search in view.
    Follow { zoom: f32 },
    /// Shows the whole tree, folded as far as it takes.
    #[default]
    Fit,
    /// Shows the path through a node that the user has opened.
    Opened { zoom: f32, node: NodeId },
    /// Shows the path through `focus`, or with none the whole tree, and keeps `anchor` at a point of the stage.
    /// Pinning a node rather than a corner keeps it under the pointer while the rest folds and unfolds.
    Held { zoom: f32, focus: Option<NodeId>, anchor: NodeId, at: Point },
}

impl Camera {
    pub fn zoom(self) -> f32 {
        match self {
            Self::Follow { zoom } | Self::Opened { zoom, .. } | Self::Held { zoom, .. } => zoom,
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
        match self.items.iter().filter(|item| !item.is_run).min_by_key(distance) {
            Some(nearest) if zoom > 1.0 => {
                let at = about + (nearest.body.centre() - about) * (zoom / before);
                let focus = if let Arrangement::Path(end) = self.arrangement { end } else { nearest.node };
                Camera::Held { zoom, focus: Some(focus), anchor: nearest.node, at }
            }
            _ => Camera::Fit,
        }
    }

    pub fn opened(&self, item: &Item) -> Camera {
        Camera::Opened { zoom: self.held.zoom(), node: item.node }
    }
}
