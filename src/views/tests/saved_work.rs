//! Saved trees, full storage, and the file of all one's work.

use super::fake_browser::MemoryStorage;
use super::*;
use crate::app::Host;

const PASTED: &str = "[[1,2],[3,4]]";

/// Too long for an address, even compressed.
fn large_tree() -> String {
    Link::parse("shape=30000x1&range=-999999..999999")
        .unwrap()
        .document
        .tree()
        .unwrap()
        .to_json()
        .replacen('[', "[[0,0],", 1)
}

fn id_of_newest(page: &Page) -> String {
    page.saved_trees().listed()[0].0.clone()
}

#[test]
fn opening_links_pushes_out_no_pasted_tree() {
    let mut page = Page::open("");
    page.act(paste(PASTED));
    for seed in 0..25 {
        page.go_to(&format!("shape=2x2&seed={seed}"));
    }
    let again = page.new_tab("");
    assert_eq!((again.made_trees(), again.saved_trees().listed().len()), (vec![PASTED.to_owned()], 11));
}

#[test]
fn rewriting_keeps_one_slot_and_new_trees_get_titles_that_differ() {
    let mut page = Page::open("");
    page.act(paste(PASTED));
    for text in ["[5,6]", "[5,7]"] {
        page.act(Change::Rewrite(FoundTree::of_tree(tree(text)).into()));
    }
    page.act(paste(PASTED));
    let titles: Vec<&str> = page.saved_trees().listed().into_iter().map(|(_, saved)| saved.title.as_str()).collect();
    assert_eq!((page.made_trees(), titles), (vec![PASTED.to_owned(), "[5,7]".into()], vec!["My tree (2)", "My tree"]));
}

#[test]
fn another_tab_can_neither_push_out_nor_write_over_a_large_open_tree() {
    let mut first = Page::open("");
    let leaves = first.act(paste(&large_tree())).tree().leaf_count();
    assert!(first.window.address().starts_with("saved="));
    let mut second = first.new_tab("");
    second.act(Change::Edit(Edit::Delete(1)));
    for number in 0..12 {
        second.act(paste(&format!("[[{number}]]")));
    }
    first.tab.read_others(None);
    first.reload();
    assert_eq!(first.tree().leaf_count(), leaves);
}

#[test]
fn two_tabs_that_edit_one_tree_keep_both_results() {
    let mut first = Page::open("");
    let mut second = first.act(paste(PASTED)).new_tab("");
    first.act(set_leaf(2, "8"));
    second.tab.read_others(None);
    second.act(set_leaf(2, "9"));
    assert_eq!(second.new_tab("").made_trees(), ["[[9,2],[3,4]]", "[[8,2],[3,4]]"]);
}

#[test]
fn undoing_a_hand_built_tree_leaves_its_saved_copy() {
    let mut page = Page::open("");
    page.act(Change::Create(FoundTree::of_tree(tree("[0,0,0,0]")).into()));
    for leaf in 1..=4 {
        page.act(set_leaf(leaf, "7"));
    }
    for _ in 0..4 {
        page.act(Change::Undo);
    }
    assert_eq!(page.made_trees(), ["[0,0,0,0]", "[7,7,7,7]"]);
    assert_eq!(page.act(Change::Undo).made_trees(), ["[7,7,7,7]"]);
    assert_eq!(page.act(Change::Redo).act(set_leaf(1, "5")).made_trees(), ["[5,0,0,0]", "[7,7,7,7]"]);
}

#[test]
fn mending_a_slip_leaves_no_second_copy() {
    let mut page = Page::open("");
    page.act(paste(PASTED)).act(set_leaf(2, "88")).act(Change::Undo).act(set_leaf(2, "8"));
    assert_eq!(page.made_trees(), ["[[8,2],[3,4]]"]);
    assert_eq!(page.act(Change::Undo).act(Change::Redo).made_trees(), ["[[8,2],[3,4]]"]);
}

#[test]
fn a_tree_can_be_named_pinned_deleted_and_put_back_and_opens_where_it_was_left() {
    let mut page = Page::open("tree=[1,2]&prune=strict&step=3");
    let id = id_of_newest(&page);
    page.act(SavedTreeAction::Rename { id: id.clone(), title: " Week 4 ".into() })
        .act(SavedTreeAction::TogglePin(id.clone()));
    let mut page = page.go_to("step=0").act(paste(PASTED)).new_tab("");
    assert_eq!(page.saved_trees().listed()[0].1.title, "Week 4");
    assert_eq!(page.act(SavedTreeAction::Delete(id.clone())).new_tab("").made_trees(), [PASTED]);
    page.accept_offer().act(Change::OpenSaved(id));
    assert_eq!((page.json().as_str(), page.rules().prune, page.step()), ("[1,2]", Prune::Strict, 3));
    assert!(page.notice_text().contains("A tie does not prune"));
}

#[test]
fn with_storage_denied_the_warning_says_truly_what_the_address_holds() {
    let denied = MemoryStorage::default();
    denied.quota.set(Some(0));
    let mut page = Page::with_storage(denied, "shape=2x2");
    page.window.own.quota.set(Some(0));
    assert_eq!(page.save_failure(), None);
    assert_eq!(page.act(set_leaf(2, "8")).save_failure(), Some(SaveFailure::OnlyInAddress));
    assert_eq!(page.reloaded_copy().json(), page.json());
    page.act(Action::DismissSaveWarning);
    assert_eq!(
        (page.act(paste(&large_tree())).save_failure(), page.window.address().as_str()),
        (Some(SaveFailure::Nowhere), "")
    );
}

#[test]
fn full_storage_gives_up_what_was_seen_and_catches_up_once_there_is_room() {
    let mut page = Page::open("");
    for seed in 0..5 {
        page.go_to(&format!("shape=2x2&seed={seed}"));
    }
    let quota = &page.window.shared.clone().quota;
    quota.set(Some(page.window.shared.bytes()));
    assert_eq!(page.act(paste(PASTED)).save_failure(), None);
    assert_eq!(page.act(paste(&large_tree())).save_failure(), Some(SaveFailure::Nowhere));
    quota.set(None);
    assert_eq!((page.act(PlaybackAction::Forward).save_failure(), page.new_tab("").made_trees().len()), (None, 2));
}

#[test]
fn one_file_carries_all_the_work_to_another_browser_and_replaces_nothing_there() {
    let mut page = Page::open("game=nim&view=play");
    page.act(PlayAction::Move("1 from a".into()))
        .act(paste(PASTED))
        .act(show(View::Practice))
        .act(AnswerAction::Write(1, "3".into()));
    let file = backup(&page);

    let mut other = Page::open("");
    other.act(paste("[[5,6]]")).act(paste(&file));
    assert!(other.notice_text().starts_with("Added 1 tree, 1 answer and 1 game"));
    assert!(other.act(paste(&file)).notice_text().starts_with("Added 0 trees, 0 answers and 0 games"));
    assert!(other.act(paste(&file[..file.len() - 9])).notice_text().contains("damaged"));
    let mut other = other.new_tab(&format!("tree={PASTED}&algorithm=minimax&view=practice"));
    assert_eq!((other.made_trees().len(), other.attempt().exam.entries.len()), (2, 1));
    assert_eq!(other.act(PlayAction::Choose(1)).state::<Play>().game().moves().len(), 1);
}
