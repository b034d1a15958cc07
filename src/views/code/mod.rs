//! Code checks a student's own program: a Python file as it is, or what a harness in another language printed.

#[cfg(feature = "ui")]
pub(crate) mod components;
mod files;
mod state;
mod stored;

use std::any::Any;
use std::rc::Rc;

pub(crate) use state::{Code, CodeAction, Form};
use stored::StoredCode;

use crate::check::is_program_output;
use crate::document::{Document, Link, Mode, View};
use crate::jobs::{FoundTree, HandInFile};
use crate::session::records::{Places, Record, WorkKind};
use crate::session::{DialogAction, Feature, Session};

const PLACE: &str = "view.code";
/// What a student's program printed is kept in this field.
pub(crate) const PRINTED_FIELD: &str = "code.printed";
const ENDINGS: [&str; 4] = [".py", ".ipynb", ".pyw", ".txt"];

pub(super) const FEATURE: &dyn Feature = &CodeView;

struct CodeView;

/// A lesson never runs code, so its page has only the harness.
pub(crate) fn form(session: &Session) -> Form {
    if session.is_in_lesson() { Form::Harness } else { session.state::<Code>().form }
}

fn is_showing(session: &Session, wanted: Form) -> bool {
    session.view() == View::Code && form(session) == wanted
}

impl Feature for CodeView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Code::default())
    }

    fn link(&self, _: &Session, link: Link) -> Link {
        Link { mode: Mode::Code, ..link }
    }

    /// A link never holds the student's file.
    fn own_link(&self, session: &Session) -> Option<Link> {
        (form(session) == Form::File).then(|| Link { view: View::Code, ..Link::default() })
    }

    fn link_label(&self) -> &'static str {
        "Link to this view, without your code"
    }

    fn featured_search(&self, session: &Session) -> Option<Link> {
        session.state::<Code>().right_search().filter(|_| form(session) == Form::File)
    }

    fn is_embedded_whole(&self) -> bool {
        true
    }

    fn visit_words(&self, _: &Session) -> (&'static str, &'static str) {
        ("This is the right search of the tree that your program gets wrong.", "Back to my code")
    }

    fn arrive(&self, session: &mut Session, link: &Link) -> bool {
        let is_for_file = link.mode != Mode::Code;
        if is_for_file {
            session.state_mut::<Code>().form = Form::File;
            session.show(View::Code);
        }
        is_for_file
    }

    fn keep_settings(&self, session: &Session, link: Link) -> Link {
        self.link(session, link)
    }

    fn take_settings(&self, session: &mut Session, link: &Link) {
        session.state_mut::<Code>().form = if link.mode == Mode::Code { Form::Harness } else { Form::File };
    }

    fn document_for(&self, session: &Session, found: &FoundTree) -> Document {
        let document = found.under(session.course_rules());
        Document { rules: found.pacman_test.map_or(document.rules, |test| test.rules(document.rules)), ..document }
    }

    fn before_showing(&self, session: &mut Session, _: View) {
        if session.state::<Code>().is_playing {
            session.state_mut::<Code>().is_playing = false;
        }
    }

    /// A bare list of scores could be a tree too, so that has to go into the box itself.
    fn take_text(&self, session: &mut Session, text: &Rc<str>, _name: &str) -> bool {
        if is_showing(session, Form::Harness) && is_program_output(text) {
            session.handle(DialogAction::SetField { name: PRINTED_FIELD.into(), text: text.to_string() }.into());
            return true;
        }
        let is_python =
            is_showing(session, Form::File) && text.lines().any(|line| line.trim_start().starts_with("def "));
        if is_python {
            session.handle(CodeAction::Paste(text.to_string()).into());
        }
        is_python
    }

    fn take_files(&self, session: &mut Session, files: Vec<HandInFile>) -> Vec<HandInFile> {
        match &files[..] {
            [HandInFile { name, bytes: Ok(bytes) }]
                if is_showing(session, Form::File)
                    && ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending)) =>
            {
                session.handle(CodeAction::Open { name: name.clone(), bytes: bytes.to_vec() }.into());
                Vec::new()
            }
            _ => files,
        }
    }

    fn work(&self) -> &'static [&'static dyn WorkKind] {
        &[&stored::Programs]
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        vec![Record::new(PLACE, StoredCode::new(session.state()))]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        if let Some(stored) = places.get::<StoredCode>(PLACE) {
            stored.restore(session.state_mut());
        }
    }
}
