//! What if, beyond one leaf's number line: the graph of the value, an unknown probability, and conditions on several leaves.

use std::rc::Rc;

use crate::explain::{Pieces, Pruned, pruned_when};
use crate::fraction::of_score;
use crate::presenter::pieces_chart;
use crate::score::Score;
use crate::tree::{Edit, NodeId, Tree};
use crate::ui::canvas::Figure;
use crate::ui::controls::{Field, paragraph, toggle};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, Store};

/// This field holds the names of the chosen branches.
const BRANCHES: &str = "what-if.branches";

pub(super) fn chart(app: &Store, pieces: Rc<Pieces>, tried: Score) -> Html {
    let (tree, description) =
        (app.tree().clone(), format!("A graph of the value over {}. The list below says the same.", pieces.letter));
    html! { <div class="pieces-chart"><Figure draw={move |stage| pieces_chart(&pieces, &tree, tried, &stage)} {description} /></div> }
}

/// It takes effect in the tree, so that the search plays with that value.
fn trial_field(app: &Store, letter: char, tried: Score, edit: fn(&Tree, char, Score) -> Option<Edit>) -> Html {
    let store = app.clone();
    let on_commit = Callback::from(move |text: String| {
        let edit = edit(store.tree(), letter, text.parse()?).ok_or("The tree no longer has this unknown.")?;
        store.tree().edited(&edit)?;
        store.send(Change::Edit(edit));
        Ok(())
    });
    html! { <Field key={letter} app={app.clone()} label={format!("Try {letter} =")} value={tried.to_string()} placeholder="" {on_commit} /> }
}

#[component]
pub(super) fn ChancePanel(Connected { app }: &Connected) -> Html {
    // The memo keeps the solution alive, so its address cannot be reused for another.
    let worked = use_memo(Rc::as_ptr(app.solution()), |_| {
        (app.solution().clone(), Pieces::of_own_unknown(app.trace()).map(|pieces| pieces.map(Rc::new)))
    });
    let (Some(chance), Some(pieces)) = (app.tree().unknown_probability(), &worked.1) else { return Html::default() };
    let pieces = match pieces {
        Ok(pieces) => pieces,
        Err(reason) => return paragraph("hint", &reason.to_string()),
    };
    let (runs, current) = (pieces.runs(), pieces.piece_at(&of_score(chance.tried)));
    let rows = runs.iter().map(|(stretch, piece)| {
        let moves: Vec<String> = piece.best_moves().into_iter().map(|child| app.tree().title(child)).collect();
        let is_current = piece.value == current.value && piece.best_moves() == current.best_moves();
        let cells = [pieces.in_words(stretch), piece.value.typeset(pieces.letter), moves.join(", ")];
        (cells.iter().map(|text| super::card_parts::figures(text)).collect(), is_current)
    });
    let remarks = pieces.roundings(runs.iter().map(|run| &run.0));
    let field = trial_field(app, chance.letter, chance.tried, |tree, _, tried| {
        Some(Edit::TryChance(tree.unknown_probability()?.node, tried))
    });
    html! {
        <>
            { chart(app, pieces.clone(), chance.tried) }
            { super::card_parts::small_table(&["For", "Value", "Best move"], rows.collect()) }
            <>{ for remarks.iter().map(|remark| paragraph("hint", remark)) }</>
            <div class="trials">{ field }</div>
        </>
    }
}

/// It is `None` unless the tree has several unknown leaves, and a search that a condition can be found for.
pub(super) fn conditions(app: &Store) -> Option<Html> {
    let (trace, tree, unknowns) = (app.trace(), app.tree(), app.tree().unknowns());
    if unknowns.len() < 2 {
        return None;
    }
    let depends = |&node: &NodeId| pruned_when(trace, node).is_ok_and(|condition| condition.is_always().is_none());
    let offered: Vec<NodeId> = tree.nodes().filter(depends).collect();
    let kept = app.dialog_field(BRANCHES.into(), "");
    let chosen =
        Pruned::read(tree, &kept.text).ok().filter(|chosen| chosen.0.iter().all(|node| offered.contains(node)));
    let chosen = chosen.unwrap_or(Pruned(offered.first().copied().into_iter().collect()));
    let condition = chosen.condition(trace).ok()?;
    let field = |&(letter, tried): &(char, Score)| {
        trial_field(app, letter, tried, |tree, letter, tried| {
            let (leaf, _) = tree.all_extras().find(|(_, extras)| extras.unknown == Some(letter))?;
            Some(Edit::Unknown(leaf, letter, Some(tried)))
        })
    };
    Some(html! {
        <>
            { branch_toggles(tree, &chosen, &offered, &kept.set) }
            <p class="condition" role="status">{ chosen.sentence(tree, &condition) }</p>
            <div class="trials">{ for unknowns.iter().map(field) }</div>
        </>
    })
}

/// `on_choose` gets the keyword of the new choice.
pub(crate) fn branch_toggles(tree: &Tree, chosen: &Pruned, offered: &[NodeId], on_choose: &Callback<String>) -> Html {
    let option = |label: &str, is_on: bool, next: Pruned| {
        let keyword = next.keyword(tree);
        toggle(label, is_on, on_choose.reform(move |_| keyword.clone()))
    };
    let branches =
        offered.iter().map(|&node| option(&tree.title(node), chosen.0.contains(&node), chosen.toggled(node)));
    html! {
        <div class="tools" role="group" aria-label="Pruned branches">
            <span class="hint">{ "Pruned:" }</span><>{ for branches }</>{ option("Nothing", chosen.0.is_empty(), Pruned(Vec::new())) }
        </div>
    }
}
