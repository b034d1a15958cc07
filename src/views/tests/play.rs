use std::collections::BTreeSet;

use super::*;
use crate::game::{Method, Scoring, Series, Strategy};

fn moves(page: &Page) -> Vec<&str> {
    page.state::<Play>().game().moves().iter().map(|played| played.name.as_str()).collect()
}

/// Nim, after one move each.
fn begun_game() -> Page {
    let mut page = Page::open("game=nim&position=2,3,4&view=play");
    page.act(PlayAction::Move("1 from a".into())).finish_analysis().act(PlayAction::ComputerMove);
    assert_eq!(moves(&page), ["1 from a", "2 from c"]);
    page
}

/// Tries every move of the user's, and checks each ending's score from the computer's side.
fn play_every_line(app: &Session, seen: &mut BTreeSet<String>, is_acceptable: fn(i32) -> bool) {
    let (position, is_computers) =
        (app.state::<Play>().position(), app.state::<Play>().game().turn() == Turn::Computer);
    if !seen.insert(app.address()) {
        return;
    }
    if let Some(score) = position.outcome().map(|score| position.mover().view(score)) {
        return assert!(is_acceptable(if is_computers { score } else { -score }), "{position:?}");
    }
    let own_moves = position.choices().into_iter().map(|choice| PlayAction::Move(choice.name));
    for action in if is_computers { vec![PlayAction::ComputerMove] } else { own_moves.collect() } {
        let mut next = app.clone();
        if let Some(Analysis::Running(request)) = app.state::<Play>().analysis().filter(|_| is_computers) {
            next.apply(Page::delivery(request), 0);
        }
        next.apply(action.into(), 0);
        assert_eq!(next.state::<Play>().game().moves().len(), app.state::<Play>().game().moves().len() + 1);
        play_every_line(&next, seen, is_acceptable);
    }
}

#[test]
fn the_computer_never_loses_tic_tac_toe_or_a_won_nim_position() {
    for turn in ["you", "computer"] {
        let mut seen = BTreeSet::new();
        play_every_line(&Page::open(&format!("view=play&turn={turn}")), &mut seen, |score| score >= 0);
        assert!(seen.len() > 100);
    }
    for start in ["2,3,4&turn=computer", "1,2,3", "1,3,5&turn=computer"] {
        play_every_line(&Page::open(&format!("game=nim&view=play&position={start}")), &mut BTreeSet::new(), |score| {
            score > 0
        });
    }
}

#[test]
fn the_computer_takes_a_win_at_once_and_a_move_keeps_the_depth_that_chose_it() {
    // a2 also wins, but later.
    let mut page = Page::open("game=tic-tac-toe&position=XOO.X....&depth=4&view=play&turn=computer");
    page.finish_analysis().act(PlayAction::ComputerMove).act(PlayAction::SetDepth(None)).reload();
    assert_eq!(
        (
            moves(&page),
            page.state::<Play>().game().moves()[0].chooser.as_ref().unwrap().depth,
            page.state::<Play>().game().strategy().depth
        ),
        (vec!["c3"], Some(4), None)
    );
}

#[test]
fn undo_outlasts_a_reload_and_the_game_outlasts_closing_on_another_view() {
    let mut page = begun_game();
    page.reload();
    page.act(show(View::Learn));
    let mut again = page.new_tab("");
    assert_eq!(moves(again.act(show(View::Play))), ["1 from a", "2 from c"]);
    assert_eq!(again.act(PlayAction::Undo).state::<Play>().position().text(), "2,3,4");
}

#[test]
fn a_reload_in_why_leaves_the_game_and_the_users_tree_as_they_were() {
    let mut page = begun_game();
    page.act(show(View::Explore)).act(set_leaf(4, "7")).act(PlaybackAction::Seek(9)).act(show(View::Play));
    let why = page.state::<Play>().game().search_behind(1).unwrap();
    page.act(NavigationAction::Visit(why.into())).reload();
    assert!(page.frame().is_finished() && page.address().starts_with("game=nim&position=1,3,4&scoring=quick"));
    page.act(show(View::Play));
    assert_eq!((moves(&page).len(), page.state::<Play>().game().turn()), (2, Turn::You));
    assert_eq!((page.act(show(View::Explore)).step(), page.trace().value()), (9, score("7")));
}

#[test]
fn each_game_keeps_its_moves_and_a_new_game_or_a_link_can_be_taken_back() {
    let mut page = begun_game();
    assert_eq!(moves(page.act(PlayAction::Choose(1)).act(PlayAction::Choose(2)).act(PlayAction::Choose(1))).len(), 2);
    let start = page.state::<Play>().position().game.position(None, Scoring::Quick).unwrap();
    page.act(PlayAction::Start(start.clone(), Turn::You)).act(PlayAction::Start(start, Turn::You)).reload();
    assert_eq!(moves(page.act(PlayAction::BringBack)).len(), 2);
    assert!(moves(page.go_to("game=nim&position=1,1&view=play")).is_empty());
    assert_eq!(moves(page.accept_offer()).len(), 2);
    assert_eq!(moves(page.go_to("view=play")).len(), 2);
}

