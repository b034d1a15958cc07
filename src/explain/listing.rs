//! The pseudocode that runs under a trace's rules, and which of its lines run at a step.

use super::sentence::{Sentence, toned};
use crate::replay::Frame;
use crate::search::{Algorithm, Drawn, Event, Listing, Order, Rules, Step};
use crate::tree::{Kind, NodeId, Player, ROOT};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineState {
    Idle,
    Running,
    /// Not run under these rules, or at this kind of node.
    Skipped,
    /// In the body of a function that is not the running one.
    Folded,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub indent: u8,
    pub text: String,
    pub state: LineState,
    /// The live test, such as `2 ≤ 5`, and whether it holds.
    pub test: Option<(String, bool)>,
    /// What the line has just set, such as `β = 2`.
    pub outcome: Option<Sentence>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Header,
    Leaf,
    Start,
    /// A line that no step of its own stops at.
    Between,
    Again,
    Take,
    Update,
    Test,
    Return,
}

type Code = Vec<(Part, u8, String)>;

/// The node whose lines are up. A leaf runs no line that differs by player, so its caller's form stays.
fn running_node(frame: Frame) -> NodeId {
    let (tree, active) = (frame.tree(), frame.step().map_or(ROOT, |step| step.node));
    if tree.is_leaf(active) { tree.parent(active).unwrap_or(ROOT) } else { active }
}

/// Whose form the listing shows. `None` in negamax, where both players run the same lines.
pub(crate) fn listing_form(frame: Frame) -> Option<Kind> {
    let (tree, node) = (frame.tree(), running_node(frame));
    let kind = if tree.is_leaf(node) { tree.first_player().into() } else { tree.kind(node) };
    (frame.trace.rules().algorithm != Algorithm::Negamax).then_some(kind)
}

pub(crate) fn listing(frame: Frame) -> Vec<Line> {
    let (trace, tree, step) = (frame.trace, frame.tree(), frame.step());
    let (rules, node, kind) = (trace.rules(), running_node(frame), listing_form(frame).unwrap_or(Kind::Max));
    let functions = match (rules.algorithm, rules.listing) {
        (Algorithm::Negamax, _) => {
            let child =
                if step.is_some_and(|step| step.event.is_take()) { trace.step(frame.at - 1).node } else { node + 1 };
            vec![(true, negamax(rules, child < tree.end(node) && trace.side(child) == trace.side(node)))]
        }
        (Algorithm::Pvs, _) => vec![(true, pvs(rules, kind.player().unwrap_or_default()))],
        (_, Listing::Compact) => vec![(true, compact(rules, kind))],
        (_, Listing::Textbook | Listing::Textbook4e) => textbook(rules, kind, tree.first_chance_node().is_some()),
    };
    let running = step.map_or(Vec::new(), |step| running_parts(frame, &step));
    let mut lines = Vec::new();
    for (is_running, code) in functions {
        for (part, indent, text) in code {
            let state = match part {
                Part::Header if !is_running => LineState::Idle,
                _ if !is_running => LineState::Folded,
                Part::Update | Part::Test if !rules.prunes() || kind == Kind::Chance => LineState::Skipped,
                _ if running.contains(&part) => LineState::Running,
                _ => LineState::Idle,
            };
            let test = (state == LineState::Running && part == Part::Test).then(|| live_test(frame)).flatten();
            let outcome = step.filter(|_| state == LineState::Running && part == Part::Update).map(|step| {
                let player = kind.player().unwrap_or_default();
                let bound = trace.side(node).view(step.window).bound_of(player);
                toned(player, &format!("{} = {}", player.pick("α", "β"), bound.typeset())).into()
            });
            lines.push(Line { indent, text, state, test, outcome });
        }
    }
    lines
}

fn running_parts(frame: Frame, step: &Step) -> Vec<Part> {
    let trace = frame.trace;
    let before = (frame.at > 1).then(|| trace.step(frame.at - 1).event);
    let returns_at_test = |event| trace.rules().tests_best() && matches!(event, Event::Cut | Event::CutNothing);
    match step.event {
        Event::Enter => vec![Part::Header, Part::Start],
        Event::Read => vec![Part::Leaf],
        Event::SearchAgain => vec![Part::Again],
        Event::TakeBetter | Event::TakeNoBetter => vec![Part::Take],
        Event::Return if before.is_some_and(returns_at_test) => vec![Part::Test],
        Event::Return => vec![Part::Return],
        event if returns_at_test(event) && trace.rules().tests_before_update() => vec![Part::Test],
        _ => vec![Part::Update, Part::Test],
    }
}

