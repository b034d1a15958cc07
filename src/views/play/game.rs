//! One game in progress: its moves, its opponent, and the position that is shown.

use crate::document::{Document, END, Link, Source, Turn};
use crate::game::{Ending, Method, Position, Referee, Scoring, Strategy, move_seed};
use crate::jobs::{GameJob, Task};
use crate::search::Rules;

#[derive(Clone)]
pub(crate) struct Match {
    /// The start, and the position after each move.
    pub(super) positions: Vec<Position>,
    pub(super) moves: Vec<Played>,
    /// Who made the first move. A friend has the computer's seat.
    pub(super) first: Turn,
    /// How many of the moves lead to the position that is shown.
    pub(super) shown: usize,
    /// The values on the board use its depth and its evaluation, whoever the opponent is.
    pub(super) strategy: Strategy,
    pub(super) has_friend: bool,
    pub(super) seed: u64,
}

#[derive(Clone)]
pub(crate) struct Played {
    pub name: String,
    /// `None` if a person chose it.
    pub chooser: Option<Strategy>,
}

impl Match {
    pub(super) fn new(start: &Position, first: Turn, strategy: Strategy) -> Self {
        let positions = vec![start.afresh(Scoring::Quick)];
        Self { positions, moves: Vec::new(), first, shown: 0, strategy, has_friend: false, seed: 1 }
    }

    /// Another game against the same opponent.
    pub(super) fn restarted(&self, start: &Position, first: Turn, seed: u64) -> Self {
        Self {
            has_friend: self.has_friend && !self.is_replay(),
            seed,
            ..Self::new(start, first, self.strategy.clone())
        }
    }

    /// Call it after any change. A long game can be searched to its end only once it is nearly over.
    pub(super) fn settled(mut self) -> Self {
        let position = &mut self.positions[self.shown];
        match self.strategy.applied_to(position) {
            Ok(judged) => *position = judged,
            Err(_) => self.strategy = Strategy::of(position, self.strategy.depth),
        }
        let about = &position.game.about;
        if about.is_listed() {
            self.strategy.depth = None;
            self.strategy.method =
                if self.strategy.method.suits(about) { self.strategy.method } else { Method::Backward };
        }
        let usual = || position.game.about.play_depth.filter(|_| !position.is_nearly_over());
        self.strategy.depth = self.strategy.depth.map(|depth| depth.max(1)).or_else(usual);
        self
    }

    /// Plays on from the position that is shown. Does nothing if there is no such move.
    pub(super) fn play(&mut self, name: &str, chooser: Option<Strategy>) {
        let Some(next) = self.position().after(name) else { return };
        self.cut_back_to(self.shown);
        self.positions.push(next.afresh(Scoring::Quick));
        self.moves.push(Played { name: name.into(), chooser });
        self.shown += 1;
    }

    pub(super) fn cut_back_to(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(moves + 1);
        self.shown = moves;
    }

    /// The number of the last move that a person made, of those that lead to the position that is shown.
    pub(super) fn last_own_move(&self) -> Option<usize> {
        (0..self.shown).rfind(|&index| self.has_friend || self.turn_at(index) == Turn::You)
    }

    /// Whether it has the other's start and all its moves.
    pub(super) fn begins_with(&self, other: &Self) -> bool {
        let names = |game: &Self| game.moves.iter().map(|played| played.name.clone()).collect::<Vec<_>>();
        self.positions[0].text() == other.positions[0].text() && names(self).starts_with(&names(other))
    }

    /// Whether the players go by their sides: between friends, and in a finished game that was only pasted.
    pub(super) fn names_sides(&self) -> bool {
        let is_over = || {
            Referee::after(self.positions[..self.moves.len()].iter())
                .ending(&self.positions[self.moves.len()])
                .is_some()
        };
        self.has_friend
            || (self.moves.len() > 1 && self.moves.iter().all(|played| played.chooser.is_none()) && is_over())
    }

    pub(super) fn stands_at(&self, position: &Position, turn: Turn) -> bool {
        self.position().text() == position.text() && self.turn() == turn
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.shown]
    }

    /// The position after this many moves.
    pub fn position_at(&self, moves: usize) -> &Position {
        &self.positions[moves]
    }

    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn is_in_review(&self) -> bool {
        self.shown < self.moves.len()
    }

    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    pub fn has_friend(&self) -> bool {
        self.has_friend
    }

    pub fn turn_at(&self, moves: usize) -> Turn {
        self.turn_in(&self.positions[moves], moves)
    }

    /// The position comes after this many moves, though they need not have been played.
    pub(super) fn turn_in(&self, position: &Position, moves: usize) -> Turn {
        if position.has_mover_of(&self.positions[0], moves) { self.first } else { self.first.other() }
    }

    /// Says whether the values on the board come from solving backward.
    pub fn solves_backward(&self) -> bool {
        self.strategy.method == Method::Backward || self.position().game.about.is_listed()
    }

    pub fn turn(&self) -> Turn {
        self.turn_at(self.shown)
    }

    fn referee(&self) -> Referee {
        Referee::after(self.positions[..self.shown].iter())
    }

    /// The moves that would draw at once, by a rule that a tree does not know.
    pub fn drawing_moves(&self) -> Vec<String> {
        self.referee().drawing_moves(self.position())
    }

    /// Whether it is a game from a match, which can be had from there again.
    pub(super) fn is_replay(&self) -> bool {
        self.has_friend && !self.moves.is_empty() && self.moves.iter().all(|played| played.chooser.is_some())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.referee().ending(self.position())
    }

    pub fn awaits_person(&self) -> bool {
        (self.has_friend || self.turn() == Turn::You) && self.ending().is_none()
    }

    pub fn awaits_computer(&self) -> bool {
        !self.has_friend && self.turn() == Turn::Computer && !self.is_in_review() && self.ending().is_none()
    }

    /// The position that is shown, at the depth of the values.
    pub fn document(&self) -> Document {
        Document::new(Source::Game(self.position().clone()), Rules { depth: self.strategy.depth, ..Rules::default() })
    }

    /// What the worker is to find out about the position that is shown.
    pub(super) fn job(&self) -> Option<GameJob> {
        let drawing = self.ending().is_none().then(|| self.drawing_moves())?;
        let task = match self.awaits_computer() {
            true => {
                Task::ChooseMove { strategy: self.strategy.clone(), seed: move_seed(self.seed, self.shown), drawing }
            }
            false if self.solves_backward() => Task::AppraiseBackward { drawing },
            false => Task::Appraise { drawing },
        };
        Some(GameJob { document: self.document(), task })
    }

    /// The search that chose this move, if one did.
    pub fn search_behind(&self, index: usize) -> Option<Link> {
        let chooser = self.moves[index].chooser.as_ref()?;
        if chooser.method == Method::Backward {
            return solved_from(&self.positions[index]);
        }
        let (position, rules) =
            (chooser.applied_to(&self.positions[index]).ok()?, chooser.rules(move_seed(self.seed, index))?);
        Some(Link::to(Document::new(Source::Game(position), rules), END))
    }
}

/// A game that is cut off has no end to solve from.
pub(crate) fn solved_from(position: &Position) -> Option<Link> {
    let document = Document::new(Source::Game(position.afresh(Scoring::Plain)), Rules::default());
    position.cut_at().is_none().then(|| Link { step: END, ..Link::backward(&document) })
}
