//! The first screen, rendered at build time by the page's own components.
//!
//! The tree's layout depends on the size of its box, which is not known yet. It is linear between a few sizes, so it
//! is rendered at each of those, and `assets/scripts/first-screen.js` interpolates for the box that it finds.

use serde::Serialize;

use super::Result;
use crate::ui::render_first_screen;

/// The tree's box in a 1280×720 window, for a browser that runs no script.
const USUAL_SIZE: (i32, i32) = (806, 406);
/// The levels have no titles in the first range of widths, short ones in the second, and full ones in the third.
const WIDTHS: [&[i32]; 3] = [&[240, 339], &[340, 400, 510, 559], &[560, 806, 1050, 1296, 2800]];
const HEIGHTS: [i32; 6] = [230, 275, 350, 490, 745, 1500];
const TREE_ROLE: &str = "role=\"tree\"";
const GEOMETRY: [&str; 7] = ["style", "d", "x", "y", "width", "height", "font-size"];

/// One picture at each of a grid of sizes.
#[derive(Serialize)]
pub(super) struct Sizes {
    widths: &'static [i32],
    heights: [i32; HEIGHTS.len()],
    /// The picture, with `{7}` where a number from series 7 goes.
    markup: String,
    /// Each holds a number for every size, by width and then by height.
    series: Vec<Vec<f32>>,
}

/// The whole screen, with its controls disabled until the program replaces them.
pub(super) fn markup() -> String {
    let screen = render_first_screen(USUAL_SIZE).replace(" tabindex=\"0\"", "");
    let view_box = format!("viewBox=\"0 0 {} {}\" {TREE_ROLE}", USUAL_SIZE.0, USUAL_SIZE.1);
    let disable = |screen: String, tag| screen.replace(&format!("<{tag} "), &format!("<{tag} disabled "));
    ["button", "input", "select"].into_iter().fold(screen.replace(TREE_ROLE, &view_box), disable)
}

pub(super) fn sizes() -> Result<Vec<Sizes>> {
    WIDTHS.into_iter().map(sizes_at).collect()
}

fn sizes_at(widths: &'static [i32]) -> Result<Sizes> {
    let grid = widths.iter().flat_map(|&width| HEIGHTS.map(|height| (width, height)));
    let pictures = grid.map(|size| Ok(split_numbers(&picture(size)?))).collect::<Result<Vec<_>>>()?;
    let (texts, numbers) = &pictures[0];
    if pictures.iter().any(|(other, _)| other != texts) {
        return Err(format!("The first tree has other elements at some of the widths {widths:?}.").into());
    }
    let mut sizes = Sizes { widths, heights: HEIGHTS, markup: texts[0].clone(), series: Vec::new() };
    for place in 0..numbers.len() {
        let series: Vec<f32> = pictures.iter().map(|(_, numbers)| numbers[place]).collect();
        let index = sizes.series.iter().position(|earlier| *earlier == series).unwrap_or(sizes.series.len());
        if index == sizes.series.len() {
            sizes.series.push(series);
        }
        sizes.markup += &format!("{{{index}}}{}", texts[place + 1]);
    }
    Ok(sizes)
}

/// What is inside the tree's `<svg>`.
fn picture(size: (i32, i32)) -> Result<String> {
    let screen = render_first_screen(size).replace(" tabindex=\"0\"", "");
    let inside = || Some(screen.split_once(TREE_ROLE)?.1.split_once('>')?.1.split_once("</svg>")?.0);
    Ok(inside().ok_or("The first screen has no tree.")?.to_owned())
}

/// The numbers in geometric attributes, and the texts around them.
fn split_numbers(markup: &str) -> (Vec<String>, Vec<f32>) {
    let (mut texts, mut numbers, mut text) = (Vec::new(), Vec::new(), String::new());
    let mut is_geometry = false;
    for piece in markup.split_inclusive('"') {
        let mut rest = piece;
        let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || c == '-';
        while let Some(start) = rest.find(is_numeric).filter(|_| is_geometry) {
            let end = rest[start..].find(|c| !is_numeric(c)).map_or(rest.len(), |length| start + length);
            texts.push(std::mem::take(&mut text) + &rest[..start]);
            numbers.extend(rest[start..end].parse::<f32>());
            rest = &rest[end..];
        }
        text += rest;
        is_geometry = GEOMETRY.iter().any(|name| piece.ends_with(&format!(" {name}=\"")));
    }
    texts.push(text);
    (texts, numbers)
}
