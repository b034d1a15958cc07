//! Exports, run through the programs that they are written for.
#![cfg(feature = "cli")]

use std::path::{Path, PathBuf};
use std::process::Command;

const AWKWARD: &str = r#"{"name":"a<b>&c","children":[
    {"name":"50%_\\x","move":"$#{}","children":[{"name":"\"q\" it's","value":"1/3"},{"name":"αΩψ","value":"-inf"}]},
    {"name":"~^|--é","kind":"chance","children":[{"name":"&amp;","value":-2},{"name":"\\N","value":4}]}]}"#;

/// An empty folder of this test's own.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("awkward.json"), AWKWARD).unwrap();
    folder
}

fn run(folder: &Path, command_line: &str) -> String {
    let (program, arguments) = command_line.split_once(' ').unwrap();
    let program = if program == "minimax-lab" { env!("CARGO_BIN_EXE_minimax-lab") } else { program };
    let output = Command::new(program).args(arguments.split(' ')).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("{program} is needed, and scripts/test installs it: {error}"));
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{command_line}\n{stdout}\n{}", String::from_utf8_lossy(&output.stderr));
    stdout
}

/// Gives the text of each page.
fn typeset(folder: &Path, source: &str) -> Vec<String> {
    std::fs::write(folder.join("main.tex"), source).unwrap();
    let log = run(folder, "pdflatex -interaction=nonstopmode -halt-on-error main.tex");
    assert!(!log.contains("Overfull"), "{log}");
    run(folder, "pdftotext main.pdf -").split_terminator('\u{c}').map(String::from).collect()
}

fn document(class: &str, body: &str) -> String {
    format!("\\documentclass{{{class}}}\\usepackage{{tikz}}\\begin{{document}}\n{body}\\end{{document}}")
}

