mod kinds;

use proptest::prelude::*;

use super::answer::Visit;
use super::marking::Slip;
use super::student::simulate;
use super::*;
use crate::choice::Choice;
use crate::scene::Subject;
use crate::search::{Algorithm, CutoffKind, Fail, Label, Order, Prune, Rules, Trace, search, true_values};
use crate::testing::{DEFAULT_TREE, Variety, any_rules, any_tree, score, seeded, tree};
use crate::tree::{Player, ROOT, ScoreRange, SeededRandom};

fn solved(text: &str, rules: Rules) -> Trace {
    search(&tree(text), &rules).unwrap()
}

fn read_answer(text: &str, trace: &Trace) -> Result<Answer, String> {
    Question::new(&Asking::default(), trace).unwrap().read(text).map_err(|error| error.to_string())
}

/// The mistakes and the habits, as keywords.
fn graded(trace: &Trace, answer: &str) -> (String, String) {
    let marks = mark(trace, &read_answer(answer, trace).unwrap());
    let mistakes: Vec<_> =
        marks.mistakes.iter().map(|one| format!("{} {}", one.slip.keyword(), trace.tree().name(one.node))).collect();
    (mistakes.join(", "), marks.habits.iter().map(|habit| habit.keyword()).collect::<Vec<_>>().join(", "))
}

