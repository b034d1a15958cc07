//! The files of a view that draws no tree.

use super::{Drawing, ExportError, latex, tikz};
use crate::scene::Scene;

pub(crate) fn scene_svg(scene: &Scene, description: &str) -> String {
    Drawing::of(scene).to_svg(description)
}

pub(crate) fn scene_tikz(scene: &Scene, description: &str) -> Result<String, ExportError> {
    let picture = tikz::picture(scene, "\\linewidth", "0.85\\textheight")?;
    Ok(format!("% Needs \\usepackage{{tikz}}.\n% {}\n{picture}", latex::escape(description)?))
}
