//! Text that is pasted or opened. If anything about it is in doubt, the editor shows it before it replaces the tree.

use std::rc::Rc;

use super::changes::{Landing, Plan};
use super::saved_trees::Origin;
use super::waiting::Purpose;
use super::{App, Dialog, DialogAction, FoundTree, Notice, PlayAction, Request};
use crate::check::is_program_output;
use crate::document::{Mode, View};

/// Where what a student's program printed is kept.
pub(crate) const PRINTED_FIELD: &str = "code.printed";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pasted {
    pub text: Rc<str>,
    /// Names its file's encoding, if that was a guess.
    pub encoding_note: Option<String>,
}

impl App {
    /// `name` is the file's, or says that the text was pasted.
    pub(super) fn paste(&mut self, pasted: Pasted, name: &str) {
        if let Some(outcome) = self.import_backup(&pasted.text) {
            self.notice = Some(outcome.map_or_else(Notice::problem, Notice::note));
            return;
        }
        if self.is_for_code_check(&pasted.text) {
            return self
                .dialogs
                .apply(DialogAction::SetField { name: PRINTED_FIELD.into(), text: pasted.text.to_string() });
        }
        if self.paste_for_lessons(&pasted.text, name) {
            return;
        }
        self.work_on(Request::read(pasted.text.clone()), Purpose::Paste(pasted.clone()));
        // It is the draft until it has been read, so that a reload does not lose it.
        if matches!(self.waiting_for(), Some(Purpose::Paste(_))) && self.dialogs.draft().is_none() {
            self.dialogs.keep_pasted(pasted);
        }
    }

    /// A bare list of scores could be a tree too, so that has to go into the box itself.
    fn is_for_code_check(&self, text: &str) -> bool {
        self.is_checking_code() && is_program_output(text)
    }

    pub fn is_checking_code(&self) -> bool {
        self.view() == View::Practice && self.practice.mode() == Mode::Code
    }

    pub(super) fn finish_paste(&mut self, pasted: Pasted, found: Option<FoundTree>) {
        let Some(found) = found.filter(|found| !found.is_in_doubt() && pasted.encoding_note.is_none()) else {
            self.dialogs.keep_pasted(pasted);
            return self.handle(DialogAction::Open(Dialog::Text).into());
        };
        self.dialogs.forget_draft(&pasted.text);
        if !found.has_own_rules {
            return self.create(found);
        }
        if self.view() == View::Play
            && let Some((position, record)) = found.link.document.position().zip(found.record.as_ref())
        {
            let (start, moves) = position.game.record(record).unwrap_or((position.clone(), Vec::new()));
            return self.control_game(PlayAction::Open(start, moves));
        }
        self.navigation.start_new_page();
        let note = found.report();
        self.open_link(found.link, |plan| match plan.landing {
            // A file is the user's, and may be the only copy.
            Landing::Open { link, .. } => Plan { landing: Landing::Open { link, origin: Origin::Made }, note, ..plan },
            _ => plan,
        });
    }
}
