//! A lesson's questions for a course system, each with a picture, fields that mark themselves, and feedback.

mod moodle;
mod qti;
mod xml;

use serde::{Deserialize, Serialize};

use super::figure::whole_or_folded;
use super::pieces::{Piece, Sheets};
use super::{ExportError, escape_markup, variant_id};
use crate::choice::choices;
use crate::lesson::{Exercises, Lesson, MOST_PAGES, Page, Points, StudentQuestion};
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

pub(super) struct Quiz<'a> {
    lesson: &'a Lesson,
    exercises: Exercises<'a>,
    system: System,
    /// Tells this lesson's questions from another's in the same course.
    id: String,
    slots: Vec<Slot>,
    variants: u32,
}

/// One variant of one page. A student is to get one of each page's.
#[derive(Clone, Copy)]
struct Slot {
    /// From 0.
    place: usize,
    /// From 1.
    variant: u32,
    is_last_variant: bool,
}

struct Item {
    /// Such as `page-3-variant-1`.
    id: String,
    title: String,
    /// The page's own title and points.
    group: String,
    points: Points,
    /// Before the picture, and after it.
    introduction: Vec<String>,
    advice: &'static str,
    scene: Scene,
    description: String,
    /// With none, the teacher marks it.
    fields: Vec<(String, Field)>,
    /// The width of a box that could hold any list of leaves.
    room: usize,
    feedback: String,
}

impl Slot {
    /// Such as `page-3-variant-1`.
    fn id(self) -> String {
        format!("page-{}-variant-{}", self.place + 1, self.variant)
    }
}

impl<'a> Quiz<'a> {
    pub fn new(lesson: &'a Lesson, variants: u32, system: System) -> Result<Self, ExportError> {
        let mut slots = Vec::new();
        for (place, page) in lesson.questions() {
            let last = if page.vary { variants } else { 1 };
            slots.extend((1..=last).map(|variant| Slot { place, variant, is_last_variant: variant == last }));
        }
        if slots.is_empty() {
            return Err(ExportError::NoQuestions);
        }
        let id = format!("minimax-lab-{}", lesson.hash());
        Ok(Self { lesson, exercises: Exercises::new(lesson), system, id, slots, variants })
    }

    fn item(&self, slot: Slot) -> Result<Item, ExportError> {
        let posed = self.exercises.for_student(slot.place, &variant_id(slot.variant));
        Ok(Item::new(slot, &self.lesson.pages[slot.place], &*posed?))
    }
}

impl Sheets for Quiz<'_> {
    fn count(&self) -> u32 {
        match self.system {
            System::Moodle => self.slots.len() as u32,
            System::Qti => qti::sheet_count(self),
        }
    }

    fn sheet(&self, index: u32) -> Result<Vec<Piece>, ExportError> {
        match self.system {
            System::Moodle => moodle::sheet(self, index as usize),
            System::Qti => qti::sheet(self, index as usize),
        }
    }

    fn notes(&self) -> Result<Vec<String>, ExportError> {
        let [mut essays, mut unvaried, mut folded] = [const { Vec::new() }; 3];
        for &slot in self.slots.iter().filter(|slot| slot.variant == 1) {
            let item = self.item(slot)?;
            let name = || format!("“{}”", item.group);
            essays.extend(item.fields.is_empty().then(name));
            unvaried.extend((self.variants > 1 && slot.is_last_variant).then(name));
            folded.extend(item.scene.is_partial.then(name));
        }
        let note = |names: Vec<String>, words: &str| {
            let count = names.len();
            (count > 0).then(|| format!("{words}: {}.", listed(names.into_iter(), count, MOST_PAGES)))
        };
        let has_slides = self.lesson.questions().count() < self.lesson.pages.len();
        let notes = [
            note(
                essays,
                "A course system cannot mark a reorder or choose-scores question, since many answers are right. These are essay questions, for you to mark",
            ),
            note(unvaried, "These do not vary, and so have one variant"),
            note(
                folded,
                "These trees are too large to be drawn whole, so a student may not be able to answer from the picture",
            ),
            has_slides.then(|| "The pages that ask nothing are left out.".into()),
        ];
        Ok(notes.into_iter().flatten().collect())
    }
}

impl Item {
    fn new(slot: Slot, page: &Page, posed: &StudentQuestion) -> Self {
        let (question, blank) = (posed.question(), Answer::default());
        let (sheet, blanks) = (question.sheet(&blank), question.blanks());
        let words = page.text.lines().filter(|line| !line.trim().is_empty()).map(String::from);
        let group = format!("{}. {}", slot.place + 1, page.name());
        Self {
            id: slot.id(),
            title: format!("{group}, variant {}", slot.variant),
            group,
            points: page.points,
            introduction: words.chain([question.task_with_fields(), rules_in_words(&posed.trace)]).collect(),
            advice: blanks.advice,
            scene: whole_or_folded(&sheet, PREFERRED_WIDTH),
            description: describe(&sheet),
            fields: blanks.fields,
            room: question.room(),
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
            self.scene.width.ceil() as u32,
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
