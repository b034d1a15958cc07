//! A matrix game on the page: the table and its graph, the two trees and the result, over the transport.

mod cards;
mod graph;
mod table;
mod toolbar;

use crate::export::matrix_csv;
use crate::ui::Components;
use crate::ui::controls::group;
use crate::ui::own_steps::{own_dock, own_key, use_presenting};
use crate::ui::picture_export::{Exported, picture_export};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};
use crate::views::matrix::{MatrixAction, MatrixGame};

pub(crate) const COMPONENTS: Components = Components {
    key: |app, press| own_key(app, press, MatrixAction::Present(false).into()),
    export: Some(export),
    ..Components::drawn_by(|app| html! { <MatrixView app={app.clone()} /> })
};

#[component]
fn MatrixView(Connected { app }: &Connected) -> Html {
    let game = app.state::<MatrixGame>();
    let (moment, leave) = (game.moment(), use_presenting(app, MatrixAction::Present(false).into()));
    let body = match &game.draft {
        Some(draft) => toolbar::editor(app, draft),
        None => {
            let numbers = group("numbers", vec![table::table(app, moment), table::averages(moment)]);
            html! { <div class="matrix-game">{ numbers }<>{ for moment.graph().map(|graph| graph::graph(app, graph)) }</></div> }
        }
    };
    html! {
        <main class={classes!("explore", "own-steps", game.is_presented.then_some("presented"))}>
            <section class="card tree-card" aria-label="Table">
                if !game.is_presented && !app.is_in_lesson() { { toolbar::toolbar(app) } }
                { body }
            </section>
            <div class="side">{ cards::cards(moment) }</div>
            { own_dock(app, &moment.sentence(), leave) }
        </main>
    }
}

fn export(app: &Store) -> Html {
    let (game, story) = (app.state::<MatrixGame>().clone(), app.state::<MatrixGame>().story.clone());
    let exported = Exported {
        name: "matrix",
        description: game.moment().sentence().plain(),
        draw: Callback::from(move |stage| game.moment().picture(&stage)),
        table: Callback::from(move |()| Ok(matrix_csv(&story))),
    };
    picture_export(app, exported)
}
