//! `check`, with real programs in each of the harness's languages.
#![cfg(all(feature = "cli", unix))]

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

const PYTHON: &str = "
    best = -inf if is_max else inf
    for child in node:
        v = search(child, alpha, beta, not is_max)
        best = max(best, v) if is_max else min(best, v)
        if is_max: alpha = max(alpha, best)
        else: beta = min(beta, best)
        if beta <= alpha: break
    return best";
const JAVASCRIPT: &str = "
  const {max, min} = Math, inf = Infinity, is_max = isMax;
  let best = is_max ? -inf : inf;
  for (const child of node) {
    const v = search(child, alpha, beta, !is_max);
    best = is_max ? max(best, v) : min(best, v);
    if (is_max) alpha = max(alpha, best); else beta = min(beta, best);
    if (beta <= alpha) break;
  }
  return best;";
const JAVA: &str = "
    int best = isMax ? -INF : INF;
    for (Node child : node.children) {
        int v = search(child, alpha, beta, !isMax);
        if (isMax) alpha = Math.max(alpha, best = Math.max(best, v)); else beta = Math.min(beta, best = Math.min(best, v));
        if (beta <= alpha) break;
    }
    return best;";
const READS_ITS_INPUT: &str = "
import json, sys
for line in sys.stdin:
    print('value', search(json.loads(line), -inf, inf, True))
";

/// Each habit, with the changes that give it in Python and in JavaScript.
type Changes = &'static [(&'static str, &'static str)];
const BUGS: [(&str, Changes); 10] = [
    ("no-pruning", &[("beta <= alpha", "beta < -inf")]),
    ("other-tie-rule", &[("beta <= alpha", "beta < alpha")]),
    (
        "no-deep-cutoffs",
        &[
            ("child, alpha, beta, not", "child, *((best, inf) if is_max else (-inf, best)), not"),
            ("child, alpha, beta, !", "child, ...(is_max ? [best, inf] : [-inf, best]), !"),
        ],
    ),
    (
        "root-bound-not-carried",
        &[
            ("if is_max: alpha =", "if node is tree: pass\n        elif is_max: alpha ="),
            ("if (is_max) alpha =", "if (TREES.includes(node)); else if (is_max) alpha ="),
        ],
    ),
    ("swapped-players", &[("inf, True)", "inf, False)"), ("Infinity, true)", "Infinity, false)")]),
    (
        "right-to-left",
        &[("child in node:", "child in node[::-1]:"), ("child of node)", "child of [...node].reverse())")],
    ),
    (
        "no-alpha-cutoffs",
        &[("if beta <= alpha", "if is_max and beta <= alpha"), ("if (beta <=", "if (is_max && beta <=")],
    ),
    (
        "no-beta-cutoffs",
        &[("if beta <= alpha", "if not is_max and beta <= alpha"), ("if (beta <=", "if (!is_max && beta <=")],
    ),
    ("best-starts-at-zero", &[("-inf if is_max else inf", "0"), ("is_max ? -inf : inf", "0")]),
    (
        "shared-window",
        &[
            (
                "def search(node, alpha, beta, is_max):",
                "def search(node, a, b, is_max):\n    global alpha, beta\n    alpha, beta = a, b",
            ),
            (
                "function search(node, alpha, beta, isMax) {",
                "let alpha, beta;\nfunction search(node, a, b, isMax) {\n[alpha, beta] = [a, b];",
            ),
        ],
    ),
];

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("check-{name}"));
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn run(folder: &Path, program: &str, arguments: &[&str], stdin: &str) -> String {
    let program = if program == "minimax-lab" { env!("CARGO_BIN_EXE_minimax-lab") } else { program };
    let output = assert_cmd::Command::new(program).args(arguments).current_dir(folder).write_stdin(stdin).unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn check(folder: &Path, arguments: &[&str], stdin: &str) -> Value {
    serde_json::from_str(&run(folder, "minimax-lab", &[&["check", "--json"], arguments].concat(), stdin)).unwrap()
}

/// The harness, with the search in its gap.
fn filled(language: &str, search: &str) -> String {
    let harness = run(Path::new("."), "minimax-lab", &["check", "--harness", language], "");
    let lines = harness.lines().filter(|line| !line.contains("not written yet"));
    lines.map(|line| format!("{}\n", if line.contains("Your code goes here") { search } else { line })).collect()
}

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.into(), |source, (old, new)| source.replace(old, new))
}

/// A Python program that reads its trees from its input.
fn reading(source: &str) -> String {
    source.split("TREES = [").next().unwrap().to_owned() + READS_ITS_INPUT
}

