use super::*;

fn best(position: &Position, depth: u32) -> String {
    position.best_move(Some(depth), &[]).unwrap().unwrap()
}

/// X has three open lines with one mark and one with two. Both of O's lines are blocked.
#[test]
fn tic_tac_toe_expresses_russell_and_norvigs_sum() {
    let weighed =
        position("tic-tac-toe", "XO..X....", Scoring::Plain).evaluated_by("x1:1,x2:3,o1:-1,o2:-3", false).unwrap();
    let Working { counts, total, .. } = weighed.working();
    assert_eq!((counts, total), (vec![3, 1, 0, 0], score("6")));
    assert_eq!(
        weighed.win_factor_remark().unwrap(),
        "These weights could reach a win's score, so wins are multiplied by 100."
    );
}

#[test]
fn the_written_sum_is_the_leafs_score_and_no_estimate_reaches_a_win() {
    let mut random = SeededRandom::new(6, 0);
    // A listed game brings its own estimates, which are no sum.
    for game in GAMES.iter().cycle().take(3 * GAMES.len()).filter(|game| !game.about.is_listed()) {
        let weight = |feature: &Feature| format!("{}:{}/4", feature.key, i64::from(random.roll(8_001)) - 4_000);
        let weights: Vec<String> = game.about.features.iter().map(weight).collect();
        let start = game.position(None, Scoring::Plain).unwrap().evaluated_by(&weights.join(","), false).unwrap();
        let win = crate::tree::Positions::smallest_win(&start);
        for now in random_game(&start, &mut random) {
            let score = value(&now, Some(0));
            if now.outcome().is_some() {
                assert!(score == Score::ZERO || score.max(-score) >= win, "{now:?}");
                continue;
            }
            let Working { counts, total, .. } = now.working();
            assert!(
                counts.iter().zip(game.about.features).all(|(&count, feature)| i64::from(count).abs() <= feature.most)
            );
            let terms = counts
                .iter()
                .zip(&now.evaluation().weights)
                .map(|(&count, &weight)| Score::whole(count).weighted(weight).unwrap());
            assert_eq!((terms.fold(Score::ZERO, |sum, term| sum.checked_add(term).unwrap()), total), (score, score));
            assert!(score.max(-score) < win, "{now:?}");
        }
    }
}

#[test]
fn quiescence_sees_the_recapture_that_the_depth_limit_hides() {
    let blind = position("chess", "6k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1 w - - 0 1", Scoring::Plain);
    let careful = blind.evaluated_by("", true).unwrap();
    assert_eq!(best(&blind, 1), "Qxd5");
    assert_ne!(best(&careful, 1), "Qxd5");
    assert_eq!(careful.after("Qxd5").unwrap().working().captures, ["exd5"]);
}

#[test]
fn quiescence_cannot_decline_a_forced_capture() {
    let forced = position("checkers", "W:W18,19,28:B7,14,10,5,1", Scoring::Plain).evaluated_by("", true).unwrap();
    assert_eq!(forced.working().captures[..2], ["18x9", "5x14"]);
}

#[test]
fn a_weight_changes_the_move() {
    let start = position("chess", "6k1/8/8/r2n4/1P2P3/8/8/6K1 w - - 0 1", Scoring::Plain);
    assert_eq!([best(&start, 1), best(&start.with_weight(1, "6").unwrap(), 1)], ["bxa5", "exd5"]);
    assert_eq!(start.with_weight(1, "6").unwrap().with_weight(1, " ").unwrap(), start);
}

#[test]
fn bad_weights_are_refused_with_the_reason() {
    let chess = position("chess", "", Scoring::Plain);
    let cases = [
        ("queen:5", "queens"),
        ("queens", "Expected a form such as pawns:0.5"),
        ("queens:inf", "from −10,000 to 10,000"),
        ("queens:1,queens:2", "two weights"),
        ("queens:0.00001", "common denominator"),
    ];
    for (text, reason) in cases {
        let problem = chess.evaluated_by(text, false).unwrap_err();
        assert!(problem.to_string().contains(reason), "{problem}");
    }
    assert!(
        position("nim", "3", Scoring::Plain).evaluated_by("", true).unwrap_err().to_string().contains("Nim has none")
    );
}
