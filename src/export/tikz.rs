//! A TikZ fragment. Each kind of shape has a named style, so that one edit changes them all.

use super::figure::{Figure, Room, SMALLEST_POINTS};
use super::latex::escape;
use super::{ExportError, Printed, Written};
use crate::scene::{Anchor, Arrangement, Form, Ink, Paint, Point, Scene, Shape, Stage, decimal, ems};

/// In points: the width of an `article`, and the share of its height that a figure may take.
const ARTICLE: (f32, f32) = (345.0, 467.0);
const SIDEWAYS_WIDTH: f32 = 480.0;
pub(super) const PAGE: Room = Room {
    preferred_width: 640.0,
    width: 1_000.0,
    height: 1_300.0,
    refusal: "a page, where its scores would be too small to read. SVG and DOT hold more.",
};

pub(super) fn write(printed: &Printed) -> Result<Written, ExportError> {
    let mut figure = printed.figure(&PAGE)?;
    if figure.printed_size(ARTICLE) < SMALLEST_POINTS {
        let scene = Scene::new(printed, &Stage { may_turn: true, ..Stage::new(SIDEWAYS_WIDTH, PAGE.height) });
        let turned = Figure { scene, ..figure };
        if turned.scene.arrangement == Arrangement::Sideways
            && turned.printed_size(ARTICLE) > figure.printed_size(ARTICLE)
        {
            figure = turned;
        }
    }
    let full_width =
        if figure.scene.arrangement == Arrangement::Sideways { SIDEWAYS_WIDTH } else { PAGE.preferred_width };
    let share = (figure.scene.width / full_width * 100.0).min(100.0) as u32;
    let width = if share < 100 { format!("0.{share:02}\\linewidth") } else { "\\linewidth".into() };
    let picture = picture(&figure.scene, &width, "0.85\\textheight")?;
    let text = format!("% Needs \\usepackage{{tikz}}.\n% {}\n{picture}", escape(&printed.caption())?);
    Ok(figure.written_for(text, ARTICLE, "Use a landscape page, or a smaller tree."))
}

pub(super) fn picture(scene: &Scene, width: &str, height: &str) -> Result<String, ExportError> {
    let mut pen = Pen::default();
    let mut body = String::new();
    let nodes = scene.items.iter().map(|item| &item.shapes[..]);
    let layers = [
        ("Levels and edges", vec![&scene.bands[..], &scene.backdrop[..]]),
        ("Nodes, in preorder", nodes.collect()),
        ("Names, cuts and windows", vec![&scene.notes[..]]),
    ];
    for (heading, groups) in layers {
        body += &format!("  % {heading}\n");
        for shape in groups.into_iter().flatten() {
            body += &format!("  {}\n", pen.command(shape)?);
        }
    }
    Ok(pen.wrap(scene, &body, width, height))
}

/// Collects the colours and styles that its commands use.
#[derive(Default)]
pub(super) struct Pen {
    inks: Vec<Ink>,
    styles: Vec<Paint>,
}

