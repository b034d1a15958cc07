//! Opening a link: from the address, from Back and Forward, or from a saved file.

use super::saved_trees::Origin;
use super::{HistoryMark, Notice, Session};
use crate::document::{Link, OpenError};
use crate::jobs::{Reply, Request};
use crate::session::plan::{Landing, Plan};
use crate::session::{Purpose, SAVED_KEY};
use std::rc::Rc;

#[derive(Debug, thiserror::Error)]
enum ArrivalError {
    #[error(
        "This link names a tree that was too large for an address, and is not saved in this browser. Ask for it as a file."
    )]
    NotSavedHere,
    #[error(transparent)]
    Unreadable(#[from] OpenError),
}

pub(super) fn arrive(session: &mut Session, fragment: &str, mark: Option<HistoryMark>) {
    if session.features().into_iter().any(|feature| feature.take_address(session, fragment)) {
        return;
    }
    match read_address(session, fragment) {
        Ok(link) => return_to(session, link, mark),
        Err(ArrivalError::Unreadable(error)) if error.needs_lenient_reader() => {
            let open = |session: &mut Session, reply: Reply| {
                let found = reply.into_tree().expect("reading gives a tree");
                let note = found.report();
                open_adapted(session, found.link, |plan| plan.noting(&note));
            };
            session.work_on(Request::read(format!("#{fragment}").into()), Purpose::Then(Rc::new(open)));
        }
        Err(error) => session.notice = Some(Notice::problem(error)),
    }
}

fn read_address(session: &Session, fragment: &str) -> Result<Link, ArrivalError> {
    Ok(match fragment.strip_prefix(SAVED_KEY) {
        Some(id) => session.saved_trees.get(id).ok_or(ArrivalError::NotSavedHere)?.link()?,
        // Back can lead to the address of a first visit.
        None if fragment.is_empty() => Link::parse("algorithm=minimax")?,
        None => Link::parse(fragment)?,
    })
}

/// An entry in the history holds the tree as it was then. Going back to it must not undo what was done since.
fn return_to(session: &mut Session, link: Link, mark: Option<HistoryMark>) {
    let Some(mark) = mark else { return open_link(session, link) };
    let is_same_view = link.view == session.view();
    let is_other_page =
        !is_same_view || session.workspace.visit_from().is_some() || session.covering_address().is_some();
    if let Some(from) = mark.visit_from {
        session.start(Plan::visit(link, from));
    } else if mark.work == session.workspace.work().id && is_other_page {
        session.end_visit();
        session.show(link.view);
    } else if !(is_same_view && session.feature().return_to(session, &link)) {
        open_link(session, link);
    }
}

/// Takes a link to the view that it is for.
pub(crate) fn open_link(session: &mut Session, link: Link) {
    open_adapted(session, link, |plan| plan);
}

/// `adapt` completes the plan, if the link's tree is to become the open one.
pub(super) fn open_adapted(session: &mut Session, link: Link, adapt: impl FnOnce(Plan) -> Plan) {
    if !session.feature_of(link.view).arrive(session, &link) {
        session.start(adapt(Plan::new(link.document.clone(), Landing::Open { link, origin: Origin::Seen })));
    }
}
