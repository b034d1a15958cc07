//! A condition on several unknowns: comparisons of letters, scores, maxima and minima, joined by "and" and "or".

use super::between;
use crate::score::Score;
use crate::sorting::Sorting;
use crate::tree::Player;

/// A longer condition is no help to read.
const LONGEST: usize = 160;
/// Shortening tries every part in every case, and is not begun if that would take more than this many tests.
const MOST_TESTS: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Score(Score),
    Letter(char),
    /// This is the player's choice among two or more.
    Best(Player, Vec<Term>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Below(Term, Term),
    AtMost(Term, Term),
    /// With no parts, it always holds.
    All(Vec<Condition>),
    /// With no parts, it never holds.
    Any(Vec<Condition>),
}

pub(super) const ALWAYS: Condition = Condition::All(Vec::new());
pub(super) const NEVER: Condition = Condition::Any(Vec::new());

pub(crate) type Values = Vec<(char, Score)>;

impl Term {
    fn value(&self, values: &[(char, Score)]) -> Score {
        match self {
            Self::Score(score) => *score,
            Self::Letter(letter) => values.iter().find(|value| value.0 == *letter).map_or(Score::ZERO, |value| value.1),
            Self::Best(player, terms) => {
                terms.iter().fold(player.worst(), |best, term| player.better(best, term.value(values)))
            }
        }
    }

    fn gather(&self, found: &mut Mentions) {
        match self {
            Self::Score(score) => found.scores.extend(score.is_finite().then_some(*score)),
            Self::Letter(letter) => found.letters.push(*letter),
            Self::Best(_, terms) => terms.iter().for_each(|term| term.gather(found)),
        }
    }