impl Pen {
    pub fn command(&mut self, Shape { form, paint }: &Shape) -> Result<String, ExportError> {
        for ink in paint.fill.into_iter().chain(paint.stroke) {
            if !self.inks.contains(&ink) {
                self.inks.push(ink);
            }
        }
        let known = self.styles.iter().find(|style| style.role == paint.role).copied();
        self.styles.extend(known.is_none().then_some(*paint));
        let mut options = format!("ml {}", paint.role);
        if let Some(ink) = paint.fill.filter(|_| known.is_some_and(|style| style.fill != paint.fill)) {
            options += &format!(", {}={}", if form.words().is_some() { "text" } else { "fill" }, colour(ink));
        }
        if let Some(ink) = paint
            .stroke
            .filter(|_| known.is_some_and(|style| (style.stroke, style.width) != (paint.stroke, paint.width)))
        {
            options += &format!(", draw={}, line width={}pt", colour(ink), decimal(paint.width));
        }
        let at = |point: Point| format!("({},{})", decimal(point.x), decimal(point.y));
        Ok(match form {
            Form::Line(from, to) => format!("\\path[{options}] {} -- {};", at(*from), at(*to)),
            Form::Bent(corners) => {
                let corners: Vec<String> = corners.iter().map(|&corner| at(corner)).collect();
                format!("\\path[{options}, rounded corners=4pt] {};", corners.join(" -- "))
            }
            Form::Polygon(corners) => format!(
                "\\path[{options}] {}cycle;",
                corners.iter().map(|&corner| at(corner) + " -- ").collect::<String>()
            ),
            Form::Many(forms) => {
                let commands = forms.iter().map(|form| self.command(&form.clone().painted(*paint)));
                commands.collect::<Result<Vec<_>, _>>()?.join(" ")
            }
            Form::Circle(centre, radius) => {
                format!("\\path[{options}] {} circle[radius={}];", at(*centre), decimal(*radius))
            }
            Form::Box(area, radius) => {
                format!(
                    "\\path[{options}, rounded corners={}pt] {} rectangle {};",
                    decimal(*radius),
                    at(area.at(0.0, 0.0)),
                    at(area.at(1.0, 1.0))
                )
            }
            Form::Text { at: point, size, anchor, text } => {
                let anchor = if *anchor == Anchor::Start { ", anchor=base west" } else { "" };
                format!(
                    "\\node[{options}, scale={}{anchor}] at {} {{{}}};",
                    decimal(size / 10.0),
                    at(*point),
                    fitted(text)?
                )
            }
        })
    }

    /// Scaled to fit within the width and the height. The group keeps its colours from the rest of the document.
    pub fn wrap(&self, scene: &Scene, body: &str, width: &str, height: &str) -> String {
        let colours: String = self
            .inks
            .iter()
            .map(|&ink| format!("\\definecolor{{{}}}{{HTML}}{{{:06X}}}%\n", colour(ink), ink.printed()))
            .collect();
        let styles: String = self
            .styles
            .iter()
            .map(|paint| format!("  ml {}/.style={{{}}},\n", paint.role, style(paint, body)))
            .collect();
        format!(
            "\\begingroup\n{colours}\\setkeys{{Gin}}{{keepaspectratio}}%\n\\noindent\\resizebox{{{width}}}{{{height}}}{{%\n\
             \\begin{{tikzpicture}}[\n  x=1pt, y=-1pt, line cap=round, line join=round,\n  \
             every node/.style={{anchor=base, inner sep=0pt, node font=\\fontsize{{10}}{{10}}\\sffamily}},\n{styles}]\n  \
             \\useasboundingbox (0,0) rectangle ({},{});\n{body}\\end{{tikzpicture}}}}%\n\\endgroup\n",
            decimal(scene.width),
            decimal(scene.height),
        )
    }
}

/// TeX's signs are wider than the page's, so a text that has one is shrunk to the room that the scene gave it.
fn fitted(text: &str) -> Result<String, ExportError> {
    let (escaped, room) = (escape(text)?, decimal(ems(text) * 10.0));
    Ok(if escaped.contains('$') {
        format!("\\resizebox{{\\ifdim\\width>{room}pt {room}pt\\else\\width\\fi}}{{!}}{{{escaped}}}")
    } else {
        escaped
    })
}

fn style(paint: &Paint, body: &str) -> String {
    let is_text = body.contains(&format!("\\node[ml {},", paint.role));
    let mut options = Vec::new();
    options.extend(paint.fill.map(|ink| format!("{}={}", if is_text { "text" } else { "fill" }, colour(ink))));
    options.extend(paint.stroke.map(|ink| format!("draw={}, line width={}pt", colour(ink), decimal(paint.width))));
    options.extend(paint.pattern.lengths().map(|[on, off]| format!("dash pattern=on {on}pt off {off}pt")));
    options.extend(paint.bold.then(|| "font=\\bfseries\\boldmath".into()));
    options.join(", ")
}

fn colour(ink: Ink) -> String {
    format!("ml{}", ink.token().replace('-', ""))
}
