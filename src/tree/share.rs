//! A probability that follows an unknown, such as `p`, `1-p` or `p/2`. A tree has at most one such letter, and its
//! probabilities are those at the value that is being tried.

use std::fmt;
use std::iter::Peekable;
use std::str::Chars;

use serde::{Deserialize, Serialize};

use super::kind::StoredKind;
use super::{ABSENT, Arena, NodeId, Tree, TreeError};
use crate::score::{Score, as_text};
use crate::wording::plain_character;

const LONGEST_TEXT: usize = 60;

/// It is `slope × letter + offset`. A plain number has a slope of 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub letter: char,
    #[serde(with = "as_text")]
    pub slope: Score,
    #[serde(with = "as_text")]
    pub offset: Score,
}

impl Share {
    fn fixed(offset: Score) -> Self {
        Self { letter: ' ', slope: Score::ZERO, offset }
    }

    pub fn varies(self) -> bool {
        self.slope != Score::ZERO
    }

    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().take(LONGEST_TEXT + 1).filter_map(plain_character).collect();
        let compact = text.replace(' ', "");
        let mut rest = compact.chars().peekable();
        sum(&mut rest).filter(|_| rest.next().is_none() && text.len() <= LONGEST_TEXT)
    }

    pub fn at(self, value: Score) -> Option<Score> {
        value.weighted(self.slope)?.checked_add(self.offset)
    }

    /// Gives the letter's value at which this is the probability.
    fn reaches(self, probability: Score) -> Option<Score> {
        probability.checked_add(-self.offset)?.checked_div(self.slope)
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        let letter = if self.varies() { self.letter } else { other.letter };
        let (slope, offset) = (self.slope.checked_add(other.slope)?, self.offset.checked_add(other.offset)?);
        (!other.varies() || other.letter == letter).then_some(Self { letter, slope, offset })
    }

    fn times(self, factor: Score) -> Option<Self> {
        Some(Self { slope: self.slope.weighted(factor)?, offset: self.offset.weighted(factor)?, ..self })
    }

    pub fn typeset(self) -> String {
        self.to_string().replace('-', " − ").replace('+', " + ").trim().into()
    }
}

fn sum(rest: &mut Peekable<Chars>) -> Option<Share> {
    let mut total = if rest.peek() == Some(&'-') { Share::fixed(Score::ZERO) } else { product(rest)? };
    while let Some(sign) = rest.next_if(|&c| c == '+' || c == '-') {
        total = total.plus(product(rest)?.times(if sign == '+' { Score::ONE } else { -Score::ONE })?)?;
    }
    Some(total)
}

fn product(rest: &mut Peekable<Chars>) -> Option<Share> {
    let mut total = factor(rest)?;
    while rest.peek().is_some_and(|c| !"+-)".contains(*c)) {
        let divides = rest.next_if(|&c| c == '*' || c == '/') == Some('/');
        let next = factor(rest)?;
        total = match (total.varies(), next.varies(), divides) {
            (_, false, true) => total.times(Score::ONE.checked_div(next.offset)?)?,
            (_, false, false) => total.times(next.offset)?,
            (false, true, false) => next.times(total.offset)?,
            _ => return None,
        };
    }
    Some(total)
}

fn factor(rest: &mut Peekable<Chars>) -> Option<Share> {
    if rest.next_if_eq(&'(').is_some() {
        return sum(rest).filter(|_| rest.next() == Some(')'));
    }
    if let Some(letter) = rest.next_if(char::is_ascii_lowercase) {
        // In `p1` the digit is part of a name.
        let is_name = rest.peek().is_some_and(char::is_ascii_digit);
        return (!is_name).then_some(Share { letter, slope: Score::ONE, offset: Score::ZERO });
    }
    let digits: String = std::iter::from_fn(|| rest.next_if(|&c| c.is_ascii_digit() || c == '.')).collect();
    digits.parse().ok().map(Share::fixed)
}

/// It is plain ASCII that reads back as the same.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.offset != Score::ZERO || !self.varies() {
            write!(f, "{}", self.offset)?;
        }
        if !self.varies() {
            return Ok(());
        }
        let sign = if self.slope < Score::ZERO {
            "-"
        } else if self.offset == Score::ZERO {
            ""
        } else {
            "+"
        };
        let size = self.slope.max(-self.slope).as_fraction();
        let (top, bar) = size.split_at(size.find('/').unwrap_or(size.len()));
        write!(f, "{sign}{}{}{bar}", if top == "1" { "" } else { top }, self.letter)
    }
}

