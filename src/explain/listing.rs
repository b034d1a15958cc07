//! The pseudocode that runs under a trace's rules, and which of its lines run at a step.

use super::sentence::{Sentence, toned};
use super::{bounded, deepening, maxn, mcts, mtdf};
use crate::replay::Frame;
use crate::search::{Algorithm, CutoffKind, Deepen, Drawn, Event, Family, Listing, Order, Rules, Step};
use crate::tree::{Kind, Player};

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
    /// The name of the line's phase. It is empty after the phase's first line.
    pub phase: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Header,
    LookUp,
    Leaf,
    Start,
    /// A line that no step of its own stops at.
    Between,
    Again,
    Take,
    Update,
    Test,
    /// A chance node's test against one end of its window.
    TestSum(CutoffKind),
    Return,
    /// A line that runs at each step with this event, whatever the node.
    At(Event),
}

pub(super) type Code = Vec<(Part, u8, String)>;

/// Whose form the listing shows. `None` where all players run the same lines.
pub(crate) fn listing_form(frame: Frame) -> Option<Kind> {
    let (tree, node, rules) = (frame.tree(), frame.running(), frame.trace.rules());
    let kind = if tree.is_leaf(node) { tree.first_player().into() } else { tree.kind(node) };
    (rules.algorithm != Algorithm::Negamax && rules.family() != Family::Visits).then_some(kind)
}

/// Each function, and whether it is shown in full.
fn functions(frame: Frame, kind: Kind) -> Vec<(bool, Code)> {
    let (trace, tree, node) = (frame.trace, frame.tree(), frame.running());
    let (rules, player) = (trace.rules(), kind.player().unwrap_or_default());
    let (name, mut functions) = match (rules.algorithm, rules.listing) {
        (Algorithm::Minimax | Algorithm::AlphaBeta, Listing::Compact) => ("search", vec![(true, compact(rules, kind))]),
        (Algorithm::Minimax | Algorithm::AlphaBeta, _) => {
            ("value", textbook(rules, kind, tree.first_chance_node().is_some()))
        }
        (Algorithm::Negamax, _) => {
            let is_take = frame.step().is_some_and(|step| step.event.is_take());
            let child = if is_take { trace.result_at(frame.at).node } else { node + 1 };
            ("negamax", vec![(true, negamax(rules, child < tree.end(node) && trace.side(child) == trace.side(node)))])
        }
        (Algorithm::Pvs, _) => ("pvs", vec![(true, pvs(rules, player))]),
        (Algorithm::Mtdf, _) => return vec![(true, mtdf::code(rules, player))],
        (Algorithm::Maxn, _) => return vec![(true, maxn::code(rules, tree, node))],
        (Algorithm::Mcts, _) => return vec![(true, mcts::code(trace))],
    };
    if rules.has_table() {
        functions[0].1.insert(1, (Part::LookUp, 1, "if the table settles it: return that".into()));
    }
    if rules.deepens() {
        functions.insert(0, (true, deepening::code(trace, name)));
    }
    functions
}

pub(crate) fn listing(frame: Frame) -> Vec<Line> {
    lit(frame, functions(frame, listing_form(frame).unwrap_or(Kind::Max)))
}

/// The functions' lines, each in its state at this step.
pub(super) fn lit(frame: Frame, functions: Vec<(bool, Code)>) -> Vec<Line> {
    let (trace, step, node) = (frame.trace, frame.step(), frame.running());
    let (rules, kind) = (trace.rules(), listing_form(frame).unwrap_or(Kind::Max));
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
            let test = match part {
                _ if state != LineState::Running => None,
                Part::Test => live_test(frame),
                Part::TestSum(kind) => bounded::live_test(frame, kind),
                _ => None,
            };
            let outcome = step.filter(|_| state == LineState::Running && part == Part::Update).map(|step| {
                let player = kind.player().unwrap_or_default();
                let bound = trace.side(node).view(step.window).bound_of(player);
                toned(player, &format!("{} = {}", player.pick("α", "β"), bound.typeset())).into()
            });
            let phase = if let Part::At(event) = part { mcts::phase_title(event) } else { None };
            let is_named = lines.iter().any(|line: &Line| line.phase == phase);
            lines.push(Line {
                indent,
                text,
                state,
                test,
                outcome,
                phase: phase.map(|title| if is_named { "" } else { title }),
            });
        }
    }
    lines
}

