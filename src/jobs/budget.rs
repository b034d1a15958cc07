//! What counts as a light job. Each limit takes a laptop tens of milliseconds, which leaves room for a slower phone.

use crate::document::{Document, Recipe, Source};
use crate::lesson::Page;
use crate::practice::Requirements;
use crate::search::Rules;
use crate::tree::Tree;

pub(super) const MOST_STEPS: usize = 250_000;
/// For a second search that is only there to be compared with.
pub(super) const MOST_STEPS_IN_WORKER: usize = 4_000_000;
const MOST_ITERATIONS: u32 = 2_000;
const MOST_BYTES: usize = 200_000;
/// Nodes made one by one, as by a game, an edit or a depth limit.
const MOST_BUILT: u32 = 100_000;
/// What quiescence may try below one leaf, in a sharp position.
const CAPTURES_A_NODE: u32 = 100;
/// Nodes of a uniform tree, or of one that is at hand.
const MOST_NODES: u32 = 1_200_000;
/// Nodes of a tree with requirements, which may take thousands of tries. Practice takes no larger tree.
const MOST_TRIED: u32 = 400;

/// Nodes of a tree that varies by student, which may take thousands of searches.
const MOST_VARIED: u32 = 64;

/// Monte Carlo and a question about a range make each of those searches a long one.
pub(super) fn is_quick_to_vary(page: &Page) -> bool {
    let is_light = |document: &Document| {
        !document.rules.algorithm.samples()
            && is_quick_to_build(document, None)
            && document.tree().is_ok_and(|tree| tree.node_count() <= MOST_VARIED)
    };
    let asks = page.vary.iter().flat_map(|variation| &variation.asking).map(|asking| asking.ask).chain(page.ask());
    !asks.into_iter().any(|ask| ask.about().is_slow) && page.link.as_ref().is_some_and(|link| is_light(&link.document))
}

pub(super) fn is_quick_to_read(text: &str) -> bool {
    text.len() <= MOST_BYTES
}

pub(super) fn is_quick_to_build(document: &Document, tree: Option<&Tree>) -> bool {
    let rules = &document.rules;
    // Until the extras have arrived only the worker has these, and its part brings them to the page too.
    let has_requirements = document.recipe().is_some_and(|recipe| recipe.setting.requirements != Requirements::NONE);
    if (rules.algorithm.samples() || has_requirements) && crate::game::loaded_games().is_none() {
        return false;
    }
    // These rules take a pass over the whole tree before the search begins.
    let has_pass = rules.depth.is_some()
        || rules.order.needs_values()
        || *rules != Rules { algorithm: rules.algorithm, ..rules.basic() };
    let cost = document.position().map_or(1, |position| position.game.about.node_cost);
    let follows_captures = document.position().is_some_and(|position| position.evaluation().quiescence);
    let most_passed = MOST_BUILT / cost / if follows_captures { CAPTURES_A_NODE } else { 1 };
    let most_built = most_passed / (1 + document.edits.len() as u32);
    match (&document.source, tree) {
        // A game whose moves are slow to find is a long one too.
        _ if !document.has_whole_tree() => rules.iterations <= MOST_ITERATIONS / cost.pow(2) && !follows_captures,
        _ if rules.iterations > MOST_ITERATIONS => false,
        (Source::Json(json), _) => is_quick_to_read(json),
        (_, Some(tree)) => {
            tree.node_count() <= if has_pass || tree.first_chance_node().is_some() { most_passed } else { MOST_NODES }
        }
        (Source::Example(_), _) => true,
        (Source::Game(position), _) => position.node_count(rules.depth, most_built).is_some(),
        (Source::Random(Recipe { setting, .. }), _) => {
            let most = match setting.requirements {
                Requirements::NONE if document.edits.is_empty() && !has_pass => MOST_NODES,
                Requirements::NONE => most_built,
                _ => MOST_TRIED,
            };
            // A shape past the limit is refused at once.
            !setting.shape.node_count().is_ok_and(|nodes| nodes > most)
        }
    }
}
