//! Play's jobs. They search a game itself, and build no tree.

use serde::{Deserialize, Serialize};

use super::JobError;
use crate::document::Document;
use crate::game::{Appraisals, LegalMove, Method, Position, Series, SeriesGame, Strategy};

/// Of the cheapest kind. Counting them takes a second or two.
const MOST_COUNTED: u32 = 200_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameJob {
    /// The position, and how far to look.
    pub document: Document,
    pub task: Task,
}

/// `drawing` names the moves that would end the game in a draw at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Appraise {
        drawing: Vec<String>,
    },
    AppraiseBackward {
        drawing: Vec<String>,
    },
    ChooseMove {
        strategy: Strategy,
        seed: u64,
        drawing: Vec<String>,
    },
    /// The positions that each move would take with no pruning.
    Count {
        drawing: Vec<String>,
    },
    PlaySeries(Series),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GameReply {
    Appraised(Appraisals),
    Move(String),
    /// `None` where there are too many to count.
    Counts(Vec<Option<u32>>),
    Played(Vec<SeriesGame>),
}

impl GameJob {
    pub(super) fn run(&self) -> Result<GameReply, JobError> {
        let (position, depth) =
            (self.document.position().expect("Play's jobs are about a game"), self.document.rules.depth);
        let strategies = match &self.task {
            Task::Appraise { .. } | Task::Count { .. } => &[Strategy::of(position, depth)][..],
            Task::AppraiseBackward { .. } => &[],
            Task::ChooseMove { strategy, .. } => std::slice::from_ref(strategy),
            Task::PlaySeries(series) => &series.strategies,
        };
        if strategies.iter().any(|strategy| (strategy.method, strategy.depth) == (Method::AlphaBeta, None)) {
            position.fit(None).map_err(|too_large| JobError::GameTooLarge { deepest: too_large.deepest })?;
        }
        let reply = match &self.task {
            Task::Appraise { drawing } => {
                position.appraise(depth, drawing).map(GameReply::Appraised).map_err(Into::into)
            }
            Task::AppraiseBackward { drawing } => {
                position.appraise_backward(drawing).map(GameReply::Appraised).map_err(Into::into)
            }
            Task::ChooseMove { strategy, seed, drawing } => {
                strategy.choose(position, *seed, drawing).map(GameReply::Move)
            }
            Task::Count { drawing } => Ok(GameReply::Counts(counts(position, depth, drawing))),
            Task::PlaySeries(series) => series.play(position).map(GameReply::Played),
        };
        reply.map_err(JobError::from)
    }
}

fn counts(position: &Position, depth: Option<u32>, drawing: &[String]) -> Vec<Option<u32>> {
    let (mut left, below) = (MOST_COUNTED / position.game.about.node_cost, depth.map(|depth| depth.saturating_sub(1)));
    let count = |legal: LegalMove| {
        let count = legal.next.node_count(if drawing.contains(&legal.name) { Some(0) } else { below }, left);
        left -= count.unwrap_or(left);
        count
    };
    position.choices().into_iter().map(count).collect()
}