#[test]
fn the_python_and_javascript_harnesses_name_each_habit_on_a_small_tree() {
    let folder = folder("scripts");
    for (language, program, search) in [("python", "python3", PYTHON), ("javascript", "node", JAVASCRIPT)] {
        let judged = |changes: &[(&str, &str)], prune| {
            let printed = run(&folder, program, &["-"], &changed(&filled(language, search), changes));
            check(&folder, &["--log", "-", "--prune", prune], &printed)
        };
        let fail_hard = [
            ("beta <= alpha", "beta < alpha"),
            ("return best", "return max(low, min(best, high))"),
            ("    best = -inf", "    low, high = alpha, beta\n    best = -inf"),
            ("let best", "const low = alpha, high = beta; let best"),
        ];
        assert_eq!(judged(&[], "equal")["correct"], true, "{language}");
        assert_eq!(judged(&fail_hard[1..], "equal")["correct"], true, "{language}");
        let classic = [
            (
                "return best\n",
                "return (beta if best >= beta else alpha) if is_max else (alpha if best <= alpha else beta)\n",
            ),
            ("return best;", "return is_max ? (best >= beta ? beta : alpha) : (best <= alpha ? alpha : beta);"),
        ];
        assert_eq!(judged(&classic, "equal")["correct"], true, "{language}");
        assert_eq!(judged(&[BUGS[9].1, &classic].concat(), "equal")["diagnosis"], "shared-window", "{language}");
        let reports = BUGS.map(|(habit, changes)| (habit, judged(changes, "equal")));
        for (habit, report) in reports.into_iter().chain([("other-fail-rule", judged(&fail_hard, "strict"))]) {
            assert_eq!(report["diagnosis"], habit, "{language}: {report}");
            assert!(report["tree"].to_string().matches(',').count() < 6, "{language}: {report}");
        }
    }
}

#[test]
fn the_java_and_cpp_harnesses_compile_and_run() {
    let folder = folder("compiled");
    std::fs::write(folder.join("Main.java"), filled("java", JAVA)).unwrap();
    let cpp =
        changed(JAVA, &[("Math.", "std::"), ("Node child", "const Node& child"), ("beta <= alpha", "beta < alpha")]);
    std::fs::write(folder.join("check.cpp"), filled("cpp", &cpp)).unwrap();
    run(&folder, "g++", &["-Wall", "-Werror", "check.cpp", "-o", "check"], "");
    assert_eq!(check(&folder, &["--log", "-"], &run(&folder, "java", &["Main.java"], ""))["correct"], true);
    let printed = run(&folder, folder.join("check").to_str().unwrap(), &[], "");
    assert_eq!(check(&folder, &["--log", "-"], &printed)["right_under"], json!({"prune": "strict"}));
}

#[test]
fn a_program_is_run_on_many_trees_and_reported_to_gradescope() {
    let (folder, right) = (folder("program"), reading(&filled("python", PYTHON)));
    let judged = |source: &str| {
        check(&folder, &["--gradescope", "results.json", "--points", "2.5", "--", "python3", "-c", source], "")
    };
    let results = || serde_json::from_slice::<Value>(&std::fs::read(folder.join("results.json")).unwrap()).unwrap();
    assert_eq!((&judged(&right)["correct"], results()["score"].as_f64()), (&json!(true), Some(2.5)));

    let expected = json!({"correct": false, "judged": ["value", "leaves"], "tree": [5, [2, 9]], "diagnosis": "no-alpha-cutoffs", "also_fits": [],
        "first_difference": {"line": 3, "expected": "value 5", "found": "leaf 9"}});
    assert_eq!(judged(&changed(&right, BUGS[6].1)), expected);
    let test = &results()["tests"][0];
    assert!(test["status"] == "failed" && test["output"].as_str().unwrap().contains("Replay: minimax-lab.html#tree="));
}

/// The root keeps a later move that only ties, which a pruned branch's bound may do.
#[test]
fn each_harness_prints_the_move_and_shows_up_a_false_tie() {
    let folder = folder("moves");
    let python = "best, move = -inf, None
    for place, child in enumerate(root):
        v = search(child, best, inf, False)
        if v > best: best, move = v, place
    return best, move";
    let root_loop = |declared: &str, count: &str, child: &str, result: &str| {
        format!(
            "{declared} best = -INF, move = 0;
            for ({declared} place = 0; place < {count}; place++) {{
                {declared} v = search({child}, best, INF, false);
                if (v > best) {{ best = v; move = place; }}
            }}
            return {result};"
        )
    };
    let javascript = root_loop("let", "root.length", "root[place]", "[best, move]").replace("INF", "Infinity");
    let java = root_loop("int", "root.children.size()", "root.children.get(place)", "new int[] {best, move}");
    let cpp = root_loop("int", "(int) root.children.size()", "root.children[place]", "{best, move}");
    let cpp_search = JAVA.replace("Math.", "std::");
    for (language, search, decide, file, command) in [
        ("python", PYTHON, python, "check.py", "python3 check.py"),
        ("javascript", JAVASCRIPT, &javascript, "check.js", "node check.js"),
        ("java", JAVA, &java, "Main.java", "java Main.java"),
        ("cpp", &cpp_search, &cpp, "check.cpp", "g++ -Wall -Werror check.cpp && ./a.out"),
    ] {
        let harness = filled(language, search);
        let default = harness.lines().find(|line| line.contains("search(root")).unwrap().trim();
        let judged = |decide: &str| {
            std::fs::write(folder.join(file), harness.replace(default, decide)).unwrap();
            check(&folder, &["--log", "-"], &run(&folder, "sh", &["-c", command], ""))
        };
        let right = judged(decide);
        assert!(
            right["correct"] == true && right["judged"] == json!(["value", "move", "leaves"]),
            "{language}: {right}"
        );
        let tied = judged(&decide.replace("v > best", "v >= best"));
        assert_eq!(tied["tree"], json!([4, [4, 1]]), "{language}");
        assert_eq!(tied["first_difference"], json!({"line": 3, "expected": "move 0", "found": "move 1"}), "{language}");
    }
}

