//! How a computer chooses its move.

use serde::{Deserialize, Serialize};

use super::{About, BackwardError, GameTreeError, Position, Scoring, Size, WeightError};
use crate::choice::choices;
use crate::search::{Algorithm, Rules, SearchError, TooManyPositions, search};
use crate::tree::SeededRandom;
use crate::wording::counted;

/// Why a strategy chose no move.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum MoveError {
    #[error(transparent)]
    Weights(#[from] WeightError),
    #[error(transparent)]
    Tree(#[from] GameTreeError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    TooManyPositions(#[from] TooManyPositions),
    #[error(transparent)]
    Backward(#[from] BackwardError),
    #[error("The game is over.")]
    GameOver,
    #[error("A strategy chose a move that is not legal.")]
    Illegal,
}

choices! {
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub(crate) enum Method {
        Random = "random",
        #[default]
        AlphaBeta = "alpha-beta",
        MonteCarlo = "mcts",
        Backward = "retrograde",
    }
}

impl Method {
    pub fn title(self) -> &'static str {
        match self {
            Self::Random => "Random moves",
            Self::AlphaBeta => "Alpha-beta",
            Self::MonteCarlo => "Monte Carlo",
            Self::Backward => "Solve backward",
        }
    }

    pub fn suits(self, game: &About) -> bool {
        match self {
            Self::AlphaBeta => game.size != Size::Listed,
            Self::Backward => game.size != Size::Large,
            Self::Random | Self::MonteCarlo => true,
        }
    }
}

/// A method keeps the others' settings too, so that changing back loses none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strategy {
    pub method: Method,
    /// `None` is to the end of the game.
    pub depth: Option<u32>,
    pub iterations: u32,
    /// As a link holds them.
    pub weights: String,
    pub quiescence: bool,
}

impl Strategy {
    /// The game's usual search, with the position's own evaluation.
    pub fn of(position: &Position, depth: Option<u32>) -> Self {
        let (weights, quiescence) = (position.weights_text(), position.evaluation().quiescence);
        let method = if position.game.about.is_listed() { Method::Backward } else { Method::default() };
        Self { method, depth, iterations: Rules::default().iterations, weights, quiescence }
    }

    /// With this position's evaluation in place of its own.
    pub fn judging_as(&self, position: &Position) -> Self {
        Self { method: self.method, iterations: self.iterations, ..Self::of(position, self.depth) }
    }

    /// The position as this strategy judges it.
    pub fn applied_to(&self, position: &Position) -> Result<Position, WeightError> {
        position.evaluated_by(&self.weights, self.quiescence).map(|position| position.afresh(Scoring::Quick))
    }

    /// The rules under which Explore makes the same search. A random move and solving backward have none.
    pub fn rules(&self, seed: u64) -> Option<Rules> {
        let Self { depth, iterations, .. } = *self;
        match self.method {
            Method::Random | Method::Backward => None,
            Method::AlphaBeta => Some(Rules { depth, ..Rules::default() }),
            Method::MonteCarlo => {
                Some(Rules { algorithm: Algorithm::Mcts, iterations, rollout_seed: seed, ..Rules::default() })
            }
        }
    }

    /// The game must go on. `drawing` names the moves that would end it in a draw at once.
    pub fn choose(&self, position: &Position, seed: u64, drawing: &[String]) -> Result<String, MoveError> {
        let position = self.applied_to(position)?;
        let chosen = match self.rules(seed) {
            Some(rules) if self.method == Method::MonteCarlo => {
                let trace = search(&position.tree(Some(0))?, &rules)?;
                trace.best_line().get(1).and_then(|&child| trace.tree().move_label(child)).map(String::from)
            }
            Some(_) => position.best_move(self.depth, drawing)?,
            None if self.method == Method::Backward => position.appraise_backward(drawing)?.line.into_iter().next(),
            None => {
                let mut choices = position.choices();
                let place = SeededRandom::new(seed, 0).roll(choices.len().max(1) as u32) as usize;
                (place < choices.len()).then(|| choices.swap_remove(place).name)
            }
        };
        chosen.ok_or(MoveError::GameOver)
    }

    /// With its evaluation too, where that is not the default.
    pub(super) fn describe_fully(&self) -> String {
        let (mut text, estimates) = (self.describe(), self.method == Method::AlphaBeta && self.depth.is_some());
        text.extend(
            (estimates && !self.weights.is_empty())
                .then(|| format!(", with the weights {}", self.weights.replace(',', ", "))),
        );
        text.extend((estimates && self.quiescence).then_some(", with quiescence"));
        text
    }

    /// Such as “alpha-beta, 3 plies deep”.
    pub fn describe(&self) -> String {
        match (self.method, self.depth) {
            (Method::Random, _) => "random moves".into(),
            (Method::Backward, _) => "solving backward".into(),
            (Method::AlphaBeta, Some(depth)) => format!("alpha-beta, {} deep", counted(depth, "ply", "plies")),
            (Method::AlphaBeta, None) => "alpha-beta, to the end of the game".into(),
            (Method::MonteCarlo, _) => {
                format!("Monte Carlo, with {}", counted(self.iterations, "iteration", "iterations"))
            }
        }
    }
}

/// The seed of one move's random choices. Two games' moves never share one.
pub(crate) fn move_seed(game_seed: u64, plies_played: usize) -> u64 {
    game_seed.wrapping_mul(10_000).wrapping_add(plies_played as u64)
}
