//! A QTI 1.2 package, with the question types that Canvas names in its metadata. Each page is a group from which one
//! variant is drawn.

use super::{Input, Item, Quiz, escape_fields, paragraph};
use crate::export::xml::Xml;
use crate::export::{Drawing, ExportError, Piece};
use crate::practice::Field;
use crate::score::Score;

/// More than a blank has right answers, so that no two options of an item share an id.
const IDS_A_BLANK: u32 = 10_000;

/// How an item is answered. Canvas has a type of question for each.
enum Response<'a> {
    Essay,
    /// Its label, the right number, and the least and the greatest that pass.
    Number(&'a str, Score, [Score; 2]),
    /// Its label, the type of its options' texts, and those. Any one that is right passes.
    Choice(&'a str, &'static str, &'a [(String, bool)]),
    /// Just the right options are to be ticked.
    Several(&'a [(String, bool)]),
    /// Each blank's label and right answers.
    Blanks(Vec<(&'a str, Vec<String>)>),
}

/// A file in the package must be written in one run, so all the questions come first, and then all their pictures.
pub(super) fn sheet_count(quiz: &Quiz) -> u32 {
    2 * quiz.slots.len() as u32
}

pub(super) fn sheet(quiz: &Quiz, index: usize) -> Result<Vec<Piece>, ExportError> {
    let slot = quiz.slots[index % quiz.slots.len()];
    let one = quiz.item(slot)?;
    if index >= quiz.slots.len() {
        let file = |(scene, _): &(_, _)| {
            vec![Piece::File(format!("{}/{}.png", quiz.id, one.id)), Piece::Picture(Drawing::of(scene))]
        };
        return Ok(one.picture.as_ref().map_or(Vec::new(), file));
    }
    let mut pieces = Vec::new();
    let mut xml = Xml::new();
    if index == 0 {
        manifest(&mut xml, quiz);
        pieces.extend([Piece::File("imsmanifest.xml".into()), xml.piece(), Piece::File(format!("{}.xml", quiz.id))]);
        xml.declaration();
        xml.open("questestinterop", &[("xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2")]);
        xml.open("assessment", &[("ident", &quiz.id), ("title", quiz.lesson.name())]);
        xml.open("section", &[("ident", "root_section")]);
    }
    if slot.variant == 1 {
        open_group(&mut xml, quiz, &one);
    }
    item(&mut xml, &quiz.id, &one);
    if slot.is_last_variant {
        xml.close("section");
    }
    if index + 1 == quiz.slots.len() {
        ["section", "assessment", "questestinterop"].into_iter().for_each(|name| xml.close(name));
    }
    xml.new_line();
    pieces.push(xml.piece());
    Ok(pieces)
}

fn manifest(xml: &mut Xml, quiz: &Quiz) {
    let id = &quiz.id;
    let resource = |xml: &mut Xml, id: &str, kind: &str, file: &str| {
        xml.element("resource", &[("identifier", id), ("type", kind), ("href", file)], |xml| {
            xml.empty("file", &[("href", file)])
        });
        xml.new_line();
    };
    xml.declaration();
    xml.open(
        "manifest",
        &[("identifier", &format!("{id}-manifest")), ("xmlns", "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")],
    );
    xml.element("metadata", &[], |xml| {
        xml.text("schema", &[], "IMS Content");
        xml.text("schemaversion", &[], "1.1.3");
    });
    xml.empty("organizations", &[]);
    xml.element("resources", &[], |xml| {
        resource(xml, id, "imsqti_xmlv1p2", &format!("{id}.xml"));
        for slot in quiz.slots.iter().filter(|&&slot| quiz.has_picture(slot)).map(|slot| slot.id()) {
            resource(xml, &format!("{id}-{slot}-png"), "webcontent", &format!("{id}/{slot}.png"));
        }
    });
    xml.close("manifest");
}

fn open_group(xml: &mut Xml, quiz: &Quiz, first: &Item) {
    xml.open("section", &[("ident", &format!("{}-{}-group", quiz.id, first.id)), ("title", &first.group)]);
    xml.open("selection_ordering", &[]);
    xml.element("selection", &[], |xml| {
        xml.text("selection_number", &[], "1");
        xml.element("selection_extension", &[], |xml| xml.text("points_per_item", &[], &first.points.to_string()));
    });
    xml.close("selection_ordering");
}

fn material(xml: &mut Xml, text_type: &str, content: &str) {
    xml.element("material", &[], |xml| xml.text("mattext", &[("texttype", text_type)], content));
}

fn item(xml: &mut Xml, quiz: &str, item: &Item) {
    let response = Response::of(&item.input);
    xml.open("item", &[("ident", &format!("{quiz}-{}", item.id)), ("title", &item.title)]);
    xml.open("itemmetadata", &[]);
    xml.element("qtimetadata", &[], |xml| {
        for (label, entry) in [("question_type", response.kind()), ("points_possible", &item.points.to_string())] {
            xml.element("qtimetadatafield", &[], |xml| {
                xml.text("fieldlabel", &[], label);
                xml.text("fieldentry", &[], entry);
            });
        }
    });
    xml.close("itemmetadata");
    xml.element("presentation", &[], |xml| {
        material(xml, "text/html", &(item.html(&format!("%24IMS-CC-FILEBASE%24/{quiz}")) + &response.prompt()));
        response.controls(xml);
    });
    xml.element("resprocessing", &[], |xml| {
        let score = [("varname", "SCORE"), ("vartype", "Decimal"), ("minvalue", "0"), ("maxvalue", "100")];
        xml.element("outcomes", &[], |xml| xml.empty("decvar", &score));
        xml.element("respcondition", &[("continue", "Yes")], |xml| {
            xml.element("conditionvar", &[], |xml| xml.empty("other", &[]));
            xml.empty("displayfeedback", &[("feedbacktype", "Response"), ("linkrefid", "general_fb")]);
        });
        response.scoring(xml);
    });
    xml.element("itemfeedback", &[("ident", "general_fb")], |xml| {
        xml.element("flow_mat", &[], |xml| material(xml, "text/html", &item.feedback));
    });
    xml.close("item");
}

impl<'a> Response<'a> {
    fn of(input: &'a Input) -> Self {
        match input {
            Input::Essay => Self::Essay,
            Input::Choice { options, takes_several: true } => Self::Several(options),
            Input::Choice { options, .. } => Self::Choice("", "text/html", options),
            Input::Number { right, range, .. } => Self::Number("", *right, *range),
            Input::Fields(fields, _) => match &fields[..] {
                [(label, Field::Whole(number))] => Self::Number(label, *number, [*number; 2]),
                [(label, Field::Choice(choices))] => Self::Choice(label, "text/plain", choices),
                _ => {
                    Self::Blanks(fields.iter().map(|(label, field)| (label.as_str(), field.accepted_texts())).collect())
                }
            },
        }
    }

    fn kind(&self) -> &'static str {
        match self {
            Self::Essay => "essay_question",
            Self::Number(..) => "numerical_question",
            Self::Choice(..) => "multiple_choice_question",
            Self::Several(_) => "multiple_answers_question",
            Self::Blanks(_) => "fill_in_multiple_blanks_question",
        }
    }

    /// The HTML that goes after the question.
    fn prompt(&self) -> String {
        match self {
            Self::Essay | Self::Several(_) => String::new(),
            Self::Number(label, ..) | Self::Choice(label, ..) => paragraph(label),
            Self::Blanks(blanks) => (1_u32..)
                .zip(blanks)
                .map(|(number, (label, _))| format!("<p>{}: [blank{number}]</p>", escape_fields(label)))
                .collect(),
        }
    }

    fn controls(&self, xml: &mut Xml) {
        match self {
            Self::Essay => text_box(xml, &[]),
            Self::Number(..) => text_box(xml, &[("fibtype", "Decimal")]),
            Self::Choice(_, text_type, choices) => {
                list(xml, "response1", "Single", |xml| options(xml, text_type, 0, texts(choices)))
            }
            Self::Several(choices) => {
                list(xml, "response1", "Multiple", |xml| options(xml, "text/html", 0, texts(choices)))
            }
            Self::Blanks(blanks) => {
                for (number, (_, answers)) in (1..).zip(blanks) {
                    list(xml, &format!("response_blank{number}"), "Single", |xml| {
                        material(xml, "text/plain", &format!("blank{number}"));
                        options(xml, "text/plain", number * IDS_A_BLANK, answers.iter());
                    });
                }
            }
        }
    }

    fn scoring(&self, xml: &mut Xml) {
        let only = [("respident", "response1")];
        match self {
            Self::Essay => {}
            Self::Number(_, number, [low, high]) => award(xml, "Set", "100", |xml| {
                xml.open("or", &[]);
                xml.text("varequal", &only, &number.in_decimal());
                xml.element("and", &[], |xml| {
                    xml.text("vargte", &only, &low.in_decimal());
                    xml.text("varlte", &only, &high.in_decimal());
                });
                xml.close("or");
            }),
            Self::Several(choices) => award(xml, "Set", "100", |xml| {
                xml.open("and", &[]);
                for (id, (_, is_right)) in (1_u32..).zip(*choices) {
                    let is_ticked = |xml: &mut Xml| xml.text("varequal", &only, &id.to_string());
                    if *is_right { is_ticked(xml) } else { xml.element("not", &[], is_ticked) }
                }
                xml.close("and");
            }),
            Self::Choice(_, _, choices) => {
                for (id, _) in (1_u32..).zip(*choices).filter(|(_, (_, is_right))| *is_right) {
                    award(xml, "Set", "100", |xml| xml.text("varequal", &only, &id.to_string()));
                }
            }
            Self::Blanks(blanks) => {
                for (number, (_, texts)) in (1..).zip(blanks) {
                    score_blank(xml, number, blanks.len() as u32, texts.len() as u32);
                }
            }
        }
    }
}

/// Canvas takes every option of a blank as right. The condition says the same to any other system.
fn score_blank(xml: &mut Xml, number: u32, blanks: u32, answers: u32) {
    // The shares are in hundredths, and are rounded so that they add up.
    let share = number * 10_000 / blanks - (number - 1) * 10_000 / blanks;
    let response = format!("response_blank{number}");
    let any = |xml: &mut Xml| {
        for id in 1..=answers {
            xml.text("varequal", &[("respident", &response)], &(number * IDS_A_BLANK + id).to_string());
        }
    };
    award(xml, if blanks > 1 { "Add" } else { "Set" }, &format!("{}.{:02}", share / 100, share % 100), |xml| {
        if answers > 1 { xml.element("or", &[], any) } else { any(xml) }
    });
}

/// `share` is out of 100.
fn award(xml: &mut Xml, action: &str, share: &str, condition: impl FnOnce(&mut Xml)) {
    xml.element("respcondition", &[("continue", "Yes")], |xml| {
        xml.element("conditionvar", &[], condition);
        xml.text("setvar", &[("varname", "SCORE"), ("action", action)], share);
    });
}

fn text_box(xml: &mut Xml, attributes: &[(&str, &str)]) {
    xml.element("response_str", &[("ident", "response1"), ("rcardinality", "Single")], |xml| {
        xml.element("render_fib", attributes, |xml| xml.empty("response_label", &[("ident", "answer1")]));
    });
}

fn list(xml: &mut Xml, response: &str, cardinality: &str, contents: impl FnOnce(&mut Xml)) {
    xml.element("response_lid", &[("ident", response), ("rcardinality", cardinality)], contents);
}

fn texts(choices: &[(String, bool)]) -> impl Iterator<Item = &String> {
    choices.iter().map(|(text, _)| text)
}

/// The options' ids count on from `after`.
fn options<'a>(xml: &mut Xml, text_type: &str, after: u32, texts: impl Iterator<Item = &'a String>) {
    xml.element("render_choice", &[], |xml| {
        for (id, text) in (after + 1..).zip(texts) {
            xml.element("response_label", &[("ident", &id.to_string())], |xml| material(xml, text_type, text));
        }
    });
}
