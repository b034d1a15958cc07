//! The game that a file defines, and the ways into it.

use crate::document::{Document, Link, View};
use crate::game::Method;
use crate::jobs::FoundTree;
use crate::scene::{Area, Scene, Stage, board_shapes};
use crate::ui::canvas::Figure;
use crate::ui::controls::{button, group, paragraph, primary_button};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::code::{Code, CodeAction};

pub(super) fn game_card(app: &Store) -> Html {
    let code = app.state::<Code>();
    let Some(game) = &code.game else {
        let offer = vec![
            paragraph("", "This file has a game's rules."),
            button("Open it as a game", app.on_click(CodeAction::ListGame)),
        ];
        return html! { if code.checked.as_ref().is_some_and(|checked| checked.has_game) { { group("card game-offer", offer) } } };
    };
    let start = game.start.clone();
    let explore = app.on(move |app, _| {
        app.send(NavigationAction::Show(View::Explore));
        app.send(Change::Create(FoundTree::of_document(Document::of_position(start.clone())).into()));
    });
    let document = Document::new(crate::document::Source::Game(game.start.clone()), Default::default());
    let mut play = Link { view: View::Play, ..Link::to(document.clone(), 0) };
    play.play.against = Some(Method::Backward);
    let follow = |link: Link| app.on_click(NavigationAction::Follow(link.into()));
    let mut ways = vec![primary_button("Play this game", follow(play)), button("Explore its tree", explore)];
    ways.extend(game.start.cut_at().is_none().then(|| button("Solve it backward", follow(Link::backward(&document)))));
    let board = game.start.board();
    let draw = move |Stage { width, height, .. }| {
        let backdrop = board_shapes(&board, Area { left: 8.0, top: 8.0, right: width - 8.0, bottom: height - 8.0 });
        Scene { width, height, backdrop, ..Scene::default() }
    };
    html! {
        <section class="card verdict game-card" aria-label="Your game">
            <h2 translate="no">{ game.start.game_title() }</h2>
            <Figure {draw} description={format!("The start: {}", game.start.name())} />
            { paragraph("", &game.summary) }
            { group("tools", ways) }
            { paragraph("hint", "Player 1 moves first, and is MAX. A link or a lesson holds the game's positions, and never your code.") }
            if code.is_stale() { { paragraph("caution", "You have edited the file since this was listed. Check it again.") } }
        </section>
    }
}
