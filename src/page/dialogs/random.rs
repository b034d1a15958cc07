//! A random tree from a shape, a range, requirements and a seed that anyone can type again.

use crate::ui::browser::fresh_seed;
use crate::ui::form::form;
use crate::ui::prelude::*;
use crate::views::practice::{Practice, PracticeAction};

use super::new_tree::shape;
use super::preview;
use crate::choice::Choice;
use crate::document::{Document, Recipe, Source, View, parse_seed};
use crate::jobs::{FoundTree, Request};
use crate::practice::{Ask, Generator, Requirement, Requirements, Setting, TreeType, check_practicable};
use crate::search::{Algorithm, Rules};
use crate::views::practice::Obstacle;

use crate::tree::{ScoreRange, Shape};
use crate::ui::controls::{button, group, input, labelled, paragraph, select, toggle};
use crate::ui::store::{Connected, Store};
use crate::ui::working::{Job, use_job};
use crate::wording::grouped;

const MOST_NODES_PREVIEWED: u32 = 100_000;

/// The fields of a recipe, and what they say. The app keeps them, so the dialog reopens as it was.
#[hook]
fn use_recipe(app: &Store) -> (Html, Result<Recipe, Refusal>) {
    let usual = Setting {
        shape: Shape { branching: 2, depth: 3 },
        range: ScoreRange::default(),
        requirements: Requirements::NONE,
    };
    let Setting { shape: start, range, requirements } =
        app.solution().document.recipe().map_or(usual, |recipe| recipe.setting);
    let first_seed = use_memo((), |()| fresh_seed());
    let fields = [
        ("branching", start.branching.to_string()),
        ("depth", start.depth.to_string()),
        ("lowest", range.ends().0.to_string()),
        ("highest", range.ends().1.to_string()),
        ("seed", first_seed.to_string()),
        ("require", requirements.to_string()),
    ]
    .map(|(name, default)| app.dialog_field(format!("random.{name}"), &default));
    let first_shown = fields.clone();
    use_effect_with((), move |()| first_shown.into_iter().for_each(|field| field.set.emit(field.text)));

    let [branching, depth, low, high, seed, require] = fields;
    let wanted: Requirements = require.text.parse().unwrap_or_default();
    let recipe = shape(&branching.text, &depth.text).and_then(|shape| {
        let setting = Setting { shape, range: format!("{}..{}", low.text, high.text).parse()?, requirements: wanted };
        Ok(Recipe { setting, seed: parse_seed(&seed.text)? })
    });
    let fields = vec![
        input("Branching factor", "", &branching),
        input("Depth", "", &depth),
        input("Lowest score", "", &low),
        input("Highest score", "", &high),
        input("Seed", "", &seed),
        button("Another seed", seed.set.reform(|_| fresh_seed().to_string())),
    ];
    let choice = |&requirement: &Requirement| {
        toggle(
            requirement.title(),
            wanted.has(requirement),
            require.set.reform(move |_| wanted.toggled(requirement).to_string()),
        )
    };
    let choices = std::iter::once(paragraph("hint", "Require:")).chain(Requirement::ALL.iter().map(choice));
    (html! { <>{ group("fields", fields) }{ group("tools", choices.collect()) }</> }, recipe)
}

/// The rules for something to be done by hand, which takes minimax or alpha-beta.
fn exercise_rules(app: &Store, recipe: &Recipe) -> Rules {
    let rules = recipe.setting.suited_rules(Rules { depth: None, ..app.rules() });
    if check_practicable(&rules).is_ok() { rules } else { Rules { algorithm: Algorithm::AlphaBeta, ..rules.basic() } }
}

/// The choice of question and of tree, for an exercise.
fn kinds(app: &Store) -> (Html, Ask, TreeType) {
    let (ask_field, type_field) = (
        app.dialog_field(
            "random.ask".into(),
            app.state_if_loaded::<Practice>().map_or(Ask::default(), |practice| practice.asking().ask).keyword(),
        ),
        app.dialog_field("random.type".into(), ""),
    );
    let offered = Ask::for_random_trees();
    let (ask, tree_type) = (
        Ask::from_keyword(&ask_field.text).ok().filter(|ask| offered.contains(ask)).unwrap_or_default(),
        TreeType::from_keyword(&type_field.text).unwrap_or_default(),
    );
    let (asks, tree_types): (Vec<_>, Vec<_>) = (
        offered.iter().map(|ask| ask.title()).collect(),
        TreeType::ALL.iter().map(|tree_type| tree_type.title()).collect(),
    );
    let selects = vec![
        labelled(
            "Question",
            select(
                "Question",
                &asks,
                offered.iter().position(|&one| one == ask).unwrap_or(0),
                ask_field.set.reform(move |place: usize| offered[place].keyword().into()),
            ),
        ),
        labelled(
            "Tree",
            select(
                "Tree",
                &tree_types,
                tree_type as usize,
                type_field.set.reform(|place: usize| TreeType::ALL[place].keyword().into()),
            ),
        ),
    ];
    (group("fields", selects), ask, tree_type)
}

