//! What happened at a step, in words that claim no more than the search has proved.

use super::outcome::pruned_chips;
use super::sentence::{Sentence, mention, toned};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Algorithm, Bound, Event, Step, StepId, Trace, Window};
use crate::tree::{Kind, NodeId, Player, ROOT, Tree};
use crate::wording::counted;

pub(crate) fn narrate(frame: Frame) -> Sentence {
    let Some(step) = frame.step() else { return introduction(frame.trace).into() };
    let (trace, tree) = (frame.trace, frame.tree());
    let narrator =
        Narrator { trace, tree, at: frame.at, step, name: mention(tree, step.node), side: trace.side(step.node) };
    match step.event {
        Event::Enter => narrator.enter(),
        Event::Read => narrator.read(),
        Event::TakeBetter | Event::TakeNoBetter => narrator.take(),
        Event::Continue => narrator.go_on(),
        Event::Cut if step.testing => narrator.cut_in_test(),
        Event::Cut => narrator.cut(),
        Event::CutNothing => narrator.cut_nothing(),
        Event::SearchAgain => narrator.search_again(),
        Event::Return if step.node == ROOT => narrator.finish(),
        Event::Return => narrator.leave(),
    }
    .into()
}

/// Asked before a cutoff test, or without pruning before a node's last result. It gives all that is needed, and not the answer.
pub(crate) fn class_question(frame: Frame) -> Sentence {
    let (trace, tree) = (frame.trace, frame.tree());
    let Some(step) = frame.step().filter(|_| !frame.is_finished()) else { return Sentence::default() };
    if !trace.rules().prunes() {
        let node = trace.step(frame.at + 1).node;
        let who =
            tree.kind(node).player().map_or("Chance decides".into(), |player| format!("{} chooses", player.title()));
        return format!("{who} at {}, and all its children have values. What is this node worth?", mention(tree, node))
            .into();
    }
    let side = trace.side(step.node);
    let (best, window) = (side.view(step.best).typeset(), both_bounds(side.view(step.window)));
    format!(
        "{}'s best value is now {best}, and the window had {window}. Is there a cutoff here?",
        mention(tree, step.node)
    )
    .into()
}

fn introduction(trace: &Trace) -> String {
    let show = match trace.rules().algorithm {
        Algorithm::Minimax => "minimax find the best move",
        Algorithm::AlphaBeta => "alpha-beta prune what cannot matter",
        Algorithm::Negamax => "negamax flip the sign at each turn",
        Algorithm::Pvs => "PVS test moves with null windows",
    };
    format!("In this game tree, MAX wants a high score and MIN a low one. Use the play button to watch {show}.")
}

struct Narrator<'a> {
    trace: &'a Trace,
    tree: &'a Tree,
    at: StepId,
    step: Step,
    name: String,
    /// The side from which the listing sees this node's scores.
    side: Player,
}

