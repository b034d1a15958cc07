//! A QTI 1.2 package, with the question types that Canvas names in its metadata. Each page is a group from which one
//! variant is drawn.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Group, Item, Quiz, escape_fields, paragraph};
use crate::export::escape_markup;
use crate::lesson::Points;
use crate::practice::Field;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

/// How an item is answered and marked.
struct Response {
    kind: &'static str,
    /// HTML that goes after the question.
    prompt: String,
    controls: String,
    /// Each condition, and the share of the score out of 100 that it adds.
    scoring: Vec<(String, String)>,
}

pub(super) fn write(quiz: &Quiz, pngs: &[Vec<u8>]) -> zip::result::ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut package = ZipWriter::new(Cursor::new(Vec::new()));
    let texts = [("imsmanifest.xml".into(), manifest(quiz)), (format!("{}.xml", quiz.id), assessment(quiz))];
    let pictures = quiz.items().zip(pngs).map(|(item, png)| (format!("{}/{}.png", quiz.id, item.id), &png[..]));
    for (name, bytes) in texts.iter().map(|(name, text)| (name.clone(), text.as_bytes())).chain(pictures) {
        package.start_file(name, options)?;
        package.write_all(bytes)?;
    }
    Ok(package.finish()?.into_inner())
}

fn manifest(quiz: &Quiz) -> String {
    let resource = |id: &str, kind: &str, file: &str| {
        format!("<resource identifier=\"{id}\" type=\"{kind}\" href=\"{file}\"><file href=\"{file}\"/></resource>\n")
    };
    let id = &quiz.id;
    let picture =
        |item: &Item| resource(&format!("{id}-{}-png", item.id), "webcontent", &format!("{id}/{}.png", item.id));
    format!(
        "{DECLARATION}\n<manifest identifier=\"{id}-manifest\" xmlns=\"http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1\">\n\
         <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n\
         <organizations/>\n<resources>\n{}{}</resources>\n</manifest>\n",
        resource(id, "imsqti_xmlv1p2", &format!("{id}.xml")),
        quiz.items().map(picture).collect::<String>()
    )
}

fn assessment(quiz: &Quiz) -> String {
    let section = |Group { title, points, items }: &Group| {
        format!(
            "<section ident=\"{}-{}-group\" title=\"{}\">\n<selection_ordering><selection><selection_number>1</selection_number>\
             <selection_extension><points_per_item>{points}</points_per_item></selection_extension></selection></selection_ordering>\n{}</section>\n",
            quiz.id,
            items[0].id,
            escape_markup(title),
            items.iter().map(|one| item(&quiz.id, one, *points)).collect::<String>()
        )
    };
    format!(
        "{DECLARATION}\n<questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\">\n\
         <assessment ident=\"{}\" title=\"{}\">\n<section ident=\"root_section\">\n{}</section>\n</assessment>\n</questestinterop>\n",
        quiz.id,
        escape_markup(&quiz.title),
        quiz.groups.iter().map(section).collect::<String>()
    )
}

fn material(kind: &str, content: &str) -> String {
    format!("<material><mattext texttype=\"text/{kind}\">{}</mattext></material>", escape_markup(content))
}

