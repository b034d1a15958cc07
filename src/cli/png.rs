//! Pictures as PNG. The font is built in, so every machine draws the same picture.

use resvg::{tiny_skia, usvg};

use crate::export::{COURSE_SHARPNESS, Drawing};

/// As narrow as the page's own font, so that labels fit their nodes.
const FAMILY: &str = "DejaVu Sans Condensed";

pub(super) fn render_all(drawings: &[Drawing]) -> Result<Vec<Vec<u8>>, String> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_font_data(dejavu::sans_condensed::regular().into());
    fonts.load_font_data(dejavu::sans_condensed::bold().into());
    fonts.set_sans_serif_family(FAMILY);
    drawings.iter().map(|drawing| render(drawing, &options).ok_or("A picture could not be drawn.".into())).collect()
}

fn render(drawing: &Drawing, options: &usvg::Options) -> Option<Vec<u8>> {
    let picture = usvg::Tree::from_str(&drawing.to_svg(""), options).ok()?;
    let size = picture.size().to_int_size().scale_by(COURSE_SHARPNESS)?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height())?;
    resvg::render(&picture, tiny_skia::Transform::from_scale(COURSE_SHARPNESS, COURSE_SHARPNESS), &mut pixels.as_mut());
    pixels.encode_png().ok()
}
