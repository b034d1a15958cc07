//! A lesson's questions for a course system, each with a picture, fields that mark themselves, and feedback.

mod moodle;
mod qti;

use serde::{Deserialize, Serialize};

use super::figure::{Drawing, whole_or_folded};
use super::{escape_markup, variant_id};
use crate::choice::choices;
use crate::lesson::{Lesson, MOST_PAGES, Page, Points, StudentQuestion};
use crate::practice::{Answer, Field, rules_in_words};
use crate::scene::{Scene, describe};
use crate::wording::listed;

/// The pictures have this many pixels for each one that they take up on the page.
pub(crate) const SHARPNESS: f32 = 2.0;
const PREFERRED_WIDTH: f32 = 760.0;

choices! {
    #[derive(Serialize, Deserialize)]
    pub(crate) enum System {
        Moodle = "moodle",
        Qti = "qti",
    }
}

pub(crate) struct Quiz {
    title: String,
    /// Tells this lesson's questions from another's in the same course.
    id: String,
    groups: Vec<Group>,
    /// What the teacher should know.
    pub notes: Vec<String>,
}

/// The variants of one page. A student is to get one of them.
struct Group {
    title: String,
    points: Points,
    items: Vec<Item>,
}

struct Item {
    /// Such as `page-3-variant-1`.
    id: String,
    title: String,
    /// Before the picture, and after it.
    introduction: Vec<String>,
    advice: &'static str,
    scene: Scene,
    description: String,
    /// With none, the teacher marks it.
    fields: Vec<(String, Field)>,
    feedback: String,
}

impl Quiz {
    pub fn new(lesson: &Lesson, count: u32) -> Result<Self, String> {
        super::check_variant_count(count)?;
        let exercises = lesson.exercises().map_err(|error| error.to_string())?;
        if exercises.is_empty() {
            return Err("This lesson has no questions, and a course system takes nothing else.".into());
        }
        let mut groups = Vec::new();
        for ((place, page), exercise) in lesson.questions().zip(&exercises) {
            let item = |variant| Ok(Item::new(place, page, variant, &*exercise.for_student(&variant_id(variant))?));
            let items = (1..=if page.vary { count } else { 1 }).map(item).collect::<Result<_, String>>()?;
            groups.push(Group { title: format!("{}. {}", place + 1, page.name()), points: page.points, items });
        }
        let notes = notes(lesson, &groups, count);
        Ok(Self { title: lesson.name().into(), id: format!("minimax-lab-{}", lesson.hash()), groups, notes })
    }

    fn items(&self) -> impl Iterator<Item = &Item> {
        self.groups.iter().flat_map(|group| &group.items)
    }

    /// What [`Quiz::write`] needs as PNGs, in its order.
    pub fn drawings(&self) -> Vec<Drawing> {
        self.items().map(|item| Drawing::of(&item.scene)).collect()
    }

    pub fn write(&self, system: System, pngs: &[Vec<u8>]) -> Result<Vec<u8>, String> {
        match system {
            System::Moodle => Ok(moodle::write(self, pngs).into_bytes()),
            System::Qti => qti::write(self, pngs).map_err(|error| format!("The package cannot be made: {error}.")),
        }
    }
}

fn notes(lesson: &Lesson, groups: &[Group], count: u32) -> Vec<String> {
    let note = |is_meant: &dyn Fn(&Page, &Item) -> bool, words: &str| {
        let meant = lesson.questions().zip(groups).filter(|((_, page), group)| is_meant(page, &group.items[0]));
        let names: Vec<String> = meant.map(|(_, group)| format!("“{}”", group.title)).collect();
        (!names.is_empty()).then(|| format!("{words}: {}.", listed(names.iter().cloned(), names.len(), MOST_PAGES)))
    };
    let notes = [
        note(
            &|_, item| item.fields.is_empty(),
            "A course system cannot mark a reorder or choose-scores question, since many answers are right. These are essay questions, for you to mark",
        ),
        note(&|page, _| count > 1 && !page.vary, "These do not vary, and so have one variant"),
        note(
            &|_, item| item.scene.is_partial,
            "These trees are too large to be drawn whole, so a student may not be able to answer from the picture",
        ),
        (groups.len() < lesson.pages.len()).then(|| "The pages that ask nothing are left out.".into()),
    ];
    notes.into_iter().flatten().collect()
}

impl Item {
    fn new(place: usize, page: &Page, variant: u32, posed: &StudentQuestion) -> Self {
        let (question, blank) = (posed.question(), Answer::default());
        let (sheet, blanks) = (question.sheet(&blank), question.blanks());
        let words = page.text.lines().filter(|line| !line.trim().is_empty()).map(String::from);
        Self {
            id: format!("page-{}-variant-{variant}", place + 1),
            title: format!("{}. {}, variant {variant}", place + 1, page.name()),
            introduction: words.chain([question.task_with_fields(), rules_in_words(&posed.trace)]).collect(),
            advice: blanks.advice,
            scene: whole_or_folded(&sheet, PREFERRED_WIDTH),
            description: describe(&sheet),
            fields: blanks.fields,
            feedback: question.key_in_words(),
        }
    }

    /// All that comes before the fields. `folder` is where the system finds the picture.
    fn html(&self, folder: &str) -> String {
        // Many systems cut an `alt` short, so the tree in words is also on the page.
        format!(
            "{}<p><img src=\"{folder}/{}.png\" alt=\"{description}\" width=\"{}\" style=\"max-width:100%;height:auto\"></p>\
             <details><summary>The tree in words</summary><p>{description}</p></details>{}",
            self.introduction.iter().map(|text| paragraph(text)).collect::<String>(),
            self.id,
            Drawing::of(&self.scene).width.ceil() as u32,
            paragraph(self.advice),
            description = escape_fields(&self.description),
        )
    }
}

fn paragraph(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p>{}</p>", escape_fields(text)) }
}

/// As HTML in which neither system finds a field: Moodle's are in braces, and Canvas's in brackets.
fn escape_fields(text: &str) -> String {
    escape_markup(text).replace('{', "&#123;").replace('[', "&#91;")
}

#[cfg(test)]
mod tests;
