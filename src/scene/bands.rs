//! A tinted band for each level, in the hue of whoever moves there, with its title.

use super::glyph::SMALLEST_TEXT;
use super::layout::Layout;
use super::shape::ems;
use super::{Anchor, Area, Arrangement, Form, Ink, Paint, Point, Shape, Stage, Subject};
use crate::tree::{Kind, ROOT, seat_title};

/// On a narrower stage a title would crowd the first node.
const NARROWEST_TITLED: f32 = 340.0;

/// Gives the shapes, and the areas that the titles take.
pub(super) fn bands(subject: &dyn Subject, stage: &Stage, layout: &Layout) -> (Vec<Shape>, Vec<Area>) {
    let (tree, mut shapes, mut taken) = (subject.tree(), Vec::new(), Vec::new());
    for row in 0..layout.rows {
        let middle = layout.top + (row as f32 + 0.5) * layout.row_height;
        let area = match layout.arrangement {
            Arrangement::Sideways => {
                Area::around(Point::new(middle, layout.height / 2.0), layout.row_height - 4.0, layout.height)
            }
            _ => {
                Area::around(Point::new(stage.width / 2.0, middle), stage.width, layout.row_height - 6.0 * layout.scale)
            }
        };
        if area.bottom < 0.0 || area.top > layout.height {
            continue;
        }
        let on_row = || layout.slots.iter().zip(&layout.places).filter(|(slot, _)| tree.depth(slot.node) == row);
        let mut kinds = on_row().map(|(slot, _)| tree.kind(slot.node)).filter(|&kind| kind != Kind::Leaf);
        let kind = kinds
            .next()
            .map_or(on_row().next().map(|_| Kind::Leaf), |first| kinds.all(|kind| kind == first).then_some(first));
        let mut seats = on_row().filter_map(|(slot, _)| tree.seat(slot.node));
        let seat = seats.next().map(|first| seats.all(|seat| seat == first).then_some(first));
        // A level that a growing tree has yet to reach is the next player's.
        let to_come = subject
            .growing()
            .filter(|_| on_row().next().is_none())
            .map(|_| if row % 2 == 0 { tree.mover(ROOT) } else { tree.mover(ROOT).opponent() });
        let (kind, seat) = (kind.filter(|_| seat != Some(None)).or(to_come.map(Kind::from)), seat.flatten());
        let tint = seat.filter(|_| kind.is_some()).map_or(Ink::band(kind.unwrap_or(Kind::Leaf), row), Ink::SeatBand);
        shapes.push(Form::Box(area, 10.0).painted(Paint::solid("band", tint)));
        if subject.horizon().is_some_and(|depth| depth + 1 == row) && layout.arrangement != Arrangement::Sideways {
            let ends = [0.0, 1.0].map(|across| area.at(across, 0.0) - Point::new(0.0, 3.0 * layout.scale));
            shapes.push(Form::Line(ends[0], ends[1]).painted(Paint::line("horizon", Ink::Text, 1.6).dashed()));
        }
        let Some(kind) = kind else { continue };

        let title = &*seat.map_or(if kind == Kind::Leaf { "Leaves" } else { kind.title() }.into(), seat_title);
        let paint = Paint::solid("level", kind.player().filter(|_| seat.is_none()).map_or(Ink::Muted, Ink::of)).bold();
        let size = (layout.gutter * 0.18).max(SMALLEST_TEXT);
        let mut write = |at: Point, size: f32, anchor, text: String, paint| {
            taken.push(Area::around(at + Point::new(ems(&text) * size / 2.0, 0.0), ems(&text) * size, size));
            shapes.push(Form::text(at, size, anchor, text).painted(paint));
        };
        // A triangle that points up leaves its top corners free.
        let reach = if kind == Kind::Max && seat.is_none() && !subject.shows_boards() && layout.gutter == 0.0 {
            0.12
        } else {
            0.5
        };
        let is_clear = |right: f32| {
            on_row().all(|(slot, place)| {
                let half = if subject.shows_boards() { place.room / 2.0 } else { slot.need * layout.scale * reach };
                place.centre.x - half > right || place.centre.x + half < 0.0
            })
        };
        if layout.arrangement == Arrangement::Sideways {
            write(Point::new(middle, 13.0), size, Anchor::Middle, title.into(), paint);
        } else if layout.gutter > 0.0
            && (is_clear(layout.gutter - 8.0)
                || layout.arrangement != Arrangement::Levels && stage.camera.zoom() == 1.0)
        {
            let side = kind.player().map(|player| tree.side(player)).filter(|&side| side != title && seat.is_none());
            let detail = side.map_or(format!("depth {row}"), |side| {
                if side.len() > 1 { side.into() } else { format!("{side} to move") }
            });
            write(Point::new(11.0, middle - size * 0.65), size, Anchor::Start, title.into(), paint);
            write(Point::new(11.0, middle + size * 0.7), size * 0.93, Anchor::Start, detail, Paint::CAPTION);
        } else if kind != Kind::Leaf && stage.width >= NARROWEST_TITLED && is_clear(6.0 + ems(title) * size * 0.9) {
            write(Point::new(6.0, area.top + 10.0), size, Anchor::Start, title.into(), paint);
        }
    }
    (shapes, taken)
}
