//! Rules of the code that the compiler cannot check. Imports follow the table in `docs/architecture.md`.

use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each module's name, and the code of its files without their tests.
fn modules() -> Vec<(String, String)> {
    let module = |path: PathBuf| {
        let name = path.iter().nth(1)?.to_str()?.trim_end_matches(".rs").to_owned();
        let is_test = path.to_str()?.ends_with("tests.rs") || path.parent()?.ends_with("tests");
        let is_outside = is_test || ["lib", "main", "bin", "testing"].contains(&name.as_str());
        let text = std::fs::read_to_string(&path).unwrap();
        (!is_outside).then(|| (name, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()))
    };
    sources(Path::new("src")).into_iter().filter_map(module).collect()
}

#[test]
fn a_module_imports_only_from_rows_above_its_own() {
    let document = std::fs::read_to_string("docs/architecture.md").unwrap();
    let table = document.split("| Module | Job |").nth(1).unwrap().split("\n\n").next().unwrap();
    let row = |module: &str| {
        let found = table
            .lines()
            .position(|line| line.split('|').nth(1).is_some_and(|cell| cell.contains(&format!("`{module}`"))));
        found.unwrap_or_else(|| panic!("`{module}` is not in the table"))
    };
    for (module, code) in modules() {
        for path in code.split("crate::").skip(1) {
            let imported = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(imported == module || row(imported) < row(&module), "`{module}` imports `{imported}`");
        }
    }
}

#[test]
fn only_the_page_knows_the_browser_and_only_the_command_line_knows_files() {
    let owners = [
        ("yew::", "ui"),
        ("web_sys::", "ui"),
        ("js_sys::", "ui"),
        ("wasm_bindgen", "ui"),
        ("std::fs", "cli"),
        ("std::io", "cli"),
    ];
    for (module, code) in modules() {
        for (word, owner) in owners {
            // The site is built from files. An export goes to whatever the page or the command line gives it to write to.
            let is_excepted =
                [("site", "std::fs"), ("export", "std::io"), ("ui", "std::io")].contains(&(&module, word));
            assert!(module == owner || is_excepted || !code.contains(word), "`{module}` uses {word}");
        }
    }
}

/// Yew matches unkeyed siblings from the end. A list that changed its length among them would make it rebuild
/// the ones before, and a field there would lose the focus.
#[test]
fn a_list_in_markup_has_no_siblings() {
    for (_, code) in modules() {
        for (start, _) in code.match_indices("{ for ") {
            let mut depth = 0;
            let length = code[start..].find(|c| {
                depth += i32::from(c == '{') - i32::from(c == '}');
                depth == 0
            });
            let (before, (list, after)) = (&code[..start], code[start..].split_at(length.unwrap() + 1));
            assert!(before.ends_with('>') && after.starts_with("</"), "put <> and </> around {list}");
        }
    }
}

/// Only the `html!` in `ui/prelude.rs` keeps its text current while a browser translates the page.
#[test]
fn all_markup_can_be_translated() {
    let users = modules().into_iter().filter(|(_, code)| code.contains("yew::prelude") || code.contains("yew::html"));
    assert_eq!(users.count(), 1);
}
