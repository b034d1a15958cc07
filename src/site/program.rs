//! The compiled program, as one file from Trunk, or split into a first file and the parts that come later.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use super::{File, Result, read};

pub(super) struct Program {
    pub glue: File,
    pub first: File,
    /// A file may hold code that several parts share.
    pub later: Vec<File>,
    /// This lists the places in `later` of each part's files.
    pub parts: BTreeMap<String, Vec<usize>>,
}

impl Program {
    /// wasm-bindgen has left the program in the folder.
    pub fn whole(folder: &Path) -> Result<Self> {
        Ok(Self {
            glue: File::hashed("page", "js", read(&folder.join("web.js"))?),
            first: File::hashed("page", "wasm", read(&folder.join("web_bg.wasm"))?),
            later: Vec::new(),
            parts: BTreeMap::new(),
        })
    }

    /// `linked` is the linker's own output, with its relocations. It has to be split before wasm-bindgen sees it.
    pub fn split(linked: &Path) -> Result<Self> {
        let folder = linked.with_extension("parts");
        let first = folder.join("web.wasm");
        let bytes = read(linked)?;
        let mut options = wasm_split_cli_support::Options::new(&bytes);
        options.output_dir = &folder;
        options.main_out_path = &first;
        let stems: BTreeMap<String, Vec<String>> =
            wasm_split_cli_support::transform(options)?.prefetch_map.into_iter().collect();

        let flags = "--target web --no-typescript --keep-lld-exports --no-demangle";
        run(Command::new("wasm-bindgen").args(flags.split(' ')).arg("--out-dir").arg(&folder).arg(&first))?;
        tidy(&folder.join("web_bg.wasm"))?;

        let mut program = Self::whole(&folder)?;
        let mut known = Vec::new();
        for (part, own) in &stems {
            for stem in own {
                if !known.contains(&stem) {
                    known.push(stem);
                    let is_shared = stems.values().filter(|others| others.contains(stem)).count() > 1;
                    let name = if is_shared { "shared" } else { part };
                    let path = folder.join(stem).with_extension("wasm");
                    tidy(&path)?;
                    program.later.push(File::hashed(name, "wasm", read(&path)?));
                }
                program.parts.entry(part.clone()).or_default().extend(known.iter().position(|known| *known == stem));
            }
        }
        Ok(program)
    }
}

/// Binaryen drops the names and the linker's padding. Sorting by name first puts like functions side by side, where
/// gzip finds them. Its optimising passes save nothing more.
fn tidy(wasm: &Path) -> Result<()> {
    let features =
        "bulk-memory reference-types multivalue sign-ext nontrapping-float-to-int mutable-globals".split(' ');
    let mut command = Command::new("wasm-opt");
    command.args(features.map(|feature| format!("--enable-{feature}")));
    run(command
        .args(["--quiet", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"])
        .arg(wasm)
        .arg("-o")
        .arg(wasm))
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output().map_err(|error| format!("{command:?} could not be run: {error}"))?;
    if output.status.success() {
        Ok(())
    } else {
        Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into())
    }
}
