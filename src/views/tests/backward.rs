//! Solving backward, loops, and games that are too large for a tree.

use super::*;
use crate::game::Method;
use crate::views::backward::{Backward, Solving};

fn sentence(page: &Page) -> String {
    page.state::<Backward>().story().unwrap().at(page.own_stepper().unwrap().step).sentence().plain()
}

#[test]
fn its_step_outlasts_a_reload_and_a_visit_to_another_view() {
    let mut page = Page::open("game=nim&position=16 take 1,4,5&algorithm=retrograde&step=12");
    page.act(PlaybackAction::Forward);
    let said = "12 is a win: take 4 leaves 8, a loss for the other player. Its moves reach the Grundy numbers 0, 1 and 3, so its own is 2.";
    assert_eq!((page.view(), &*sentence(&page)), (View::Backward, said));
    assert_eq!(sentence(&page.reloaded_copy()), said);
    assert_eq!(sentence(&Page::open(&page.link().fragment())), said);
    assert_eq!(sentence(page.act(show(View::Learn)).go_back()), said);
    assert_eq!(page.workspace().open().document.source, Document::default().source);
}

#[test]
fn a_large_game_goes_to_the_worker_and_can_be_cancelled() {
    let mut page = Page::open("game=nim&position=9,9,9,9,2&algorithm=retrograde&step=end");
    let Some(Solving::Running(request)) = page.state::<Backward>().solving.clone() else { panic!("it was not sent") };
    let mut cancelled = page.reloaded_copy();
    assert!(matches!(cancelled.act(Action::Cancel).state::<Backward>().solving, Some(Solving::Cancelled)));
    assert!(sentence(page.act(Page::delivery(&request))).starts_with("9,9,9,9,2 is a win"));
}

#[test]
fn a_typed_cycle_is_refused_with_an_offer() {
    let mut page = Page::open("");
    page.act(paste("S -> A, -2\nA -> S, 5\n"));
    assert!(page.notice_text().contains("S is its own descendant"), "{}", page.notice_text());
    assert_eq!(page.accept_offer().tree().repeated(2), Some(0));
    let link = Link::backward(&page.solution().document);
    page.act(NavigationAction::Follow(link.into())).act(PlaybackAction::Seek(END));
    assert!(sentence(&page).contains("never settled"), "{}", sentence(&page));
}

#[test]
fn a_tree_that_is_too_large_offers_play_with_a_perfect_opponent() {
    let mut page = Page::open("game=nim&position=1,5,3,15");
    let offer = page.notice().unwrap().offers.iter().find(|offer| offer.label == "Open it in Play").cloned().unwrap();
    page.act(*offer.action).act(PlayAction::Move("15 from d".into())).finish_analysis().act(PlayAction::ComputerMove);
    let game = page.state::<Play>().game();
    assert_eq!((game.strategy().method, &*game.position().text()), (Method::Backward, "1,2,3,0"));
}
