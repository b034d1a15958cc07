//! The row above the table, and the editor that takes a table as text.

use crate::document::{Link, View};
use crate::matrix::{MATRIX_EXAMPLES, Matrix};
use crate::tree::{ScoreRange, SeededRandom};
use crate::ui::browser::fresh_seed;
use crate::ui::controls::{
    Menu, button, group, menu_item, optional_icon_button, paragraph, primary_button, problem, text_area, toggle,
};
use crate::ui::prelude::*;
use crate::ui::store::{KeptText, Store};
use crate::views::matrix::{MatrixAction, MatrixGame};

pub(super) fn toolbar(app: &Store) -> Html {
    let game = app.state::<MatrixGame>();
    let example = MATRIX_EXAMPLES.iter().find(|example| example.matrix() == game.story.matrix);
    let title = example.map_or("My table", |example| example.title);
    let games = html! { <span>{ "Game" }<span class="more">{ format!(": {title}") }</span></span> };
    let searches = html! { <span><span class="more hint">{ "Search: " }</span>{ "Mixed strategies" }</span> };
    let panel = |draw: fn(&Store) -> Html| {
        let app = app.clone();
        Callback::from(move |()| draw(&app))
    };
    let draft = game.draft.is_none().then(|| game.story.matrix.to_text());
    html! {
        <div class="toolbar">
            <Menu class="game-menu" label={games} panel={panel(game_panel)} />
            { toggle("Edit as text", game.draft.is_some(), app.on_click(MatrixAction::Draft(draft))) }
            if game.can_undo() { { optional_icon_button("Undo", "undo", true, app.on_click(MatrixAction::Undo)) } }
            <Menu class="search-menu" label={searches} name="Search: Mixed strategies" panel={panel(search_panel)} />
        </div>
    }
}

fn randomise(app: &Store, _: MouseEvent) {
    let mut random = SeededRandom::new(fresh_seed(), 0);
    let matrix = app.state::<MatrixGame>().story.matrix.rescored(|| random.score(ScoreRange::new(-9, 9)));
    app.send(MatrixAction::Open(matrix));
}

fn game_panel(app: &Store) -> Html {
    let items = MATRIX_EXAMPLES
        .iter()
        .map(|example| menu_item(example.title, example.point, app.on_click(MatrixAction::Open(example.matrix()))));
    group("column", items.chain([menu_item("Random scores", "", app.on(randomise))]).collect())
}

fn search_panel(app: &Store) -> Html {
    let link = Link { view: View::Explore, ..Link::matrix(&app.state::<MatrixGame>().story.matrix) };
    let items = vec![
        menu_item(
            "Search it as a tree",
            "MAX shows first, and MIN answers.",
            app.on_click(NavigationAction::Visit(link.into())),
        ),
        menu_item("Back to your own tree", "", app.on_click(NavigationAction::Show(View::Explore))),
    ];
    group("column", items)
}

pub(super) fn editor(app: &Store, draft: &str) -> Html {
    let kept = KeptText { text: draft.into(), set: app.sender.reform(|text| MatrixAction::Draft(Some(text)).into()) };
    let verdict = match Matrix::read(draft) {
        Ok(matrix) => primary_button("Use this table", app.on_click(MatrixAction::Open(matrix))),
        Err(error) => problem(&error.to_string()),
    };
    html! {
        <div class="matrix-editor">
            { text_area("What MIN pays MAX", "code", &kept) }
            { paragraph("hint", "Type a row on each line, or paste from a spreadsheet. Headings are optional. The limit is 20 by 20.") }
            <div class="tools">{ verdict }{ button("Cancel", app.on_click(MatrixAction::Draft(None))) }</div>
        </div>
    }
}
