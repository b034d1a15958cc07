//! The real roots of a polynomial, held exactly even where they are no fractions.

use std::cmp::Ordering;

use num_traits::{Signed, Zero};

use super::polynomial::Polynomial;
use crate::fraction::{Fraction, decimal, in_whole_numbers, typeset, whole};

#[derive(Clone, Debug)]
pub(crate) struct Threshold {
    /// These two are equal for a fraction. Any other root is the only one of `polynomial` from one to the other.
    low: Fraction,
    high: Fraction,
    polynomial: Polynomial,
}

impl Threshold {
    pub(super) fn exactly(number: Fraction) -> Self {
        Self { low: number.clone(), high: number, polynomial: Polynomial::default() }
    }

    pub fn is_rational(&self) -> bool {
        self.low == self.high
    }

    /// This is the number itself if it is rational, and otherwise within a billionth of it.
    pub fn nearly(&self) -> &Fraction {
        &self.low
    }

    pub fn typeset(&self) -> String {
        if self.is_rational() { typeset(&self.low) } else { decimal(&self.low) }
    }

    /// It is `None` for a fraction.
    pub(super) fn remark(&self, letter: char) -> Option<String> {
        let mut coefficients: Vec<Fraction> =
            in_whole_numbers(&self.polynomial.0).into_iter().map(Fraction::from).collect();
        if coefficients.last()?.is_negative() {
            coefficients.iter_mut().for_each(|coefficient| *coefficient *= whole(-1));
        }
        let equation = Polynomial::new(coefficients).typeset(letter);
        Some(format!("{} is rounded. That threshold is not rational: it solves {equation} = 0.", self.typeset()))
    }

    /// Gives the roots in no order. A polynomial that is always 0 has none.
    pub(super) fn roots_of(polynomial: &Polynomial) -> Vec<Self> {
        match &polynomial.0[..] {
            [] | [_] => return Vec::new(),
            [offset, slope] => return vec![Self::exactly(-offset / slope)],
            _ => {}
        }
        let simple = polynomial.divided_by(&polynomial.common_factor(&polynomial.derivative())).0;
        let lead = simple.0[simple.degree()].clone();
        let simple = Polynomial::new(simple.0.iter().map(|coefficient| coefficient / &lead).collect());
        // By Sturm's theorem, each root takes one change of sign out of this chain.
        let mut chain = vec![simple.clone(), simple.derivative()];
        while chain[chain.len() - 1].degree() > 0 {
            chain.push(Polynomial::default().minus(&chain[chain.len() - 2].divided_by(&chain[chain.len() - 1]).1));
        }
        let changes = |x: &Fraction| {
            let values: Vec<Fraction> = chain.iter().map(|one| one.at(x)).filter(|value| !value.is_zero()).collect();
            values.windows(2).filter(|pair| pair[0].is_positive() != pair[1].is_positive()).count()
        };
        let bound = simple.0.iter().map(Signed::abs).sum::<Fraction>().ceil();
        let (mut roots, mut stretches) = (Vec::new(), vec![(-&bound, bound)]);
        while let Some((low, high)) = stretches.pop() {
            let middle = (&low + &high) / whole(2);
            match changes(&low) - changes(&high) {
                0 => {}
                1 => roots.push(Self { low, high, polynomial: simple.clone() }.settled()),
                _ => stretches.extend([(low, middle.clone()), (middle, high)]),
            }
        }
        roots
    }

    /// With whole coefficients, a rational root times the last coefficient is whole. So a short stretch has one candidate.
    fn settled(mut self) -> Self {
        if self.polynomial.at(&self.high).is_zero() {
            return Self::exactly(self.high);
        }
        let lead = Fraction::from(in_whole_numbers(&self.polynomial.0).pop().unwrap_or_default());
        let width = (&lead * whole(1_000_000_000)).recip();
        while !self.is_rational() && (&self.high - &self.low > width || self.polynomial.at(&self.low).is_zero()) {
            self.halve();
        }
        let candidate = (&self.high * &lead).floor() / lead;
        if candidate > self.low && self.polynomial.at(&candidate).is_zero() { Self::exactly(candidate) } else { self }
    }

    fn halve(&mut self) {
        let middle = (&self.low + &self.high) / whole(2);
        let value = self.polynomial.at(&middle);
        if value.is_zero() {
            *self = Self::exactly(middle);
        } else if value.is_positive() == self.polynomial.at(&self.high).is_positive() {
            self.high = middle;
        } else {
            self.low = middle;
        }
    }

    pub(super) fn is_root_of(&self, polynomial: &Polynomial) -> bool {
        if self.is_rational() {
            return polynomial.at(&self.low).is_zero();
        }
        let common = self.polynomial.common_factor(polynomial);
        common.at(&self.low).is_positive() != common.at(&self.high).is_positive()
    }

    /// Gives a fraction strictly between the two, and their order. It is `None` if they are equal.
    pub(super) fn between(&self, other: &Self) -> Option<(Fraction, Ordering)> {
        let (mut one, mut other) = (self.clone(), other.clone());
        loop {
            if one.high < other.low {
                return Some(((one.high + other.low) / whole(2), Ordering::Less));
            }
            if other.high < one.low {
                return Some(((other.high + one.low) / whole(2), Ordering::Greater));
            }
            let overlap = [one.low.clone().max(other.low.clone()), one.high.clone().min(other.high.clone())];
            let is_same = match (one.is_rational(), other.is_rational()) {
                (false, false) => {
                    let common = one.polynomial.common_factor(&other.polynomial);
                    common.at(&overlap[0]).is_positive() != common.at(&overlap[1]).is_positive()
                }
                (first, second) => first && second,
            };
            if is_same {
                return None;
            }
            one.halve();
            other.halve();
        }
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        self.between(other).map_or(Ordering::Equal, |(_, order)| order)
    }
}
