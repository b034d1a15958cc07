//! Solving backward, held to minimax and to a brute force.

use proptest::prelude::*;

use super::{position, value};
use crate::game::{Limit, Outcome, Position, Scoring, SolvedGame};
use crate::score::Score;
use crate::search::{Algorithm, Rules, Table, search};
use crate::testing::seeded;
use crate::tree::{ListedPosition, ListedScore, Player, PositionList};

fn solved(position: &Position) -> SolvedGame {
    position.solve_backward(Score::ZERO, Limit::USUAL).unwrap()
}

fn losses(game: &str, text: &str) -> Vec<String> {
    let solved = solved(&position(game, text, Scoring::Plain));
    let lost = solved.order().iter().filter(|&&id| solved.outcome(id) == Outcome::Loss);
    lost.map(|&id| solved.position(id).name()).collect()
}

#[test]
fn the_small_games_have_their_published_answers() {
    assert_eq!(losses("nim", "16 take 1,4,5"), ["0", "2", "8", "10", "16"]);
    assert_eq!(losses("nim", "16, take {1, 4 or 5} Misère"), ["1", "3", "9", "11"]);
    let grundy_number = |heap: u16| solved(&position("grundy", &heap.to_string(), Scoring::Plain)).grundy(0).unwrap();
    // This is sequence A002188 in the On-Line Encyclopedia of Integer Sequences.
    assert_eq!(
        (1..=20).map(grundy_number).collect::<Vec<_>>(),
        [0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0]
    );
    assert_eq!(solved(&position("chomp", "4x4", Scoring::Plain)).best_line(1), ["b2"]);
    let hexapawn = position("hexapawn", "BBB...WWW", Scoring::Plain).tree(None).unwrap();
    assert_eq!((hexapawn.node_count(), hexapawn.leaf_count()), (252, 134));
    assert_eq!(solved(&position("tic-tac-toe", ".........", Scoring::Plain)).count(), 5_478);
    assert_eq!(solved(&position("listed", "", Scoring::Plain)).value(0), Score::ONE);
}

#[test]
fn a_game_past_the_limit_is_refused() {
    assert!(position("nim", "30,30,30", Scoring::Plain).solve_backward(Score::ZERO, Limit::AT_ONCE).is_err());
}

fn any_small_game() -> impl Strategy<Value = (&'static str, String)> {
    let sizes = |most: u16, count| prop::collection::vec(1..=most, 1..=count);
    let joined = |sizes: Vec<u16>| sizes.iter().map(u16::to_string).collect::<Vec<_>>().join(",");
    let ending = prop::sample::select(&["", " misere"][..]);
    prop_oneof![
        (sizes(3, 3), ending.clone()).prop_map(move |(heaps, ending)| ("nim", joined(heaps) + ending)),
        (sizes(6, 2), sizes(5, 3), ending).prop_map(move |(heaps, takes, ending)| (
            "nim",
            format!("{} take {}{ending}", joined(heaps), joined(takes))
        )),
        sizes(7, 2).prop_map(move |heaps| ("grundy", joined(heaps))),
        (1..=3, 1..=3).prop_map(|(rows, columns)| ("chomp", format!("{rows}x{columns}"))),
        prop::sample::select(&["BBB...WWW", "B.B.W.W.W b", "BB...BWW."][..])
            .prop_map(|text| ("hexapawn", text.to_owned())),
        prop::sample::select(&["X.O.X....", "XO..X....", "..O.XO..X"][..])
            .prop_map(|text| ("tic-tac-toe", text.to_owned())),
    ]
}

/// Any position may lead to any other, so most of these have loops, and many a player who moves twice.
fn any_graph() -> impl Strategy<Value = PositionList> {
    let position = (any::<bool>(), -2..=2, prop::collection::vec(0..7_u32, 0..=3));
    prop::collection::vec(position, 7).prop_map(|positions| {
        let position = |(place, (is_min, score, targets)): (usize, (bool, i32, Vec<u32>))| ListedPosition {
            name: place.to_string(),
            is_min,
            score: targets.is_empty().then_some(ListedScore(Score::whole(score))),
            estimate: None,
            moves: targets.into_iter().map(|target| (format!("to {target}"), target)).collect(),
        };
        PositionList { positions: positions.into_iter().enumerate().map(position).collect(), ..PositionList::default() }
            .with_distinct_moves()
    })
}

