mod claims;

use crate::testing::assume_ok;
use proptest::prelude::*;

use super::*;
use crate::explain::*;
use crate::replay::Frame;
use crate::search::{Algorithm, Fail, Listing, Prune, Rules, Trace, search};
use crate::testing::{DEFAULT_TREE, Variety, any_rules, any_tree, seeded, tree};

fn searched(text: &str, rules: Rules) -> Trace {
    search(&tree(text), &rules).unwrap()
}

fn first_cutoff(text: &str, rules: Rules) -> String {
    let trace = searched(text, rules);
    narrate(Frame::new(&trace, trace.cutoff_steps()[0])).plain()
}

fn story(text: &str, rules: Rules) -> String {
    let trace = searched(text, rules);
    (0..=trace.last_step()).map(|at| narrate(Frame::new(&trace, at)).plain() + "\n").collect()
}

fn running(trace: &Trace, at: u32) -> Vec<usize> {
    (1..)
        .zip(listing(Frame::new(trace, at)))
        .filter(|(_, line)| line.state == LineState::Running)
        .map(|(n, _)| n)
        .collect()
}

#[test]
fn a_cutoff_names_its_kind_its_numbers_and_its_ancestor() {
    assert_eq!(
        first_cutoff(DEFAULT_TREE, Rules::default()),
        "F is worth at least 6, but MIN already has 5 at B. This path cannot improve on that, so H is pruned: a beta cutoff."
    );
    assert!(first_cutoff("[8,[15,[2,[5,7]]]]", Rules::default()).contains("at most 5, but MAX already has 8 at A"));
    assert!(first_cutoff("[[3,5],[3,2]]", Rules::default()).contains("This path is no better"));
    assert!(
        first_cutoff(r#"["inf",1]"#, Rules::default())
            .starts_with("A is worth +∞, and nothing could be better for MAX")
    );
}

#[test]
fn each_rule_and_search_tells_its_own_story() {
    let default = Rules::default();
    let cases = [
        ("[[3,5],[4,2]]", default, "β = 2 is below α = 3, but E has no children left, so nothing is pruned."),
        ("[[3,5],[3,2]]", Rules { prune: Prune::Strict, ..default }, "under these rules a tie is no cutoff"),
        (DEFAULT_TREE, default, "F returns 6 to B. That is only a bound. F is worth at least 6."),
        (
            DEFAULT_TREE,
            Rules { fail: Fail::Hard, ..default },
            "J returns 5 to I: that is 2 clamped to its window. J is worth exactly 2.",
        ),
        (DEFAULT_TREE, Rules { algorithm: Algorithm::Negamax, ..default }, "B returns −5, which negated is 5"),
        (
            "[[4,6],[7,5]]",
            Rules { algorithm: Algorithm::Pvs, ..default },
            "Test E with the null window (4, 4⁺): can it beat 4 for MAX?",
        ),
        ("[[4,6],[7,5]]", Rules { algorithm: Algorithm::Pvs, ..default }, "so E is searched again"),
        (r#"[{"kind":"chance","children":[3,-6,9]}]"#, default, "1/3 × 3 + 1/3 × (−6) + 1/3 × 9 = 2, and B returns 2"),
    ];
    for (text, rules, expected) in cases {
        assert!(story(text, rules).contains(expected), "{}", story(text, rules));
    }
}

#[test]
fn the_listing_shows_the_running_players_form_and_the_live_test() {
    let trace = searched(DEFAULT_TREE, Rules::default());
    let lines = listing(Frame::new(&trace, 33));
    assert_eq!((lines.len(), running(&trace, 33)), (8, vec![6, 7]));
    assert_eq!((lines[5].text.as_str(), &lines[6].test), ("β ← min(β, best)", &Some(("2 ≤ 5".into(), true))));
    assert_eq!([0, 1, 4, 5, 37].map(|at| running(&trace, at)), [vec![], vec![1, 3], vec![2], vec![5], vec![8]]);

    let textbook = searched(DEFAULT_TREE, Rules { listing: Listing::Textbook, ..Rules::default() });
    let test = listing(Frame::new(&textbook, 16)).into_iter().find(|line| line.state == LineState::Running).unwrap();
    assert_eq!((test.text.as_str(), test.test), ("if best ≥ β: return best", Some(("6 ≥ 5".into(), true))));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_step_has_a_sentence_about_its_node_and_a_lit_line((tree, rules) in crate::testing::any_search()) {
        let trace = assume_ok!(search(&tree, &rules));
        for at in 1..=trace.last_step() {
            let sentence = narrate(Frame::new(&trace, at));
            let [node, before] = [at, (at - 1).max(1)].map(|id| tree.name(Frame::new(&trace, id).active()));
            let text = sentence.plain();
            prop_assert!(at == trace.last_step() || names(&text, &node) || names(&text, &before), "“{}” names neither {} nor {}", text, node, before);
            prop_assert!(!text.contains(char::is_control));
            let (step, window) = (trace.step(at), window_view(Frame::new(&trace, at), trace.step(at).node));
            let is_estimate = Frame::new(&trace, at).certainty(step.node).is_estimate();
            prop_assert!(!is_estimate || !(text.contains("exact value") || text.contains("is done")), "{}", text);
            prop_assert!(!row(&trace, at).event.is_empty() && milestones(Frame::new(&trace, at), 3).shown.iter().all(|one| one.step <= at));
            if step.event.is_test() && sum_view(Frame::new(&trace, at), step.node).is_none() {
                prop_assert_eq!(window.is_closed, step.event != crate::search::Event::Continue, "{}", window.verdict);
            }
            prop_assert!(!running(&trace, at).is_empty());
        }
    }
}

/// As a word of its own, so that the node A is not found in "MAX".
fn names(text: &str, name: &str) -> bool {
    let is_word_part = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
    text.match_indices(name).any(|(at, _)| {
        !is_word_part(text[..at].chars().next_back()) && !is_word_part(text[at + name.len()..].chars().next())
    })
}

#[test]
fn why_names_the_ancestor_and_the_leaf_behind_the_bound() {
    let why = |text, node| why_pruned(Frame::end(&searched(text, Rules::default())), node).unwrap().text.plain();
    assert_eq!(
        why(DEFAULT_TREE, 7),
        "MIN already has 5 at B, thanks to leaf E, and MAX can make F worth at least 6, which is worse for MIN. \
         Nothing at H can undo that, so it cannot change the value of B."
    );
    assert!(why("[8,[15,[2,[5,7]]]]", 8).ends_with("cannot change the value of A."));
    assert!(why("[[3,5],[3,2]]", 6).contains("which is no better for MAX"));
    assert!(why_pruned(Frame::new(&searched(DEFAULT_TREE, Rules::default()), 15), 7).is_none());
}

#[test]
fn a_move_cut_on_a_tie_is_not_called_equal() {
    let trace = searched("[[3,5],[3,2],[1,9],[4,3]]", Rules::default());
    let expected = "MAX moves to B. May be just as good, or worse: E. Proved worse: H. Proved just as good: K.";
    assert_eq!(other_moves(Frame::end(&trace)).unwrap(), expected);
}

#[test]
fn the_window_shows_the_test_that_the_listing_runs() {
    let seen = |listing, at| {
        let trace = searched(DEFAULT_TREE, Rules { listing, ..Rules::default() });
        let window = window_view(Frame::new(&trace, at), 5);
        (format!("{} = {}, {}", window.low.0, window.low.1.typeset(), window.verdict), trace.step(at).window.typeset())
    };
    assert_eq!(seen(Listing::Compact, 16), ("α = 6, closed: β ≤ α".into(), "(6, 5)".into()));
    assert_eq!(seen(Listing::Textbook, 16), ("best = 6, closed: best ≥ β".into(), "(−∞, 5)".into()));
    assert_eq!(seen(Listing::Textbook4e, 16), ("best = 6, closed: best ≥ β".into(), "(6, 5)".into()));
    assert_eq!([15, 17].map(|at| seen(Listing::Textbook, at).0), ["α = −∞, open: α < β", "best = 6, closed: best ≥ β"]);
}

#[test]
fn a_games_nodes_are_called_by_their_moves() {
    let start = crate::game::Rulebook::named("tic-tac-toe").unwrap().position(Some("X.O.X...."), Default::default());
    let trace = search(&start.unwrap().tree(None).unwrap(), &Rules::default()).unwrap();
    let told = |at| narrate(Frame::new(&trace, at)).plain();
    assert!(told(495).starts_with("b3 is worth at least 1, and MIN already has 1 at the start."), "{}", told(495));
    assert_eq!(row(&trace, 495).node, "c2, a3, b3");
    assert!(best_line_text(&trace).starts_with("start → c3 → "), "{}", best_line_text(&trace));
}

#[test]
fn the_milestones_are_the_cutoffs_and_what_the_root_learns() {
    let trace = searched(DEFAULT_TREE, Rules::default());
    let told: Vec<_> =
        milestones(Frame::new(&trace, 33), 3).shown.iter().map(|one| (one.step, one.text.plain())).collect();
    let expected = [
        (16, "Beta cutoff at F prunes H"),
        (21, "MAX is sure of 5 at A through B"),
        (33, "Alpha cutoff at I prunes M"),
    ];
    assert_eq!(told, expected.map(|(step, text)| (step, text.to_owned())));
}

#[test]
fn no_preset_loses_cuts() {
    assert!(PRESETS.iter().all(|preset| caution(&preset.over(Rules::default())).is_none()));
    assert!(caution(&Rules { prune: Prune::Strict, fail: Fail::Hard, ..Rules::default() }).is_some());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pruned_leaf_cannot_change_the_ancestor_that_why_names(
        tree in any_tree(Variety { teams: true, ..Variety::default() }),
        rules in any_rules(),
        score in crate::testing::any_score(),
    ) {
        let trace = search(&tree, &rules).unwrap();
        let values = |tree: &crate::tree::Tree| crate::search::true_values(tree).unwrap();
        for leaf in tree.leaves().filter(|&leaf| !trace.visited(leaf)) {
            let ancestor = why_pruned(Frame::end(&trace), leaf).unwrap().because.unwrap_or(0) as usize;
            let changed = trace.tree().edited(&crate::tree::Edit::Score(leaf, Some(score))).unwrap();
            prop_assert_eq!(values(&changed)[ancestor], values(trace.tree())[ancestor]);
        }
    }
}
