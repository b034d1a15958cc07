//! The fields for Moodle and Canvas accept what `grade` accepts, and give nothing away.
#![cfg(feature = "cli")]

mod common;

use std::io::Read;

use common::run;
use regex::Regex;
use serde_json::json;

/// A Cloze field, as Moodle's stricter parser reads it.
struct ClozeField {
    kind: String,
    /// Each answer, and whether it is right.
    answers: Vec<(String, bool)>,
}

impl ClozeField {
    fn accepts(&self, typed: &str) -> bool {
        let mut right = self.answers.iter().filter(|answer| answer.1).map(|answer| answer.0.as_str());
        if self.kind == "NUMERICAL" {
            right.any(|answer| answer.strip_suffix(":0").unwrap().parse::<f64>().ok() == typed.parse().ok())
        } else {
            right.any(|answer| answer.eq_ignore_ascii_case(typed))
        }
    }
}

fn lesson(link: &str, ask: &str) -> String {
    json!({"format": "minimax-lab-lesson", "version": 1, "pages": [{"link": link, "ask": ask}]}).to_string()
}

fn moodle_fields(lesson: &str) -> Vec<ClozeField> {
    let xml = run(&["lesson", "lesson", "--to", "moodle"], &[("lesson", lesson)]).output();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let question = document.descendants().find(|node| node.has_tag_name("questiontext")).unwrap();
    let answer = |written: &str| {
        assert!(!written.replace("\\#", "").contains('#'), "in {written}, the feedback starts early");
        let text = written.strip_prefix('=').unwrap_or(written).replace("\\}", "}").replace("\\#", "#");
        (html_escape::decode_html_entities(&text).trim().to_owned(), written.starts_with('='))
    };
    let pattern = Regex::new(r"\{1:(\w+):((?:\\\}|[^}])*)\}").unwrap();
    let fields = pattern.captures_iter(question.first_element_child().unwrap().text().unwrap());
    fields
        .map(|field| ClozeField { kind: field[1].into(), answers: field[2].split('~').map(answer).collect() })
        .collect()
}

/// The texts that Canvas takes for the first blank.
fn canvas_answers(lesson: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("quiz.zip");
    run(&["lesson", "lesson", "--to", "qti", "--output", path.to_str().unwrap()], &[("lesson", lesson)]).output();
    let mut xml = String::new();
    zip::ZipArchive::new(std::fs::File::open(path).unwrap())
        .unwrap()
        .by_index(1)
        .unwrap()
        .read_to_string(&mut xml)
        .unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let blank = document.descendants().find(|node| node.has_tag_name("render_choice")).unwrap();
    blank.descendants().filter(|node| node.has_tag_name("mattext")).map(|node| node.text().unwrap().into()).collect()
}

#[test]
fn one_rule_marks_a_number_everywhere() {
    let thirds = r#"tree={"kind":"chance","children":[1,4,6]}&algorithm=minimax"#;
    let cases = [
        (thirds, "value", "11/3 3.67 3.667 3.6667 3.666 3.666666667 3,67 +3.67", "3.7 3.66 3.668 4 11/4 >=11/3"),
        (r#"tree=["1/3",0]"#, "value", "1/3 0.33 0.333 .33", "0.3 0.34 0.338"),
        ("tree=[0.125,0]", "value", "1/8 0.125 0.12 0.13 0.1250", "0.1 0.126 0.129"),
        ("tree=[2.5,0]", "value", "5/2 2.5 2.50", "2.504 2.496"),
        (r#"tree=["inf",0]"#, "value", "inf +inf ∞ +∞ infinity", "-inf 9999"),
        ("tree=[[3,5],[2,9]]", "search", "3 3.0 >=3 <=3 ≥3", "2 >=2 3.001"),
        ("tree=[-7,-9]&algorithm=minimax", "search", "-7 −7 <=-7", "7 >=-9"),
        ("tree=[[6,8],9]&window=0..4", "value", ">=6 6 9", "<=6 >=4 4"),
        ("tree=[0,1]&fail=hard&window=2..6", "value", "1 2", "0 >=2"),
    ];
    for (link, ask, right, wrong) in cases {
        let lesson = lesson(link, ask);
        let (moodle, canvas) = (moodle_fields(&lesson), canvas_answers(&lesson));
        for typed in right.split(' ').chain(wrong.split(' ')) {
            let pruned = if link == "tree=[[3,5],[2,9]]" { json!(["G"]) } else { json!([]) };
            let answer = json!({"pruned": pruned, "values": {"A": typed}}).to_string();
            let grade = ["grade", &format!("#{link}"), "--ask", ask, "--answer", "answer", "--json"];
            let by_grade = run(&grade, &[("answer", &answer)]).json()["correct"] == true;
            let verdicts = [by_grade, moodle[0].accepts(typed), canvas.iter().any(|text| text == typed)];
            assert_eq!(verdicts, [right.split(' ').any(|one| one == typed); 3], "{typed} for {link}");
        }
    }
}

#[test]
fn a_whole_value_is_a_number_with_no_tolerance() {
    let fields = moodle_fields(&lesson("example=default", "value"));
    assert_eq!(["5", "5.00", "5.004"].map(|typed| fields[0].accepts(typed)), [true, true, false]);
}

#[test]
fn every_box_of_a_question_is_as_wide_as_the_others() {
    let width = |field: &ClozeField| field.answers.iter().map(|answer| answer.0.chars().count()).max().unwrap();
    let widths = |link| moodle_fields(&lesson(link, "search")).iter().map(width).collect::<Vec<_>>();
    assert_eq!(widths("example=default"), [24; 8]);
    assert_eq!(widths("tree=[[[1,2],[3,4]],[[5,6],[7,8]]]"), [24; 8]);
}

#[test]
fn signs_and_awkward_names_survive_moodles_parser() {
    let choices = |lesson: String| moodle_fields(&lesson).remove(0).answers;
    let ranges = choices(lesson(r#"tree=[[6,9],[{"unknown":"x","value":4},8]]"#, "range"));
    assert!(ranges.contains(&("x ≤ 6".into(), true)) && ranges.contains(&("x < 6".into(), false)), "{ranges:?}");
    let names = choices(lesson(r#"tree=[{"name":"a%23}","value":2},{"name":"=b","value":1}]"#, "best-move"));
    assert_eq!(names, [("a#}".into(), true), ("%0%=b".into(), false)]);
}

#[test]
fn a_file_of_many_batches_is_whole() {
    let pages = vec![json!({"link": "shape=2x1", "ask": "value", "vary": true}); 3];
    let lesson = json!({"format": "minimax-lab-lesson", "version": 1, "pages": pages}).to_string();
    let export = |form, count| run(&["lesson", "lesson", "--to", form, "--count", count], &[("lesson", &lesson)]);
    let sheets = export("html", "400");
    assert!(sheets.stderr.contains("progress: 83%"), "{}", sheets.stderr);
    let html = sheets.output();
    assert_eq!(["<html", "<section", "</html>"].map(|tag| html.matches(tag).count()), [1, 1_200, 1]);
    let xml = export("moodle", "34").output();
    assert_eq!(
        roxmltree::Document::parse(&xml).unwrap().root_element().children().filter(|node| node.is_element()).count(),
        105
    );
}
