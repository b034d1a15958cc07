//! `minimax-lab lesson` and `marks` with lessons of version 2: the teacher's own questions, parts, and the student's copy.
#![cfg(feature = "cli")]

mod common;

use common::{Ran, run};
use serde_json::{Value, json};

const LESSON: &str = include_str!("fixtures/v2/lesson.json");
const HAND_IN: &str = include_str!("fixtures/v2/hand-in.json");

fn lesson_as(lesson: &str, flags: &[&str]) -> Ran {
    run(&[&["lesson", "lesson.json", "--to"], flags].concat(), &[("lesson.json", lesson)])
}

fn marks(lesson: &str, hand_in: &str) -> Ran {
    run(&["marks", "lesson.json", "s.json"], &[("lesson.json", lesson), ("s.json", hand_in)])
}

fn row(lesson: &str, hand_in: &str) -> String {
    marks(lesson, hand_in).stdout.lines().nth(1).unwrap_or_default().into()
}

fn typed(time: &str, answers: Value) -> String {
    json!({"format": "minimax-lab-answers", "version": 2, "student": "s1", "time": time, "answers": answers})
        .to_string()
}

fn changed(change: impl FnOnce(&mut Vec<Value>)) -> String {
    let mut lesson: Value = serde_json::from_str(LESSON).unwrap();
    change(lesson["pages"].as_array_mut().unwrap());
    lesson.to_string()
}

#[test]
fn a_choice_and_a_number_are_marked_and_a_written_answer_waits() {
    let on_time = |answers| row(LESSON, &typed("2027-02-05T17:00:00Z", answers));
    assert_eq!(on_time(json!({"c": {"choice": [0]}, "d": {"number": "0.635"}})), "s1,2,0,0,1,1,0,");
    assert_eq!(
        on_time(json!({"c": {"choice": [0, 1]}, "d": {"number": 0.6351}, "e": {"text": " "}})),
        "s1,0,0,0,0,0,0,"
    );
    let unmarked =
        on_time(json!({"c": {"choice": [3]}, "d": {"number": "most"}, "e": {"text": "Because"}, "z": {"text": "?"}}));
    assert!(unmarked.starts_with("s1,0,0,0,,,,"), "{unmarked}");
    for note in ["page 1c is unreadable", "page 2 is unreadable", "page 3 is written, and waits", "“z” is not marked"]
    {
        assert!(unmarked.contains(note), "{unmarked}");
    }
}

#[test]
fn of_several_right_options_a_wrong_one_cancels_a_right_one() {
    let lesson = changed(|pages| pages[2]["right"] = json!([0, 2]));
    let score = |chosen: &[u32]| row(&lesson, &typed("2027-02-01T00:00:00Z", json!({"c": {"choice": chosen}})));
    let totals = [&[2, 0][..], &[0], &[0, 1, 2], &[1], &[0, 0]]
        .map(|chosen| score(chosen).split(',').nth(1).unwrap().to_owned());
    assert_eq!(totals, ["1", "0.5", "0.5", "0", "0.5"]);
}

#[test]
fn a_late_hand_in_is_marked_and_says_so() {
    let late = row(LESSON, &typed("2027-02-05T12:30:00-05:00", json!({"c": {"choice": [0]}})));
    assert_eq!(late, "s1,1,0,0,1,0,0,It is late by 30 minutes.");
}

/// The page made the hand-in, with right answers to trees that came from the student's id.
#[test]
fn a_released_hand_in_outlasts_moved_added_and_reworded_pages() {
    assert!(row(LESSON, HAND_IN).starts_with("s123,6,3,1,1,1,,"));
    let lesson = changed(|pages| {
        pages[2]["options"] = json!(["On a tie", "Never", "If $\\alpha < \\beta$"]);
        pages[2]["right"] = json!([1]);
        pages[3]["text"] = json!("Other words");
        pages.rotate_right(2);
        pages.insert(0, json!({"text": "Welcome"}));
        pages.push(json!({"id": "f", "same_tree": true, "ask": "value"}));
    });
    let row = row(&lesson, HAND_IN);
    assert!(row.starts_with("s123,6,1,,3,1,1,,"), "{row}");
}

