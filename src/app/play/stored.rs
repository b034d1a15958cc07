//! A game as storage holds it.

use serde::{Deserialize, Serialize};

use super::{Match, Played};
use crate::document::Turn;
use crate::game::{Rulebook, Scoring, Strategy};

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct StoredTable {
    pub(super) game: StoredMatch,
    pub(super) previous: Option<StoredMatch>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMatch {
    start: String,
    first: Turn,
    /// Each move's name, with the depth of the search that chose it.
    moves: Vec<(String, Option<u32>)>,
    depth: Option<u32>,
    /// Without it, the opponent was alpha-beta with the default weights.
    #[serde(default)]
    setting: Option<Setting>,
}

#[derive(Serialize, Deserialize)]
struct Setting {
    /// The one in use comes first.
    strategies: Vec<Strategy>,
    /// For each move, which strategy chose it.
    choosers: Vec<Option<usize>>,
    has_friend: bool,
    seed: u64,
    shown: usize,
}

impl Match {
    pub(super) fn stored(&self) -> StoredMatch {
        let mut strategies = vec![self.strategy.clone()];
        let mut place_of = |strategy: &Strategy| {
            strategies.iter().position(|known| known == strategy).unwrap_or_else(|| {
                strategies.push(strategy.clone());
                strategies.len() - 1
            })
        };
        let choosers = self.moves.iter().map(|played| played.chooser.as_ref().map(&mut place_of)).collect();
        let with_depth =
            |played: &Played| (played.name.clone(), played.chooser.as_ref().and_then(|chooser| chooser.depth));
        StoredMatch {
            start: self.positions[0].text(),
            first: self.first,
            moves: self.moves.iter().map(with_depth).collect(),
            depth: self.strategy.depth,
            setting: Some(Setting {
                strategies,
                choosers,
                has_friend: self.has_friend,
                seed: self.seed,
                shown: self.shown,
            }),
        }
    }

    pub(super) fn restored(game: &'static Rulebook, stored: StoredMatch) -> Option<Self> {
        let start = game.position(Some(&stored.start), Scoring::Quick).ok()?;
        let mut restored = Self::new(&start, stored.first, Strategy::of(&start, stored.depth));
        for (index, (name, depth)) in stored.moves.iter().enumerate() {
            let chooser = match &stored.setting {
                Some(setting) => setting.choosers.get(index).and_then(|&place| setting.strategies.get(place?)).cloned(),
                None => (restored.turn() == Turn::Computer).then(|| Strategy::of(&start, *depth)),
            };
            restored.play(name, chooser);
        }
        if let Some(Setting { strategies, has_friend, seed, shown, .. }) = stored.setting {
            let strategy = strategies.into_iter().next()?;
            restored = Self { strategy, has_friend, seed, shown: shown.min(restored.shown), ..restored };
        }
        Some(restored.settled())
    }
}
