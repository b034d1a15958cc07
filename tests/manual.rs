//! Every `minimax-lab` command in the docs is run, in order, in a folder of its page's own.
#![cfg(all(feature = "cli", unix))]

use std::path::Path;
use std::process::Command;

#[test]
fn every_command_in_the_docs_works() {
    let programs = Path::new(env!("CARGO_BIN_EXE_minimax-lab")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut blocks_run = 0;
    for page in Path::new("docs").read_dir().unwrap().map(|entry| entry.unwrap().path()).chain(["README.md".into()]) {
        let Ok(text) = std::fs::read_to_string(&page) else { continue };
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(page.file_name().unwrap());
        std::fs::create_dir_all(&folder).unwrap();
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for block in blocks.filter(|block| block.contains("minimax-lab ")) {
            let output = Command::new("bash")
                .args(["-eo", "pipefail", "-c", block])
                .env("PATH", &path)
                .current_dir(&folder)
                .output()
                .unwrap();
            assert!(
                output.status.success(),
                "{}:\n{block}\n{}",
                page.display(),
                String::from_utf8_lossy(&output.stderr)
            );
            blocks_run += 1;
        }
    }
    assert!(blocks_run >= 5);
}
