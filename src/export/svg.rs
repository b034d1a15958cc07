//! SVG that stands alone: presentation attributes only, so that every renderer draws the same picture.

use super::figure::Room;
use super::{Drawing, ExportError, Printed, Written};
use crate::scene::{Anchor, Form, Ink, Scene, Shape, decimal};

const ROOM: Room = Room {
    preferred_width: 1600.0,
    width: 40_000.0,
    height: 40_000.0,
    refusal: "one picture, which holds up to 420 nodes. DOT, JSON and outlines hold more.",
};
pub(crate) const MARGIN: f32 = 6.0;

pub(super) fn write(printed: &Printed) -> Result<Written, ExportError> {
    picture(printed).map(|(_, written)| written)
}

pub(super) fn picture(printed: &Printed) -> Result<(Scene, Written), ExportError> {
    let figure = printed.figure(&ROOM)?;
    let written = figure.written(element(&figure.scene, &printed.caption()));
    Ok((figure.scene, written))
}

pub(super) fn element(scene: &Scene, title: &str) -> String {
    Drawing::of(scene).to_svg(title)
}

impl Drawing {
    pub fn to_svg(&self, title: &str) -> String {
        let [width, height] = [self.width, self.height].map(|side| decimal((side + 2.0 * MARGIN).ceil()));
        let shapes: String = self.shapes.iter().map(shape).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
             font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#ffffff\"/>\n\
             <g transform=\"translate({margin} {margin})\">\n{shapes}</g>\n</svg>\n",
            escape_markup(title),
            margin = decimal(MARGIN),
        )
    }
}

fn shape(Shape { form, paint }: &Shape) -> String {
    let fill = colour(paint.fill);
    if let Form::Text { at, size, anchor, text } = form {
        let (x, y, size) = (decimal(at.x), decimal(at.y), decimal(*size));
        let weight = if paint.bold { " font-weight=\"bold\"" } else { "" };
        let anchor = if *anchor == Anchor::Middle { " text-anchor=\"middle\"" } else { "" };
        return format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{fill}\"{weight}{anchor}>{}</text>\n",
            escape_markup(text)
        );
    }
    let dashes = paint.pattern.lengths().map_or(String::new(), |[on, off]| format!(" stroke-dasharray=\"{on} {off}\""));
    let stroke = paint
        .stroke
        .map(|_| format!(" stroke=\"{}\" stroke-width=\"{}\"{dashes}", colour(paint.stroke), decimal(paint.width)));
    format!("<path d=\"{}\" fill=\"{fill}\"{}/>\n", form.outline(), stroke.unwrap_or_default())
}

pub(crate) fn colour(ink: Option<Ink>) -> String {
    ink.map_or("none".into(), |ink| format!("#{:06x}", ink.printed()))
}

/// For text and double-quoted attributes, in XML and HTML.
pub(crate) fn escape_markup(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&without_forbidden_characters(text)).into_owned()
}

/// A character that XML forbids, even as an escape, becomes a space.
pub(crate) fn without_forbidden_characters(text: &str) -> String {
    text.replace(|c| (c < ' ' && !matches!(c, '\n' | '\t')) || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
