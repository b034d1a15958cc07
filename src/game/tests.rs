use super::position::TooLarge;
use super::*;
use crate::score::Score;
use crate::search::{Rules, search, true_values};
use crate::testing::score;
use crate::tree::{ROOT, SeededRandom};

static RACE: Rulebook = Rulebook::of::<race::Race>();

fn position(game: &str, text: &str, scoring: Scoring) -> Position {
    Rulebook::named(game).unwrap().position(Some(text), scoring).unwrap()
}

fn value(position: &Position, depth: Option<u32>) -> Score {
    search(&position.tree(depth).unwrap(), &Rules::default()).unwrap().value()
}

#[test]
fn tic_tac_toe_has_its_known_size_and_is_a_draw() {
    let tree = position("tic-tac-toe", ".........", Scoring::Plain).tree(None).unwrap();
    let trace = search(&tree, &Rules::default()).unwrap();
    assert_eq!(
        (tree.node_count(), tree.leaf_count(), trace.value(), trace.nodes_visited()),
        (549_946, 255_168, Score::ZERO, 18_297)
    );
}

#[test]
fn nim_follows_boutons_rule() {
    for code in 0..100_u32 {
        let heaps = [code % 4, code / 4 % 5, code / 20];
        let nim = position("nim", &heaps.map(|heap| heap.to_string()).join(","), Scoring::Plain);
        assert_eq!(
            value(&nim, None),
            Score::whole(if heaps[0] ^ heaps[1] ^ heaps[2] == 0 { -1 } else { 1 }),
            "{nim:?}"
        );
    }
}

#[test]
fn wins_are_scored_by_their_speed() {
    let cases = [
        ("tic-tac-toe", "XX.OO....", "5"),
        ("tic-tac-toe", "XX.OO...X", "-4"),
        ("nim", "3", "3"),
        ("nim", "1,1", "-1"),
        ("connect-four", "121212", "18"),
        ("connect-four", "1727176", "-18"),
    ];
    for (game, text, expected) in cases {
        assert_eq!(value(&position(game, text, Scoring::Quick), Some(2)), score(expected), "{text}");
    }
    // Up and to the right, up and to the left, along a row; and no line wraps from one column to the next.
    let ends =
        ["12233434474", "76655454414", "1122334"].map(|text| position("connect-four", text, Scoring::Plain).outcome());
    assert_eq!(ends, [Some(16), Some(16), Some(18)]);
    assert_eq!(position("connect-four", "277117111626", Scoring::Plain).outcome(), None);
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let cases = [
        ("tic-tac-toe", "XXXX.....", "take turns"),
        ("tic-tac-toe", "XXXOO.OO.", "X had already won"),
        ("tic-tac-toe", "OOOXX.XX.", "O had already won"),
        ("tic-tac-toe", "X.0......", "Cell 3"),
        ("tic-tac-toe", "X", "nine cells"),
        ("nim", "3,,4", "Heap 2"),
        ("nim", "-1", "Heap 1"),
        ("connect-four", "1111111", "Move 7 is in column 1, which is full"),
        ("connect-four", "12121212", "Move 8 comes after"),
        ("connect-four", "48", "Move 2"),
    ];
    for (game, text, reason) in cases {
        let problem = Rulebook::named(game).unwrap().position(Some(text), Scoring::Plain).unwrap_err();
        assert!(problem.contains(reason), "{problem}");
    }
}

#[test]
fn a_tree_past_the_limit_names_the_depth_that_fits() {
    assert_eq!(position("connect-four", "", Scoring::Plain).fit(None), Err(TooLarge { deepest: 7 }));
    assert_eq!(position("nim", "65535", Scoring::Plain).fit(Some(u32::MAX)), Err(TooLarge { deepest: 1 }));
}

/// Random games, from each start that Play offers.
#[test]
fn every_game_keeps_the_traits_contract() {
    let mut random = SeededRandom::new(1, 0);
    for game in GAMES.iter().chain([&RACE]) {
        for start in game.about.starts.iter().cycle().take(5) {
            let mut now = game.position(Some(start), Scoring::Quick).unwrap();
            assert!(now.fit(now.deepest_to_play(game.about.play_depth)).is_ok(), "{now:?}");
            while now.outcome().is_none() {
                assert_eq!(game.position(Some(&now.text()), now.scoring).unwrap().board(), now.board());
                let tree = now.tree(Some(3)).unwrap();
                assert_eq!(now.node_count(Some(3), u32::MAX), Some(tree.node_count()));
                for leaf in tree.leaves() {
                    let (there, score) = (now.at(&tree, leaf).unwrap(), tree.value(leaf).unwrap());
                    assert_eq!(there.outcome().map(Score::whole), (!tree.is_estimate(leaf)).then_some(score));
                    assert!(!tree.is_estimate(leaf) || (-Score::ONE < score && score < Score::ONE));
                }
                let mut choices = now.choices();
                now = choices.swap_remove(random.roll(choices.len() as u32) as usize).next;
            }
        }
    }
}

#[test]
fn the_example_game_is_lost_from_multiples_of_three() {
    let values = ["6", "7", "8"].map(|text| value(&RACE.position(Some(text), Scoring::Plain).unwrap(), None));
    assert_eq!(values, [-1, 1, 1].map(Score::whole));
}

#[test]
fn a_value_called_exact_is_the_one_that_a_full_search_gives() {
    let mut estimated = 0;
    for (game, text) in [("tic-tac-toe", "X.O.X...."), ("tic-tac-toe", "XO......."), ("nim", "1,2,4")] {
        let start = position(game, text, Scoring::Quick);
        let whole = start.tree(None).unwrap();
        let truth = true_values(&whole).unwrap();
        for depth in 1..8 {
            for (appraisal, child) in appraise(&start.tree(Some(depth)).unwrap()).into_iter().zip(whole.children(ROOT))
            {
                assert!(!appraisal.is_exact || appraisal.value == truth[child as usize], "{text} at depth {depth}");
                assert!(appraisal.with_pruning <= appraisal.without_pruning && (appraisal.is_exact || depth < 7));
                estimated += u32::from(!appraisal.is_exact);
            }
        }
    }
    assert!(estimated > 0);
}

/// Learn links to this position.
#[test]
fn a_depth_limit_hides_a_threat() {
    let best = |depth| {
        let tree = position("connect-four", "334", Scoring::Quick).tree(Some(depth)).unwrap();
        tree.move_label(search(&tree, &Rules::default()).unwrap().best_line()[1]).unwrap().to_owned()
    };
    assert_eq!([2, 4].map(best), ["col 3", "col 5"]);
    assert_eq!(value(&position("connect-four", "3343", Scoring::Quick), Some(3)), score("18"));
}
