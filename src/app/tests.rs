use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::document::{EXAMPLES, Source};
use crate::explain::{listing, narrate};
use crate::scene::{Playback, Scene, Stage};
use crate::search::{Prune, search};
use crate::testing::{MemoryStorage, after, any_choice, any_edit, any_rules, score, seeded, tree};

fn set_leaf(leaf: NodeId, text: &str) -> Action {
    Action::Edit(Edit::Score(leaf, Some(score(text))))
}

#[test]
fn a_change_sends_a_running_search_back_and_leaves_a_finished_one_finished() {
    for change in [set_leaf(4, "7"), Action::SetPruning(true)] {
        let running = after([Action::PlayOrPause, Action::Tick, change.clone(), Action::Tick]);
        assert_eq!((running.step, running.is_playing), (0, false));
        assert!(after([Action::Seek(END), change]).frame().is_finished());
    }
    assert_eq!(after([set_leaf(4, "7")]).trace().value(), score("7"));
}

#[test]
fn play_stops_at_the_end_and_starts_again_from_there() {
    let mut app = after([Action::Seek(34), Action::PlayOrPause, Action::Tick]);
    assert_eq!((app.step, app.is_playing), (36, false));
    app.apply(Action::PlayOrPause);
    assert_eq!((app.step, app.is_playing), (0, true));
}

#[test]
fn a_refused_change_leaves_everything_and_offers_a_search_that_works() {
    let mut app = after([set_leaf(4, "7"), Action::Seek(9), Action::Arrive("tree=[[1,".into())]);
    assert_eq!((app.step, app.trace().value(), app.notice.as_ref().unwrap().is_problem), (9, score("7"), true));
    app.apply(Action::Arrive("example=expectimax&algorithm=pvs".into()));
    app.apply(*app.notice.clone().unwrap().offer.unwrap().1);
    assert_eq!((app.rules().algorithm, app.trace().value()), (Algorithm::AlphaBeta, score("6")));
}

#[test]
fn a_draft_is_kept_but_no_longer_stands_for_a_changed_tree() {
    let state = |change| {
        let app = after([Action::SetDraft("[1,".into()), change]);
        (app.draft.is_some(), app.is_draft_old)
    };
    assert_eq!([state(Action::SetPruning(true)), state(set_leaf(4, "7"))], [(true, false), (true, true)]);
}

#[test]
fn a_side_of_compare_leaves_the_first_player_and_the_depth_to_the_link() {
    let mut app = after([Action::Arrive("view=compare&root=min&depth=3".into())]);
    app.apply(Action::SetSide(0, app.compared_rules()[0]));
    assert_eq!(Link::parse(&app.fragment()).unwrap().sides, app.sides);
}

#[test]
fn an_example_reads_the_same_leaves_whatever_rules_were_chosen_before() {
    for example in EXAMPLES {
        let read =
            |link: &str| after([Action::Arrive(link.into()), Action::LoadExample(example)]).trace().leaves_read();
        assert_eq!(
            ["order=best", "order=reversed&prune=strict", "prune=strict&fail=hard&root=min"].map(read),
            [read(""); 3],
            "{}",
            example.name
        );
    }
    let under_strict =
        |name| after([Action::Arrive("prune=strict".into()), Action::LoadExample(Example::named(name).unwrap())]);
    assert_eq!((under_strict("default").rules().prune, under_strict("default").notice), (Prune::Strict, None));
    assert!(under_strict("tie").notice.unwrap().text.contains("a tie cuts"));
}

#[test]
fn the_players_of_a_labelled_tree_change_places_together() {
    let pasted = Action::Paste("MIN\n  MAX\n    3\n    5\n  MAX\n    2\n    9".into());
    assert_eq!(after([pasted.clone()]).trace().value(), score("5"));
    assert_eq!(after([pasted, Action::SwapPlayers]).trace().value(), score("3"));
    let game = after([Action::Arrive("game=nim&position=1,2".into()), Action::SwapPlayers]);
    assert_eq!(([0, 1].map(|node| game.tree().kind(node).title()), game.tree().has_boards()), (["MIN", "MAX"], true));
}

