//! A random tree from a shape, a range, requirements and a seed that anyone can type again.

use yew::prelude::*;

use super::new_tree::shape;
use super::{form, preview};
use crate::app::Action;
use crate::choice::Choice;
use crate::document::{Document, Recipe, Source, parse_seed};
use crate::practice::{Requirement, Requirements, Setting};
use crate::search::Rules;
use crate::tree::{ScoreRange, Shape};
use crate::ui::browser::random_below;
use crate::ui::controls::{button, group, input, paragraph, toggle};
use crate::ui::store::{Connected, Store};
use crate::wording::grouped;

const MOST_NODES_PREVIEWED: u32 = 100_000;

pub(in crate::ui) fn fresh_seed() -> u64 {
    u64::from(random_below(9_999)) + 1
}

/// The fields of a recipe, and what they say.
#[hook]
pub(super) fn use_recipe(app: &Store) -> (Html, Result<Recipe, String>) {
    let start = match &app.session.document.source {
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
    let made = use_memo(recipe, |recipe| {
        let Recipe { setting, seed } = recipe.clone()?;
        let document = Document::new(Source::Random(Recipe { setting, seed }), rules);
        if nodes > MOST_NODES_PREVIEWED && setting.requirements == Requirements::NONE {
            return Ok((document, None));
        }
        let tree = setting.tree(seed, &rules)?;
        // A seed in a link means the tree that meets the requirements under the default rules.
        let is_the_seeds = setting.tree(seed, &Rules::default()).is_ok_and(|plain| plain == tree);
        Ok::<_, String>((if is_the_seeds { document } else { Document::of_tree(&tree, rules) }, Some(tree)))
    });
    let picture = match &*made {
        Ok((_, Some(tree))) => preview(tree.clone()),
        Ok((_, None)) => paragraph("summary", &format!("{} nodes: too many to preview.", grouped(nodes))),
        Err(_) => Html::default(),
    };
    let body =
        html! { <>{ fields }{ picture }{ paragraph("hint", "The same settings always give the same tree.") }</> };
    let chosen = made.clone();
    let submit =
        app.on(move |app, ()| chosen.iter().for_each(|(document, _)| app.send(Action::Load(document.clone()))));
    form(body, made.as_ref().as_ref().err().map(String::as_str), "Use this tree", submit)
}
