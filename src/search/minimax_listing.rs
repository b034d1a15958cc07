//! The pseudocode of minimax. Alpha-beta's is the same, with no line skipped.

use super::listing::{each_child, leaf, result, update};
use super::{Code, CutoffKind, Function, Interval, Listing, Part, Place, Rules};
use crate::tree::{Kind, Tree};

pub(super) fn listing(place: &Place) -> Vec<Function> {
    match place.rules().listing {
        Listing::Compact => place.with_options("search", vec![Function::open(compact(place.rules(), place.kind))]),
        Listing::Textbook | Listing::Textbook4e => {
            place.with_options("value", textbook(place.rules(), place.kind, place.trace.tree()))
        }
    }
}

fn compact(rules: &Rules, kind: Kind) -> Code {
    let player = kind.player().unwrap_or_default();
    let [start, take, result] = accumulation(rules, kind, "search");
    let tests = match rules.bounds.filter(|_| kind == Kind::Chance) {
        Some(bounds) => sum_tests(rules, bounds),
        None => {
            vec![(Part::Update, 2, update(player)), (Part::Test, 2, format!("if β {} α: break", rules.prune.signs().0))]
        }
    };
    let lines = vec![
        (Part::Header, 0, "search(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "its score")),
        (Part::Start, 1, start),
        (Part::Between, 1, each_child(rules)),
        (Part::Take, 2, take),
    ];
    [lines, tests, vec![(Part::Return, 1, result)]].concat()
}

fn textbook(rules: &Rules, running: Kind, tree: &Tree) -> Vec<Function> {
    let dispatch = vec![
        (Part::Between, 0, "value(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "its score")),
        (Part::Header, 1, "else: call the function for its kind".into()),
    ];
    let mut functions = vec![Function::open(dispatch)];
    let (below, above) = rules.prune.signs();
    for &(kind, name) in &[(Kind::Max, "max"), (Kind::Min, "min"), (Kind::Chance, "chance")]
        [..2 + usize::from(tree.first_chance_node().is_some())]
    {
        let [start, take, result] = accumulation(rules, kind, "value");
        let mut code = vec![
            (Part::Header, 0, format!("{name}-value(node, α, β):")),
            (Part::Start, 1, start),
            (Part::Between, 1, each_child(rules)),
            (Part::Take, 2, take),
        ];
        if let Some(player) = kind.player() {
            let (sign, bound) = player.pick((above, "β"), (below, "α"));
            let returned = if rules.clamps() { bound } else { "best" };
            let mut lines = [
                (Part::Test, 2, format!("if best {sign} {bound}: return {returned}")),
                (Part::Update, 2, update(player)),
            ];
            if rules.listing == Listing::Textbook4e {
                lines.reverse();
            }
            code.extend(lines);
        } else if let Some(bounds) = rules.bounds {
            code.extend(sum_tests(rules, bounds));
        }
        code.push((Part::Return, 1, result));
        functions.push(Function { code, is_folded: kind != running });
    }
    functions
}

/// The lines that start, grow and return a node's result.
fn accumulation(rules: &Rules, kind: Kind, function: &str) -> [String; 3] {
    match kind.player() {
        Some(player) => [
            format!("best ← {}", player.worst().typeset()),
            format!("best ← {}(best, {function}(child, α, β))", player.pick("max", "min")),
            result(rules, "best"),
        ],
        None => {
            let window = if rules.bounds.is_some() { " α', β'" } else { "−∞,+∞" };
            ["sum ← 0".into(), format!("sum ← sum + p × {function}(child,{window})"), result(rules, "sum")]
        }
    }
}

fn sum_tests(rules: &Rules, bounds: Interval) -> Code {
    let (below, above) = rules.prune.signs();
    let returned = |bound| if rules.clamps() { bound } else { "it" };
    vec![
        (
            Part::TestSum(CutoffKind::Alpha),
            2,
            format!("if sum+rest×{} {below} α: return {}", bounds.high.bracketed(), returned("α")),
        ),
        (
            Part::TestSum(CutoffKind::Beta),
            2,
            format!("if sum+rest×{} {above} β: return {}", bounds.low.bracketed(), returned("β")),
        ),
    ]
}
