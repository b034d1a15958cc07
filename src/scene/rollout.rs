//! The band below a growing tree, where an iteration's random game is played and then thrown away.

use super::board::{self};
use super::glyph::SMALLEST_TEXT;
use super::paint::Emphasis;
use super::shape::{ems, fitted};
use super::{Anchor, Area, Form, Ink, NARROW, Paint, Point, Rollout, Scene, Shape, Subject};

const TITLE_WIDTH: f32 = 84.0;
/// The width of the dots between two boards, which carry the move.
const LINK: f32 = 58.0;

/// What it takes from a stage of this width.
pub(super) fn height(subject: &dyn Subject, width: f32) -> f32 {
    match subject.growing() {
        None => 0.0,
        Some(_) if width < NARROW => 58.0,
        Some(_) => 72.0,
    }
}

/// Extends the scene down to `bottom`. The band goes on top, since a deep tree runs on behind it.
pub(super) fn add(subject: &dyn Subject, scene: &mut Scene, bottom: f32) {
    let band = Area { left: 0.0, top: scene.height, right: scene.width, bottom };
    let (is_wide, middle) = (scene.width >= NARROW, band.centre().y + 2.0);
    let mut shapes = vec![Form::Box(band, 10.0).painted(Paint::solid("band", Ink::LeafBand))];
    let rollout = subject.rollout();
    let text = |x, y, words: &str, paint| {
        Form::text(Point::new(x, y), SMALLEST_TEXT, Anchor::Start, words.into()).painted(paint)
    };
    if is_wide || rollout.is_none() {
        shapes.push(text(11.0, middle - 10.0, "Rollout", Paint::NAME));
        shapes.push(text(11.0, middle + 7.0, "not kept", Paint::CAPTION));
    }
    if let Some(rollout) = rollout {
        let foot = scene.item(rollout.from).map(|item| item.body.at(0.5, 1.0)).filter(|foot| foot.y < band.top);
        let leftmost = if is_wide { TITLE_WIDTH } else { 10.0 };
        let (links, width) = chain(subject, rollout, band.right - 8.0 - leftmost, band.height() - 22.0);
        // It starts below its node if there is room to its right.
        let start =
            Point::new(foot.map_or(leftmost, |foot| foot.x).min(band.right - 8.0 - width).max(leftmost), middle);
        if let Some(foot) = foot {
            let detour =
                [foot.x, start.x].map(|x| Point::new(x, band.top + 4.0)).into_iter().filter(|_| foot.x - start.x > 1.0);
            shapes.push(Form::Bent([foot].into_iter().chain(detour).chain([start]).collect()).painted(Paint::ROLLOUT));
        }
        shapes.extend(links.iter().map(|shape| shape.form.moved(start).painted(shape.paint)));
    }
    scene.notes.extend(shapes);
    scene.height = bottom;
}

/// As many of the first moves as fit, then the last, and the result. It runs right from the origin, and gives its width.
fn chain(subject: &dyn Subject, rollout: &Rollout, widest: f32, board_height: f32) -> (Vec<Shape>, f32) {
    let (mut shapes, mut x) = (Vec::new(), 0.0);
    let result_width = ems(&rollout.result) * 14.0 + 20.0;
    let room = ((widest - 18.0 - result_width) / (LINK + board_height * 1.16)).max(1.0) as usize;
    let (count, mut played) = (rollout.moves.len(), rollout.moves_to_start.clone());
    let dots = |from: f32, to: f32| Form::Line(Point::new(from, 0.0), Point::new(to, 0.0)).painted(Paint::ROLLOUT);
    for (place, one) in rollout.moves.iter().enumerate() {
        played.push(one.index);
        let Some(game) = subject.tree().positions().filter(|_| place + 1 < room || place + 1 == count) else {
            continue;
        };
        let words =
            if place >= room { format!("{} more", count + 1 - room) } else { fitted(&one.title, LINK / SMALLEST_TEXT) };
        let ink = if place >= room { Ink::Muted } else { Ink::of(one.mover) };
        let at = Point::new(x + LINK / 2.0 + 1.0, -12.0);
        shapes.extend([
            dots(x, x + LINK),
            Form::text(at, SMALLEST_TEXT, Anchor::Middle, words).painted(Paint::CAPTION.filled(ink)),
        ]);
        let (position, before) = (game.board_after(&played), game.board_after(&played[..played.len() - 1]));
        let width = board_height * board::aspect(&position);
        let frame = Area::around(Point::new(x + LINK + width / 2.0, 0.0), width, board_height);
        shapes.push(
            Form::Box(frame, 6.0).painted(Paint::line("rollout board", Ink::Faint, 1.6).dotted().filled(Ink::Paper)),
        );
        shapes.extend(board::pieces(&position, Some(&before), frame.grown(-3.0), Emphasis::Plain));
        x = frame.right;
    }
    let result = Area::around(Point::new(x + 18.0 + result_width / 2.0, 0.0), result_width, 30.0);
    let words = Form::text(result.centre(), 14.0, Anchor::Middle, rollout.result.clone());
    shapes.extend([
        dots(x, result.left),
        Form::Box(result, 8.0).painted(Paint::line("result", Ink::LeafLine, 1.2).filled(Ink::Paper)),
        words.painted(Paint::VALUE.filled(rollout.winner.map_or(Ink::Text, Ink::of))),
    ]);
    (shapes, result.right)
}
