//! A Beamer frame with one overlay for each step. A shape is written once, with the overlays that show it.

use super::figure::Room;
use super::latex::escape;
use super::tikz::{PAGE, Pen};
use super::{Printed, Written};
use crate::scene::{Form, Paint, Shape};

const SLIDE: Room = Room {
    height: 620.0,
    refusal: "a slide, where its scores would be too small to read. SVG and PNG hold more.",
    ..PAGE
};
const MOST_STEPS: u32 = 300;

/// A command, and the first and last overlay of each run that shows it.
type Shown = (String, Vec<(u32, u32)>);

/// Overlays merge the steps' shapes, so the order of drawing has to come from what each shape is.
const LAYERS: usize = 6;

fn layer(shape: &Shape, is_backdrop: bool, is_note: bool) -> usize {
    match shape.form {
        Form::Text { .. } => 5,
        _ if is_note => 4,
        _ if !is_backdrop => 3,
        Form::Line(..) => 2,
        _ => usize::from(shape.paint == Paint::HALO),
    }
}

/// Overlay 1 is step 0, and the last is the step that was asked for.
pub(super) fn write(printed: &Printed) -> Result<Written, String> {
    let (figure, last) = (printed.figure(&SLIDE)?, printed.frame.at);
    if last > MOST_STEPS {
        return Err(format!(
            "This would take {} overlays, and the limit is 301. Stop at an earlier step, or export one step as TikZ.",
            last + 1
        ));
    }
    let mut pen = Pen::default();
    let mut layers: [Vec<Shown>; LAYERS] = Default::default();
    let mut sentences = String::new();
    for overlay in 1..=last + 1 {
        let step = printed.at(overlay - 1);
        let scene = step.figure(&SLIDE)?.scene;
        let first_note = scene.shapes().count() - scene.notes.len();
        for (place, shape) in scene.shapes().enumerate() {
            let (command, layer) =
                (pen.command(shape)?, &mut layers[layer(shape, place < scene.backdrop.len(), place >= first_note)]);
            match layer.iter_mut().find(|(known, _)| *known == command) {
                Some((_, spans)) => match spans.last_mut() {
                    Some((_, end)) if *end + 1 >= overlay => *end = overlay,
                    _ => spans.push((overlay, overlay)),
                },
                None => layer.push((command, vec![(overlay, overlay)])),
            }
        }
        sentences += &format!("  \\only<{overlay}>{{{}}}%\n", escape(&step.caption())?);
    }
    let line = |(command, spans): &Shown| {
        if spans[..] == [(1, last + 1)] {
            return format!("  {command}\n");
        }
        format!(
            "  \\only<{}>{{{command}}}\n",
            spans.iter().map(|(from, to)| format!("{from}-{to}")).collect::<Vec<_>>().join(",")
        )
    };
    let picture = pen.wrap(
        &figure.scene,
        &layers.iter().flatten().map(line).collect::<String>(),
        "\\linewidth",
        "0.66\\textheight",
    );
    Ok(figure.written(format!(
        "% Needs \\usepackage{{tikz}}.\n\\begin{{frame}}{{{}}}\n\\centering\n{picture}\\par\\smallskip\n\
         \\parbox[t][3\\baselineskip]{{\\linewidth}}{{\\small\\raggedright\n{sentences}}}\n\\end{{frame}}\n",
        printed.frame.trace.rules().algorithm.title(),
    )))
}