#[test]
fn asking_the_class_turns_pruning_on() {
    let asks = Action::SetLecture(Lecture { asks: true, ..Lecture::default() });
    assert!(after([Action::Show(View::Present), asks, Action::NextCutoff]).is_asking);
}

#[test]
fn pasted_text_is_loaded_or_kept_for_mending() {
    let read = after([Action::Paste("A -> B, C\nB -> 1, 2\nC -> 3".into())]);
    assert_eq!((read.trace().value(), read.notice.unwrap().text.as_str()), (score("3"), "Read as Edges: 3 leaves."));
    for text in ["[[1,2],[3", "1 2 3 4"] {
        let kept = after([Action::Paste(text.into())]);
        assert_eq!((kept.dialog, kept.draft.as_deref(), kept.tree().leaf_count()), (Some(Dialog::Text), Some(text), 8));
    }
}

#[test]
fn tabs_and_links_never_overwrite_saved_work() {
    let storage = MemoryStorage::default();
    let [first, second] = [1, 2].map(|tab| Shelf { storage: &storage, tab });
    let mut app = after([set_leaf(3, "11")]);
    first.save(&app, 1);
    second.save(&after([set_leaf(3, "22")]), 2);
    app.apply(set_leaf(3, "12"));
    first.save(&app, 3);
    for (time, example) in (4..).zip(EXAMPLES) {
        app.apply(Action::Arrive(format!("example={}", example.name)));
        first.save(&app, time);
    }
    let own = first.recent().into_iter().filter(|entry| !entry.is_example);
    let scores: Vec<_> = own.map(|entry| after([Action::Arrive(entry.fragment())]).tree().value(3).unwrap()).collect();
    assert_eq!(scores, [score("12"), score("22")]);
}

#[test]
fn the_shelf_keeps_the_ten_newest_trees() {
    let storage = MemoryStorage::default();
    for tab in 0..15 {
        Shelf { storage: &storage, tab }.save(&after([set_leaf(3, &tab.to_string())]), tab);
    }
    let times: Vec<u64> = Shelf { storage: &storage, tab: 0 }.recent().iter().map(|entry| entry.time).collect();
    assert_eq!(times, (5..15).rev().collect::<Vec<_>>());
}

#[test]
fn an_exam_answer_survives_a_change_of_rules_and_a_slip_of_the_hand() {
    let strict = Rules { prune: crate::search::Prune::Strict, ..Rules::default() };
    let mut app = after([
        Action::Arrive("view=practice&mode=exam".into()),
        Action::Practise(Practise::ToggleCut(7)),
        Action::SetRules(strict),
        Action::Undo,
    ]);
    app.apply(Action::Practise(Practise::StartAgain));
    assert!(app.attempt().answer.entries.is_empty());
    app.apply(*app.notice.clone().unwrap().offer.unwrap().1);
    assert!(app.rules() == strict && app.attempt().answer.entries[&7].is_cut);
}

fn any_change() -> impl Strategy<Value = Action> {
    let example =
        (0..EXAMPLES.len()).prop_map(|place| Document::new(Source::Example(&EXAMPLES[place]), Rules::default()));
    let depth = proptest::option::weighted(0.2, 0..4_u32);
    prop_oneof![
        6 => any_edit().prop_map(Action::Edit),
        2 => (any_rules(), depth).prop_map(|(rules, depth)| Action::SetRules(Rules { depth, ..rules })),
        1 => example.prop_map(Action::Load),
        1 => Just(Action::LoadRead(tree("Root: MIN\n[[1,2],3]"), String::new())),
    ]
}

fn any_practice() -> impl Strategy<Value = Practise> {
    let value = || crate::testing::any_score().prop_map(crate::search::Label::Exactly);
    prop_oneof![
        (0..20_u32, value()).prop_map(|(node, value)| Practise::Value(node, Some(value))),
        (0..20_u32).prop_map(Practise::ToggleCut),
        value().prop_map(|value| Practise::Reply(crate::practice::Reply::Value(value))),
        (0..5_usize, 0..9_u64).prop_map(|(level, seed)| Practise::Level(level, seed)),
        (any_choice(), 0..9_u64).prop_map(|(habit, seed)| Practise::TreeShowing(habit, seed)),
        select(vec![Practise::Check, Practise::Hint, Practise::StartAgain, Practise::ShowMe(7)]),
    ]
}