#[test]
fn a_cancelled_search_waits_to_be_asked_again() {
    let mut page = Page::open("game=tic-tac-toe&view=play&turn=computer");
    assert!(moves(page.act(Action::Cancel).finish_analysis().act(PlayAction::ComputerMove)).is_empty());
    assert_eq!(moves(page.act(PlayAction::Resume).finish_analysis().act(PlayAction::ComputerMove)), ["a1"]);
}

fn open_game(game: &str, position: &str, more: &str) -> Page {
    Page::open(&format!("game={game}&position={}&view=play{more}", position.replace(' ', "%20")))
}

fn play_all(page: &mut Page, names: &str) {
    for name in names.split(' ') {
        let before = page.state::<Play>().game().shown();
        assert_eq!(page.act(PlayAction::Move(name.into())).state::<Play>().game().shown(), before + 1, "{name}");
    }
}

fn pick_all(page: &mut Page, spots: &[(usize, usize)]) {
    for &spot in spots {
        page.act(PlayAction::Pick(Some(spot)));
    }
}

#[test]
fn moves_are_picked_square_by_square() {
    let mut page = open_game("chess", "4k3/P7/8/8/8/8/8/4K2R w K - 0 1", "&against=friend");
    // A change of mind, and then castling.
    pick_all(&mut page, &[(7, 7), (4, 7), (6, 7), (4, 0), (4, 1), (0, 1), (0, 0)]);
    assert_eq!((moves(&page), page.state::<Play>().picked()), (vec!["O-O", "Ke7"], &[(0, 1), (0, 0)][..]));
    assert_eq!(moves(page.act(PlayAction::Move("a8=N".into()))).last(), Some(&"a8=N"));

    for route in [&[(1, 0), (3, 2), (5, 4)][..], &[(1, 0), (5, 4)]] {
        let mut page = open_game("checkers", "B:W6,15,32:B1", "&against=friend");
        pick_all(&mut page, route);
        assert_eq!(moves(&page), ["1x10x19"]);
    }
}