/// The cutoff test with its numbers filled in, and whether it holds.
fn live_test(frame: Frame) -> Option<(String, bool)> {
    let step = frame.step().filter(|step| step.event.is_test())?;
    let rules = frame.trace.rules();
    let (below, above) = rules.prune.signs();
    let window = frame.trace.side(step.node).view(step.window);
    let (left, sign, right) = match frame.tree().kind(step.node) {
        _ if rules.algorithm == Algorithm::Negamax => (window.alpha, above, window.beta),
        Kind::Max if rules.tests_best() => (step.best.into(), above, window.beta),
        _ if rules.tests_best() => (step.best.into(), below, window.alpha),
        _ => (window.beta, below, window.alpha),
    };
    Some((format!("{} {sign} {}", left.typeset(), right.typeset()), step.event != Event::Continue))
}

fn compact(rules: &Rules, kind: Kind) -> Code {
    let player = kind.player().unwrap_or_default();
    let [start, take, result] = accumulation(rules, kind, "search");
    vec![
        (Part::Header, 0, "search(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "its score")),
        (Part::Start, 1, start),
        (Part::Between, 1, each_child(rules)),
        (Part::Take, 2, take),
        (Part::Update, 2, update(player)),
        (Part::Test, 2, format!("if β {} α: break", rules.prune.signs().0)),
        (Part::Return, 1, result),
    ]
}

fn textbook(rules: &Rules, running: Kind, has_chance: bool) -> Vec<(bool, Code)> {
    let dispatch = vec![
        (Part::Between, 0, "value(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "its score")),
        (Part::Header, 1, "else: call the function for its kind".into()),
    ];
    let mut functions = vec![(true, dispatch)];
    let (below, above) = rules.prune.signs();
    for &(kind, name) in
        &[(Kind::Max, "max"), (Kind::Min, "min"), (Kind::Chance, "chance")][..2 + usize::from(has_chance)]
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
        }
        code.push((Part::Return, 1, result));
        functions.push((kind == running, code));
    }
    functions
}

fn negamax(rules: &Rules, same_player_next: bool) -> Code {
    let call = if same_player_next { "negamax(child,α,β)" } else { "−negamax(child,−β,−α)" };
    vec![
        (Part::Header, 0, "negamax(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "side × score")),
        (Part::Start, 1, "best ← −∞".into()),
        (Part::Between, 1, each_child(rules)),
        (Part::Take, 2, format!("best ← max(best, {call})")),
        (Part::Update, 2, update(Player::Max)),
        (Part::Test, 2, format!("if α {} β: break", rules.prune.signs().1)),
        (Part::Return, 1, result(rules, "best")),
    ]
}

fn pvs(rules: &Rules, player: Player) -> Code {
    vec![
        (Part::Header, 0, "pvs(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "its score")),
        (Part::Start, 1, format!("best ← {}", player.worst().typeset())),
        (Part::Between, 1, each_child(rules)),
        (Part::Between, 2, "if first: v ← pvs(child, α, β)".into()),
        (Part::Between, 2, format!("else: v ← pvs(child, {})", player.pick("α, α⁺", "β⁻, β"))),
        (Part::Again, 3, "if α < v < β: v ← pvs(child, α, β)".into()),
        (Part::Take, 2, format!("best ← {}(best, v)", player.pick("max", "min"))),
        (Part::Update, 2, update(player)),
        (Part::Test, 2, format!("if β {} α: break", rules.prune.signs().0)),
        (Part::Return, 1, result(rules, "best")),
    ]
}

/// The lines that start, grow and return a node's result.
fn accumulation(rules: &Rules, kind: Kind, function: &str) -> [String; 3] {
    match kind.player() {
        Some(player) => [
            format!("best ← {}", player.worst().typeset()),
            format!("best ← {}(best, {function}(child, α, β))", player.pick("max", "min")),
            result(rules, "best"),
        ],
        None => ["sum ← 0".into(), format!("sum ← sum + p × {function}(child,−∞,+∞)"), result(rules, "sum")],
    }
}

fn leaf(rules: &Rules, score: &str) -> String {
    match rules.depth {
        Some(depth) => format!("if leaf or depth {depth}: return {score}"),
        None => format!("if node is a leaf: return {score}"),
    }
}

fn each_child(rules: &Rules) -> String {
    match rules.order {
        Order::Reversed if rules.drawn == Drawn::AsSearched => "for each child, last first:",
        Order::Given => "for each child of node:",
        Order::Reversed => "for each child, right to left:",
        Order::Best => "for each child, best first:",
        Order::Worst => "for each child, worst first:",
    }
    .into()
}

fn update(player: Player) -> String {
    player.pick("α ← max(α, best)", "β ← min(β, best)").into()
}

fn result(rules: &Rules, variable: &str) -> String {
    format!("return {variable}{}", if rules.clamps() { ", clamped to α, β on entry" } else { "" })
}
