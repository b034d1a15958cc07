use super::super::series::chance_of_lead;
use super::*;

fn against_chance(start: &Position, games: &str, seed: &str) -> Series {
    let searcher = Strategy::of(start, Some(2));
    Series::new([searcher.clone(), Strategy { method: Method::Random, ..searcher }], games, seed).unwrap()
}

#[test]
fn a_seed_fixes_a_match_and_a_search_beats_chance_from_either_side() {
    for game in GAMES {
        let start = game.position(None, Scoring::Quick).unwrap();
        let play = |seed| against_chance(&start, "6", seed).play(&start).unwrap();
        let games = play("1");
        assert!(games == play("1") && games != play("2"));
        assert!(
            games.chunks(2).all(|pair| pair[0].moves[..2] == pair[1].moves[..2] && pair[0].starter != pair[1].starter)
        );
        let wins = |side| games.iter().filter(|game| game.winner == Some(side)).count();
        // In the smallest games, the random opening may leave nothing to decide.
        let is_tiny = start.node_count(None, 1_000).is_some();
        assert!(wins(0) > wins(1) || (is_tiny && wins(0) == wins(1)), "{}", game.about.name);
    }
}

#[test]
fn a_lead_is_weighed_against_luck() {
    assert_eq!([[0, 0], [5, 5], [2, 0], [1, 9]].map(chance_of_lead), [1.0, 1.0, 0.5, 22.0 / 1024.0]);
    let start = position("connect-four", "", Scoring::Quick);
    let report = |games| {
        let series = against_chance(&start, games, "1");
        series.report(&series.play(&start).unwrap())
    };
    assert_eq!(report("2")[0], "Setting A won 1, Setting B won 1, and 0 were drawn");
    let starts = [("2", "Neither did better"), ("4", "That may be luck"), ("20", "Setting A looks stronger")];
    assert!(starts.iter().all(|(games, start)| report(games)[1].starts_with(start)));
}

#[test]
fn a_match_needs_an_even_number_of_games() {
    let Series { strategies, .. } = against_chance(&position("nim", "3", Scoring::Quick), "2", "1");
    for (games, seed) in [("3", "1"), ("0", "1"), ("202", "1"), ("2", "-1")] {
        assert!(Series::new(strategies.clone(), games, seed).is_err());
    }
}