#[test]
fn play_knows_the_draws_that_a_tree_does_not() {
    let mut page = open_game("chess", "e4 e5", "&against=friend");
    play_all(&mut page, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let repeating = page.finish_analysis().state::<Play>().appraisals().unwrap().of("Ng8").unwrap().clone();
    assert_eq!((repeating.value, repeating.is_exact), (score("0"), true));
    play_all(&mut page, "Ng8");
    page.reload();
    assert_eq!(
        page.state::<Play>().status(),
        "Black played Ng8. The same position has come three times. It is a draw."
    );
    assert_eq!(moves(page.act(PlayAction::Move("Nf3".into()))).len(), 8);

    let cases = [
        ("4k3/8/8/8/8/8/3q4/4K1B1 w - - 0 1", "Kxd2", "enough pieces"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", "fifty moves"),
        ("k7/8/8/2Q5/8/8/8/K7 w - - 0 1", "Qb6", "Stalemate. It is a draw."),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8#", "Checkmate. White wins."),
    ];
    for (position, last, ending) in cases {
        let mut page = open_game("chess", position, "&against=friend");
        play_all(&mut page, last);
        assert!(page.state::<Play>().status().contains(ending), "{}", page.state::<Play>().status());
    }
}

#[test]
fn values_are_put_in_words_for_whoever_moves() {
    let said = |game, position, more| {
        let mut page = open_game(game, position, more);
        let play = page.finish_analysis().state::<Play>();
        let (game, appraisals) = (play.game(), play.appraisals().unwrap());
        let Verdict { word, detail, .. } = Verdict::of(appraisals.best().unwrap(), play.position());
        let last = game.best_line(appraisals).pop().unwrap();
        format!("{}: {word} {detail}. {}", game.headline(appraisals).unwrap(), last.words.join(&last.legal.name))
    };
    assert_eq!(
        said("chess", "kbK5/pp6/1P6/8/8/8/8/R7", "&depth=3"),
        "Ra6 forces a win: Win in 2 moves. You play b7#, and win."
    );
    assert_eq!(said("tic-tac-toe", "XX.OO...X", ""), "c2 wins at once: Win in 1 move. You play c2, and win.");
    assert_eq!(said("nim", "1,1", ""), "Every move loses: Lose in 1 move. The computer plays 1 from b, and wins.");
    assert_eq!(
        said("nim", "1,1", "&against=friend"),
        "Every move loses: Lose in 1 move. Player 2 plays 1 from b, and wins."
    );
    assert_eq!(said("othello", "d3c3b3d2e1d6d7e3", "&depth=1"), "f4 wins at once: Win by 13. You play f4, and win.");
    assert_eq!(said("connect-four", "", "&depth=1"), "Column 4 looks best: +0.07 estimate. You play col 4.");
}

#[test]
fn each_game_keeps_its_opponent_and_weights_through_a_reload_and_a_link() {
    let mut page =
        open_game("chess", "e4", "&weights=queens:5&quiescence=on&depth=2&against=mcts:30&values=off&present=on");
    let chosen = Strategy {
        method: Method::MonteCarlo,
        depth: Some(2),
        iterations: 30,
        weights: "queens:5".into(),
        quiescence: true,
    };
    page.reload();
    for page in [&Page::open(&page.address()), &page] {
        assert_eq!(
            (
                page.state::<Play>().game().strategy(),
                page.state::<Play>().hides_values(),
                page.state::<Play>().is_presented()
            ),
            (&chosen, true, true)
        );
    }
    page.act(PlayAction::Choose(0)).act(PlayAction::SetFriend(true)).reload();
    assert!(page.state::<Play>().game().has_friend());
    page.act(PlayAction::Choose(5));
    assert_eq!((page.state::<Play>().game().strategy(), page.state::<Play>().game().has_friend()), (&chosen, false));
}

#[test]
fn a_move_from_an_earlier_position_puts_the_game_aside() {
    let mut page = open_game("tic-tac-toe", ".........", "&against=friend");
    play_all(&mut page, "a1 b1 c1");
    page.act(PlayAction::Review(1)).reload();
    play_all(&mut page, "b2");
    assert_eq!(moves(&page), ["a1", "b2"]);
    assert_eq!(moves(page.accept_offer()), ["a1", "b1", "c1"]);
}

#[test]
fn why_shows_the_greatest_depth_that_fits_and_says_so() {
    let mut page = open_game("nim", "200,200,200", "&depth=3");
    page.act(NavigationAction::Visit(page.search_on_screen().into()));
    assert_eq!((page.view(), page.rules().depth), (View::Explore, Some(2)));
    assert!(page.notice_text().contains("2 plies deep, the most that fits"));
}

#[test]
fn a_matchs_game_replays_to_its_result_and_each_move_has_its_search() {
    let mut page = open_game("connect-four", "", "");
    let start = page.state::<Play>().position().clone();
    let searcher = Strategy::of(&start, Some(2));
    let series =
        Series::new([Strategy { method: Method::MonteCarlo, ..searcher.clone() }, searcher], "2", "5").unwrap();
    let played = series.play(&start).unwrap().remove(1);
    let replay = PlayAction::Replay((start, series, played.clone()).into());
    page.act(PlayAction::Move("col 1".into())).act(replay.clone()).act(replay).reload();
    let game = page.act(PlayAction::Review(usize::MAX)).state::<Play>().game();
    assert_eq!(game.ending().unwrap().winner.map(|player| player.pick(1, 0)), played.winner);
    for (index, name) in played.moves.iter().enumerate().skip(2) {
        let document = game.search_behind(index).unwrap().document;
        let trace = document.search(&document.tree().unwrap()).unwrap();
        assert_eq!(trace.tree().move_label(trace.best_line()[1]), Some(name.as_str()));
    }
    assert_eq!(moves(page.act(PlayAction::BringBack)), ["col 1"]);
}

#[test]
fn a_pasted_position_starts_a_game_in_play_and_opens_a_tree_elsewhere() {
    let mut page = begun_game();
    page.act(paste("1. e4 e5 2. Nf3"));
    assert_eq!(
        (page.view(), page.state::<Play>().status().as_str()),
        (View::Play, "White played Nf3. Your move, as Black.")
    );
    assert_eq!(moves(&page), ["e4", "e5", "Nf3"]);
    assert!(page.act(paste("1. f3 e5 2. g4 Qh4# 0-1")).state::<Play>().status().ends_with("Checkmate. Black wins."));
    page.act(show(View::Explore)).act(paste("W:WK10:B1,2"));
    assert!(page.address().starts_with("game=checkers"), "{}", page.address());
}

#[test]
fn an_older_tab_never_writes_over_a_newer_game() {
    let mut older = Page::open("game=nim&position=2,3,4&view=play");
    let mut newer = older.new_tab("");
    newer.act(PlayAction::Move("1 from a".into())).finish_analysis().act(PlayAction::ComputerMove);

    // One that has not heard of the newer game puts it aside.
    let mut unaware = older.reloaded_copy();
    unaware.act(PlayAction::Move("2 from b".into()));
    assert_eq!(moves(unaware.new_tab("").act(PlayAction::BringBack)), moves(&newer));

    older.tab.read_others(None);
    older.act(PlayAction::SetDepth(Some(2)));
    assert_eq!(moves(&older.new_tab("")), moves(&newer));
}

#[test]
fn a_pasted_game_that_is_over_names_its_sides_and_leaves_the_opponent_alone() {
    let mut page = Page::open("game=chess&view=play");
    page.act(paste("1. f3 e5 2. g4 Qh4# 0-1"));
    assert!(page.state::<Play>().status().ends_with("Black wins."), "{}", page.state::<Play>().status());
    assert!(!page.state::<Play>().game().has_friend());
}

#[test]
fn undo_takes_back_the_move_that_is_shown() {
    let mut page = begun_game();
    page.act(PlayAction::Move("1 from b".into())).finish_analysis().act(PlayAction::ComputerMove);
    page.act(PlayAction::Review(2)).act(PlayAction::Undo);
    assert!(moves(&page).is_empty());
    assert_eq!(moves(page.accept_offer()).len(), 4);
    assert!(!page.act(PlayAction::Review(0)).state::<Play>().can_undo());
}
