//! What users stored with each version of each format. These fixtures never change.

use std::collections::BTreeMap;

use super::fake_browser::MemoryStorage;
use super::*;
use crate::export::{Paper, Worksheet};
use crate::practice::Setting;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

/// The lines of a fixture, split at their tabs.
fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().map(|line| line.split('\t').collect())
}

fn with_storage(name: &str, fragment: &str) -> Page {
    let values = serde_json::from_str::<BTreeMap<String, String>>(&fixture(name)).unwrap().into();
    Page::with_storage(MemoryStorage { values, ..MemoryStorage::default() }, fragment)
}

#[test]
fn links_open_at_the_same_step_of_the_same_search() {
    for row in rows(&(fixture("v1/links.tsv") + &fixture("v1/search-links.tsv") + &fixture("v1/game-links.tsv"))) {
        let page = Page::open(row[0]);
        // Play builds no tree until it is asked why.
        let why = (page.view() == View::Play).then(|| Solution::new(page.link().document, None).unwrap().into());
        let trace = &why.as_ref().or(page.solution_at_hand(&page.link().document)).unwrap().trace;
        let found = format!(
            "value {}, {} leaves, step {} of {}",
            trace.value(),
            trace.tree().leaf_count(),
            page.step(),
            trace.last_step()
        );
        assert_eq!((found.as_str(), page.notice()), (row[1], None));
        assert_eq!(Link::parse(&page.address()), Link::parse(row[0]));
    }
}

#[test]
fn a_saved_file_opens() {
    let mut page = Page::open("");
    page.act(paste(&fixture("v1/file.json")));
    assert_eq!((page.trace().value(), page.step(), page.rules().prune), (score("2.5"), 4, Prune::Strict));
    assert_eq!((page.tree().name(1), page.tree().move_label(1)), ("toss".into(), Some("risk it")));
}

#[test]
fn stored_trees_open_and_are_never_pushed_out() {
    let mut page = with_storage("v1/storage.json", "");
    assert_eq!((page.json().as_str(), page.step(), page.rules().prune), ("[[3,5],[2,9]]", 7, Prune::Strict));
    for seed in 0..12 {
        page.go_to(&format!("shape=2x2&seed={seed}"));
    }
    assert_eq!(page.new_tab("").made_trees(), ["[[3,5],[2,9]]"]);
    assert_eq!(with_storage("v1/storage.json", "saved=81-1").step(), 7);
}

#[test]
fn stored_progress_opens_and_is_written_back_under_its_own_key() {
    let mut page = with_storage("v1/progress.json", "tree=[[3,5],[2,9]]&view=practice&mode=exam");
    assert_eq!(
        (page.state::<Practice>().passed()[0], page.state::<Practice>().level(), page.attempt().guided.answered),
        (true, Some(1), 4)
    );
    let attempt = page.act(AnswerAction::Check).attempt();
    assert!(attempt.is_passed && page.state::<Practice>().passed()[1]);
    assert_eq!(page.new_tab("").attempt(), attempt);
    assert_eq!(page.window.shared.keys().iter().filter(|key| key.contains(".practice.")).count(), 1);
}

#[test]
fn a_stored_draft_opens_and_only_its_own_tab_removes_it() {
    let mut first = with_storage("v1/draft.json", "");
    assert_eq!(&*first.dialogs().draft().unwrap().text, "[[3,5],[2");
    first.new_tab("").act(DialogAction::TypeDraft("[7,".into()));
    first.act(DialogAction::ForgetDraft);
    assert_eq!(&*first.new_tab("").dialogs().draft().unwrap().text, "[7,");
}

#[test]
fn seeds_give_the_same_trees() {
    for row in rows(&fixture("v1/seeds.tsv")) {
        assert_eq!(Page::open(row[0]).json(), row[1], "{}", row[0]);
    }
}

#[test]
fn a_worksheets_seed_gives_the_same_variants() {
    let setting = Setting {
        shape: "2x3".parse().unwrap(),
        range: Default::default(),
        requirements: "both-cutoffs".parse().unwrap(),
    };
    let key = Worksheet { setting, seed: 7, count: 3, rules: Rules::default(), site: String::new() }
        .write(Paper::Html, true)
        .unwrap();
    let links = key.split("href=\"").skip(1).map(|link| Link::parse(link.split('&').next().unwrap()).unwrap());
    let trees: Vec<String> = links.map(|link| link.document.tree().unwrap().to_json()).collect();
    assert_eq!(trees, fixture("v1/variants.txt").lines().collect::<Vec<_>>());
}

