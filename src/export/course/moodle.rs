//! Moodle XML. Each question is of the type "Embedded answers (Cloze)", and each page has a category of its own, from
//! which a quiz can draw a random question.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Item, Quiz, escape_fields, paragraph};
use crate::export::escape_markup;
use crate::lesson::Points;
use crate::practice::Field;

pub(super) fn write(quiz: &Quiz, pngs: &[Vec<u8>]) -> String {
    let (mut xml, mut pngs) = (String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n"), pngs.iter());
    for group in &quiz.groups {
        // One slash would start a subcategory.
        let [lesson, page] = [&quiz.title, &group.title].map(|name| name.trim_matches('/').replace('/', "//"));
        let category = text(&format!("$course$/top/{lesson}/{page}"));
        xml += &format!("<question type=\"category\"><category>{category}</category></question>\n");
        xml.extend(group.items.iter().zip(&mut pngs).map(|(item, png)| question(item, group.points, png)));
    }
    xml + "</quiz>\n"
}

fn text(content: &str) -> String {
    format!("<text>{}</text>", escape_markup(content))
}

fn question(item: &Item, points: Points, png: &[u8]) -> String {
    let fields =
        item.fields.iter().map(|(label, field)| format!("<p>{}: {}</p>", escape_fields(label), embedded(field)));
    let feedback = text(&paragraph(&item.feedback));
    let (kind, essay) = match item.fields.is_empty() {
        true => (
            "essay",
            format!("<responseformat>editor</responseformat>\n<graderinfo format=\"html\">{feedback}</graderinfo>\n"),
        ),
        false => ("cloze", String::new()),
    };
    format!(
        "<question type=\"{kind}\">\n<name>{}</name>\n\
         <questiontext format=\"html\">{}\n<file name=\"{}.png\" path=\"/\" encoding=\"base64\">{}</file></questiontext>\n\
         <generalfeedback format=\"html\">{feedback}</generalfeedback>\n<defaultgrade>{points}</defaultgrade>\n{essay}</question>\n",
        text(&item.title),
        text(&(item.html("@@PLUGINFILE@@") + &fields.collect::<String>())),
        item.id,
        STANDARD.encode(png),
    )
}

fn embedded(field: &Field) -> String {
    let (kind, options): (_, Vec<String>) = match field {
        Field::Number(number) => ("NUMERICAL", vec![format!("={}:{}", number.in_decimal(), Field::tolerance(*number))]),
        // In a short answer, a bare star matches any text.
        Field::Text(texts) => {
            ("SHORTANSWER", texts.iter().map(|text| format!("={}", option(&text.replace('*', "\\*")))).collect())
        }
        // Moodle decodes an option once as it imports it, and then shows it as HTML.
        Field::Choice(choices) => {
            let choice = |(text, is_right): &(String, bool)| {
                format!("{}{}", if *is_right { "=" } else { "" }, option(&escape_markup(text)))
            };
            ("MULTICHOICE_V", choices.iter().map(choice).collect())
        }
    };
    format!("{{1:{kind}:{}}}", options.join("~"))
}

/// Numeric entities hide the characters that mean something inside a field.
fn option(text: &str) -> String {
    let character = |c: char| if "{}#~/\"\\=%<>&".contains(c) { format!("&#{};", c as u32) } else { c.into() };
    text.chars().map(character).collect()
}
