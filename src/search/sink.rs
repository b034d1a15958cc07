//! What alpha-beta needs around it, so that one function serves Explore's trees and Play's games.

use super::{Problem, Recorder, Rules, Search, SearchError, Searched, Window, chance};
use crate::progress::{
    Phase, {self},
};
use crate::score::Score;
use crate::tree::{NodeId, Player};

pub(crate) const MOST_POSITIONS: u32 = 50_000_000;

/// A tree, whether it is stored or made as the search goes.
pub(crate) trait Searchable {
    type Node;

    fn rules(&self) -> &Rules;
    /// `None` for an inner node. A score outside the window may be only a bound.
    fn leaf_score(&self, node: &Self::Node, window: Window) -> Option<Score>;
    /// `None` for a chance node.
    fn player(&self, node: &Self::Node) -> Option<Player>;
    fn children(&self, node: &Self::Node) -> impl Iterator<Item = Self::Node>;
}

/// Is told what the search does.
pub(super) trait Sink<P: Searchable> {
    type Error;

    /// Settles the node from a table, if one has enough.
    fn look_up(&mut self, node: &P::Node, window: Window) -> Option<Result<Score, Self::Error>>;
    fn read(&mut self, node: &P::Node, window: Window, score: Score) -> Result<Score, Self::Error>;
    fn average(&mut self, problem: &P, node: &P::Node, window: Window, search: Search) -> Result<Score, Self::Error>;
    fn enter(&mut self, node: &P::Node, window: Window, best: Score);
    fn take(&mut self, best: Score);
    fn test(&mut self, window: Window, cut: bool);
    fn leave(&mut self, returned: Score) -> Result<Score, Self::Error>;
}

impl Searchable for Problem<'_> {
    type Node = NodeId;

    fn rules(&self) -> &Rules {
        self.rules
    }

    fn leaf_score(&self, &node: &NodeId, _: Window) -> Option<Score> {
        Problem::leaf_score(self, node)
    }

    fn player(&self, &node: &NodeId) -> Option<Player> {
        self.tree.kind(node).player()
    }

    fn children(&self, &node: &NodeId) -> impl Iterator<Item = NodeId> {
        self.order.children(node)
    }
}

impl Sink<Problem<'_>> for Recorder<'_> {
    type Error = Box<SearchError>;

    fn look_up(&mut self, &node: &NodeId, window: Window) -> Option<Searched> {
        Recorder::look_up(self, node, window).map(|known| self.hit(node, window, known))
    }

    fn read(&mut self, &node: &NodeId, window: Window, score: Score) -> Searched {
        Recorder::read(self, node, window, score)
    }

    fn average(&mut self, problem: &Problem, &node: &NodeId, window: Window, search: Search) -> Searched {
        let average = if problem.rules.bounds.is_some() { chance::bounded_average } else { chance::average };
        average(problem, self, node, window, search)
    }

    fn enter(&mut self, &node: &NodeId, window: Window, best: Score) {
        Recorder::enter(self, node, window, best);
    }

    fn take(&mut self, best: Score) {
        Recorder::take(self, best);
    }

    fn test(&mut self, window: Window, cut: bool) {
        Recorder::test(self, window, cut);
    }

    fn leave(&mut self, returned: Score) -> Searched {
        Recorder::leave(self, returned)
    }
}

/// A sink that keeps no trace.
#[derive(Default)]
pub(crate) struct Counter {
    pub positions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("This search examines more than 50,000,000 positions, which is the limit. Choose a smaller depth.")]
pub(crate) struct TooManyPositions;

impl Counter {
    #[inline]
    fn count(&mut self) {
        self.positions += 1;
        progress::report(Phase::Searching, self.positions, 0);
    }
}

impl<P: Searchable> Sink<P> for Counter {
    type Error = TooManyPositions;

    fn look_up(&mut self, _: &P::Node, _: Window) -> Option<Result<Score, TooManyPositions>> {
        None
    }

    #[inline]
    fn read(&mut self, _: &P::Node, _: Window, score: Score) -> Result<Score, TooManyPositions> {
        self.count();
        Ok(score)
    }

    fn average(&mut self, _: &P, _: &P::Node, _: Window, _: Search) -> Result<Score, TooManyPositions> {
        unreachable!("no game has chance nodes")
    }

    #[inline]
    fn enter(&mut self, _: &P::Node, _: Window, _: Score) {
        self.count();
    }

    fn take(&mut self, _: Score) {}

    fn test(&mut self, _: Window, _: bool) {}

    #[inline]
    fn leave(&mut self, returned: Score) -> Result<Score, TooManyPositions> {
        if self.positions > MOST_POSITIONS { Err(TooManyPositions) } else { Ok(returned) }
    }
}
