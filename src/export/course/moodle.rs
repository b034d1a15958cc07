//! Moodle XML. Each question is of the type "Embedded answers (Cloze)", and each page has a category of its own, from
//! which a quiz can draw a random question.

use super::xml::Xml;
use super::{Item, Quiz, escape_fields, paragraph};
use crate::export::{Drawing, ExportError, Piece};
use crate::practice::Field;

/// In characters. The least holds a bound with fifteen decimal places, and Moodle makes no box wider than the most.
const BOX_WIDTHS: std::ops::RangeInclusive<usize> = 24..=60;
const HTML: &[(&str, &str)] = &[("format", "html")];

pub(super) fn sheet(quiz: &Quiz, index: usize) -> Result<Vec<Piece>, ExportError> {
    let slot = quiz.slots[index];
    let item = quiz.item(slot)?;
    let mut xml = Xml::new();
    if index == 0 {
        xml.declaration();
        xml.open("quiz", &[]);
    }
    if slot.variant == 1 {
        // One slash would start a subcategory.
        let [lesson, page] = [quiz.lesson.name(), &item.group].map(|name| name.trim_matches('/').replace('/', "//"));
        let path = format!("$course$/top/{lesson}/{page}");
        xml.element("question", &[("type", "category")], |xml| text_in(xml, "category", &[], &path));
    }
    open_question(&mut xml, &item);
    let before = xml.piece();
    close_question(&mut xml, &item);
    if index + 1 == quiz.slots.len() {
        xml.close("quiz");
    }
    xml.new_line();
    Ok(vec![before, Piece::Picture(Drawing::of(&item.scene)), xml.piece()])
}

/// Moodle keeps every text in a `text` element of its own.
fn text_in(xml: &mut Xml, name: &str, attributes: &[(&str, &str)], text: &str) {
    xml.element(name, attributes, |xml| xml.text("text", &[], text));
}

/// Writes up to where the picture's bytes go.
fn open_question(xml: &mut Xml, item: &Item) {
    let width = box_width(item);
    let field =
        |(label, field): &(String, Field)| format!("<p>{}: {}</p>", escape_fields(label), embedded(field, width));
    let fields: String = item.fields.iter().map(field).collect();
    xml.open("question", &[("type", if item.fields.is_empty() { "essay" } else { "cloze" })]);
    text_in(xml, "name", &[], &item.title);
    xml.open("questiontext", HTML);
    xml.text("text", &[], &(item.html("@@PLUGINFILE@@") + &fields));
    xml.open("file", &[("name", &format!("{}.png", item.id)), ("path", "/"), ("encoding", "base64")]);
}

fn close_question(xml: &mut Xml, item: &Item) {
    let feedback = paragraph(&item.feedback);
    xml.close("file");
    xml.close("questiontext");
    text_in(xml, "generalfeedback", HTML, &feedback);
    xml.text("defaultgrade", &[], &item.points.to_string());
    if item.fields.is_empty() {
        xml.text("responseformat", &[], "editor");
        text_in(xml, "graderinfo", HTML, &feedback);
    }
    xml.close("question");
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
