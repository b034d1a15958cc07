//! Reads the numbers back out of the words, and holds each to the node's true value.

use std::sync::LazyLock;

use proptest::prelude::*;
use regex::{Captures, Regex};

use crate::explain::{milestones, sum_view, table_rows, why_pruned};
use crate::presenter::{narrate, presenter};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{CutoffKind, Rules, Trace, search, true_values};
use crate::testing::{any_search, score, seeded};
use crate::tree::{Builder, Kind, NodeId, NodeSpec, Player, ROOT, Tree};

const NUMBER: &str = r"[+−]?(?:∞|\d+(?:\.\d+)?(?:/\d+)?)";
const NAME: &str = r"\b(?<node>[A-Z]{1,2})\b";

/// Each has a `node`, and a claim about it.
static CLAIMS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let hedged = |number: &str| format!("(?<estimated>an estimated )?{number}(?<average> on average)?");
    let number = hedged(&format!(r"(?:[^a-zA-Z=,:]+ = )?(?<number>{NUMBER})(?: and (?<high>{NUMBER}))?"));
    let worth = format!("(?:(?<relation>exactly|at least|at most|between) )?{number}");
    [
        format!("{NAME} (?:is |is already |remembers that it is )?worth {worth}"),
        format!("{NAME} is (?:the same position as [A-Z]+|in the table already), (?:which is )?worth {worth}"),
        format!("{NAME} worth [^?]+\\? So far it is {worth}"),
        format!("(?<player>MAX|MIN) (?:already has|is sure of|can get|has) {number} at {NAME}"),
    ]
    .map(|pattern| Regex::new(&pattern).unwrap())
    .into()
});

/// What each node is truly worth, in the ways in which a claim may be meant.
struct Truth {
    /// By the static scores at the depth limit.
    estimated: Vec<Score>,
    expected: Vec<Score>,
    /// With the worst luck for MAX, and with the best.
    by_luck: [Vec<Score>; 2],
}

impl Truth {
    /// `None` if some chance node mixes the two infinities.
    fn of(whole: &Tree, frame: Frame) -> Option<Self> {
        let rules = Rules { depth: None, ..*frame.trace.rules() };
        let whole = rules.apply_to(whole).ok()?;
        let searched = frame.tree();
        let shallow = whole.cut_off(frame.horizon().or(frame.trace.rules().depth).unwrap_or(u32::MAX)).ok()?;
        let by_node =
            |values: Vec<Score>| searched.nodes().map(|node| values[searched.origin(node) as usize]).collect();
        let estimates = true_values(&shallow).ok()?;
        let estimate = |node| shallow.with_origin(searched.origin(node)).map(|node| estimates[node as usize]);
        Some(Self {
            estimated: searched.nodes().map(|node| estimate(node).unwrap_or(Score::ZERO)).collect(),
            expected: by_node(true_values(&whole).ok()?),
            by_luck: [Player::Min, Player::Max].map(|luck| by_node(values_with_luck(&whole, luck))),
        })
    }

    /// A claim with no hedge has to hold whatever chance does.
    fn values_meant_by(&self, claim: &Captures, node: NodeId) -> Vec<Score> {
        let node = node as usize;
        if claim.name("estimated").is_some() {
            vec![self.estimated[node]]
        } else if claim.name("average").is_some() {
            vec![self.expected[node]]
        } else {
            vec![self.expected[node], self.by_luck[0][node], self.by_luck[1][node]]
        }
    }

    /// Gives the number of claims that the text makes.
    fn check(&self, tree: &Tree, text: &str) -> Result<usize, TestCaseError> {
        let mut count = 0;
        for claim in CLAIMS.iter().flat_map(|pattern| pattern.captures_iter(text)) {
            // MTD(f) asks whether a node is worth so much, which claims nothing.
            if text[claim.get(0).unwrap().end()..].starts_with('?') {
                continue;
            }
            let node = tree.nodes().find(|&node| tree.name(node) == claim["node"]).unwrap();
            let number = score(&claim["number"]);
            let relation = claim.name("relation").or(claim.name("player")).map_or("exactly", |word| word.as_str());
            for value in self.values_meant_by(&claim, node) {
                let holds = match relation {
                    "at least" | "MAX" => value >= number,
                    "at most" | "MIN" => value <= number,
                    "between" => (number..=score(&claim["high"])).contains(&value),
                    _ => value == number,
                };
                prop_assert!(holds, "“{}” is false, since it is {}, in: {}", &claim[0], value, text);
            }
            count += 1;
        }
        Ok(count)
    }
}