fn item(quiz: &str, item: &Item, points: Points) -> String {
    let Response { kind, prompt, controls, scoring } = response(&item.fields);
    let metadata = |label: &str, entry: &str| {
        format!("<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>")
    };
    let action = if item.fields.len() > 1 { "Add" } else { "Set" };
    let rule = |(condition, share): &(String, String)| {
        format!(
            "<respcondition continue=\"Yes\"><conditionvar>{condition}</conditionvar><setvar varname=\"SCORE\" action=\"{action}\">{share}</setvar></respcondition>\n"
        )
    };
    format!(
        "<item ident=\"{quiz}-{}\" title=\"{}\">\n<itemmetadata><qtimetadata>{}{}</qtimetadata></itemmetadata>\n\
         <presentation>{}\n{controls}</presentation>\n\
         <resprocessing><outcomes><decvar varname=\"SCORE\" vartype=\"Decimal\" minvalue=\"0\" maxvalue=\"100\"/></outcomes>\n\
         <respcondition continue=\"Yes\"><conditionvar><other/></conditionvar><displayfeedback feedbacktype=\"Response\" linkrefid=\"general_fb\"/></respcondition>\n\
         {}</resprocessing>\n<itemfeedback ident=\"general_fb\"><flow_mat>{}</flow_mat></itemfeedback>\n</item>\n",
        item.id,
        escape_markup(&item.title),
        metadata("question_type", kind),
        metadata("points_possible", &points.to_string()),
        material("html", &(item.html(&format!("%24IMS-CC-FILEBASE%24/{quiz}")) + &prompt)),
        scoring.iter().map(rule).collect::<String>(),
        material("html", &paragraph(&item.feedback)),
    )
}

fn response(fields: &[(String, Field)]) -> Response {
    let typed = |attribute: &str| {
        format!(
            "<response_str ident=\"response1\" rcardinality=\"Single\"><render_fib{attribute}><response_label ident=\"answer1\"/></render_fib></response_str>\n"
        )
    };
    let equals = |response: &str, value: &str| format!("<varequal respident=\"{response}\">{value}</varequal>");
    match fields {
        [] => Response { kind: "essay_question", prompt: String::new(), controls: typed(""), scoring: Vec::new() },
        [(label, Field::Number(number))] => {
            let [low, high] = Field::accepted_range(*number);
            let within = format!(
                "<and><vargte respident=\"response1\">{low}</vargte><varlte respident=\"response1\">{high}</varlte></and>"
            );
            let condition = format!("<or>{}{within}</or>", equals("response1", &number.in_decimal()));
            Response {
                kind: "numerical_question",
                prompt: paragraph(label),
                controls: typed(" fibtype=\"Decimal\""),
                scoring: vec![(condition, "100".into())],
            }
        }
        [(label, Field::Choice(choices))] => {
            let right = (1..).zip(choices).filter(|(_, (_, is_right))| *is_right);
            Response {
                kind: "multiple_choice_question",
                prompt: paragraph(label),
                controls: options("response1", "", 0, choices.iter().map(|(text, _)| text)),
                scoring: right.map(|(id, _): (u32, _)| (equals("response1", &id.to_string()), "100".into())).collect(),
            }
        }
        _ => {
            let (mut prompt, mut controls, mut scoring) = (String::new(), String::new(), Vec::new());
            for (number, (label, field)) in (1..).zip(fields) {
                let (blank, response, texts) =
                    (format!("blank{number}"), format!("response_blank{number}"), field.accepted_texts());
                prompt += &format!("<p>{}: [{blank}]</p>", escape_fields(label));
                controls += &options(&response, &material("plain", &blank), number * 100, texts.iter());
                // Canvas takes every option of a blank as right. The condition says the same to any other system.
                let any: String =
                    (1..=texts.len() as u32).map(|id| equals(&response, &(number * 100 + id).to_string())).collect();
                // In hundredths, and rounded so that the shares add up.
                let [before, through] = [number - 1, number].map(|count| count * 10_000 / fields.len() as u32);
                let share = format!("{}.{:02}", (through - before) / 100, (through - before) % 100);
                scoring.push((if texts.len() > 1 { format!("<or>{any}</or>") } else { any }, share));
            }
            Response { kind: "fill_in_multiple_blanks_question", prompt, controls, scoring }
        }
    }
}

/// The options' ids count on from `after`.
fn options<'a>(response: &str, heading: &str, after: u32, texts: impl Iterator<Item = &'a String>) -> String {
    let option = |(id, text): (u32, &String)| {
        format!("<response_label ident=\"{id}\">{}</response_label>", material("plain", text))
    };
    let options: String = (after + 1..).zip(texts).map(option).collect();
    format!(
        "<response_lid ident=\"{response}\" rcardinality=\"Single\">{heading}<render_choice>{options}</render_choice></response_lid>\n"
    )
}
