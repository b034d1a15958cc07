//! What the benchmarks and the fuzzers call. None of it is a promise.

use crate::check::{check_harness_output, check_log};
use crate::choice::Choice;
use crate::document::{Document, Link, Opened, open_text, to_file};
pub use crate::game::yardstick::{FourInARow, Weights};
use crate::lesson::marks::{Gathered, Roster, gather, mark};
use crate::lesson::{Lesson, LessonAddress, Page};
use crate::notation::{Decoded, ReadOptions, decode, read, to_outline};
use crate::practice::{Ask, Question, read_claim, read_window};
use crate::presenter::{Labels, Playback, narrate};
use crate::replay::Frame;
use crate::scene::{Scene, Stage};
use crate::search::{Rules, Trace, search};
use crate::tree::{ScoreRange, Shape, Tree};

/// Fuzzing is for finding faults, not for building large trees slowly.
const MOST_NODES_FUZZED: u32 = 300;

pub fn random_tree(branching: u32, depth: u32) -> Tree {
    Shape { branching, depth }.random(1, ScoreRange::default()).expect("the shape is within the limits")
}

/// What a link's search starts from.
pub fn open_link(fragment: &str) -> (Tree, Rules) {
    let document = Link::parse(fragment).expect("the link is well formed").document;
    (document.tree().expect("the tree is within the limits"), document.rules)
}

pub fn outline(tree: &Tree) -> String {
    to_outline(tree)
}

/// All that a step needs but its picture.
pub fn seek(trace: &Trace, step: u32) -> (String, (u32, u32)) {
    let frame = Frame::new(trace, step);
    (narrate(frame).plain(), frame.progress(0))
}

/// Gives the count of shapes.
pub fn scene(trace: &Trace, step: u32) -> usize {
    Scene::new(&Playback::new(Frame::new(trace, step), Labels::Known), &Stage::new(800.0, 430.0)).shapes().count()
}

/// Every notation. A tree that is read must survive each form that we write, and be searched and drawn.
pub fn fuzz_notations(bytes: &[u8]) {
    let Ok(Decoded { text, .. }) = decode(bytes) else { return };
    if let Some(strict) = crate::notation::read_if_plain_json(&text) {
        assert!(
            read(&text, &ReadOptions::default()).is_ok_and(|lenient| lenient.tree == strict.tree),
            "the two readers differ"
        );
    }
    let branching = bytes.len().is_multiple_of(7).then_some(bytes.len() as u32 % 4);
    let pick = bytes.len().is_multiple_of(5).then(|| "2".into());
    let players = bytes.len().is_multiple_of(3).then_some(bytes.len() % 4);
    let unknowns = bytes.len().is_multiple_of(4).then(String::new);
    let Some(tree) = read(&text, &ReadOptions { branching, pick, players, unknowns, lists_positions: false })
        .ok()
        .map(|reading| reading.tree)
        .filter(|tree| tree.node_count() <= MOST_NODES_FUZZED)
    else {
        return;
    };
    for written in [tree.to_json(), to_outline(&tree)] {
        assert!(written.parse::<Tree>().is_ok_and(|again| again == tree), "{written}");
    }
    if let Ok(trace) = search(&tree, &Rules::default_for(&tree)) {
        seek(&trace, bytes.len() as u32);
        scene(&trace, bytes.len() as u32);
    }
}

/// Links and saved files, with the games' positions and the edits in them.
pub fn fuzz_links(text: &str) {
    let Ok(Opened::Saved(link, _)) = open_text(text, &ReadOptions::default()) else { return };
    assert_eq!(Link::parse(&link.fragment()).map(|again| again.fragment()), Ok(link.fragment()));
    assert!(open_text(&to_file(&link), &ReadOptions::default()).is_ok());
    let document = &link.document;
    let is_small = match &document.source {
        crate::document::Source::Random(recipe) => recipe.setting.shape.node_count().is_ok_and(|nodes| nodes < 16),
        _ => document
            .position()
            .is_none_or(|position| position.node_count(document.rules.depth, MOST_NODES_FUZZED).is_some()),
    };
    if let Some(trace) = (is_small && document.rules.iterations <= MOST_NODES_FUZZED)
        .then(|| document.search(&document.tree().ok()?).ok())
        .flatten()
    {
        seek(&trace, link.step);
        scene(&trace, link.step);
    }
}

/// An answer file, and what a student types on the page.
pub fn fuzz_answers(text: &str) {
    let _ = (read_claim(text), read_window(text));
    let tree = Document::default().tree().expect("the default tree can be read");
    let ask = Ask::ALL[text.len() % Ask::ALL.len()];
    let trace = search(&tree, &ask.suited_rules(Rules::default(), &tree)).expect("the default tree can be searched");
    let question = Question::new(&ask.into(), &trace).expect("anything can be asked about the default tree");
    if let Ok(answer) = question.read(text) {
        let verdict = question.judge(&answer);
        assert!(verdict.faults.iter().all(|fault| !fault.text.is_empty()));
        assert_eq!(verdict.is_right(), verdict.credit.0 == verdict.credit.1);
        assert!(verdict.marks.is_none_or(|marks| marks.diagnosis(&trace).is_some() != marks.habits.is_empty()));
    }
}

/// A lesson's file and its link. One that is read must survive both.
pub fn fuzz_lessons(text: &str) {
    let _ = LessonAddress::parse(text);
    let Ok((lesson, _)) = Lesson::read_leniently(text) else { return };
    assert_eq!(Lesson::read(&lesson.to_file()).map(|again| again.hash()), Ok(lesson.hash()));
    assert_eq!(Lesson::unpack(&lesson.pack()).map(|again| again.to_file()), Ok(lesson.to_file()));
}

/// A hand-in is either marked or named, and never gets more than the lesson's points.
pub fn fuzz_hand_ins(text: &str) {
    let page = |ask: &Ask| {
        let rules =
            ask.suited_rules(Rules::default(), &Document::default().tree().expect("the default tree can be read"));
        Page {
            id: Page::id_by_place(0),
            task: Some(crate::lesson::Task::Tree(*ask)),
            ..Page::showing(Link::to(Document { rules, ..Document::default() }, 0))
        }
    };
    let lesson = Lesson { pages: vec![page(&Ask::ALL[text.len() % Ask::ALL.len()])], ..Lesson::default() };
    let mut gathered = Gathered::default();
    let Ok(()) = gather(&mut gathered, "", Ok(text.as_bytes())) else { return };
    let book = mark(&lesson, &gathered).expect("anything can be asked about the default tree");
    drop(Roster::read(text).map(|roster| roster.with_totals("", &book, &roster.pair(&book, &Default::default()))));
    assert!(text.starts_with("PK") || book.rows.len() + book.unmarked.len() >= 1);
    assert!(book.rows.iter().all(|row| row.total() <= lesson.points()));
}

/// A log of the default tree, and what the harness prints.
pub fn fuzz_logs(text: &str) {
    let (document, rules) = (Document::default(), Rules::default());
    let tree = document.tree().expect("the default tree can be read");
    for report in [check_log(&document, &tree, text), check_harness_output(text, rules)].into_iter().flatten() {
        assert_eq!(report.difference_in_words().is_some(), report.wrong_trees > 0);
        assert_eq!(report.diagnosis().is_some(), !report.habits.is_empty());
    }
}