#[test]
fn answers_to_the_worked_example() {
    let trace = solved(DEFAULT_TREE, Rules::default());
    let cases = [
        (r#"{"pruned":["H","M"],"values":{"B":5,"F":"≥ 6","I":"2"},"windows":{"F":["-inf","5"],"I":[5,2]}}"#, "", ""),
        (r#"{"pruned":["O","N","H","H"]}"#, "", ""),
        (r#"{"pruned":[]}"#, "missed-cut H, missed-cut M", "no-pruning"),
        (r#"{"pruned":["M"]}"#, "missed-cut H", "no-beta-cutoffs"),
        (r#"{"pruned":["H","N"]}"#, "missed-cut O", ""),
        (r#"{"pruned":["H"]}"#, "missed-cut M", "root-bound-not-carried, no-alpha-cutoffs"),
        (r#"{"pruned":["H","I"]}"#, "wrong-cut I", ""),
        (r#"{"pruned":["H","M"],"values":{"F":9}}"#, "wrong-value F", "used-pruned-leaf"),
        (r#"{"pruned":["H","M"],"values":{"F":5,"I":5}}"#, "wrong-value F, wrong-value I", "other-fail-rule"),
        (
            r#"{"pruned":["H","M"],"values":{"F":">=5","I":">=-inf","A":4}}"#,
            "wrong-value F, wrong-value I, wrong-value A",
            "",
        ),
        (r#"{"pruned":["H","M"],"windows":{"A":[4,"inf"],"F":["-inf","inf"]}}"#, "wrong-window F, wrong-window A", ""),
    ];
    for (answer, mistakes, habits) in cases {
        assert_eq!(graded(&trace, answer), (mistakes.into(), habits.into()), "{answer}");
    }
}

#[test]
fn a_missed_deep_cutoff_is_named_with_its_ancestor() {
    let trace = solved("[[5,6],[[[1,9],[8,2]],[3,4]]]", Rules::default());
    let marks = mark(&trace, &Habit::NoDeepCutoffs.answer(&trace, true).unwrap());
    assert_eq!(
        marks.diagnosis(&trace).unwrap(),
        "Deep cutoff. You compared G only with its parent. The α that A secured still applies there."
    );
}

#[test]
fn an_unreadable_answer_says_where() {
    let trace = solved(DEFAULT_TREE, Rules::default());
    let cases = [
        ("{\"pruned\":\n [\"H\", \"Z\"]}", "Line 2, column 8: The tree has no node named “Z”"),
        (r#"{"pruned":[],"values":{"B":"five"}}"#, "In the value of B"),
        (r#"{"pruned":[],"values":{"B":">5"}}"#, "Expected >= or <="),
        (r#"{"pruned":[],"values":{"B":4,"B":5}}"#, "given twice"),
        (r#"{"pruned":[],"windows":{"B":[1]}}"#, "α and β"),
        (r#"{"prunned":[]}"#, "“prunned” is not"),
        (r#"{"pruned":"H"}"#, "a list of names"),
        ("{}", "no “pruned”"),
        ("{\"pruned\":[", "line 1"),
    ];
    for (answer, reason) in cases {
        let problem = read_answer(answer, &trace).unwrap_err();
        assert!(problem.to_string().contains(reason), "{answer}: {problem}");
    }
    let minimax = solved(DEFAULT_TREE, Rules { algorithm: Algorithm::Minimax, ..Rules::default() });
    assert!(read_answer(r#"{"pruned":[]}"#, &minimax).unwrap_err().contains("root"));
    assert_eq!(graded(&minimax, r#"{"values":{"A":1}}"#), ("wrong-value A".into(), "swapped-players".into()));
    let twins = solved(r#"[{"name":"x","value":1},{"name":"x","value":2}]"#, Rules::default());
    assert!(read_answer(r#"{"pruned":["x"]}"#, &twins).unwrap_err().contains("Several"));
}

#[test]
fn an_answer_typed_by_hand_is_read_or_gets_a_remedy() {
    let trace = solved(DEFAULT_TREE, Rules::default());
    let typed = "// Question 2\n{“pruned”: [“H”, 'M',], /* sure */ “values”: {“B”: 5,},}";
    assert_eq!(graded(&trace, typed), (String::new(), String::new()));
    let problem = read_answer("# mine\n{“pruned”: [“h”]}", &trace).unwrap_err();
    assert_eq!(problem, "Line 2, column 13: The tree has no node named “h”. Did you mean “H”?");
    let accented = solved(r#"[3,{"name":"\u00e9","children":[1,2]}]"#, Rules::default());
    assert_eq!(graded(&accented, "{\"pruned\":[\"E\"],\"values\":{\"e\u{301}\":1}}").0, "");
}

fn any_trace() -> impl Strategy<Value = Trace> {
    let variety = Variety { teams: true, chance: true, ..Variety::default() };
    (any_tree(variety), any_rules()).prop_filter_map("no value", |(tree, rules)| {
        let algorithm = if rules.prunes() { Algorithm::AlphaBeta } else { Algorithm::Minimax };
        search(&tree, &Rules { algorithm, ..rules }).ok()
    })
}

/// A right answer, with each part in a form that the random choose.
fn right_answer(trace: &Trace, random: &mut SeededRandom) -> Answer {
    let mut answer = Answer::default();
    for node in trace.tree().nodes() {
        let entry = match Visit::of(trace, node) {
            None => Entry {
                is_cut: random.roll(2) == 0
                    || (trace.tree().is_leaf(node) && !answer.skipped(trace.tree())[node as usize]),
                ..Entry::default()
            },
            Some(Visit { returned, known, on_entry, at_return }) => {
                let ends = [Label::AtLeast(known.low), Label::AtMost(known.high)]
                    .map(|end| Some(end).filter(|end| end.score().is_finite()));
                Entry {
                    is_cut: false,
                    value: [None, Some(Label::Exactly(returned)), ends[0], ends[1]][random.roll(4) as usize],
                    window: [None, Some(on_entry), Some(at_return)][random.roll(3) as usize],
                }
            }
        };
        answer.entries.insert(node, entry);
    }
    answer
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_right_form_passes(trace in any_trace(), seed in any::<u64>()) {
        prop_assert_eq!(mark(&trace, &right_answer(&trace, &mut SeededRandom::new(seed, 0))), Marks { mistakes: vec![], habits: vec![] });
    }

    #[test]
    fn any_change_to_the_skipped_leaves_or_a_value_fails(trace in any_trace()) {
        let with = |changed, value| {
            let cut = |leaf| (leaf, Entry { is_cut: trace.visited(leaf) == (Some(leaf) == changed), ..Entry::default() });
            let mut answer = Answer { entries: trace.tree().leaves().map(cut).collect(), ..Answer::default() };
            answer.entries.entry(ROOT).or_default().value = value;
            mark(&trace, &answer).mistakes.iter().map(|mistake| mistake.slip).collect::<Vec<_>>()
        };
        for leaf in trace.tree().leaves() {
            prop_assert_eq!(with(Some(leaf), None), [if trace.visited(leaf) { Slip::WrongCut } else { Slip::MissedCut }]);
        }
        for claim in [Label::Exactly, Label::AtLeast, Label::AtMost] {
            prop_assert_eq!(with(None, Some(claim(score("77")))), [Slip::WrongValue]);
        }
    }

    #[test]
    fn a_student_with_no_habit_does_what_the_search_does(trace in any_trace()) {
        let mut visits = vec![None; trace.tree().node_count() as usize];
        simulate(trace.tree(), (*trace.rules()).into(), None, &mut |node, visit| visits[node as usize].replace(*visit).is_none());
        prop_assert_eq!(visits, trace.tree().nodes().map(|node| Visit::of(&trace, node)).collect::<Vec<_>>());
    }

    #[test]
    fn each_habit_is_named_or_also_fits(trace in any_trace(), with_values in any::<bool>()) {
        // Under fail-hard, a true value can be wrong with no leaf cut. That is the other fail rule's slip.
        for &habit in Habit::ON_PAPER.iter().filter(|&&habit| habit != Habit::UsedPrunedLeaf || !trace.rules().clamps()) {
            let Some(answer) = habit.answer(&trace, with_values) else { continue };
            let marks = mark(&trace, &answer);
            prop_assert!(marks.mistakes.is_empty() || marks.habits.contains(&habit), "{habit:?}");
            prop_assert_eq!(marks.diagnosis(&trace).is_some(), !marks.habits.is_empty());
        }
    }

    #[test]
    fn another_courses_search_is_recognised(tree in any_tree(Variety::default()), seed in any::<u64>()) {
        let ours = Rules::default();
        let courses = [
            (Habit::NoPruning, Rules { algorithm: Algorithm::Minimax, ..ours }),
            (Habit::OtherTieRule, Rules { prune: Prune::Strict, ..ours }),
            (Habit::OtherFailRule, Rules { fail: Fail::Hard, ..ours }),
            (Habit::SwappedPlayers, Rules { root: Some(Player::Min), ..ours }),
            (Habit::RightToLeft, Rules { order: Order::Reversed, ..ours }),
        ];
        for (habit, theirs) in courses {
            let answer = right_answer(&search(&tree, &theirs).unwrap(), &mut SeededRandom::new(seed, 0));
            let marks = mark(&search(&tree, &ours).unwrap(), &answer);
            prop_assert!(marks.mistakes.is_empty() || marks.habits.contains(&habit), "{habit:?}");
        }
    }

    #[test]
    fn a_guided_question_takes_its_answer_and_does_not_show_it(trace in any_trace()) {
        for question in questions(&trace) {
            prop_assert!(question.accepts(question.answer()) && !question.accepts(Reply::Value(Label::Exactly(score("77")))));
            let look = question.look(question.route().centre);
            match question.answer() {
                Reply::Value(_) => prop_assert!(question.ask == GuidedAsk::Returns || look.label.as_deref() == Some("?")),
                Reply::Cut(cuts) => {
                    prop_assert!(!question.accepts(Reply::Cut(!cuts)));
                    prop_assert!(trace.tree().children(question.route().centre).all(|child| !question.look(child).is_cut));
                }
            }
            prop_assert!(question.hints().iter().all(|hint| hint.ends_with(['.', '?'])));
        }
    }
}

fn setting(shape: &str, range: &str, requirements: &str) -> Setting {
    Setting {
        shape: shape.parse().unwrap(),
        range: range.parse::<ScoreRange>().unwrap(),
        requirements: requirements.parse().unwrap(),
    }
}

#[test]
fn exercises_meet_their_requirements() {
    let skipped = |trace: &Trace| trace.tree().leaves().map(|leaf| trace.visited(leaf)).collect::<Vec<_>>();
    let requests = [
        ("2x4", "-20..20", "deep-cutoff,no-ties,both-cutoffs"),
        ("2x4", "-1000000..1000000", "deep-cutoff,tie-rule-matters,both-cutoffs"),
        ("3x3", "0..3", "no-ties"),
        ("3x6", "-20..20", "no-ties"),
        ("2x2", "-20..20", "tie-rule-matters"),
    ];
    for ((shape, range, wanted), seed) in
        requests.into_iter().flat_map(|request| (0..8).map(move |seed| (request, seed)))
    {
        let tree = setting(shape, range, wanted).tree(seed, &Rules::default()).unwrap();
        let [equal, strict] =
            [Prune::Equal, Prune::Strict].map(|prune| search(&tree, &Rules { prune, ..Rules::default() }).unwrap());
        assert_eq!(skipped(&equal) != skipped(&strict), wanted.contains("tie-rule-matters"));
        let values = true_values(&tree).unwrap();
        let best_moves = tree.children(ROOT).filter(|&child| values[child as usize] == values[0]).count();
        assert!(best_moves == 1 || !wanted.contains("no-ties"));
        if wanted.contains("deep-cutoff") {
            assert!(
                equal.cutoffs().any(|cutoff| cutoff.deep)
                    && equal.cutoffs().any(|cutoff| cutoff.kind == CutoffKind::Beta)
            );
            assert_eq!(
                mark(&equal, &Habit::NoDeepCutoffs.answer(&equal, true).unwrap()).habits[0],
                Habit::NoDeepCutoffs
            );
        }
    }
}

#[test]
fn an_impossible_request_gets_its_reason() {
    let requests = [
        ("3x3", "0..9", "deep-cutoff", "at least 4 plies"),
        ("1x5", "0..9", "both-cutoffs", "branching factor of at least 2"),
        ("3x3", "0..9", "no-ties,tie-rule-matters", "opposite"),
        ("3x3", "4..4", "no-ties", "more than one score"),
        ("2x4", "0..1", "no-ties,deep-cutoff,both-cutoffs", "wider range"),
    ];
    for (shape, range, wanted, reason) in requests {
        let problem = setting(shape, range, wanted).tree(1, &Rules::default()).map(|tree| tree.to_json()).unwrap_err();
        assert!(problem.to_string().contains(reason), "{problem}");
    }
}

#[test]
fn variants_differ_and_are_alike_in_difficulty() {
    let rules = Rules { root: Some(Player::Min), prune: Prune::Strict, ..Rules::default() };
    let all = variants(&setting("2x4", "-20..20", "deep-cutoff"), 3, 30, &rules).unwrap();
    let trees: std::collections::BTreeSet<String> = all.iter().map(|trace| trace.tree().to_json()).collect();
    let read = || all.iter().map(Trace::leaves_read);
    assert!(trees.len() == 30 && read().max().unwrap() - read().min().unwrap() <= 2);
    assert!(all.iter().all(|trace| trace.cutoffs().any(|cutoff| cutoff.deep)));
    assert!(variants(&setting("2x1", "0..1", ""), 1, 5, &rules).unwrap_err().to_string().contains("only 4"));
}

#[test]
fn every_level_and_habit_has_an_exercise_under_every_course() {
    for (seed, preset) in (0..12).zip(crate::explain::PRESETS.iter().cycle()) {
        let rules = preset.over(Rules::default());
        for level in &LEVELS {
            let trace = level.exercise(seed, rules).unwrap();
            assert!(level.is_shown_by(&trace) && Question::new(&level.ask.into(), &trace).is_ok(), "{}", level.title);
            assert!(!trace.rules().prunes() || trace.rules().prune == rules.prune, "{}", level.title);
        }
        for &habit in Habit::ON_PAPER {
            assert_eq!(*tree_showing(habit, seed, rules).unwrap().rules(), rules, "{habit:?}");
        }
    }
}

#[test]
fn the_exam_takes_a_cut_on_all_of_a_nodes_leaves() {
    let trace = solved(DEFAULT_TREE, Rules::default());
    let written = r#"{"pruned":["H","N","O"],"values":{"A":5,"B":5,"C":5,"F":6,"I":2,"J":2}}"#;
    let question = Question::new(&Asking::default(), &trace).unwrap();
    let answer = question.read(written).unwrap();
    assert!(question.missing(&answer).is_none() && question.judge(&question.finished(&answer)).is_right());
}

#[test]
fn a_student_is_not_blamed_for_cutting_nothing_where_nothing_is_cut() {
    let trace = solved("[[3,5],[4,1]]", Rules { fail: Fail::Hard, ..Rules::default() });
    assert!(graded(&trace, r#"{"pruned":[],"values":{"E":1}}"#).1.starts_with("other-fail-rule"));
}

#[test]
fn a_window_is_read_as_people_write_it() {
    for text in ["(-inf, 1.5)", "−∞ 3/2", "α=-inf, β = 1.5", "[-inf,1.5]", "-inf; 1,5"] {
        assert_eq!(read_window(text).map(|window| window.typeset()), Ok("(−∞, 1.5)".into()), "{text}");
    }
    assert!(["5", "1,2,3", "β=1, α=2"].iter().all(|text| read_window(text).is_err()));
}