/// Gives the least and the greatest value at which every one of these is from 0 to 1.
fn range_of(shares: impl Iterator<Item = Share>) -> Option<[Score; 2]> {
    let [mut low, mut high] = [Score::NEG_INFINITY, Score::INFINITY];
    for share in shares {
        let (none, all) = (share.reaches(Score::ZERO)?, share.reaches(Score::ONE)?);
        low = low.max(none.min(all));
        high = high.min(none.max(all));
    }
    (low < high).then_some([low, high])
}

impl Arena {
    /// Checks the shares, and gives each its probability. With none given, the letter is tried in the middle of its range.
    pub(super) fn settle_shares(&mut self) -> Result<(), TreeError> {
        let shares: Vec<(NodeId, Share)> =
            self.extras.rows().filter_map(|(node, extras)| Some((node, extras.share?))).collect();
        let Some(&(first, Share { letter, .. })) = shares.first() else { return Ok(()) };
        self.probability.resize(self.end.len(), ABSENT);
        let fault = |problem| TreeError::Share { node: first, letter, problem };
        if shares.iter().any(|(_, share)| share.letter != letter) {
            return Err(fault("is not the only one. A tree can have one unknown probability"));
        }
        if self.extras.rows().any(|(_, extras)| extras.unknown == Some(letter)) {
            return Err(fault("is a leaf's score too. Give one of them another letter"));
        }
        let mut slopes = vec![Some(Score::ZERO); self.end.len()];
        for &(node, share) in &shares {
            let parent = self.parent[node as usize] as usize;
            if self.kind.get(parent) != Some(&StoredKind::Chance) {
                return Err(TreeError::StrayProbability { node, name: self.name(node) });
            }
            slopes[parent] = slopes[parent].and_then(|slope| slope.checked_add(share.slope));
        }
        if slopes.iter().any(|&slope| slope != Some(Score::ZERO)) {
            return Err(fault("must cancel out under each chance node, as in p and 1-p"));
        }
        let [low, high] =
            range_of(shares.iter().map(|share| share.1)).ok_or(fault("has no range that suits every probability"))?;
        let given = |node: NodeId| {
            Some(self.probability[node as usize]).filter(|&id| id != ABSENT).map(|id| self.scores.get(id))
        };
        let tried = shares.iter().find_map(|&(node, share)| share.reaches(given(node)?));
        let tried = tried.or_else(|| low.checked_add(high)?.weighted(Score::HALF)).unwrap_or(low);
        if shares.iter().any(|&(node, share)| given(node).is_some_and(|given| share.at(tried) != Some(given))) {
            return Err(TreeError::TwoValues { node: first, letter });
        }
        for (node, share) in shares {
            self.probability[node as usize] = self.scores.intern(share.at(tried).ok_or(fault("has too many digits"))?);
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct UnknownProbability {
    pub letter: char,
    pub tried: Score,
    pub range: [Score; 2],
    /// This is the first chance node that depends on it.
    pub node: NodeId,
}

impl Tree {
    pub(crate) fn unknown_probability(&self) -> Option<UnknownProbability> {
        let shares = || self.all_extras().filter_map(|(node, extras)| Some((node, extras.share?)));
        let (child, share) = shares().next()?;
        Some(UnknownProbability {
            letter: share.letter,
            tried: share.reaches(self.probability(child)?)?,
            range: range_of(shares().map(|share| share.1))?,
            node: self.parent(child)?,
        })
    }

    /// Gives every letter, of a leaf or of a probability, with the value that is being tried for it.
    pub(crate) fn tried_values(&self) -> Vec<(char, Score)> {
        let mut values = self.unknowns();
        values.extend(self.unknown_probability().map(|chance| (chance.letter, chance.tried)));
        values
    }

    /// Gives the probability as it stands on the edge into the node.
    pub(crate) fn probability_label(&self, node: NodeId) -> Option<String> {
        let probability = self.probability(node)?;
        Some(self.extras(node).share.map_or_else(|| probability.typeset(), Share::typeset))
    }
}
