use std::collections::BTreeSet;

use super::*;
use crate::game::Scoring;

fn moves(page: &Page) -> Vec<&str> {
    page.play().moves().iter().map(|played| played.name.as_str()).collect()
}

/// Nim, after one move each.
fn begun_game() -> Page {
    let mut page = Page::open("game=nim&position=2,3,4&view=play");
    page.act(PlayAction::Move("1 from a".into())).act(PlayAction::ComputerMove);
    assert_eq!(moves(&page), ["1 from a", "2 from c"]);
    page
}

/// Tries every move of the user's, and checks each ending's score from the computer's side.
fn play_every_line(app: &App, seen: &mut BTreeSet<String>, is_acceptable: fn(i32) -> bool) {
    let (position, is_computers) = (app.play().position(), app.play().turn() == Turn::Computer);
    if !seen.insert(app.address()) {
        return;
    }
    if let Some(score) = position.outcome().map(|score| position.mover().view(score)) {
        return assert!(is_acceptable(if is_computers { score } else { -score }), "{position:?}");
    }
    let own_moves = position.choices().into_iter().map(|choice| PlayAction::Move(choice.name));
    for action in if is_computers { vec![PlayAction::ComputerMove] } else { own_moves.collect() } {
        let mut next = app.clone();
        if let Some(Analysis::Running(request)) = app.play().analysis().filter(|_| is_computers) {
            next.apply(Page::delivery(request), 0);
        }
        next.apply(action.into(), 0);
        assert_eq!(next.play().moves().len(), app.play().moves().len() + 1);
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
    page.act(PlayAction::ComputerMove).act(PlayAction::SetDepth(None)).reload();
    assert_eq!((moves(&page), page.play().moves()[0].depth, page.play().depth()), (vec!["c3"], Some(4), None));
}

#[test]
fn undo_outlasts_a_reload_and_the_game_outlasts_closing_on_another_view() {
    let mut page = begun_game();
    page.reload();
    page.act(show(View::Learn));
    let mut again = page.new_tab("");
    assert_eq!(moves(again.act(show(View::Play))), ["1 from a", "2 from c"]);
    assert_eq!(again.act(PlayAction::Undo).play().position().text(), "2,3,4");
}

#[test]
fn a_reload_in_why_leaves_the_game_and_the_users_tree_as_they_were() {
    let mut page = begun_game();
    page.act(show(View::Explore)).act(set_leaf(4, "7")).act(PlaybackAction::Seek(9)).act(show(View::Play));
    let why = page.play().moves()[1].search();
    page.act(NavigationAction::Visit(why.into())).reload();
    assert!(page.frame().is_finished() && page.address().starts_with("game=nim&position=1,3,4&scoring=quick"));
    page.act(show(View::Play));
    assert_eq!((moves(&page).len(), page.play().turn()), (2, Turn::You));
    assert_eq!((page.act(show(View::Explore)).step(), page.trace().value()), (9, score("7")));
}

#[test]
fn each_game_keeps_its_moves_and_a_new_game_or_a_link_can_be_taken_back() {
    let mut page = begun_game();
    assert_eq!(moves(page.act(PlayAction::Choose(1)).act(PlayAction::Choose(2)).act(PlayAction::Choose(1))).len(), 2);
    let start = page.play().position().game.position(None, Scoring::Quick).unwrap();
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
