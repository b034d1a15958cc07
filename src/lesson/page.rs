//! One page of a lesson.

use super::own_question::OwnQuestion;
use super::page_error::PageError;
use super::points::Points;
use super::variation::{Seed, Variation};
use crate::choice::Choice;
use crate::document::{Link, Mode, View};
use crate::markdown::check_formulas;
use crate::practice::{Ask, Asking, Control};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Page {
    /// It never changes, so hand-ins find the page wherever it moves.
    pub id: String,
    pub title: String,
    /// This and the explanation are Markdown.
    pub text: String,
    /// Without one, the page is words alone. A part has the whole link, with the tree that it shares.
    pub link: Option<Link>,
    /// Whether it is a further part of the page before.
    pub same_tree: bool,
    /// How each student gets a tree of their own. All the parts of a question have the same.
    pub vary: Option<Variation>,
    /// Without one, the page is a slide.
    pub task: Option<Task>,
    pub points: Points,
    pub explanation: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Task {
    /// The search gives the key.
    Tree(Ask),
    Own(OwnQuestion),
}

impl Task {
    /// One of each kind, with nothing filled in.
    pub fn kinds() -> impl Iterator<Item = Self> {
        OwnQuestion::kinds().into_iter().map(Self::Own).chain(Ask::ALL.iter().copied().map(Self::Tree))
    }

    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Tree(ask) => ask.keyword(),
            Self::Own(own) => own.keyword(),
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Tree(ask) => ask.title(),
            Self::Own(own) => own.title(),
        }
    }
}

impl Page {
    /// A page that shows this state. Practice becomes a question.
    pub fn showing(link: Link) -> Self {
        let task = asked_in(&link).map(Task::Tree);
        let link = match link.view {
            View::Practice | View::Present | View::Embed | View::Teach => {
                Link { view: View::Explore, mode: Mode::default(), ..link }
            }
            _ => link,
        };
        Self { link: Some(link), task, ..Self::default() }
    }

    /// This is the id of a page whose file gave it none, as in version 1. `place` is from 0.
    pub fn id_by_place(place: usize) -> String {
        format!("page-{}", place + 1)
    }

    pub(super) fn place_by_id(&self) -> Option<usize> {
        self.id.strip_prefix("page-")?.parse::<u8>().ok()?.checked_sub(1).map(usize::from)
    }

    pub fn is_question(&self) -> bool {
        self.task.is_some()
    }

    /// Whether its tree is asked about, or differs from one student to the next.
    pub fn has_exercise(&self) -> bool {
        self.link.is_some() && (self.is_question() || self.vary.is_some())
    }

    pub fn ask(&self) -> Option<Ask> {
        if let Some(Task::Tree(ask)) = self.task { Some(ask) } else { None }
    }

    pub fn own(&self) -> Option<&OwnQuestion> {
        if let Some(Task::Own(own)) = &self.task { Some(own) } else { None }
    }

    /// It is `None` for a slide, and for a question that is only for practice.
    pub fn worth(&self) -> Option<Points> {
        Some(self.points).filter(|&points| self.is_question() && points > Points::NONE)
    }

    pub fn name(&self) -> String {
        match (self.title.trim(), &self.task) {
            ("", Some(task)) => task.title().into(),
            ("", None) if self.link.as_ref().is_some_and(|link| link.view == View::Matrix) => "A matrix game".into(),
            ("", None) => self.link.as_ref().map_or("Untitled".into(), |link| link.document.title()),
            (title, _) => title.into(),
        }
    }

    /// The link that opens the page's question on the teacher's own tree. A slide has one only if it shows Practice.
    pub fn exam_link(&self) -> Option<Link> {
        let link = self.link.as_ref().filter(|_| self.own().is_none())?;
        let ask = self.ask().or(asked_in(link))?;
        let branch = link.asking.branch.clone().filter(|_| ask.about().controls.contains(&Control::Branches));
        Some(Link {
            view: View::Practice,
            mode: if self.is_question() { Mode::Exam } else { link.mode },
            asking: Asking { ask, branch },
            labels: link.labels,
            ..Link::to(link.document.clone(), 0)
        })
    }

    pub(super) fn forget_key(&mut self) {
        self.explanation.clear();
        if let Some(Task::Own(own)) = &mut self.task {
            own.forget_key();
        }
    }

    /// A draft is stored with any of these faults, so reading a file does not look for them.
    pub fn check_words(&self, may_lack_key: bool) -> Result<(), PageError> {
        let mut texts = vec![("text", &self.text), ("explanation", &self.explanation)];
        if let Some(own) = self.own() {
            own.check(may_lack_key)?;
            texts.push(("prompt", &own.prompt));
            texts.extend(own.options().iter().map(|option| ("options", option)));
        }
        texts.into_iter().try_for_each(|(field, text)| {
            // JSON reads the start of `\beta` as a backspace, and that of `\frac` as a form feed.
            if text.contains(['\u{8}', '\u{c}']) {
                return Err(PageError::Backslash(field));
            }
            check_formulas(text).map_err(|why| PageError::Formula(field, why))
        })
    }
}

impl Variation {
    /// It suits the first question about the tree that these pages share. They must have a link.
    pub fn usual(group: &[Page]) -> Option<Self> {
        let first = group.first()?;
        let asked = group.iter().find_map(Page::exam_link);
        let rules = asked.as_ref().or(first.link.as_ref())?.document.rules;
        Some(Self { seed: Seed::Id(first.id.clone()), asking: asked.map(|link| link.asking), rules })
    }
}

fn asked_in(link: &Link) -> Option<Ask> {
    (link.view == View::Practice).then_some(link.asking.ask)
}
