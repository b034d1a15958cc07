use super::*;
use crate::game::{Rulebook, Scoring};
use crate::testing::assume_ok;
use crate::tree::Counts;

fn mcts(iterations: u32) -> Rules {
    Rules { algorithm: Algorithm::Mcts, iterations, ..Rules::default() }
}

fn played(game: &str, position: &str, rules: Rules) -> Trace {
    let position = Rulebook::named(game).unwrap().position(Some(position), Scoring::Plain).unwrap();
    search(&position.tree(Some(0)).unwrap(), &rules).unwrap()
}

#[test]
fn it_finds_the_one_winning_move() {
    let cases = [
        ("tic-tac-toe", "XX.OO....", "c1"),
        ("tic-tac-toe", "XX.OO...X", "c2"),
        ("tic-tac-toe", "XO..X...O", "a"),
        ("nim", "10 max 3", "take 2"),
        ("nim", "1,2,4", "1 from c"),
    ];
    for (game, position, winning) in cases {
        for rollout_seed in 1..6 {
            let trace = played(game, position, Rules { rollout_seed, ..mcts(3_000) });
            let chosen = trace.tree().move_label(trace.best_line()[1]).unwrap();
            assert!(chosen.starts_with(winning), "{position}: {chosen}");
        }
    }
}

#[test]
fn given_results_are_used_in_order_until_they_run_out() {
    let given = ["1", "-1", "0"].map(score);
    let trace = search(&tree(DEFAULT_TREE), &Rules { rollouts: Rollouts::new(&given), ..mcts(3) }).unwrap();
    let counts = [0, 1, 2, 8].map(|node| Frame::end(&trace).counts(node).typeset());
    assert_eq!((counts, trace.value()), (["1.5/3", "1.5/2", "0.5/1", "0/1"].map(String::from), score("1/2")));
    let refusal =
        search(&tree(DEFAULT_TREE), &Rules { rollouts: Rollouts::new(&given), ..mcts(4) }).unwrap_err().to_string();
    assert!(refusal.contains("run out at iteration 4") && refusal.ends_with("iterations=3."), "{refusal}");
}

/// Links hold the seed, so its rollouts never change.
#[test]
fn a_seed_always_grows_the_same_tree() {
    let trace = played("nim", "10 max 3", mcts(50));
    let counts: Vec<String> =
        trace.tree().children(ROOT).map(|child| Frame::end(&trace).counts(child).typeset()).collect();
    assert_eq!((trace.tree().node_count(), counts.join(" ")), (51, "7/15 10/17 10/18".into()));
}

#[test]
fn a_game_grows_as_its_whole_tree_would_be_searched() {
    let whole = Rulebook::named("nim").unwrap().position(Some("2,3"), Scoring::Plain).unwrap().tree(None).unwrap();
    let [grown, built] = [played("nim", "2,3", mcts(80)), search(&tree(&whole.to_json()), &mcts(80)).unwrap()];
    let story = |trace: &Trace| {
        (1..=trace.last_step()).map(|id| (trace.moves_to(trace.step(id).node), trace.step(id).best)).collect::<Vec<_>>()
    };
    assert_eq!(story(&grown), story(&built));
    assert!(grown.tree().nodes().all(|node| grown.visited(node)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_step_follows_the_definition(tree in any_tree(PLAYERS_ONLY), reward in crate::testing::any_choice::<Reward>(), rollout_seed in 0..9_u64) {
        let rules = Rules { reward, rollout_seed, ..mcts(25) };
        let trace = assume_ok!(search(&tree, &rules));
        let mut counts = vec![Counts::NONE; tree.node_count() as usize];
        for number in 1..=25 {
            let of = |node: NodeId| counts[node as usize];
            let mut path = vec![ROOT];
            while let node = path[path.len() - 1] && !tree.is_leaf(node) && (node == ROOT || of(node).visits > 0) {
                let side = if reward == Reward::Score && tree.mover(node) == Player::Min { -1.0 } else { 1.0 };
                let ucb1 = |child| side * of(child).mean() + 2_f64.sqrt() * (f64::from(of(node).visits).ln() / f64::from(of(child).visits)).sqrt();
                let best = tree.children(node).reduce(|best, next| if ucb1(next) > ucb1(best) { next } else { best });
                path.extend(tree.children(node).find(|&child| of(child).visits == 0).or(best));
            }
            let frame = Frame::new(&trace, 4 * number - 1);
            let iteration = frame.iteration().unwrap();
            prop_assert_eq!(Some(&iteration.tip), path.last());
            prop_assert!(tree.nodes().all(|node| frame.counts(node) == of(node) && frame.label(node).is_none()));
            let moves = trace.growth().unwrap().rollout(&trace, &iteration);
            let end = moves.iter().fold(iteration.tip, |node, one| tree.children(node).nth(one.index as usize).unwrap());
            prop_assert!(tree.is_leaf(end) && tree.value(end) == Some(iteration.result));
            for node in path {
                let moved_in = tree.parent(node).map_or(tree.mover(ROOT).opponent(), |parent| tree.mover(parent));
                let Counts { visits, total } = counts[node as usize];
                counts[node as usize] = Counts { visits: visits + 1, total: total.checked_add(gain(reward, iteration.result, moved_in)).unwrap() };
            }
        }
    }
}
