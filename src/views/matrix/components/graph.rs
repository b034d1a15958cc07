//! The graph, with a slider along its foot.

use crate::fraction::{Fraction, approximate, brief, whole};
use crate::presenter::Graph;
use crate::ui::browser::value_of;
use crate::ui::canvas::Figure;
use crate::ui::controls::paragraph;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::matrix::{MatrixAction, MatrixGame};

/// Sixtieths include the halves, thirds, quarters, fifths and twelfths.
const STOPS: i64 = 60;

fn stop_of(chance: &Fraction) -> i64 {
    (approximate(chance) * STOPS as f64).round() as i64
}

pub(super) fn graph(app: &Store, graph: &Graph) -> Html {
    let game = app.state::<MatrixGame>().clone();
    let (moment, letter) = (game.moment(), graph.letter());
    let (chance, description) = (moment.chance(graph), format!("A graph. {}", moment.sentence().plain()));
    let best = game.story.solution.mixture(graph.player)[graph.lines[0]].clone();
    // The stop that is nearest to the best chance stands for it, so that the peak can always be reached.
    let oninput = app.sender.reform(move |event: InputEvent| {
        let stop = value_of(&event).parse().unwrap_or(0);
        MatrixAction::Drag(if stop == stop_of(&best) { best.clone() } else { whole(stop) / whole(STOPS) }).into()
    });
    let name = game.story.matrix.name(graph.player, graph.lines[0]);
    let label = format!("{letter}, the chance that {} picks {name}", graph.player.title());
    let draw = move |stage| game.moment().graph().map(|graph| graph.picture(game.moment(), &stage)).unwrap_or_default();
    html! {
        <div class="graph">
            <h2>{ graph.title() }</h2>
            <div class="plot">
                <Figure {draw} {description} />
                <input type="range" aria-label={label.clone()} min="0" max={STOPS.to_string()} value={stop_of(&chance).to_string()}
                    aria-valuetext={brief(&chance)} {oninput} />
            </div>
            { paragraph("hint", &format!("Drag to change {label}.")) }
        </div>
    }
}
