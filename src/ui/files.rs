//! Saving the user's work as a file, and opening the files that they give.

use super::browser::files;
use super::prelude::*;
use crate::app::backup;
use crate::document::to_file;
use crate::jobs::HandInFile;
use crate::session::Notice;
use crate::ui::Store;

pub(crate) fn save_file(app: &Store) {
    save(app, "minimax-lab-tree.json", files::blob(&to_file(&app.link()), "application/json"));
}

pub(crate) fn save_backup(app: &Store) {
    save(app, "minimax-lab-work.json", files::blob(&backup(app), "application/json"));
}

pub(crate) fn save(app: &Store, name: &str, blob: Option<web_sys::Blob>) {
    match files::download(name, blob) {
        Ok(doubt) if files::is_in_frame() => app.send(Action::Notify(Some(Notice::note(doubt)))),
        Ok(_) => {}
        Err(problem) => app.complain(problem),
    }
}

pub(crate) fn open_files(app: &Store, picked: Vec<web_sys::File>) {
    let app = app.clone();
    yew::platform::spawn_local(async move {
        let mut read = Vec::new();
        for file in &picked {
            read.push(HandInFile { name: files::path_of(file), bytes: files::read_bytes(file).await });
        }
        app.send(Action::OpenFiles(read));
    });
}
