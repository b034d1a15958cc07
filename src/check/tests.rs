use proptest::prelude::*;

use super::comparing::moments_of;
use super::log::{Leaf, Reads};
use super::trees::test_trees;
use super::*;
use crate::choice::Choice;
use crate::practice::{Habit, moments_with};
use crate::replay::Frame;
use crate::search::{Event, Fail, Listing, search};
use crate::testing::{Variety, any_rules, any_tree, seeded, tree};
use crate::tree::Player;

const DEFAULT: &str = "[[[3,5],[6,9]],[[1,2],[0,-1]]]";

fn printed(moments: &[crate::practice::Moment]) -> Log {
    let reads = moments.iter().filter(|moment| moment.event == Event::Read);
    let leaves = reads.map(|moment| Leaf::Scored(Printed::Score(moment.value))).collect();
    Log {
        reads: Some(Reads::Listed(leaves)),
        choice: None,
        value: moments.last().map(|moment| Printed::Score(moment.value)),
    }
}

fn program(trees: Vec<Tree>, habit: Option<Habit>, own: Rules, chosen: Rules) -> Report {
    let run = |tree: Tree| {
        let trace = search(&tree, &own).unwrap();
        let moments =
            habit.map_or_else(|| moments_of(&trace), |habit| moments_with(habit, trace.tree(), own.into()).unwrap());
        (tree, printed(&moments))
    };
    judge_all(Subject::Program, trees.into_iter().map(run).collect(), chosen).unwrap()
}

fn logged(json: &str, rules: Rules, log: &str) -> Result<Report, String> {
    check_log(&Document::of_tree(&tree(json), rules), &tree(json), log).map_err(|error| error.to_string())
}

fn difference(log: &str) -> (usize, [String; 2], Option<Habit>) {
    let report = logged(DEFAULT, Rules::default(), log).unwrap();
    let failure = report.failure.unwrap();
    (failure.place + 1, failure.first_difference().map(String::from), report.habits.first().copied())
}

#[test]
fn each_habit_alone_is_named_on_a_tree_of_at_most_six_leaves() {
    for (prune, root, listing) in [Prune::Equal, Prune::Strict].into_iter().flat_map(|prune| {
        [None, Some(Player::Min)]
            .into_iter()
            .flat_map(move |root| Listing::ALL.iter().map(move |&listing| (prune, root, listing)))
    }) {
        let chosen = Rules { prune, root, ..Rules::default() };
        for &habit in Habit::ON_PAPER {
            let report = program(trees::harness_trees(&chosen), Some(habit), Rules { listing, ..chosen }, chosen);
            let is_unseen = habit == Habit::UsedPrunedLeaf || (habit == Habit::OtherFailRule && prune == Prune::Equal);
            let leaves = report.failure.map(|failure| failure.document.tree().unwrap().leaf_count());
            assert_eq!(report.habits, if is_unseen { vec![] } else { vec![habit] }, "{habit:?} {chosen:?} {listing:?}");
            assert!(leaves.is_none_or(|leaves| leaves <= 6) && leaves.is_none() == is_unseen, "{habit:?} {leaves:?}");
        }
    }
}

#[test]
fn a_program_for_another_course_is_told_its_rules() {
    let (ours, trees) = (Rules::default(), || test_trees(&Rules::default()));
    assert_eq!(program(trees(), None, Rules { fail: Fail::Hard, ..ours }, ours).failure, None);
    let theirs = Rules { prune: Prune::Strict, fail: Fail::Hard, ..ours };
    let report = program(trees(), None, theirs, ours);
    assert_eq!((report.other_rules(ours), report.habits), (Some(theirs), vec![Habit::OtherTieRule]));
}

#[test]
fn two_faults_get_no_diagnosis() {
    let own = Rules { order: Order::Reversed, ..Rules::default() };
    let report = program(test_trees(&own), Some(Habit::BestStartsAtZero), own, Rules::default());
    assert!(report.failure.is_some() && report.habits.is_empty() && report.right_under.is_empty());
}

#[test]
fn the_replay_opens_at_the_test_that_the_program_got_wrong() {
    for (log, node, event, stray) in [
        ("3 5 6 9 1 2", "F", Event::Cut, Some("H")),
        ("D E G K L N O", "I", Event::Cut, Some("N")),
        ("3 5 1 2", "B", Event::Continue, None),
        ("3 5 6", "A", Event::Continue, None),
        ("leaf 3\nleaf 5\nleaf 6\nleaf 1\nleaf 2\nvalue 6", "A", Event::Return, None),
        ("Student generated nodes: A B C D E F G H I J K L", "F", Event::Cut, Some("H")),
        ("Student generated nodes: A B C D E F G I J K", "J", Event::Continue, None),
    ] {
        let failure = logged(DEFAULT, Rules::default(), log).unwrap().failure.unwrap();
        let trace = search(&tree(DEFAULT), &Rules::default()).unwrap();
        let (step, name) = (Frame::new(&trace, failure.step).step().unwrap(), |node| trace.tree().name(node));
        assert_eq!(
            (name(step.node).as_str(), step.event, failure.stray.map(name).as_deref()),
            (node, event, stray),
            "{log}"
        );
    }
}

