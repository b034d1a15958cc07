//! What the searches' pseudocode is made of, and the lines that several share.

use super::{CutoffKind, Deepen, Drawn, Event, Order, Rules, StepId, Trace};
use crate::tree::{Kind, NodeId, Player};

/// The place in a search for which a listing is wanted.
pub(crate) struct Place<'a> {
    pub trace: &'a Trace,
    pub step: StepId,
    /// The node whose lines are running.
    pub node: NodeId,
    /// Whose form of the lines to show.
    pub kind: Kind,
}

/// What a line does, which decides the steps at which it is lit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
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

/// Each line's part, indent and text.
pub(crate) type Code = Vec<(Part, u8, String)>;

pub(crate) struct Function {
    pub code: Code,
    /// Only the header shows of a function that is not the running one.
    pub is_folded: bool,
}

impl Function {
    pub fn open(code: Code) -> Self {
        Self { code, is_folded: false }
    }
}

impl Place<'_> {
    pub(super) fn rules(&self) -> &Rules {
        self.trace.rules()
    }

    pub(super) fn player(&self) -> Player {
        self.kind.player().unwrap_or_default()
    }

    /// Adds the lines of a table and of deepening. `name` is the first function's.
    pub(super) fn with_options(&self, name: &str, mut functions: Vec<Function>) -> Vec<Function> {
        if self.rules().has_table() {
            functions[0].code.insert(1, (Part::LookUp, 1, "if the table settles it: return that".into()));
        }
        if self.rules().deepens() {
            functions.insert(0, Function::open(deepening_loop(self.trace, name)));
        }
        functions
    }
}

fn deepening_loop(trace: &Trace, function: &str) -> Code {
    let window = trace.rules().starting_window();
    vec![
        (Part::At(Event::BeginPass), 0, format!("for depth ← 1 to {}:", trace.pass_count())),
        (
            Part::At(Event::EndPass),
            1,
            format!("answer ← {function}(root, {}, {})", window.alpha.typeset(), window.beta.typeset()),
        ),
    ]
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

pub(super) fn update(player: Player) -> String {
    player.pick("α ← max(α, best)", "β ← min(β, best)").into()
}

pub(super) fn result(rules: &Rules, variable: &str) -> String {
    match (rules.has_table(), rules.clamps()) {
        (true, true) => format!("store what is known; return {variable}, clamped"),
        (true, false) => format!("store what is known; return {variable}"),
        (false, true) => format!("return {variable}, clamped to α, β on entry"),
        (false, false) => format!("return {variable}"),
    }
}
