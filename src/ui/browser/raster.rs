//! A scene as a PNG. It is painted directly, since a host's content policy may forbid loading an SVG as an image.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::document;
use crate::export::{Drawing, PICTURE_MARGIN, colour};
use crate::scene::{Anchor, Form, Shape, decimal};

/// iOS has the tightest limits on a canvas.
const LONGEST_SIDE: f64 = 8_192.0;
const MOST_PIXELS: f64 = 16_000_000.0;

/// A promise of the PNG, or of null. Safari copies an image only if it is promised in the click itself.
pub(crate) fn png(drawing: &Drawing, sharpness: f32) -> Promise {
    Promise::new(&mut |resolve, reject| {
        if let Err(error) = painted(drawing, sharpness.into()).and_then(|canvas| canvas.to_blob(&resolve)) {
            reject.call1(&JsValue::NULL, &error).ok();
        }
    })
}

fn painted(drawing: &Drawing, sharpness: f64) -> Result<HtmlCanvasElement, JsValue> {
    let [width, height] = [drawing.width, drawing.height].map(|side| f64::from(side + 2.0 * PICTURE_MARGIN));
    let scale = sharpness.min(LONGEST_SIDE / width.max(height)).min((MOST_PIXELS / (width * height)).sqrt());
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.scale(scale, scale)?;
    pen.set_fill_style_str("#ffffff");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.translate(PICTURE_MARGIN.into(), PICTURE_MARGIN.into())?;
    pen.set_line_cap("round");
    pen.set_line_join("round");
    drawing.shapes.iter().try_for_each(|shape| paint(&pen, shape))?;
    Ok(canvas)
}

fn paint(pen: &CanvasRenderingContext2d, Shape { form, paint }: &Shape) -> Result<(), JsValue> {
    pen.set_fill_style_str(&colour(paint.fill));
    if let Form::Text { at, size, anchor, text } = form {
        let weight = if paint.bold { 600 } else { 400 };
        pen.set_font(&format!("{weight} {}px 'Lab Sans', system-ui, sans-serif", decimal(*size)));
        pen.set_text_align(if *anchor == Anchor::Middle { "center" } else { "left" });
        return pen.fill_text(text, at.x.into(), at.y.into());
    }
    let path = Path2d::new_with_path_string(&form.outline())?;
    if paint.fill.is_some() {
        pen.fill_with_path_2d(&path);
    }
    if paint.stroke.is_some() {
        pen.set_stroke_style_str(&colour(paint.stroke));
        pen.set_line_width(paint.width.into());
        let dashes = paint.pattern.lengths().into_iter().flatten().map(JsValue::from).collect::<Array>();
        pen.set_line_dash(&dashes)?;
        pen.stroke_with_path(&path);
    }
    Ok(())
}
