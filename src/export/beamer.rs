//! A Beamer frame with one overlay for each step. A shape is written once, with the overlays that show it.

use super::figure::{MOST_STEPS, Room};
use super::latex::escape;
use super::tikz::{PAGE, Pen};
use super::{ExportError, Printed, Written, listing};
use crate::scene::{Form, Paint, Scene, Shape};

const SLIDE: Room = Room {
    height: 740.0,
    refusal: "a slide, where its scores would be too small to read. SVG and PNG hold more.",
    ..PAGE
};
/// In points: the width of a 4:3 frame, and the height that it has for the tree.
const FRAME: (f32, f32) = (307.0, 135.0);
/// The listing is 180 pt wide, so its text is 7 pt.
const LISTING_WIDTH: f32 = 360.0;
const LISTING_SIZE: f32 = 14.0;

/// A command, and the first and last overlay of each run that shows it.
type Shown = (String, Vec<(u32, u32)>);

/// Overlays merge the steps' shapes, so the order of drawing has to come from what each shape is.
const LAYERS: usize = 6;

fn layer(shape: &Shape, is_backdrop: bool, is_note: bool) -> usize {
    match shape.form {
        Form::Text { .. } => 5,
        _ if is_note => 4,
        _ if !is_backdrop => 3,
        Form::Line(..) | Form::Bent(_) => 2,
        _ => usize::from(shape.paint == Paint::HALO),
    }
}

/// Overlay 1 is step 0, and the last is the step that was asked for.
pub(super) fn write(printed: &Printed) -> Result<Written, ExportError> {
    let (figure, last) = (printed.figure(&SLIDE)?, printed.frame.at);
    if last > MOST_STEPS {
        return Err(ExportError::TooManyOverlays(last + 1));
    }
    let (mut tree, mut code, mut sentences) = (Overlays::default(), Overlays::default(), String::new());
    let listing_at = |step| listing::scene(printed.at(step).frame, LISTING_WIDTH, LISTING_SIZE);
    for overlay in 1..=last + 1 {
        let step = printed.at(overlay - 1);
        tree.add(&step.figure(&SLIDE)?.scene, overlay)?;
        code.add(&listing_at(overlay - 1), overlay)?;
        sentences += &format!("  {}%\n", only(&[(overlay, overlay)], last + 1, &escape(&step.caption())?));
    }
    let height = (0..=last).map(|step| listing_at(step).height).fold(0.0, f32::max);
    let code_size = Scene { height, ..listing_at(last) };
    let text = format!(
        "% Needs \\usepackage{{tikz}}. A handout shows the last step.\n\\begin{{frame}}{{{}}}\n\\centering\n{}\\par\\smallskip\n\
         \\begin{{minipage}}[c]{{0.41\\linewidth}}\\parbox[t][0.3\\textheight]{{\\linewidth}}{{\\scriptsize\\raggedright\n{sentences}}}\\end{{minipage}}\\hfill\n\
         \\begin{{minipage}}[c]{{0.57\\linewidth}}\n{}\\end{{minipage}}\n\\end{{frame}}\n",
        printed.frame.trace.rules().algorithm.title(),
        tree.picture(&figure.scene, last + 1, "0.51\\textheight"),
        code.picture(&code_size, last + 1, "0.31\\textheight"),
    );
    Ok(figure.written_for(text, FRAME, "Use aspectratio=169, the Slides export, or a smaller tree."))
}

/// A picture that changes from one overlay to the next.
#[derive(Default)]
struct Overlays {
    pen: Pen,
    layers: [Vec<Shown>; LAYERS],
}

impl Overlays {
    fn add(&mut self, scene: &Scene, overlay: u32) -> Result<(), ExportError> {
        let (first_node, first_note) =
            (scene.bands.len() + scene.backdrop.len(), scene.shapes().count() - scene.notes.len());
        for (place, shape) in scene.shapes().enumerate() {
            let command = self.pen.command(shape)?;
            let layer = &mut self.layers[layer(shape, place < first_node, place >= first_note)];
            match layer.iter_mut().find(|(known, _)| *known == command) {
                Some((_, spans)) => match spans.last_mut() {
                    Some((_, end)) if *end + 1 >= overlay => *end = overlay,
                    _ => spans.push((overlay, overlay)),
                },
                None => layer.push((command, vec![(overlay, overlay)])),
            }
        }
        Ok(())
    }

    fn picture(&self, size: &Scene, overlays: u32, height: &str) -> String {
        let commands =
            self.layers.iter().flatten().map(|(command, spans)| format!("  {}\n", only(spans, overlays, command)));
        self.pen.wrap(size, &commands.collect::<String>(), "\\linewidth", height)
    }
}

/// A handout ignores overlays unless it is told, and would print every step on top of the others.
fn only(spans: &[(u32, u32)], overlays: u32, text: &str) -> String {
    if spans == [(1, overlays)] {
        return text.into();
    }
    let handout = if spans.last().is_some_and(|&(_, end)| end == overlays) { "" } else { "| handout:0" };
    let spans: Vec<String> =
        spans.iter().map(|(from, to)| if from == to { from.to_string() } else { format!("{from}-{to}") }).collect();
    format!("\\only<{}{handout}>{{{text}}}", spans.join(","))
}
