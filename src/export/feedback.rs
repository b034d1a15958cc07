//! One web page for each student, with their answers, the right ones and the teacher's comments.

use std::collections::HashSet;

use super::figure::whole_or_folded;
use super::svg::element;
use super::{ExportError, escape_markup};
use crate::lesson::marks::{Cell, Column, Gradebook, Outcome, Review, Row};
use crate::lesson::{Exercises, Lesson, OwnQuestion};
use crate::markdown::{Formulas, to_html};
use crate::practice::Question;
use crate::progress::{self, Phase};
use crate::scene::{Blank, Subject};

const WIDTH: f32 = 640.0;
const STYLE: &str = "\
body { max-width: 64em; margin: auto; padding: 1em; color: #1c2130; background: #fff; font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
section { margin-top: 1.5em; border-top: 1px solid #dcdad2; break-inside: avoid }
h2 { display: flex; gap: 1em; justify-content: space-between; font-size: 1.2em }
h2 span { flex: none }
h3 { margin: 0; color: #535b70; font-size: .9em }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr)); gap: 1.5em }
svg { max-width: 100%; height: auto }
aside { margin-top: .8em; padding: .7em 1em .1em; border-radius: 10px; background: #f6f5f1 }
";

/// Gives each file's name and text, one student at a time.
pub(crate) fn feedback_files<'a>(
    lesson: &'a Lesson,
    book: &'a Gradebook,
) -> impl Iterator<Item = Result<(String, String), ExportError>> + 'a {
    let exercises = Exercises::new(lesson);
    let mut taken = HashSet::new();
    (0..).zip(&book.rows).map(move |(done, row)| {
        progress::report(Phase::Marking, done, book.rows.len() as u32);
        Ok((file_name(&row.student, &mut taken), file(lesson, &exercises, book, row)?))
    })
}

/// An id is anyone's text, so only what is safe in a name on every system is kept.
fn file_name(student: &str, taken: &mut HashSet<String>) -> String {
    let safe = |c: char| if c.is_alphanumeric() || "-_@.".contains(c) { c } else { '_' };
    let stem: String = student.chars().take(50).map(safe).collect();
    let stem = stem.replace("..", "_");
    let start =
        stem.split('.').next().unwrap_or_default().trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    let is_special =
        stem.starts_with(['.', '-']) || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&start.as_str());
    let stem = if is_special { format!("_{stem}") } else { stem };
    let mut names =
        (1..).map(|number| if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") });
    names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}

fn file(lesson: &Lesson, exercises: &Exercises, book: &Gradebook, row: &Row) -> Result<String, ExportError> {
    let (title, student) = (escape_markup(lesson.name()), escape_markup(&row.student));
    let waiting = if row.is_waiting() { " Some answers are not marked yet." } else { "" };
    let late = if row.is_late { " It was handed in late." } else { "" };
    let mut html = format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}: {student}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body>\n<h1>{title}</h1>\n\
         <p>Feedback for <b>{student}</b>, whose total is <b>{} of {}</b>.{waiting}{late}</p>\n",
        row.total(),
        book.points().in_words(),
    );
    for (column, cell) in book.columns.iter().zip(&row.cells) {
        let page = &lesson.pages[column.place];
        let posed = page.has_exercise().then(|| exercises.for_student(column.place, &row.student)).transpose()?;
        html += &format!("<section>\n{}{}", heading(column, cell), markdown(&page.text));
        if let Some(own) = page.own() {
            html.extend(posed.map(|posed| picture(&Blank(posed.trace.tree()), "Your tree")));
            html += &own_question(own, cell);
        } else if let Some(question) = posed.as_ref().and_then(|posed| posed.question()) {
            html += &tree_question(&question, cell);
        }
        html += &aside("Why", &markdown(&page.explanation));
        html += &aside("Your teacher's comment", &markdown(&cell.comment));
        html += "</section>\n";
    }
    Ok(html + "</body>\n</html>\n")
}

fn heading(Column { label, title, points, .. }: &Column, cell: &Cell) -> String {
    let score = cell.score().map_or("Not marked".into(), |score| format!("{score} of {points}"));
    let changed = cell.given.zip(cell.automatic_score()).filter(|(given, automatic)| given != automatic);
    let note = changed.map_or(String::new(), |(_, automatic)| {
        paragraph(&format!("Your teacher changed this mark from {automatic}."))
    });
    format!("<h2>{label} {} <span>{score}</span></h2>\n{note}", escape_markup(title))
}

fn own_question(own: &OwnQuestion, cell: &Cell) -> String {
    let answer = own.answer_as_markdown(cell).map_or_else(|| no_answer(cell), |answer| markdown(&answer));
    markdown(&own.prompt) + &sides(&answer, &markdown(&own.key_as_markdown().unwrap_or_default()))
}

fn tree_question(question: &Question, cell: &Cell) -> String {
    let review = Review::new(question, cell);
    let mut sheet = question.sheet(&review.answer);
    sheet.verdict = review.verdict.as_ref();
    let answer = picture(&sheet, "Your tree, with your answer")
        + &review.answer_in_words.as_deref().map_or_else(|| no_answer(cell), paragraph);
    let key = if review.verdict.as_ref().is_some_and(|verdict| verdict.is_right()) {
        paragraph("Yours is right.")
    } else {
        picture(&question.sheet(&question.key()), "The right answer") + &paragraph(&question.key_in_words())
    };
    let habit = cell.habit.map_or(String::new(), |habit| format!("A likely habit: {}", habit.title()));
    [
        paragraph(&format!("{} {}", question.task(), question.rules_in_words())),
        sides(&answer, &key),
        aside("Where it goes wrong", &review.faults().map(paragraph).collect::<String>()),
        aside(&habit, &review.diagnosis.as_deref().map(paragraph).unwrap_or_default()),
    ]
    .concat()
}

fn no_answer(cell: &Cell) -> String {
    paragraph(if cell.outcome == Outcome::Blank {
        "You gave no answer."
    } else {
        "This question changed after you had the lesson."
    })
}

fn sides(answer: &str, key: &str) -> String {
    let key = if key.is_empty() { String::new() } else { format!("<div><h3>The right answer</h3>\n{key}</div>") };
    format!("<div class=\"sides\"><div><h3>Your answer</h3>\n{answer}</div>{key}</div>\n")
}

fn aside(title: &str, html: &str) -> String {
    if html.is_empty() { String::new() } else { format!("<aside><h3>{}</h3>\n{html}</aside>\n", escape_markup(title)) }
}

fn picture(subject: &dyn Subject, title: &str) -> String {
    element(&whole_or_folded(subject, WIDTH), title)
}

fn markdown(text: &str) -> String {
    to_html(text, Formulas::MathMl)
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", escape_markup(text))
}
