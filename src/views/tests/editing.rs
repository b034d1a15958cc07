//! Edits, rules, the step and undo.

use crate::app::Host;
use proptest::prelude::*;

use super::*;
use crate::document::{EXAMPLES, Recipe, Source};
use crate::testing::{any_edit, any_rules, seeded};
use crate::tree::Player;

const CHANCE: &str =
    r#"tree={"kind":"chance","children":[{"p":0.5,"value":1},{"p":0.3,"value":2},{"p":0.2,"value":3}]}"#;
const WITH_STATIC_SCORES: &str = r#"[{"value":1,"children":[3,5]},{"value":2,"children":[2,9]}]"#;

fn read(text: &str) -> Box<FoundTree> {
    crate::testing::by_worker(&Request::read(text.into())).unwrap().into_tree().unwrap().into()
}

fn probabilities(page: &Page) -> Vec<String> {
    page.tree().children(0).map(|child| page.tree().probability(child).unwrap().to_string()).collect()
}

#[test]
fn an_edit_keeps_the_step_or_goes_to_the_first_that_differs_and_undo_restores_it() {
    let mut page = Page::open("step=20");
    assert_eq!(page.act(set_leaf(10, "7")).step(), 20);
    // E is read at step 7.
    assert_eq!(page.act(set_leaf(4, "4")).step(), 7);
    assert_eq!(page.act(Change::Undo).step(), 20);
    assert_eq!(page.act(Change::Redo).step(), 7);
    assert!(page.act(PlaybackAction::Seek(END)).act(set_leaf(3, "0")).frame().is_finished());
}

#[test]
fn a_change_of_rules_keeps_the_step_in_the_same_way_and_pauses() {
    let mut page = Page::open("step=20");
    page.act(PlaybackAction::PlayOrPause).act(Change::SetRules(Rules { prune: Prune::Strict, ..Rules::default() }));
    assert_eq!((page.step(), page.playback().is_playing()), (21, false));
    // Step 6 is alpha-beta's first test.
    assert_eq!(page.act(Change::SetPruning(false)).step(), 6);
}

#[test]
fn play_stops_at_the_end_and_starts_again_from_there() {
    let mut page = Page::open("algorithm=minimax&step=34");
    page.act(PlaybackAction::PlayOrPause).act(PlaybackAction::Tick);
    assert_eq!((page.step(), page.playback().is_playing()), (36, false));
    page.act(PlaybackAction::PlayOrPause);
    assert_eq!((page.step(), page.playback().is_playing()), (0, true));
}

#[test]
fn a_new_tree_keeps_min_at_the_root_unless_its_text_says_otherwise() {
    let mut page = Page::open("root=min");
    for change in [paste("A -> 1, 2"), paste("[[1,2],[3,4]]"), Change::Create(FoundTree::of_tree(tree("[5,6]")).into())]
    {
        assert_eq!(page.act(change).rules().root, Some(Player::Min));
    }
    assert!(page.act(paste("Root: MAX\n[[1,2],[3,5]]")).notice_text().contains("At the root: MAX."));
    assert_eq!(page.accept_offer().rules().root, Some(Player::Min));
}

#[test]
fn a_depth_limit_outlasts_edit_as_text_or_goes_with_a_notice() {
    let mut page = Page::open(&format!("tree={WITH_STATIC_SCORES}&depth=1"));
    page.act(Change::Rewrite(read(&WITH_STATIC_SCORES.replace('9', "8"))));
    assert_eq!((page.rules().depth, page.notice().unwrap().offers.is_empty()), (Some(1), true));
    assert!(page.act(Change::Rewrite(read("[[1,2],[3,4]]"))).notice_text().contains("Depth limit: none."));
    assert_eq!(page.accept_offer().rules().depth, Some(1));
}

#[test]
fn requiring_a_cutoff_turns_pruning_on_and_says_so() {
    let mut page = Page::open("");
    let recipe: Recipe = Link::parse("shape=2x4&require=deep-cutoff").unwrap().document.recipe().unwrap().clone();
    let document = Document::new(Source::Random(recipe.clone()), recipe.setting.suited_rules(page.course_rules()));
    page.act(Change::Create(FoundTree::of_document(document).into()));
    assert!(page.trace().cutoffs().any(|cutoff| cutoff.deep) && page.notice_text().contains("Search: Alpha-beta."));
}

#[test]
fn an_example_reads_the_same_leaves_whatever_rules_were_chosen_before() {
    for example in EXAMPLES {
        let read = |link| Page::open(link).act(Change::LoadExample(example)).trace().leaves_read();
        let links = ["order=best", "order=reversed&prune=strict", "prune=strict&fail=hard&root=min"];
        assert_eq!(links.map(read), [read(""); 3], "{}", example.name);
    }
    assert_eq!(Page::open("prune=strict").act(example("default")).notice(), None);
    assert!(Page::open("prune=strict").act(example("tie")).notice_text().contains("A tie prunes"));
}

