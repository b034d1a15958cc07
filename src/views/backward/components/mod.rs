//! Solve backward on the page: the positions, the listing and the result, over the transport.

mod cards;
mod toolbar;

use crate::export::backward_csv;
use crate::presenter::Moment;
use crate::ui::Components;
use crate::ui::canvas::Figure;
use crate::ui::controls::{button, group, paragraph, problem};
use crate::ui::own_steps::{own_dock, own_key, use_presenting};
use crate::ui::picture_export::{Exported, picture_export};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};
use crate::ui::working::awaiting;
use crate::views::backward::{Backward, BackwardAction, Solving};

pub(crate) const COMPONENTS: Components = Components {
    key: |app, press| own_key(app, press, BackwardAction::Present(false).into()),
    export: Some(export),
    ..Components::drawn_by(|app| html! { <BackwardView app={app.clone()} /> })
};

fn moment(app: &Store) -> Option<Moment<'_>> {
    Some(app.state::<Backward>().story()?.at(app.own_stepper()?.step))
}

#[component]
fn BackwardView(Connected { app }: &Connected) -> Html {
    let backward = app.state::<Backward>();
    let leave = use_presenting(app, BackwardAction::Present(false).into());
    let again = || button("Try again", app.on_click(BackwardAction::TryAgain));
    let picture = match (&backward.solving, moment(app)) {
        (Some(Solving::Ready(story)), Some(moment)) => {
            let (story, step) = (story.clone(), moment.step);
            let rules = story.start.rules();
            html! {
                <>
                    <Figure draw={move |stage| story.at(step).picture(&stage)} description={moment.sentence().plain()} />
                    { paragraph("hint game-rules", &rules) }
                </>
            }
        }
        (Some(Solving::Running(request)), _) => group("viewport instead", vec![awaiting(app, request)]),
        (Some(Solving::Refused(reason)), _) => group("viewport instead", vec![problem(reason)]),
        _ => group("viewport instead", vec![paragraph("hint", "The work was cancelled."), again()]),
    };
    html! {
        <main class={classes!("explore", "own-steps", backward.is_presented.then_some("presented"))}>
            <section class="card tree-card" aria-label="Positions">
                if !backward.is_presented && !app.is_in_lesson() { { toolbar::toolbar(app) } }
                { picture }
            </section>
            <div class="side">{ for moment(app).map(|moment| cards::cards(app, moment)) }</div>
            <>{ for moment(app).map(|moment| own_dock(app, &moment.sentence(), leave)) }</>
        </main>
    }
}

fn export(app: &Store) -> Html {
    let (Some(story), Some(moment)) = (app.state::<Backward>().story().cloned(), moment(app)) else {
        return paragraph("hint", "There is nothing to export until the game is solved.");
    };
    let (drawn, step) = (story.clone(), moment.step);
    let exported = Exported {
        name: "positions",
        description: moment.sentence().plain(),
        draw: Callback::from(move |stage| drawn.at(step).picture(&stage)),
        table: Callback::from(move |()| backward_csv(&story)),
    };
    picture_export(app, exported)
}
