//! The first screen, rendered once at build time by the page's own components.
//!
//! The tree's layout depends on the size of its box, which is not known yet. It is linear between a few sizes, so its
//! scene is worked out at each of those, and `assets/scripts/first-screen.js` interpolates for the box that it finds.

use html_escape::encode_text;
use serde::Serialize;

use super::Result;
use crate::page::render_first_screen;
use crate::presenter::Playback;
use crate::scene::{Anchor, Form, Point, Scene, Shape, Stage};
use crate::session::Session;
use crate::ui::canvas::{LARGEST_SCALE, class_of};

/// The tree's box has this size in a 1280×720 window. A browser that runs no script scales that picture.
const USUAL_SIZE: (i32, i32) = (806, 406);
/// The levels have no titles in the first range of widths, short ones in the second, and full ones in the third.
const WIDTHS: [&[i32]; 3] = [&[240, 339], &[340, 400, 510, 559], &[560, 806, 1050, 1296, 2800]];
const HEIGHTS: [i32; 6] = [230, 275, 350, 490, 745, 1500];
const TREE_ROLE: &str = "role=\"tree\"";

/// One picture at each of a grid of sizes.
#[derive(Serialize)]
pub(super) struct Sizes {
    widths: &'static [i32],
    heights: [i32; HEIGHTS.len()],
    picture: Picture,
    /// Each holds one of the picture's numbers for every size, by width and then by height.
    series: Vec<Vec<f32>>,
}

/// A scene as SVG, with `{}` where each of its numbers goes.
#[derive(Default, PartialEq, Serialize)]
struct Picture {
    /// What lies under the nodes comes first, then each node, and last what lies over them.
    layers: Vec<String>,
    /// This says which series each `{}` takes. The two that give each node's centre come first.
    numbers: Vec<usize>,
}

/// Gives the whole screen, with its controls disabled until the program replaces them.
pub(super) fn markup() -> String {
    let screen = render_first_screen(USUAL_SIZE).replace(" tabindex=\"0\"", "");
    let view_box = format!("viewBox=\"0 0 {} {}\" {TREE_ROLE}", USUAL_SIZE.0, USUAL_SIZE.1);
    let disable = |screen: String, tag| screen.replace(&format!("<{tag} "), &format!("<{tag} disabled "));
    ["button", "input", "select"].into_iter().fold(screen.replace(TREE_ROLE, &view_box), disable)
}

pub(super) fn sizes() -> Result<Vec<Sizes>> {
    let session = Session::new(Vec::new(), 0);
    WIDTHS.into_iter().map(|widths| sizes_at(&session, widths)).collect()
}

fn sizes_at(session: &Session, widths: &'static [i32]) -> Result<Sizes> {
    let playback = Playback::new(session.frame(), session.workspace().labels());
    let mut drawings = Vec::new();
    for &width in widths {
        for height in HEIGHTS {
            let stage = Stage {
                largest: LARGEST_SCALE,
                camera: crate::ui::canvas::FOLLOW,
                ..Stage::new(width as f32, height as f32)
            };
            drawings.push(Drawing::of(&Scene::new(&playback, &stage)));
        }
    }
    let layers = drawings[0].layers.clone();
    if drawings.iter().any(|drawing| drawing.layers != layers) {
        return Err(format!("The first tree has other shapes at some of the widths {widths:?}.").into());
    }
    let mut sizes =
        Sizes { widths, heights: HEIGHTS, picture: Picture { layers, numbers: Vec::new() }, series: Vec::new() };
    for place in 0..drawings[0].numbers.len() {
        let series: Vec<f32> = drawings.iter().map(|drawing| (drawing.numbers[place] * 10.0).round() / 10.0).collect();
        let index = sizes.series.iter().position(|earlier| *earlier == series).unwrap_or(sizes.series.len());
        if index == sizes.series.len() {
            sizes.series.push(series);
        }
        sizes.picture.numbers.push(index);
    }
    Ok(sizes)
}

/// The layers of one scene, and the numbers that fill them in.
#[derive(Default)]
struct Drawing {
    layers: Vec<String>,
    numbers: Vec<f32>,
}

impl Drawing {
    fn of(scene: &Scene) -> Self {
        let mut drawing = Self::default();
        drawing
            .numbers
            .extend(scene.items.iter().map(|item| item.body.centre()).flat_map(|centre| [centre.x, centre.y]));
        drawing.add_layer(scene.bands.iter().chain(&scene.backdrop), Point::default());
        for item in &scene.items {
            drawing.add_layer(item.shapes.iter(), item.body.centre());
        }
        drawing.add_layer(scene.notes.iter(), Point::default());
        drawing
    }

    fn add_layer<'a>(&mut self, shapes: impl Iterator<Item = &'a Shape>, origin: Point) {
        let layer = shapes.map(|shape| self.element(&shape.form.moved(origin * -1.0).painted(shape.paint))).collect();
        self.layers.push(layer);
    }

    fn element(&mut self, Shape { form, paint }: &Shape) -> String {
        let class = class_of(paint);
        if let Form::Text { at, size, anchor, text } = form {
            self.numbers.extend([at.x, at.y, *size]);
            let anchor = if *anchor == Anchor::Start { " text-anchor='start'" } else { "" };
            return format!(
                "<text class='{class}' x='{{}}' y='{{}}' font-size='{{}}'{anchor}>{}</text>",
                encode_text(text)
            );
        }
        let mut outline = String::new();
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || b".-".contains(byte);
        for run in form.outline().as_bytes().chunk_by(|one, next| is_numeric(one) == is_numeric(next)) {
            let run = String::from_utf8_lossy(run);
            match run.parse() {
                Ok(number) => {
                    self.numbers.push(number);
                    outline += "{}";
                }
                Err(_) => outline += &run,
            }
        }
        self.numbers.push(paint.width);
        format!("<path class='{class}' d='{outline}' stroke-width='{{}}'/>")
    }
}
