//! What stands for the nodes that are not drawn.

use super::glyph::{Glyph, TRIANGLE, small_text};
use super::shape::ems;
use super::{Anchor, Area, Form, Ink, Paint, Point};
use crate::wording::grouped;

/// What is folded away: its count of leaves, over a bar of how many were read and how many pruned.
pub(super) fn wedge(apex: Point, scale: f32, leaves: u32, progress: (u32, u32), is_pruned: bool) -> Glyph {
    let size = small_text(scale * 0.9);
    let (width, height) = ((TRIANGLE.x * scale).max(size * 3.1), 2.0 * size + 30.0 * scale);
    let body = Area::around(apex + Point::new(0.0, height / 2.0), width, height);
    let corners = vec![apex, body.at(1.0, 0.3), body.at(1.0, 1.0), body.at(0.0, 1.0), body.at(0.0, 0.3)];
    let mut shapes = vec![Form::Polygon(corners).painted(if is_pruned { Paint::PRUNED_NODE } else { Paint::WEDGE })];
    let bar = Area { top: body.bottom - 5.0 * scale, ..body };
    let count = rounded(leaves, width / size);
    let lines =
        [(size, count, Paint::VALUE), (size, if leaves == 1 { "leaf" } else { "leaves" }.into(), Paint::CAPTION)];
    for ((text_size, text, paint), above) in lines.into_iter().zip([1.85, 0.75]) {
        let at = Point::new(apex.x, bar.top - size * above);
        shapes.push(Form::text(at, text_size, Anchor::Middle, text).painted(paint));
    }
    let share = |count: u32| width * count as f32 / leaves as f32;
    let (read, skipped) = progress;
    if read > 0 {
        shapes.push(
            Form::Box(Area { right: bar.left + share(read), ..bar }, 0.0).painted(Paint::solid("read", Ink::LeafLine)),
        );
    }
    if skipped > 0 {
        // Thinner than the part that was read, so the two differ without colour.
        let part = Area { left: bar.right - share(skipped), top: bar.centre().y, ..bar };
        shapes.push(Form::Box(part, 0.0).painted(Paint::solid("skipped", Ink::Cut)));
    }
    Glyph::new(body, shapes)
}

/// The edges of a pile of cards below a node, which say that there is more to open.
pub(super) fn pile(foot: Point, width: f32, scale: f32) -> Glyph {
    let rim = |step: f32| {
        let half = Point::new(width * (0.46 - 0.1 * step), 0.0);
        let middle = foot + Point::new(0.0, 3.0 * step * scale.max(0.9));
        Form::Line(middle - half, middle + half)
    };
    let body = Area::around(foot + Point::new(0.0, 4.0 * scale), width, 7.0 * scale);
    Glyph::new(body, vec![Form::Many(vec![rim(1.0), rim(2.0)]).painted(Paint::line("pile", Ink::Faint, 1.0))])
}

/// How many more siblings there are.
pub(super) fn more(centre: Point, count: u32, scale: f32, paint: Paint) -> Glyph {
    let size = small_text(scale * 0.9);
    let text = format!("+{}", rounded(count, 1.9));
    let body = Area::around(centre, (ems(&text) * size + 6.0).max(2.5 * size), 2.2 * size);
    let label = Form::text(centre, size, Anchor::Middle, text).painted(Paint::NAME);
    Glyph::new(body, vec![Form::Box(body, 8.0).painted(paint), label])
}

/// In thousands, if the whole count is wider than `room` ems.
fn rounded(count: u32, room: f32) -> String {
    let whole = grouped(count);
    if ems(&whole) <= room || count < 1000 { whole } else { format!("{}k", (count + 500) / 1000) }
}
