//! The values of an unknown score or probability for which a move is best.

use super::value_set::ValueSet;
use crate::explain::{NoBranch, Pieces, Stretch};
use crate::fraction::{of_score, to_score, to_three_places};
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{
    About, Asking, Branches, Control, Difficulty, Holds, Keypad, Posed, QuestionKind, Spot, suiting,
};
use crate::practice::{Answer, WriteError};
use crate::scene::{Look, Ring};
use crate::score::Score;
use crate::search::{Bound, StepId, Trace, Window};
use crate::tree::{NodeId, ROOT};

/// A threshold may be given as a decimal, to within this.
const ROUNDING: f64 = 0.001;

pub(super) const ABOUT: About = About {
    suited_rules: suiting::in_given_order,
    controls: &[Control::Fields, Control::Branches],
    is_about_root: true,
    hides_scores: true,
    is_slow: true,
    example: Some("example=unknown-probability"),
    json: &[("range", Holds::Text)],
    ..About::usual("When a move is best", pose)
};

struct BestWhen<'a> {
    trace: &'a Trace,
    pieces: Pieces,
    child: NodeId,
    stretches: Vec<Stretch>,
    /// Its ends are rounded where they are not rational.
    right: ValueSet,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    let tree = trace.tree();
    let pieces = Pieces::of_own_unknown(trace).ok_or(asking.needs("an unknown leaf or an unknown probability"))??;
    if tree.kind(ROOT).player().is_none() {
        return Err(asking.needs("a player's move at the root"));
    }
    let child = match &asking.branch {
        Some(name) => tree.children(ROOT).find(|&child| tree.name(child) == *name).ok_or(NoBranch(name.clone()))?,
        None => ROOT + 1,
    };
    let stretches = pieces.best_when(child);
    let window = |stretch: &Stretch| {
        let end = |side: usize, open: Bound| match &stretch[side] {
            Some(end) if end.is_rational() => to_score(end.nearly()).map(Bound::from),
            Some(end) => to_score(&to_three_places(end.nearly())).map(Bound::from),
            None => Some(open),
        };
        Some(Window { alpha: end(0, Window::FULL.alpha)?, beta: end(1, Window::FULL.beta)? })
    };
    let right =
        stretches.iter().map(window).collect::<Option<_>>().ok_or(asking.needs("thresholds of at most 18 digits"))?;
    Ok(Box::new(BestWhen { trace, pieces, child, stretches, right: ValueSet::new(right) }))
}

