//! Moodle XML. A question about a tree is of the type "Embedded answers (Cloze)". Each page has a category of its own,
//! from which a quiz can draw a random question.

use super::{Input, Item, Quiz, escape_fields};
use crate::export::xml::Xml;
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
    let picture = item.picture.as_ref().map(|(scene, _)| Piece::Picture(Drawing::of(scene)));
    Ok([Some(before), picture, Some(xml.piece())].into_iter().flatten().collect())
}

/// Moodle keeps every text in a `text` element of its own.
fn text_in(xml: &mut Xml, name: &str, attributes: &[(&str, &str)], text: &str) {
    xml.element(name, attributes, |xml| xml.text("text", &[], text));
}

/// Writes up to where the picture's bytes go.
fn open_question(xml: &mut Xml, item: &Item) {
    let (kind, fields) = match &item.input {
        Input::Essay => ("essay", String::new()),
        Input::Choice { .. } => ("multichoice", String::new()),
        Input::Number { .. } => ("numerical", String::new()),
        Input::Fields(fields, room) => {
            let width = box_width(fields, *room);
            let field = |(label, field): &(String, Field)| {
                format!("<p>{}: {}</p>", escape_fields(label), embedded(field, width))
            };
            ("cloze", fields.iter().map(field).collect())
        }
    };
    xml.open("question", &[("type", kind)]);
    text_in(xml, "name", &[], &item.title);
    xml.open("questiontext", HTML);
    xml.text("text", &[], &(item.html("@@PLUGINFILE@@") + &fields));
    if item.picture.is_some() {
        xml.open("file", &[("name", &format!("{}.png", item.id)), ("path", "/"), ("encoding", "base64")]);
    }
}

fn close_question(xml: &mut Xml, item: &Item) {
    if item.picture.is_some() {
        xml.close("file");
    }
    xml.close("questiontext");
    text_in(xml, "generalfeedback", HTML, &item.feedback);
    xml.text("defaultgrade", &[], &item.points.to_string());
    match &item.input {
        Input::Essay => {
            xml.text("responseformat", &[], "editor");
            text_in(xml, "graderinfo", HTML, &item.feedback);
        }
        Input::Choice { options, takes_several } => options_of_choice(xml, options, *takes_several),
        Input::Number { right, tolerance, .. } => xml.element("answer", &[("fraction", "100")], |xml| {
            xml.text("text", &[], &right.in_decimal());
            xml.text("tolerance", &[], &tolerance.in_decimal());
        }),
        Input::Fields(..) => {}
    }
    xml.close("question");
}

/// A wrong option cancels a right one, as in `marks`. Moodle knows each share to five decimal places.
fn options_of_choice(xml: &mut Xml, options: &[(String, bool)], takes_several: bool) {
    let right = options.iter().filter(|(_, is_right)| *is_right).count().max(1);
    let share = format!("{:.5}", 100.0 / right as f64);
    let share = share.trim_end_matches('0').trim_end_matches('.');
    let cost = if takes_several { format!("-{share}") } else { "0".into() };
    xml.text("single", &[], if takes_several { "false" } else { "true" });
    // An explanation may name an option by its letter.
    xml.text("shuffleanswers", &[], "0");
    xml.text("answernumbering", &[], "ABCD");
    for (html, is_right) in options {
        text_in(xml, "answer", &[("fraction", if *is_right { share } else { &cost }), ("format", "html")], html);
    }
}

/// Moodle makes a box as wide as its longest answer, so each box of a question gets a wrong one of this length.
fn box_width(fields: &[(String, Field)], room: usize) -> usize {
    let answers = fields.iter().flat_map(|(_, field)| field.accepted_texts());
    let longest = answers.map(|answer| answer.chars().count()).fold(room, usize::max);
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
