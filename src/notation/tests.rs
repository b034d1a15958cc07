use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{MAX_TEXT_BYTES, decode, read, to_outline};
use crate::testing::{Variety, any_tree, seeded};
use crate::tree::{Player, Tree};

const PLAIN: &str = "[[4,-7],[1,8]]";
const NAMED: &str = r#"{"name":"R","children":[{"name":"S","children":[4,-7]},{"name":"T","children":[1,8]}]}"#;
const SCORED: &str = r#"{"name":"R","children":[{"name":"u","value":4},{"name":"v","value":-7}]}"#;

const SAMPLES: &[(&str, &[&str])] = &[
    (
        PLAIN,
        &[
            "int[][] t = new int[][] {{4, -7}, /* right */ {1, 8}};",
            "import numpy as np\nt = np.array([[4, -7], [1, 8]], dtype=int)\nprint(solve(t, 0, 1))",
            "List.of(List.of(4, -7), List.of(1, 8))",
            "let t = vec![vec![4, -7], vec![1, 8]];",
            "; week 2\n(define t '((4 -7) ; left\n (1 8)))",
            "t = [[4, -7], -- left\n [1, 8]] % done",
            "Ann's exercise 2 (10 points)\n［［４，－７］，［1，8］］",
            "[4 -7; 1 8]",
            "4 -7 | 1 8",
            "| 4, -7 | 1, 8 |",
            "1. [[4, -7], [1, 8]]",
            "12) [[4, -7], [1, 8]]",
            "3: [[4, -7], [1, 8]]",
            "[[[4][-7]][[1][8]]]",
            "Tree: [[4, - 7], [1, 8]]",
            r#"{"prune": "strict", "tree": [[4, -7], [1, 8]]}"#,
        ],
    ),
    (
        NAMED,
        &[
            "('R', [('S', [4, -7]), ('T', [1, 8])])",
            "R(S(4, -7), T(1, 8))",
            "(R (S 4 -7) (T 1 8))",
            "{R: {S: [4, -7], T: [1, 8]}}",
            "R: S T\nS: 4 -7\nT: 1 8",
            "R = [S, T]\nS = [4, -7]\nT = [1, 8]",
            "R S\nR T\nS 4\nS -7\nT 1\nT 8",
            "R -> S -> 4\nR -> S -> -7\nR -> T; T -> 1, 8",
            "[('R','S'), ('R','T'), ('S',4), ('S',-7), ('T',1), ('T',8)]",
            "digraph G\n{\n node [shape=box]\n rankdir=TB\n R -> {S T} // top\n S -> 4, -7\n T -> 1; T -> 8\n}",
            "Quiz 1\nR\n├── S\n│   ├── 4\n│   └── -7\n└── T\n    ├── 1\n    └── 8",
            "R\n|-- S\n|   |-- 4\n|   `-- -7\n`-- T\n    +-- 1\n    +-- 8",
            "1. R\n1.1. S\n1.1.1. 4\n1.1.2. -7\n1.2. T\n1.2.1. 1\n1.2.2. 8",
            "• R\n  a) S: 4, -7\n  b) T: [1, 8]",
        ],
    ),
    (
        SCORED,
        &[
            "graph TD\n  R --> u[4]\n  R --> v((-7))",
            "R -> u, v\nu = 4, v = -7",
            "R ── u 4, v −7",
            "sep=;\nWeek 2;;\n\"Child\";\"Score\";\"Parent\"\nR;;\n;;\nu;4;R\nv;-7;R",
            "parent\tnode\tvalue\n\tR\t\nR\tu\t4\nR\tv\t-7",
            "| From | To | Score |\n|---|:--|--:|\n| R | u | 4 |\n| R | v | -7 |",
            "{nodes: [{id: 'u', value: 4}, {id: 'v', value: -7}], edges: [{from: 'R', to: 'u'}, {from: 'R', to: 'v'}]}",
        ],
    ),
    (r#"["-inf","-inf","inf"]"#, &[r#"[-float("inf"), Double.NEGATIVE_INFINITY, $\infty$]"#]),
    (
        "[1.5,2,-0.25]",
        &["Score\n1,5\n2\n-0,25", "1,5; 2; -0,25", "Scores: 1.5 2 -1/4", "Leaf,Score\nu,1.5\nv,2\nw,-0.25"],
    ),
];

#[test]
fn each_sample_gives_its_tree() {
    let mut wrong = Vec::new();
    for (expected, texts) in SAMPLES {
        let found = texts.iter().map(|text| (text, text.parse::<Tree>().map(|tree| tree.to_json())));
        wrong.extend(found.filter(|(_, json)| json.as_deref() != Ok(expected)));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_documented_examples_hold() {
    for section in include_str!("../../docs/notations.md").split("\n## ") {
        for example in section.split("```text\n").skip(1) {
            let (text, after) = example.split_once("```\n`").unwrap();
            let reading = read(text, None).expect(text);
            assert_eq!(reading.tree.to_json(), after.split('`').next().unwrap());
            assert!(section.starts_with(reading.notation), "{text}");
        }
    }
}

#[test]
fn errors_point_at_the_cause() {
    for (text, position, cause) in [
        ("[[−1, 2],\r\n [−3, four]]", (2, 7), "four"),
        ("[1, (2]", (1, 7), "Expected “)”"),
        ("[1,000, 2]", (1, 2), "thousands"),
        ("R\n    S\n      1\n  2", (4, 3), "lines up"),
        ("R -> S, T\nS = 1", (1, 9), "T has no score"),
        ("1\n#N/A\n2", (2, 1), "#N/A"),
        ("Score\nn/a\n2\n3", (2, 1), "n/a"),
        ("1,5; 1.200", (1, 6), "thousands"),
        ("[1, 2 3]", (1, 7), "comma"),
        ("R -> S\nS -> R", (1, 1), "cycle"),
    ] {
        let error = read(text, None).unwrap_err();
        assert_eq!(error.position(), Some(position), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn skipped_text_and_second_readings_get_a_note() {
    for (text, word) in [
        ("Week 2\n[[1],2]", "Week 2"),
        ("{depth: 1, tree: [[1],2]}", "depth"),
        ("{value: 1, colour: 'red'}", "colour"),
        ("[[1,2],[six,3]]", "six"),
        ("[1,5; 2]", "decimal"),
        ("1 2 3 4", "branching"),
    ] {
        assert!(read(text, None).unwrap().notes.concat().contains(word), "{text}");
    }
}

#[test]
fn a_branching_factor_arranges_only_a_flat_list() {
    let reading = read("Root: MIN\n4 -7 1 8", Some(2)).unwrap();
    assert_eq!(reading.tree, PLAIN.parse::<Tree>().unwrap().with_first_player(Player::Min));
    assert_eq!((reading.notation, reading.arrangements.len()), ("Flat", 1));
    assert!(read(PLAIN, Some(2)).is_err() && read("1 2 3", Some(2)).is_err() && read("1 2", Some(0)).is_err());
}

#[test]
fn limits_are_named() {
    let nested = |levels| r#"{"children":["#.repeat(levels) + "1" + &"]}".repeat(levels);
    let doubling: String = (0..30).map(|n| format!("n{n} -> n{0}, n{0}\n", n + 1)).collect();
    assert_eq!(read(&nested(255), None).unwrap().tree.levels(), 256);
    for (text, limit) in [(nested(256), "256"), (doubling, "2,000,000"), (" ".repeat(MAX_TEXT_BYTES + 1), "32 MB")] {
        assert!(read(&text, None).unwrap_err().to_string().contains(limit));
    }
}

#[test]
fn encodings_are_detected() {
    for text in ["é –1", "\u{feff}é –1"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()).unwrap(), "é –1");
        }
        assert_eq!(decode(text.as_bytes()).unwrap(), "é –1");
    }
    assert_eq!(decode(b"\xe9 \x961").unwrap(), "é –1");
}

fn any_fragment() -> impl Strategy<Value = &'static str> {
    let fragments =
        "[~]~(~)~{~}~()~[]~,~;~；~:~=~|~->~--~ ~\n~\t~\"~'~“~\\~-~1~2,5~A~max~name~children~parent~├─~/*~#~é";
    select(fragments.split('~').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn written_trees_read_back(tree in any_tree(Variety::ALL), min_first: bool) {
        let tree = tree.with_first_player(if min_first { Player::Min } else { Player::Max });
        for text in [tree.to_json(), to_outline(&tree)] {
            let reading = read(&text, None).expect(&text);
            prop_assert!(reading.tree == tree, "{text}");
            // A bare list of scores is always offered its arrangements.
            prop_assert_eq!(reading.notes.len(), reading.arrangements.len().min(1), "{}", text);
        }
    }

    #[test]
    fn no_text_panics(edits in prop::collection::vec((any::<Index>(), any_fragment(), 0..3_usize), 1..4),
                      soup in prop::collection::vec(any_fragment(), 0..12)) {
        let _ = read(&soup.concat(), None);
        for sample in SAMPLES.iter().flat_map(|(_, texts)| *texts) {
            let mut text: Vec<char> = sample.chars().collect();
            for (place, fragment, removed) in &edits {
                let start = place.index(text.len());
                text.splice(start..text.len().min(start + removed), fragment.chars());
            }
            let _ = read(&String::from_iter(text), None);
        }
    }
}
