//! Opening a link: from the address, from Back and Forward, or from a saved file.

use super::changes::{Landing, Plan};
use super::saved_trees::Origin;
use super::screen::SAVED_KEY;
use super::waiting::Purpose;
use super::{App, HistoryMark, Notice, Request};
use crate::document::{Document, Link, OpenError, Turn, View};

#[derive(Debug, thiserror::Error)]
enum ArrivalError {
    #[error(
        "This link names a tree that was too large for an address, and is not saved in this browser. Ask for it as a file."
    )]
    NotSavedHere,
    #[error(transparent)]
    Unreadable(#[from] OpenError),
}

impl App {
    pub(super) fn arrive(&mut self, fragment: &str, mark: Option<HistoryMark>) {
        if self.arrive_at_lesson(fragment) {
            return;
        }
        match self.read_address(fragment) {
            Ok(link) => self.return_to(link, mark),
            Err(ArrivalError::Unreadable(error)) if error.needs_lenient_reader() => {
                let request = Request::read(format!("#{fragment}").into());
                self.work_on(request, Purpose::Address);
            }
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
    }

    fn read_address(&self, fragment: &str) -> Result<Link, ArrivalError> {
        Ok(match fragment.strip_prefix(SAVED_KEY) {
            Some(id) => self.saved_trees.get(id).ok_or(ArrivalError::NotSavedHere)?.link()?,
            // Back can lead to the address of a first visit.
            None if fragment.is_empty() => Link::parse("algorithm=minimax")?,
            None => Link::parse(fragment)?,
        })
    }

    /// An entry in the history holds the tree as it was then. Going back to it must not undo what was done since.
    fn return_to(&mut self, link: Link, mark: Option<HistoryMark>) {
        let is_other_page =
            link.view != self.view() || self.workspace.visit_from().is_some() || self.lessons.shown().is_some();
        match mark {
            Some(HistoryMark { visit_from: Some(from), .. }) => self.start(Plan::visit(link, from)),
            Some(mark) if mark.work == self.workspace.work().id && is_other_page => {
                self.end_visit();
                self.show(link.view);
            }
            // Another chapter, whose address holds the tree as it was then.
            Some(_) if link.view == View::Learn && self.view() == View::Learn => {
                self.navigation.seek_chapter(Some(link.chapter.unwrap_or_default()));
            }
            _ => self.open_link(link, |plan| plan),
        }
    }

    /// Takes a link to the part that it is for. `adapt` completes the plan, if that part is the workspace.
    pub(super) fn open_link(&mut self, link: Link, adapt: impl FnOnce(Plan) -> Plan) {
        if link.view == View::Play {
            return self.arrive_in_play(&link);
        }
        self.navigation.seek_chapter(link.chapter.filter(|_| link.view == View::Learn));
        if link.view == View::Learn && link.document == Document::default() {
            return self.show(View::Learn);
        }
        if link.view == View::Practice && self.practice.resume(&link) {
            return self.show(View::Practice);
        }
        self.start(adapt(Plan::new(link.document.clone(), Landing::Open { link, origin: Origin::Seen })));
    }

    pub(super) fn arrive_in_play(&mut self, link: &Link) {
        self.show(View::Play);
        // A link that names no game leads to the one in progress.
        if link.document.position().is_some() || link.turn != Turn::You || link.play != Default::default() {
            self.notice = self.play.arrive(link);
        }
    }
}
