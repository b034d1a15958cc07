//! The condition on several unknown leaves under which some branches are pruned, or nothing is.

use crate::explain::{Condition, MOST_NUMBERS, Mentions, Pruned, pruned_when};
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{About, Asking, Branches, Control, Holds, Keypad, Posed, QuestionKind, Spot, suiting};
use crate::practice::{Answer, WriteError};
use crate::scene::{Look, Ring};
use crate::score::Score;
use crate::search::{StepId, Trace};
use crate::tree::{Edit, NodeId, ROOT, Tree};
use crate::wording::listed;

const MOST_NODES: u32 = 100;
/// Marking tries every order of the letters.
const MOST_LETTERS: usize = 4;

pub(super) const ABOUT: About = About {
    most_nodes: MOST_NODES,
    suited_rules: suiting::in_given_order,
    controls: &[Control::Fields, Control::Branches],
    hides_scores: true,
    is_slow: true,
    example: Some("example=unknowns"),
    json: &[("condition", Holds::Text)],
    ..About::usual("A condition for pruning", pose)
};

struct WhenPruned<'a> {
    trace: &'a Trace,
    letters: Vec<char>,
    pruned: Pruned,
    /// The fate of these branches depends on the unknowns.
    offered: Vec<NodeId>,
    right: Condition,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_plain_pruning(trace)?;
    let tree = trace.tree();
    let letters: Vec<char> = tree.unknowns().into_iter().map(|(letter, _)| letter).collect();
    if !(1..=MOST_LETTERS).contains(&letters.len()) || tree.node_count() > MOST_NODES {
        return Err(asking.needs("a tree of at most 100 nodes, with one to four unknowns among its leaves"));
    }
    let mut letter_counts = Vec::new();
    for node in tree.nodes() {
        letter_counts.push(Mentions::of(&[&pruned_when(trace, node)?]).letters.len());
    }
    let offered: Vec<NodeId> = tree.nodes().filter(|&node| letter_counts[node as usize] > 0).collect();
    let richest = offered.iter().rev().copied().max_by_key(|&node| letter_counts[node as usize]);
    let pruned = match &asking.branch {
        Some(names) => Pruned::read(tree, names)?,
        None => Pruned(vec![richest.ok_or(asking.needs("an unknown that decides whether a branch is pruned"))?]),
    };
    let right = pruned.condition(trace)?;
    if right.readable().is_none() || Mentions::of(&[&right]).scores.len() > MOST_NUMBERS {
        return Err(
            asking.needs("fewer branches, since this condition is too long to read. What if lets you try values")
        );
    }
    Ok(Box::new(WhenPruned { trace, letters, pruned, offered, right }))
}

impl QuestionKind for WhenPruned<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let letters = listed(self.letters.iter().map(char::to_string), self.letters.len(), MOST_LETTERS);
        let claim = self.pruned.in_words(self.trace.tree());
        format!(
            "For which values of {letters} is it true that {claim} by alpha-beta? An unknown may be any number, and need not be whole."
        )
    }

    fn how(&self) -> [&'static str; 2] {
        ["Join comparisons with “and” or “or”, as in a > 10 and min(a, b) <= 20. Or write always, or never.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.text = self.right.typeset();
        key
    }

    fn key_in_words(&self) -> String {
        self.pruned.sentence(self.trace.tree(), &self.right)
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let given = Condition::read(&answer.parts.text, &self.letters).ok();
        let values = match given.map(|given| given.difference(&self.right)) {
            Some(Ok(None)) => return Verdict::all_or_nothing(None),
            Some(Ok(values)) => values,
            _ => None,
        };
        let shown = values.as_deref().map_or(String::new(), |values| self.counterexample(values));
        let fault =
            Fault { node: ROOT, kind: "wrong-condition", step: StepId::MAX, text: shown + &self.key_in_words() };
        Verdict { tried: values.and_then(|values| self.tried_at(&values)), ..Verdict::all_or_nothing(Some(fault)) }
    }

    fn blanks(&self) -> Blanks {
        let options = self.right.with_distractors().into_iter().map(|option| (option.typeset(), option == self.right));
        Blanks { advice: "", fields: vec![("The condition".into(), Field::Choice(options.collect()))] }
    }

    fn look(&self, spot: Spot) -> Look {
        Look {
            ring: self.pruned.0.contains(&spot.node).then_some(Ring::Tagged("pruned?")),
            ..spot.plain(self.trace.tree())
        }
    }

    fn branches(&self) -> Option<Branches> {
        Some(Branches::Several(self.pruned.clone(), self.offered.clone()))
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
        "The condition".into()
    }

    fn write_field(&self, answer: &mut Answer, _: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        text.map(|text| Condition::read(text, &self.letters)).transpose()?;
        answer.parts.text = text.unwrap_or_default().into();
        Ok(())
    }

    fn still_to_do(&self, _: &Answer, blank: Option<String>) -> Option<String> {
        blank.map(|_| "Give the condition first.".into())
    }
}

impl WhenPruned<'_> {
    fn counterexample(&self, values: &[(char, Score)]) -> String {
        let numbers: Vec<String> =
            values.iter().map(|(letter, value)| format!("{letter} = {}", value.typeset())).collect();
        let at = if numbers.is_empty() { "for any values".into() } else { format!("for {}", numbers.join(", ")) };
        let claim = self.pruned.in_words(self.trace.tree());
        if self.right.holds(values) {
            format!("Your condition fails {at}, and yet there {claim}. ")
        } else {
            format!("Your condition holds {at}, but there it is not true that {claim}. ")
        }
    }

    fn tried_at(&self, values: &[(char, Score)]) -> Option<Tree> {
        values.iter().try_fold(self.trace.tree().clone(), |tree, &(letter, value)| {
            let (leaf, _) = tree.all_extras().find(|(_, extras)| extras.unknown == Some(letter))?;
            tree.edited(&Edit::Unknown(leaf, letter, Some(value))).ok()
        })
    }
}
