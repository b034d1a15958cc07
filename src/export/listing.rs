//! The listing as shapes, for slides.

use crate::explain::{LineState, listing};
use crate::replay::Frame;
use crate::scene::{Anchor, Area, Form, Ink, Paint, Point, Scene};

const LINE_HEIGHT: f32 = 1.3;

/// `size` is that of its text. Its height is the same at every step of a search.
pub(super) fn scene(frame: Frame, width: f32, size: f32) -> Scene {
    let lines: Vec<_> = listing(frame).into_iter().filter(|line| line.state != LineState::Folded).collect();
    let mut shapes = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        let middle = (row as f32 + 0.5) * size * LINE_HEIGHT;
        if line.state == LineState::Running {
            let bar = Area::around(Point::new(width / 2.0, middle), width, size * LINE_HEIGHT);
            shapes.push(Form::Box(bar, 3.0).painted(Paint::solid("running line", Ink::Halo)));
        }
        let ink = if line.state == LineState::Skipped { Ink::Faint } else { Ink::Text };
        let at = Point::new(size * (0.4 + f32::from(line.indent)), middle);
        shapes.push(Form::text(at, size, Anchor::Start, line.text.clone()).painted(Paint::solid("code", ink)));
    }
    Scene { width, height: lines.len() as f32 * size * LINE_HEIGHT, backdrop: shapes, ..Scene::default() }
}
