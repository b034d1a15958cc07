//! Probabilities that miss a sum of 1 only because they were rounded.

use crate::score::Score;
use crate::sorting::Sorting;
use crate::wording::listed;

/// From a float's error up to the 0.66 that people write for 2/3.
const TOLERANCES: [f64; 4] = [1e-9, 1e-4, 1e-3, 7e-3];
const LARGEST_DENOMINATOR: i64 = 100;

/// `Write 1/3 for 0.333`, if simple fractions near the probabilities do add up to 1.
pub(super) fn remedy(given: &[Score]) -> Option<String> {
    let meant = TOLERANCES.into_iter().find_map(|tolerance| {
        let meant: Vec<Score> =
            given.iter().map(|&rounded| simplest_near(rounded, tolerance)).collect::<Option<_>>()?;
        (meant.iter().try_fold(Score::ZERO, |sum, &term| sum.checked_add(term))? == Score::ONE).then_some(meant)
    })?;
    let changed = given.iter().zip(meant).filter(|(rounded, exact)| *rounded != exact);
    let mut changes: Vec<String> = changed.map(|(rounded, exact)| format!("{exact} for {rounded}")).collect();
    changes.order();
    changes.dedup();
    let count = changes.len();
    Some(format!("Write {}", listed(changes.into_iter(), count, 6)))
}

fn simplest_near(rounded: Score, tolerance: f64) -> Option<Score> {
    (1..=LARGEST_DENOMINATOR).find_map(|denominator| {
        let fraction = Score::fraction((rounded.approximate() * denominator as f64).round() as i64, denominator)?;
        ((fraction.approximate() - rounded.approximate()).abs() < tolerance).then_some(fraction)
    })
}

#[cfg(test)]
mod tests {
    use super::remedy;
    use crate::testing::score;

    #[test]
    fn only_a_rounding_gets_a_remedy() {
        let of = |texts: &[&str]| remedy(&texts.iter().copied().map(score).collect::<Vec<_>>());
        assert_eq!(of(&["0.3333333333333333"; 3]).unwrap(), "Write 1/3 for 0.3333333333333333");
        assert_eq!(of(&["0.33", "0.66"]).unwrap(), "Write 1/3 for 0.33 and 2/3 for 0.66");
        assert_eq!(of(&["0.5", "0.167", "0.167", "0.167"]).unwrap(), "Write 1/6 for 0.167");
        assert_eq!(of(&["0.5", "0.4"]), None);
    }
}
