//! The parts of a module must not import one another in a circle. Each may use what the module itself declares.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::{Source, sources};

type Path = Vec<String>;
/// Each module is listed with those of its siblings that it, or anything within it, imports.
type Imports = BTreeMap<Path, BTreeSet<Path>>;

/// Gives each name in `a::{b, c::d}` as a whole path.
fn expanded(tree: &str) -> Vec<Path> {
    let Some((start, list)) = tree.split_once('{') else {
        return vec![tree.split(" as ").next().unwrap().split("::").map(|part| part.trim().to_owned()).collect()];
    };
    let mut depth = 0;
    let is_between = move |c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    };
    let items = list.trim_end().strip_suffix('}').unwrap().split(is_between).filter(|item| !item.trim().is_empty());
    items.flat_map(|item| expanded(&format!("{start}{}", item.trim()))).collect()
}

/// Gives a path that is written in a module as one from the crate's root.
fn absolute(module: &[String], written: &[String]) -> Path {
    match written[0].as_str() {
        "crate" => written[1..].to_vec(),
        "super" => absolute(&module[..module.len() - 1], &written[1..]),
        _ => [module, written].concat(),
    }
}

fn imports(sources: &[Source]) -> Imports {
    let uses = Regex::new(r"(?m)^(?:pub(?:\(\w+\))? )?use ([^;]+);").unwrap();
    let inline = Regex::new(r"\b(?:crate|super)(?:::\w+)+").unwrap();
    let comments = Regex::new(r"(?m)^ *//.*$").unwrap();
    let used = |source: &Source| -> Vec<Path> {
        let trees = uses.captures_iter(&source.code).flat_map(|found| expanded(&found[1]));
        trees.map(|written| absolute(&source.path, &written)).collect()
    };
    // A name that a module has imported stands for the one that it came from.
    let mut origins = BTreeMap::new();
    for source in sources {
        for origin in used(source) {
            origins.insert([&source.path[..], &origin[origin.len() - 1..]].concat(), origin);
        }
    }
    let modules: BTreeSet<&Path> = sources.iter().map(|source| &source.path).collect();
    let mut imports = Imports::new();
    for source in sources {
        let code = comments.replace_all(&source.code, "");
        let named = inline.find_iter(&code).map(|found| absolute(&source.path, &expanded(found.as_str())[0]));
        for mut target in used(source).into_iter().chain(named) {
            let shared = |target: &Path| source.path.iter().zip(target).take_while(|(one, other)| one == other).count();
            if let Some(name) = target.get(..=shared(&target)).filter(|name| !modules.contains(&name.to_vec())) {
                target = origins.get(name).cloned().unwrap_or(target);
            }
            if let Some((own, other)) = source.path.get(..=shared(&target)).zip(target.get(..=shared(&target)))
                && modules.contains(&other.to_vec())
            {
                imports.entry(own.to_vec()).or_default().insert(other.to_vec());
            }
        }
    }
    imports
}

/// Gives the imports that lie on a circle, as sentences.
fn circles(imports: &Imports) -> Vec<String> {
    let leads = |from: &Path, to: &Path| {
        let mut reached = vec![from];
        let mut done = 0;
        while let Some(&module) = reached.get(done) {
            let new: Vec<&Path> =
                imports.get(module).into_iter().flatten().filter(|next| !reached.contains(next)).collect();
            reached.extend(new);
            done += 1;
        }
        reached.contains(&to)
    };
    let all = imports.iter().flat_map(|(module, imported)| imported.iter().map(move |other| (module, other)));
    all.filter(|(module, other)| leads(other, module))
        .map(|(module, other)| format!("{} imports {}", module.join("::"), other.join("::")))
        .collect()
}

#[test]
fn no_parts_of_a_module_import_one_another_in_a_circle() {
    let found = circles(&imports(&sources()));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_name_that_the_module_passes_on() {
    let source = |path: &str, code: &str| Source { path: expanded(path).remove(0), code: code.into() };
    let sources = [
        source("m", "pub use a::{A, Other};"),
        source("m::a", "fn f() { super::b::g() }"),
        source("m::b", "use super::{A, Own};"),
    ];
    assert_eq!(circles(&imports(&sources)), ["m::a imports m::b", "m::b imports m::a"]);
}
