//! Makes a lesson's file a batch at a time. The worker writes the pieces, and the page paints and joins them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
use yew::platform::pinned::oneshot;

use crate::export::{Assembler, Batch, COURSE_SHARPNESS, Drawing, LessonForm, Piece};
use crate::jobs::{JobError, LessonJob, LessonReply, Reply, Request};
use crate::lesson::Lesson;
use crate::ui::browser::files::{
    BlobWriter, {self},
};
use crate::ui::browser::raster;
use crate::ui::browser::worker::{
    JobEvent, RunningJob, {self},
};

pub(super) struct ExportJob {
    lesson: Rc<Lesson>,
    form: LessonForm,
    count: u32,
    running: RefCell<Option<RunningJob>>,
    is_cancelled: Cell<bool>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum MakingError {
    #[error("It was cancelled, and no file was made.")]
    Cancelled,
    #[error("The part of Minimax Lab that does this could not be loaded. {0} Nothing is lost, so try again.")]
    NotLoaded(String),
    #[error(transparent)]
    Refused(#[from] JobError),
    #[error("This browser would not paint the pictures. The command line can.")]
    NotPainted,
    #[error("This browser has no room for so large a file. Ask for fewer variants, or use the command line.")]
    NoRoom,
}

impl ExportJob {
    pub fn new(lesson: Rc<Lesson>, form: LessonForm, count: u32) -> Self {
        Self { lesson, form, count, running: RefCell::default(), is_cancelled: Cell::default() }
    }

    pub fn cancel(&self) {
        self.is_cancelled.set(true);
        self.running.take();
    }

    /// Gives the file, with what the teacher should know. `on_progress` gets the sheets so far, and their total.
    pub async fn run(&self, on_progress: impl Fn(u32, u32)) -> Result<(Blob, Vec<String>), MakingError> {
        let mut file = Assembler::new(&self.form, BlobWriter::default());
        let mut notes = Vec::new();
        let mut done = 0;
        loop {
            let batch = self.batch_after(done).await?;
            for piece in &batch.pieces {
                let png = match piece {
                    Piece::Picture(drawing) => paint(drawing).await.ok_or(MakingError::NotPainted)?,
                    _ => Rc::default(),
                };
                if self.is_cancelled.get() {
                    return Err(MakingError::Cancelled);
                }
                file.add(piece, &png).map_err(|_| MakingError::NoRoom)?;
            }
            notes.extend(batch.notes);
            done = batch.done;
            if done == batch.total {
                let blob = file.finish().ok().and_then(BlobWriter::finish);
                return Ok((blob.ok_or(MakingError::NoRoom)?, notes));
            }
            on_progress(done, batch.total);
        }
    }

    async fn batch_after(&self, done: u32) -> Result<Batch, MakingError> {
        let job = LessonJob::Export { lesson: self.lesson.clone(), form: self.form.clone(), count: self.count, done };
        let (sender, ending) = oneshot::channel();
        let sender = Cell::new(Some(sender));
        let listener = move |event| {
            let end = match event {
                JobEvent::Progress { .. } => return,
                JobEvent::NotLoaded(reason) => Err(MakingError::NotLoaded(reason)),
                JobEvent::Finished(outcome) => outcome.map_err(MakingError::Refused),
            };
            if let Some(sender) = sender.take() {
                sender.send(end).ok();
            }
        };
        self.running.replace(Some(worker::start(Request::Lesson(job).into(), Rc::new(listener))));
        // Cancelling drops the listener, and so the sender.
        match ending.await.map_err(|_| MakingError::Cancelled)?? {
            Reply::Lesson(LessonReply::Exported(batch)) => Ok(batch),
            _ => unreachable!("each request has one kind of reply"),
        }
    }
}

async fn paint(drawing: &Drawing) -> Option<Rc<[u8]>> {
    let blob = JsFuture::from(raster::png(drawing, COURSE_SHARPNESS)).await.ok()?;
    files::read_bytes(blob.dyn_ref()?).await.ok()
}
