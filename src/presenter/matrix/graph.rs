//! The graph of a side that has two lines: MAX's average against each reply, for every chance of the first line.

use super::{Beat, MatrixMoment};
use crate::fraction::{Fraction, approximate, brief, whole};
use crate::matrix::{Matrix, Strike};
use crate::scene::{Anchor, Area, Form, Ink, Paint, Point, Scene, Shape, Stage, ems, fitted};
use crate::tree::Player;

/// With more replies than this, their names would cover one another.
const MOST_NAMED: usize = 4;
/// The worst case is drawn in this many straight pieces, beside the one that ends at its peak.
const PIECES: u16 = 120;

pub(crate) struct Graph {
    pub player: Player,
    pub lines: [usize; 2],
    pub replies: Vec<usize>,
    pub(super) strikes_before: usize,
}

/// The page lays its slider over the foot of this, so the margins are fixed. `styles/views/matrix.css` has the same.
fn plot_area(stage: &Stage) -> Area {
    Area { left: 46.0, top: 18.0, right: stage.width - 46.0, bottom: stage.height - 50.0 }
}

impl Graph {
    pub(super) fn of(matrix: &Matrix, strikes: &[Strike]) -> Option<Self> {
        let after = |strikes_before: usize, player: Player| {
            let left = |player| matrix.lines_left(player, &strikes[..strikes_before]);
            Some(Self {
                player,
                lines: left(player).try_into().ok()?,
                replies: left(player.opponent()),
                strikes_before,
            })
        };
        (0..=strikes.len()).find_map(|count| after(count, Player::Max).or_else(|| after(count, Player::Min)))
    }

    pub fn letter(&self) -> char {
        self.player.pick('p', 'q')
    }

    pub fn title(&self) -> String {
        format!("MAX's average for each {}", self.letter())
    }

    pub(super) fn mixture(&self, matrix: &Matrix, chance: &Fraction) -> Vec<Fraction> {
        let mut mixture = vec![whole(0); matrix.count(self.player)];
        mixture[self.lines[0]] = chance.clone();
        mixture[self.lines[1]] = whole(1) - chance;
        mixture
    }

    pub fn picture(&self, moment: MatrixMoment, stage: &Stage) -> Scene {
        let matrix = &moment.story.matrix;
        let ends = |&reply: &usize| [1, 0].map(|end| matrix.score(self.player, self.lines[end], reply).approximate());
        let ends: Vec<[f64; 2]> = self.replies.iter().map(ends).collect();
        let (low, high) =
            ends.iter().flatten().fold((f64::MAX, f64::MIN), |(low, high), &end| (low.min(end), high.max(end)));
        let plot = Plot { graph: self, moment, area: plot_area(stage), low, span: (high - low).max(1e-9), ends };
        let mut shapes = plot.frame();
        if moment.beat >= Beat::WorstCase || moment.dragged.is_some() {
            shapes.extend(plot.worst_case());
        }
        shapes.extend(plot.replies());
        shapes.extend(plot.marker());
        Scene { width: stage.width, height: stage.height, notes: shapes, ..Scene::default() }
    }
}

struct Plot<'a> {
    graph: &'a Graph,
    moment: MatrixMoment<'a>,
    area: Area,
    low: f64,
    span: f64,
    /// These are each reply's averages at the chances 0 and 1.
    ends: Vec<[f64; 2]>,
}

fn centred(at: Point, size: f32, text: String, paint: Paint) -> Shape {
    Form::text(at, size, Anchor::Middle, text).painted(paint)
}

fn plate(at: Point, size: f32, text: String, frame: Paint, paint: Paint) -> [Shape; 2] {
    let area = Area::around(at, (ems(&text) * size + 10.0).max(size + 10.0), size + 10.0);
    [Form::Box(area, 6.0).painted(frame), centred(at, size, text, paint)]
}

