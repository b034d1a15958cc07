//! `minimax-lab autograder`, which makes the ZIP that Gradescope takes.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use clap::Args;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::CommandError;
use super::check::PartPoints;
use super::rule_flags::keywords;
use super::source::in_file;
use crate::choice::Choice;
use crate::code::{Assignment, fixed_parts};

/// Gradescope runs this once, in `/autograder/source`, when it builds the image. Unpacking needs neither pip nor a network.
const SETUP: &str = r#"#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
command -v python3 >/dev/null || { apt-get update && apt-get install -y python3; }
python3 -m zipfile -e minimax_lab-*.whl wheel
install -m 755 wheel/*.data/scripts/minimax-lab minimax-lab
./minimax-lab --version
"#;

#[derive(Args)]
#[command(after_help = "\
Example:
  minimax-lab autograder --file multiAgents.py --assignment pacman --wheel minimax_lab-*manylinux*x86_64.whl \\
    --part MinimaxAgent=5 --part AlphaBetaAgent=5 --site https://example.org/lab/ --output autograder.zip")]
pub(super) struct Autograder {
    /// The name of the file that students hand in
    #[arg(long, value_name = "NAME")]
    file: String,
    /// Which assignment it is. Without this, it is found from each file
    #[arg(long, value_name = "NAME", value_parser = keywords::<Assignment>())]
    assignment: Option<Assignment>,
    /// A part and its points. Give it once for each part [default: 1 for every part]
    #[arg(long, value_name = "NAME=POINTS")]
    part: Vec<PartPoints>,
    /// Your own copy of the site, for the links in the feedback
    #[arg(long, value_name = "URL")]
    site: String,
    /// This command's wheel for Linux on x86-64
    #[arg(long, value_name = "FILE")]
    wheel: PathBuf,
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    output: PathBuf,
}

impl Autograder {
    pub fn run(&self) -> Result<String, CommandError> {
        self.check_flags()?;
        let (name, wheel) = self.read_wheel()?;
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in
            [("setup.sh", SETUP.as_bytes()), ("run_autograder", self.script().as_bytes()), (&name, &wheel)]
        {
            archive.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
            archive.write_all(bytes)?;
        }
        std::fs::write(&self.output, archive.finish()?.into_inner())
            .map_err(|error| in_file(&self.output, format!("It cannot be written: {error}.")))?;
        Ok(format!("Upload {} under Configure Autograder in Gradescope.", self.output.display()))
    }

    /// A slip here would show only once the whole class had lost its marks.
    fn check_flags(&self) -> Result<(), CommandError> {
        if ![".py", ".ipynb"].iter().any(|ending| self.file.ends_with(ending)) || self.file.contains(['/', '\\']) {
            return Err("--file takes the name of a Python file with no folder, such as multiAgents.py.".into());
        }
        if !["http://", "https://"].iter().any(|scheme| self.site.starts_with(scheme)) {
            return Err("--site takes a whole address, such as https://example.org/lab/.".into());
        }
        let known = self.assignment.and_then(fixed_parts);
        for (place, PartPoints { name, .. }) in self.part.iter().enumerate() {
            if self.part[..place].iter().any(|earlier| earlier.name == *name) {
                return Err(format!("The part {name} is given twice.").into());
            }
            if let Some(known) = known.as_ref().filter(|known| !known.contains(&name.as_str())) {
                return Err(format!("This assignment has no part {name}. Expected one of {}.", known.join(", ")).into());
            }
        }
        Ok(())
    }

    fn read_wheel(&self) -> Result<(String, Vec<u8>), CommandError> {
        let name = self.wheel.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !(name.starts_with("minimax_lab-") && name.contains("linux") && name.ends_with("x86_64.whl")) {
            return Err(in_file(
                &self.wheel,
                "Gradescope runs Linux. Expected a wheel named like minimax_lab-…-manylinux…_x86_64.whl.",
            ));
        }
        let bytes =
            std::fs::read(&self.wheel).map_err(|error| in_file(&self.wheel, format!("It cannot be read: {error}.")))?;
        let has_command = ZipArchive::new(Cursor::new(&bytes))
            .is_ok_and(|wheel| wheel.file_names().flatten().any(|name| name.ends_with(".data/scripts/minimax-lab")));
        if has_command { Ok((name, bytes)) } else { Err(in_file(&self.wheel, "It does not hold the command.")) }
    }

    /// Gradescope copies it to `/autograder`, and runs it for each submission.
    fn script(&self) -> String {
        let mut flags = vec![format!("--named={}", self.file), format!("--site={}", self.site)];
        flags.extend(self.assignment.map(|assignment| format!("--assignment={}", assignment.keyword())));
        flags.extend(self.part.iter().map(|part| format!("--part={}={}", part.name, part.points)));
        let quoted: Vec<String> = flags.iter().map(|flag| format!("'{}'", flag.replace('\'', r"'\''"))).collect();
        let check = format!(
            "source/minimax-lab check --code submission --gradescope results/results.json {}",
            quoted.join(" ")
        );
        format!(
            "#!/usr/bin/env bash\ncd \"$(dirname \"$0\")\" || exit\n# A file that cannot be checked still gets a result, which says why.\n{check} || [ -s results/results.json ]\n"
        )
    }
}