#[test]
fn the_students_copy_has_no_key_and_cannot_mark() {
    let copy = lesson_as(LESSON, &["student"]).output();
    let link = lesson_as(LESSON, &["link"]).output();
    assert_eq!(run(&["lesson", link.trim(), "--to", "json"], &[]).output(), copy);
    for secret in ["right", "0.625", "5/8", "tolerance", "cannot matter"] {
        assert!(!copy.contains(secret), "{secret}");
    }
    assert!(marks(&copy, HAND_IN).refusal().contains("student's copy, which has no key: page 3 lacks its “right”"));
    assert!(lesson_as(&copy, &["moodle"]).refusal().contains("student's copy"));
    assert_eq!(lesson_as(&copy, &["html"]).output(), lesson_as(LESSON, &["html"]).output());
    assert!(lesson_as(&LESSON.replace("\"none\"", "\"at-once\""), &["student"]).output().contains("0.625"));
}

#[test]
fn parts_share_each_students_tree() {
    let xml = lesson_as(LESSON, &["moodle", "--count", "2"]).stdout;
    let scores = |html: &str| {
        html.split("in words</summary>").nth(1).map(|words| words.split("</p>").next().unwrap().to_owned())
    };
    let document = roxmltree::Document::parse(&xml).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("questiontext"));
    let trees: Vec<_> = texts.filter_map(|node| scores(node.first_element_child()?.text()?)).collect();
    assert!(trees.len() == 6 && trees[0] == trees[4] && trees[1] == trees[5] && trees[0] != trees[1], "{trees:?}");
}

#[test]
fn every_form_has_the_formulas_and_the_teachers_own_questions() {
    for (flags, pieces) in [
        (&["html"][..], &["<msup><mi>b</mi><mi>d</mi></msup>", "1c. Multiple choice", "☐ <b>A</b> Never"][..]),
        (&["html", "--key"], &["☒ <b>A</b> Never", "0.625, give or take 0.01", "cannot matter"]),
        (&["latex"], &["$O(b^d)$", "$\\square$ \\textbf{C} If $\\alpha < \\beta$"]),
        (
            &["moodle"],
            &["\\(O(b^d)\\)", "\"multichoice\"", "<text>0.625</text><tolerance>0.01</tolerance>", "\"essay\""],
        ),
    ] {
        let text = lesson_as(LESSON, flags).stdout;
        pieces.iter().for_each(|piece| assert!(text.contains(piece), "{flags:?} lacks {piece}"));
    }
}

#[test]
fn hostile_text_stays_text_in_every_form() {
    let hostile =
        r"<script>x</script> [a](javascript:x) ![b](https://example.org/b.png) {1:SA:=x} ]]> \input{secret} 100%";
    let lesson = changed(|pages| {
        pages[2]["options"][1] = json!(hostile);
        ["title", "text", "prompt", "explanation"].into_iter().for_each(|field| pages[2][field] = json!(hostile));
    });
    let html = lesson_as(&lesson, &["html", "--key"]).output();
    assert_eq!(html.matches("&lt;script&gt;").count(), 6);
    assert!(!html.contains("<script") && !html.contains("href=\"javascript") && !html.contains("<img"));
    let latex = lesson_as(&lesson, &["latex", "--key"]).output();
    assert!(latex.contains("input") && !latex.contains("\\input") && !latex.contains("100%"));
    let xml = lesson_as(&lesson, &["moodle"]).stdout;
    let document = roxmltree::Document::parse(&xml).unwrap();
    let in_html = document.descendants().filter(|node| node.attribute("format") == Some("html"));
    for text in in_html.filter_map(|node| node.first_element_child()?.text()) {
        assert!(!text.contains("<script") && !text.contains("{1:SA") && !text.contains("href"), "{text}");
    }
}
