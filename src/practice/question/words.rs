//! A question in words, for the page and for paper.

use super::{Ask, Question};
use crate::explain::{CONVENTIONS, counts_legend, value_in_words};
use crate::search::{Family, Rules, Trace};
use crate::tree::ROOT;
use crate::wording::{hundredths, leaves};

pub(crate) fn check_practicable(rules: &Rules) -> Result<(), String> {
    match CONVENTIONS.iter().find(|convention| rules.keyword(convention.key) != rules.basic().keyword(convention.key)) {
        None => Ok(()),
        Some(other) if other.key == "algorithm" => {
            Err(format!("Practice covers minimax and alpha-beta, not {}.", rules.algorithm.title()))
        }
        Some(other) => {
            Err(format!("Practice covers minimax and alpha-beta, without {}={}.", other.key, rules.keyword(other.key)))
        }
    }
}

pub(crate) fn task_in_words(rules: &Rules) -> &'static str {
    if rules.prunes() {
        "Search this tree with alpha-beta. Mark each branch that it prunes, and give every other inner node its value: the number that it returns, or the bound that the search finds."
    } else {
        "Search this tree with plain minimax, and give every inner node its value."
    }
}

/// Each rule that the answer depends on.
pub(crate) fn rules_in_words(trace: &Trace) -> String {
    let (rules, tree) = (trace.rules(), trace.tree());
    let mut sentences: Vec<String> = Vec::new();
    let first = tree.kind(ROOT).player().map(|player| player.pick("MAX moves first.", "MIN moves first."));
    sentences.extend(
        if tree.has_payoffs() {
            Some("Each player takes the child with the greatest payoff of their own.")
        } else {
            first
        }
        .map(String::from),
    );
    let always = match rules.family() {
        Family::Window => &["order", "prune", "fail"][..],
        Family::Scores => &["order"],
        Family::Payoffs => &["ties"],
        Family::Visits => &[],
    };
    for convention in always.iter().filter_map(|&key| CONVENTIONS.iter().find(|convention| convention.key == key)) {
        sentences.push(convention.sentence(rules).into());
    }
    if rules.family() == Family::Visits {
        let exploration = rules.explore.map_or("√2".into(), |_| hundredths(rules.exploration()));
        let minimizer = if rules.reward == crate::search::Reward::Wins {
            " The root counts for the player who does not move at it. A positive score is a win for MAX, and 0 is half a win each."
        } else {
            " MIN selects by minus the mean."
        };
        sentences.push(format!(
            "Counts are {}.{minimizer} UCB1 is the mean + {exploration} × √(ln N / n), and the first of equals wins.",
            counts_legend(trace)
        ));
        sentences.push(
            "Selection stops at a node that has a child with no visit, and the first such child is added.".into(),
        );
    }
    let is_unusual = |key: &str| {
        !always.contains(&key) && rules.keyword(key) != rules.basic().keyword(key) && rules.family() != Family::Visits
    };
    for convention in CONVENTIONS
        .iter()
        .filter(|convention| is_unusual(convention.key) && !(convention.key == "algorithm" && tree.has_payoffs()))
    {
        sentences.push(format!("{}. {}", convention.stated(rules), convention.sentence(rules)));
    }
    let order =
        rules.tests_before_update().then_some("A node tests its best first, and updates α or β only if it goes on.");
    let chance = tree.first_chance_node().map(|_| match rules.bounds {
        None => "A chance node is the weighted sum of its children, each searched in full.",
        Some(_) => {
            "A chance node is the weighted sum of its children, and stops once the bounds put that outside its window."
        }
    });
    sentences.extend(order.into_iter().chain(chance).map(String::from));
    sentences.join(" ")
}

impl Ask {
    pub fn title(self) -> &'static str {
        match self {
            Self::Search => "The whole search",
            Self::Value => "The root's value",
            Self::BestMove => "The best move",
            Self::LeafOrder => "The order of leaves",
            Self::Reorder => "Reorder to prune most",
            Self::Range => "A range of scores",
            Self::ChooseScores => "Choose the scores",
            Self::NextIteration => "The next iteration",
        }
    }
}

