//! A QTI 1.2 package, with the question types that Canvas names in its metadata. Each page is a group from which one
//! variant is drawn.

use super::{Item, Quiz, Slot, escape_fields, paragraph};
use crate::export::{Drawing, Piece, escape_markup};
use crate::practice::Field;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

/// More than a blank has right answers, so that no two options of an item share an id.
const IDS_A_BLANK: u32 = 10_000;

/// How an item is answered and marked.
struct Response {
    kind: &'static str,
    /// HTML that goes after the question.
    prompt: String,
    controls: String,
    /// Each condition, and the share of the score out of 100 that it adds.
    scoring: Vec<(String, String)>,
}

/// A file in the package must be written in one run, so all the questions come first, and then all their pictures.
pub(super) fn sheet_count(quiz: &Quiz) -> u32 {
    2 * quiz.slots.len() as u32
}

pub(super) fn sheet(quiz: &Quiz, index: usize) -> Result<Vec<Piece>, String> {
    let slot = quiz.slots[index % quiz.slots.len()];
    let one = quiz.item(slot)?;
    if index >= quiz.slots.len() {
        return Ok(vec![Piece::File(format!("{}/{}.png", quiz.id, one.id)), Piece::Picture(Drawing::of(&one.scene))]);
    }
    let mut pieces = Vec::new();
    if index == 0 {
        pieces.extend([Piece::File("imsmanifest.xml".into()), Piece::Text(manifest(quiz))]);
        pieces.extend([Piece::File(format!("{}.xml", quiz.id)), Piece::Text(assessment_start(quiz))]);
    }
    if slot.variant == 1 {
        pieces.push(Piece::Text(group_start(quiz, &one)));
    }
    pieces.push(Piece::Text(item(&quiz.id, &one)));
    if slot.is_last_variant {
        pieces.push(Piece::Text("</section>\n".into()));
    }
    if index + 1 == quiz.slots.len() {
        pieces.push(Piece::Text("</section>\n</assessment>\n</questestinterop>\n".into()));
    }
    Ok(pieces)
}

fn manifest(quiz: &Quiz) -> String {
    let resource = |id: &str, kind: &str, file: &str| {
        format!("<resource identifier=\"{id}\" type=\"{kind}\" href=\"{file}\"><file href=\"{file}\"/></resource>\n")
    };
    let id = &quiz.id;
    let picture =
        |slot: &Slot| resource(&format!("{id}-{}-png", slot.id()), "webcontent", &format!("{id}/{}.png", slot.id()));
    format!(
        "{DECLARATION}\n<manifest identifier=\"{id}-manifest\" xmlns=\"http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1\">\n\
         <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n\
         <organizations/>\n<resources>\n{}{}</resources>\n</manifest>\n",
        resource(id, "imsqti_xmlv1p2", &format!("{id}.xml")),
        quiz.slots.iter().map(picture).collect::<String>()
    )
}

fn assessment_start(quiz: &Quiz) -> String {
    format!(
        "{DECLARATION}\n<questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\">\n\
         <assessment ident=\"{}\" title=\"{}\">\n<section ident=\"root_section\">\n",
        quiz.id,
        escape_markup(quiz.lesson.name()),
    )
}

fn group_start(quiz: &Quiz, first: &Item) -> String {
    format!(
        "<section ident=\"{}-{}-group\" title=\"{}\">\n<selection_ordering><selection><selection_number>1</selection_number>\
         <selection_extension><points_per_item>{}</points_per_item></selection_extension></selection></selection_ordering>\n",
        quiz.id,
        first.id,
        escape_markup(&first.group),
        first.points,
    )
}

fn material(kind: &str, content: &str) -> String {
    format!("<material><mattext texttype=\"text/{kind}\">{}</mattext></material>", escape_markup(content))
}

fn item(quiz: &str, item: &Item) -> String {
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
        metadata("points_possible", &item.points.to_string()),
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
        [(label, Field::Whole(number))] => {
            let within = format!(
                "<and><vargte respident=\"response1\">{number}</vargte><varlte respident=\"response1\">{number}</varlte></and>"
            );
            let condition = format!("<or>{}{within}</or>", equals("response1", &number.to_string()));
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
                controls += &options(&response, &material("plain", &blank), number * IDS_A_BLANK, texts.iter());
                // Canvas takes every option of a blank as right. The condition says the same to any other system.
                let any: String = (1..=texts.len() as u32)
                    .map(|id| equals(&response, &(number * IDS_A_BLANK + id).to_string()))
                    .collect();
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
