//! `minimax-lab marks`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::lesson::open_lesson;
use super::source::{in_file, read_bytes, read_text};
use super::{CommandError, note, tell};
use crate::choice::Choice;
use crate::export::{feedback_files, marks_csv};
use crate::lesson::Lesson;
use crate::lesson::marks::{Gathered, Gradebook, Marking, Roster, gather, is_marking, mark};
use crate::wording::counted;

#[derive(Args)]
#[command(after_help = "\
The table goes to stdout as CSV. The class's habits, and each file that is not marked, go to stderr.

Examples:
  minimax-lab marks week4.json hand-ins/*.json > marks.csv
  minimax-lab marks week4.json submissions.zip --roster grades.csv --feedback feedback > import.csv")]
pub(super) struct Marks {
    /// A lesson's file, its link, a built-in one's name such as homework, or a file of marking from the page
    lesson: PathBuf,
    /// The students' files, or folders or ZIPs of them
    #[arg(value_name = "HAND-IN")]
    hand_ins: Vec<PathBuf>,
    /// The gradebook that Moodle or Canvas exported. Prints one that the same system imports
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Write one web page for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
}

impl Marks {
    pub fn run(&self) -> Result<String, CommandError> {
        let (lesson, marking) = self.read_lesson()?;
        let read_roster = |path: &PathBuf| Roster::read(&read_text(path)?).map_err(|error| in_file(path, error));
        let roster = self.roster.as_ref().map(read_roster).transpose()?;
        let mut hand_ins = marking.hand_ins().map_err(|error| in_file(&self.lesson, error))?;
        hand_ins.extend(self.read_hand_ins()?);
        let book = marking.applied_to(mark(&lesson, &hand_ins).map_err(|error| in_file(&self.lesson, error))?);
        if let Some(folder) = &self.feedback {
            write_feedback(folder, &lesson, &book)?;
        }
        report(&book);
        let Some(roster) = roster else { return Ok(marks_csv(&book)) };
        let pairing = roster.pair(&book, &marking.chosen_rows);
        for (student, reason) in &pairing.unmatched {
            let row = &book.rows[*student];
            tell(
                "not in the gradebook",
                &format!("{}, with {} in {}: {reason}", row.student, row.total().in_words(), row.file),
            );
        }
        for row in book.rows.iter().filter(|row| row.is_late) {
            tell("late", &row.student);
        }
        Ok(roster.with_totals(lesson.name(), &book, &pairing))
    }

    /// Only the teacher's own argument can be a file of marking, so that no student can hand in marks.
    fn read_lesson(&self) -> Result<(Lesson, Marking), CommandError> {
        let text = self.lesson.is_file().then(|| read_text(&self.lesson)).transpose()?;
        match text.filter(|text| is_marking(text)) {
            Some(text) => Marking::read(&text).map_err(|error| in_file(&self.lesson, error)),
            None if self.hand_ins.is_empty() => {
                let advice = "give at least one HAND-IN after the lesson\n";
                clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, advice).exit()
            }
            None => Ok((open_lesson(&self.lesson)?, Marking::default())),
        }
    }

    fn read_hand_ins(&self) -> Result<Gathered, CommandError> {
        let mut gathered = Gathered::default();
        for given in &self.hand_ins {
            for path in files_in(given) {
                let (name, bytes) = (path.to_string_lossy(), read_bytes(&path));
                match gather(&mut gathered, &name, bytes.as_deref().map_err(ToString::to_string)) {
                    Err(error) if self.hand_ins.len() == 1 && path == *given => return Err(in_file(&path, error)),
                    // Among other files, a ZIP is most likely one student's.
                    Err(error) => drop(gathered.refused.insert((name.into(), error.to_string()))),
                    Ok(()) => {}
                }
            }
        }
        Ok(gathered)
    }
}

fn report(book: &Gradebook) {
    for (file, reason) in &book.unmarked {
        tell("not marked", &format!("{file}: {reason}"));
    }
    for row in book.rows.iter().filter(|row| row.is_waiting()) {
        tell("partly marked", &format!("{}: {}", row.student, book.notes(row).join(" ")));
    }
    note(&format!(
        "Marked {}, out of {}.",
        counted(book.rows.len() as u32, "hand-in", "hand-ins"),
        book.points().in_words()
    ));
    for (habit, students) in book.habits() {
        tell(
            "habit",
            &format!("{} ({}): {}", habit.keyword(), habit.title(), counted(students, "student", "students")),
        );
    }
}

fn write_feedback(folder: &Path, lesson: &Lesson, book: &Gradebook) -> Result<(), CommandError> {
    let unwritable = |path: &Path, error| in_file(path, format!("It cannot be written: {error}."));
    std::fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    for file in feedback_files(lesson, book) {
        let (name, html) = file?;
        let path = folder.join(name);
        std::fs::write(&path, html).map_err(|error| unwritable(&path, error))?;
    }
    Ok(())
}

/// Course systems give each student a folder. Anything that cannot be listed is left for its reader to refuse.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else { return vec![path.into()] };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| if path.is_symlink() { vec![path.clone()] } else { files_in(path) }).collect()
}
