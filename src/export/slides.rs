//! One web page with a slide for each step: the tree, the listing and the sentence. Printed, each is a page of a PDF.

use super::figure::{MOST_STEPS, Room};
use super::{ExportError, Printed, Written, listing, svg};
use crate::scene::{Anchor, Form, Paint, Point, Scene, Shape, Stage, ems};

const SLIDE: Point = Point::new(1280.0, 720.0);
const ROOM: Room =
    Room { preferred_width: 800.0, width: 1_600.0, height: 1_100.0, refusal: "a slide. PNG and SVG hold more." };
const MARGIN: f32 = 18.0;
/// The width of a tree that has the listing beside it. A wider one has it below.
const BESIDE: f32 = 780.0;
const SENTENCE_SIZE: f32 = 25.0;

pub(super) fn write(printed: &Printed) -> Result<Written, ExportError> {
    let (figure, last) = (printed.figure(&ROOM)?, printed.frame.at);
    if last > MOST_STEPS {
        return Err(ExportError::TooManySlides(last + 1));
    }
    let is_wide = printed.frame.trace.tree().leaf_count() > 12 || figure.scene.width > ROOM.preferred_width;
    let slides: String = (0..=last).map(|step| slide(&printed.at(step), is_wide)).collect();
    Ok(figure.written(format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{}, step by step</title>\n<style>\n\
         html {{ scroll-snap-type: y mandatory; }}\nbody {{ margin: 0; }}\n\
         svg {{ display: block; width: 100%; height: 100vh; scroll-snap-align: start; break-inside: avoid; }}\n\
         @page {{ size: 1280px 720px; margin: 0; }}\n</style>\n{slides}</html>\n",
        printed.frame.trace.rules().algorithm.title(),
    )))
}

fn slide(step: &Printed, is_wide: bool) -> String {
    let width = SLIDE.x - 2.0 * MARGIN;
    let (tree_size, listing_at, listing_size, sentence_at, sentence_width) = if is_wide {
        (Point::new(width, 450.0), Point::new(800.0, 478.0), 15.0, Point::new(MARGIN, 510.0), 750.0)
    } else {
        (Point::new(BESIDE, 570.0), Point::new(MARGIN + BESIDE + 10.0, 130.0), 19.0, Point::new(MARGIN, 625.0), width)
    };
    let tree = Scene::new(step, &Stage { largest: 1.5, ..Stage::new(tree_size.x, tree_size.y) });
    let moved = |by: Point| move |shape: &Shape| shape.form.moved(by).painted(shape.paint);
    let mut shapes: Vec<Shape> = tree.shapes().map(moved(Point::new(MARGIN, MARGIN))).collect();
    let code = listing::scene(step.frame, SLIDE.x - MARGIN - listing_at.x, listing_size);
    shapes.extend(code.shapes().map(moved(listing_at)));
    for (row, line) in wrapped(&step.caption(), sentence_width / SENTENCE_SIZE).into_iter().enumerate() {
        let at = sentence_at + Point::new(0.0, row as f32 * SENTENCE_SIZE * 1.3);
        shapes.push(Form::text(at, SENTENCE_SIZE, Anchor::Start, line).painted(Paint { bold: false, ..Paint::VALUE }));
    }
    svg::element(&Scene { width: SLIDE.x, height: SLIDE.y, backdrop: shapes, ..Scene::default() }, &step.caption())
}

/// `room` is in ems.
fn wrapped(sentence: &str, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split(' ') {
        match lines.last_mut().filter(|line| ems(line) + ems(word) < room) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}
