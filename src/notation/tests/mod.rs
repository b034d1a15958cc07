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
    super::read(text, &ReadOptions { branching: Some(branching), ..ReadOptions::default() })
}

fn picked(text: &str, pick: &str) -> Result<Reading, ReadError> {
    super::read(text, &ReadOptions { pick: Some(pick.into()), ..ReadOptions::default() })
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
        ("[1,5; 2]", "decimal"),
        ("1 2 3 4", "branching"),
        ("[[1, 2], 3]  # MIN first", "Root: MIN"),
        ("[[1, 2],\n # [30, 40],\n [5, 6]]", "30, 40 on line 2"),
        ("import sys\n\nT = [[1, 2], [3, 4]]", "“T” on line 3"),
        ("max(1, min(2, 3)) = 2", "formula's own result"),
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

#[test]
fn kinds_probabilities_and_scores_are_found_wherever_they_are_kept() {
    for (text, expected) in [
        ("{'MIN': ['Max1', 'Chance2'], 'Max1': [3, 9], 'Chance2': [2, 8]}", "5"),
        ("parent,child,score\nR (MIN),u,3\nR (MIN),v,5", "3"),
        ("R MIN u v\nu 3\nv 5", "3"),
        ("{maximizing: false, tree: [[3, 5], [2, 9]]}", "5"),
        ("R -> u (0.9), v (0.1)\nu = 10\nv = 0", "9"),
        ("tree = {'R': ['u', 'v'], 'u': 10, 'v': 0}\nprobs = {'R': [0.9, 0.1]}", "9"),
        ("edges = [(0, 1), (0, 2)]\nvalues = {1: 30, 2: 40}", "40"),
        ("tree = {0: [1, 2], 1: [3, 4]}\nvalues = [None, None, 5, 30, 40]", "30"),
        ("kids = [[1, 2], [], []]\nvalues = {1: 30, 2: 40}", "40"),
        ("(defparameter *t* '((3 5) (2 9)))\n(defun best (xs) (apply #'max xs))", "3"),
        (
            "\\tikzset{tri/.style={regular polygon sides=3}}\\node[tri, rotate=180] {} child {node {3}} child {node {5}};",
            "3",
        ),
        ("\\tikz[level 1/.style={nodes={chance}}] \\node {} child {node {} child {node {3}} child {node {5}}};", "4"),
    ] {
        assert_eq!(value(read(text)), expected, "{text}");
    }
}

#[test]
fn tuples_are_payoffs_only_when_the_players_are_counted() {
    let for_players =
        |text, players| super::read(text, &ReadOptions { players: Some(players), ..ReadOptions::default() });
    let pairs = "[[(1, 2), (3, 0)], [(2, 2), (0, 5)]]";
    let unasked = read(pairs).unwrap();
    assert!(!unasked.tree.has_payoffs() && unasked.notes.concat().contains("--players 2"));
    let asked = for_players(pairs, 2).unwrap();
    assert_eq!((asked.tree.leaf_count(), asked.tree.payoffs(3), asked.notes), (4, &[3.into(), 0.into()][..], vec![]));
    for (text, players, fault) in [(pairs, 3, "3"), (pairs, 7, "2 to 6"), ("[[(1, 2), (3, 0, 1)]]", 2, "3")] {
        let refusal = for_players(text, players).err().unwrap().to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn letters_are_unknowns_only_when_asked() {
    let trying = |values: &str| {
        super::read("[[x, 3], [y, x]]", &ReadOptions { unknowns: Some(values.into()), ..ReadOptions::default() })
    };
    assert_eq!(trying("x=7,y=5").unwrap().tree.unknowns(), [('x', 7.into()), ('y', 5.into())]);
    assert_eq!(value(trying("x=7,y=5")), "5");
    assert!(trying("").unwrap().notes.concat().contains("The steps of the search are for x = "));
    assert!(trying("z=1").err().unwrap().to_string().contains("no unknown z"));
    assert!(read("[[3, x], [y, 5, 2]]").err().unwrap().to_string().contains("“x” is not a score"));
}
