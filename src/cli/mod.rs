//! The command line: results on stdout, notes and errors on stderr, and never a partial result.

mod autograder;
mod check;
mod exam_facts;
mod export;
mod generate;
mod grade;
mod installed_app;
mod lesson;
mod marks;
mod matrix;
mod no_tree;
mod png;
mod program;
mod python;
mod report;
mod rule_flags;
mod serve;
mod solve;
mod source;
mod worksheet;

use std::io::{ErrorKind, Read, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  minimax-lab serve
  minimax-lab solve --example default
  echo '[[3,12,8],[2,4,6],[14,5,2]]' | minimax-lab solve - --json
  minimax-lab export --example default --to svg > tree.svg
  minimax-lab generate --shape 3x3 --seed 7
  minimax-lab worksheet --shape 3x3 --seed 7 --count 30 --to html > exam.html
  minimax-lab grade --example default --answer answer.json
  minimax-lab lesson homework --to moodle --count 10 > quiz.xml
  minimax-lab marks homework hand-ins/*.json > marks.csv
  minimax-lab check --code multiAgents.py
  minimax-lab check --prune strict -- python3 my_search.py";

/// Minimax and alpha-beta pruning, one step at a time
#[derive(Parser)]
#[command(name = "minimax-lab", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Search a tree, and report its value, best line and cutoffs
    Solve(solve::Solve),
    /// Write a figure, the trace table, the tree or a link
    Export(export::ExportFlags),
    /// Print a random tree as JSON
    Generate(generate::Generate),
    /// Write printable variants of an exercise, or their key
    Worksheet(worksheet::WorksheetFlags),
    /// Mark a student's answer, and name the habit behind a wrong one
    Grade(grade::Grade),
    /// Write a lesson as a link, on paper, or for Moodle or Canvas
    Lesson(lesson::LessonFlags),
    /// Mark a class's hand-ins, as CSV
    Marks(marks::Marks),
    /// Find where a student's own minimax or alpha-beta goes wrong
    Check(check::Check),
    /// Make the ZIP with which Gradescope marks students' Python
    Autograder(autograder::Autograder),
    /// Open the app, on this computer alone
    Serve(serve::Serve),
}

/// The command line only ever prints an error, so any will do.
type CommandError = Box<dyn std::error::Error>;

/// Exits 1 for bad input, and 2 for bad usage.
pub fn run_command_line() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Solve(solve) => solve.run().map(as_lines),
        Command::Export(export) => export.run().map(as_lines),
        Command::Worksheet(worksheet) => worksheet.run().map(as_lines),
        Command::Grade(grade) => grade.run().map(as_lines),
        Command::Generate(generate) => generate.run().map(as_lines),
        Command::Lesson(lesson) => lesson.run().map(|()| Vec::new()),
        Command::Check(check) => check.run().map(as_lines),
        Command::Autograder(autograder) => autograder.run().map(as_lines),
        Command::Serve(serve) => serve.run().map(|()| Vec::new()),
        Command::Marks(marks) => marks.run().map(as_lines),
    };
    match result.and_then(|output| print(&mut &output[..])) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            tell("error", &problem.to_string());
            ExitCode::FAILURE
        }
    }
}

fn as_lines(text: String) -> Vec<u8> {
    if text.ends_with('\n') { text } else { text + "\n" }.into_bytes()
}

/// A reader such as `head` may stop early, and that is no error.
fn print(output: &mut dyn Read) -> Result<(), CommandError> {
    let mut stdout = std::io::stdout().lock();
    match std::io::copy(output, &mut stdout).and_then(|_| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("The result cannot be written: {error}.").into())
        }
        _ => Ok(()),
    }
}

fn note(text: &str) {
    tell("note", text);
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
fn tell(kind: &str, text: &str) {
    writeln!(std::io::stderr(), "{kind}: {text}").ok();
}
