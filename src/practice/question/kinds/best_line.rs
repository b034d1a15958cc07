//! The whole line of best play, from the root to a leaf or to a throw of chance. Any of equal moves is right.

use crate::practice::Answer;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{About, Asking, Control, Difficulty, Holds, Posed, QuestionKind, Spot, names};
use crate::scene::{Look, Ring};
use crate::score::Score;
use crate::search::{Known, StepId, Trace, true_values};
use crate::tree::{NodeId, ROOT};

pub(super) const ABOUT: About = About {
    controls: &[Control::Picks { title: "Your line: ", joiner: " → " }],
    is_about_root: true,
    is_shown_by_search: true,
    json: &[("path", Holds::Path)],
    ..About::usual("The best line", pose)
};

struct BestLine<'a> {
    trace: &'a Trace,
    values: Vec<Score>,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_proves(trace)?;
    if trace.rules().algorithm.takes_payoffs() {
        return Err(asking.needs("a tree of scores, and not of payoffs"));
    }
    if trace.tree().kind(ROOT).player().is_none() {
        return Err(asking.needs("a root at which a player moves"));
    }
    Ok(Box::new(BestLine { trace, values: true_values(trace.tree()).expect("the search has valued this tree") }))
}

impl QuestionKind for BestLine<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let end = if self.trace.tree().first_chance_node().is_some() { "a leaf or a chance node" } else { "a leaf" };
        format!("Which line is played if each player chooses best? Follow it from the root until it reaches {end}.")
    }

    fn how(&self) -> [&'static str; 2] {
        ["Choose the node at which the line ends.", " Backspace takes the last move back."]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.picks = self.lines().swap_remove(0);
        key
    }

    fn key_in_words(&self) -> String {
        let lines = self.lines();
        let others = if lines.len() > 1 { " Where two moves tie, either is right." } else { "" };
        format!("{}.{others}", names(self.trace.tree(), &lines[0], " → "))
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let (tree, given) = (self.trace.tree(), &answer.parts.picks);
        let moves = given.windows(2).take_while(|pair| self.best_children(pair[0]).contains(&pair[1])).count();
        let reached = given.get(moves).copied().unwrap_or(ROOT);
        let at = tree.title(reached);
        let text = match (self.best_children(reached).first(), given.get(moves + 1)) {
            (None, None) => return Verdict::all_or_nothing(None),
            (None, Some(_)) => format!("No player moves at {at}, so the line ends there."),
            (Some(&best), None) => format!("The line goes on from {at} to {}.", tree.title(best)),
            (Some(&best), Some(&own)) => {
                let value = self.values[best as usize];
                let worth =
                    self.trace.worth(best, StepId::MAX, Known::exactly(value)).certainty.number(&value.typeset());
                format!(
                    "At {at} the best move is to {}, which is worth {worth}, and not to {}.",
                    tree.title(best),
                    tree.title(own)
                )
            }
        };
        let length = self.lines().into_iter().find(|line| line.contains(&reached)).map_or(1, |line| line.len() - 1);
        let node = given.get(moves + 1).copied().unwrap_or(reached);
        Verdict::new(vec![Fault { node, kind: "wrong-move", step: StepId::MAX, text }], (moves as u32, length as u32))
    }

    fn blanks(&self) -> Blanks {
        let spellings = |line: &Vec<NodeId>| Field::of_list(self.trace.tree(), line).accepted_texts();
        let field = Field::Text(self.lines().iter().flat_map(spellings).collect());
        Blanks {
            advice: "List the names from the root, with spaces between.",
            fields: vec![("Best line".into(), field)],
        }
    }

    fn look(&self, spot: Spot) -> Look {
        Look { ring: spot.is_picked.then_some(Ring::Selected), ..spot.plain(self.trace.tree()) }
    }

    fn is_telling(&self) -> bool {
        self.lines().len() == 1
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty::default()
    }

    fn pick(&self, answer: &mut Answer, node: NodeId) {
        answer.parts.picks = std::iter::successors(Some(node), |&node| self.trace.tree().parent(node)).collect();
        answer.parts.picks.reverse();
    }

    fn still_to_do(&self, answer: &Answer, _: Option<String>) -> Option<String> {
        (answer.parts.picks.len() < 2).then(|| "Choose where the line ends first.".into())
    }
}

impl BestLine<'_> {
    /// There are none where no player moves.
    fn best_children(&self, node: NodeId) -> Vec<NodeId> {
        let tree = self.trace.tree();
        let is_best = |&child: &NodeId| self.values[child as usize] == self.values[node as usize];
        tree.children(node).filter(|_| tree.kind(node).player().is_some()).filter(is_best).collect()
    }

    /// Gives every right line, from the left.
    fn lines(&self) -> Vec<Vec<NodeId>> {
        let (mut lines, mut begun) = (Vec::new(), vec![vec![ROOT]]);
        while let Some(line) = begun.pop() {
            let next = self.best_children(line[line.len() - 1]);
            begun.extend(next.iter().rev().map(|&child| [&line[..], &[child]].concat()));
            lines.extend(next.is_empty().then_some(line));
        }
        lines
    }
}
