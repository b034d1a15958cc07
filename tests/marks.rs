//! `minimax-lab marks`: no student loses a mark to anything but a wrong answer.
#![cfg(feature = "cli")]

mod common;

use common::run;

const LESSON: &str = r#"{"format": "minimax-lab-lesson", "version": 1, "pages": [
    {"title": "Move", "link": "tree=[[3,5],[2,9]]", "ask": "best-move", "points": 2},
    {"title": "Value", "link": "tree=[[3,5],[2,9]]", "ask": "value"}]}"#;
const HEADER: &str = "student,total,page 1: Move,page 2: Value,notes";
const RIGHT: &str = r#"{"best_move": "B"}, {"values": {"A": 3}}"#;

fn hand_in(student: &str, more: &str, answers: &str) -> String {
    format!(
        r#"{{"format": "minimax-lab-answers", "version": 1, "student": "{student}", {more} "answers": [{answers}]}}"#
    )
}

/// The CSV's rows.
fn marks(lesson: &str, hand_ins: &[&str]) -> Vec<String> {
    let names: Vec<String> = (0..hand_ins.len()).map(|number| format!("{number}.txt")).collect();
    let names = names.iter().map(String::as_str);
    let files: Vec<_> = names.clone().zip(hand_ins.iter().copied()).chain([("lesson.json", lesson)]).collect();
    let arguments: Vec<&str> = ["marks", "lesson.json"].into_iter().chain(names).collect();
    run(&arguments, &files).output().lines().map(String::from).collect()
}

#[test]
fn an_unreadable_answer_costs_one_question_and_a_blank_one_scores_nothing() {
    let unreadable = hand_in("ada", "", r#"{"best_move": "B"}, {"values": {"A": "three"}}"#);
    let blank = hand_in("bo", "", r#"{"best_move": ""}, {"values": {"A": 3}}"#);
    let rows = marks(LESSON, &[&unreadable, &blank]);
    assert!(
        rows[1].starts_with("ada,2,2,,\"The answer to page 2 is unreadable.") && rows[1].contains("three"),
        "{rows:?}"
    );
    assert_eq!([&rows[0], &rows[2]], [HEADER, "bo,1,0,1,"]);
}

#[test]
fn a_changed_leaf_costs_one_question_of_a_released_hand_in() {
    let homework = run(&["lesson", "homework", "--to", "json"], &[]).output();
    let released = include_str!("fixtures/v1/homework-hand-in.json");
    let cells = |lesson: &str| marks(lesson, &[released])[1].split(',').map(String::from).collect::<Vec<_>>();
    let changed = homework.replace("%5B6,9%5D", "%5B-12,9%5D");
    assert_ne!(changed, homework);
    let (before, after) = (cells(&homework), cells(&changed));
    assert_eq!((&before[7][..], &after[7][..]), ("1", ""));
    assert_eq!((&before[2..7], &before[8..10]), (&after[2..7], &after[8..10]));
    assert!(after[10].contains("page 7") && after[10].contains("changed"), "{after:?}");
}

#[test]
fn the_latest_hand_in_counts_whatever_the_order() {
    let early = hand_in("ada", r#""time": "2027-02-05T17:30:00+02:00","#, "null, null");
    let late = hand_in("ADA", r#""time": "2027-02-05T16:41:00.250Z","#, RIGHT);
    let untimed = hand_in("ada", "", "null, null");
    for files in [[&early, &late, &untimed], [&untimed, &late, &early], [&late, &untimed, &early]] {
        let rows = marks(LESSON, &files.map(String::as_str));
        assert_eq!(rows[1..], ["ADA,3,2,1,\"Of 3 hand-ins, the newest was marked.\""]);
    }
    let rows = marks(LESSON, &[&hand_in("bo", r#""time": "Friday","#, RIGHT)]);
    assert!(rows[1].starts_with("bo,3,2,1,") && rows[1].contains("Friday"), "{rows:?}");
}

#[test]
fn hand_ins_as_they_really_arrive_read_like_clean_ones() {
    let clean = hand_in("ada", "", RIGHT);
    for text in [
        format!("<p>{}</p>", clean.replace('"', "&quot;")),
        format!("<p>{}</p>", clean.replace('"', "&#34;").replace(", ", ",<br>&nbsp;")),
        format!("```json\n{clean}\n```"),
        clean.replace("\"version\": 1", "\"version\": 1.0"),
        clean.replace("\"version\": 1", "\"version\": \"1\""),
    ] {
        assert_eq!(marks(LESSON, &[&text])[1..], ["ada,3,2,1,"], "{text}");
    }
    let other = hand_in("bo", "", "null, null");
    for text in [format!("{clean}{other}"), format!("[{clean},\n{other}]"), format!("Ada's:\n{clean}\nBo's:\n{other}")]
    {
        assert_eq!(marks(LESSON, &[&text])[1..], ["ada,3,2,1,", "bo,0,0,0,"], "{text}");
    }
}

#[test]
fn lessons_and_saved_files_read_from_a_code_fence_and_with_a_decimal_version() {
    let saved = r#"{"format": "minimax-lab", "version": 1, "settings": {"root": "min"}, "tree": [3, 5]}"#;
    let forms: [fn(&str) -> String; 3] = [
        |text| format!("```json\r\n{text}\r\n```\r\n"),
        |text| format!("Here's the file:\n\n```\n{text}\n```\nHave fun!"),
        |text| text.replace("\"version\": 1", "\"version\": 1.0"),
    ];
    for form in forms {
        assert_eq!(marks(&form(LESSON), &[&hand_in("ada", "", RIGHT)])[1], "ada,3,2,1,");
        assert_eq!(run(&["solve", "saved", "--json"], &[("saved", &form(saved))]).json()["value"], "3");
    }
}

#[test]
fn null_points_and_a_version_that_is_not_whole_are_refused() {
    let refusal = |lesson: String| run(&["lesson", "lesson", "--to", "json"], &[("lesson", &lesson)]).refusal();
    assert!(refusal(LESSON.replace("\"points\": 2", "\"points\": null")).contains("Page 1 of the lesson: In “points”"));
    assert!(refusal(LESSON.replace("\"version\": 1", "\"version\": 1.5")).contains("1.5 is not a version"));
}
