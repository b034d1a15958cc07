//! The compiled program, as one file from Trunk, or split into a first file and the parts that come later.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use super::{File, Result, read};

/// Each set of parts that shares any code gets a file, so there are hundreds. Those up to this size travel as one.
const SMALL_FILE_BYTES: usize = 8_000;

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
        let mut small = Vec::new();
        let mut parts_with_small_files = BTreeSet::new();
        for (stem, users) in users_of_each_file(&stems) {
            let path = folder.join(stem).with_extension("wasm");
            tidy(&path)?;
            let bytes = read(&path)?;
            match users[..] {
                [part] => program.add(File::hashed(part, "wasm", bytes), users),
                _ if bytes.len() > SMALL_FILE_BYTES => program.add(File::hashed("shared", "wasm", bytes), users),
                _ => {
                    small.push(bytes);
                    parts_with_small_files.extend(users);
                }
            }
        }
        program.add(File::hashed("shared", "wasm", packed(&small)), parts_with_small_files);
        Ok(program)
    }

    pub fn add<'a>(&mut self, file: File, parts: impl IntoIterator<Item = &'a str>) {
        for part in parts {
            self.parts.entry(part.into()).or_default().push(self.later.len());
        }
        self.later.push(file);
    }
}

fn users_of_each_file(files_of_parts: &BTreeMap<String, Vec<String>>) -> BTreeMap<&str, Vec<&str>> {
    let mut users: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (part, files) in files_of_parts {
        for file in files {
            users.entry(file).or_default().push(part);
        }
    }
    users
}

/// An empty module that carries these in its custom sections. `assets/scripts/parts.js` takes them out.
fn packed(modules: &[Vec<u8>]) -> Vec<u8> {
    let mut pack = wasm_encoder::Module::new();
    for module in modules {
        pack.section(&wasm_encoder::CustomSection { name: "packed".into(), data: module.into() });
    }
    pack.finish()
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
