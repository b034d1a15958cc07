//! The board of a listed game: its position's text, over a button for each move.

use super::overlay::Overlay;
use crate::game::LegalMove;
use crate::scene::text_grid;
use crate::ui::board::keep_focus;
use crate::ui::controls::flag;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::play::{Play, PlayAction};

pub(super) fn listed(app: &Store, text: &str, overlay: &Overlay) -> Html {
    let is_open = app.state::<Play>().game().awaits_person();
    let choice = |legal: &LegalMove| {
        let onclick = is_open.then(|| app.on_click(PlayAction::Move(legal.name.clone())));
        html! {
            <li>
                <button type="button" class="button" aria-disabled={flag(!is_open)} {onclick}>{ &legal.name }</button>
                <>{ for overlay.worth(legal) }</>
            </li>
        }
    };
    let rows = text_grid(text).map(|rows| rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"));
    let text = rows.as_deref().unwrap_or(text);
    let is_short = text.lines().count() <= 4 && text.lines().all(|line| line.chars().count() <= 16);
    html! {
        <div class="listed-game" role="group" aria-label="Board" translate="no" tabindex="-1" onclick={keep_focus}>
            <pre class={is_short.then_some("short")}>{ text }</pre>
            <ul aria-label="Legal moves">{ for overlay.legal.iter().map(choice) }</ul>
        </div>
    }
}
