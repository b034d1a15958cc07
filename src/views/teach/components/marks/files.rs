//! The files that were not marked, and keeping or removing the marking.

use std::rc::Rc;

use super::Class;
use crate::export::marks_csv;
use crate::lesson::Lesson;
use crate::ui::browser::files::{blob, name};
use crate::ui::controls::{button, group, paragraph, styled_button};
use crate::ui::files::save;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::lessons::Lessons;
use crate::views::teach::{MarksAction, Teach};
use crate::wording::grouped;

const MOST_LISTED: usize = 300;

pub(super) fn panel(app: &Store, lesson: &Rc<Lesson>, class: &Class) -> Html {
    let (book, file_name) = (class.book.clone(), name(&format!("{} marks", lesson.name()), "csv"));
    // Without the byte-order mark, Excel would not read it as UTF-8.
    let download =
        app.on(move |app, _| save(app, &file_name, blob(&format!("\u{feff}{}", marks_csv(&book)), "text/csv")));
    let unmarked = &class.book.unmarked;
    let item =
        |(file, reason): &(String, String)| html! { <li><b translate="no">{ file }</b>{ format!(": {reason}") }</li> };
    html! {
        <section class="card marks-panel" aria-label="Your marking">
            <div class="panel-body" tabindex="0" role="group" aria-label="Files">
                <h2>{ "Your marking" }</h2>
                { paragraph("", "Choose a mark in the table to see that answer beside the key, to change the mark, or to leave a comment.") }
                { paragraph("hint", "If you mend a key or the points under Write, everyone is marked again, and your own marks stay.") }
                { group("tools", vec![button("Download CSV", download)]) }
                if !unmarked.is_empty() {
                    <section class="unmarked" aria-label="Not marked">
                        <h3>{ "Not marked" }</h3>
                        <ul class="notes">{ for unmarked.iter().take(MOST_LISTED).map(item) }</ul>
                        if unmarked.len() > MOST_LISTED { { paragraph("", &format!("There are {} more. The command line lists them all.", grouped((unmarked.len() - MOST_LISTED) as u32))) } }
                    </section>
                }
            </div>
            { keeping(app, lesson) }
        </section>
    }
}

pub(super) fn keeping(app: &Store, lesson: &Rc<Lesson>) -> Html {
    let lesson = lesson.clone();
    let download = app.on(move |app, _| {
        let Some(marking) = app.state::<Teach>().marks.of(app.state::<Lessons>().chosen_id()) else { return };
        save(
            app,
            &name(&format!("{} marking", lesson.name()), "json"),
            blob(&marking.to_file(&lesson), "application/json"),
        );
    });
    let actions = vec![
        button("Save the marking as a file", download),
        styled_button("button danger", "Remove the students' data", app.on_click(MarksAction::Remove)),
    ];
    let advice = "The hand-ins and your marking are kept in this browser, and never go into a link. To go on at another computer, drop the file on the page there.";
    group("keeping", vec![paragraph("hint", advice), group("tools", actions)])
}
