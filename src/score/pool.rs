//! Scores in 30 bits, so that nodes and steps stay small.

use std::collections::HashMap;

use super::Score;
use crate::wire::WireBuffer;

/// A score's number in a [`ScorePool`]. The top two bits are free for the holder's use.
pub(crate) type ScoreId = u32;

const NEG_INFINITY: ScoreId = 0;
const INFINITY: ScoreId = 1;
/// Whole numbers within this distance of zero are their own ids, shifted, and need no look-up.
const SMALL: i64 = 1 << 27;
const RECENT: usize = 1024;
const FIRST_LISTED: ScoreId = 1 << 29;

#[derive(Clone, Debug, Default)]
pub(crate) struct ScorePool {
    listed: Vec<Score>,
    ids: HashMap<Score, u32>,
    /// Places in `listed`, by a cheap hash. A game has few estimates, and meets each many times.
    recent: Vec<u32>,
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
        self.recent.resize(RECENT, u32::MAX);
        let recent = &mut self.recent[(score.numerator ^ score.denominator.wrapping_mul(157)) as usize % RECENT];
        if self.listed.get(*recent as usize) != Some(&score) {
            *recent = *self.ids.entry(score).or_insert_with(|| {
                self.listed.push(score);
                self.listed.len() as u32 - 1
            });
        }
        FIRST_LISTED + *recent
    }

    pub fn pack(&self, wire: &mut dyn WireBuffer) {
        let terms = self.listed.iter().flat_map(|score| [score.numerator, score.denominator]);
        wire.put_bytes(&terms.flat_map(i64::to_le_bytes).collect::<Vec<_>>());
    }

    pub fn unpack(wire: &mut dyn WireBuffer) -> Self {
        let bytes = wire.take_bytes();
        let (pairs, _) = bytes.as_chunks().0.as_chunks();
        let score = |&[top, bottom]: &[[u8; 8]; 2]| Score {
            numerator: i64::from_le_bytes(top),
            denominator: i64::from_le_bytes(bottom),
        };
        Self { listed: pairs.iter().map(score).collect(), ..Self::default() }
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
