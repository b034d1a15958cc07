//! The changes that can be made to a lesson. Each leaves the parts of a question together, on one tree.

use jiff::Timestamp;

use crate::document::{Document, Link};
use crate::lesson::{Feedback, Lesson, OwnQuestion, Page, Points, Task, Variation};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LessonEdit {
    Retitle(String),
    SetFeedback(Feedback),
    SetDue(Option<Timestamp>),
    /// They go after the page that is being written, and get new ids.
    Insert(Vec<Page>),
    Duplicate,
    Delete,
    /// A part moves among the other parts. Beyond them, the whole question moves.
    Move {
        from: usize,
        to: usize,
    },
    Page(PageEdit),
}

/// A change to the page that is being written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PageEdit {
    Title(String),
    Text(String),
    Explanation(String),
    /// The other parts get its tree too.
    Link(Option<Box<Link>>),
    /// It keeps what the old kind and the new one share.
    Kind(Option<Task>),
    /// The name is that of the field which was typed in, if one was.
    Own(OwnQuestion, Option<String>),
    Points(Points),
    Vary(bool),
    SameTree(bool),
}

impl LessonEdit {
    /// Names the field, if this is one of a run of small changes to it.
    pub(super) fn field(&self) -> Option<&str> {
        match self {
            Self::Retitle(_) => Some("lesson"),
            Self::Page(PageEdit::Title(_)) => Some("title"),
            Self::Page(PageEdit::Text(_)) => Some("text"),
            Self::Page(PageEdit::Explanation(_)) => Some("explanation"),
            Self::Page(PageEdit::Own(_, field)) => field.as_deref(),
            _ => None,
        }
    }

    /// `place` is that of the page being written. Gives the place of the one to write next.
    pub(super) fn apply_to(self, lesson: &mut Lesson, place: usize, now: u64) -> usize {
        let group = lesson.group_of(place);
        match self {
            Self::Retitle(title) => lesson.title = title,
            Self::SetFeedback(feedback) => lesson.feedback = feedback,
            Self::SetDue(due) => lesson.due = due,
            Self::Insert(pages) => return insert(lesson, place, pages, now),
            _ if group.is_empty() => {}
            Self::Duplicate => {
                let copy = Page { same_tree: group.len() > 1, ..lesson.pages[place].clone() };
                return insert(lesson, place, vec![copy], now);
            }
            Self::Delete => {
                leave_group(lesson, place);
                lesson.pages.remove(place);
                return place.min(lesson.pages.len().saturating_sub(1));
            }
            Self::Move { from, to } if from.max(to) < lesson.pages.len() => return move_page(lesson, from, to),
            Self::Move { .. } => {}
            Self::Page(edit) => edit.apply_to(lesson, place),
        }
        place
    }
}

fn insert(lesson: &mut Lesson, after: usize, pages: Vec<Page>, now: u64) -> usize {
    let is_part = pages.first().is_some_and(|page| page.same_tree);
    let start = if is_part { after + 1 } else { lesson.group_of(after).end }.min(lesson.pages.len());
    for (place, page) in (start..).zip(pages) {
        let mut ids = (now..).map(|number| format!("{number:x}"));
        let id = ids.find(|id| lesson.pages.iter().all(|other| other.id != *id)).unwrap_or_default();
        lesson.pages.insert(place, Page { id, ..page });
    }
    start
}

/// If the first part goes, the next one takes its place.
fn leave_group(lesson: &mut Lesson, place: usize) {
    let is_first = !lesson.pages[place].same_tree;
    if let Some(next) = lesson.pages.get_mut(place + 1).filter(|_| is_first) {
        next.same_tree = false;
    }
}

fn move_page(lesson: &mut Lesson, from: usize, to: usize) -> usize {
    let (own, other) = (lesson.group_of(from), lesson.group_of(to));
    if own == other {
        let page = lesson.pages.remove(from);
        lesson.pages.insert(to, page);
        own.clone().for_each(|place| lesson.pages[place].same_tree = place > own.start);
        to
    } else if to < from {
        lesson.pages[other.start..own.end].rotate_right(own.len());
        from - (own.start - other.start)
    } else {
        lesson.pages[own.start..other.end].rotate_left(own.len());
        from + (other.end - own.end)
    }
}

