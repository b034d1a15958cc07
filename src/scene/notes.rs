//! The small things around nodes. Each takes the first of its spots that is free, so none covers another.

use super::glyph::small_text;
use super::shape::{ems, fitted};
use super::{Anchor, Area, Edge, Form, Ink, Paint, Point, Ring, Shape};
use crate::search::Window;
use crate::tree::Kind;

pub(super) struct Notes {
    /// Each with the area of the note that it is part of.
    shapes: Vec<(Area, Shape)>,
    pub taken: Vec<Area>,
    /// The straight parts of the edges.
    pub edges: Vec<(Point, Point)>,
    stage: Area,
    /// How far from the left a level's short title may reach.
    titles: f32,
    scale: f32,
    size: f32,
}

impl Notes {
    pub fn new(stage: Area, has_gutter: bool, scale: f32) -> Self {
        let titles = if has_gutter { 0.0 } else { (stage.width() * 0.11).min(62.0) };
        Self { shapes: Vec::new(), taken: Vec::new(), edges: Vec::new(), stage, titles, scale, size: small_text(scale) }
    }

    fn claim(&mut self, width: f32, height: f32, spots: &[Point]) -> Option<Area> {
        let is_free = |area: &Area| {
            let on_stage =
                area.left >= self.stage.left && area.right <= self.stage.right && area.top >= self.stage.top - 0.5;
            on_stage && !self.taken.iter().any(|taken| taken.overlaps(*area))
        };
        let area = spots.iter().map(|&spot| Area::around(spot, width, height)).find(is_free)?;
        self.taken.push(area);
        Some(area)
    }

    fn claim_off_edges(&mut self, width: f32, height: f32, spots: &[Point]) -> Option<Area> {
        let is_clear =
            |spot: &Point| !self.edges.iter().any(|&edge| Area::around(*spot, width, height).is_crossed_by(edge));
        let clear: Vec<Point> = spots.iter().copied().filter(is_clear).collect();
        self.claim(width, height, &clear)
    }

    /// Adds to the note whose area was taken last.
    fn push(&mut self, shape: Shape) {
        self.shapes.push((self.taken.last().copied().unwrap_or_default(), shape));
    }

    /// Takes the area from any notes that are in it.
    fn seize(&mut self, area: Area) -> Area {
        self.shapes.retain(|(owner, _)| !owner.overlaps(area));
        self.taken.push(area);
        area
    }

    pub fn into_shapes(self) -> Vec<Shape> {
        self.shapes.into_iter().map(|(_, shape)| shape).collect()
    }

    fn write(&mut self, at: Point, size: f32, text: String, paint: Paint) {
        self.push(Form::text(at, size, Anchor::Middle, text).painted(paint));
    }

    /// `room` is the width that belongs to the node.
    pub fn name(&mut self, name: &str, kind: Kind, body: Area, room: f32, is_sideways: bool) {
        let size = self.size;
        for room in [room + 2.0, room / 2.0] {
            let text = fitted(name, (room / size).max(2.2));
            let (width, height) = (ems(&text) * size, size);
            let beside =
                |across: f32, down: f32, side: f32| body.at(across, down) + Point::new(side * (width / 2.0 + 3.0), 0.0);
            let above = body.at(0.5, 0.0) + Point::new(0.0, -height / 2.0 - 1.0);
            // It does not wait for a clash with the title, or it would change sides as the stage grows.
            let is_by_title = beside(0.25, 0.24, -1.0).x < self.titles;
            let spots = match kind {
                Kind::Max if is_by_title && !is_sideways => {
                    vec![beside(0.75, 0.24, 1.0), beside(0.25, 0.24, -1.0), above]
                }
                Kind::Leaf if is_sideways => vec![beside(1.0, 0.5, 1.0) + Point::new(3.0, 0.0)],
                Kind::Chance if is_sideways => vec![above],
                Kind::Leaf => vec![body.at(0.5, 1.0) + Point::new(0.0, height / 2.0 + 5.0 * self.scale)],
                Kind::Max => vec![beside(0.25, 0.24, -1.0), beside(0.75, 0.24, 1.0), above],
                Kind::Min => vec![beside(0.25, 0.75, -1.0), beside(0.75, 0.75, 1.0), above],
                Kind::Chance => vec![beside(0.0, 0.5, -1.0), beside(1.0, 0.5, 1.0), above],
            };
            if let Some(area) = self.claim(width, height, &spots) {
                // Above the node, the name lies across its edge.
                if area.bottom <= body.top && !is_sideways {
                    self.push(Form::Box(area, 3.0).painted(Paint::solid("backing", Ink::Paper)));
                }
                return self.write(area.centre(), size, text, Paint::NAME);
            }
        }
    }

    pub fn edge_label(&mut self, text: &str, edge: Edge, room: f32) {
        let size = self.size;
        let text = fitted(text, (room / size).max(7.0) - 0.5);
        let (width, height) = (ems(&text) * size + 6.0, size + 3.0);
        let spots = edge.label_spots(height);
        if let Some(area) = self.claim(width, height, &spots) {
            self.push(Form::Box(area, height / 2.0).painted(Paint::PLATE));
            self.write(area.centre(), size, text, Paint::CAPTION);
        }
    }

