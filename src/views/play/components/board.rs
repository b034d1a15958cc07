//! The game's board, which takes the person's moves.

use crate::ui::prelude::*;
use crate::views::play::{Play, PlayAction};

use super::heaps::heaps;
use super::overlay::Overlay;
use crate::game::{LegalMove, Spot};
use crate::tree::{Board, Piece, Pieces};
use crate::ui::board::{Frame, Grid, keep_focus, piece_icon};
use crate::ui::controls::icon_button;
use crate::ui::store::Store;
use crate::wording::capitalized;

pub(super) fn board(app: &Store) -> Html {
    let (game, picked) = (app.state::<Play>().game(), app.state::<Play>().picked());
    let (board, overlay) = (game.position().board(), Overlay::new(app.state::<Play>()));
    let Some(frame) = Frame::of(&board) else {
        return if let Board::Text(text) = &board {
            super::listed::listed(app, text, &overlay)
        } else {
            heaps(app, &board, &overlay)
        };
    };
    let frame = Frame { is_turned: app.is_board_turned(), ..frame };
    let legal: &[LegalMove] = if game.awaits_person() { &overlay.legal } else { &[] };
    let following = || legal.iter().filter(|legal| legal.route.starts_with(picked));
    let next = following()
        .flat_map(|legal| [legal.route.get(picked.len()), legal.route.last().filter(|_| !picked.is_empty())]);
    let next: Vec<Spot> = next.flatten().copied().collect();
    let origins = legal.iter().filter(|legal| legal.route.len() > 1).map(|legal| legal.route[0]);
    let movable: Vec<Spot> = origins.chain(picked.last().copied()).collect();

    let on_lift = app.on(|app, spot| {
        if app.state::<Play>().picked().last() != Some(&spot) {
            app.send(PlayAction::Pick(None));
            app.send(PlayAction::Pick(Some(spot)));
        }
    });
    let targets = next.clone();
    let on_drop =
        app.on(move |app, spot: Option<Spot>| app.send(PlayAction::Pick(spot.filter(|spot| targets.contains(spot)))));
    let promotions: Vec<&LegalMove> =
        following().filter(|legal| legal.promotion.is_some() && legal.route == picked).collect();
    html! {
        <Grid key={game.position().game.about.name} about={&game.position().game.about} {board} {frame} open={[&next[..], &movable].concat()} picked={picked.last().copied()}
            on_pick={app.on(|app, spot| app.send(PlayAction::Pick(Some(spot))))} {movable} {on_lift} {on_drop}
            earlier={overlay.earlier.clone()} layers={overlay.layers(frame)}>
            { overlay.values(frame) }
            if !promotions.is_empty() { { promotion_chooser(app, &promotions) } }
        </Grid>
    }
}

fn promotion_chooser(app: &Store, moves: &[&LegalMove]) -> Html {
    let owner = app.state::<Play>().position().mover();
    let choice = |(place, legal): (usize, &&LegalMove)| {
        let (figure, choose) = (legal.promotion?, app.on_click(PlayAction::Move(legal.name.clone())));
        let onclick = move |event: MouseEvent| {
            keep_focus(event.clone());
            choose.emit(event);
        };
        Some(html! {
            <button type="button" class="button" aria-label={capitalized(Pieces::Chess.figure_name(figure))} data-takes-focus={(place == 0).then_some("")} {onclick}>
                { piece_icon(Pieces::Chess, Piece { owner, figure }) }
            </button>
        })
    };
    html! {
        <div class="promotion" role="group" aria-label="Promote to">
            <>{ for moves.iter().enumerate().filter_map(choice) }</>
            { icon_button("Take the move back", "close", app.on_click(PlayAction::Pick(None))) }
        </div>
    }
}