/// `asked` holds the recipe and the rules.
fn generate(asked: &Document, ask: Ask, tree_type: TreeType) -> Result<Document, Refusal> {
    let Some(&Recipe { setting, seed }) = asked.recipe() else { return Ok(asked.clone()) };
    Obstacle::of_size(setting.shape.node_count().unwrap_or(u32::MAX), Ask::default()).map_or(Ok(()), Err)?;
    let found = Generator::uniform(ask.into(), setting, tree_type, asked.rules).with_suited_rules()?.exercise(seed)?;
    Ok(Document::of_tree(&found.tree, *found.trace.rules()))
}

#[component]
pub(super) fn Random(Connected { app }: &Connected) -> Html {
    let (fields, recipe) = use_recipe(app);
    let is_exercise = app.view() == View::Practice;
    let (kinds, ask, tree_type) = kinds(app);
    let nodes = recipe.as_ref().map_or(0, |recipe| recipe.setting.shape.node_count().unwrap_or(0));
    let asked = recipe.and_then(|recipe| match Obstacle::of_size(nodes, ask).filter(|_| is_exercise) {
        Some(obstacle) => Err(obstacle.into()),
        None if is_exercise => Ok(Document::new(Source::Random(recipe.clone()), exercise_rules(app, &recipe))),
        None => Ok(Document::new(Source::Random(recipe.clone()), recipe.setting.suited_rules(app.course_rules()))),
    });
    // A large tree with no requirements need not be made before it is used.
    let is_plain =
        |document: &Document| document.recipe().is_some_and(|recipe| recipe.setting.requirements == Requirements::NONE);
    let is_generated = is_exercise && (ask, tree_type) != Default::default();
    let generated = use_memo((asked.clone().ok().filter(|_| is_generated), ask, tree_type), |(document, ..)| {
        document.as_ref().map(|document| generate(document, ask, tree_type))
    });
    let asked = (*generated).clone().unwrap_or(asked);
    let previewed = asked
        .clone()
        .ok()
        .filter(|document| nodes <= MOST_NODES_PREVIEWED || !is_plain(document))
        .filter(|_| !is_generated);
    let (picture, found) = match (use_job(previewed, |document| document.clone().map(Request::Exercise)), asked) {
        (_, Err(trouble)) => (Html::default(), Err(Some(trouble))),
        (Job::Idle, Ok(document)) if is_generated => {
            let first = document.rules.root.unwrap_or_default();
            // The scores would be an answer to that question.
            let shown = if ask.about().hides_scores { None } else { document.tree().ok() };
            (
                shown.into_iter().map(|tree| preview(tree.with_first_player(first))).collect(),
                Ok(FoundTree::of_document(document)),
            )
        }
        (Job::Idle, Ok(document)) => (
            paragraph("summary", &format!("{} nodes: too many to preview.", grouped(nodes))),
            Ok(FoundTree::of_document(document)),
        ),
        (Job::Pending(meanwhile), _) => (group("preview", vec![meanwhile]), Err(None)),
        (Job::Finished(Err(error)), _) => (Html::default(), Err(Some(error.into()))),
        (Job::Finished(Ok(reply)), _) => {
            let found = reply.into_tree().unwrap_or_default();
            let first = found.link.document.rules.root.unwrap_or_default();
            (found.tree.iter().map(|tree| preview(tree.with_first_player(first))).collect(), Ok(found))
        }
    };
    let search = found
        .as_ref()
        .map_or(String::new(), |found| format!(" The search is {}.", found.link.document.rules.algorithm.title()));
    let body = html! { <>if is_exercise { { kinds } }{ fields }{ picture }{ paragraph("hint", &format!("The same settings always give the same tree.{search}")) }</> };
    let submit = found.clone().ok().map(|found| {
        app.on(move |app, ()| {
            match is_exercise {
                true => app.send(PracticeAction::SetExercise(found.link.document.clone().into(), ask)),
                false => app.send(Change::Create(found.clone().into())),
            }
            app.send(DialogAction::Close);
            app.send(DialogAction::ForgetFields("random."));
        })
    });
    form(body, found.err().flatten(), "Use this tree", submit)
}
