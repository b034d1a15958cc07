//! The Export dialog of a view that draws no tree: its picture as it stands, and its table.

use super::browser::{files, raster, when_settled};
use super::controls::{button, group, paragraph};
use super::prelude::*;
use super::store::Store;
use crate::export::{Drawing, ExportError, scene_svg, scene_tikz};
use crate::scene::{Scene, Stage};
use wasm_bindgen::JsCast;

const SIZE: (f32, f32) = (800.0, 440.0);
const SHARPNESS: f32 = 2.0;

#[derive(Clone)]
pub(crate) struct Exported {
    /// The files have this name.
    pub name: &'static str,
    pub description: String,
    pub draw: Callback<Stage, Scene>,
    /// It gives CSV.
    pub table: Callback<(), Result<String, ExportError>>,
}

impl Exported {
    fn scene(&self) -> Scene {
        self.draw.emit(Stage::new(SIZE.0, SIZE.1))
    }

    fn save(&self, app: &Store, ending: &str, blob: Option<web_sys::Blob>) {
        if let Err(problem) = files::download(&format!("{}.{ending}", self.name), blob) {
            app.complain(problem);
        }
    }
}

pub(crate) fn picture_export(app: &Store, exported: Exported) -> Html {
    let text_file =
        |label, ending: &'static str, kind: &'static str, write: fn(&Exported) -> Result<String, ExportError>| {
            let exported = exported.clone();
            let save = move |app: &Store, _| match write(&exported) {
                Ok(text) => exported.save(app, ending, files::blob(&text, kind)),
                Err(error) => app.complain(error),
            };
            button(label, app.on(save))
        };
    let pictured = exported.clone();
    let save_png = app.on(move |app, _| {
        let (app, exported) = (app.clone(), pictured.clone());
        let painted = raster::png(&Drawing::of(&exported.scene()), SHARPNESS);
        when_settled(Some(painted.into()), move |blob| {
            exported.save(&app, "png", blob.and_then(|blob| blob.dyn_into().ok()))
        });
    });
    let buttons = vec![
        text_file("SVG", "svg", "image/svg+xml", |exported| Ok(scene_svg(&exported.scene(), &exported.description))),
        button("PNG", save_png),
        text_file("TikZ", "tex", "text/plain", |exported| scene_tikz(&exported.scene(), &exported.description)),
        text_file("CSV table", "csv", "text/csv", |exported| exported.table.emit(())),
    ];
    html! { <>{ paragraph("", "Download the picture as it stands at this step, or the whole table.") }{ group("tools", buttons) }</> }
}
