//! Pictures as PNG. The font is built in, so every machine draws the same picture.

use resvg::{tiny_skia, usvg};

use crate::export::{COURSE_SHARPNESS, Drawing};

pub(super) struct Painter(usvg::Options<'static>);

impl Painter {
    pub fn new() -> Self {
        let mut options = usvg::Options::default();
        let fonts = options.fontdb_mut();
        // As narrow as the page's own font, so that labels fit their nodes.
        fonts.load_font_data(dejavu::sans_condensed::regular().into());
        fonts.load_font_data(dejavu::sans_condensed::bold().into());
        let family = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
        fonts.set_sans_serif_family(family.expect("a built-in font has a name"));
        Self(options)
    }

    pub fn png(&self, drawing: &Drawing) -> Option<Vec<u8>> {
        render(drawing, &self.0)
    }
}

fn render(drawing: &Drawing, options: &usvg::Options) -> Option<Vec<u8>> {
    let picture = usvg::Tree::from_str(&drawing.to_svg(""), options).ok()?;
    let size = picture.size().to_int_size().scale_by(COURSE_SHARPNESS)?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height())?;
    resvg::render(&picture, tiny_skia::Transform::from_scale(COURSE_SHARPNESS, COURSE_SHARPNESS), &mut pixels.as_mut());
    pixels.encode_png().ok()
}

#[cfg(test)]
mod tests {
    use crate::export::Drawing;
    use crate::scene::{Anchor, Form, Paint, Point};

    #[test]
    fn text_is_painted_in_both_weights() {
        let drawing = |text: &str, paint| {
            let shapes = vec![Form::text(Point::new(30.0, 20.0), 18.0, Anchor::Middle, text.into()).painted(paint)];
            Drawing { width: 60.0, height: 40.0, shapes }
        };
        let drawings = [
            ("", Paint::VALUE),
            ("≥6", Paint::VALUE),
            ("≥5", Paint::VALUE),
            ("≥6", Paint::CAPTION),
            ("≥5", Paint::CAPTION),
        ];
        let pngs = drawings.map(|(text, paint)| super::Painter::new().png(&drawing(text, paint)).unwrap());
        assert_eq!(pngs.iter().collect::<std::collections::BTreeSet<_>>().len(), pngs.len());
    }
}
