//! Text that is pasted or opened. If anything about it is in doubt, the editor shows it before it replaces the tree.

use super::plan::Change;
use crate::session::dialogs::Pasted;
use crate::session::plan::{Landing, Plan};
use crate::session::{HandInFile, Purpose};

use super::saved_trees::Origin;
use super::{Dialog, DialogAction, Notice, Session};
use crate::jobs::{FoundTree, Request};

/// `name` is the file's, or says that the text was pasted.
pub(super) fn paste(session: &mut Session, pasted: Pasted, name: &str) {
    if session.features().into_iter().any(|feature| feature.take_text(session, &pasted.text, name)) {
        return;
    }
    session.work_on(Request::read(pasted.text.clone()), Purpose::Paste(pasted.clone()));
    // It is the draft until it has been read, so that a reload does not lose it.
    if session.is_reading_paste() && session.dialogs.draft().is_none() {
        session.dialogs.keep_pasted(pasted);
    }
}

pub(super) fn finish_paste(session: &mut Session, pasted: Pasted, found: Option<FoundTree>) {
    let Some(found) = found.filter(|found| !found.is_in_doubt() && pasted.encoding_note.is_none()) else {
        session.dialogs.keep_pasted(pasted);
        return session.handle(DialogAction::Open(Dialog::Text).into());
    };
    session.dialogs.forget_draft(&pasted.text);
    if !found.has_own_rules {
        return session.create(found);
    }
    if session.feature().take_found(session, &found) {
        return;
    }
    session.start_new_page();
    let note = found.report();
    super::arrival::open_adapted(session, found.link, |plan| match plan.landing {
        // A file is the user's, and may be the only copy.
        Landing::Open { link, .. } => Plan { landing: Landing::Open { link, origin: Origin::Made }, note, ..plan },
        _ => plan,
    });
}

pub(super) fn open_files(session: &mut Session, mut files: Vec<HandInFile>) {
    for feature in session.features() {
        files = feature.take_files(session, files);
    }
    match &files[..] {
        [] => {}
        [HandInFile { name, bytes: Ok(bytes) }] => {
            session.handle(Change::OpenFile { name: name.clone(), bytes: bytes.clone() }.into())
        }
        [HandInFile { name, bytes: Err(problem) }] => {
            session.notice = Some(Notice::problem(format!("{name}: {problem}")))
        }
        _ => session.notice = Some(Notice::problem("Several files were given. Open one tree or lesson at a time.")),
    }
}
