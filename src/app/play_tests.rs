use std::collections::BTreeSet;

use super::*;
use crate::testing::{after, score, settle};

/// Tries every move of the user's, and checks each ending's score from the computer's side.
fn play_every_line(app: &App, seen: &mut BTreeSet<String>, is_acceptable: fn(i32) -> bool) {
    let position = app.solution.document.position().unwrap();
    let is_computers = app.table.turn() == Turn::Computer;
    if !seen.insert(app.fragment()) {
        return;
    }
    if let Some(score) = position.outcome().map(|score| position.mover().view(score)) {
        return assert!(is_acceptable(if is_computers { score } else { -score }), "{position:?}");
    }
    let plays = if is_computers {
        vec![Play::ComputerMove]
    } else {
        position.choices().into_iter().map(|choice| Play::Move(choice.name)).collect()
    };
    for play in plays {
        let mut next = app.clone();
        settle(&mut next, Action::Play(play));
        assert_eq!(next.table.earlier.len(), app.table.earlier.len() + 1);
        play_every_line(&next, seen, is_acceptable);
    }
}

#[test]
fn the_computer_never_loses_tic_tac_toe_or_a_won_nim_position() {
    for turn in ["you", "computer"] {
        let mut seen = BTreeSet::new();
        play_every_line(&after([Action::Arrive(format!("view=play&turn={turn}"))]), &mut seen, |score| score >= 0);
        assert!(seen.len() > 100);
    }
    for start in ["2,3,4&turn=computer", "1,2,3", "1,3,5&turn=computer"] {
        let app = after([Action::Arrive(format!("game=nim&view=play&position={start}"))]);
        play_every_line(&app, &mut BTreeSet::new(), |score| score > 0);
    }
}

#[test]
fn the_computer_takes_a_win_at_once() {
    // a2 also wins, but later.
    let app = after([
        Action::Arrive("game=tic-tac-toe&position=XOO.X....&view=play&turn=computer".into()),
        Action::Play(Play::ComputerMove),
    ]);
    assert_eq!(app.table.earlier[0].name, "c3");
}

#[test]
fn a_game_is_a_visit_that_leaves_the_users_tree_in_place() {
    let mut app = after([Action::Edit(Edit::Score(4, Some(score("7")))), Action::Seek(9), Action::Show(View::Play)]);
    let plays = [
        Play::Move("b2".into()),
        Play::Move("a1".into()),
        Play::ComputerMove,
        Play::Move("c3".into()),
        Play::ComputerMove,
        Play::Undo,
    ];
    plays.into_iter().for_each(|play| settle(&mut app, Action::Play(play)));
    let position = app.solution.document.position().unwrap().clone();
    assert_eq!(position.text(), "O...X....");

    settle(&mut app, Action::Play(Play::Explain(position.clone(), None)));
    assert!(app.view == View::Explore && app.frame().is_finished() && app.fragment().contains("scoring=quick"));
    settle(&mut app, Action::Show(View::Play));
    assert_eq!((app.solution.document.position(), app.table.earlier.len()), (Some(&position), 2));
    settle(&mut app, Action::Show(View::Explore));
    assert_eq!((app.step, app.trace().value()), (9, score("7")));
}

#[test]
fn leaving_play_returns_to_whatever_was_open_even_a_game() {
    let visit = || [Action::Show(View::Play), Action::Show(View::Explore)];
    let links = ["tree=[1,2]", "game=nim&position=2,2"];
    let app = after(links.into_iter().flat_map(|link| [Action::Arrive(link.into())].into_iter().chain(visit())));
    assert_eq!(app.solution.tree_fragment(), links[1]);
}

#[test]
fn a_move_keeps_the_depth_that_chose_it() {
    let app = after([
        Action::Arrive("game=tic-tac-toe&depth=1&view=play&turn=computer".into()),
        Action::Play(Play::ComputerMove),
        Action::Play(Play::SetDepth(None)),
    ]);
    assert_eq!((app.table.earlier[0].depth, app.rules().depth), (Some(1), None));
}
