//! A lesson's questions for a course system, each with a picture, fields that mark themselves, and feedback.

mod moodle;
mod qti;

use serde::{Deserialize, Serialize};

use super::figure::whole_or_folded;
use super::pieces::{Piece, Sheets};
use super::{ExportError, escape_markup, variant_id};
use crate::choice::choices;
use crate::lesson::{Exercises, Lesson, MOST_PAGES, OwnKind, OwnQuestion, Page, Points, StudentTree};
use crate::markdown::{Formulas, inline_html, to_html};
use crate::practice::{Answer, Field};
use crate::scene::{Blank, Scene, Subject, describe};
use crate::score::Score;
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
    labels: Vec<String>,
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
    /// These three are HTML. The first goes before the picture, and the second after it.
    introduction: String,
    prompt: String,
    feedback: String,
    /// It comes with the tree in words.
    picture: Option<(Scene, String)>,
    input: Input,
}

/// How an item is answered.
enum Input {
    /// The teacher marks it.
    Essay,
    /// The number is the width of a box that could hold any list of leaves.
    Fields(Vec<(String, Field)>, usize),
    /// Each option is HTML, and says whether it is right.
    Choice {
        options: Vec<(String, bool)>,
        takes_several: bool,
    },
    Number {
        right: Score,
        tolerance: Score,
        range: [Score; 2],
    },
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
            let last = if page.vary.is_some() { variants } else { 1 };
            slots.extend((1..=last).map(|variant| Slot { place, variant, is_last_variant: variant == last }));
        }
        if slots.is_empty() {
            return Err(ExportError::NoQuestions);
        }
        let id = format!("minimax-lab-{}", lesson.hash());
        Ok(Self { lesson, exercises: Exercises::new(lesson), system, id, labels: lesson.labels(), slots, variants })
    }

    fn item(&self, slot: Slot) -> Result<Item, ExportError> {
        let page = &self.lesson.pages[slot.place];
        let posed = page
            .has_exercise()
            .then(|| self.exercises.for_student(slot.place, &variant_id(slot.variant)))
            .transpose()?;
        Ok(Item::new(slot, &self.labels[slot.place], page, posed.as_deref()))
    }

    fn has_picture(&self, slot: Slot) -> bool {
        self.lesson.pages[slot.place].link.is_some()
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
        let [mut essays, mut unvaried, mut folded, mut parts] = [const { Vec::new() }; 4];
        for &slot in self.slots.iter().filter(|slot| slot.variant == 1) {
            let item = self.item(slot)?;
            let name = || format!("“{}”", item.group);
            let page = &self.lesson.pages[slot.place];
            essays.extend((matches!(item.input, Input::Essay) && page.own().is_none()).then(name));
            parts.extend((page.same_tree && !slot.is_last_variant).then(name));
            unvaried.extend((self.variants > 1 && slot.is_last_variant).then(name));
            folded.extend(item.picture.as_ref().is_some_and(|(scene, _)| scene.is_partial).then(name));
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
            note(
                parts,
                "Each part has its own picture. Parts with the same variant number share a tree, but a random draw picks each part's variant by itself",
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
    fn new(slot: Slot, label: &str, page: &Page, posed: Option<&StudentTree>) -> Self {
        let group = format!("{label}. {}", page.name());
        let mut item = Self {
            id: slot.id(),
            title: format!("{group}, variant {}", slot.variant),
            group,
            points: page.points,
            introduction: markdown(&page.text),
            prompt: String::new(),
            feedback: String::new(),
            picture: None,
            input: Input::Essay,
        };
        let picture = |subject: &dyn Subject| (whole_or_folded(subject, PREFERRED_WIDTH), describe(subject));
        if let Some(own) = page.own() {
            item.picture = posed.map(|posed| picture(&Blank(posed.trace.tree())));
            item.prompt = markdown(&own.prompt);
            item.input = Input::of(own);
        } else if let Some(question) = posed.and_then(StudentTree::question) {
            let blanks = question.blanks();
            item.introduction += &(paragraph(&question.task_with_fields()) + &paragraph(&question.rules_in_words()));
            item.picture = Some(picture(&question.sheet(&Answer::default())));
            item.prompt = paragraph(blanks.advice);
            item.feedback = paragraph(&question.key_in_words());
            if !blanks.fields.is_empty() {
                item.input = Input::Fields(blanks.fields, question.room());
            }
        }
        item.feedback += &markdown(&page.explanation);
        item
    }

    /// All that comes before the fields. `folder` is where the system finds the picture.
    fn html(&self, folder: &str) -> String {
        // Many systems cut an `alt` short, so the tree in words is also on the page.
        let picture = self.picture.as_ref().map(|(scene, description)| {
            format!(
                "<p><img src=\"{folder}/{}.png\" alt=\"{description}\" width=\"{}\" style=\"max-width:100%;height:auto\"></p>\
                 <details><summary>The tree in words</summary><p>{description}</p></details>",
                self.id,
                scene.width.ceil() as u32,
                description = escape_fields(description),
            )
        });
        format!("{}{}{}", self.introduction, picture.unwrap_or_default(), self.prompt)
    }
}

impl Input {
    fn of(own: &OwnQuestion) -> Self {
        match (&own.kind, own.right_range()) {
            (OwnKind::Choice { options, right, takes_several }, _) => {
                let option = |(place, text): (usize, &String)| {
                    (hide_fields(&inline_html(text, Formulas::Delimited)), right.contains(&place))
                };
                Self::Choice {
                    options: options.iter().enumerate().map(option).collect(),
                    takes_several: *takes_several,
                }
            }
            (&OwnKind::Number { right: Some(right), tolerance }, Some(range)) if right.is_finite() => {
                Self::Number { right, tolerance, range }
            }
            (&OwnKind::Number { right: Some(right), .. }, _) => {
                Self::Fields(vec![("Answer".into(), Field::Text(Field::Whole(right).accepted_texts()))], 0)
            }
            _ => Self::Essay,
        }
    }
}

fn markdown(text: &str) -> String {
    hide_fields(&to_html(text, Formulas::Delimited))
}

fn paragraph(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p>{}</p>", escape_fields(text)) }
}

fn escape_fields(text: &str) -> String {
    hide_fields(&escape_markup(text))
}

/// Gives HTML in which neither system finds a field: Moodle's are in braces, and Canvas's in brackets.
fn hide_fields(html: &str) -> String {
    html.replace('{', "&#123;").replace('[', "&#91;")
}

#[cfg(test)]
mod tests;
