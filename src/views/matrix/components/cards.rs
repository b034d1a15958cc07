//! The cards beside the table: the tree in which each side shows first, and the result.

use crate::fraction::{Fraction, approximate, brief, typeset, whole};
use crate::presenter::{Beat, Labels, MatrixMoment, Playback};
use crate::replay::Frame;
use crate::scene::{Blank, Look, Scene, Stage, Subject, describe};
use crate::search::{Algorithm, Rules, search};
use crate::tree::Player::{self, Max, Min};
use crate::tree::{NodeId, Tree};
use crate::ui::canvas::Figure;
use crate::ui::controls::paragraph;
use crate::ui::prelude::*;

/// A mixture of more lines than this is a list, and no bar.
const MOST_IN_BAR: usize = 3;

pub(super) fn cards(moment: MatrixMoment) -> Html {
    html! { <>{ tree_card(moment, Max) }{ tree_card(moment, Min) }{ result(moment) }</> }
}

struct Compact<'a>(&'a dyn Subject);

impl Subject for Compact<'_> {
    fn tree(&self) -> &Tree {
        self.0.tree()
    }

    fn look(&self, node: NodeId) -> Look {
        self.0.look(node)
    }

    fn is_compact(&self) -> bool {
        true
    }
}

fn tree_card(moment: MatrixMoment, first: Player) -> Html {
    let (matrix, is_shown) = (&moment.story.matrix, moment.has_shown_first(first));
    let description = describe(&Blank(&matrix.tree(first)));
    let tree = matrix.tree_labelled_by(first, &[first]);
    let draw = move |stage: Stage| {
        let rules = Rules { algorithm: Algorithm::Minimax, root: Some(first), ..Rules::default() };
        match search(&tree, &rules).ok().filter(|_| is_shown) {
            Some(trace) => Scene::new(&Compact(&Playback::new(Frame::end(&trace), Labels::Known)), &stage),
            None => Scene::new(&Compact(&Blank(&tree)), &stage),
        }
    };
    let title = first.pick("MAX shows first", "MIN shows first");
    html! {
        <section class="card shows-first" aria-label={title}>
            <div class="card-top">
                <h2>{ title }</h2>
                if is_shown {
                    <span>{ first.pick("MAX is sure of ", "MIN pays at most ") }<b class={first.pick("alpha", "beta")}>{ matrix.showing_first(first).0.typeset() }</b></span>
                }
            </div>
            <Figure {draw} {description} />
        </section>
    }
}

fn result(moment: MatrixMoment) -> Html {
    let (matrix, solution) = (&moment.story.matrix, &moment.story.solution);
    let [low, high] = [Max, Min].map(|player| matrix.showing_first(player).0.typeset());
    let bounds = match (moment.beat >= Beat::Compared, matrix.has_saddle_point()) {
        (false, _) => "What can each side be sure of, when neither sees the other's choice?".into(),
        (true, true) => format!("Both trees have the value {low}, so no mixing is needed."),
        (true, false) => format!("The value is between the two trees' values, {low} and {high}."),
    };
    let is_solved = moment.beat == Beat::Solved;
    html! {
        <section class="card result-card" aria-label="Result" tabindex="0">
            <div class="card-top">
                <h2>{ "Result" }</h2>
                if is_solved { <span class="value">{ "Value " }<b translate="no">{ typeset(&solution.value) }</b></span> }
            </div>
            if is_solved { <dl class="mixtures">{ mixture(moment, Max) }{ mixture(moment, Min) }</dl> }
            { paragraph("hint", &bounds) }
            <>{ for solution.other_mixtures().filter(|_| is_solved).map(|text| paragraph("hint", text)) }</>
        </section>
    }
}

fn mixture(moment: MatrixMoment, player: Player) -> Html {
    let all = moment.story.solution.mixture(player).iter().enumerate();
    let used: Vec<(usize, &Fraction)> = all.filter(|(_, chance)| **chance > whole(0)).collect();
    let is_bar = used.len() <= MOST_IN_BAR && used.iter().all(|(_, chance)| brief(chance) == typeset(chance));
    let part = |&(line, chance): &(usize, &Fraction)| {
        let style = format!("flex-grow:{}", (approximate(chance) * 100.0) as u32 + 1);
        html! { <span {style}>{ moment.story.matrix.name(player, line) }{ " " }<b>{ typeset(chance) }</b></span> }
    };
    html! {
        <div class={player.pick("max", "min")}>
            <dt>{ player.title() }</dt><dd class={if is_bar { "shares" } else { "list" }} translate="no">{ for used.iter().map(part) }</dd>
        </div>
    }
}