fn running_parts(frame: Frame, step: &Step) -> Vec<Part> {
    let (rules, is_chance) = (frame.trace.rules(), frame.tree().kind(step.node) == Kind::Chance);
    let returns_at_test = step.met.is_some() && rules.tests_best() && rules.algorithm != Algorithm::Mtdf;
    match (step.event, step.met) {
        (Event::Enter, _) => vec![Part::Header, Part::Start],
        (Event::Read, _) => vec![Part::Leaf],
        (Event::Hit, _) => vec![Part::LookUp],
        (Event::SearchAgain, _) => vec![Part::Again],
        (Event::TakeBetter | Event::TakeNoBetter, _) => vec![Part::Take],
        (Event::Return | Event::Cut | Event::CutNothing, Some(kind)) if is_chance => vec![Part::TestSum(kind)],
        (Event::Continue, _) if is_chance => vec![Part::TestSum(CutoffKind::Alpha), Part::TestSum(CutoffKind::Beta)],
        (Event::Return, _) => vec![if returns_at_test { Part::Test } else { Part::Return }],
        (Event::Cut | Event::CutNothing, _) if rules.tests_before_update() => vec![Part::Test],
        (Event::Continue | Event::Cut | Event::CutNothing, _) => vec![Part::Update, Part::Test],
        (Event::BeginPass | Event::EndPass | Event::Select | Event::Expand | Event::Simulate | Event::BackUp, _) => {
            vec![Part::At(step.event)]
        }
    }
}

/// The cutoff test with its numbers filled in, and whether it holds.
fn live_test(frame: Frame) -> Option<(String, bool)> {
    let step = frame.step().filter(|step| step.event.is_test())?;
    let rules = frame.trace.rules();
    if rules.algorithm == Algorithm::Mtdf {
        return Some((mtdf::live_test(frame.tree(), &step), step.event != Event::Continue));
    }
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
    let tests = match rules.bounds.filter(|_| kind == Kind::Chance) {
        Some(bounds) => bounded::test_lines(rules, bounds),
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
        } else if let Some(bounds) = rules.bounds {
            code.extend(bounded::test_lines(rules, bounds));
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
        None => {
            let window = if rules.bounds.is_some() { " α', β'" } else { "−∞,+∞" };
            ["sum ← 0".into(), format!("sum ← sum + p × {function}(child,{window})"), result(rules, "sum")]
        }
    }
}

pub(super) fn leaf(rules: &Rules, score: &str) -> String {
    match rules.depth {
        _ if rules.deepens() => format!("if leaf or at depth: return {score}"),
        Some(depth) => format!("if leaf or depth {depth}: return {score}"),
        None => format!("if node is a leaf: return {score}"),
    }
}

pub(super) fn each_child(rules: &Rules) -> String {
    match rules.order {
        _ if rules.deepen == Deepen::Reorder => "for each child, its last best first:",
        Order::Reversed if rules.drawn == Drawn::AsSearched => "for each child, last first:",
        Order::Given => "for each child of node:",
        Order::Reversed => "for each child, right to left:",
        Order::Best => "for each child, best first:",
        Order::Worst => "for each child, worst first:",
        Order::Fewest => "for each child, cheapest proof first:",
    }
    .into()
}

fn update(player: Player) -> String {
    player.pick("α ← max(α, best)", "β ← min(β, best)").into()
}

fn result(rules: &Rules, variable: &str) -> String {
    match (rules.has_table(), rules.clamps()) {
        (true, true) => format!("store what is known; return {variable}, clamped"),
        (true, false) => format!("store what is known; return {variable}"),
        (false, true) => format!("return {variable}, clamped to α, β on entry"),
        (false, false) => format!("return {variable}"),
    }
}