#[test]
fn a_list_is_read_as_people_print_it() {
    for log in [
        "3 5 6 1 2",
        "\u{feff}[3, 5, 6.0, 1, 2]\r\n",
        "['D', 'E', 'G', 'K', 'L']",
        "d -> e -> g -> k -> l",
        "A B C D E F G I J K L",
        "Evaluated: 3, 5, 6, 1, 2\nPruned: 9, 0, -1\nOptimal value: 5",
        "Visiting leaf: 3\nVisiting leaf: 5\nleaf value = 6\nLeaf: 1\nLeaf: 2",
        "Leaves: 3 5 6 1 2\nNodes visited: 11\nLeaves evaluated: 5\nPruned values: 9 0 -1\nScore: 5",
        "[3, 5, 6, 1, 2]\n5\n",
        "Alpha-beta values: 3 5 6 1 2\nThe optimal value is 5.",
        "$ python3 ab.py\n3\n5\n6\n1\n2\nvalue 5",
        "leaf 3 alpha=-inf beta=inf\ndepth 3: leaf value 5\nEvaluating leaf G = 6\nK: 1\nVisiting leaf 2\nvalue 5",
        "starting 77\nleaf D\nleaf E\nleaf G\nleaf K\nleaf L\nvalue 5\n",
        "*** FAIL: q3/x.test\n***   Student generated nodes: A B C D E F G I J K L\n",
    ] {
        assert_eq!(logged(DEFAULT, Rules::default(), log).map(|report| report.failure), Ok(None), "{log}");
    }
    assert_eq!(
        difference("3 5 6 1 2 0 -1"),
        (6, ["nothing", "leaf 0"].map(String::from), Some(Habit::RootBoundNotCarried))
    );
    assert_eq!(difference("D E G H K L"), (4, ["leaf K", "leaf H"].map(String::from), Some(Habit::NoBetaCutoffs)));
    assert_eq!(difference("3 6").2, None);
    assert_eq!(difference("D: 3\nE: 4").1[1], "leaf E = 4");
    for ending in ["value: 7", "Root value = 7", "The optimal value is 7", "Result with pruning: 7"] {
        assert_eq!(difference(&format!("leaf 3\nleaf 5\nleaf 6\nleaf 1\nleaf 2\n{ending}")).1, ["value 5", "value 7"]);
    }
    assert!(logged(DEFAULT, Rules::default(), "3 5 6 1 2").unwrap().coverage().contains("Not tested: the value"));
}

#[test]
fn a_log_that_cannot_be_read_is_an_error_with_its_line() {
    for (log, words) in [
        ("3 5\n6 banana", "Line 2: “banana” is neither"),
        ("leaf 3\nleaf B", "Line 2: “B” is not a leaf"),
        ("3 5 6 1 2\nBanana: 4", "Line 2: It is not clear"),
        ("\n", "no leaf"),
        ("Node,Depth,Value\nA,0,-inf\nQ,1,3", "Line 3: This tree has no node named “Q”"),
        ("Node,Depth,Value\nD,3", "Line 2: The row has 2 cells"),
        ("Node,Depth,Value\nD,3,x", "Line 2: “x” is not a number"),
        ("x\nStudent generated nodes: A min1", "Line 2: This tree has no node named “min1”"),
        ("Student generated nodes: A\nStudent generated nodes: B", "Line 2: This is a second"),
    ] {
        let error = logged(DEFAULT, Rules::default(), log).unwrap_err();
        assert!(error.contains(words), "{log}: {error}");
    }
}

