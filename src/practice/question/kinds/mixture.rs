//! A matrix game's value, and a mixture by which MAX guarantees it.

use crate::fraction::{Fraction, brief, of_score, to_score, whole};
use crate::matrix::{Matrix, Solution};
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{
    About, Asking, Control, Difficulty, Holds, Keypad, Posed, QuestionKind, Spot, node_values, suiting,
};
use crate::practice::{Answer, WriteError};
use crate::scene::Look;
use crate::score::Score;
use crate::search::{Label, StepId, Trace};
use crate::tree::Player::{Max, Min};
use crate::tree::{NodeId, ROOT};
use crate::value_error::ValueError;

/// The tree of a table of 20 by 20 has this many.
const MOST_NODES: u32 = 421;

pub(super) const ABOUT: About = About {
    most_nodes: MOST_NODES,
    suited_rules: suiting::in_given_order,
    controls: &[Control::Fields],
    is_slow: true,
    example: Some("tree=[[3,2],[0,4]]"),
    json: &[("value", Holds::RootNumber), ("rows", Holds::MoveNumbers)],
    ..About::usual("Both choose at once", pose)
};

struct Mixture<'a> {
    trace: &'a Trace,
    matrix: Matrix,
    solution: Solution,
    value: Score,
    /// Each row has its node and its chance.
    rows: Vec<(NodeId, Score)>,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    let matrix = Matrix::of_tree(trace.tree())
        .map_err(|_| asking.needs("a table: a tree of two plies, in which each of MAX's moves has as many replies"))?;
    let solution = matrix.solve();
    let too_long = || asking.needs("a table whose answer has at most 18 digits");
    let chances: Vec<Score> = solution.mixture(Max).iter().map(to_score).collect::<Option<_>>().ok_or_else(too_long)?;
    let (value, rows) =
        (to_score(&solution.value).ok_or_else(too_long)?, trace.tree().children(ROOT).zip(chances).collect());
    Ok(Box::new(Mixture { trace, matrix, solution, value, rows }))
}

impl QuestionKind for Mixture<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        "MAX picks a row and MIN a column, at the same time, and MIN pays what stands there. What is the value of this game, and with what chances should MAX pick its rows?".into()
    }

    fn how(&self) -> [&'static str; 2] {
        ["Write each number as a fraction, or to at least two decimal places. Any best mixture will do.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        self.rows
            .iter()
            .chain([&(ROOT, self.value)])
            .for_each(|&(node, number)| key.set_numbers(node, Some(vec![number])));
        key
    }

    fn key_in_words(&self) -> String {
        format!("The value is {}. {}", brief(&self.solution.value), self.mixture_in_words())
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let fault = |kind, text| Fault { node: ROOT, kind, step: StepId::MAX, text };
        let value = brief(&self.solution.value);
        let wrong_value = match answer.numbers(ROOT) {
            Some(given) if self.value.is_given_by(given[0]) => None,
            Some(given) => Some(format!("You gave the value as {}, but it is {value}.", given[0].typeset())),
            None => Some(format!("The value was left blank. It is {value}.")),
        };
        let mut faults = Vec::from_iter(wrong_value.map(|text| fault("wrong-value", text)));
        faults.extend(
            self.flaw(answer).map(|flaw| fault("wrong-mixture", format!("{flaw} {}", self.mixture_in_words()))),
        );
        let right = 2 - faults.len() as u32;
        Verdict::new(faults, (right, 2))
    }

    /// A course system can mark a mixture only if it is the only best one.
    fn blanks(&self) -> Blanks {
        let rows = self.rows.iter().filter(|_| self.solution.is_unique(Max));
        let blank =
            |&(node, number): &(NodeId, Score)| (self.field_label(node), Field::of_claims(&[Label::Exactly(number)]));
        Blanks {
            advice: node_values::ROUNDING,
            fields: [&(ROOT, self.value)].into_iter().chain(rows).map(blank).collect(),
        }
    }

    fn task_with_fields(&self) -> String {
        if self.solution.is_unique(Max) {
            self.task()
        } else {
            self.task().replace(", and with what chances should MAX pick its rows", "")
        }
    }

    fn paper_lines(&self) -> Vec<String> {
        self.fields(&Answer::default()).into_iter().rev().map(|node| self.field_label(node)).collect()
    }

    fn look(&self, spot: Spot) -> Look {
        spot.plain(self.trace.tree())
    }

    fn matrix(&self) -> Option<&Matrix> {
        Some(&self.matrix)
    }

    fn is_telling(&self) -> bool {
        !self.matrix.has_saddle_point()
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty {
            length: self.rows.iter().filter(|row| row.1 != Score::ZERO).count() as u32,
            ..Difficulty::default()
        }
    }

    fn depends_on_rules(&self) -> bool {
        false
    }

    fn fields(&self, _: &Answer) -> Vec<NodeId> {
        self.rows.iter().rev().map(|row| row.0).chain([ROOT]).collect()
    }

    fn field_label(&self, node: NodeId) -> String {
        let row = self.rows.iter().position(|row| row.0 == node);
        row.map_or("Value".into(), |row| format!("Chance of {}", self.matrix.name(Max, row)))
    }

    fn card_label(&self, node: NodeId) -> String {
        self.field_label(node)
    }

    fn write_field(&self, answer: &mut Answer, node: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        let number =
            if node == ROOT { text.map(str::parse).transpose()? } else { text.map(read_chance).transpose()? };
        answer.set_numbers(node, number.map(|number| vec![number]));
        Ok(())
    }

    fn keypad(&self) -> Keypad {
        Keypad::None
    }

    fn still_to_do(&self, _: &Answer, blank: Option<String>) -> Option<String> {
        blank.map(|_| "Give the value, and a chance for every row.".into())
    }
}

