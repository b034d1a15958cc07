//! A page that opens with Explore alone, and gets its other parts later.

use super::fake_browser::Window;
use super::*;
use crate::app::{Gate, Host, Part, Tab};
use crate::choice::Choice;

fn first_parts() -> Vec<Part> {
    View::ALL.iter().filter(|view| view.is_stepped()).map(|&view| Part::View(view)).collect()
}

fn gate() -> Gate {
    let mut gate = Gate::default();
    gate.open_for(&first_parts());
    gate
}

fn at_start(page: &Page, address: &str) -> Vec<Part> {
    Part::with_needs(&Part::at_start(address, page.window.tab_storage(), page.window.shared_storage()))
}

#[test]
fn a_first_visit_needs_only_what_its_address_names() {
    let page = Page::open("");
    assert_eq!(at_start(&page, "shape=3x3&seed=1"), first_parts());
    assert!(at_start(&page, "game=nim").contains(&Part::Extras));
    let practice = at_start(&page, "tree=[1,2]&view=practice");
    assert!(practice.contains(&Part::View(View::Practice)) && !practice.contains(&Part::View(View::Play)));
    assert_eq!(at_start(&page, "lesson=homework"), Part::for_lessons());
    assert_eq!(at_start(&page, "view=teach"), Part::all());
}

#[test]
fn a_later_visit_needs_the_view_that_was_left_and_with_any_answer_all_that_lessons_need() {
    let mut page = Page::open("view=compare");
    assert!(at_start(&page, "").contains(&Part::View(View::Compare)));
    assert_ne!(at_start(&page, ""), Part::for_lessons());
    page.go_to("view=practice&mode=exam").act(AnswerAction::Pick(1));
    assert_eq!(at_start(&page, ""), Part::for_lessons());
}

#[test]
fn stepping_goes_on_while_a_view_is_on_its_way() {
    let mut gate = gate();
    assert_eq!(gate.admit(show(View::Play).into()), []);
    assert_eq!(gate.admit(PlaybackAction::Forward.into()), [PlaybackAction::Forward.into()]);
    assert_eq!(gate.open_for(&[Part::Dialogs]), []);
    assert_eq!(gate.open_for(&[Part::View(View::Play)]), [show(View::Play).into()]);
}

#[test]
fn going_elsewhere_gives_up_the_view_that_was_on_its_way() {
    let mut gate = gate();
    gate.admit(show(View::Play).into());
    assert_eq!(gate.admit(show(View::Present).into()), [show(View::Present).into()]);
    assert_eq!(gate.open_for(&Part::all()), []);
}

#[test]
fn a_dialog_waits_for_the_view_that_was_asked_for_first() {
    let mut gate = gate();
    let actions: [Action; 2] = [show(View::Compare).into(), DialogAction::Open(Dialog::Share).into()];
    assert!(actions.iter().all(|action| gate.admit(action.clone()).is_empty()));
    assert_eq!(gate.open_for(&Part::all()), actions);
}

#[test]
fn what_follows_a_held_tree_waits_for_it_and_outlasts_cancelling_it() {
    let actions: [Action; 2] = [example("tie").into(), set_leaf(3, "1").into()];
    let holding = || {
        let mut gate = gate();
        assert!(actions.iter().all(|action| gate.admit(action.clone()).is_empty()));
        gate
    };
    assert_eq!(holding().open_for(&[Part::Extras]), actions);
    assert_eq!(holding().admit(Action::Cancel), actions[1..]);
}

#[test]
fn a_view_that_arrives_late_finds_what_it_had_stored() {
    let mut earlier = Page::open("view=compare&left=prune:strict");
    earlier.act(PlayAction::Choose(2)).act(show(View::Explore));
    let window: Window = earlier.window.clone();
    let is_first = |registered: &Registered| registered.view.is_some_and(View::is_stepped);
    let (first, later): (Vec<_>, Vec<_>) = crate::views::features().into_iter().partition(is_first);
    let mut page = Page { tab: Tab::open(window.clone(), first, 7), window };
    page.start(set_leaf(3, "8"));
    later.into_iter().for_each(|registered| page.tab.add_feature(registered));
    assert!(page.act(show(View::Compare)).address().contains("left=prune:strict"));
    assert_eq!(page.state::<Play>().position().game.about.name, "connect-four");
}
