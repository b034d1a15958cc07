//! Polynomials in one unknown, with exact coefficients.

use num_traits::{Signed, Zero};

use crate::fraction::{Fraction, typeset, whole};

/// The constant comes first, and the last coefficient is never 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Polynomial(pub(super) Vec<Fraction>);

impl Polynomial {
    pub(super) fn new(mut coefficients: Vec<Fraction>) -> Self {
        while coefficients.last().is_some_and(Zero::is_zero) {
            coefficients.pop();
        }
        Self(coefficients)
    }

    pub(super) fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn at(&self, x: &Fraction) -> Fraction {
        self.0.iter().rev().fold(whole(0), |sum, coefficient| sum * x + coefficient)
    }

    /// Gives `self + factor × other`.
    pub(super) fn plus(&self, factor: &Self, other: &Self) -> Self {
        let mut sum = self.0.clone();
        sum.resize(sum.len().max(factor.0.len() + other.0.len()), whole(0));
        for (power, one) in factor.0.iter().enumerate() {
            for (further, another) in other.0.iter().enumerate() {
                sum[power + further] += one * another;
            }
        }
        Self::new(sum)
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        self.plus(&Self(vec![whole(-1)]), other)
    }

    pub(super) fn derivative(&self) -> Self {
        Self::new((1..).zip(self.0.iter().skip(1)).map(|(power, coefficient)| coefficient * whole(power)).collect())
    }

    /// Gives the quotient and the remainder. The divisor must not be zero.
    pub(super) fn divided_by(&self, divisor: &Self) -> (Self, Self) {
        let (mut quotient, mut rest) = (Self::default(), self.clone());
        while !rest.is_zero() && rest.degree() >= divisor.degree() {
            let mut term = vec![whole(0); rest.degree() - divisor.degree()];
            term.push(&rest.0[rest.degree()] / &divisor.0[divisor.degree()]);
            quotient = quotient.plus(&Self(vec![whole(1)]), &Self(term));
            rest = self.minus(&Self::default().plus(&quotient, divisor));
        }
        (quotient, rest)
    }

    pub(super) fn common_factor(&self, other: &Self) -> Self {
        if other.is_zero() { self.clone() } else { other.common_factor(&self.divided_by(other).1) }
    }

    /// Gives a text such as `8p`, `3 − 2p` or `4p² + 1`.
    pub fn typeset(&self, letter: char) -> String {
        let mut terms: Vec<(usize, &Fraction)> =
            self.0.iter().enumerate().rev().filter(|term| !term.1.is_zero()).collect();
        if terms.first().is_some_and(|term| term.1.is_negative()) {
            terms.reverse();
        }
        let mut text = String::new();
        for (power, coefficient) in terms {
            let signs = if text.is_empty() { ["", "−"] } else { [" + ", " − "] };
            let size = typeset(&coefficient.abs());
            text += signs[usize::from(coefficient.is_negative())];
            text += &match power {
                0 => size,
                _ if size == "1" => letter.into(),
                _ if coefficient.is_integer() => format!("{size}{letter}"),
                _ => format!("({size}){letter}"),
            };
            text.extend(power.checked_sub(2).and_then(|place| "²³⁴⁵⁶⁷⁸".chars().nth(place)));
        }
        if text.is_empty() { "0".into() } else { text }
    }
}