impl Plot<'_> {
    /// There is room under the lowest score for the slider.
    fn point(&self, chance: f64, score: f64) -> Point {
        self.area.at(chance as f32, (0.88 * (1.0 - (score - self.low) / self.span)) as f32)
    }

    fn worst_at(&self, chance: f64) -> f64 {
        let averages = self.ends.iter().map(|[start, end]| start + (end - start) * chance);
        averages.reduce(|one, other| self.graph.player.pick(one.min(other), one.max(other))).unwrap_or_default()
    }

    fn frame(&self) -> Vec<Shape> {
        let (area, matrix) = (self.area, &self.moment.story.matrix);
        let axis = Paint::line("axis", Ink::Faint, 1.0);
        let mut shapes =
            vec![Form::Line(area.at(0.0, 1.0), area.at(1.0, 1.0)).painted(Paint::line("track", Ink::Rule, 6.0))];
        if self.low < 0.0 && self.low + self.span > 0.0 {
            shapes.push(Form::Line(self.point(0.0, 0.0), self.point(1.0, 0.0)).painted(axis));
            shapes.push(centred(self.point(0.0, 0.0) - Point::new(30.0, 0.0), 12.0, "0".into(), Paint::CAPTION));
        }
        for (end, line, inward) in [(0.0, 1, 1.0), (1.0, 0, -1.0)] {
            let name = format!("always {}", matrix.name(self.graph.player, self.graph.lines[line]));
            let name = fitted(&name, area.width() / 2.0 / 12.0);
            let shift = inward * (ems(&name) * 6.0 - 20.0);
            shapes.push(Form::Line(area.at(end, 0.0), area.at(end, 1.0)).painted(axis));
            shapes.push(centred(area.at(end, 1.0) + Point::new(shift, 40.0), 12.0, name, Paint::CAPTION));
        }
        shapes
    }

    fn worst_case(&self) -> [Shape; 2] {
        let player = self.graph.player;
        let peak = approximate(&self.moment.story.solution.mixture(player)[self.graph.lines[0]]);
        let mut chances: Vec<f64> = (0..=PIECES).map(|piece| f64::from(piece) / f64::from(PIECES)).collect();
        chances.insert(chances.partition_point(|&chance| chance < peak), peak);
        let edge: Vec<Point> = chances.into_iter().map(|chance| self.point(chance, self.worst_at(chance))).collect();
        let side = player.pick(0.99, 0.0);
        let region = [&edge[..], &[self.area.at(1.0, side), self.area.at(0.0, side)]].concat();
        [
            Form::Polygon(region).painted(Paint::solid("guaranteed", Ink::Band(player, 0))),
            Form::Bent(edge).painted(Paint::line("worst case", Ink::Fill(player, 0), 8.0)),
        ]
    }

    fn replies(&self) -> Vec<Shape> {
        let (graph, matrix) = (self.graph, &self.moment.story.matrix);
        let other = graph.player.opponent();
        let (mut lines, mut labels) = (Vec::new(), Vec::new());
        let mut taken: Vec<Area> = Vec::new();
        let mut add_if_free = |shapes: [Shape; 2]| {
            let Form::Box(area, _) = shapes[0].form else { return false };
            let is_free = !taken.iter().any(|other| other.overlaps(area));
            if is_free {
                taken.push(area);
                labels.extend(shapes);
            }
            is_free
        };
        let ends_of = |[start, end]: [f64; 2]| (self.point(0.0, start), self.point(1.0, end));
        for (&reply, &ends) in graph.replies.iter().zip(&self.ends) {
            let (from, to) = ends_of(ends);
            let paint = if self.moment.is_struck(other, reply) {
                Paint::PRUNED_EDGE
            } else {
                Paint::line("reply", Ink::of(other), 2.0)
            };
            lines.push(Form::Line(from, to).painted(paint));
            for (at, line) in [(from, 1), (to, 0)] {
                let score = matrix.score(graph.player, graph.lines[line], reply).typeset();
                let frame = Paint::line("cell", Ink::LeafLine, 1.2).filled(Ink::Leaf);
                add_if_free(plate(at, 15.0, fitted(&score, 5.0), frame, Paint::VALUE));
            }
        }
        for (&reply, &ends) in graph.replies.iter().zip(&self.ends).filter(|_| graph.replies.len() <= MOST_NAMED) {
            let (from, to) = ends_of(ends);
            // A name stands at the end that is far from the worst case.
            let (far, near) = if (from.y < to.y) == (graph.player == Player::Max) { (from, to) } else { (to, from) };
            let name = fitted(&matrix.name(other, reply), 7.0);
            let named = |share| {
                plate(far.toward(near, share), 12.0, name.clone(), Paint::PLATE, other.pick(Paint::ALPHA, Paint::BETA))
            };
            [0.2, 0.35, 0.8].into_iter().any(|share| add_if_free(named(share)));
        }
        lines.extend(labels);
        lines
    }

    fn marker(&self) -> Vec<Shape> {
        let (graph, story, player) = (self.graph, self.moment.story, self.graph.player);
        let chance = self.moment.chance(graph);
        let (average, _) = story.matrix.guarantee(player, &graph.mixture(&story.matrix, &chance));
        let (foot, top) =
            (self.area.at(approximate(&chance) as f32, 1.0), self.point(approximate(&chance), approximate(&average)));
        let is_peak =
            average == story.solution.value && (self.moment.beat == Beat::Solved || self.moment.dragged.is_some());
        let ink = if is_peak { Ink::Best } else { Ink::Text };
        let mut shapes = vec![
            Form::Line(self.area.at(0.0, 1.0), foot).painted(Paint::line("chance", Ink::of(player), 6.0)),
            Form::Line(foot, top).painted(Paint::line("marker", Ink::Text, 1.4)),
            Form::Circle(foot, 10.0).painted(Paint::line("handle", Ink::of(player), 3.0).filled(Ink::Paper)),
        ];
        shapes.extend(is_peak.then(|| Form::Circle(top, 16.0).painted(Paint::HALO)));
        shapes.push(Form::Circle(top, 6.0).painted(Paint::solid("worst average", ink)));
        let inside = |point: Point| Point::new(point.x.clamp(self.area.left + 10.0, self.area.right - 10.0), point.y);
        let label = inside(top + Point::new(0.0, if top.y < 60.0 { 32.0 } else { -32.0 }));
        shapes.extend(plate(label, 16.0, brief(&average), Paint::PLATE, Paint::VALUE.filled(ink)));
        let text = format!("{} = {}", graph.letter(), brief(&chance));
        shapes.push(centred(inside(foot + Point::new(0.0, 23.0)), 15.0, text, player.pick(Paint::ALPHA, Paint::BETA)));
        shapes
    }
}
