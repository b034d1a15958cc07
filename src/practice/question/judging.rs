//! Whether an answer is right, why not, and what share of the points it earns. `docs/marking.md` states the rules.

use super::{Ask, Question, Unknown, ValueSet};
use crate::choice::Choice;
use crate::explain::{narrate, selection, value_in_words};
use crate::practice::answer::{is_one_of, right_claims};
use crate::practice::marking::Slip;
use crate::practice::{Answer, Marks, mark};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Known, Label, StepId, Trace, true_values};
use crate::tree::{NodeId, ROOT, Tree, typeset_payoffs};
use crate::wording::{counted, hundredths, leaves, listed};

const END: StepId = StepId::MAX;
const MOST_LISTED: usize = 8;

pub(crate) struct Verdict {
    /// In the order in which the search meets them. With none, the answer is right.
    pub faults: Vec<Fault>,
    /// So many parts right, out of so many.
    pub credit: (u32, u32),
    /// With the habits that would give this answer, for a whole search.
    pub marks: Option<Marks>,
    /// The tree as the answer leaves it, if that is the one whose search shows the faults.
    pub tried: Option<Tree>,
}

pub(crate) struct Fault {
    pub node: NodeId,
    /// For `grade --json`.
    pub kind: &'static str,
    /// The step that shows what really happens.
    pub step: StepId,
    pub text: String,
}

impl Verdict {
    fn new(faults: Vec<Fault>, credit: (u32, u32)) -> Self {
        let credit =
            if faults.is_empty() { (1, 1) } else { (credit.0.min(credit.1.saturating_sub(1)), credit.1.max(1)) };
        Self { faults, credit, marks: None, tried: None }
    }

    fn all_or_nothing(fault: Option<Fault>) -> Self {
        Self::new(fault.into_iter().collect(), (0, 1))
    }

    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }
}

/// Of the leaves that either side prunes, how many both do.
fn agreement(tree: &Tree, one: impl Fn(NodeId) -> bool, other: impl Fn(NodeId) -> bool) -> (u32, u32) {
    let count = |test: &dyn Fn(NodeId) -> bool| tree.leaves().filter(|&leaf| test(leaf)).count() as u32;
    (count(&|leaf| one(leaf) && other(leaf)), count(&|leaf| one(leaf) || other(leaf)))
}

