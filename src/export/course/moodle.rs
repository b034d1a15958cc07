//! Moodle XML. Each question is of the type "Embedded answers (Cloze)", and each page has a category of its own, from
//! which a quiz can draw a random question.

use super::{Item, Quiz, escape_fields, paragraph};
use crate::export::{Drawing, Piece, escape_markup};
use crate::practice::Field;

/// In characters. The least holds a bound with fifteen decimal places, and Moodle makes no box wider than the most.
const BOX_WIDTHS: std::ops::RangeInclusive<usize> = 24..=60;

pub(super) fn sheet(quiz: &Quiz, index: usize) -> Result<Vec<Piece>, String> {
    let slot = quiz.slots[index];
    let item = quiz.item(slot)?;
    let mut before = String::new();
    if index == 0 {
        before += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n";
    }
    if slot.variant == 1 {
        // One slash would start a subcategory.
        let [lesson, page] = [quiz.lesson.name(), &item.group].map(|name| name.trim_matches('/').replace('/', "//"));
        let category = text(&format!("$course$/top/{lesson}/{page}"));
        before += &format!("<question type=\"category\"><category>{category}</category></question>\n");
    }
    let [start, mut end] = question(&item);
    if index + 1 == quiz.slots.len() {
        end += "</quiz>\n";
    }
    Ok(vec![Piece::Text(before + &start), Piece::Picture(Drawing::of(&item.scene)), Piece::Text(end)])
}

fn text(content: &str) -> String {
    format!("<text>{}</text>", escape_markup(content))
}

/// What comes before the picture's bytes, and what comes after.
fn question(item: &Item) -> [String; 2] {
    let width = box_width(item);
    let field =
        |(label, field): &(String, Field)| format!("<p>{}: {}</p>", escape_fields(label), embedded(field, width));
    let fields: String = item.fields.iter().map(field).collect();
    let feedback = text(&paragraph(&item.feedback));
    let (kind, essay) = if item.fields.is_empty() {
        let settings =
            format!("<responseformat>editor</responseformat>\n<graderinfo format=\"html\">{feedback}</graderinfo>\n");
        ("essay", settings)
    } else {
        ("cloze", String::new())
    };
    [
        format!(
            "<question type=\"{kind}\">\n<name>{}</name>\n\
             <questiontext format=\"html\">{}\n<file name=\"{}.png\" path=\"/\" encoding=\"base64\">",
            text(&item.title),
            text(&(item.html("@@PLUGINFILE@@") + &fields)),
            item.id,
        ),
        format!(
            "</file></questiontext>\n<generalfeedback format=\"html\">{feedback}</generalfeedback>\n\
             <defaultgrade>{}</defaultgrade>\n{essay}</question>\n",
            item.points
        ),
    ]
}

/// Moodle makes a box as wide as its longest answer, so each box of a question gets a wrong one of this length.
fn box_width(item: &Item) -> usize {
    let answers = item.fields.iter().flat_map(|(_, field)| field.accepted_texts());
    let longest = answers.map(|answer| answer.chars().count()).fold(item.room, usize::max);
    longest.clamp(*BOX_WIDTHS.start(), *BOX_WIDTHS.end())
}

fn embedded(field: &Field, width: usize) -> String {
    let (kind, options): (_, Vec<String>) = match field {
        Field::Whole(number) => ("NUMERICAL", vec![format!("={number}:0"), format!("{}:0", "9".repeat(width))]),
        Field::Text(texts) => {
            let right = texts.iter().map(|text| format!("={}", short_answer(text)));
            ("SHORTANSWER", right.chain(["_".repeat(width)]).collect())
        }
        Field::Choice(choices) => {
            let option = |(text, is_right): &(String, bool)| match is_right {
                true => format!("={}", choice(text)),
                // Either of these would be taken for the option's share of the mark.
                false if text.starts_with(['=', '%']) => format!("%0%{}", choice(text)),
                false => choice(text),
            };
            ("MULTICHOICE_V", choices.iter().map(option).collect())
        }
    };
    format!("{{1:{kind}:{}}}", options.join("~"))
}

/// A bare star matches any text. That is the only way to take a tilde or a backslash, which have no escape.
fn short_answer(text: &str) -> String {
    let character = |c: char| match c {
        '*' => "\\*".into(),
        '~' | '\\' => "*".into(),
        _ => c.to_string(),
    };
    escaped(&text.chars().map(character).collect::<String>())
}

/// Moodle decodes an option once as it imports it, and then shows it as HTML, where only `< ` is harmless.
fn choice(text: &str) -> String {
    let html = text.replace('&', "&amp;").replace('<', "&lt;").replace("&lt; ", "< ");
    escaped(&html.replace('~', "∼").replace('\\', "∖"))
}

/// A numeric entity would not do, since its `#` starts the feedback.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // Moodle does not end an option just after an ampersand. It trims the space.
    let padding = if text.ends_with("&amp;") { " " } else { "" };
    text.replace('}', "\\}").replace('#', "\\#") + padding
}