#[test]
fn every_stored_view_opens_where_it_was_left() {
    let mut page = with_storage("v2/storage.json", "");
    assert_eq!((page.workspace().visit_from(), page.step()), (Some(View::Practice), 5));
    assert_eq!((page.playback().speed(), &*page.dialogs().draft().unwrap().text), (SPEEDS[3], "[[4,"));

    page.act(show(View::Practice));
    assert_eq!((page.state::<Practice>().level(), page.link().mode), (Some(1), Mode::Exam));
    let cut = |page: &Page| page.attempt().exam.entries.keys().copied().collect::<Vec<_>>();
    assert_eq!(cut(&page), [6]);
    assert!(cut(page.act(AnswerAction::BringBack)).contains(&3));

    assert!(page.act(show(View::Compare)).address().contains("left=prune:strict"));
    assert_eq!(page.act(show(View::Play)).state::<Play>().game().moves().len(), 2);
    page.act(show(View::Explore)).act(NavigationAction::EndVisit);
    assert_eq!((page.json().as_str(), page.step()), ("[[4,5],[2,9]]", 7));
    assert_eq!(page.act(Change::Undo).json(), "[[3,5],[2,9]]");
}

#[test]
fn a_file_of_all_the_work_opens() {
    let mut page = Page::open("");
    assert!(page.act(paste(&fixture("v2/backup.json"))).notice_text().starts_with("Added 1 tree, 1 answer and 1 game"));
    let (_, tree) = page.saved_trees().listed()[0];
    assert_eq!((tree.title.as_str(), tree.is_pinned), ("Week 4", true));
}

#[test]
fn a_stored_game_opens_with_its_opponent_and_its_weights() {
    let mut page = with_storage("v1/game.json", "");
    let checkers = PlayAction::Choose(4);
    page.act(show(View::Play));
    let game = page.act(checkers).state::<Play>().game();
    assert_eq!(
        (game.moves().len(), game.shown(), game.has_friend(), game.strategy().weights.as_str()),
        (2, 1, true, "kings:2")
    );
    assert!(game.search_behind(1).unwrap().fragment().contains("algorithm=mcts"));
}

/// The fixtures hold a finished lesson and a copy of it, a tree with an answer, a draft, and a game.
fn assert_all_the_work_is_there(page: &mut Page) {
    assert_eq!(page.made_trees(), ["[[3,5],[2,9]]"]);
    assert_eq!(&*page.dialogs().draft().unwrap().text, "[[4,");
    assert_eq!(page.act(PlayAction::Choose(1)).state::<Play>().game().moves().len(), 2);
    assert_eq!(page.go_to("tree=[[3,5],[2,9]]&view=practice&mode=exam&ask=best-move").attempt().exam.parts.picks, [1]);
    let lesson = page.state::<Lessons>().own().next().unwrap().1.clone();
    page.go_to(&lesson.fragment()).act(LessonAction::SetStudent("s123".into()));
    assert_eq!(page.total(), lesson.points());
}

#[test]
fn everything_that_a_browser_stored_opens_even_with_no_room_to_migrate_it() {
    for (name, is_full) in [("v2/all-storage.json", false), ("v2/all-storage.json", true), ("v3/storage.json", false)] {
        let values = serde_json::from_str::<BTreeMap<String, String>>(&fixture(name)).unwrap().into();
        let storage = MemoryStorage { values, ..MemoryStorage::default() };
        storage.quota.set(is_full.then_some(0));
        let mut page = Page::with_storage(storage, "");
        assert_eq!((page.view(), page.state::<Play>().position().game.about.name), (View::Play, "nim"));
        assert!(page.state::<Play>().hides_values());
        assert_eq!(page.state::<Bookmark>().chapter(), crate::document::Chapter::Chance);
        assert_all_the_work_is_there(&mut page);
    }
}

#[test]
fn a_backup_with_lessons_opens() {
    assert_all_the_work_is_there(Page::open("").act(paste(&fixture("v2/all-backup.json"))));
}

#[test]
fn an_answer_from_a_tab_of_an_earlier_release_is_taken_unless_it_is_older() {
    let mut page = with_storage("v2/all-storage.json", "tree=[[3,5],[2,9]]&view=practice&mode=exam&ask=best-move");
    let stored = serde_json::from_str::<BTreeMap<String, String>>(&fixture("v2/all-storage.json")).unwrap();
    let (key, record) = stored.iter().find(|(key, _)| key.contains(".practice.")).unwrap();
    for (time, picks) in [("1", [1]), ("3", [4])] {
        let record = record.replace("\"time\":2", &format!("\"time\":{time}")).replace("[1]", "[4]");
        page.window.shared.set(key, &record).unwrap();
        page.tab.read_others(Some(key));
        assert_eq!(page.attempt().exam.parts.picks, picks);
    }
}

#[test]
fn a_stored_program_opens_with_its_call() {
    let page = with_storage("v3/programs.json", "view=code");
    let file = page.state::<Code>().files.open().unwrap();
    assert_eq!(
        (file.name.as_str(), file.text.as_str(), file.call.as_str()),
        ("nim.py", "def win(n):\n    return n % 4 > 0\n", "win(5)")
    );
}
