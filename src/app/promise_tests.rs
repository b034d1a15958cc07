//! What users stored with version 1 of each format. These fixtures never change.

use std::collections::BTreeMap;

use super::*;
use crate::export::{Paper, Worksheet};
use crate::practice::{ExamSheet, Setting, mark};
use crate::testing::{MemoryStorage, after, score};

/// The lines of a fixture, split at their tabs.
fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().map(|line| line.split('\t').collect())
}

fn storage(json: &str) -> MemoryStorage {
    MemoryStorage(serde_json::from_str::<BTreeMap<String, String>>(json).unwrap().into())
}

#[test]
fn links_open_at_the_same_step_of_the_same_search() {
    for row in rows(include_str!("../../tests/fixtures/v1/links.tsv")) {
        let app = after([Action::Arrive(row[0].into())]);
        let found = format!(
            "value {}, {} leaves, step {} of {}",
            app.trace().value(),
            app.tree().leaf_count(),
            app.step,
            app.trace().last_step()
        );
        assert_eq!((found.as_str(), &app.notice), (row[1], &None));
        assert_eq!(Link::parse(&app.fragment()), Link::parse(row[0]));
    }
}

#[test]
fn a_saved_file_opens() {
    let app = after([Action::Paste(include_str!("../../tests/fixtures/v1/file.json").into())]);
    assert_eq!((app.trace().value(), app.step, app.rules().keyword("prune")), (score("2.5"), 4, "strict".into()));
    assert_eq!((app.tree().name(1), app.tree().move_label(1)), ("toss".into(), Some("risk it")));
}

#[test]
fn stored_work_opens() {
    let storage = storage(include_str!("../../tests/fixtures/v1/storage.json"));
    let recent = Shelf { storage: &storage, tab: 0 }.recent();
    let app = after([Action::Arrive(recent[0].fragment())]);
    assert_eq!((recent.len(), app.tree().to_json().as_str(), app.step), (2, "[[3,5],[2,9]]", 7));
}

#[test]
fn stored_progress_opens_and_is_written_back_the_same() {
    let stored = storage(include_str!("../../tests/fixtures/v1/progress.json"));
    let mut app = after([Action::Arrive("tree=[[3,5],[2,9]]&view=practice".into())]);
    app.progress = Rc::new(Progress::load(&stored));
    let attempt = app.attempt();
    assert_eq!(
        (app.progress.passed, attempt.level, attempt.answered),
        ([true, false, false, false, false], Some(1), 4)
    );
    let sheet = ExamSheet::new(app.tree(), &attempt.answer);
    assert!(sheet.blanks().is_empty() && mark(app.trace(), sheet.answer()).mistakes.is_empty());

    let again = MemoryStorage::default();
    app.progress.save(&again, 1);
    assert_eq!(Progress::load(&again), *app.progress);
}

#[test]
fn a_stored_draft_opens_and_only_its_own_tab_removes_it() {
    let stored = storage(include_str!("../../tests/fixtures/v1/draft.json"));
    save_draft(&stored, Some("another tab's text"), None);
    assert_eq!(load_draft(&stored).as_deref(), Some("[[3,5],[2"));
    save_draft(&stored, Some("[[3,5],[2"), None);
    assert_eq!(load_draft(&stored), None);
}

#[test]
fn seeds_give_the_same_trees() {
    for row in rows(include_str!("../../tests/fixtures/v1/seeds.tsv")) {
        assert_eq!(after([Action::Arrive(row[0].into())]).tree().to_json(), row[1], "{}", row[0]);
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
    let key = key.replace("%5B", "[").replace("%5D", "]");
    let trees: Vec<&str> = key.split("href=\"#tree=").skip(1).filter_map(|link| link.split('&').next()).collect();
    assert_eq!(trees, include_str!("../../tests/fixtures/v1/variants.txt").lines().collect::<Vec<_>>());
}
