//! A lesson on paper. Each variant has all of its pages.

use super::{PICTURE, Page, Paper, USUAL_WIDTH, on_page};
use crate::document::{END, LONGEST_LINK, Link, View, compared_rules, full_address};
use crate::export::pieces::{Piece, Sheets};
use crate::export::{ExportError, Printed, variant_id};
use crate::lesson::{
    Exercises, Lesson, PageError, StudentQuestion, {self},
};
use crate::practice::{Answer, rules_in_words};
use crate::presenter::Labels;
use crate::replay::Frame;
use crate::scene::{Look, Scene, Stage, Subject, growth, growth_chart, position_picture};
use crate::tree::{NodeId, ROOT, Tree};

/// More fields than this are written on the tree.
const MOST_LINES: usize = 4;

pub(in crate::export) struct LessonSheets<'a> {
    lesson: &'a Lesson,
    exercises: Exercises<'a>,
    count: u32,
    paper: Paper,
    /// For the key: the address that its links start with.
    key_site: Option<&'a str>,
}

impl Sheets for LessonSheets<'_> {
    fn count(&self) -> u32 {
        self.count * self.lesson.pages.len() as u32
    }

    fn sheet(&self, index: u32) -> Result<Vec<Piece>, ExportError> {
        let pages = self.lesson.pages.len() as u32;
        let page = self.page((index % pages) as usize, index / pages + 1)?;
        Ok(vec![Piece::Text(self.paper.write(self.lesson.name(), &page, index as usize, self.count() as usize)?)])
    }

    fn notes(&self) -> Result<Vec<String>, ExportError> {
        let mut folded = Vec::new();
        for place in 0..self.lesson.pages.len() {
            if self.page(place, 1)?.scene.is_some_and(|scene| scene.is_partial) {
                folded.push(place + 1);
            }
        }
        let note = |number| {
            format!(
                "The tree on page {number} is too large to be printed whole, so a student may not be able to answer from the sheet."
            )
        };
        Ok(folded.into_iter().map(note).collect())
    }
}

impl<'a> LessonSheets<'a> {
    pub fn new(lesson: &'a Lesson, count: u32, paper: Paper, key_site: Option<&'a str>) -> Self {
        Self { lesson, exercises: Exercises::new(lesson), count, paper, key_site }
    }

    fn page(&self, place: usize, variant: u32) -> Result<Page, ExportError> {
        let page = &self.lesson.pages[place];
        let sheet = match page.ask {
            Some(_) => self.exercises.for_student(place, &variant_id(variant)).map(|posed| self.question(page, &posed)),
            None => slide(page).map_err(|why| lesson::LessonError::Page(place + 1, why)),
        };
        Ok(self.headed(sheet?, place, variant))
    }

    fn headed(&self, mut sheet: Page, place: usize, variant: u32) -> Page {
        let page = &self.lesson.pages[place];
        let worth = page.ask.filter(|_| page.points > lesson::Points::NONE).map(|_| page.points.in_words());
        sheet.title =
            format!("{}. {}{}", place + 1, page.name(), worth.map_or(String::new(), |worth| format!(" ({worth})")));
        let variant = if self.count > 1 { format!(", variant {variant}") } else { String::new() };
        sheet.aside =
            format!("{}{}{variant}", if self.key_site.is_some() { "Key to " } else { "" }, self.lesson.name());
        sheet.asks_name = self.key_site.is_none() && place == 0 && self.lesson.is_marked();
        sheet.introduction.splice(..0, page.text.lines().filter(|line| !line.trim().is_empty()).map(String::from));
        sheet
    }

    fn question(&self, page: &lesson::Page, posed: &StudentQuestion) -> Page {
        let (question, blank) = (posed.question(), Answer::default());
        let introduction = vec![format!("{} {}", question.task(), rules_in_words(&posed.trace))];
        let Some(site) = self.key_site else {
            let rows = question.paper_lines().into_iter().take(MOST_LINES).map(|label| (label, None)).collect();
            return Page { introduction, scene: Some(on_page(&question.sheet(&blank))), rows, ..Page::default() };
        };
        let labels = page.link.as_ref().map_or(Labels::Known, |link| link.labels);
        let scene = if question.about().is_shown_by_search {
            on_page(&Printed::new(Frame::end(&posed.trace), labels, false))
        } else {
            on_page(&question.sheet(&question.key()))
        };
        let replay = full_address(site, &Link::to(posed.document.clone(), END).fragment());
        let rows = vec![("Answer".into(), Some(question.key_in_words()))];
        Page {
            introduction,
            scene: Some(scene),
            rows,
            link: Some(replay).filter(|link| link.len() <= LONGEST_LINK / 10),
            ..Page::default()
        }
    }
}

fn slide(page: &lesson::Page) -> Result<Page, PageError> {
    let Some(link) = page.link.as_ref().filter(|link| link.view != View::Learn) else { return Ok(Page::default()) };
    Ok(Page { scene: Some(picture(link)?), ..Page::default() })
}

/// Play is printed as its position, and Compare as its second search.
fn picture(link: &Link) -> Result<Scene, PageError> {
    let stage = Stage::new(USUAL_WIDTH, USUAL_WIDTH * PICTURE.1 / PICTURE.0);
    if let Some(branching) = link.growth {
        return Ok(growth_chart(&growth(branching), &stage));
    }
    let (own, mut step) = (link.document.rules, link.step);
    let rules = match link.view {
        View::Play => crate::search::Rules { depth: Some(1), ..Default::default() },
        View::Compare => {
            step = END;
            compared_rules(own, link.sides)[1]
        }
        _ => own,
    };
    let document = link.document.with_rules(rules)?;
    let trace = document.search(&document.tree()?)?;
    Ok(match link.view {
        View::Play => position_picture(&Unscored(trace.tree()), ROOT, &stage),
        view => on_page(&Printed::new(Frame::new(&trace, step), link.labels, view == View::Practice)),
    })
}

/// A game's estimates one move ahead would pass for its values.
struct Unscored<'a>(&'a Tree);

impl Subject for Unscored<'_> {
    fn tree(&self) -> &Tree {
        self.0
    }

    fn look(&self, _: NodeId) -> Look {
        Look::default()
    }
}
