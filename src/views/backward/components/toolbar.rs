//! The row above the positions: which game, and the way back to the searches on its tree.

use crate::choice::Choice;
use crate::document::{Document, Link, View};
use crate::game::{GAMES, Method, Position, Rulebook, Scoring};
use crate::jobs::FoundTree;
use crate::search::{Algorithm, RuleKey, Rules};
use crate::ui::controls::{Field, Menu, group, menu_item};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::backward::{Backward, BackwardAction};
use crate::views::explore::components::rule_control;

pub(super) fn toolbar(app: &Store) -> Html {
    let backward = app.state::<Backward>();
    let document = &backward.document;
    let games = html! { <span>{ "Game" }<span class="more">{ format!(": {}", document.title()) }</span></span> };
    let searches = html! { <span><span class="more hint">{ "Search: " }</span>{ "Solve backward" }</span> };
    let panel = |draw: fn(&Store) -> Html| {
        let app = app.clone();
        Callback::from(move |()| draw(&app))
    };
    let typed = document.position().filter(|position| !position.game.about.is_listed());
    let has_loops = backward.story().is_some_and(|story| story.game.loop_score().is_some());
    let set_rules = app.on(|app, rules| {
        app.send(BackwardAction::Open(Document { rules, ..app.state::<Backward>().document.clone() }.into()))
    });
    html! {
        <div class="toolbar">
            <Menu class="game-menu" label={games} panel={panel(game_panel)} />
            <div class="game-fields">
                <>{ for typed.map(|position| position_field(app, position)) }</>
                if has_loops { { rule_control(app, RuleKey::Loops, "backward", document.rules, &set_rules) } }
            </div>
            <Menu class="search-menu" label={searches} name="Search: Solve backward" panel={panel(search_panel)} />
        </div>
    }
}

fn open(app: &Store, position: Position) {
    app.send(BackwardAction::Open(Document::of_position(position).into()));
}

fn position_field(app: &Store, position: &Position) -> Html {
    let (store, game) = (app.clone(), position.game);
    let on_commit = Callback::from(move |text: String| {
        open(&store, game.position(Some(&text), Scoring::Plain)?);
        Ok(())
    });
    html! { <Field key={game.about.name} app={app.clone()} label="Position" value={position.text()} placeholder="" {on_commit} /> }
}

fn game_panel(app: &Store) -> Html {
    let item = |title: &str, game: &'static Rulebook, text: Option<&str>| {
        let start = game.position(text, Scoring::Plain).ok()?;
        Some(menu_item(title, "", app.on(move |app, _| open(app, start.clone()))))
    };
    let one_heap = Rulebook::named("nim").ok().and_then(|nim| item("One heap", nim, Some("16 take 1,4,5")));
    let small = GAMES.iter().filter(|game| Method::Backward.suits(&game.about));
    let mut items: Vec<Html> =
        one_heap.into_iter().chain(small.filter_map(|game| item(game.about.title, game, None))).collect();
    items.push(menu_item("Set up a position…", "", app.on_click(DialogAction::Open(Dialog::Position))));
    group("column", items)
}

fn search_panel(app: &Store) -> Html {
    let item = |&algorithm: &Algorithm| {
        menu_item(algorithm.title(), algorithm.about().point, app.on(move |app, _| search_tree(app, algorithm)))
    };
    group("column", Algorithm::ALL.iter().filter(|algorithm| !algorithm.takes_payoffs()).map(item).collect())
}

/// The open tree keeps its other rules, if it is the one that is being solved.
fn search_tree(app: &Store, algorithm: Algorithm) {
    let (document, open) = (&app.state::<Backward>().document, &app.workspace().open().document);
    if Link::backward(open).document == *document {
        app.send(NavigationAction::Show(View::Explore));
        return app.send(Change::SetRules(Rules { algorithm, ..open.rules }));
    }
    let depth = document.position().filter(|_| !algorithm.samples()).and_then(Position::usual_depth);
    let rules = Rules { algorithm, depth, ..document.rules };
    app.send(Change::Create(FoundTree::of_document(Document { rules, ..document.clone() }).into()));
}
