//! The scene of a whole tree, sized for paper.

use super::{ExportError, Written};
use crate::presenter::{Labels, Playback, narrate};
use crate::replay::Frame;
use crate::scene::{Blank, Form, Growing, Look, Rollout, Scene, Shape, Stage, Subject};
use crate::tree::{NodeId, Tree};
use crate::wording::{counted, leaves};

/// A file with a picture for each step holds no more than this.
pub(super) const MOST_STEPS: u32 = 300;

pub(super) const SMALLEST_POINTS: f32 = 6.5;

/// A step, or a blank tree, as it goes into a figure.
pub(crate) struct Printed<'a> {
    pub frame: Frame<'a>,
    labels: Labels,
    playback: Option<Playback<'a>>,
    spells_out: bool,
    shows_boards: bool,
}

/// A scene, and whether any name in it had to be cut short.
pub(super) struct Figure {
    pub scene: Scene,
    pub is_shortened: bool,
}

/// All of a scene that gets painted. Unlike a scene, it can come back from the worker.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn of(scene: &Scene) -> Self {
        Self { width: scene.width, height: scene.height, shapes: scene.shapes().cloned().collect() }
    }
}

/// Only a tree that no picture could hold is folded.
pub(super) fn whole_or_folded(subject: &dyn Subject, preferred_width: f32) -> Scene {
    let whole = Stage::holding(subject, preferred_width).filter(|stage| stage.width.max(stage.height) <= 4_000.0);
    Scene::new(subject, &whole.unwrap_or(Stage::new(1_000.0, 560.0)))
}

/// What a form has room for, in the scene's pixels.
pub(super) struct Room {
    pub preferred_width: f32,
    pub width: f32,
    pub height: f32,
    /// Completes "too large for …", and says what would work.
    pub refusal: &'static str,
}

impl<'a> Printed<'a> {
    pub fn new(frame: Frame<'a>, labels: Labels, is_blank: bool) -> Self {
        let frame = if is_blank { Frame::new(frame.trace, 0) } else { frame };
        Self {
            frame,
            labels,
            playback: (!is_blank).then(|| Playback::new(frame, labels)),
            spells_out: true,
            shows_boards: true,
        }
    }

    pub(super) fn at(&self, step: u32) -> Self {
        Self::new(Frame::new(self.frame.trace, step), self.labels, self.playback.is_none())
    }

    pub(super) fn caption(&self) -> String {
        match self.frame.at {
            0 => format!("A game tree with {}.", leaves(self.tree().leaf_count())),
            _ => narrate(self.frame).plain(),
        }
    }

    /// Names are spelled out in full, and boards drawn, if there is room.
    pub(super) fn figure(&self, room: &Room) -> Result<Figure, ExportError> {
        for (spells_out, shows_boards) in [(true, true), (false, true), (true, false), (false, false)] {
            let subject = Printed { spells_out, shows_boards, ..self.at(self.frame.at) };
            let stage = Stage::holding(&subject, room.preferred_width);
            if let Some(stage) = stage.filter(|stage| stage.width <= room.width && stage.height <= room.height) {
                let scene = Scene::new(&subject, &stage);
                let is_shortened =
                    scene.shapes().any(|shape| shape.form.words().is_some_and(|words| words.ends_with('…')));
                return Ok(Figure { scene, is_shortened });
            }
        }
        let tree = self.tree();
        Err(ExportError::TooLargeToDraw(
            leaves(tree.leaf_count()),
            counted(tree.levels(), "level", "levels"),
            room.refusal,
        ))
    }
}

impl Figure {
    /// The size in points of the smallest score, once the figure is scaled to fit this many points across and down.
    pub fn printed_size(&self, (width, height): (f32, f32)) -> f32 {
        let scores = self.scene.items.iter().flat_map(|item| &item.shapes);
        let sizes = scores.filter_map(|shape| if let Form::Text { size, .. } = shape.form { Some(size) } else { None });
        sizes.fold(f32::MAX, f32::min) * (width / self.scene.width).min(height / self.scene.height)
    }

    /// Warns if the scores would be too small to read in that space. `remedy` is a sentence.
    pub fn written_for(&self, text: String, space: (f32, f32), remedy: &str) -> Written {
        let (size, mut written) = (self.printed_size(space), self.written(text));
        if size < SMALLEST_POINTS {
            let warning =
                format!("The scores will print at about {} pt, which is hard to read. {remedy}", size.round() as u32);
            written.note = Some(written.note.map_or(warning.clone(), |note| format!("{warning} {note}")));
        }
        written
    }

    pub fn written(&self, text: String) -> Written {
        Written {
            text,
            note: self.is_shortened.then(|| "Long names were shortened to fit. DOT and JSON keep them whole.".into()),
        }
    }
}

impl Subject for Printed<'_> {
    fn tree(&self) -> &Tree {
        self.frame.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        self.playback.as_ref().map_or_else(|| Blank(self.tree()).look(node), |playback| playback.look(node))
    }

    fn children(&self, node: NodeId) -> Vec<NodeId> {
        self.playback.as_ref().map_or_else(|| self.frame.trace.drawn_children(node), |playback| playback.children(node))
    }

    fn growing(&self) -> Option<Growing> {
        self.playback.as_ref()?.growing()
    }

    fn rollout(&self) -> Option<&Rollout> {
        self.playback.as_ref()?.rollout()
    }

    fn horizon(&self) -> Option<u32> {
        self.playback.as_ref()?.horizon()
    }

    /// The widest at any step, so that the figures of one search all have the same layout.
    fn widest_label(&self, node: NodeId) -> Option<String> {
        let Some(playback) = &self.playback else { return self.look(node).label };
        let steps = self.frame.trace.steps_of(node).iter().copied().chain([0, self.frame.at, u32::MAX]);
        steps
            .filter_map(|step| playback.label(Frame::new(self.frame.trace, step), node))
            .max_by_key(|label| label.chars().count())
    }

    fn never_folds(&self) -> bool {
        true
    }

    fn shows_boards(&self) -> bool {
        self.shows_boards && self.tree().has_boards()
    }

    fn spells_out(&self) -> bool {
        self.spells_out
    }
}
