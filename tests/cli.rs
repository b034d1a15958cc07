//! The command line, run as a user runs it.
#![cfg(feature = "cli")]

use std::process::{Command, Stdio};

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_minimax-lab");

/// The exit code, stdout and stderr.
fn run(arguments: &str, stdin: &str) -> (i32, String, String) {
    let output =
        assert_cmd::Command::new(PROGRAM).args(arguments.split_whitespace()).write_stdin(stdin).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn json_from(arguments: &str, stdin: &str) -> Value {
    let (code, stdout, stderr) = run(arguments, stdin);
    assert_eq!(code, 0, "{stderr}");
    serde_json::from_str(&stdout).unwrap()
}

#[test]
fn solve_gives_the_documented_json() {
    let summary = json!({"value": "5", "best_line": [0, 1, 2, 4], "leaves_read": 5, "leaves_total": 8, "nodes_visited": 11, "nodes_total": 15});
    assert_eq!(json_from("solve --example default --json", ""), summary);
    let detail = json_from("solve #step=0 --json --detail", "");
    assert_eq!(detail["cutoffs"][0], json!({"at": 5, "kind": "beta", "pruned": [7], "because": 1, "deep": false}));
    let f = json!({"id": 5, "parent": 1, "name": "F", "kind": "max", "visited": true, "returned": "6", "low": "6", "high": "inf"});
    assert_eq!((&detail["nodes"][5], &detail["nodes"][7]["returned"]), (&f, &Value::Null));
}

#[test]
fn each_family_of_search_adds_its_own_keys() {
    let payoffs = json_from("solve - --players 2 --json", "[[(1, 2), (3, 0)], [(2, 2), (0, 5)]]");
    assert_eq!((&payoffs["value"], &payoffs["payoffs"]), (&json!("1"), &json!(["1", "2"])));
    let table = json_from("solve --game tic-tac-toe --algorithm minimax --table symmetry --json", "");
    assert_eq!(table["table"]["stored"], 765);
    let passes = json_from("solve - --algorithm mtdf --guess 3 --json --detail", "[[3,5],[2,9]]");
    assert_eq!(passes["passes"], json!([{"value": "3", "evaluated": [2, 3]}, {"value": "3", "evaluated": [5]}]));
    let grown = json_from("solve - --algorithm mcts --iterations 2 --rollouts -1,1 --json --detail", "[[1,0],[1,0]]");
    assert_eq!((&grown["estimate"], &grown["nodes"][4]["total"]), (&json!(true), &json!("1")));
    assert_eq!(json_from("solve --example default --window 0..4 --json", "")["bound"], "lower");
}

#[test]
fn several_trees_are_listed_with_the_flag_that_picks_one() {
    let text = "easy = [[1, 2], 3]\nhard = {x: {move: left, value: 6}, y: [4, 5]}";
    let (code, _, error) = run("solve -", text);
    assert!(code == 1 && error.contains("2. “hard” on line 2") && error.contains("--pick"), "{error}");
    assert_eq!(json_from("solve - --pick hard --json", text)["moves"], json!(["left"]));
}

#[test]
fn solve_draws_a_small_tree_for_a_person() {
    let (_, report, _) = run("solve -", "[[3,5],[2,9]]");
    assert!(
        report.contains("└─ E MIN ≤2\n   ├─ F 2\n   └─ G 9 // pruned") && report.contains("3 of 4 read"),
        "{report}"
    );
}

#[test]
fn flags_win_over_a_links_rules() {
    let link = "#tree=[[3,5],[3,2]]&prune=strict";
    assert_eq!(json_from(&format!("solve {link} --json"), "")["leaves_read"], 4);
    assert_eq!(json_from(&format!("solve {link} --json --prune equal"), "")["leaves_read"], 3);
}

#[test]
fn a_generated_tree_is_the_one_that_its_seed_names() {
    let (_, tree, _) = run("generate --shape 3x3 --seed 7 --range -5..5", "");
    assert_eq!(
        json_from("solve - --json --detail", &tree),
        json_from("solve --shape 3x3 --seed 7 --range -5..5 --json --detail", "")
    );
}

#[test]
fn bad_input_exits_1_and_bad_usage_2_with_no_result() {
    let cases = [
        ("solve -", 1, "stdin: Line 1, column 4"),
        ("solve no-such-file.json", 1, "no-such-file.json"),
        ("solve --example nope", 1, "default"),
        ("solve --shape 50x50 --seed 1", 1, "2,000,000"),
        ("solve --example default --depth 1", 1, "static score"),
        ("solve --example payoffs --algorithm pvs", 1, "The nearest that works is algorithm=maxn"),
        ("solve --example default --bounds 0..9", 1, "O scores −1"),
        ("solve --example default --algorithm mcts --iterations 200001", 2, "200,000"),
        ("solve --example default --window 4..4", 2, "below"),
        ("solve", 2, "required"),
        ("solve - --example tie", 2, "cannot be used"),
        ("solve - --prune maybe", 2, "strict"),
        ("generate --shape 3 --seed 1", 2, "3x4"),
    ];
    for (arguments, expected, reason) in cases {
        let (code, stdout, stderr) = run(arguments, "[1,x]");
        assert!(code == expected && stdout.is_empty() && stderr.contains(reason), "{arguments}: {code} {stderr}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let arguments = ["generate", "--shape", "4x8", "--seed", "1"];
    let mut child =
        Command::new(PROGRAM).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn grade_gives_the_documented_json_and_exits_0_for_a_wrong_answer() {
    let verdict = json!({"correct": false, "mistakes": [{"node": "H", "kind": "missed-cut"}], "diagnosis": "no-beta-cutoffs", "also_fits": []});
    assert_eq!(json_from("grade --example default --answer - --json", r#"{"pruned": ["M"]}"#), verdict);
    let tie = json_from("grade #tree=[[3,5],[3,2]] --answer - --json", r#"{"pruned": []}"#);
    assert_eq!((&tie["diagnosis"], &tie["also_fits"][0]), (&json!("no-pruning"), &json!("other-tie-rule")));
    let (code, stdout, stderr) = run("grade --example default --answer -", r#"{"pruned": ["Z"]}"#);
    assert!(code == 1 && stdout.is_empty() && stderr.contains("column 13: The tree has no node named “Z”"), "{stderr}");
}

#[test]
fn a_worksheet_shows_every_leaf_up_to_its_limit() {
    for (shape, last) in [("7x2", "BE"), ("2x5", "BK"), ("3x3", "AN"), ("1x6", "G")] {
        for key in ["", "--key"] {
            let (code, page, stderr) =
                run(&format!("worksheet --shape {shape} --seed 7 --count 1 --to html {key}"), "");
            assert!(
                code == 0 && page.contains(&format!(">{last}</text>")) && !page.contains(">leaves<"),
                "{shape}: {stderr}"
            );
        }
    }
}

/// Half a gigabyte holds the largest text and tree, but nothing that grows without bound.
#[cfg(target_os = "linux")]
#[test]
fn input_past_each_limit_is_refused_under_a_cap_on_memory() {
    let doubling: String = (0..40).map(|level| format!("n{level} -> n{0}, n{0}\n", level + 1)).collect();
    let cases = [
        ("solve -", "[".repeat(1_000_000), "256 levels"),
        ("solve -", format!("[{}1]", "1,".repeat(2_000_000)), "2,000,000"),
        ("solve -", " ".repeat(33 << 20), "32 MB"),
        ("solve -", doubling + "n40 -> 1, 2", "2,000,000"),
        ("solve --shape 1x300 --seed 1", String::new(), "256 levels"),
        ("solve --shape 4000000000x9 --seed 1", String::new(), "2,000,000"),
        ("solve --game connect-four", String::new(), "greatest depth that fits is 7"),
        ("solve --game nim --position 9000,9000", String::new(), "limit for solving backward"),
        ("worksheet --shape 2x3 --seed 1 --count 9999999 --to html", String::new(), "500"),
    ];
    for (arguments, stdin, limit) in cases {
        let script = format!("ulimit -v 524288 && exec \"$0\" {arguments}");
        let output = assert_cmd::Command::new("sh").args(["-c", &script, PROGRAM]).write_stdin(stdin).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && output.stdout.is_empty() && said.contains(limit),
            "{arguments}: {said}"
        );
    }
}

#[test]
fn marks_keeps_ids_as_text_and_names_what_it_does_not_mark() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("hand-ins");
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(folder.join("z")).unwrap();
    let hand_in = |id: &str, answer: &str| {
        json!({"format": "minimax-lab-answers", "version": 1, "student": id, "answers": [{"pruned": answer.split_whitespace().collect::<Vec<_>>()}]}).to_string()
    };
    let utf16 = |text: String| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let files = [
        ("a.json", hand_in("=1+1", "H M").into_bytes()),
        ("b.json", utf16(hand_in("007", "M"))),
        ("c.pdf", vec![0xff, 0, 1, 2]),
        ("d.json", hand_in("Lee, \"Al\"", "").into_bytes()),
        ("e.json", hand_in("007", "H M").into_bytes()),
        ("z/f.json", hand_in("mar12", "").into_bytes()),
    ];
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes).unwrap());
    let lesson = r#"{"format": "minimax-lab-lesson", "version": 1, "pages": [{"title": "=Cuts", "link": "", "ask": "search", "points": 3}]}"#;
    let output = assert_cmd::Command::new(PROGRAM)
        .args(["marks", "-", ".", "gone.json"])
        .current_dir(&folder)
        .write_stdin(lesson)
        .unwrap();
    let (stdout, stderr) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    let rows = [
        "student,total,page 1: =Cuts,notes",
        "'=1+1,3,3,",
        "007,2,2,\"Of 2 hand-ins, the first given, since no time tells them apart, was marked.\"",
        "\"Lee, \"\"Al\"\"\",0,0,",
        "'mar12,0,0,",
    ];
    assert_eq!(stdout.lines().collect::<Vec<_>>(), rows);
    for words in
        ["c.pdf: ", "e.json: It is a second hand-in", "gone.json: ", "no-pruning (pruning nothing): 2 students"]
    {
        assert!(stderr.contains(words), "{words}\n{stderr}");
    }
}

#[test]
fn a_lesson_comes_back_from_its_link() {
    let (_, link, _) = run("lesson tests/fixtures/v1/lesson.json --to link --site https://example.org/", "");
    assert_eq!(
        json_from(&format!("lesson {link} --to json"), ""),
        json_from("lesson tests/fixtures/v1/lesson.json --to json", "")
    );
    let (code, stdout, stderr) = run("solve tests/fixtures/v1/lesson.json", "");
    assert!(code == 1 && stdout.is_empty() && stderr.contains("It is a lesson"), "{stderr}");
}

#[test]
fn a_moodle_question_has_a_real_picture() {
    use base64::Engine;
    let (_, xml, notes) = run("lesson homework --to moodle", "");
    let picture = xml.split("encoding=\"base64\">").nth(1).unwrap().split('<').next().unwrap();
    let png = base64::engine::general_purpose::STANDARD.decode(picture).unwrap();
    let pixels = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap();
    assert!(pixels.width() > 600 && pixels.pixels().iter().any(|pixel| pixel.red() < 60));
    assert!(notes.contains("“6. Move order” and “8. Work backward”"), "{notes}");
}