    /// Two strokes across the edge.
    pub fn cut_mark(&mut self, edge: Edge, is_labelled: bool) {
        let (centre, along) = edge.cut_spot(is_labelled);
        let size = self.scale.max(0.75);
        let stroke = (Point::new(-along.y, along.x) + along * -0.3) * (9.0 * size);
        self.taken.push(Area::around(centre, 18.0 * size, 16.0 * size));
        for side in [-3.4, 3.4] {
            let middle = centre + along * (side * size);
            self.push(Form::Line(middle - stroke, middle + stroke).painted(Paint::CUT_MARK));
        }
    }

    /// α and β, beside the node or else on one line above it. The active node's is shown even with no free spot.
    pub fn badge(&mut self, window: Window, body: Area, is_active: bool) {
        let size = self.size;
        let texts = [format!("α {}", window.alpha.typeset()), format!("β {}", window.beta.typeset())];
        let [alpha, beta] = [0, 1].map(|line| ems(&texts[line]) * size);
        let (width, height) = (alpha.max(beta).max(2.3 * size) + 13.0, 2.3 * size + 5.0);
        let (centre, reach) = (body.centre(), (body.width() + width) / 2.0 + 7.0 * self.scale);
        let raised = -(body.height() + height) / 2.0 - 1.0;
        let nudge = (body.height() - height).abs().max(12.0) / 2.0;
        let clear_of_halo = (reach + 9.0 * self.scale, 0.0);
        let spots = std::iter::once(clear_of_halo)
            .chain([0.0, -nudge, nudge].into_iter().flat_map(|y| [(reach, y), (-reach, y)]))
            .chain([(reach * 0.75, raised), (-reach * 0.75, raised)]);
        let spots: Vec<Point> = spots.map(|(x, y)| centre + Point::new(x, y)).collect();
        let (area, second) =
            match self.claim_off_edges(width, height, &spots).or_else(|| self.claim(width, height, &spots)) {
                Some(area) => (area, Point::new(0.0, 1.15 * size)),
                None => {
                    let (width, height) = (alpha + beta + 17.0, 1.15 * size + 5.0);
                    let x = centre.x.max(width / 2.0 + 1.0).min(self.stage.right - width / 2.0 - 1.0);
                    let [above, below] = [body.top - height / 2.0 - 1.0, body.bottom + height / 2.0 + 1.0];
                    let spots = [(0.0, above), (0.5, above), (-0.5, above), (0.0, below), (0.5, below), (-0.5, below)];
                    let spots = spots.map(|(shift, y)| Point::new(x + shift * width, y));
                    let area = match self.claim(width, height, &spots) {
                        Some(area) => area,
                        None if is_active => self.seize(Area::around(spots[0], width, height)),
                        None => return,
                    };
                    (area, Point::new(alpha + 6.0, 0.0))
                }
            };
        self.push(Form::Box(area, 6.0).painted(Paint::PLATE));
        let first = Point::new(area.left + 5.5, area.top + 2.5 + 0.575 * size);
        for ((text, at), paint) in texts.into_iter().zip([first, first + second]).zip([Paint::ALPHA, Paint::BETA]) {
            self.push(Form::text(at, size, Anchor::Start, text).painted(paint));
        }
    }

    /// The word or sign that says why a node is ringed.
    pub fn tag(&mut self, ring: Ring, body: Area, is_leaf: bool) {
        let (text, ink) = match ring {
            Ring::Selected => return,
            Ring::Tagged(word) | Ring::Differs(word) => (word, Ink::Text),
            Ring::Right => ("✓", Ink::Best),
            Ring::Wrong => ("×", Ink::Cut),
        };
        let size = self.size;
        let height = size + 5.0;
        let width = (ems(text) * size + 9.0).max(height);
        let (out, up) = (Point::new(width / 2.0 + 2.0, 0.0), Point::new(0.0, height / 2.0 + 1.0));
        let spots = [
            body.at(0.76, 0.2) + out,
            body.at(1.0, 0.2) + out,
            body.at(0.0, 0.2) - out,
            body.at(0.5, 0.0) - up,
            body.at(0.5, 1.0) + up,
            body.at(0.5, 1.0) + up * 3.0,
        ];
        // Between two leaves, a tag could belong to either.
        let area = match self.claim(width, height, &spots[if is_leaf { 3 } else { 0 }..]) {
            Some(area) => area,
            // A mark is small enough for the node's corner, where it hides no cut.
            None if matches!(ring, Ring::Right | Ring::Wrong) => {
                self.seize(Area::around(body.at(0.9, 0.0), 0.0, 0.0)).grown(height / 2.0)
            }
            None => self.seize(Area::around(spots[3], width, height)),
        };
        self.push(Form::Box(area, height / 2.0).painted(Paint::solid("tag", ink)));
        self.write(area.centre(), size, text.into(), Paint::solid("tag text", Ink::Paper).bold());
    }
}