impl Question<'_> {
    pub fn judge(&self, answer: &Answer) -> Verdict {
        match self.ask {
            Ask::Search => self.judge_search(answer),
            Ask::Value => Verdict::all_or_nothing(self.value_fault(answer)),
            Ask::BestMove => Verdict::all_or_nothing(self.move_fault(answer.parts.picks.first().copied())),
            Ask::LeafOrder => self.judge_leaf_order(&answer.parts.picks),
            Ask::Reorder => self.judge_order(answer),
            Ask::Range => self.judge_range(&answer.parts.range),
            Ask::ChooseScores => self.judge_scores(answer),
            Ask::NextIteration => self.judge_iteration(answer),
        }
    }

    fn last_step_of(&self, node: NodeId) -> StepId {
        self.trace.steps_of(node).last().copied().unwrap_or(END)
    }

    fn wrong_value(&self, node: NodeId, text: String) -> Fault {
        Fault { node, kind: Slip::WrongValue.keyword(), step: self.last_step_of(node), text }
    }

    fn judge_search(&self, answer: &Answer) -> Verdict {
        let (trace, tree, mut marks) = (self.trace, self.tree(), mark(self.trace, answer));
        // Work that was never finished shows no habit.
        marks.habits.retain(|_| answer.parts.blank.is_empty());
        let told = marks.mistakes.iter().map(|one| Fault {
            node: one.node,
            kind: one.slip.keyword(),
            step: one.step,
            text: one.in_words(trace),
        });
        let payoffs = answer.parts.numbers.keys().filter_map(|&node| self.payoffs_fault(answer, node));
        let blanks = answer
            .parts
            .blank
            .iter()
            .map(|&node| self.wrong_value(node, format!("{} was left blank.", tree.title(node))));
        let mut faults: Vec<Fault> = told.chain(payoffs).chain(blanks).collect();
        faults.sort_by_key(|fault| fault.step);

        let skipped = answer.skipped(tree);
        let (agreed, pruned) = agreement(tree, |leaf| skipped[leaf as usize], |leaf| !trace.visited(leaf));
        // Pruning everything would otherwise earn whatever share of the tree really is pruned.
        let agreed =
            if trace.leaves_in_order().next().is_some_and(|first| skipped[first as usize]) { 0 } else { agreed };
        let is_slip =
            |fault: &&Fault| [Slip::WrongValue, Slip::WrongWindow].iter().any(|slip| slip.keyword() == fault.kind);
        let slips: Vec<NodeId> = faults.iter().filter(is_slip).map(|fault| fault.node).collect();
        let has_value = |node| {
            answer.numbers(node).is_some() || answer.entries.get(&node).is_some_and(|entry| entry.value.is_some())
        };
        let right =
            tree.nodes().filter(|&node| !tree.is_leaf(node) && has_value(node) && !slips.contains(&node)).count()
                as u32;
        Verdict { marks: Some(marks), ..Verdict::new(faults, (agreed + right, pruned + right + slips.len() as u32)) }
    }

    fn payoffs_fault(&self, answer: &Answer, node: NodeId) -> Option<Fault> {
        let (right, reason) = (self.trace.payoffs(node), || {
            narrate(Frame::new(self.trace, self.last_step_of(node).saturating_sub(1))).plain()
        });
        let text = || format!("{} has the payoffs {}. {}", self.tree().title(node), typeset_payoffs(&right), reason());
        let is_right = |given: &[Score]| {
            given.len() == right.len() && right.iter().zip(given).all(|(right, &given)| right.is_given_by(given))
        };
        (!answer.numbers(node).is_some_and(is_right)).then(|| self.wrong_value(node, text()))
    }

    fn value_fault(&self, answer: &Answer) -> Option<Fault> {
        if self.tree().has_payoffs() {
            return self.payoffs_fault(answer, ROOT);
        }
        let is_right = |claim| is_one_of(claim, &self.right_values());
        let text = || {
            format!("{} is worth {}. {}", self.tree().title(ROOT), value_in_words(self.trace), self.moves_in_words())
        };
        (!answer.entries.get(&ROOT).and_then(|entry| entry.value).is_some_and(is_right))
            .then(|| self.wrong_value(ROOT, text()))
    }

    /// The answers to a question about the root's value. Outside a starting window, the search may return only a
    /// bound. That is right, and so is the true value.
    pub(super) fn right_values(&self) -> Vec<Label> {
        let (returned, known) = (self.trace.value(), self.trace.known(ROOT));
        if known == Known::exactly(returned) {
            return vec![Label::Exactly(returned)];
        }
        let mut right = right_claims(returned, known);
        right.extend(true_values(self.tree()).ok().map(|truth| Label::Exactly(truth[ROOT as usize])));
        right
    }

    /// What the root chooses among.
    pub(super) fn moves_in_words(&self) -> String {
        let (tree, moves) = (self.tree(), self.move_values());
        let worth = listed(
            moves.iter().map(|&(child, value)| {
                let certainty = self.trace.worth(child, END, Known::exactly(value)).certainty;
                format!("{} is worth {}", tree.title(child), certainty.number(&value.typeset()))
            }),
            moves.len(),
            MOST_LISTED,
        );
        match tree.kind(ROOT).player() {
            _ if moves.is_empty() => String::new(),
            _ if tree.has_payoffs() => format!("To {}, {worth}.", tree.kind_title(ROOT)),
            Some(player) => {
                format!("{worth}, and {} takes the {}.", player.title(), player.pick("largest", "smallest"))
            }
            None => format!("{worth}, and chance weighs each by its probability."),
        }
    }

    fn move_fault(&self, chosen: Option<NodeId>) -> Option<Fault> {
        let best = self.best_moves();
        let own = chosen
            .map_or("No move was chosen.".into(), |node| format!("{} is not a best move.", self.tree().title(node)));
        let text = format!("{own} {} is. {}", self.tree().title(best[0]), self.moves_in_words());
        (!chosen.is_some_and(|node| best.contains(&node))).then(|| Fault {
            node: chosen.unwrap_or(ROOT),
            kind: "wrong-move",
            step: END,
            text,
        })
    }

    fn judge_leaf_order(&self, given: &[NodeId]) -> Verdict {
        let (right, title) = (self.scored(), |node: &NodeId| self.tree().title(*node));
        let same = given.iter().zip(&right).take_while(|(given, right)| given == right).count();
        let after =
            right[..same].last().map_or("First".into(), |last| format!("After {}, at place {same},", title(last)));
        let told = match (given.get(same), right.get(same)) {
            (None, None) => None,
            (Some(own), Some(next)) => {
                Some((own, format!("{after} the search scores {}, and not {}.", title(next), title(own))))
            }
            (None, Some(next)) => Some((next, format!("{after} the search goes on to score {}.", title(next)))),
            (Some(own), None) => {
                Some((own, format!("{after} the search scores nothing more, so it does not go on to {}.", title(own))))
            }
        };
        let step = self.trace.scoring_steps().get(same).copied().unwrap_or(END);
        let fault = told.map(|(&node, text)| Fault { node, kind: "wrong-order", step, text });
        Verdict::new(fault.into_iter().collect(), (same as u32, given.len().max(right.len()) as u32))
    }

    /// The verdict on a changed tree. One that cannot be searched is wrong.
    fn judge_tried(&self, tried: Option<Tree>, kind: &'static str, judge: impl FnOnce(&Trace) -> Verdict) -> Verdict {
        let refusal =
            || Fault { node: ROOT, kind, step: 0, text: "With this answer, the tree cannot be searched.".into() };
        match tried.as_ref().and_then(|tree| self.trace.again_on(tree)) {
            Some(trace) => Verdict { tried, ..judge(&trace) },
            None => Verdict::all_or_nothing(Some(refusal())),
        }
    }

    fn judge_order(&self, answer: &Answer) -> Verdict {
        let (tree, fewest, as_given) = (self.tree(), self.fewest_leaves(), self.trace.leaves_read());
        self.judge_tried(tree.rearranged(&|node| self.children(answer, node)).ok(), "wrong-order", |tried| {
            let read = tried.leaves_read();
            let (node, first) = self.order_hint(answer).unwrap_or((ROOT, ROOT));
            let hint = format!(
                "Alpha-beta prunes most when a player's best child comes first. One best order has {} first at {}.",
                tree.title(first),
                tree.title(node)
            );
            let text =
                format!("In this order the search reads {}, and it can be done with {fewest}. {hint}", leaves(read));
            let fault = (read > fewest).then_some(Fault { node, kind: "wrong-order", step: END, text });
            Verdict::new(fault.into_iter().collect(), (as_given.saturating_sub(read), as_given - fewest))
        })
    }

    /// The first node that a best order visits and begins otherwise than the student's, and the child that it begins with.
    fn order_hint(&self, answer: &Answer) -> Option<(NodeId, NodeId)> {
        let (key, best) = (self.key(), self.trace.again(|rules| rules.order = crate::search::Order::Fewest)?);
        let differs = |node: NodeId| {
            let first = *self.children(&key, node).first()?;
            (best.visited(node) && self.children(answer, node)[0] != first).then_some((node, first))
        };
        self.tree().nodes().find_map(differs)
    }

    fn judge_range(&self, text: &str) -> Verdict {
        let Unknown { leaf, branch, what_if } = self.unknown.as_ref().expect("a range has an unknown");
        let (right, given) = (self.right_range(), ValueSet::read(text, what_if.letter).ok());
        if given.as_ref().is_some_and(|given| given.equals(&right)) {
            return Verdict::all_or_nothing(None);
        }
        let example = given.and_then(|given| given.counterexample(&right));
        let shown = example.map_or(String::new(), |(x, is_claimed)| {
            let (verdict, fate) = if is_claimed { ("holds", "is not pruned") } else { ("leaves out", "is pruned") };
            format!(
                "Your range {verdict} {} = {}, and there {} {fate}. ",
                what_if.letter,
                x.typeset(),
                self.tree().title(*branch)
            )
        });
        let fault = Fault { node: *leaf, kind: "wrong-range", step: END, text: shown + &what_if.when_pruned(*branch) };
        Verdict {
            tried: example.and_then(|(x, _)| self.tree().edited(&what_if.trying(x)).ok()),
            ..Verdict::all_or_nothing(Some(fault))
        }
    }

    /// A leaf that is to be pruned has no say in whether it is, so it keeps the tree's own score.
    fn judge_scores(&self, answer: &Answer) -> Verdict {
        let (tree, fields) = (self.tree(), self.fields(answer));
        if let Some(&blank) = fields.iter().find(|&&leaf| answer.numbers(leaf).is_none()) {
            return Verdict::all_or_nothing(Some(
                self.wrong_value(blank, format!("{} was left blank.", tree.title(blank))),
            ));
        }
        let mut scores = tree
            .leaves()
            .map(|leaf| answer.numbers(leaf).map(|given| given[0]).or(tree.value(leaf)).unwrap_or(Score::ZERO));
        let tried = tree.rescored(&mut || scores.next().unwrap_or(Score::ZERO));
        self.judge_tried(Some(tried), Slip::WrongValue.keyword(), |tried| {
            let differs = |&node: &NodeId| tried.visited(node) != self.trace.visited(node);
            // What follows the first difference may rest on a leaf that the student gave no score.
            let fault = tree
                .nodes()
                .filter(differs)
                .min_by_key(|&node| tried.steps_of(node).first().copied().or(tried.pruned_at(node, END)))
                .map(|node| {
                    let (slip, fate, step) = match tried.steps_of(node).first() {
                        Some(&visit) => (Slip::MissedCut, "is not pruned, though it should be", visit - 1),
                        None => (
                            Slip::WrongCut,
                            "is pruned, though it should not be",
                            tried.pruned_at(node, END).unwrap_or(END),
                        ),
                    };
                    let text = format!(
                        "With these scores, {} {fate}. {}",
                        tree.title(node),
                        narrate(Frame::new(tried, step)).plain()
                    );
                    Fault { node, kind: slip.keyword(), step, text }
                });
            Verdict::new(
                fault.into_iter().collect(),
                agreement(tree, |leaf| !tried.visited(leaf), |leaf| !self.trace.visited(leaf)),
            )
        })
    }

    fn judge_iteration(&self, answer: &Answer) -> Verdict {
        let (key, tree, before) = (self.key(), self.tree(), self.before_last_iteration());
        let (right, given) = (&key.parts.picks, &answer.parts.picks);
        let mut faults = Vec::new();
        if given != right {
            let parting = right[given.iter().zip(right).take_while(|(given, right)| given == right).count().max(1) - 1];
            let text = format!("The path is {}. {}", self.names(right, " → "), self.choice_in_words(parting));
            faults.push(Fault { node: parting, kind: "wrong-path", step: before.at + 1, text });
        }
        let path_credit = if faults.is_empty() { right.len() } else { 0 };
        let after = |node| Frame::end(self.trace).counts(node);
        let written = answer.parts.numbers.keys().copied().filter(|node| !right.contains(node));
        for node in right
            .iter()
            .copied()
            .chain(written)
            .filter(|&node| answer.parts.numbers.get(&node) != Some(&after(node).into()))
        {
            let text = match right.contains(&node) {
                true => format!(
                    "{} goes from {} to {}.",
                    tree.title(node),
                    before.counts(node).typeset(),
                    after(node).typeset()
                ),
                false => {
                    format!("{} is not on the path, so its counts stay at {}.", tree.title(node), after(node).typeset())
                }
            };
            faults.push(Fault { node, kind: "wrong-counts", step: END, text });
        }
        let wrong = faults.iter().filter(|fault| fault.kind == "wrong-counts" && right.contains(&fault.node)).count();
        Verdict::new(faults, ((path_credit + right.len() - wrong) as u32, 2 * right.len() as u32))
    }

    /// Why the last iteration does what it does at this node of its path.
    pub(super) fn choice_in_words(&self, node: NodeId) -> String {
        let (tree, iteration, choice) =
            (self.tree(), self.last_iteration(), selection(self.before_last_iteration(), node));
        let (name, exploration) = (tree.title(node), self.trace.rules().exploration());
        let scores = choice
            .tried
            .iter()
            .map(|(child, _, ucb)| format!("{} for {}", hundredths(ucb.at(exploration)), tree.title(*child)));
        match node {
            _ if node == iteration.tip && tree.is_leaf(node) => format!("{name} is a leaf, so the path ends there."),
            _ if node == iteration.tip => format!("{name} has had no visit, so it is added, and the path ends there."),
            _ if choice.untried > 0 => format!(
                "{name} has {} with no visit, and the first is added.",
                counted(choice.untried, "child", "children")
            ),
            _ => format!("At {name}, UCB1 is {}.", listed(scores, choice.tried.len(), MOST_LISTED)),
        }
    }

    pub fn names(&self, nodes: &[NodeId], joiner: &str) -> String {
        nodes.iter().map(|&node| self.tree().title(node)).collect::<Vec<_>>().join(joiner)
    }
}