#[test]
fn tikz_compiles_in_a_bare_article_and_fits_its_width() {
    let folder = folder("tikz");
    let letters: String =
        ('À'..='ſ').chain('α'..='ω').filter(|c| !"ÐðÞþĄąĐđĘęĦħĮįĲĳĸĿŀŉŊŋŦŧŲųſ".contains(*c)).collect();
    let names: Vec<char> = letters.chars().collect();
    let mut sources = vec![
        "awkward.json --step 6".to_owned(),
        "--shape 3x3 --seed 1".into(),
        "--example default --blank".into(),
        "--game connect-four --position 4453 --depth 1".into(),
        "--game tic-tac-toe --position XOXOX.O..".into(),
    ];
    for (place, name) in names.chunks(30).enumerate() {
        let json = format!(r#"[{{"name":"{}","value":1}}]"#, String::from_iter(name));
        std::fs::write(folder.join(format!("{place}.json")), json).unwrap();
        sources.push(format!("{place}.json"));
    }
    let figures: String =
        sources.iter().map(|source| run(&folder, &format!("minimax-lab export {source} --to tikz")) + "\n").collect();
    let text = typeset(&folder, &document("article", &figures)).concat();
    for name in ["a<b>&c", "50%_\\x", "$#{}", "&amp;", "αΩψ"] {
        assert!(text.replace([' ', '\n'], "").replace('\u{2126}', "Ω").contains(name), "{name} in {text}");
    }
}

#[test]
fn beamer_has_a_page_for_each_step() {
    let folder = folder("beamer");
    let frames = ["--example default", "awkward.json --step 3", "--game nim --position 1,2 --step 1"]
        .map(|source| run(&folder, &format!("minimax-lab export {source} --to beamer")));
    let pages = typeset(&folder, &document("beamer", &frames.concat()));
    assert_eq!(pages.len(), 38 + 4 + 2);
    assert!(pages[16].replace('\n', " ").contains("H is pruned") && !pages[15].contains("pruned"));
}

#[test]
fn every_kind_of_search_compiles_as_a_frame_and_as_a_graph() {
    let folder = folder("searches");
    let sources = [
        "--example payoffs",
        "--example bounded-chance --bounds 0..10",
        "--example deepening --deepen reorder",
        "--example table --table on --algorithm minimax",
        "--example mtdf --algorithm mtdf",
        "--example unknowns",
        "--example default --algorithm mcts --iterations 9",
        "--game nim --position 5max2 --algorithm mcts --iterations 5",
    ];
    let mut frames = String::new();
    for source in sources {
        frames += &run(&folder, &format!("minimax-lab export {source} --to beamer"));
        std::fs::write(folder.join("tree.dot"), run(&folder, &format!("minimax-lab export {source} --to dot")))
            .unwrap();
        assert!(run(&folder, "dot -Tplain tree.dot").contains("edge n0 n1 "), "{source}");
    }
    let text = typeset(&folder, &document("beamer", &frames)).concat().replace('\n', " ");
    for words in ["Player 3", "Pass 2", "A hit", "The bounds meet", "Back up"] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
fn graphviz_keeps_names_and_the_order_of_children() {
    let folder = folder("dot");
    std::fs::write(folder.join("tree.dot"), run(&folder, "minimax-lab export awkward.json --to dot --step 6")).unwrap();
    let svg = run(&folder, "dot -Tsvg tree.dot");
    for name in ["a&lt;b&gt;&amp;c", "50%_\\x", "αΩψ", ">\\N<"] {
        assert!(svg.contains(name), "{name} in {svg}");
    }
    let plain = run(&folder, "dot -Tplain tree.dot");
    let x = |node: &str| {
        plain.split(&format!("node {node} ")).nth(1).unwrap().split(' ').next().unwrap().parse::<f64>().unwrap()
    };
    assert!(x("n1") < x("n4") && x("n2") < x("n3") && x("n5") < x("n6"));
}

#[test]
fn svg_stands_alone() {
    let folder = folder("svg");
    std::fs::write(folder.join("tree.svg"), run(&folder, "minimax-lab export awkward.json --to svg")).unwrap();
    run(&folder, "rsvg-convert --format pdf --output tree.pdf tree.svg");
    assert!(run(&folder, "pdftotext tree.pdf -").contains("a<b>&c"));
}

#[test]
fn a_latex_worksheet_and_its_key_have_one_page_for_each_variant_on_both_papers() {
    let folder = folder("worksheets");
    for (flags, paper) in [
        ("2x4 --require deep-cutoff", "a4paper"),
        ("3x3 --fail hard --listing textbook", "letterpaper"),
        ("2x5", "a4paper"),
    ] {
        for key in ["", " --key --site https://example.org/~a%20b/{c}_d/"] {
            let source =
                run(&folder, &format!("minimax-lab worksheet --seed 1 --count 3 --to latex --shape {flags}{key}"));
            let pages = typeset(&folder, &source.replace("[a4paper]", &format!("[{paper}]")));
            assert!(pages.len() == 3 && pages[2].contains("variant 3"), "{flags}{key}: {pages:?}");
            assert_eq!(pages[0].contains("Replay"), !key.is_empty());
        }
    }
}

#[test]
fn a_beamer_handout_shows_only_the_last_step_with_its_listing() {
    let folder = folder("handout");
    let frame = run(&folder, "minimax-lab export --example default --to beamer --step 16");
    let pages = typeset(&folder, &document("beamer", &frame).replacen("{beamer}", "[handout]{beamer}", 1));
    assert_eq!(pages.len(), 1);
    assert_eq!([pages[0].matches("return best").count(), pages[0].matches("Read leaf").count()], [1, 0]);
    assert!(pages[0].contains("cutoff"));
}

#[test]
fn a_lesson_and_its_key_print_one_page_to_a_sheet() {
    let folder = folder("lesson");
    std::fs::copy("tests/fixtures/v1/lesson.json", folder.join("lesson.json")).unwrap();
    let sheets = typeset(&folder, &run(&folder, "minimax-lab lesson lesson.json --to latex --count 2"));
    let key = typeset(&folder, &run(&folder, "minimax-lab lesson lesson.json --to latex --count 2 --key"));
    assert_eq!((sheets.len(), key.len()), (24, 24));
    assert!(sheets[3].contains("100% #1") && sheets[14].contains("variant 2"), "{}", sheets[3]);
    assert!(
        key[0].contains("Answer: The best move is B") && sheets.iter().all(|sheet| !sheet.contains("Answer:")),
        "{}",
        key[0]
    );
    assert_eq!(typeset(&folder, &run(&folder, "minimax-lab lesson first-lecture --to latex")).len(), 10);
}