#[test]
fn a_chance_nodes_probabilities_outlast_adding_and_deleting_a_child() {
    let mut page = Page::open(CHANCE);
    assert_eq!(probabilities(page.act(Change::Edit(Edit::AddSibling(1)))), ["0.5", "0", "0.3", "0.2"]);
    assert_eq!(probabilities(page.act(Change::Edit(Edit::AddChild(0)))), ["0.5", "0", "0.3", "0.2", "0"]);
    assert_eq!(probabilities(page.act(Change::Edit(Edit::Delete(1)))), ["0", "0.6", "0.4", "0"]);
    assert_eq!(page.notice_text(), "The probabilities under A are now 0, 0.6, 0.4 and 0.");
    assert_eq!(probabilities(page.accept_offer()), ["0.5", "0", "0.3", "0.2", "0"]);

    let mut equal = Page::open(r#"tree={"kind":"chance","children":[1,2]}"#);
    assert!(equal.act(Change::Edit(Edit::AddChild(0))).notice_text().ends_with("1/3, 1/3 and 1/3."));
}

#[test]
fn a_child_that_the_depth_limit_would_hide_is_refused() {
    let mut page = Page::open(&format!("tree={WITH_STATIC_SCORES}&depth=1"));
    assert!(page.act(Change::Edit(Edit::AddChild(1))).notice_text().contains("B is at the depth limit of 1"));
    assert_eq!(page.solution().tree.node_count(), 7);
    assert_eq!(page.accept_offer().act(Change::Edit(Edit::AddChild(1))).tree().node_count(), 8);
}

#[test]
fn a_refused_change_leaves_everything_and_offers_a_search_that_works() {
    let mut page = Page::open("");
    page.act(set_leaf(4, "7")).act(PlaybackAction::Seek(9)).go_to("tree=[[1,");
    assert_eq!((page.step(), page.trace().value(), page.notice().unwrap().is_problem), (9, score("7"), true));
    assert_eq!(page.window.address(), "tree=[[1,");
    page.go_to("example=expectimax&algorithm=pvs").accept_offer();
    assert_eq!((page.rules().algorithm, page.trace().value()), (Algorithm::AlphaBeta, score("6")));
}

#[test]
fn the_players_of_a_labelled_tree_change_places_together() {
    let mut page = Page::open("");
    assert_eq!(page.act(paste("MIN\n  MAX\n    3\n    5\n  MAX\n    2\n    9")).trace().value(), score("5"));
    assert_eq!(page.act(Change::SwapPlayers).trace().value(), score("3"));
    page.go_to("game=nim&position=1,2").act(Change::SwapPlayers);
    assert_eq!(([0, 1].map(|node| page.tree().kind(node).title()), page.tree().has_boards()), (["MIN", "MAX"], true));
}

#[test]
fn pasted_text_is_loaded_or_kept_for_mending() {
    let mut page = Page::open("");
    assert_eq!(page.act(paste("A -> B, C\nB -> 1, 2\nC -> 3")).notice_text(), "Read as Edges: 3 leaves.");
    assert_eq!(page.dialogs().draft(), None);
    for text in ["[[1,2],[3", "1 2 3 4"] {
        page.act(paste(text));
        assert_eq!((page.dialogs().open(), &*page.dialogs().draft().unwrap().text), (Some(Dialog::Text), text));
    }
    page.act(Change::SetPruning(true));
    assert!(!page.dialogs().draft().unwrap().is_outdated);
    page.act(paste("A -> 5, 6")).reload();
    assert!(page.dialogs().draft().is_some_and(|draft| draft.is_outdated && &*draft.text == "1 2 3 4"));
}

fn any_change() -> impl Strategy<Value = Change> {
    let depth = proptest::option::weighted(0.2, 0..4_u32);
    prop_oneof![
        6 => any_edit().prop_map(Change::Edit),
        2 => (any_rules(), depth).prop_map(|(rules, depth)| Change::SetRules(Rules { depth, ..rules })),
        1 => (0..EXAMPLES.len()).prop_map(|place| Change::LoadExample(&EXAMPLES[place])),
        1 => Just(paste("Root: MIN\n[[1,2],3]")),
    ]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn undo_and_redo_restore_any_run_of_changes_even_after_a_reload(changes in proptest::collection::vec(any_change(), 1..25)) {
        let mut page = Page::open("");
        let mut documents = vec![page.solution().document.clone()];
        documents.extend(changes.into_iter().map(|change| page.act(change).solution().document.clone()));
        documents.dedup();
        let links = |document: &Document| Link::to(document.clone(), 0).fragment();
        let (forward, back): (Vec<_>, Vec<_>) = (documents.iter().map(links).collect(), documents.iter().rev().map(links).collect());
        for (change, expected) in [(Change::Undo, back), (Change::Redo, forward)] {
            page.reload();
            for link in expected {
                prop_assert_eq!(links(&page.solution().document), link);
                page.act(change.clone());
            }
        }
    }
}

#[test]
fn a_text_in_doubt_is_previewed_and_a_plain_one_is_not() {
    let cp1251 = encoding_rs::WINDOWS_1251.encode("Начало игры\n  первый ход = 1\n  второй ход = 2").0;
    let file = |bytes: &[u8]| Change::OpenFile { name: "tree.txt".into(), bytes: bytes.into() };
    for change in [paste("[[1, 2], # [3, 4],\n 5]"), paste("[[1], 2]\n[[3], 4]"), file(&cp1251)] {
        let mut page = Page::open("");
        page.act(change);
        assert_eq!((page.dialogs().open(), page.tree().leaf_count()), (Some(Dialog::Text), 8));
    }
    for change in [paste("((1 2) 5) ; week one"), file(b"\xff\xfeA\0-\0>\x001\0 \x002\0 \x005\0")] {
        let mut page = Page::open("");
        page.act(change);
        assert_eq!((page.dialogs().open(), page.tree().leaf_count()), (None, 3));
    }
}