impl PageEdit {
    fn apply_to(self, lesson: &mut Lesson, place: usize) {
        let group = lesson.group_of(place);
        let page = &mut lesson.pages[place];
        match self {
            Self::Title(title) => page.title = title,
            Self::Text(text) => page.text = text,
            Self::Explanation(text) => page.explanation = text,
            Self::Own(own, _) => page.task = Some(Task::Own(own)),
            Self::Points(points) => page.points = points,
            Self::Kind(task) => set_kind(page, task),
            Self::Link(Some(link)) => {
                let before = page.link.replace(*link.clone()).map(|link| link.document);
                before
                    .into_iter()
                    .for_each(|before| share_tree(&mut lesson.pages[group.clone()], &before, &link.document));
                lesson.pages[place].link = Some(*link);
            }
            Self::Link(None) => {
                let task = page.task.clone().filter(|_| page.own().is_some());
                set_kind(page, task);
                let page = Page { link: None, same_tree: false, vary: None, ..page.clone() };
                // The parts that follow keep their tree, but are no longer next to those before.
                lesson.pages.get_mut(place + 1).into_iter().for_each(|next| next.same_tree = false);
                lesson.pages[place] = page;
            }
            Self::Vary(is_on) => {
                let variation = Variation::usual(&lesson.pages[group.clone()]).filter(|_| is_on);
                lesson.pages[group].iter_mut().for_each(|page| page.vary.clone_from(&variation));
            }
            Self::SameTree(false) => page.same_tree = false,
            Self::SameTree(true) => {
                let Some(before) = place.checked_sub(1).map(|before| lesson.pages[before].clone()) else { return };
                let Some(shared) = before.link else { return };
                for page in &mut lesson.pages[place..group.end] {
                    page.link = Some(Link::to(shared.document.clone(), 0));
                    page.vary.clone_from(&before.vary);
                    page.same_tree = true;
                }
            }
        }
    }
}

fn set_kind(page: &mut Page, mut task: Option<Task>) {
    match &mut task {
        Some(Task::Own(own)) if page.own().is_some_and(|old| old.keyword() == own.keyword()) => return,
        Some(Task::Own(own)) => own.prompt = page.own().map_or(String::new(), |old| old.prompt.clone()),
        Some(Task::Tree(_)) => drop(page.link.get_or_insert_default()),
        None => (page.points, page.explanation) = Default::default(),
    }
    page.task = task;
}

/// Each part keeps the ways in which its rules differ. A change of rules alone is only for its own page.
fn share_tree(group: &mut [Page], before: &Document, after: &Document) {
    if before.has_same_tree(after) && before.rules.root == after.rules.root {
        return;
    }
    for link in group.iter_mut().filter_map(|page| page.link.as_mut()) {
        let rules = after.rules.changed_as(&before.rules, &link.document.rules);
        link.document = after.with_rules(rules).unwrap_or_else(|_| after.clone());
    }
}

/// Lets each varied tree suit its questions as they now are, unless students' answers may rest on the trees as they were.
pub(super) fn settle_variations(before: &Lesson, after: &mut Lesson, is_given_out: bool) {
    for group in after.groups() {
        let pages = &mut after.pages[group];
        let earlier = |page: &Page| before.pages.iter().position(|earlier| earlier.id == page.id);
        let is_unchanged = |page: &Page| earlier(page).is_some_and(|place| asks_the_same(&before.pages[place], page));
        if pages[0].vary.is_none() {
            continue;
        }
        let has_same_size = earlier(&pages[0]).is_some_and(|place| before.group_of(place).len() == pages.len());
        let is_relied_on = is_given_out && pages.iter().any(|page| page.is_question() && is_unchanged(page));
        if !(is_relied_on || (has_same_size && pages.iter().all(is_unchanged))) {
            let usual = Variation::usual(pages);
            pages.iter_mut().for_each(|page| page.vary.clone_from(&usual));
        }
    }
}

fn asks_the_same(before: &Page, after: &Page) -> bool {
    let question = |page: &Page| page.fingerprint().map(|print| print.question);
    let tree = |page: &Page| page.link.as_ref().map(|link| link.document.clone());
    let is_untouched = (&before.link, &before.vary, before.ask()) == (&after.link, &after.vary, after.ask());
    let has_same_kind = before.task.as_ref().map(Task::keyword) == after.task.as_ref().map(Task::keyword);
    has_same_kind
        && (is_untouched
            || (question(before) == question(after) && (after.is_question() || tree(before) == tree(after))))
}

/// Gives the id and the label of each question whose earlier answers would no longer all be marked.
pub(super) fn voided(before: &Lesson, after: &Lesson) -> Vec<(String, String)> {
    let options = |page: &Page| page.own().map_or(0, |own| own.options().len());
    let stands = |page: &Page| {
        let now = after.pages.iter().find(|now| now.id == page.id);
        now.is_some_and(|now| asks_the_same(page, now) && options(now) >= options(page))
    };
    let labels = before.labels();
    let voided = before.questions().filter(|(_, page)| !stands(page));
    voided.map(|(place, page)| (page.id.clone(), labels[place].clone())).collect()
}