#[test]
fn a_table_is_checked_row_by_row() {
    let right = "Node,Depth,Value,Alpha,Beta\nroot,0,-Infinity,-Infinity,Infinity\nB,1,5,-Infinity,Infinity\nroot,0,5,5,Infinity\n\
                 C,1,Infinity,5,Infinity\nD,2,2,5,Infinity\nC,1,2,5,Infinity\nroot,0,5,5,Infinity\n";
    let check = |log: &str| logged("[5,[2,9]]", Rules::default(), log).unwrap();
    for log in [
        right.into(),
        right.replace("Infinity", "1e308"),
        right.replace("Infinity", "9999").replace(',', "; "),
        right.replace("C,1,2,5,Infinity", "C,1,2,5,2"),
    ] {
        assert_eq!(check(&log).failure, None, "{log}");
    }
    let uncut = check(&right.replace("C,1,2,5,Infinity", "C,1,2,5,2\nE,2,9,5,2\nC,1,2,5,2"));
    assert_eq!(
        (uncut.failure.unwrap().first_difference(), uncut.habits[0]),
        (["nothing", "E: value 9, α 5, β 2"], Habit::NoPruning)
    );
    let forgetful = check(&right.replace("C,1,Infinity,5", "C,1,Infinity,-Infinity")).failure.unwrap();
    assert_eq!((forgetful.place, forgetful.first_difference()[0]), (3, "C: value inf, α 5, β inf"));
    assert!(check(&right[..right.find("D,2").unwrap()]).failure.is_some());
}

#[test]
fn berkeleys_tie_rule_is_pointed_out() {
    let log = "Student generated nodes: A B C D E\nCorrect generated nodes: A B C D E F";
    let strict = logged("[[10],[10,0]]", Rules { prune: Prune::Strict, ..Rules::default() }, log).unwrap();
    assert_eq!((strict.habits, strict.notes), (vec![Habit::OtherTieRule], vec![]));
    assert!(logged("[[10],[10,0]]", Rules::default(), log).unwrap().notes[0].contains("prune=strict"));
}

#[test]
fn part_of_the_harnesss_output_is_not_taken_for_all_of_it() {
    let check = |text: &str| check_harness_output(text, Rules::default()).unwrap();
    let repeated = "leaf 1\nvalue 1\n".to_owned() + &"tree [3, 5]\nleaf 3\nleaf 5\nvalue 5\n".repeat(16);
    assert!(!check(&repeated).is_correct() && check(&repeated).trouble.unwrap().contains("only 1 of"));
    assert!(check("tree [3, 5]\nleaf 3\nleaf 5\nvalue (5, 1)").trouble.unwrap().contains("not one number"));
    assert!(check("tree [3, 5]\nleaf 3\nTraceback").trouble.unwrap().contains("crashed"));
    assert_eq!(check("tree [3, 5]\nvalue None").failure.unwrap().first_difference(), ["leaf 3", "value None"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_right_log_passes_and_one_with_a_line_missing_fails(tree in any_tree(Variety::default()), rules in any_rules(), gone in any::<usize>()) {
        let rules = Scope::plain(rules);
        let document = Document::of_tree(&tree, rules);
        let trace = search_to_check(&document, &tree);
        prop_assume!(trace.is_ok());
        let trace = trace.unwrap();
        let row = |moment: &crate::practice::Moment| {
            format!("{},{},{},{}", trace.tree().name(moment.node), moment.value, moment.windows[0].alpha.score, moment.windows[0].beta.score)
        };
        let table: Vec<String> = std::iter::once("Node,Value,Alpha,Beta".into()).chain(moments_of(&trace).iter().map(row)).collect();
        let reads = moments_of(&trace).into_iter().filter(|moment| moment.event == Event::Read);
        let mut lines: Vec<String> = reads.map(|moment| format!("leaf {}", moment.value)).collect();
        lines.push(format!("value {}", trace.value()));
        for log in [&lines, &table] {
            prop_assert_eq!(check_log(&document, &tree, &log.join("\n")).map(|report| report.failure), Ok(None));
        }
        lines.remove(gone % (lines.len() - 1));
        prop_assert!(!check_log(&document, &tree, &lines.join("\n")).is_ok_and(|report| report.is_correct() && report.judged.contains(&report::Aspect::Leaves)));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Students' Python is held to the imitation, so with no slip it must be the real search.
    #[test]
    fn an_imitation_with_no_slip_is_the_real_search(tree in any_tree(Variety::default()), rules in any_rules()) {
        let rules = Rules { order: Order::Given, ..rules.basic() };
        let trace = search(&tree, &rules).unwrap();
        let style = imitation::Style {
            prunes: rules.prunes(),
            cuts_ties: rules.prune == Prune::Equal,
            is_fail_hard: rules.clamps(),
            tests_window: !rules.tests_best(),
            carries_root_bound: true,
        };
        let imitation = imitation::imitate(&imitation::PlainTree::of(trace.tree()), style, imitation::Slip::None);
        let visited: Vec<usize> = trace.tree().nodes().filter(|&node| trace.visited(node)).map(|node| node as usize).collect();
        prop_assert_eq!((imitation.visited, imitation.value), (visited, trace.value().approximate()));
    }
}
