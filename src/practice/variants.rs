//! Different exercises of like difficulty.

use super::{GenerateError, Setting, check_practicable};
use crate::search::{Rules, Trace, search};
use crate::sorting::Sorting;
use crate::tree::SeededRandom;
use crate::wording::counted;

pub(crate) const MOST_VARIANTS: u32 = 500;
/// The middle one of this many sets the difficulty.
const SAMPLES: usize = 15;
/// A rare kind of tree is not found from every seed.
const MOST_BARREN_SEEDS: u32 = 5;
const MOST_MISSES_IN_A_ROW: u32 = 400;

/// Each reads the same number of leaves, give or take a twelfth of the tree's, with at most one cutoff more or
/// fewer than the middle sample. A larger count only adds variants at the end.
pub(crate) fn variants(setting: &Setting, seed: u64, count: u32, rules: &Rules) -> Result<Vec<Trace>, GenerateError> {
    check_practicable(rules)?;
    if !(1..=MOST_VARIANTS).contains(&count) {
        return Err(GenerateError::VariantCount(MOST_VARIANTS));
    }
    let mut seeds = SeededRandom::new(seed, 1);
    let mut next = || {
        let mut tree = || setting.tree(seeds.roll(u32::MAX).into(), rules);
        let tree = (0..MOST_BARREN_SEEDS).fold(tree(), |found, _| found.or_else(|_| tree()))?;
        search(&tree, rules).map_err(GenerateError::from)
    };
    let difficulty = |trace: &Trace| (trace.leaves_read(), trace.cutoff_steps().len());
    let mut samples = (0..SAMPLES).map(|_| next().map(|trace| difficulty(&trace))).collect::<Result<Vec<_>, _>>()?;
    // A tree with nothing to cut is a poor exercise in pruning.
    if samples.iter().any(|sample| sample.1 > 0) {
        samples.retain(|sample| sample.1 > 0);
    }
    samples.order();
    let (leaves, cutoffs) = samples[samples.len() / 2];
    let (mut variants, mut misses): (Vec<Trace>, u32) = (Vec::new(), 0);
    while variants.len() < count as usize {
        let trace = next()?;
        let (read, cuts) = difficulty(&trace);
        let is_alike = read.abs_diff(leaves) <= setting.shape.leaf_count() / 12 && cuts.abs_diff(cutoffs) <= 1;
        if is_alike && (cuts > 0) == (cutoffs > 0) && variants.iter().all(|other| other.tree() != trace.tree()) {
            variants.push(trace);
            misses = 0;
        } else if misses == MOST_MISSES_IN_A_ROW {
            let found = counted(variants.len() as u32, "variant", "different variants");
            return Err(GenerateError::TooFewVariants(found));
        } else {
            misses += 1;
        }
    }
    Ok(variants)
}
