//! Nim's board. A click on an object takes it, and all those to its right.

use crate::ui::prelude::*;
use crate::views::play::{Play, PlayAction};

use super::overlay::{Overlay, class_of, letter};
use crate::ui::board::{keep_focus, move_focus};
use crate::ui::controls::flag;
use crate::ui::store::Store;

/// A heap shows its last objects only, past this many.
const MOST_OBJECTS: usize = 40;

pub(super) fn heaps(app: &Store, sizes: &[u16], overlay: &Overlay) -> Html {
    let heap = |(heap, &size): (usize, &u16)| {
        let (size, name) = (usize::from(size), letter(heap).to_ascii_uppercase());
        let object = |kept: usize| {
            let legal = overlay.legal.iter().find(|legal| legal.route == [(heap, kept)]);
            let onclick = legal
                .filter(|_| app.state::<Play>().game().awaits_person())
                .map(|legal| app.on_click(PlayAction::Move(legal.name.clone())));
            let value = legal.and_then(|legal| overlay.verdict(legal)).map(|(verdict, is_best)| {
                html! { <span class={classes!("worth", class_of(verdict.prospect), is_best.then_some("best"))}><b>{ verdict.word }</b></span> }
            });
            let foreseen = overlay.line.iter().enumerate().find(|(_, step)| step.legal.route == [(heap, kept)]);
            html! {
                <div class="object">
                    <button type="button" class="spot" data-spot={format!("{kept} {heap}")} aria-label={format!("Take {} from heap {name}", size - kept)}
                        aria-disabled={flag(onclick.is_none())} {onclick} />
                    <>{ for value }</>
                    if let Some((ply, step)) = foreseen { <i class={classes!("letter", step.player.pick("max", "min"))} aria-hidden="true">{ letter(ply) }</i> }
                </div>
            }
        };
        html! { <div><b>{ name }<small>{ size }</small></b><>{ for (size.saturating_sub(MOST_OBJECTS)..size).map(object) }</></div> }
    };
    html! {
        <div class="heaps" role="group" aria-label="Board" translate="no" tabindex="-1" onkeydown={move_focus} onclick={keep_focus}>
            <>{ for sizes.iter().enumerate().map(heap) }</>
        </div>
    }
}
