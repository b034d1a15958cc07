//! A board of heaps, or Chomp's bar. A click on an object takes it with those to its right, or splits those off.

use super::overlay::{Overlay, number};
use crate::tree::Board;
use crate::ui::board::{keep_focus, move_focus};
use crate::ui::controls::flag;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::play::{Play, PlayAction};
use crate::wording::capitalized;

/// A heap shows its last objects only, past this many.
const MOST_OBJECTS: usize = 40;

pub(super) fn heaps(app: &Store, board: &Board, overlay: &Overlay) -> Html {
    let (game, is_bar) = (app.state::<Play>().game(), matches!(board, Board::Bar(_)));
    // Splitting a heap moves the others, so later moves of the line would mark the wrong objects.
    let is_split = overlay.legal.first().is_some_and(|legal| legal.next.board().sizes().len() > board.sizes().len());
    let in_place = if is_split { 1 } else { usize::MAX };
    let heap = |(heap, &size): (usize, &u16)| {
        let size = usize::from(size);
        let name = if is_bar { (heap + 1).to_string() } else { char::from(b'a' + (heap % 26) as u8).to_string() };
        let object = |kept: usize| {
            let legal = overlay.legal.iter().find(|legal| legal.route == [(heap, kept)]);
            let onclick =
                legal.filter(|_| game.awaits_person()).map(|legal| app.on_click(PlayAction::Move(legal.name.clone())));
            let label = match legal.map(|legal| game.spelled(&legal.name)) {
                Some(spelled) if spelled.starts_with(char::is_numeric) || is_bar => format!("Take {spelled}"),
                Some(spelled) => capitalized(&spelled),
                None if is_bar => format!("Square {} of row {name}", kept + 1),
                None => format!("Object {} of heap {name}", kept + 1),
            };
            let foreseen =
                overlay.line.iter().take(in_place).enumerate().find(|(_, step)| step.legal.route == [(heap, kept)]);
            html! {
                <div class="object">
                    <button type="button" class="spot" data-spot={format!("{kept} {heap}")} aria-label={label} aria-disabled={flag(onclick.is_none())} {onclick} />
                    <>{ for legal.and_then(|legal| overlay.worth(legal)) }</>
                    if let Some((ply, step)) = foreseen { <i class={classes!("letter", step.player.pick("max", "min"))} aria-hidden="true">{ number(ply) }</i> }
                </div>
            }
        };
        html! { <div><b>{ &name }if !is_bar { <small>{ size }</small> }</b><>{ for (size.saturating_sub(MOST_OBJECTS)..size).map(object) }</></div> }
    };
    // The size of an object is set by the start, so that the board holds still.
    let start = game.position_at(0).board();
    let longest = start.sizes().iter().max().map_or(1, |&size| usize::from(size).min(MOST_OBJECTS));
    let style = format!("--across:{longest};--down:{}", board.sizes().len().max(start.sizes().len()));
    let letter = |column: u8| html! { <small>{ char::from(b'a' + column) }</small> };
    html! {
        <div class={classes!("heaps", is_bar.then_some("chocolate"))} {style} role="group" aria-label="Board" translate="no" tabindex="-1" onkeydown={move_focus} onclick={keep_focus}>
            if is_bar { <div class="columns" aria-hidden="true"><b /><>{ for (0..longest as u8).map(letter) }</></div> }
            <>{ for board.sizes().iter().enumerate().map(heap) }</>
        </div>
    }
}
