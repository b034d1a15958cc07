//! Compare, Learn and the browser's history.

use super::*;
use crate::app::Host;
use crate::search::Order;

#[test]
fn export_the_embed_and_present_give_a_side_of_compare() {
    let mut page =
        Page::open("algorithm=negamax&root=min&view=compare&left=algorithm:minimax&right=algorithm:pvs,order:best");
    for (side, algorithm) in [(Side::First, Algorithm::Minimax), (Side::Second, Algorithm::Pvs)] {
        page.act(CompareAction::Feature(side));
        let rules = [page.search_on_screen(), page.link_to_embed()].map(|link| link.document.rules);
        assert_eq!(rules.map(|rules| (rules.algorithm, rules.root)), [(algorithm, page.rules().root); 2]);
    }
    assert_eq!(page.act(NavigationAction::Present).rules().order, Order::Best);
}

#[test]
fn watching_a_side_leaves_both_sides_as_they_were() {
    let mut page = Page::open("view=compare&depth=3");
    page.act(CompareAction::SetSide(Side::First, Rules { order: Order::Worst, depth: Some(3), ..Rules::default() }));
    let (address, watched) = (page.address(), Link::to(compared(&page, Side::First), 0));
    assert_eq!(page.act(NavigationAction::Visit(watched.into())).rules().order, Order::Worst);
    assert_eq!(page.act(show(View::Compare)).address(), address);
    assert_eq!(Link::parse(&address).unwrap().sides[0].unwrap().order, Order::Worst);
}

#[test]
fn a_link_in_learn_keeps_the_courses_rules_and_back_keeps_the_place() {
    let mut page = Page::open("tree=[1,2]&prune=strict&order=reversed&step=2");
    page.act(show(View::Learn)).act(Scrolled { pixels: 900, chapter: Default::default() });
    page.act(NavigationAction::Follow(Link::parse("step=33").unwrap().into()));
    assert_eq!((page.rules().prune, page.rules().order, page.step()), (Prune::Strict, Order::Given, 33));
    assert_eq!((page.go_back().view(), page.state::<Bookmark>().scroll()), (View::Learn, Some(900)));
    assert_eq!(page.go_back().address(), "tree=%5B1,2%5D&prune=strict&order=reversed&step=2");
}

#[test]
fn an_edit_makes_a_visit_the_users_own_tree_and_says_what_rules_came_with_it() {
    let mut page = Page::open("tree=[1,2]&algorithm=minimax&view=learn");
    page.act(NavigationAction::Follow(Link::parse("step=33").unwrap().into())).act(set_leaf(14, "8"));
    assert_eq!((page.workspace().visit_from(), page.step(), page.made_trees().len()), (None, 33, 1));
    assert!(page.notice_text().contains("Search: Alpha-beta."));
    assert_eq!(page.accept_offer().json(), "[1,2]");
}

#[test]
fn back_to_another_view_does_not_undo_an_edit_but_back_to_another_tree_opens_it() {
    let mut page = Page::open("tree=[1,2]&view=compare");
    page.act(show(View::Explore)).act(set_leaf(1, "7"));
    assert_eq!((page.go_back().view(), page.json().as_str()), (View::Compare, "[7,2]"));
    page.act(example("tie"));
    assert_eq!(page.go_back().json(), "[7,2]");
}

#[test]
fn a_first_visit_keeps_its_clean_address_and_an_embed_stores_nothing() {
    let mut page = Page::open("");
    assert_eq!((page.window.address().as_str(), page.window.shared.bytes()), ("", 0));
    page.act(set_leaf(3, "1"));
    let stored = page.window.shared.values.borrow().clone();
    let mut embed = page.new_tab("example=tie&view=embed");
    embed.act(set_leaf(2, "9")).act(PlaybackAction::Forward);
    assert_eq!(*page.window.shared.values.borrow(), stored);
}

#[test]
fn a_missing_key_takes_its_default_and_not_the_stored_value() {
    let mut page = Page::open("tree=[1,2]&root=min&labels=returned&view=compare&left=pvs");
    page.settle();
    assert_eq!(page.new_tab("view=compare").address(), "view=compare&step=0");
}
