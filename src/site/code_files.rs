//! The editor and Python, which only the Code view fetches.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::{File, Result, read};
use crate::code::PACKAGE;

/// `scripts/setup.sh` leaves the bundle here, if the machine can get Node.
const TOOLS: &str = "target/code-tools.js";
const PYODIDE: &str = "assets/code/node_modules/pyodide";
/// Some hosts send `.mjs` under the wrong type, so those files are named `.js`.
const PYODIDE_FILES: [(&str, &str, &str); 5] = [
    ("loader", "pyodide.mjs", "js"),
    ("glue", "pyodide.asm.mjs", "js"),
    ("program", "pyodide.asm.wasm", "wasm"),
    ("library", "python_stdlib.zip", "zip"),
    ("lock", "pyodide-lock.json", "json"),
];

/// `assets/scripts/page.d.ts` has the same fields.
#[derive(Serialize)]
pub(super) struct CodeFiles {
    tools: String,
    python: BTreeMap<&'static str, Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: String,
    bytes: usize,
}

/// Writes the files into the site's `code` folder. Gives `None` if they have not been fetched.
pub(super) fn write(site: &Path) -> Result<Option<CodeFiles>> {
    if !Path::new(TOOLS).exists() || !Path::new(PYODIDE).exists() {
        return Ok(None);
    }
    std::fs::create_dir_all(site.join("code"))?;
    let save = |stem: &str, ending: &str, bytes: Vec<u8>| -> Result<Listed> {
        let file = File::hashed(&format!("code/{stem}"), ending, bytes);
        std::fs::write(site.join(&file.name), &file.bytes)?;
        Ok(Listed { name: file.name, bytes: file.bytes.len() })
    };
    let mut python = BTreeMap::new();
    for (role, name, ending) in PYODIDE_FILES {
        python.insert(role, save(&format!("pyodide-{role}"), ending, read(&Path::new(PYODIDE).join(name))?)?);
    }
    python.insert("worker", save("worker", "js", read(Path::new("assets/code/worker.js"))?)?);
    python.insert("package", save("package", "json", serde_json::to_vec(PACKAGE)?)?);
    Ok(Some(CodeFiles { tools: save("tools", "js", read(Path::new(TOOLS))?)?.name, python }))
}