    fn typeset(&self) -> String {
        match self {
            Self::Score(score) => score.typeset(),
            Self::Letter(letter) => letter.to_string(),
            Self::Best(player, terms) => {
                format!(
                    "{}({})",
                    player.pick("max", "min"),
                    terms.iter().map(Self::typeset).collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}

/// These are the letters and the finite scores in some conditions, each once and in order.
#[derive(Default)]
pub(crate) struct Mentions {
    pub letters: Vec<char>,
    pub scores: Vec<Score>,
    comparisons: usize,
}

impl Mentions {
    pub fn of(conditions: &[&Condition]) -> Self {
        let mut found = Self::default();
        conditions.iter().for_each(|condition| condition.gather(&mut found));
        found.letters.order();
        found.letters.dedup();
        found.scores.order();
        found.scores.dedup();
        found
    }

    fn case_count(&self) -> usize {
        (0..self.letters.len())
            .fold(1, |count: usize, placed| count.saturating_mul(2 * (self.scores.len() + placed) + 1))
    }

    /// A condition only compares, so it is enough to try each order of the letters among the scores. `Err` means that
    /// some value between two scores has too many digits.
    fn find_case(&self, values: &mut Values, test: &dyn Fn(&Values) -> bool) -> Result<bool, TooManyDigits> {
        let Some(&letter) = self.letters.get(values.len()) else { return Ok(test(values)) };
        let mut marks: Vec<Score> = self.scores.iter().copied().chain(values.iter().map(|value| value.1)).collect();
        marks.order();
        marks.dedup();
        for place in 0..=2 * marks.len() {
            let (below, above) = ((place / 2).checked_sub(1).map(|below| marks[below]), marks.get(place / 2).copied());
            let value = if place % 2 == 1 { above } else { between(below, above) };
            values.push((letter, value.ok_or(TooManyDigits)?));
            if self.find_case(values, test)? {
                return Ok(true);
            }
            values.pop();
        }
        Ok(false)
    }
}

pub(crate) struct TooManyDigits;

impl Condition {
    /// `empty` is [`ALWAYS`] to need all of the parts, and [`NEVER`] to need any.
    pub(super) fn joined(empty: Self, parts: impl Iterator<Item = Self>) -> Self {
        let (needs_all, mut kept) = (empty == ALWAYS, Vec::new());
        for part in parts {
            let inner = match part {
                Self::All(inner) if needs_all => inner,
                Self::Any(inner) if !needs_all => inner,
                _ if part == ALWAYS || part == NEVER => return part,
                _ => vec![part],
            };
            for one in inner {
                if !kept.contains(&one) {
                    kept.push(one);
                }
            }
        }
        match kept.len() {
            1 => kept.remove(0),
            _ if needs_all => Self::All(kept),
            _ => Self::Any(kept),
        }
    }

    pub(super) fn negated(&self) -> Self {
        match self {
            Self::Below(low, high) => Self::AtMost(high.clone(), low.clone()),
            Self::AtMost(low, high) => Self::Below(high.clone(), low.clone()),
            Self::All(parts) => Self::Any(parts.iter().map(Self::negated).collect()),
            Self::Any(parts) => Self::All(parts.iter().map(Self::negated).collect()),
        }
    }

    pub fn holds(&self, values: &[(char, Score)]) -> bool {
        match self {
            Self::Below(low, high) => low.value(values) < high.value(values),
            Self::AtMost(low, high) => low.value(values) <= high.value(values),
            Self::All(parts) => parts.iter().all(|part| part.holds(values)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(values)),
        }
    }

    /// It is `None` if it depends on the values.
    pub fn is_always(&self) -> Option<bool> {
        (*self == ALWAYS || *self == NEVER).then(|| *self == ALWAYS)
    }

    fn gather(&self, found: &mut Mentions) {
        match self {
            Self::Below(low, high) | Self::AtMost(low, high) => {
                found.comparisons += 1;
                low.gather(found);
                high.gather(found);
            }
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.gather(found)),
        }
    }

    /// Gives values for which just one of the two holds.
    pub fn difference(&self, other: &Self) -> Result<Option<Values>, TooManyDigits> {
        let mut values = Values::new();
        let differs = |values: &Values| self.holds(values) != other.holds(values);
        Ok(Mentions::of(&[self, other]).find_case(&mut values, &differs)?.then_some(values))
    }

    /// Gives each condition that lacks one part of this one.
    fn with_a_part_less(&self) -> Vec<Self> {
        let (empty, parts) = match self {
            Self::All(parts) => (ALWAYS, parts),
            Self::Any(parts) => (NEVER, parts),
            _ => return Vec::new(),
        };
        let with = |place: usize, other: Self| {
            let replaced =
                parts.iter().enumerate().map(|(at, part)| if at == place { other.clone() } else { part.clone() });
            Self::joined(empty.clone(), replaced)
        };
        let dropped = (0..parts.len()).rev().map(|place| with(place, empty.clone()));
        let inner = (0..parts.len())
            .flat_map(|place| parts[place].with_a_part_less().into_iter().map(move |less| (place, less)));
        dropped.chain(inner.map(|(place, less)| with(place, less))).collect()
    }

    /// Leaves out the parts that make no difference.
    pub(super) fn shortened(mut self) -> Self {
        let mentions = Mentions::of(&[&self]);
        if mentions.case_count().saturating_mul(mentions.comparisons.saturating_pow(2)) > MOST_TESTS {
            return self;
        }
        while self.is_always().is_none() {
            let mut shorter = [ALWAYS, NEVER].into_iter().chain(self.with_a_part_less());
            let Some(same) = shorter.find(|other| matches!(self.difference(other), Ok(None))) else { break };
            self = same;
        }
        self
    }

    /// It is `None` if it would be too long to read.
    pub fn readable(&self) -> Option<String> {
        Some(self.typeset()).filter(|text| text.chars().count() <= LONGEST)
    }

    pub fn typeset(&self) -> String {
        let inner = |part: &Self| {
            if matches!(part, Self::All(_) | Self::Any(_)) { format!("({})", part.typeset()) } else { part.typeset() }
        };
        let compared = |low: &Term, high: &Term, [rising, falling]: [char; 2]| match low {
            Term::Score(_) => format!("{} {falling} {}", high.typeset(), low.typeset()),
            _ => format!("{} {rising} {}", low.typeset(), high.typeset()),
        };
        match self {
            _ if *self == ALWAYS => "always".into(),
            _ if *self == NEVER => "never".into(),
            Self::Below(low, high) => compared(low, high, ['<', '>']),
            Self::AtMost(low, high) => compared(low, high, ['≤', '≥']),
            Self::All(parts) => parts.iter().map(inner).collect::<Vec<_>>().join(" and "),
            Self::Any(parts) => parts.iter().map(inner).collect::<Vec<_>>().join(" or "),
        }
    }

    /// Gives conditions that a student might mistake for this one, beside it, in an order that gives nothing away.
    pub fn with_distractors(&self) -> Vec<Self> {
        let slips = [self.with_other_ties(), self.with_other_joins(), self.with_other_ties().with_other_joins()];
        let mut all = vec![self.clone()];
        for other in slips.into_iter().chain([self.negated(), self.negated().with_other_ties(), ALWAYS, NEVER]) {
            if all.iter().all(|known| matches!(known.difference(&other), Ok(Some(_)))) {
                all.push(other);
            }
        }
        all.order_by_key(Self::typeset);
        all
    }

    fn with_other_ties(&self) -> Self {
        match self.clone() {
            Self::Below(low, high) => Self::AtMost(low, high),
            Self::AtMost(low, high) => Self::Below(low, high),
            Self::All(parts) => Self::All(parts.iter().map(Self::with_other_ties).collect()),
            Self::Any(parts) => Self::Any(parts.iter().map(Self::with_other_ties).collect()),
        }
    }

    fn with_other_joins(&self) -> Self {
        match self {
            Self::All(parts) => Self::Any(parts.iter().map(Self::with_other_joins).collect()),
            Self::Any(parts) => Self::All(parts.iter().map(Self::with_other_joins).collect()),
            _ => self.clone(),
        }
    }
}
