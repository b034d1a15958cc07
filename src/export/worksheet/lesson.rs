//! A lesson on paper. Each variant has all of its pages.

use super::{PICTURE, Page, Paper, USUAL_WIDTH, on_page, set_code};
use crate::document::{BuildError, END, LONGEST_LINK, Link, View, compared_rules, full_address};
use crate::export::pieces::{Piece, Sheets};
use crate::export::{ExportError, Printed, variant_id};
use crate::game::Limit;
use crate::lesson::{
    Exercises, Lesson, OwnKind, OwnQuestion, PageError, Response, StudentTree, {self},
};
use crate::practice::{Answer, Question};
use crate::presenter::{BackwardStory, Labels, MatrixStory};
use crate::replay::Frame;
use crate::scene::{Look, Scene, Stage, Subject, growth, growth_chart, position_picture};
use crate::tree::{NodeId, ROOT, Tree};

/// More fields than this are written on the tree.
const MOST_LINES: usize = 4;
const LINES_TO_WRITE_ON: usize = 4;

pub(in crate::export) struct LessonSheets<'a> {
    lesson: &'a Lesson,
    exercises: Exercises<'a>,
    labels: Vec<String>,
    /// It shows that a key belongs with these sheets.
    set_code: String,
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
                folded.push(&self.labels[place]);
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
        let set_code = set_code(std::iter::once(lesson.hash()));
        Self { lesson, exercises: Exercises::new(lesson), labels: lesson.labels(), set_code, count, paper, key_site }
    }

    fn page(&self, place: usize, variant: u32) -> Result<Page, ExportError> {
        let page = &self.lesson.pages[place];
        let on_this_page = |why| lesson::LessonError::Page(place + 1, why);
        let posed = page.has_exercise().then(|| self.exercises.for_student(place, &variant_id(variant))).transpose()?;
        let mut sheet = match (posed.as_deref(), posed.as_deref().and_then(StudentTree::question)) {
            (Some(posed), Some(question)) => self.question(page, posed, &question),
            _ => {
                let document = |link: &Link| posed.as_ref().map_or(&link.document, |posed| &posed.document).clone();
                let link = page.link.as_ref().map(|link| Link { document: document(link), ..link.clone() });
                slide(link, self.lesson.shows_bare_tree(place)).map_err(on_this_page)?
            }
        };
        if let Some(own) = page.own() {
            self.add_own_question(&mut sheet, own);
        }
        Ok(self.headed(sheet, place, variant))
    }

    fn headed(&self, mut sheet: Page, place: usize, variant: u32) -> Page {
        let (page, is_key) = (&self.lesson.pages[place], self.key_site.is_some());
        let worth = page.worth().map_or(String::new(), |worth| format!(" ({})", worth.in_words()));
        sheet.title = format!("{}. {}{worth}", self.labels[place], page.name());
        let is_varied = self.count > 1 || self.lesson.varies();
        let variant = if is_varied { format!(", variant {variant} of set {}", self.set_code) } else { String::new() };
        sheet.aside = format!("{}{}{variant}", if is_key { "Key to " } else { "" }, self.lesson.name());
        sheet.asks_name = !is_key && place == 0 && self.lesson.is_marked();
        let is_short = |page: &lesson::Page| page.link.is_none() && page.is_question();
        sheet.runs_on = place > 0 && is_short(page) && self.lesson.pages[place - 1].link.is_none();
        sheet.text.clone_from(&page.text);
        if is_key {
            sheet.explanation.clone_from(&page.explanation);
        }
        sheet
    }

    fn add_own_question(&self, sheet: &mut Page, own: &OwnQuestion) {
        let is_key = self.key_site.is_some();
        let is_right = |place| is_key && matches!(own.key(), Some(Response::Choice(right)) if right.contains(&place));
        sheet.prompt.clone_from(&own.prompt);
        sheet.options = own.options().iter().enumerate().map(|(place, text)| (text.clone(), is_right(place))).collect();
        match own.kind {
            _ if is_key => sheet.rows.extend(own.key_in_words().map(|key| ("Answer".into(), Some(key)))),
            OwnKind::Choice { takes_several: true, .. } => sheet.prompt += "\n\nTick all that apply.",
            OwnKind::Choice { .. } => {}
            OwnKind::Number { .. } => sheet.rows.push(("Answer".into(), None)),
            OwnKind::Written => sheet.empty_lines = LINES_TO_WRITE_ON,
        }
    }

    fn question(&self, page: &lesson::Page, posed: &StudentTree, question: &Question) -> Page {
        let blank = Answer::default();
        let introduction = vec![format!("{} {}", question.task(), question.rules_in_words())];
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
        let replay = full_address(site, &Link::explaining(question, &posed.document).fragment());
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

fn slide(link: Option<Link>, is_bare: bool) -> Result<Page, PageError> {
    let Some(mut link) = link.filter(|link| is_bare || link.view != View::Learn) else { return Ok(Page::default()) };
    if is_bare {
        link = Link { view: View::Practice, ..Link::to(link.document, 0) };
    }
    Ok(Page { scene: Some(picture(&link)?), ..Page::default() })
}

/// Play is printed as its position, and Compare as its second search.
fn picture(link: &Link) -> Result<Scene, PageError> {
    let stage = Stage::new(USUAL_WIDTH, USUAL_WIDTH * PICTURE.1 / PICTURE.0);
    if let Some(branching) = link.growth {
        return Ok(growth_chart(&growth(branching), &stage));
    }
    if link.view == View::Matrix {
        return Ok(MatrixStory::new(link.document.as_matrix()?).at(link.step).picture(&stage));
    }
    if link.view == View::Backward {
        let start = link.document.as_game()?;
        let solved = link.document.solve_backward(&start, Limit::USUAL).map_err(BuildError::from)?;
        return Ok(BackwardStory::new(start, solved).at(link.step).picture(&stage));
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
