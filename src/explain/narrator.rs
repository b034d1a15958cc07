//! What happened at a step, in words that claim no more than the search has proved.

use super::outcome::{is_only_bound, pruned_chips};
use super::sentence::{mention, toned};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Algorithm, Bound, Certainty, Event, Step, Trace, Window};
use crate::tree::{Kind, NodeId, Player, ROOT, Tree};
use crate::wording::counted;

/// Tells the steps that the depth-first searches share. Each other search or option has a file for its own.
pub(crate) struct Narrator<'a> {
    pub frame: Frame<'a>,
    pub trace: &'a Trace,
    pub tree: &'a Tree,
    pub step: Step,
    pub name: String,
    /// The side from which the listing sees this node's scores.
    side: Player,
}

impl<'a> Narrator<'a> {
    pub fn new(frame: Frame<'a>, step: Step) -> Self {
        let tree = frame.tree();
        Self {
            frame,
            trace: frame.trace,
            tree,
            step,
            name: mention(tree, step.node),
            side: frame.trace.side(step.node),
        }
    }

    pub fn tell(&self) -> String {
        match self.step.event {
            Event::Enter => self.enter(),
            Event::Read => self.read(),
            Event::TakeBetter | Event::TakeNoBetter => self.take(),
            Event::Continue => self.go_on(),
            Event::Cut if self.step.testing => self.cut_in_test(),
            Event::Cut => self.cut(),
            Event::CutNothing => self.cut_nothing(),
            Event::SearchAgain => self.search_again(),
            _ if self.frame.is_finished() => self.finish(),
            _ => self.leave(),
        }
    }

    /// `where MAX chooses`
    pub fn who(&self) -> String {
        match self.tree.kind(self.step.node) {
            Kind::Chance => "where chance decides".into(),
            _ => format!("where {} chooses", self.tree.kind_title(self.step.node)),
        }
    }

    /// Another node. In a game its last move alone would not tell it from this one.
    pub fn other(&self, node: NodeId) -> String {
        if self.tree.has_boards() {
            format!("the one after {}", self.tree.full_title(node))
        } else {
            mention(self.tree, node)
        }
    }

    fn enter(&self) -> String {
        let (name, step, who) = (&self.name, self.step, self.who());
        let window = both_bounds(self.side.view(step.window));
        let Some(parent) = self.tree.parent(step.node) else {
            let start = match (self.trace.rules().window, self.trace.rules().bounds) {
                (Some(_), _) => format!("The starting window has {window}"),
                (None, Some(bounds)) => format!("Every score is from {}, so {window}", bounds.in_words()),
                (None, None) if self.prunes() => format!("Nothing is known yet, so {window}"),
                (None, None) => "Nothing is known yet".into(),
            };
            return format!("Begin at {name}, {who}. {start}.");
        };
        if let Some(question) = self.question() {
            return format!("Test {name} with the null window {}: {question}", step.window.typeset());
        }
        let how = match self.tree.kind(parent) {
            _ if !self.prunes() => return format!("Go down to {name}, {who}."),
            _ if self.caller().is_some_and(|caller| caller.event == Event::SearchAgain) => {
                return format!("Search {name} again, with {window}.");
            }
            Kind::Chance => "A sum needs each term in full, so it starts afresh with",
            _ if self.side != self.trace.side(parent) => "The window is negated and swapped for that side:",
            _ => "It inherits",
        };
        format!("Go down to {name}, {who}. {how} {window}.")
    }

    /// What a null-window test asks, if this step begins one.
    fn question(&self) -> Option<String> {
        let parent = self.tree.parent(self.step.node)?;
        let caller = self.caller()?;
        let player = self.tree.kind(parent).player()?;
        if !self.frame.is_tested(self.step.node) {
            return None;
        }
        let bound = toned(player, &caller.window.bound_of(player).typeset());
        Some(format!("can it beat {bound} for {}?", player.title()))
    }

