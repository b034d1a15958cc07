//! Heavy work, and what the user does meanwhile.

use super::*;
use crate::app::Host;
use crate::search::Fail;

const HEAVY: &str = "shape=2x17&seed=1&algorithm=minimax";

#[test]
fn a_cancelled_or_overtaken_job_changes_nothing() {
    for (interruption, leaves) in [(Action::Cancel, 8), (example("pi").into(), 81)] {
        let mut page = Page::open("");
        page.start_going_to(HEAVY);
        let late = Page::delivery(page.awaited().unwrap());
        page.start(interruption);
        page.start(late);
        assert_eq!((page.tree().leaf_count(), page.awaited().is_none()), (leaves, true));
        assert_eq!(page.window.address(), page.address());
    }
}

#[test]
fn what_the_user_does_while_waiting_is_done_to_the_new_tree() {
    let mut page = Page::open(HEAVY);
    page.start(set_leaf(17, "77"));
    page.start(set_leaf(18, "88"));
    assert!(page.awaited().is_some());
    page.act(PlaybackAction::Seek(40));
    assert_eq!((page.tree().value(17), page.tree().value(18), page.step()), (Some(score("77")), Some(score("88")), 40));
}

#[test]
fn two_changes_of_rules_during_one_wait_both_hold() {
    let mut page = Page::open(HEAVY);
    let shown = page.rules();
    page.start(Change::SetRules(Rules { prune: Prune::Strict, ..shown }));
    page.act(Change::SetRules(Rules { fail: Fail::Hard, ..shown }));
    assert_eq!(page.rules(), Rules { prune: Prune::Strict, fail: Fail::Hard, ..shown });
}

#[test]
fn an_edit_aimed_at_the_old_tree_never_reaches_a_new_one() {
    for link in [HEAVY, "tree=(((1 2) (3 4)) ((5 6) (7 8)))"] {
        let mut page = Page::open("");
        page.start_going_to(link);
        assert_eq!(page.act(Change::Edit(Edit::Delete(8))).tree().leaf_count(), Page::open(link).tree().leaf_count());
    }
}

#[test]
fn a_reload_while_a_link_is_opening_still_opens_it() {
    let mut page = Page::open("step=3");
    page.start_going_to(HEAVY);
    page.reload();
    assert_eq!(page.tree().leaf_count(), 1 << 17);
}

#[test]
fn a_heavy_tree_and_its_visit_come_back_and_so_does_a_broken_links_error() {
    let mut page = Page::open(&format!("{HEAVY}&step=70&view=compare"));
    let watched = Link::to(
        Document {
            rules: Rules { root: Some(crate::tree::Player::Min), ..page.rules() },
            ..page.solution().document.clone()
        },
        9,
    );
    page.act(NavigationAction::Visit(watched.into())).reload();
    assert_eq!((page.step(), page.act(NavigationAction::EndVisit).step()), (9, 70));
    let broken = page.new_tab("prun=strict");
    assert!(broken.notice_text().contains("“prun”") && broken.step() == 70);
}

#[test]
fn a_game_that_is_too_large_offers_the_depth_that_fits() {
    let mut page = Page::open("game=connect-four");
    let offer = page.notice().unwrap().offers.first().cloned().unwrap();
    page.start(*offer.action);
    assert!(matches!(&**page.awaited().unwrap(), Request::Search { document, .. } if document.rules.depth == Some(7)));
}

#[test]
fn a_cancelled_paste_is_kept_as_the_draft() {
    let mut page = Page::open("");
    page.start(paste("A -> 1, 2"));
    page.act(Action::Cancel).reload();
    assert_eq!(&*page.dialogs().draft().unwrap().text, "A -> 1, 2");
}
