//! Turns Trunk's output into the site: the first screen in the HTML, the loader, the service worker and the one-file
//! edition. Compiled programs and their generated glue are only renamed.

mod code_files;
mod first_screen;
mod manual;
mod program;

use code_files::CodeFiles;
use program::Program;
use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;

/// Nothing that these style can show before the extras have arrived.
const SHEETS_OF_EXTRAS: [&str; 5] = ["board", "evaluation", "gallery", "own-steps", "task"];

/// The scripts that must run before the first paint, and those that load the programs.
const EARLY_SCRIPTS: [&str; 2] = ["trouble.js", "first-screen.js"];
const LOADER_SCRIPTS: [&str; 7] =
    ["download.js", "folders.js", "parts.js", "job-server.js", "jobs.js", "edition.js", "start.js"];
/// The page and its styles name these.
const ASSETS: [&str; 4] = ["favicon.svg", "fonts/sans.woff2", "fonts/sans-bold.woff2", "fonts/mono.woff2"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Only a release is kept for use offline, since a kept copy would hide each rebuild.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Development,
    Release,
}

/// What the loader needs to know. `assets/scripts/page.d.ts` has the same fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    page_glue: String,
    page_program: String,
    page_bytes: usize,
    worker_script: String,
    /// A part lists the places of its files in `later_files`.
    parts: BTreeMap<String, Vec<usize>>,
    later_files: Vec<String>,
    offline_release: Option<String>,
    /// The one-file edition has none.
    code_files: Option<CodeFiles>,
}

struct File {
    name: String,
    bytes: Vec<u8>,
}

impl File {
    /// The name holds a hash, so that no cache can mix two releases.
    fn hashed(stem: &str, ending: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{stem}-{}.{ending}", fingerprint(&bytes)), bytes }
    }

    fn data_address(&self) -> String {
        let media_type = match self.name.rsplit('.').next() {
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("svg") => "image/svg+xml",
            Some("woff2") => "font/woff2",
            _ => "application/wasm",
        };
        format!("data:{media_type};base64,{}", STANDARD.encode(&self.bytes))
    }
}

/// Finishes the site that Trunk has left in `folder`. It runs in the project's root. Given the linker's output, it
/// splits that, in place of Trunk's program.
pub fn finish_site(folder: &Path, build: Build, linked: Option<&Path>) -> Result<()> {
    let mut program = linked.map_or_else(|| Program::whole(folder), Program::split)?;
    fs::remove_file(folder.join("web.js"))?;
    fs::remove_file(folder.join("web_bg.wasm"))?;
    let worker_script = File::hashed("worker-start", "js", scripts(&["job-server.js", "worker.js"])?.into());

    // A part's styles come with it. Learn's text is in the page already, so its styles must be too.
    let later_sheets: Vec<String> = program.parts.keys().filter(|part| *part != "learn").cloned().collect();
    let mut first_styles = String::new();
    for sheet in crate::styles::sheets(Path::new("styles"))? {
        let part = if SHEETS_OF_EXTRAS.contains(&sheet.name.as_str()) { "extras" } else { &sheet.name };
        if later_sheets.iter().any(|later| later == part) {
            program.add(File::hashed(&sheet.name, "css", sheet.css.into()), [part]);
        } else {
            first_styles += &sheet.css;
        }
    }

    let manifest = |address: fn(&File) -> String, offline_release, code_files| {
        let manifest = Manifest {
            page_glue: address(&program.glue),
            page_program: address(&program.first),
            page_bytes: program.first.bytes.len(),
            worker_script: address(&worker_script),
            parts: program.parts.clone(),
            later_files: program.later.iter().map(address).collect(),
            offline_release,
            code_files,
        };
        json_element("manifest", &manifest)
    };
    let early = scripts(&EARLY_SCRIPTS)?;
    let loader = scripts(&LOADER_SCRIPTS)?;
    let page = String::from_utf8(read(&folder.join("index.html"))?)?;
    let page = fill(&page, "<!--STYLES-->", &format!("<style>\n{first_styles}</style>"))?;
    let page = fill(&page, "<!--FIRST SCREEN-->", &first_screen::markup())?;
    let page = fill(&page, "<!--LEARN-->", &crate::views::learn::components::render_learn_text())?;
    let sizes = json_element("first-screen-sizes", &first_screen::sizes()?)?;
    let with_scripts = |early: &str, manifest: &str, loader: &str| {
        fill(&fill(&page, "<!--EARLY SCRIPT-->", early)?, "<!--LOADER-->", &[&sizes, manifest, loader].join("\n"))
    };

    let assets = ASSETS.map(|name| Ok(File { name: name.into(), bytes: read(&folder.join(name))? }));
    let assets = assets.into_iter().collect::<Result<Vec<File>>>()?;

    let inline = |script| format!("<script>\n{script}</script>");
    let mut one_file = with_scripts(&inline(&early), &manifest(File::data_address, None, None)?, &inline(&loader))?;
    for asset in &assets {
        one_file = fill(&one_file, &asset.name, &asset.data_address())?;
    }
    // The manual's pages are not beside that file.
    let one_file = fill(&one_file, "</head>", "<style>.manual-link{display:none!important}</style></head>")?;
    fs::write(folder.join("minimax-lab.html"), one_file)?;
    manual::write(folder)?;

    let (early, loader) = (File::hashed("early", "js", early.into()), File::hashed("loader", "js", loader.into()));
    let files: Vec<&File> = [&program.glue, &program.first, &worker_script, &early, &loader]
        .into_iter()
        .chain(&program.later)
        .chain(&assets)
        .collect();
    let code_files = code_files::write(folder)?;
    let release = fingerprint(&(
        &page,
        &sizes,
        serde_json::to_string(&code_files)?,
        files.iter().map(|file| &file.bytes).collect::<Vec<_>>(),
    ));
    let hosted = with_scripts(
        &format!("<script src=\"{}\"></script>", early.name),
        &manifest(|file| file.name.clone(), (build == Build::Release).then(|| release.clone()), code_files)?,
        &format!("<script src=\"{}\" async></script>", loader.name),
    )?;
    fs::write(folder.join("index.html"), hosted)?;
    for file in &files {
        fs::write(folder.join(&file.name), &file.bytes)?;
    }

    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    let service_worker = fill(&scripts(&["service-worker.js"])?, "RELEASE_FILES", &names.join(" "))?;
    Ok(fs::write(folder.join("service-worker.js"), fill(&service_worker, "RELEASE_ID", &release)?)?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(fs::read(path).map_err(|error| format!("{} cannot be read: {error}", path.display()))?)
}

fn scripts(names: &[&str]) -> Result<String> {
    names.iter().map(|name| Ok(String::from_utf8(read(&Path::new("assets/scripts").join(name))?)?)).collect()
}

fn fill(text: &str, mark: &str, filling: &str) -> Result<String> {
    let (before, after) = text.split_once(mark).ok_or_else(|| format!("The mark {mark} is missing."))?;
    Ok([before, filling, after].concat())
}

/// A content security policy lets this through, since it is data and not a script.
fn json_element(id: &str, value: &impl Serialize) -> Result<String> {
    let json = serde_json::to_string(value)?.replace("</", "<\\/");
    Ok(format!("<script id=\"{id}\" type=\"application/json\">{json}</script>"))
}

fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
