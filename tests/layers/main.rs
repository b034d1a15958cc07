//! Rules of the code that the compiler cannot check. Imports follow the table in `docs/architecture.md`.

mod circles;

use std::path::{Path, PathBuf};

/// One file of the crate, without its tests.
struct Source {
    /// This is its module's path, such as `["views", "play", "state"]`.
    path: Vec<String>,
    code: String,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn sources() -> Vec<Source> {
    let source = |file: PathBuf| {
        let module = file.to_str()?.strip_suffix(".rs")?.trim_end_matches("/mod");
        let path: Vec<String> = module.split('/').skip(1).map(String::from).collect();
        if path.iter().any(|part| part == "tests") || ["lib", "main", "bin", "testing"].contains(&path[0].as_str()) {
            return None;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        Some(Source { path, code: text.split("#[cfg(test)]\nmod tests {").next()?.to_owned() })
    };
    files(Path::new("src")).into_iter().filter_map(source).collect()
}

impl Source {
    fn name(&self) -> String {
        self.path.join("::")
    }

    fn is_component(&self) -> bool {
        ["ui", "page"].contains(&self.path[0].as_str()) || self.path.iter().any(|part| part == "components")
    }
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
    for source in sources() {
        let module = &source.path[0];
        for path in source.code.split("crate::").skip(1) {
            let imported = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(imported == module || row(imported) < row(module), "`{}` imports `{imported}`", source.name());
        }
    }
}

#[test]
fn only_components_know_the_browser() {
    // The registry and the site only hand components on.
    for source in
        sources().iter().filter(|source| !source.is_component() && source.name() != "views" && source.path[0] != "site")
    {
        for word in ["yew::", "web_sys::", "js_sys::", "wasm_bindgen", "gloo_", "crate::ui::", "components::"] {
            assert!(!source.code.contains(word), "`{}` uses {word}", source.name());
        }
    }
}

#[test]
fn only_the_command_line_and_the_site_know_files() {
    for source in sources().iter().filter(|source| !["cli", "site", "styles"].contains(&source.path[0].as_str())) {
        assert!(!source.code.contains("std::fs"), "`{}` uses std::fs", source.name());
        // An export goes to whatever it is given to write to, and a class's ZIP is read from memory.
        let may_stream =
            source.path[0] == "export" || source.name() == "lesson::marks::gathering" || source.is_component();
        assert!(may_stream || !source.code.contains("std::io"), "`{}` uses std::io", source.name());
    }
}

/// Yew matches unkeyed siblings from the end. A list that changed its length among them would make it rebuild
/// the ones before, and a field there would lose the focus.
#[test]
fn a_list_in_markup_has_no_siblings() {
    for Source { code, .. } in sources() {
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
    let users =
        sources().into_iter().filter(|Source { code, .. }| code.contains("yew::prelude") || code.contains("yew::html"));
    assert_eq!(users.count(), 1);
}
