mod backward;
mod board_games;
mod evaluation;
mod series;

use super::position::TooLarge;
use super::*;
use crate::score::Score;
use crate::search::{Rules, search, true_values};
use crate::testing::score;
use crate::tree::{ROOT, SeededRandom};

static RACE: Rulebook = games::race::RULEBOOK;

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
        ("nim", "9 take 0,1", "A move takes “0,1”"),
        ("nim", "9 take 64", "from 1 to 63"),
        ("nim", "9 take 1,2 max 3", "Heap"),
        ("grundy", "200,51", "250 objects"),
        ("chomp", "2,3", "Row 2 is longer"),
        ("chomp", "0x3", "rows by columns"),
        ("hexapawn", "W.BB...WW w", "already won"),
        ("hexapawn", "BBB..WWW", "nine"),
        ("listed", "0.AAAA", "damaged"),
        ("listed", "99.", "damaged"),
        ("connect-four", "1111111", "Move 7 is in column 1, which is full"),
        ("connect-four", "12121212", "Move 8 comes after"),
        ("connect-four", "48", "Move 2"),
        ("othello", "f5f5", "Move 2 is on f5, which is taken"),
        ("othello", "a1", "turns no disc over"),
        ("othello", "f5 pass", "there is a square to play"),
        ("othello", "f5i9", "Move 2 is “i9”"),
        ("othello", "X--------------------------OX------XO--------------------------- X", "a1 is cut off"),
        ("checkers", "B:W21:B21", "Square 21 holds two"),
        ("checkers", "B:W1:B9", "would have been crowned"),
        ("checkers", "B:W33:B1", "“33” is not a square"),
        ("checkers", "B:W17-32:B1", "White has 16 pieces"),
        ("checkers", "11-15 22-18 9-13", "Black's move 2 is “9-13”. A capture is open"),
        ("chess", "8/8/8/8/8/8/8/K7 w - -", "Black has no king"),
        ("chess", "k7/8/8/8/8/8/8/KK6", "White has 2 kings"),
        ("chess", "k7/8/8/8/8/8/8/RK6 w", "Black's king is in check, though it is White's move"),
        ("chess", "kP6/8/8/8/8/8/8/K7 w", "A pawn is on b8"),
        ("chess", "k7/8/8/8/8/8/8/K7 w K", "needs a king on e1 and a rook on h1"),
        ("chess", "k7/8/8/8/8/8/8/K7 w - e6", "No pawn has just passed"),
        ("chess", "k7/8/8/8/8/8/9/K7", "Rank 2 has “9”"),
        ("chess", "k7/8/8/8/8/8/K7", "7 ranks"),
        ("chess", "1. e4 e5 2. Ke3", "White's move 2 is “Ke3”. That is not a legal move"),
        ("chess", "1. Nf3 a6 2. d4 a5 3. Nd2", "Several pieces"),
        ("chess", "1. f3 e5 2. g4 Qh4# 3. a3", "The game is over"),
    ];
    for (game, text, reason) in cases {
        let problem = Rulebook::named(game).unwrap().position(Some(text), Scoring::Plain).unwrap_err();
        assert!(problem.to_string().contains(reason), "{problem}");
    }
}

#[test]
fn a_tree_past_the_limit_names_the_depth_that_fits() {
    assert_eq!(position("connect-four", "", Scoring::Plain).fit(None), Err(TooLarge { deepest: 7 }));
    assert_eq!(position("nim", "65535", Scoring::Plain).fit(Some(u32::MAX)), Err(TooLarge { deepest: 1 }));
}

/// Each position of a seeded random game, up to the one that ends it.
fn random_game(start: &Position, random: &mut SeededRandom) -> Vec<Position> {
    let (mut positions, mut referee) = (vec![start.clone()], Referee::default());
    while let Some(now) = positions.last().filter(|now| referee.ending(now).is_none()) {
        referee.pass_through(now);
        let mut choices = now.choices();
        positions.push(choices.swap_remove(random.roll(choices.len() as u32) as usize).next);
    }
    positions
}

/// Random games, from each start that Play offers.
#[test]
fn every_game_keeps_the_traits_contract() {
    let mut random = SeededRandom::new(1, 0);
    for game in GAMES.iter().chain([&RACE]) {
        for start in game.about.starts.iter().cycle().take(5) {
            let start = game.position(Some(start), Scoring::Quick).unwrap();
            assert!(start.fit(game.about.play_depth).is_ok(), "{start:?}");
            for now in random_game(&start, &mut random) {
                assert_eq!(game.position(Some(&now.text()), now.scoring()).unwrap().board(), now.board());
                if !game.about.figures.is_empty() {
                    let set_up = game.position(Some(&(game.write)(&now.board(), now.mover())), now.scoring()).unwrap();
                    assert_eq!((set_up.board(), set_up.mover()), (now.board(), now.mover()));
                }
                let names: std::collections::BTreeSet<String> =
                    now.choices().into_iter().map(|legal| legal.name).collect();
                assert_eq!(names.len(), now.choices().len(), "two moves share a name in {now:?}");
                let depth = Some(if game.about.node_cost > 1 { 1 } else { 3 });
                let (tree, win) = (now.tree(depth).unwrap(), Score::whole(game.about.smallest_win));
                assert_eq!(now.node_count(depth, u32::MAX), Some(tree.node_count()));
                for leaf in tree.leaves() {
                    let (there, score) = (now.at(&tree, leaf).unwrap(), tree.value(leaf).unwrap());
                    assert_eq!(there.outcome().map(Score::whole), (!tree.is_estimate(leaf)).then_some(score));
                    assert!(!tree.is_estimate(leaf) || (-win < score && score < win));
                }
            }
        }
    }
}

#[test]
fn plays_search_agrees_with_explores_on_the_tree() {
    let mut random = SeededRandom::new(2, 0);
    for game in GAMES.iter().filter(|game| !game.about.is_listed()) {
        let start = game.position(None, Scoring::Quick).unwrap();
        for (ply, now) in random_game(&start, &mut random).iter().rev().skip(1).step_by(3).take(12).enumerate() {
            let follows_captures = game.about.captures != Captures::None && ply % 2 == 0;
            let now = now.afresh(Scoring::Quick).evaluated_by("", follows_captures).unwrap();
            let depth = Some(if game.about.node_cost > 4 { 2 } else { 3 });
            let (tree, appraisals) = (now.tree(depth).unwrap(), now.appraise(depth, &[]).unwrap());
            let (truth, trace) = (true_values(&tree).unwrap(), search(&tree, &Rules::default()).unwrap());
            let values: Vec<Score> = appraisals.moves.iter().map(|appraisal| appraisal.value).collect();
            assert_eq!(values, tree.children(ROOT).map(|child| truth[child as usize]).collect::<Vec<_>>(), "{now:?}");
            let line: Vec<&str> = trace.best_line()[1..].iter().filter_map(|&node| tree.move_label(node)).collect();
            assert_eq!(appraisals.line[..line.len()], line, "{now:?}");
            assert_eq!(now.best_move(depth, &[]).unwrap().as_deref(), Some(line[0]));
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
            for (appraisal, child) in
                start.appraise(Some(depth), &[]).unwrap().moves.into_iter().zip(whole.children(ROOT))
            {
                assert!(!appraisal.is_exact || appraisal.value == truth[child as usize], "{text} at depth {depth}");
                assert!(appraisal.is_exact || depth < 7);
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