/// Tries every way for MAX to fix one move in each position, against every such way for MIN.
fn by_brute_force(list: &PositionList, start: usize, loops: Score) -> Score {
    let plans = |player: Player| {
        let choices =
            |position: &ListedPosition| if position.mover() == player { position.moves.len().max(1) } else { 1 };
        list.positions.iter().fold(vec![Vec::new()], |plans: Vec<Vec<usize>>, position| {
            plans
                .iter()
                .flat_map(|plan| (0..choices(position)).map(move |choice| [&plan[..], &[choice]].concat()))
                .collect()
        })
    };
    let play = |one: &[usize], other: &[usize]| {
        let next =
            |&place: &usize| list.positions[place].moves.get(one[place] + other[place]).map(|chosen| chosen.1 as usize);
        let mut line = std::iter::successors(Some(start), next).take(list.positions.len());
        line.find_map(|place| list.positions[place].score).map_or(loops, |score| score.0)
    };
    let replies = plans(Player::Min);
    plans(Player::Max).iter().filter_map(|plan| replies.iter().map(|reply| play(plan, reply)).min()).max().unwrap()
}

/// Says whether the winner can get this value within so many plies.
fn is_forced(list: &PositionList, place: usize, value: Score, plies: u32) -> bool {
    let (position, winner) = (&list.positions[place], if value > Score::ZERO { Player::Max } else { Player::Min });
    let mut moves =
        position.moves.iter().map(|chosen| plies > 0 && is_forced(list, chosen.1 as usize, value, plies - 1));
    match position.score {
        Some(score) => !winner.prefers(value, score.0),
        None if position.mover() == winner => moves.any(|is_forced| is_forced),
        None => moves.all(|is_forced| is_forced),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_agrees_with_minimax_on_small_games((game, text) in any_small_game()) {
        for scoring in [Scoring::Plain, Scoring::Quick] {
            let start = position(game, &text, scoring);
            prop_assert_eq!(start.value_in(&solved(&start)), value(&start, None));
        }
        let solved = solved(&position(game, &text, Scoring::Plain));
        for position in solved.positions() {
            prop_assert!(position.grundy().is_none_or(|number| (number == 0) == (position.outcome() == Outcome::Loss)));
            prop_assert!(position.moves().iter().all(|one| solved.step_of(one.next.id) < solved.step_of(position.id)));
        }
    }

    #[test]
    fn it_and_every_search_agree_with_a_brute_force_on_graphs_with_loops(list in any_graph(), loops in -2..=2) {
        let (start, loops) = (Position::of_list(list.clone()), Score::whole(loops));
        let solved = start.solve_backward(loops, Limit::USUAL).unwrap();
        for position in solved.positions() {
            let place = position.name().parse().unwrap();
            prop_assert_eq!(position.value(), by_brute_force(&list, place, loops));
            prop_assert_eq!(position.is_over(), position.moves().iter().all(|one| !one.is_best));
            prop_assert_eq!(solved.order()[solved.step_of(position.id) as usize - 1], position.id);
        }
        let tree = start.tree(None).unwrap();
        for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta, Algorithm::Pvs, Algorithm::Mtdf] {
            for table in [Table::Off, Table::On] {
                let rules = Rules { algorithm, table, loops: Some(loops), ..Rules::default() };
                prop_assert_eq!(search(&tree, &rules).unwrap().value(), solved.value(0));
            }
        }
        let shared = start.game.position(Some(&start.text()), Scoring::Plain).unwrap();
        prop_assert_eq!(shared.tree(None).unwrap(), tree);
    }

    #[test]
    fn a_win_takes_just_as_many_plies_as_it_says(mut list in any_graph()) {
        for score in list.positions.iter_mut().flat_map(|position| &mut position.score) {
            score.0 = score.0.clamp(-Score::ONE, Score::ONE);
        }
        for position in solved(&Position::of_list(list.clone())).positions() {
            if let Some(plies) = position.plies() {
                let within = |plies| is_forced(&list, position.name().parse().unwrap(), position.value(), plies);
                prop_assert!(within(plies) && (plies == 0 || !within(plies - 1)));
            }
        }
    }
}