impl Mixture<'_> {
    fn mixture_in_words(&self) -> String {
        let used = self.solution.mixture(Max).iter().enumerate().filter(|(_, chance)| **chance > whole(0));
        let parts: Vec<String> =
            used.map(|(row, chance)| format!("{} {}", self.matrix.name(Max, row), brief(chance))).collect();
        format!("{} best mixture is {}.", if self.solution.is_unique(Max) { "The" } else { "One" }, parts.join(", "))
    }

    /// Says why the answer's mixture does not guarantee the value.
    fn flaw(&self, answer: &Answer) -> Option<String> {
        let typed =
            self.rows.iter().map(|row| answer.numbers(row.0).map(|given| given[0]).filter(|chance| chance.is_finite()));
        let Some(typed) = typed.collect::<Option<Vec<Score>>>() else {
            return Some("A row's chance was left blank.".into());
        };
        let exact: Vec<Fraction> = typed.iter().copied().map(of_score).collect();
        let is_best = |mixture: &[Fraction]| {
            mixture.iter().sum::<Fraction>() == whole(1) && self.matrix.guarantee(Max, mixture).0 == self.solution.value
        };
        let rounds_key = self.rows.iter().zip(&typed).all(|(row, &typed)| row.1.is_given_by(typed));
        if rounds_key || is_best(&exact) || is_best(&typed.iter().copied().map(simplest_meaning).collect::<Vec<_>>()) {
            return None;
        }
        let (sum, (average, reply)) = (exact.iter().sum::<Fraction>(), self.matrix.guarantee(Max, &exact));
        if sum != whole(1) {
            return Some(format!("Your chances add up to {}, and not to 1.", brief(&sum)));
        }
        Some(format!(
            "Against your mixture MIN picks {}, and MAX averages only {}.",
            self.matrix.name(Min, reply),
            brief(&average)
        ))
    }
}

fn read_chance(text: &str) -> Result<Score, ValueError> {
    let chance = crate::notation::percentage(text).or_else(|| text.parse().ok());
    chance
        .filter(|chance| (Score::ZERO..=Score::ONE).contains(chance))
        .ok_or_else(|| ValueError::unexpected(text, "a chance", "a number from 0 to 1, or a percentage"))
}

/// Gives the simplest fraction that a decimal such as 0.33 is a rounding of.
fn simplest_meaning(typed: Score) -> Fraction {
    const MOST_PARTS: i64 = 24;
    let nearest = |parts: i64| Score::fraction((typed.approximate() * parts as f64).round() as i64, parts);
    of_score((1..=MOST_PARTS).filter_map(nearest).find(|fraction| fraction.is_given_by(typed)).unwrap_or(typed))
}
