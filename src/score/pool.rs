//! Scores in 30 bits, so that nodes and steps stay small.

use std::collections::HashMap;

use super::Score;

/// A score's number in a [`ScorePool`]. The top two bits are free for the holder's use.
pub(crate) type ScoreId = u32;

const NEG_INFINITY: ScoreId = 0;
const INFINITY: ScoreId = 1;
/// Whole numbers within this distance of zero are their own ids, shifted, and need no look-up.
const SMALL: i64 = 1 << 27;
const FIRST_LISTED: ScoreId = 1 << 29;

#[derive(Clone, Debug, Default)]
pub(crate) struct ScorePool {
    listed: Vec<Score>,
    ids: HashMap<Score, ScoreId>,
}

impl ScorePool {
    #[inline]
    pub fn intern(&mut self, score: Score) -> ScoreId {
        match score.denominator {
            1 if score.numerator.abs() < SMALL => (score.numerator + 2 * SMALL) as ScoreId,
            0 if score.numerator < 0 => NEG_INFINITY,
            0 => INFINITY,
            _ => self.list(score),
        }
    }

    fn list(&mut self, score: Score) -> ScoreId {
        *self.ids.entry(score).or_insert_with(|| {
            self.listed.push(score);
            FIRST_LISTED + self.listed.len() as ScoreId - 1
        })
    }

    #[inline]
    pub fn get(&self, id: ScoreId) -> Score {
        match id {
            NEG_INFINITY => Score::NEG_INFINITY,
            INFINITY => Score::INFINITY,
            FIRST_LISTED.. => self.listed[(id - FIRST_LISTED) as usize],
            _ => Score { numerator: i64::from(id) - 2 * SMALL, denominator: 1 },
        }
    }
}
