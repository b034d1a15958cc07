//! A random tree from a shape, a range and a seed that anyone can type again.

use yew::prelude::*;

use super::new_tree::shape;
use super::{form, preview};
use crate::app::Action;
use crate::document::{Document, Recipe, Source, parse_seed};
use crate::tree::{ScoreRange, Shape};
use crate::ui::browser::random_below;
use crate::ui::controls::{button, group, input, paragraph};
use crate::ui::store::Connected;
use crate::wording::grouped;

const MOST_NODES_PREVIEWED: u32 = 100_000;

pub(in crate::ui) fn fresh_seed() -> u64 {
    u64::from(random_below(9_999)) + 1
}

#[component]
pub(super) fn Random(Connected { app }: &Connected) -> Html {
    let (start, range) = match &app.session.document.source {
        Source::Random(recipe) => (recipe.shape, recipe.range),
        _ => (Shape { branching: 2, depth: 3 }, ScoreRange::default()),
    };
    let (branching, depth) = (use_state(|| start.branching.to_string()), use_state(|| start.depth.to_string()));
    let (low, high) = (use_state(|| range.ends().0.to_string()), use_state(|| range.ends().1.to_string()));
    let seed = use_state(|| fresh_seed().to_string());
    let recipe = shape(&branching, &depth).and_then(|shape| {
        Ok(Recipe { shape, range: format!("{}..{}", *low, *high).parse()?, seed: parse_seed(&seed)? })
    });
    let nodes = recipe.as_ref().map_or(0, |recipe| recipe.shape.node_count().unwrap_or(0));
    let shown = use_memo(recipe.clone(), |recipe| match recipe {
        Ok(recipe) if nodes <= MOST_NODES_PREVIEWED => recipe.tree().map(Some),
        other => other.clone().map(|_| None),
    });

    let set_seed = seed.setter();
    let fields = vec![
        input("Children a node", "", &branching),
        input("Depth", "", &depth),
        input("Lowest score", "", &low),
        input("Highest score", "", &high),
        input("Seed", "", &seed),
        button("Another seed", Callback::from(move |_| set_seed.set(fresh_seed().to_string()))),
    ];
    let picture = match &*shown {
        Ok(Some(tree)) => preview(tree.clone()),
        Ok(None) => paragraph("summary", &format!("{} nodes: too many to preview.", grouped(nodes))),
        Err(_) => Html::default(),
    };
    let body = html! {
        <>{ group("fields", fields) }{ paragraph("hint", "The same settings always give the same tree.") }{ picture }</>
    };
    let submit = app.on(move |app, ()| {
        if let Ok(recipe) = &recipe {
            app.send(Action::Load(Document::new(Source::Random(recipe.clone()), app.carried_rules())));
        }
    });
    form(body, shown.as_ref().as_ref().err().map(String::as_str), "Use this tree", submit)
}