impl Question<'_> {
    pub fn task(&self) -> String {
        let (tree, rules) = (self.tree(), self.trace.rules());
        let (root, search) = (
            tree.title(ROOT),
            if *rules == rules.basic() { rules.algorithm.title().to_lowercase() } else { "the search".into() },
        );
        match self.ask {
            Ask::Search if tree.has_payoffs() => "Give every inner node its payoffs, one for each player.".into(),
            Ask::Search => task_in_words(rules).into(),
            Ask::Value if tree.has_payoffs() => format!("What are the payoffs of the root, {root}?"),
            Ask::Value => format!("What is the value of the root, {root}?"),
            Ask::BestMove => format!(
                "Which move is best for {} at the root?",
                if tree.has_payoffs() { tree.kind_title(ROOT) } else { tree.side(tree.mover(ROOT)).into() }
            ),
            Ask::LeafOrder if rules.deepens() => format!(
                "Which nodes does {search} score, and in what order, over all its passes? A pass scores each node at its depth limit by the number shown there."
            ),
            Ask::LeafOrder if self.trace.revisits() => {
                "Which leaves does the search score, and in what order? List each only the first time.".into()
            }
            Ask::LeafOrder => format!("Which leaves does {search} score, and in what order?"),
            Ask::Reorder => {
                "Reorder the children of any nodes, so that alpha-beta reads as few leaves as it can.".into()
            }
            Ask::Range => {
                let (letter, branch) = (self.letter(), self.branches().map_or(ROOT, |(branch, _)| branch));
                format!(
                    "For which values of {letter} does alpha-beta prune the branch to {}? {letter} may be any number, and need not be whole.",
                    tree.title(branch)
                )
            }
            Ask::ChooseScores => {
                "Give the leaves scores, so that alpha-beta prunes the marked branches, and no others.".into()
            }
            Ask::NextIteration => format!(
                "Which path does the next iteration of Monte Carlo tree search take, down to the node that it adds or to a leaf, and what are the counts on that path afterwards? If it plays a rollout, the result is {}.",
                self.last_iteration().result.typeset()
            ),
        }
    }

    /// The task where the picture cannot be written on.
    pub fn task_with_fields(&self) -> String {
        match self.ask {
            Ask::Search if self.takes_cuts() => "Search this tree with alpha-beta. Give each inner node the number that it returns, or the bound that the search finds, and list the leaves that are never read.".into(),
            Ask::Reorder => format!("{} List the new order at each node that you change.", self.task()),
            _ => self.task(),
        }
    }

    /// How to answer on the screen, and what the keys add to that.
    pub fn how(&self) -> [&'static str; 2] {
        match self.ask {
            Ask::Search | Ask::Value if self.tree().first_chance_node().is_some() && !self.takes_cuts() => [
                "Choose a node to give it its value. Write a fraction such as 7/3, or at least two decimal places.",
                "",
            ],
            Ask::Search if self.tree().first_chance_node().is_some() => [
                "Choose a node to give it a value or a bound, such as 7/3, 2.33 or ≥5. Choose a branch to prune it.",
                " Type >= for ≥, and press X on a node to prune it.",
            ],
            Ask::Search if self.takes_cuts() => [
                "Choose a node to give it 5, ≥5 or ≤5. Choose a branch to prune it.",
                " Type >= for ≥, and press X on a node to prune it.",
            ],
            Ask::Search if self.tree().has_payoffs() => {
                ["Choose a node to give it payoffs, such as 3, 1, 2.", " Tab goes to the next."]
            }
            Ask::Search => ["Choose a node to give it its value.", " Tab goes to the next."],
            Ask::Value => ["Choose the root, or use the field here.", ""],
            Ask::BestMove => ["Choose one of the root's children.", ""],
            Ask::LeafOrder => ["Choose them on the tree, one after another.", " Backspace takes the last one back."],
            Ask::Reorder => {
                ["Drag a node past its siblings, or choose it and use the buttons.", " On a node, [ and ] move it."]
            }
            Ask::Range => ["Give a range such as x <= 5 or 3 < x < 6, or any, or none.", ""],
            Ask::ChooseScores => ["Choose a leaf to give it a score.", " Tab goes to the next."],
            Ask::NextIteration => {
                ["Choose the last node of the path. Then give each node on it its new counts, such as 3/5.", ""]
            }
        }
    }

    /// A right answer, with its reason.
    pub fn key_in_words(&self) -> String {
        let (tree, key) = (self.tree(), self.key());
        let written = || {
            let parts = self
                .fields(&key)
                .into_iter()
                .map(|node| format!("{} = {}", tree.title(node), self.field_text(&key, node)));
            parts.collect::<Vec<_>>().join(", ")
        };
        match self.ask {
            Ask::Search if self.takes_cuts() => {
                let cuts: Vec<_> =
                    key.entries.iter().filter(|(_, entry)| entry.is_cut).map(|(&node, _)| node).collect();
                let pruned = if cuts.is_empty() { "nothing".into() } else { self.names(&cuts, ", ") };
                format!("Pruned: {pruned}. The nodes return {}.", written())
            }
            Ask::Search => format!("{}.", written()),
            Ask::Value => format!("The root is worth {}. {}", value_in_words(self.trace), self.moves_in_words()),
            Ask::BestMove => {
                format!("The best move is {}. {}", self.names(&self.best_moves(), " or "), self.moves_in_words())
            }
            Ask::LeafOrder => format!("{}.", self.names(&key.parts.picks, ", ")),
            Ask::Reorder => {
                let changes: Vec<String> = key
                    .parts
                    .order
                    .iter()
                    .map(|(&node, children)| format!("at {}, {}", tree.title(node), self.names(children, " ")))
                    .collect();
                let example = if changes.is_empty() { "the order as it is".into() } else { changes.join("; ") };
                format!("Any order that reads only {}. One is: {example}.", leaves(self.fewest_leaves()))
            }
            Ask::Range => self.unknown.iter().map(|unknown| unknown.what_if.when_pruned(unknown.branch)).collect(),
            Ask::ChooseScores => format!("Many answers are right. One is {}.", written()),
            Ask::NextIteration => {
                let reasons: Vec<String> = key.parts.picks.iter().map(|&node| self.choice_in_words(node)).collect();
                format!("{}. {} Afterwards {}.", self.names(&key.parts.picks, " → "), reasons.join(" "), written())
            }
        }
    }
}
