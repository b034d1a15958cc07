//! `minimax-lab marks`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::lesson::open_lesson;
use super::source::{in_file, read_bytes};
use super::{CommandError, note, tell};
use crate::choice::Choice;
use crate::export::marks_csv;
use crate::lesson::Marker;
use crate::wording::counted;

#[derive(Args)]
#[command(after_help = "\
The table goes to stdout as CSV. The class's habits, and each file that is not marked, go to stderr.

Example:
  minimax-lab marks week4.json hand-ins/*.json > marks.csv")]
pub(super) struct Marks {
    /// A lesson's file, its link, or a built-in one's name, such as homework
    lesson: PathBuf,
    /// The students' files, or folders of them
    #[arg(required = true, value_name = "HAND-IN")]
    hand_ins: Vec<PathBuf>,
}

impl Marks {
    pub fn run(&self) -> Result<String, CommandError> {
        let lesson = open_lesson(&self.lesson)?;
        let mut marker = Marker::new(&lesson).map_err(|error| in_file(&self.lesson, error))?;
        for path in self.hand_ins.iter().flat_map(|path| files_in(path)) {
            marker.add(&path.to_string_lossy(), read_bytes(&path).as_deref().map_err(ToString::to_string));
        }
        let book = marker.finish();
        for (file, reason) in &book.unmarked {
            tell("not marked", &format!("{file}: {reason}"));
        }
        for row in book.rows.iter().filter(|row| row.scores.contains(&None)) {
            tell("partly marked", &format!("{}: {}", row.student, row.notes.join(" ")));
        }
        note(&format!(
            "Marked {}, out of {}.",
            counted(book.rows.len() as u32, "hand-in", "hand-ins"),
            lesson.points().in_words()
        ));
        for (habit, students) in book.habits() {
            tell(
                "habit",
                &format!("{} ({}): {}", habit.keyword(), habit.title(), counted(students, "student", "students")),
            );
        }
        Ok(marks_csv(&book))
    }
}

/// Course systems give each student a folder. Anything that cannot be listed is left for its reader to refuse.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else { return vec![path.into()] };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| if path.is_symlink() { vec![path.clone()] } else { files_in(path) }).collect()
}
