//! Code as storage holds it: the student's files, and where the student is.

use serde::{Deserialize, Serialize};

use super::files::File;
use super::state::{Code, Form};
use crate::session::Session;
use crate::session::records::{Added, WorkKind, read_state, to_json, write_state};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCode {
    shows_harness: bool,
    open: Option<String>,
    /// The verdicts can be had again, so those that a later release cannot read are dropped. This is their JSON.
    checked: Option<String>,
    part: usize,
    step: usize,
}

impl StoredCode {
    pub fn new(code: &Code) -> Self {
        Self {
            shows_harness: code.form == Form::Harness,
            open: code.files.open_id.clone(),
            checked: code.checked.as_ref().map(to_json),
            part: code.part,
            step: code.step,
        }
    }

    pub fn restore(self, code: &mut Code) {
        code.form = if self.shows_harness { Form::Harness } else { Form::File };
        code.files.open_id = self.open;
        code.checked = self.checked.and_then(|json| serde_json::from_str(&json).ok());
        code.part = self.part;
        code.step = code.replay().map_or(0, |replay| self.step.min(replay.steps.len().saturating_sub(1)));
    }
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    name: String,
    text: String,
    call: String,
    is_edited: bool,
}

fn read(record: &str) -> Option<File> {
    let StoredFile { name, text, call, is_edited } = read_state(record)?;
    Some(File { name, text, call, is_edited })
}

/// A program's id is the time at which it was opened.
pub(super) struct Programs;

impl WorkKind for Programs {
    fn name(&self) -> &'static str {
        "program"
    }

    fn ids(&self, session: &Session) -> Vec<String> {
        session.state::<Code>().files.all.keys().cloned().collect()
    }

    fn take_changes(&self, session: &mut Session) -> Vec<String> {
        std::mem::take(&mut session.state_mut::<Code>().files.changed)
    }

    fn write(&self, session: &Session, id: &str) -> Option<String> {
        let File { name, text, call, is_edited } = session.state::<Code>().files.all.get(id)?.clone();
        Some(write_state(StoredFile { name, text, call, is_edited }))
    }

    fn is_readable(&self, record: &str) -> bool {
        read(record).is_some()
    }

    fn load(&self, session: &mut Session, id: &str, record: Option<&str>) {
        let files = &mut session.state_mut::<Code>().files.all;
        match record.and_then(read) {
            Some(file) => files.insert(id.into(), file),
            None => files.remove(id),
        };
    }

    fn import(&self, session: &mut Session, _: &str, record: &str, added: &mut Added) {
        let now = session.now();
        let files = &mut session.state_mut::<Code>().files;
        if let Some(file) = read(record).filter(|file| files.all.values().all(|known| known.text != file.text)) {
            let id = files.add(File { is_edited: true, ..file }, now);
            files.open_id.get_or_insert(id);
            added.programs += 1;
        }
    }
}