fn values_with_luck(tree: &Tree, luck: Player) -> Vec<Score> {
    let mut values = vec![Score::ZERO; tree.node_count() as usize];
    for node in tree.nodes().rev() {
        let player = tree.kind(node).player().unwrap_or(luck);
        let best = tree.children(node).map(|child| values[child as usize]).reduce(|a, b| player.better(a, b));
        values[node as usize] = best.or(tree.value(node)).unwrap();
    }
    values
}

/// Everything that the narration, the labels and the cards say at this step.
fn all_that_is_said(frame: Frame) -> Vec<String> {
    let (trace, tree) = (frame.trace, frame.tree());
    let node = frame.active();
    let about = |node: NodeId, words: String| format!("{} is worth {words}", tree.name(node));
    let mut said = vec![narrate(frame).plain()];
    said.extend(presenter(frame.trace).standing(frame).map(|standing| standing.plain()));
    said.extend(milestones(frame, 3).shown.iter().map(|milestone| milestone.text.plain()));
    said.extend(frame.worth(node).in_words().map(|words| about(node, words)));
    said.extend(frame.label(node).map(|label| about(node, frame.certainty(node).in_words(label))));
    said.extend(table_rows(frame, 3).iter().filter_map(|row| Some(about(row.node, row.worth.in_words()?))));
    said.extend(tree.children(node).filter_map(|child| Some(why_pruned(frame, child)?.text.plain())));
    if let Some(sum) = sum_view(frame, node) {
        for (kind, relation) in [(CutoffKind::Alpha, "at most"), (CutoffKind::Beta, "at least")] {
            said.push(about(node, format!("{relation} {}", sum.worth.certainty.number(&sum.working(kind)))));
        }
    }
    if frame.is_finished() {
        said.push(about(ROOT, presenter(trace).result_in_words(trace)));
    }
    said
}

fn without_names(tree: &Tree) -> Tree {
    let mut builder = Builder::default();
    for node in tree.nodes() {
        builder.push(tree.depth(node), NodeSpec { name: None, move_label: None, ..tree.spec(node) }).unwrap();
    }
    builder.finish().unwrap()
}

/// The whole tree, and a search of it that proves something, perhaps under a depth limit.
fn any_proof() -> impl Strategy<Value = (Tree, Trace)> {
    (any_search(), proptest::option::weighted(0.4, 1..4_u32)).prop_filter_map(
        "no such search",
        |((tree, rules), depth)| {
            let whole = without_names(&tree);
            let trace = search(&whole, &Rules { depth, ..rules }).ok()?;
            let has_truth = (0..=trace.last_step()).all(|at| Truth::of(&whole, Frame::new(&trace, at)).is_some());
            (trace.rules().algorithm.proves_scores() && has_truth).then_some((whole, trace))
        },
    )
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn every_number_that_is_claimed_is_true_in_the_way_that_it_is_said((whole, trace) in any_proof()) {
        let mut claims = 0;
        for at in 1..=trace.last_step() {
            let frame = Frame::new(&trace, at);
            let truth = Truth::of(&whole, frame).unwrap();
            for text in all_that_is_said(frame) {
                claims += truth.check(trace.tree(), &text)?;
            }
        }
        prop_assert!(claims > 0);
    }

    #[test]
    fn a_window_is_said_to_be_inherited_only_if_it_is_the_parents((_, trace) in any_proof()) {
        for at in 2..=trace.last_step() {
            let (frame, step) = (Frame::new(&trace, at), trace.step(at));
            if narrate(frame).plain().contains("inherits") {
                let parent = trace.tree().parent(step.node).unwrap();
                prop_assert_ne!(trace.tree().kind(parent), Kind::Chance);
                prop_assert_eq!(frame.latest(parent).unwrap().window, step.window);
            }
        }
    }
}
