//! Solving backward, told one position at a time: the sentence, the listing and the picture.

mod gallery;
mod towers;
mod words;

use crate::game::{Position, PositionId, SolvedGame, SolvedPosition};
use crate::scene::{Scene, Stage};
use crate::tree::Board;

pub(crate) struct BackwardStory {
    pub start: Position,
    pub game: SolvedGame,
    /// If every position is one heap, these are the sizes with their positions, from the smallest.
    heaps: Vec<(u16, PositionId)>,
}

/// The story after this many positions have been solved.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub story: &'a BackwardStory,
    pub step: u32,
}

impl BackwardStory {
    pub fn new(start: Position, game: SolvedGame) -> Self {
        let lone_heap =
            |board: Board| matches!(board, Board::Heaps(_)).then(|| <[u16; 1]>::try_from(board.sizes()).ok())?;
        let stays_one_heap =
            lone_heap(start.board()).is_some() && lone_heap(game.position(game.order()[0]).board()).is_some();
        let mut by_size = Vec::new();
        if stays_one_heap {
            by_size.resize(usize::from(start.board().sizes()[0]) + 1, None);
            for position in game.positions() {
                by_size[usize::from(position.board().sizes()[0])] = Some(position.id);
            }
        }
        let heaps = by_size.into_iter().enumerate().filter_map(|(size, id)| Some((size as u16, id?))).collect();
        Self { start, game, heaps }
    }

    pub fn at(&self, step: u32) -> Moment<'_> {
        Moment { story: self, step: step.min(self.game.count()) }
    }
}

impl<'a> Moment<'a> {
    /// Gives the position that this step has solved.
    pub fn current(self) -> Option<SolvedPosition<'a>> {
        let game = &self.story.game;
        Some(game.position(game.order()[self.step.checked_sub(1)? as usize]))
    }

    pub fn has_solved(self, id: PositionId) -> bool {
        self.story.game.step_of(id) <= self.step
    }

    pub fn picture(self, stage: &Stage) -> Scene {
        let backdrop = if self.story.heaps.is_empty() { gallery::draw(self, stage) } else { towers::draw(self, stage) };
        Scene { width: stage.width, height: stage.height, backdrop, ..Scene::default() }
    }
}
