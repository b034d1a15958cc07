//! A matrix game, solved a step at a time.

mod graph;
mod table;
mod words;

pub(crate) use graph::Graph;
pub(crate) use table::{describe_table, table_picture};

use crate::fraction::{Fraction, whole};
use crate::matrix::{Matrix, Solution, Strike};
use crate::scene::{Point, Scene, Stage};
use crate::tree::Player;

/// The steps come in this order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Beat {
    Start,
    RowMinima,
    MaxShowsFirst,
    MinShowsFirst,
    Compared,
    /// It holds the strike's place.
    Struck(usize),
    Lines,
    WorstCase,
    Solved,
}

pub(crate) struct MatrixStory {
    pub matrix: Matrix,
    pub solution: Solution,
    /// There is one if a side has two lines, at the start or after some strikes.
    graph: Option<Graph>,
    beats: Vec<Beat>,
}

#[derive(Clone, Copy)]
pub(crate) struct MatrixMoment<'a> {
    pub story: &'a MatrixStory,
    pub beat: Beat,
    /// This is where the user has dragged the graph's chance.
    pub dragged: Option<&'a Fraction>,
}

impl MatrixStory {
    pub fn new(matrix: Matrix) -> Self {
        let solution = matrix.solve();
        let graph = Graph::of(&matrix, &solution.strikes);
        let mut beats = vec![Beat::Start, Beat::RowMinima, Beat::MaxShowsFirst, Beat::MinShowsFirst, Beat::Compared];
        beats.extend((0..solution.strikes.len()).map(Beat::Struck));
        if graph.is_some() && !matrix.has_saddle_point() {
            beats.extend([Beat::Lines, Beat::WorstCase]);
        }
        beats.push(Beat::Solved);
        Self { matrix, solution, graph, beats }
    }

    pub fn last_step(&self) -> u32 {
        self.beats.len() as u32 - 1
    }

    pub fn at(&self, step: u32) -> MatrixMoment<'_> {
        MatrixMoment { story: self, beat: self.beats[step.min(self.last_step()) as usize], dragged: None }
    }
}

impl<'a> MatrixMoment<'a> {
    pub fn strikes(self) -> &'a [Strike] {
        let all = &self.story.solution.strikes;
        match self.beat {
            Beat::Struck(place) => &all[..=place],
            beat if beat > Beat::Compared => all,
            _ => &[],
        }
    }

    pub fn is_struck(self, player: Player, line: usize) -> bool {
        self.strikes().iter().any(|strike| (strike.player, strike.line) == (player, line))
    }

    /// Says whether the row minima show, or the column maxima.
    pub fn shows_worst(self, player: Player) -> bool {
        self.beat >= player.pick(Beat::RowMinima, Beat::MinShowsFirst)
    }

    pub fn has_shown_first(self, player: Player) -> bool {
        self.beat >= player.pick(Beat::MaxShowsFirst, Beat::MinShowsFirst)
    }

    pub fn marks_saddle_point(self, row: usize, column: usize) -> bool {
        self.beat >= Beat::Compared && self.story.matrix.is_saddle_point(row, column)
    }

    /// It shows once the strikes that it needs are made.
    pub fn graph(self) -> Option<&'a Graph> {
        self.story.graph.as_ref().filter(|graph| graph.strikes_before <= self.strikes().len())
    }

    /// Gives the chance of the graph's first line. Until the game is solved, it is a guess.
    pub fn chance(self, graph: &Graph) -> Fraction {
        match (self.dragged, self.beat) {
            (Some(dragged), _) => dragged.clone(),
            (None, Beat::Solved) => self.story.solution.mixture(graph.player)[graph.lines[0]].clone(),
            (None, _) => whole(1) / whole(4),
        }
    }

    /// Gives the mixture whose averages are worked out beside the table.
    pub fn mixture(self) -> Option<(Player, Vec<Fraction>)> {
        match self.graph() {
            Some(graph) => Some((graph.player, graph.mixture(&self.story.matrix, &self.chance(graph)))),
            None if self.beat == Beat::Solved => Some((Player::Max, self.story.solution.mixture(Player::Max).to_vec())),
            None => None,
        }
    }

    /// It has the table, and the graph beside that.
    pub fn picture(self, stage: &Stage) -> Scene {
        let Some(graph) = self.graph() else { return table_picture(&self.story.matrix, Some(self), stage) };
        let left = stage.width * 0.44;
        let mut scene = table_picture(&self.story.matrix, Some(self), &Stage { width: left, ..*stage });
        let drawn = graph.picture(self, &Stage { width: stage.width - left, ..*stage });
        scene.notes.extend(drawn.shapes().map(|shape| shape.form.moved(Point::new(left, 0.0)).painted(shape.paint)));
        Scene { width: stage.width, ..scene }
    }
}
