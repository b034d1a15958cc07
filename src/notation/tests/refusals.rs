use super::{picked, read, value};
use crate::notation::{MAX_TEXT_BYTES, Remedy};

#[test]
fn errors_point_at_the_cause() {
    let mut wrong = Vec::new();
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
        ("A -> 1, 2\nR -> S\nS -> R", (2, 1), "cycle"),
        ("4 % 6 % 9 %", (1, 1), "percent"),
        ("[4%, 6%]", (1, 2), "percent"),
        ("[[1,2],[six,3]]", (1, 8), "six"),
        ("[[(0.5, 1), (0.5, 2)], 3]", (1, 3), "probability"),
        ("[2*3, 4]", (1, 2), "2*3"),
        ("[[4, 6], [1, 8]], 7", (1, 19), "after the tree"),
        ("1,40\n2,60\n3,90", (1, 1), "numbered leaves"),
        ("3\n2\n4 6 1 8 5 7 9 0", (1, 1), "settings"),
        ("S: 4 6\nT: 1 8", (1, 1), "nothing joins"),
        ("Node(0, [Node(1, 4), Node(2, 6)])", (1, 18), "two numbers"),
        ("chance(0.5, 6, 0.5, 8)", (1, 1), "Expected pairs"),
        ("chance((0.33, 3), (0.33, 6), (0.33, 9))", (1, 1), "Write 1/3 for 0.33"),
        ("leaf;score\nu;1,5\nv;1.200", (3, 3), "thousands"),
        ("leaf,score\n1,n/a\n2,6", (2, 3), "n/a"),
        ("chance(3 (0.9), 5 (0.1))", (1, 1), "Expected pairs"),
        ("R\n  3 (9)\n  5", (2, 3), "two numbers"),
        ("[[3, 5], [2, -(9)]]", (1, 14), "-(9)"),
        ("3\n1 2\n1 3", (1, 1), "settings"),
        ("digraph { R -> 3 [label=0.33]; R -> 6 [label=0.66] }", (1, 11), "1/3"),
        ("Vater,Sohn,Wert\nR,u,4\nR,v,6", (1, 1), "“parent”, “child” and “score”"),
        ("parent,child,score\nR,\"u,4\nR,v,6", (2, 3), "never closed"),
        ("digraph {\n R -> u [label=4 }", (2, 18), "an attribute or “]”"),
        ("graph TD\n R --> u[4", (2, 9), "never closed"),
        ("\\tikz \\node {R} child foreach \\x in {1,2} {node {\\x}};", (1, 23), "foreach"),
        ("\\tikz {\\node (a) {4}; \\node (b) {6}; \\draw (a) -- (b);}", (1, 1), "TikZ that places each node"),
        ("  R\n / \\\n4   6", (2, 2), "slashes"),
        ("  R\n┌─┴─┐\n4   6", (2, 1), "drawing"),
        ("EFG 2 R \"\" { \"A\" \"B\" }", (1, 1), "Gambit"),
        ("kids(r,[u,v]).\nworth(u,4).\nworth(v,6).", (1, 1), "Prolog"),
        ("name: R\nchildren:\n  - value: 4\n  - value: 6", (2, 1), "YAML"),
    ] {
        match read(text) {
            Err(error) if error.position() == Some(position) && error.to_string().contains(cause) => {}
            other => wrong.push(format!("{text:?} gave {:?}", other.map(|reading| reading.tree))),
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn lines_that_are_all_remarks_are_no_tree() {
    assert!(read("R: a b:\nS: c d:").is_err());
}

#[test]
fn limits_are_named() {
    let nested = |opener: &str, closer: &str, levels| opener.repeat(levels) + "1" + &closer.repeat(levels);
    let doubling: String = (0..30).map(|n| format!("n{n} -> n{0}, n{0}\n", n + 1)).collect();
    for (opener, closer) in [(r#"{"children":["#, "]}"), ("Node(0, [", "])"), ("chance([(1, ", ")])")] {
        assert_eq!(read(&nested(opener, closer, 255)).unwrap().tree.levels(), 256);
        assert!(read(&nested(opener, closer, 256)).unwrap_err().to_string().contains("256"));
    }
    for (text, limit) in [
        (format!("\\begin{{forest}}{}", nested("[", "]", 50_000)), "256"),
        (format!("\\node {{}} {};", nested("child {", "}", 50_000)), "256"),
        (format!("digraph {}", nested("{", "}", 50_000)), "64"),
        (doubling, "2,000,000"),
        (" ".repeat(MAX_TEXT_BYTES + 1), "32 MB"),
    ] {
        assert!(read(&text).unwrap_err().to_string().contains(limit));
    }
}

#[test]
fn several_trees_are_named_and_never_merged() {
    for text in [
        "[[1, 2], 3]\n[[4, 5], 6]",
        "import sys\neasy = [[1, 2], 3]\nhard = [[4, 5], 6]",
        "trees = [[[1, 2], 3], [[4, 5], 6]]",
        r#"{"tree1": [[1, 2], 3], "tree2": [[4, 5], 6]}"#,
        "g = {'R': ['u']}\ns = {'u': 3}\nh = {'R': ['u']}\nt = {'u': 6}",
        "{(R,MAX)} {(R,S),(S,3)}\n{(R,MAX)} {(R,S),(S,6)}",
        "R -> S\nS -> 3\nR -> S\nS -> 6",
        "R -> 1, 3\n\nR -> 5, 6",
        "R -> 1, 3\nQ -> 5, 6",
        "R\n  3\nQ\n  6",
        "1 2 0 3\n\n4 5 6 0",
        "Root: MIN\n[3, [9, 9]]\nRoot: MAX\n[6, [1, 1]]",
        "1. 1 3\n2. 5 6",
        "parent,child,score\nR,u,3\nR,v,1\nR,u,6\nR,v,5",
        "digraph a { R -> 3 }\ndigraph b { R -> 6 }",
        "# Week 1\n```mermaid\ngraph TD\nR --> u[3]\n```\nAnd now another.\n```mermaid\ngraph TD\nR --> u[6]\n```",
        "\\begin{forest}[R [3]]\\end{forest}\n\\tikz \\node {R} child {node {6}};",
    ] {
        let error = read(text).expect_err(text);
        assert!(matches!(error.remedy(), Some(Remedy::Pick(trees)) if trees.len() == 2), "{text}: {error}");
        assert_eq!([value(picked(text, "1")), value(picked(text, "2"))], ["3", "6"], "{text}");
        assert!(picked(text, "3").is_err(), "{text}");
    }
    assert_eq!(value(picked("easy = [[1, 2], 3]\nhard = [[4, 5], 6]", "hard")), "6");
    assert!(picked("[[1], 2]", "1").is_ok() && picked("[[1], 2]", "2").is_err());
}

#[test]
fn a_tree_built_by_statements_gets_lines_that_print_it() {
    for (text, printer) in [
        ("r = Node(0)\nu = Node(4)\nv = Node(6)\nr.children = [u, v]", "print("),
        ("u = Node(4)\nv = Node(6)\nr = Node(0, [u, v])", "print("),
        ("import sys\nleft = [4, 6]\ntree = [left, [1, 8]]", "print("),
        ("tree = [[4, 6], [1, 8]]\ntree.append([2, 3])", "print("),
        ("tree = [[4, 6], [1, 8]]\ntree[0][1] = 9", "print("),
        ("WIN = 9\ntree = [[WIN, 6], [1, 8]]", "print("),
        ("def grow(depth):\n    return [grow(depth - 1) for _ in range(2)] if depth else roll(1, 6)", "print("),
        ("Node r = new Node(\"R\");\nr.add(new Node(4));\nr.add(new Node(6));", "System.out"),
        ("const r = new Node(0);\nr.children.push(new Node(4), new Node(6));", "console.log"),
        ("Node* r = new Node(0);\nr->left = new Node(4);\nr->right = new Node(6);", "std::cout"),
    ] {
        let error = read(text).expect_err(text);
        assert!(matches!(error.remedy(), Some(Remedy::Code(code)) if code.contains(printer)), "{text}: {error}");
    }
}
