//! Play's search. It is Explore's alpha-beta, run on the game itself with a sink that only counts.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::evaluation::Evaluation;
use super::quiescence::Effort;
use super::{Playable, WinScore, quiescence};
use crate::score::Score;
use crate::search::{Counter, MOST_POSITIONS, Rules, Searchable, TooManyPositions, Window, count_alpha_beta};
use crate::tree::Player;

/// What each move from a position is worth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisals {
    /// In the order of search.
    pub moves: Vec<Appraisal>,
    /// Best play by both sides, as far as the search looked.
    pub line: Vec<String>,
    /// If the game was solved backward, and not searched, this is how many positions it has.
    pub solved_positions: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    pub name: String,
    /// From MAX's side. Each move is searched with the full window, so this is never only a bound.
    #[serde(with = "crate::score::as_text")]
    pub value: Score,
    /// Whether the value rests on no estimate.
    pub is_exact: bool,
    /// For a forced win or loss: the plies that best play takes, this move included.
    pub plies_to_end: Option<u32>,
    /// The move's own position is one of them.
    pub positions: u32,
}

pub(super) struct Engine<'a, G> {
    evaluation: &'a Evaluation,
    rules: Rules,
    /// The moves from the root that draw by a rule which needs the game's history, such as repetition.
    drawing: &'a [String],
    has_estimated: Cell<bool>,
    effort: Effort,
    game: std::marker::PhantomData<G>,
}

/// A position, and how many plies may still be searched.
type Node<G> = (G, u32);

impl<G: Playable> Searchable for Engine<'_, G> {
    type Node = Node<G>;

    fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    fn leaf_score(&self, (game, plies_left): &Node<G>, window: Window) -> Option<Score> {
        let points = match self.evaluation.final_points(game) {
            Some(points) => points,
            None if *plies_left > 0 => return None,
            None => {
                self.has_estimated.set(true);
                if self.evaluation.quiescence {
                    quiescence::search(
                        self.evaluation,
                        &self.effort,
                        game,
                        window.alpha.score.points(),
                        window.beta.score.points(),
                    )
                } else {
                    self.evaluation.sum(game)
                }
            }
        };
        Some(Score::of_points(points))
    }

    #[inline]
    fn player(&self, (game, _): &Node<G>) -> Option<Player> {
        Some(game.mover())
    }

    #[inline]
    fn children(&self, (game, plies_left): &Node<G>) -> impl Iterator<Item = Node<G>> {
        game.moves().map(move |chosen| (game.play(chosen), plies_left - 1))
    }
}

impl<'a, G: Playable> Engine<'a, G> {
    pub fn new(evaluation: &'a Evaluation, drawing: &'a [String]) -> Self {
        Self {
            evaluation,
            rules: Rules::default(),
            drawing,
            has_estimated: false.into(),
            effort: Effort::new(MOST_POSITIONS),
            game: Default::default(),
        }
    }

    fn search(&self, counter: &mut Counter, node: &Node<G>, window: Window) -> Result<Score, TooManyPositions> {
        let value = count_alpha_beta(self, counter, node, window)?;
        if self.effort.is_spent() { Err(TooManyPositions) } else { Ok(value) }
    }

    fn is_drawing(&self, game: &G, chosen: G::Move) -> bool {
        !self.drawing.is_empty() && self.drawing.contains(&game.name_of(chosen))
    }

    /// The first of the best moves. The game must go on, and `depth` be at least 1.
    pub fn best_move(&self, game: &G, depth: u32, counter: &mut Counter) -> Result<Option<G::Move>, TooManyPositions> {
        let (mover, mut window, mut best) = (game.mover(), Window::FULL, None);
        for chosen in game.moves() {
            let value = match self.is_drawing(game, chosen) {
                true => Score::ZERO,
                false => self.search(counter, &(game.play(chosen), depth - 1), window)?,
            };
            if mover.prefers(value, window.bound_of(mover).score) {
                window.tighten(mover, value);
                best = Some(chosen);
            }
        }
        Ok(best)
    }

    /// Best play after a move, with any captures that quiescence follows at the end.
    fn line_after(&self, game: &G, first: G::Move, depth: u32) -> Result<Vec<String>, TooManyPositions> {
        let (mut line, mut next) = (vec![game.name_of(first)], game.play(first));
        if self.is_drawing(game, first) {
            return Ok(line);
        }
        let (below, mut counter) = (Self::new(self.evaluation, &[]), Counter::default());
        for plies_left in (1..depth).rev() {
            let goes_on = self.evaluation.final_points(&next).is_none();
            let Some(chosen) = goes_on.then(|| below.best_move(&next, plies_left, &mut counter)).transpose()?.flatten()
            else {
                break;
            };
            line.push(next.name_of(chosen));
            next = next.play(chosen);
        }
        for capture in quiescence::line(self.evaluation, &self.effort, &next) {
            line.push(next.name_of(capture));
            next = next.play(capture);
        }
        Ok(line)
    }

    pub fn appraise(&self, game: &G, depth: u32) -> Result<Appraisals, TooManyPositions> {
        let (mut appraisals, mut counter, mut best) = (Appraisals::default(), Counter::default(), None);
        let smallest_win = i64::from(self.evaluation.smallest_win) * self.evaluation.win_factor;
        for chosen in game.moves() {
            let before = counter.positions;
            self.has_estimated.set(false);
            let points = match self.is_drawing(game, chosen) {
                true => 0,
                false => self.search(&mut counter, &(game.play(chosen), depth - 1), Window::FULL)?.points(),
            };
            let value = self.evaluation.score(points);
            let is_decided = value.max(-value) >= Score::of_points(smallest_win);
            // A search that looks further may find a wider margin, but no faster win.
            let is_exact = !self.has_estimated.get() || (is_decided && self.evaluation.win != WinScore::ByMargin);
            appraisals.moves.push(Appraisal {
                name: game.name_of(chosen),
                value,
                is_exact,
                plies_to_end: is_decided
                    .then(|| self.line_after(game, chosen, depth))
                    .transpose()?
                    .map(|line| line.len() as u32),
                positions: (counter.positions - before).max(1),
            });
            if best.is_none_or(|(_, most)| game.mover().prefers(value, most)) {
                best = Some((chosen, value));
            }
        }
        if let Some((chosen, _)) = best {
            appraisals.line = self.line_after(game, chosen, depth)?;
        }
        Ok(appraisals)
    }
}
