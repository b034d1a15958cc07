//! The listing as Python that runs. A node is a score, or a list of its children.

use super::listing::{Line, listing_form, lit};
use crate::replay::Frame;
use crate::search::{Algorithm, Code, Function, Listing, Order, Part, Rules, Trace};
use crate::tree::Player;

/// A tree's first nodes show whether its players take turns.
const NODES_TESTED: usize = 2_000;

/// Nested lists hold no chance node, no option's data, and no player who moves twice.
pub(crate) fn has_python(trace: &Trace) -> bool {
    let (rules, tree) = (*trace.rules(), trace.tree());
    let takes_turns =
        |node| tree.is_leaf(node) || tree.parent(node).is_none_or(|parent| tree.kind(parent) != tree.kind(node));
    matches!(rules.algorithm, Algorithm::Minimax | Algorithm::AlphaBeta | Algorithm::Negamax)
        && matches!(rules.order, Order::Given | Order::Reversed)
        && rules == Rules { algorithm: rules.algorithm, ..rules.basic() }
        && tree.first_chance_node().is_none()
        && tree.nodes().take(NODES_TESTED).all(takes_turns)
}

pub(crate) fn python_listing(frame: Frame) -> Vec<Line> {
    let player = listing_form(frame).and_then(|kind| kind.player()).unwrap_or_default();
    lit(frame, functions(frame.trace.rules(), player))
}

/// A whole file, without the lines that these rules skip.
pub(crate) fn python_file(rules: &Rules) -> String {
    let line = |(part, indent, text): (Part, u8, String)| {
        (rules.prunes() || !matches!(part, Part::Update | Part::Test))
            .then(|| format!("{}{text}\n", "    ".repeat(indent.into())))
    };
    let function = |Function { code, .. }| format!("\n\n{}", code.into_iter().filter_map(line).collect::<String>());
    format!("from math import inf\n{}", functions(rules, Player::Max).into_iter().map(function).collect::<String>())
}

fn functions(rules: &Rules, running: Player) -> Vec<Function> {
    let (below, above) = if rules.prune == Default::default() { ("<=", ">=") } else { ("<", ">") };
    let leaf = |score: &str| (Part::Leaf, 1, format!("if type(node) is not list: return {score}"));
    let start = |worst: &str| -> Code {
        let saved = rules.clamps().then(|| (Part::Start, 1, "low, high = alpha, beta".into()));
        let children = if rules.order == Order::Reversed { "reversed(node)" } else { "node" };
        saved
            .into_iter()
            .chain([
                (Part::Start, 1, format!("best = {worst}")),
                (Part::Between, 1, format!("for child in {children}:")),
            ])
            .collect()
    };
    let end =
        (Part::Return, 1, if rules.clamps() { "return max(low, min(best, high))" } else { "return best" }.to_owned());
    let update = |player: Player| player.pick("alpha = max(alpha, best)", "beta = min(beta, best)");

    if rules.algorithm == Algorithm::Negamax {
        let head = vec![(Part::Header, 0, "def negamax(node, alpha, beta, side):".into()), leaf("side * node")];
        let rest = vec![
            (Part::Take, 2, "v = -negamax(child, -beta, -alpha, -side)".into()),
            (Part::Take, 2, "best = max(best, v)".into()),
            (Part::Update, 2, update(Player::Max).into()),
            (Part::Test, 2, format!("if alpha {above} beta: break")),
            end,
        ];
        return vec![Function::open([head, start("-inf"), rest].concat())];
    }
    let header = "def search(node, alpha, beta, is_max):";
    if rules.listing == Listing::Compact {
        let update_by = |player| if player == running || !rules.prunes() { Part::Update } else { Part::Between };
        let rest = vec![
            (Part::Take, 2, "v = search(child, alpha, beta, not is_max)".into()),
            (Part::Take, 2, "best = (max if is_max else min)(best, v)".into()),
            (update_by(Player::Max), 2, format!("if is_max: {}", update(Player::Max))),
            (update_by(Player::Min), 2, format!("else: {}", update(Player::Min))),
            (Part::Test, 2, format!("if beta {below} alpha: break")),
            end,
        ];
        return vec![Function::open(
            [vec![(Part::Header, 0, header.into()), leaf("node")], start("-inf if is_max else inf"), rest].concat(),
        )];
    }
    let dispatch = vec![
        (Part::Between, 0, header.into()),
        leaf("node"),
        (Part::Header, 1, "turn = max_value if is_max else min_value".into()),
        (Part::Header, 1, "return turn(node, alpha, beta)".into()),
    ];
    let of_player = |player: Player| {
        let (name, next) = player.pick(("max", "False"), ("min", "True"));
        let (sign, bound) = player.pick((above, "beta"), (below, "alpha"));
        let mut rest = vec![
            (Part::Take, 2, format!("v = search(child, alpha, beta, {next})")),
            (Part::Take, 2, format!("best = {name}(best, v)")),
            (Part::Test, 2, format!("if best {sign} {bound}: return {}", if rules.clamps() { bound } else { "best" })),
            (Part::Update, 2, update(player).into()),
            end.clone(),
        ];
        if rules.listing == Listing::Textbook4e {
            rest.swap(2, 3);
        }
        let head = vec![(Part::Header, 0, format!("def {name}_value(node, alpha, beta):"))];
        Function { code: [head, start(player.pick("-inf", "inf")), rest].concat(), is_folded: player != running }
    };
    vec![Function::open(dispatch), of_player(Player::Max), of_player(Player::Min)]
}
