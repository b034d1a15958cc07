mod properties;
mod refusals;
mod samples;

use samples::{PLAIN, SAMPLES};

use super::{ReadError, ReadOptions, Reading};
use crate::search::{Rules, search};
use crate::tree::{Player, Tree};

fn read(text: &str) -> Result<Reading, ReadError> {
    super::read(text, &ReadOptions::default())
}

fn arranged(text: &str, branching: u32) -> Result<Reading, ReadError> {
    super::read(text, &ReadOptions { branching: Some(branching), pick: None })
}

fn picked(text: &str, pick: &str) -> Result<Reading, ReadError> {
    super::read(text, &ReadOptions { branching: None, pick: Some(pick.into()) })
}

fn value(reading: Result<Reading, ReadError>) -> String {
    search(&reading.unwrap().tree, &Rules::default()).unwrap().value().to_string()
}

#[test]
fn each_sample_gives_its_tree() {
    let mut wrong = Vec::new();
    for (expected, texts) in SAMPLES {
        let found = texts.iter().map(|text| (text, text.parse::<Tree>().map(|tree| tree.to_json())));
        wrong.extend(found.filter(|(_, json)| json.as_deref() != Ok(expected)).map(|found| format!("{found:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_documented_examples_hold() {
    for section in include_str!("../../../docs/notations.md").split("\n## ") {
        for example in section.split("```text\n").skip(1) {
            let (text, after) = example.split_once("```\n`").unwrap();
            let reading = read(text).expect(text);
            assert_eq!(reading.tree.to_json(), after.split('`').next().unwrap());
            assert!(section.starts_with(reading.notation), "{text}");
        }
    }
}

#[test]
fn skipped_text_and_second_readings_get_a_note() {
    for (text, words) in [
        ("Week 2\n[[1],2]", "Week 2"),
        ("{depth: 1, tree: [[1],2]}", "depth: 1"),
        ("{value: 1, colour: 'red'}", "colour"),
        ("[[1,2],[six,3]]", "six"),
        ("[1,5; 2]", "decimal"),
        ("1 2 3 4", "branching"),
        ("[[1, 2],\n # [30, 40],\n [5, 6]]", "30, 40 on line 2"),
        ("import sys\n\nT = [[1, 2], [3, 4]]", "“T” on line 3"),
        ("max(1, min(2, 3)) = 2", "formula's own result"),
        ("[[(0.5, 1), (0.5, 2)], 3]", "chance(…)"),
    ] {
        let notes = read(text).unwrap().notes;
        assert!(notes.concat().contains(words), "{text}: {notes:?}");
    }
}

#[test]
fn a_branching_factor_arranges_only_a_flat_list() {
    let reading = arranged("Root: MIN\n4 -7 1 8", 2).unwrap();
    assert_eq!(reading.tree, PLAIN.parse::<Tree>().unwrap().with_first_player(Player::Min));
    assert_eq!((reading.notation, reading.arrangements.len()), ("Flat", 1));
    assert!(arranged(PLAIN, 2).is_err() && arranged("1 2 3", 2).is_err() && arranged("1 2", 0).is_err());
}

#[test]
fn a_pacman_test_has_its_own_agents_and_depth() {
    let file = |setting: &str| {
        let edges = "successors: \"\"\"\nr go s\ns a t\ns b u\nt a v\nt b w\n\"\"\"";
        let scores = "evaluation: \"\"\"\nt 5.0\nu 7.0\nv 1.0\nw 9.0\n\"\"\"";
        read(&format!("# Week 3\n{setting}\nstart_state: \"r\"\n{edges}\n{scores}"))
    };
    let settings =
        ["depth: \"2\"", "depth: \"1\"", "num_agents: \"3\"", "alg: \"ExpectimaxAgent\"", "win_states: \"t\""];
    assert_eq!(settings.map(|setting| value(file(setting))), ["7", "5", "1", "8", "5"]);
}