impl Narrator<'_> {
    fn enter(&self) -> String {
        let (name, step) = (&self.name, self.step);
        let who = match self.tree.kind(step.node).player() {
            Some(player) => format!("where {} chooses", player.title()),
            None => "where chance decides".into(),
        };
        let window = both_bounds(self.side.view(step.window));
        let Some(parent) = self.tree.parent(step.node) else {
            let start = if self.prunes() { format!(", so {window}") } else { String::new() };
            return format!("Begin at {name}, {who}. Nothing is known yet{start}.");
        };
        if let Some(question) = self.question() {
            return format!("Test {name} with the null window {}: {question}", step.window.typeset());
        }
        let how = match self.tree.kind(parent) {
            _ if !self.prunes() => return format!("Go down to {name}, {who}."),
            _ if self.previous().event == Event::SearchAgain => return format!("Search {name} again, with {window}."),
            Kind::Chance => "A sum needs exact terms, so it starts afresh with",
            _ if self.side != self.trace.side(parent) => "The window is negated and swapped for that side:",
            _ => "It inherits",
        };
        format!("Go down to {name}, {who}. {how} {window}.")
    }

    /// What a null-window test asks, if this step begins one.
    fn question(&self) -> Option<String> {
        let parent = self.tree.parent(self.step.node)?;
        let caller = self.previous();
        let player = self.tree.kind(parent).player().filter(|_| self.step.testing && !caller.testing)?;
        let bound = toned(player, &caller.window.bound_of(player).typeset());
        Some(format!("can it beat {bound} for {}?", player.title()))
    }

    fn read(&self) -> String {
        let (name, score) = (&self.name, self.step.best.typeset());
        let again = if self.trace.steps_until(self.step.node, self.at).len() > 1 { " again" } else { "" };
        let reading = if self.tree.is_estimate(self.step.node) {
            format!("{name} is at the depth limit, so read its static score{again}: {score}.")
        } else {
            format!("Read leaf {name}{again}: its score is {score}.")
        };
        match self.question() {
            _ if self.step.node == ROOT => format!("{reading} There is no move to choose, so that is the value."),
            Some(question) => format!("{reading} This is a test: {question}"),
            None if self.side == Player::Min => {
                format!("{reading} It is MIN's turn there, so it returns {}.", self.seen(self.step.best))
            }
            None => reading,
        }
    }

    fn take(&self) -> String {
        let (name, step, result) = (&self.name, self.step, self.previous());
        let child = mention(self.tree, result.node);
        let child_side = self.trace.side(result.node);
        let mut returns = format!("{child} returns {}", child_side.view(result.best).typeset());
        if child_side != self.side {
            returns += &format!(", which negated is {}", self.seen(result.best));
        }
        if let Some(probability) = self.tree.probability(result.node) {
            let term = format!("{} × {}", probability.typeset(), result.best.bracketed());
            return format!("{returns}. Adding {term} brings the sum at {name} to {}.", step.best.typeset());
        }
        let (before, best) = (self.own_previous(), self.seen(step.best));
        let change = match step.event {
            Event::TakeNoBetter => format!("so {name}'s best value stays {best}"),
            _ if before.event == Event::Enter => format!("the first result at {name}"),
            _ => {
                let way = if self.side.view(step.best) > self.side.view(before.best) { "rises" } else { "falls" };
                format!("so {name}'s best value {way} from {} to {best}", self.seen(before.best))
            }
        };
        format!("{returns}, {change}.{}", self.worth())
    }

    fn go_on(&self) -> String {
        let (name, player) = (&self.name, self.listing_player());
        let (window, before) = (self.side.view(self.step.window), self.side.view(self.previous().window));
        let bound = window.bound_of(player);
        let verb = if bound == before.bound_of(player) { "stays at" } else { player.pick("rises to", "falls to") };
        let update = toned(player, &format!("{} {verb} {}", symbol(player), bound.typeset()));
        let other = named_bound(player.opponent(), window.bound_of(player.opponent()));
        let relation = if window.alpha == window.beta {
            "equals it, but under these rules a tie is no cutoff"
        } else {
            player.pick("is still above it", "is still below it")
        };
        let next = if self.trace.step(self.at + 1).event == Event::Return {
            format!("{name} has no more children")
        } else {
            format!("Go on to the next child of {name}")
        };
        format!("{update}, and {other} {relation}. {next}.")
    }

    fn cut(&self) -> String {
        let (name, step) = (&self.name, self.step);
        let cutoff = self.trace.cutoff_at(self.at);
        let player = self.player();
        let (rival, bound) = (player.opponent(), step.window.bound_of(player.opponent()).score);
        let (names, count) = pruned_chips(self.trace, step.node);
        let kind = player.pick("a beta", "an alpha");
        let ending = format!("{names} {} pruned: {kind} cutoff", if count == 1 { "is" } else { "are" });
        // In negamax the colours belong to the mover's numbers, and these are MAX's.
        let tone = |player, score: Score| if self.flips() { score.typeset() } else { toned(player, &score.typeset()) };
        let (best, secured) = (tone(player, step.best), tone(rival, bound));
        let story = match cutoff.because {
            None => format!("{name} is worth {best}, and nothing could be better for {}, so", player.title()),
            Some(ancestor) => {
                let (link, verdict) =
                    if step.best == bound { ("and", "is no better") } else { ("but", "cannot improve on that") };
                let (limit, ancestor) = (player.pick("at least", "at most"), mention(self.tree, ancestor));
                let has = format!("{} already has {secured} at {ancestor}", rival.title());
                format!("{name} is worth {limit} {best}, {link} {has}. This path {verdict}, so")
            }
        };
        if self.flips() {
            format!("{}. In MAX's numbers, {story} {ending}.", self.closed())
        } else {
            format!("{story} {ending}.")
        }
    }

    fn cut_in_test(&self) -> String {
        let (name, limit, best) = (&self.name, self.player().pick("at least", "at most"), self.step.best.typeset());
        format!(
            "{name} is worth {limit} {best}, which answers the null-window test there. The test needs none of its other children."
        )
    }

    fn cut_nothing(&self) -> String {
        format!("{}, but {} has no children left, so nothing is pruned.", self.closed(), self.name)
    }

    /// The test that has just succeeded, as the listing writes it.
    fn closed(&self) -> String {
        let (rules, player) = (self.trace.rules(), self.listing_player());
        let window = self.side.view(self.step.window);
        let (mine, other) = (window.bound_of(player), window.bound_of(player.opponent()));
        let (subject, reached) = if rules.tests_best() {
            (format!("best = {}", self.step.best.typeset()), self.step.best.into())
        } else {
            (named_bound(player, mine), mine)
        };
        let verb = if reached == other { "meets" } else { player.pick("is above", "is below") };
        format!("{subject} {verb} {}", named_bound(player.opponent(), other))
    }

    fn search_again(&self) -> String {
        let (result, player) = (self.previous(), self.player());
        let (child, bound) =
            (mention(self.tree, result.node), toned(player, &self.step.window.bound_of(player).typeset()));
        let beats = format!("{child} returns {}, which beats {bound} for {}", result.best.typeset(), player.title());
        format!("{beats}. A test promises only a bound, so {child} is searched again with a real window.")
    }

    fn leave(&self) -> String {
        let (name, step, best) = (&self.name, self.step, self.previous().best);
        let parent = mention(self.tree, self.tree.parent(step.node).unwrap_or(ROOT));
        let mut returns = format!("{name} returns {} to {parent}", self.seen(step.best));
        if self.tree.kind(step.node) == Kind::Chance {
            returns = format!("{} = {}, and {returns}", self.weighted_sum(step.node), best.typeset());
        }
        if step.best != best {
            format!("{returns}: that is {} clamped to its window.{}", self.seen(best), self.worth())
        } else if step.known.is_exact() && step.known.low == best {
            format!(
                "{returns}. That is its exact value{}.",
                if self.side == Player::Min { ", from MIN's side" } else { "" }
            )
        } else {
            format!("{returns}. That is only a bound.{}", self.worth())
        }
    }

    fn finish(&self) -> String {
        let (name, value) = (&self.name, self.step.best.typeset());
        let horizon = match self.trace.rules().depth {
            Some(depth) => format!(", looking {} ahead", counted(depth, "move", "moves")),
            None => String::new(),
        };
        let Some(child) = self.trace.best_child(ROOT, self.at) else {
            return format!("The search is done{horizon}: {name} is worth {} = {value}.", self.weighted_sum(ROOT));
        };
        let label = self
            .tree
            .move_label(child)
            .filter(|_| !self.tree.has_boards())
            .map_or(String::new(), |label| format!(" ({label})"));
        let verb = if self.tree.has_boards() { "plays" } else { "moves to" };
        let (mover, child) = (self.player().title(), mention(self.tree, child));
        format!(
            "The search is done{horizon}: {name} is worth {value}{}, and {mover} {verb} {child}{label}.",
            self.to_max()
        )
    }

    /// `1/3 × 3 + 2/3 × 6`
    fn weighted_sum(&self, node: NodeId) -> String {
        const LONGEST: usize = 6;
        let term = |child| {
            let (weight, value) = self.tree.probability(child).zip(self.trace.returned(child))?;
            Some(format!("{} × {}", weight.typeset(), value.bracketed()))
        };
        let mut terms: Vec<String> = self.tree.children(node).take(LONGEST + 1).filter_map(term).collect();
        if let Some(extra) = terms.get_mut(LONGEST) {
            *extra = "…".into();
        }
        terms.join(" + ")
    }

    /// What is now proved about the node, as a sentence to append.
    fn worth(&self) -> String {
        let claim = |words| format!(" {} is worth {words}{}.", self.name, self.to_max());
        self.step.known.in_words().map_or(String::new(), claim)
    }

    fn to_max(&self) -> &'static str {
        if self.flips() { " to MAX" } else { "" }
    }

    fn flips(&self) -> bool {
        self.trace.rules().algorithm == Algorithm::Negamax
    }

    fn prunes(&self) -> bool {
        self.trace.rules().prunes()
    }

    fn player(&self) -> Player {
        self.tree.kind(self.step.node).player().unwrap_or_default()
    }

    /// The player whose lines run. In negamax, everyone runs MAX's.
    fn listing_player(&self) -> Player {
        if self.flips() { Player::Max } else { self.player() }
    }

    fn seen(&self, score: Score) -> String {
        self.side.view(score).typeset()
    }

    fn previous(&self) -> Step {
        self.trace.step(self.at - 1)
    }

    fn own_previous(&self) -> Step {
        Frame::new(self.trace, self.at - 1).latest(self.step.node).unwrap_or(self.step)
    }
}

fn symbol(player: Player) -> &'static str {
    player.pick("α", "β")
}

/// `α = 5`
fn named_bound(player: Player, bound: Bound) -> String {
    toned(player, &format!("{} = {}", symbol(player), bound.typeset()))
}

fn both_bounds(window: Window) -> String {
    format!("{} and {}", named_bound(Player::Max, window.alpha), named_bound(Player::Min, window.beta))
}