impl QuestionKind for BestWhen<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let (tree, letter) = (self.trace.tree(), self.pieces.letter);
        let is_rounded = self.stretches.iter().flatten().flatten().any(|end| !end.is_rational());
        let rounding =
            if is_rounded { " A threshold here is not rational, so give it to three decimal places." } else { "" };
        let others = tree.tried_values().into_iter().filter(|other| other.0 != letter);
        let given: String = others.map(|(other, tried)| format!(" Take {other} = {}.", tried.typeset())).collect();
        format!(
            "For which values of {letter} is {} a best move for {}? A move that ties for best counts.{given}{rounding}",
            tree.title(self.child),
            tree.kind_title(ROOT)
        )
    }

    fn how(&self) -> [&'static str; 2] {
        let of_chance = "Give a range such as p >= 1/3 or 0.2 <= p <= 0.5, or any, or none.";
        [
            if self.pieces.range.is_some() {
                of_chance
            } else {
                "Give a range such as x <= 5 or 3 <= x <= 6, or any, or none."
            },
            "",
        ]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.text = self.shown().typeset(self.pieces.letter);
        key
    }

    fn key_in_words(&self) -> String {
        let ranges: Vec<String> = self.stretches.iter().map(|stretch| self.pieces.in_words(stretch)).collect();
        let name = self.trace.tree().title(self.child);
        let mut sentences = vec![match &ranges[..] {
            [] => format!("{name} is not a best move for any {}.", self.pieces.letter),
            _ => format!("{name} is a best move for {}.", ranges.join(" or ")),
        }];
        sentences.extend(self.pieces.roundings(self.stretches.iter()));
        sentences.join(" ")
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let (tree, letter) = (self.trace.tree(), self.pieces.letter);
        let example = match ValueSet::read(&answer.parts.text, letter).map(|given| self.as_meant(&given)) {
            Ok(given) if given.equals(&self.right) => return Verdict::all_or_nothing(None),
            Ok(given) => given.counterexample(&self.right),
            Err(_) => None,
        };
        // A rounded threshold itself may lie on either side of the true one.
        let example = example.filter(|&(x, is_claimed)| is_claimed != self.pieces.is_best(self.child, &of_score(x)));
        let shown = example.map_or(String::new(), |(x, is_claimed)| {
            let (verb, fate) =
                if is_claimed { ("holds", "is not a best move") } else { ("leaves out", "is a best move") };
            format!("Your range {verb} {letter} = {}, and there {} {fate}. ", x.typeset(), tree.title(self.child))
        });
        let fault = Fault { node: ROOT, kind: "wrong-range", step: StepId::MAX, text: shown + &self.key_in_words() };
        let tried = example.and_then(|(x, _)| tree.edited(&self.pieces.trying(x)).ok());
        Verdict { tried, ..Verdict::all_or_nothing(Some(fault)) }
    }

    fn blanks(&self) -> Blanks {
        let tree = self.trace.tree();
        let others: Vec<Score> = match self.pieces.range {
            Some(_) => [2, 4].into_iter().filter_map(|bottom| Score::fraction(1, bottom)).collect(),
            None => tree
                .leaves()
                .filter(|&leaf| !self.pieces.is_varied_leaf(leaf))
                .filter_map(|leaf| tree.value(leaf))
                .collect(),
        };
        let option = |set: ValueSet| (set.typeset(self.pieces.letter), self.as_meant(&set).equals(&self.right));
        let options = self.shown().with_distractors(others.into_iter()).into_iter().map(option).collect();
        Blanks { advice: "", fields: vec![("Best for".into(), Field::Choice(options))] }
    }

    fn look(&self, spot: Spot) -> Look {
        Look { ring: (spot.node == self.child).then_some(Ring::Tagged("best?")), ..spot.plain(self.trace.tree()) }
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty { length: self.stretches.iter().flatten().flatten().count() as u32, ..Difficulty::default() }
    }

    fn branches(&self) -> Option<Branches> {
        Some(Branches::OneOf(self.child, self.trace.tree().children(ROOT).collect()))
    }

    fn depends_on_rules(&self) -> bool {
        false
    }

    fn fields(&self, _: &Answer) -> Vec<NodeId> {
        vec![ROOT]
    }

    fn field_text(&self, answer: &Answer, _: NodeId) -> String {
        answer.parts.text.clone()
    }

    fn keypad(&self) -> Keypad {
        Keypad::None
    }

    fn field_label(&self, _: NodeId) -> String {
        format!("Range of {}", self.pieces.letter)
    }

    fn write_field(&self, answer: &mut Answer, _: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        text.map(|text| ValueSet::read(text, self.pieces.letter)).transpose()?;
        answer.parts.text = text.unwrap_or_default().into();
        Ok(())
    }

    fn still_to_do(&self, _: &Answer, blank: Option<String>) -> Option<String> {
        blank.map(|_| format!("Give the range of {} first.", self.pieces.letter))
    }
}

impl BestWhen<'_> {
    fn shown(&self) -> ValueSet {
        self.pieces.range.map_or(self.right.clone(), |range| self.right.without_ends_of(range))
    }

    /// A decimal stands for the threshold that it rounds, and a probability stays within its range.
    fn as_meant(&self, given: &ValueSet) -> ValueSet {
        let meant = given.with_each_end(|typed| {
            let mut ends = self.stretches.iter().flatten().flatten();
            let found = ends.find_map(|end| {
                let is_near = (typed.score.approximate() - crate::fraction::approximate(end.nearly())).abs() < ROUNDING;
                if end.is_rational() {
                    return to_score(end.nearly())
                        .filter(|exact| is_near && exact.is_given_by(typed.score))
                        .map(|score| Bound { score, ..typed });
                }
                to_score(&to_three_places(end.nearly())).filter(|_| is_near).map(Bound::from)
            });
            found.unwrap_or(typed)
        });
        self.pieces.range.map_or(meant.clone(), |range| meant.within(range))
    }
}