fn any_play() -> impl Strategy<Value = Play> {
    select(vec![
        Play::Move("b2".into()),
        Play::Move("col 4".into()),
        Play::Move("1 from b".into()),
        Play::ComputerMove,
        Play::Undo,
        Play::SetDepth(Some(3)),
    ])
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    let links = [
        "",
        "step=99",
        "shape=3x4&seed=2&step=50",
        "tree=7&step=1",
        "shape=9x9",
        "tree=[",
        "view=compare&left=pvs",
        "game=nim&position=1,2,2",
        "game=connect-four&depth=2&view=play&turn=computer",
        "view=practice&mode=exam",
    ];
    let plain = [
        Forward,
        Back,
        StepOver,
        NextCutoff,
        PlayOrPause,
        Tick,
        Tick,
        SwapPlayers,
        LoadExample(&EXAMPLES[3]),
        Undo,
        Redo,
        Deselect,
        ReplayWithPruning,
        RestoreDefault,
    ];
    prop_oneof![
        4 => any_change(),
        8 => select(plain.to_vec()),
        2 => (0..60_u32).prop_map(Seek),
        2 => (0..30_u32).prop_map(Select),
        1 => any::<bool>().prop_map(SetPruning),
        1 => select(SPEEDS.to_vec()).prop_map(SetSpeed),
        2 => any_choice().prop_map(Show),
        2 => any_practice().prop_map(Practise),
        2 => any_play().prop_map(Play),
        1 => select(links.to_vec()).prop_map(|link| Arrive(link.into())),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_and_redo_restore_any_run_of_changes(changes in proptest::collection::vec(any_change(), 1..25)) {
        let mut app = App::new();
        let mut states = vec![(app.solution.document.clone(), app.tree().clone())];
        for change in changes {
            app.apply(change);
            states.push((app.solution.document.clone(), app.tree().clone()));
        }
        states.dedup_by(|one, other| one.0 == other.0);
        for (action, expected) in [(Action::Undo, states.iter().rev().collect::<Vec<_>>()), (Action::Redo, states.iter().collect())] {
            for (document, tree) in expected {
                prop_assert_eq!((&app.solution.document, app.tree()), (document, tree));
                app.apply(action.clone());
            }
        }
    }

    /// Sixty runs of a hundred actions.
    #[test]
    fn no_run_of_actions_panics_or_shows_a_stale_frame(actions in proptest::collection::vec(any_action(), 100)) {
        // A shallow game keeps each visit to Play quick.
        let mut app = after([Action::Arrive("game=tic-tac-toe&depth=2&view=play".into()), Action::Show(View::Explore)]);
        for action in actions {
            app.apply(action);
            // Heavy work has tests of its own.
            app.apply(Action::Cancel);
            let link = Link::parse(&app.fragment()).unwrap();
            let fresh = search(&link.document.tree().unwrap(), &link.document.rules).unwrap();
            let draw = |frame| Scene::new(&Playback::new(frame, app.labels), &Stage::new(700.0, 400.0));
            let (shown, expected) = (app.frame(), Frame::new(&fresh, link.step));
            prop_assert_eq!((app.step, narrate(shown), listing(shown)), (expected.at, narrate(expected), listing(expected)));
            prop_assert_eq!(draw(shown), draw(expected));
            prop_assert!(app.selected.is_none_or(|node| node < app.tree().node_count()));
            prop_assert!(!app.is_editing || app.selected.is_some_and(|node| app.tree().is_leaf(node) != (app.view == View::Practice)));
        }
    }
}

#[test]
fn ask_the_class_holds_back_each_test_that_could_skip_something() {
    let lecture = Action::SetLecture(Lecture { asks: true, ..Lecture::default() });
    let mut app = after([Action::SetPruning(true), Action::Show(View::Present), lecture]);
    let mut asked = Vec::new();
    while !app.frame().is_finished() {
        app.apply(Action::Forward);
        asked.extend(app.is_asking.then_some(app.step + 1));
    }
    assert_eq!(asked, [6, 12, 16, 22, 27, 33]);
}
