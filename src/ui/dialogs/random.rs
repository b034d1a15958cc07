//! A random tree from a shape, a range, requirements and a seed that anyone can type again.

use crate::ui::prelude::*;

use super::new_tree::shape;
use super::{form, preview};
use crate::app::{Action, Reply, Request};
use crate::choice::Choice;
use crate::document::{Document, Recipe, Source, parse_seed};
use crate::practice::{Requirement, Requirements, Setting};

use crate::tree::{ScoreRange, Shape};
use crate::ui::browser::random_below;
use crate::ui::controls::{button, group, input, paragraph, toggle};
use crate::ui::store::{Connected, Store};
use crate::ui::working::{Job, use_job};
use crate::wording::grouped;

const MOST_NODES_PREVIEWED: u32 = 100_000;

pub(in crate::ui) fn fresh_seed() -> u64 {
    u64::from(random_below(9_999)) + 1
}

/// The fields of a recipe, and what they say.
#[hook]
pub(super) fn use_recipe(app: &Store) -> (Html, Result<Recipe, String>) {
    let start = match &app.solution.document.source {
        Source::Random(recipe) => recipe.setting,
        _ => Setting {
            shape: Shape { branching: 2, depth: 3 },
            range: ScoreRange::default(),
            requirements: Requirements::NONE,
        },
    };
    let (branching, depth) =
        (use_state(|| start.shape.branching.to_string()), use_state(|| start.shape.depth.to_string()));
    let (low, high) = (use_state(|| start.range.ends().0.to_string()), use_state(|| start.range.ends().1.to_string()));
    let (seed, wanted) = (use_state(|| fresh_seed().to_string()), use_state(|| start.requirements));
    let recipe = shape(&branching, &depth).and_then(|shape| {
        let setting = Setting { shape, range: format!("{}..{}", *low, *high).parse()?, requirements: *wanted };
        Ok(Recipe { setting, seed: parse_seed(&seed)? })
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
    let choice = |&requirement: &Requirement| {
        let state = wanted.clone();
        toggle(
            requirement.title(),
            wanted.has(requirement),
            Callback::from(move |_| state.set(state.toggled(requirement))),
        )
    };
    let choices = std::iter::once(paragraph("hint", "Require:")).chain(Requirement::ALL.iter().map(choice));
    (html! { <>{ group("fields", fields) }{ group("tools", choices.collect()) }</> }, recipe)
}

#[component]
pub(super) fn Random(Connected { app }: &Connected) -> Html {
    let ((fields, recipe), rules) = (use_recipe(app), app.carried_rules());
    let nodes = recipe.as_ref().map_or(0, |recipe| recipe.setting.shape.node_count().unwrap_or(0));
    // A tree with no requirements need not be made before it is used.
    let unseen = recipe.clone().ok();
    let unseen =
        unseen.filter(|recipe| nodes > MOST_NODES_PREVIEWED && recipe.setting.requirements == Requirements::NONE);
    let asked =
        recipe.clone().ok().filter(|_| unseen.is_none()).map(|recipe| Document::new(Source::Random(recipe), rules));
    let (picture, document, trouble) = match (unseen, use_job(asked, |asked| asked.clone().map(Request::Exercise))) {
        (Some(recipe), _) => {
            let summary = paragraph("summary", &format!("{} nodes: too many to preview.", grouped(nodes)));
            (summary, Some(Document::new(Source::Random(recipe), rules)), None)
        }
        (_, Job::Finished(Ok(Reply::Tree(found)))) => {
            (found.tree.map(preview).unwrap_or_default(), Some(found.link.document), None)
        }
        (_, Job::Finished(Err(error))) => (Html::default(), None, Some(error.to_string())),
        (_, Job::Pending(meanwhile)) => (group("preview", vec![meanwhile]), None, None),
        _ => (Html::default(), None, recipe.err()),
    };
    let body =
        html! { <>{ fields }{ picture }{ paragraph("hint", "The same settings always give the same tree.") }</> };
    let submit = document.map(|document| app.on(move |app, ()| app.send(Action::Load(document.clone()))));
    form(body, trouble.as_deref(), "Use this tree", submit)
}