#[test]
fn two_runs_of_the_harness_are_not_made_into_one() {
    let folder = folder("twice");
    let printed = |changes| run(&folder, "python3", &["-"], &changed(&filled("python", PYTHON), changes));
    let right = printed(&[]);
    for same in [right.repeat(2), format!("```\n{right}```").replace('\n', "\r")] {
        assert_eq!(check(&folder, &["--log", "-"], &same)["correct"], true);
    }
    let middle = right.find("tree [[3, 12, 8]").unwrap();
    let second_tree = right.find("tree [-4").unwrap();
    for (first, second) in [(printed(BUGS[0].1), right.as_str()), (right[..middle].into(), &right[second_tree..])] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_minimax-lab"));
        let refusal = command.args(["check", "--log", "-"]).write_stdin(first.clone() + second).assert().code(1);
        let error = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(error.contains(&format!("Line {}: A second run", first.lines().count() + 1)), "{error}");
    }
}

/// Each listing that the page shows as Python is itself a right program.
#[test]
fn every_python_listing_runs_and_is_right_under_its_rules() {
    let folder = folder("listings");
    let listings = ["--listing compact", "--listing textbook", "--listing textbook-4e", "--algorithm negamax"];
    let courses = ["", "--prune strict", "--prune strict --fail hard --order reversed"];
    let pairs = listings.iter().flat_map(|listing| courses.map(|course| format!("{listing} {course}")));
    for rules in pairs.chain(["--algorithm minimax".into(), "--algorithm minimax --listing textbook".into()]) {
        let rules: Vec<&str> = rules.split_whitespace().collect();
        let listing = run(
            &folder,
            "minimax-lab",
            &[&["export", "--example", "default", "--to", "python"], &rules[..]].concat(),
            "",
        );
        let source =
            listing.replace("is not list: return", "is not list: print('leaf', node); return") + READS_ITS_INPUT;
        let source =
            if source.contains("def negamax") { source.replace("search(json", "negamax(json") } else { source };
        assert_eq!(
            check(&folder, &[&rules[..], &["--", "python3", "-c", &source]].concat(), "")["correct"],
            true,
            "{source}"
        );
    }
}

#[test]
fn a_program_that_misbehaves_is_reported_and_stopped() {
    let (folder, right) = (folder("trouble"), reading(&filled("python", PYTHON)));
    let crashing = right.replace("    best = -inf", "    assert len(node) < 3, 'three children'\n    best = -inf");
    for (seconds, source, words) in [
        ("60", crashing.as_str(), "AssertionError: three children"),
        ("60", &filled("python", PYTHON), "ran the harness's own trees"),
        ("60", "while True: print('leaf 1')", "“leaf 1” for the tree [3,5], which has no such leaf"),
        ("60", "while True: print('leaf 3')", "far more lines for the tree [3,5]"),
        ("60", "while True: print('move 0')", "far more lines for the tree [3,5]"),
        ("60", "while True: print('value 1')", "went on printing"),
        ("60", "while True: print('x' * 10000, end='')", "more than 16 MB"),
        ("60", "import sys\nwhile True: print('x' * 10000, file=sys.stderr)", "more than 16 MB"),
        ("1", "import os\nos.close(1); os.close(2)\nwhile True: pass", "still running after 1 s"),
        ("60", "pass", "printed no “leaf” or “value” line"),
        ("60", "while True: print('x' * 10000)", "more than 16 MB"),
        ("60", &format!("{right}print('value 1')"), "went on printing"),
        ("1", "while True: pass", "still running after 1 s"),
    ] {
        let report = check(&folder, &["--timeout", seconds, "--", "python3", "-c", source], "");
        assert!(report["correct"] == false && report["diagnosis"].is_null(), "{report}");
        assert!(report["trouble"].as_str().unwrap().contains(words), "{report}");
    }
    let report = check(&folder, &["--", "sh", "-c", "sleep 600 & echo $! >&2; exit 3"], "");
    let id = report["trouble"].as_str().unwrap().rsplit(' ').next().unwrap().to_owned();
    let state = std::fs::read_to_string(format!("/proc/{id}/cmdline")).unwrap_or_default();
    assert!(id.parse::<u32>().is_ok() && state.is_empty(), "{report}");
}