    fn read(&self) -> String {
        let (name, score) = (&self.name, self.step.best.typeset());
        let again = if self.trace.steps_until(self.step.node, self.frame.at).len() > 1 { " again" } else { "" };
        let reading = if self.trace.is_estimated(self.step.node, self.frame.at) {
            format!("{name} is at the depth limit, so read its static score{again}: {score}.")
        } else if let Some(first) = self.tree.repeated(self.step.node) {
            let first = mention(self.tree, first);
            format!("{name} repeats the position at {first}, so the line ends. Read a loop's score{again}: {score}.")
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

    pub fn take(&self) -> String {
        let (name, step, result) = (&self.name, self.step, self.result());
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
        let (window, before) = (self.side.view(self.step.window), self.side.view(self.own_previous().window));
        let bound = window.bound_of(player);
        let verb = if bound == before.bound_of(player) { "stays at" } else { player.pick("rises to", "falls to") };
        let update = toned(player, &format!("{} {verb} {}", symbol(player), bound.typeset()));
        let other = named_bound(player.opponent(), window.bound_of(player.opponent()));
        let relation = if window.alpha == window.beta {
            "equals it, but under these rules a tie is no cutoff"
        } else {
            player.pick("is still above it", "is still below it")
        };
        let next = if self.step.is_last {
            format!("{name} has no more children")
        } else {
            format!("Go on to the next child of {name}")
        };
        format!("{update}, and {other} {relation}. {next}.")
    }

    fn cut(&self) -> String {
        let (name, step) = (&self.name, self.step);
        let cutoff = self.trace.cutoff_at(self.frame.at);
        let player = self.player();
        let (rival, bound) = (player.opponent(), step.window.bound_of(player.opponent()).score);
        let (names, count) = pruned_chips(self.trace, self.frame.at);
        let kind = player.pick("a beta", "an alpha");
        let ending = format!("{names} {} pruned: {kind} cutoff", if count == 1 { "is" } else { "are" });
        // In negamax the colours belong to the mover's numbers, and these are MAX's.
        let tone = |player, score: Score| if self.flips() { score.typeset() } else { toned(player, &score.typeset()) };
        let reached = step.known.secured_by(player);
        let best = self.number(&tone(player, reached));
        let secured = tone(rival, bound);
        let limit = player.pick("at least", "at most");
        let story = match cutoff.because {
            None if reached == self.trace.rules().score_range().best_for(player) => {
                format!("{name} is worth {best}, and nothing could be better for {}, so", player.title())
            }
            None => format!("{name} is worth {limit} {best}, and the starting window ends at {secured}, so"),
            Some(chance) if self.tree.kind(chance) == Kind::Chance => {
                let (side, chance) = (player.pick("below", "above"), mention(self.tree, chance));
                format!(
                    "{name} is worth {limit} {best}, and only a value {side} {secured} could make the sum at {chance} matter, so"
                )
            }
            Some(ancestor) => {
                let (link, verdict) =
                    if reached == bound { ("and", "is no better") } else { ("but", "cannot improve on that") };
                let secured = self.frame.certainty_of_best(ancestor).number(&secured);
                let has = format!("{} already has {secured} at {}", rival.title(), mention(self.tree, ancestor));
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
        let limit = self.player().pick("at least", "at most");
        let best = self.number(&self.step.known.secured_by(self.player()).typeset());
        let name = &self.name;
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
        let (result, player) = (self.result(), self.player());
        let (child, bound) =
            (mention(self.tree, result.node), toned(player, &self.step.window.bound_of(player).typeset()));
        let beats = format!("{child} returns {}, which beats {bound} for {}", result.best.typeset(), player.title());
        format!("{beats}. A test promises only a bound, so {child} is searched again with a real window.")
    }

    fn leave(&self) -> String {
        let (name, step, best) = (&self.name, self.step, self.own_previous().best);
        let parent =
            self.tree.parent(step.node).map_or(String::new(), |parent| format!(" to {}", mention(self.tree, parent)));
        let mut returns = format!("{name} returns {}{parent}", self.seen(step.best));
        let is_chance = self.tree.kind(step.node) == Kind::Chance;
        if is_chance && step.is_last {
            returns = format!("{} = {}, and {returns}", self.weighted_sum(step.node), best.typeset());
        }
        if step.best != best && (step.is_last || !is_chance) {
            format!("{returns}: that is {} clamped to its window.{}", self.seen(best), self.worth())
        } else if step.known.is_exact() && step.known.low == step.best {
            let exact = if self.certainty() == Certainty::Proved { "exact " } else { "" };
            let side = if self.side == Player::Min { ", from MIN's side" } else { "" };
            format!("{returns}. That is its {exact}{}{side}.", self.certainty().noun())
        } else {
            format!("{returns}. That is only a bound.{}", self.worth())
        }
    }

    pub fn finish(&self) -> String {
        let name = &self.name;
        let value = self.trace.known(ROOT).low;
        let horizon = match self.trace.rules().depth {
            Some(depth) if self.frame.tree().has_boards() => {
                format!(", looking {} ahead", counted(depth, "ply", "plies"))
            }
            Some(depth) => format!(", looking {} ahead", counted(depth, "move", "moves")),
            None => String::new(),
        };
        if is_only_bound(self.trace) {
            return format!(
                "The search is done{horizon}, but its result is not inside the starting window, and so is only a bound.{}",
                self.worth()
            );
        }
        let clamped = if self.trace.value() == value {
            String::new()
        } else {
            format!(" It returns {}, which is that clamped to the starting window.", self.trace.value().typeset())
        };
        let Some(&child) = self.trace.best_line().get(1) else {
            let is_summed = self.tree.kind(ROOT) == Kind::Chance && self.trace.rules().bounds.is_none();
            let sum = if is_summed { format!("{} = ", self.weighted_sum(ROOT)) } else { String::new() };
            let value = self.number(&(sum + &value.typeset()));
            return format!("The search is done{horizon}: {name} is worth {value}.{clamped}");
        };
        let value = self.number(&value.typeset());
        let label = self
            .tree
            .move_label(child)
            .filter(|_| !self.tree.has_boards())
            .map_or(String::new(), |label| format!(" ({label})"));
        let verb = if self.tree.has_boards() { "plays" } else { "moves to" };
        let (mover, child) = (self.player().title(), mention(self.tree, child));
        format!(
            "The search is done{horizon}: {name} is worth {value}{}, and {mover} {verb} {child}{label}.{clamped}",
            self.qualifier()
        )
    }

    /// `1/3 × 3 + 2/3 × 6`
    fn weighted_sum(&self, node: NodeId) -> String {
        const LONGEST: usize = 6;
        let term = |child| {
            let (weight, value) = self.tree.probability(child).zip(self.frame.latest(child).map(|step| step.best))?;
            Some(format!("{} × {}", weight.typeset(), value.bracketed()))
        };
        let mut terms: Vec<String> = self.tree.children(node).take(LONGEST + 1).filter_map(term).collect();
        if let Some(extra) = terms.get_mut(LONGEST) {
            *extra = "…".into();
        }
        terms.join(" + ")
    }

    /// What can now be said of the node, as a sentence to append.
    fn worth(&self) -> String {
        let claim = |words| format!(" {} is worth {words}{}.", self.name, self.qualifier());
        self.frame.worth(self.step.node).in_words().map_or(String::new(), claim)
    }

    pub fn certainty(&self) -> Certainty {
        self.frame.certainty(self.step.node)
    }

    /// A number that is claimed of this step's node, with the words that say how sure it is.
    pub fn number(&self, number: &str) -> String {
        self.certainty().number(number)
    }

    /// What a claim about a node's worth needs after it to be true.
    pub fn qualifier(&self) -> &'static str {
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

    pub fn seen(&self, score: Score) -> String {
        self.side.view(score).typeset()
    }

    /// The child's return that this step takes or acts on.
    fn result(&self) -> Step {
        self.trace.result_at(self.frame.at)
    }

    fn caller(&self) -> Option<Step> {
        self.frame.latest(self.tree.parent(self.step.node)?)
    }

    fn own_previous(&self) -> Step {
        Frame::new(self.trace, self.frame.at - 1).latest(self.step.node).unwrap_or(self.step)
    }
}

fn symbol(player: Player) -> &'static str {
    player.pick("α", "β")
}

/// `α = 5`
pub(super) fn named_bound(player: Player, bound: Bound) -> String {
    toned(player, &format!("{} = {}", symbol(player), bound.typeset()))
}

pub(crate) fn both_bounds(window: Window) -> String {
    format!("{} and {}", named_bound(Player::Max, window.alpha), named_bound(Player::Min, window.beta))
}
