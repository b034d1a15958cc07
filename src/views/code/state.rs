//! What Code holds, and what its actions do.

use crate::code::{Assignment, GameInFile, PythonGame};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::files::{File, Files};
use crate::code::{CodeError, CodeReport, Finding, Part, Replay, Submission, Verdict, code_in};
use crate::document::Link;
use crate::notation::decode;
use crate::session::{Notice, PlaybackAction, Session, Timing, ViewAction};

const EXAMPLE: &str = include_str!("../../../assets/python/example.py");

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Form {
    #[default]
    File,
    Harness,
}

#[derive(Clone, Default)]
pub(crate) struct Code {
    pub form: Form,
    pub files: Files,
    /// Only the user's own action sets this, and it is never stored, so no link or reload can run code.
    pub checking: Option<Rc<Submission>>,
    pub checked: Option<Rc<Checked>>,
    /// Whether the run at hand only lists the file's game.
    pub wants_game: bool,
    /// This is the game of the file that was checked, once it has been listed. It is too large to store.
    pub game: Option<PythonGame>,
    pub part: usize,
    pub step: usize,
    pub is_playing: bool,
    /// This file was closed last, and can be brought back.
    pub closed: Option<File>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checked {
    /// The verdicts are about this text.
    pub source: String,
    pub outcome: Result<CodeReport, Refused>,
    #[serde(default)]
    pub has_game: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Refused {
    pub words: String,
    pub line: Option<u32>,
    pub needs_call: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum CodeAction {
    Show(Form),
    /// Choosing a file checks it.
    Open {
        name: String,
        bytes: Vec<u8>,
    },
    Paste(String),
    OpenExample,
    Switch(String),
    Close,
    BringBack,
    Edit(String),
    SetCall(String),
    Check,
    Cancel,
    ListGame,
    Finish(Rc<Submission>, Result<CodeReport, CodeError>, GameInFile),
    FinishGame(Rc<Submission>, Result<PythonGame, CodeError>),
    ChoosePart(usize),
    Playback(PlaybackAction),
}

impl Code {
    pub fn report(&self) -> Option<&CodeReport> {
        self.checked.as_ref()?.outcome.as_ref().ok()
    }

    pub fn shown_part(&self) -> Option<&Part> {
        self.report()?.parts.get(self.part)
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.shown_part()?.finding.as_ref()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.finding()?.replay.as_ref()
    }

    pub fn right_search(&self) -> Option<Link> {
        Link::parse(self.replay()?.right_search.as_ref()?).ok()
    }

    /// Whether the file has changed since it was checked.
    pub fn is_stale(&self) -> bool {
        self.checked.as_ref().zip(self.files.open()).is_some_and(|(checked, file)| checked.source != file.text)
    }

    fn forget_check(&mut self) {
        self.checking = None;
        self.checked = None;
        self.game = None;
        self.wants_game = false;
        self.is_playing = false;
    }

    fn open(&mut self, file: File, now: u64) {
        self.files.open_new(file, now);
        self.forget_check();
    }

    fn check(&mut self) {
        self.forget_check();
        let submission =
            |file: &File| Submission { source: file.text.clone(), assignment: None, call: file.call.trim().into() };
        self.checking = self.files.open().filter(|file| !file.text.trim().is_empty()).map(submission).map(Rc::new);
    }

    fn finish(&mut self, submission: &Submission, outcome: &Result<CodeReport, CodeError>, has_game: bool) {
        let refused = |error: CodeError| Refused {
            words: error.to_string(),
            line: error.line(),
            needs_call: matches!(error, CodeError::NeverCalled { .. } | CodeError::UselessCall(_)),
        };
        self.checking = None;
        self.checked = Some(
            Checked { source: submission.source.clone(), outcome: outcome.clone().map_err(refused), has_game }.into(),
        );
        let parts = self.report().map_or(&[][..], |report| &report.parts);
        self.choose_part(parts.iter().position(|part| part.verdict == Verdict::Wrong).unwrap_or(0));
    }

    /// The verdicts stay, if there are any and the game is sound.
    fn finish_game(&mut self, submission: &Submission, game: &Result<PythonGame, CodeError>) {
        let verdicts = self.report().filter(|_| !self.is_stale()).cloned();
        let no_verdicts = CodeReport { assignment: Assignment::Other, parts: Vec::new(), notes: Vec::new() };
        self.finish(submission, &game.clone().map(|_| verdicts.unwrap_or(no_verdicts)), game.is_ok());
        self.game = game.clone().ok();
    }

    fn awaits(&self, submission: &Rc<Submission>) -> bool {
        self.checking.as_ref().is_some_and(|awaited| Rc::ptr_eq(awaited, submission))
    }

    /// A replay opens at its first wrong step.
    fn choose_part(&mut self, part: usize) {
        self.part = part;
        self.step = self.replay().map_or(0, |replay| replay.fault_step);
        self.is_playing = false;
    }

    fn play(&mut self, action: PlaybackAction) {
        let last = self.replay().map_or(0, |replay| replay.steps.len() - 1);
        let (step, is_playing) = match action {
            PlaybackAction::Seek(step) => (step as usize, false),
            PlaybackAction::Forward | PlaybackAction::StepOver => (self.step + 1, false),
            PlaybackAction::Back => (self.step.saturating_sub(1), false),
            PlaybackAction::PlayOrPause if self.is_playing => (self.step, false),
            PlaybackAction::PlayOrPause if self.step == last => (0, true),
            PlaybackAction::PlayOrPause => (self.step + 1, true),
            PlaybackAction::Tick if self.is_playing => (self.step + 1, true),
            _ => return,
        };
        self.step = step.min(last);
        // Playing stops at the fault, so that it is not missed.
        self.is_playing =
            is_playing && self.step < last && self.replay().is_some_and(|replay| replay.fault_step != self.step);
    }
}

fn file_of(name: &str, bytes: &[u8]) -> Result<File, Box<dyn std::error::Error>> {
    let name = name.strip_suffix(".ipynb").map_or(name.into(), |stem| format!("{stem}.py"));
    Ok(File { name, text: code_in(&decode(bytes)?.text)?, ..File::default() })
}

impl ViewAction for CodeAction {
    fn apply(&self, session: &mut Session) {
        let now = session.now();
        let code = session.state_mut::<Code>();
        match self {
            Self::Show(form) => {
                code.form = *form;
                code.is_playing = false;
            }
            Self::Open { name, bytes } => match file_of(name, bytes) {
                Ok(file) => {
                    code.open(file, now);
                    code.check();
                    session.notify(None);
                }
                Err(error) => session.notify(Some(Notice::problem(format!("{name}: {error}")))),
            },
            Self::Paste(text) => match file_of("pasted.py", text.as_bytes()) {
                Ok(file) => code.open(File { is_edited: true, ..file }, now),
                Err(error) => session.notify(Some(Notice::problem(error))),
            },
            Self::OpenExample => {
                code.open(File { name: "example.py".into(), text: EXAMPLE.into(), ..File::default() }, now)
            }
            Self::Switch(id) => {
                code.files.open_id = Some(id.clone());
                code.forget_check();
            }
            Self::Close => {
                code.closed = code.files.remove_open().filter(|file| file.is_edited);
                code.files.open_id = code.files.all.keys().next_back().cloned();
                code.forget_check();
            }
            Self::BringBack => code.closed.take().into_iter().for_each(|file| code.open(file, now)),
            Self::Edit(text) => code.files.change_open(now, |file| (file.text, file.is_edited) = (text.clone(), true)),
            Self::SetCall(call) => code.files.change_open(now, |file| file.call = call.clone()),
            Self::Check => code.check(),
            Self::Cancel => code.checking = None,
            Self::ListGame => {
                let checked = code.checked.take();
                code.check();
                code.checked = checked;
                code.wants_game = true;
            }
            Self::Finish(submission, outcome, game) if code.awaits(submission) => {
                code.finish(submission, outcome, *game != GameInFile::None)
            }
            Self::FinishGame(submission, game) if code.awaits(submission) => code.finish_game(submission, game),
            Self::Finish(..) | Self::FinishGame(..) => {}
            Self::ChoosePart(part) => code.choose_part(*part),
            Self::Playback(action) => code.play(*action),
        }
    }

    fn timing(&self) -> Option<Timing> {
        Some(if matches!(self, Self::Edit(_) | Self::SetCall(_) | Self::Playback(_)) {
            Timing::AfterPause
        } else {
            Timing::Now
        })
    }
}
