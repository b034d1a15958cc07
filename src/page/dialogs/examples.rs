//! The gallery: each example and each game, with its picture.

use crate::document::{Document, EXAMPLES, Link, Source, View};
use crate::game::{GAMES, Position, Scoring};
use crate::jobs::FoundTree;
use crate::presenter::{Labels, Playback};
use crate::replay::Frame;
use crate::scene::{Area, Point, Scene, Stage, board_aspect, board_shapes};
use crate::search::Rules;
use crate::ui::canvas::miniature;
use crate::ui::controls::{OnClick, button, group};
use crate::ui::prelude::*;
use crate::ui::store::Connected;

/// The pictures shrink from this size.
const SIZE: Point = Point::new(520.0, 285.0);

#[component]
pub(super) fn Examples(Connected { app }: &Connected) -> Html {
    let pictures = use_memo((), |()| {
        let picture = |document: Document| document.position().map(board_picture).or_else(|| search_picture(&document));
        let documents = EXAMPLES.iter().map(|example| Document::new(example.source(), example.rules(Rules::default())));
        documents.map(|document| picture(document).unwrap_or_default()).collect::<Vec<Html>>()
    });
    let closing = |action: Action| {
        app.on(move |app, _| {
            app.send(DialogAction::Close);
            app.send(action.clone());
        })
    };
    let examples = EXAMPLES.iter().zip(pictures.iter());
    let examples = examples.map(|(example, picture)| {
        tile(example.title, example.point, picture.clone(), closing(Change::LoadExample(example).into()))
    });
    let games = GAMES.iter().filter_map(|game| game.position(None, Scoring::Plain).ok()).map(|start| {
        let (about, picture) = (&start.game.about, board_picture(&start));
        let document = Document::new(Source::Game(start), Rules { depth: about.play_depth, ..app.course_rules() });
        tile(about.title, "", picture, closing(Change::Create(FoundTree::of_document(document).into()).into()))
    });
    let others = vec![
        button("Set up a position…", app.on_click(DialogAction::Open(Dialog::Position))),
        button(
            "Both choose at once",
            app.on_click(NavigationAction::Follow(Link { view: View::Matrix, ..Link::default() }.into())),
        ),
    ];
    html! {
        <>
            { group("gallery", examples.collect()) }
            <h3>{ "Games" }</h3>
            { group("gallery", games.collect()) }
            { group("tools", others) }
        </>
    }
}

pub(super) fn tile(title: &str, point: &str, picture: Html, onclick: OnClick) -> Html {
    html! { <button type="button" class="tile" {onclick}>{ picture }<b>{ title }</b>if !point.is_empty() { <small>{ point }</small> }</button> }
}

/// A tile shows no words, so the levels need no bands or titles.
pub(super) fn tree_picture(subject: &dyn crate::scene::Subject) -> Html {
    let stage = Stage { camera: crate::scene::Camera::Fit, ..Stage::new(SIZE.x, SIZE.y) };
    miniature(&Scene { bands: Vec::new(), notes: Vec::new(), ..Scene::new(subject, &stage) })
}

fn search_picture(document: &Document) -> Option<Html> {
    let trace = document.search(&document.tree().ok()?).ok()?;
    Some(tree_picture(&Playback::new(Frame::end(&trace), Labels::Known)))
}

fn board_picture(position: &Position) -> Html {
    let board = position.board();
    let height = (SIZE.y - 20.0).min((SIZE.x - 20.0) / board_aspect(&board));
    let backdrop = board_shapes(&board, Area::around(SIZE * 0.5, height * board_aspect(&board), height));
    let scene = Scene { width: SIZE.x, height: SIZE.y, backdrop, ..Scene::default() };
    crate::ui::canvas::scaled(&scene)
}
