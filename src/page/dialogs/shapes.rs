//! The shapes that a row of scores is likely to have, as pictures to choose from.

use super::examples::{tile, tree_picture};
use crate::scene::Blank;
use crate::score::Score;
use crate::tree::{Sketch, Tree};
use crate::ui::controls::group;
use crate::ui::prelude::*;

/// It is `None` if no even shape has so many leaves.
pub(super) fn likely_shapes(scores: &[Score], on_choose: &Callback<(Sketch, Tree)>) -> Option<Html> {
    let shape = |rows: &Vec<u32>| {
        let sketch = Sketch::even(rows);
        let (tree, _) = sketch.tree(scores).ok()?;
        let (title, picture) =
            (rows.iter().map(u32::to_string).collect::<Vec<_>>().join("×"), tree_picture(&Blank(&tree)));
        Some(tile(&title, "", picture, on_choose.reform(move |_| (sketch.clone(), tree.clone()))))
    };
    let tiles: Vec<Html> = Sketch::likely_shapes(scores.len() as u32).iter().filter_map(shape).collect();
    (!tiles.is_empty()).then(|| group("gallery", tiles))
}
