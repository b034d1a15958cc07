//! A best mixture of columns, by the simplex method.
//!
//! With every score made positive, MIN maximises the sum of y, where y ≥ 0 and no row pays more than 1. That sum is one
//! over the value. Each entry is a whole number over one shared divisor, so no fraction is ever reduced (Edmonds, 1967).
//! Pivots follow the rule of Bland (1977), which cannot cycle.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::fraction::{Fraction, in_whole_numbers, whole};

pub(super) struct Optimum {
    pub mixture: Vec<Fraction>,
    pub is_unique: bool,
}

struct Tableau {
    /// The constraints come first, and then the objectives. The last entry of each is its constant.
    rows: Vec<Vec<BigInt>>,
    divisor: BigInt,
    /// These number the variable of each constraint and of each column. The game's own columns have the lowest numbers.
    basic: Vec<usize>,
    free: Vec<usize>,
}

/// The one who mixes the columns wants the least.
pub(super) fn best_columns(scores: &[Vec<Fraction>]) -> Optimum {
    let width = scores[0].len();
    let shift = whole(1) - scores.iter().flatten().min().expect("a table has a score");
    let constraint = |row: &Vec<Fraction>| {
        in_whole_numbers(&row.iter().map(|score| score + &shift).chain([whole(1)]).collect::<Vec<_>>())
    };
    let mut tableau = Tableau {
        rows: scores.iter().map(constraint).collect(),
        divisor: 1.into(),
        basic: (width..width + scores.len()).collect(),
        free: (0..width).collect(),
    };
    let total = tableau.maximise_sum_of(&(0..width).collect::<Vec<_>>());
    let mut mixture = vec![whole(0); width];
    for (row, &variable) in tableau.rows.iter().zip(&tableau.basic).filter(|&(_, &variable)| variable < width) {
        mixture[variable] = Fraction::new(row[width].clone(), total.clone());
    }
    // Another optimum would raise some variable that costs nothing to raise.
    let costless: Vec<usize> = (0..width).filter(|&column| tableau.rows[scores.len()][column].is_zero()).collect();
    Optimum { mixture, is_unique: tableau.maximise_sum_of(&costless).is_zero() }
}

impl Tableau {
    /// The variables of all other columns stay at 0. Gives the sum, times the divisor.
    fn maximise_sum_of(&mut self, columns: &[usize]) -> BigInt {
        let (constant, objective) = (self.free.len(), self.rows.len());
        let entry = |column| if columns.contains(&column) { -&self.divisor } else { BigInt::ZERO };
        self.rows.push((0..=constant).map(entry).collect());
        loop {
            let improving = columns.iter().copied().filter(|&column| self.rows[objective][column].is_negative());
            let Some(column) = improving.min_by_key(|&column| self.free[column]) else {
                return self.rows[objective][constant].clone();
            };
            let rows = &self.rows;
            let limiting = (0..self.basic.len()).filter(|&row| rows[row][column].is_positive());
            let tightest = limiting.min_by(|&one, &other| {
                let ratios =
                    (&rows[one][constant] * &rows[other][column]).cmp(&(&rows[other][constant] * &rows[one][column]));
                ratios.then(self.basic[one].cmp(&self.basic[other]))
            });
            self.pivot(tightest.expect("positive scores bound every variable"), column);
        }
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let pivot_row = self.rows[row].clone();
        let pivot = &pivot_row[column];
        for (_, other) in self.rows.iter_mut().enumerate().filter(|&(place, _)| place != row) {
            let factor = other[column].clone();
            for (entry, above) in other.iter_mut().zip(&pivot_row) {
                *entry = (pivot * &*entry - &factor * above) / &self.divisor;
            }
            other[column] = -factor;
        }
        self.rows[row][column] = std::mem::replace(&mut self.divisor, pivot.clone());
        std::mem::swap(&mut self.basic[row], &mut self.free[column]);
    }
}
