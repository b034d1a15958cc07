//! Mistakes and habits in words.

use super::answer::Visit;
use super::marking::Slip;
use super::{Habit, Marks, Mistake};
use crate::presenter::narrate;
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Cutoff, CutoffKind, Fail, Label, Order, Prune, Trace};
use crate::tree::{NodeId, Player, ROOT};
use crate::wording::listed;

impl Mistake {
    pub fn in_words(&self, trace: &Trace) -> String {
        let name = trace.tree().title(self.node);
        match (self.slip, Visit::of(trace, self.node)) {
            (Slip::MissedCut, _) => {
                format!("{name} should be pruned. {}", narrate(Frame::new(trace, self.step)).plain())
            }
            (Slip::WrongCut, _) => format!("{name} should not be pruned: the search visits it."),
            (Slip::WrongValue, None) => format!("{name} is pruned, so it gets no value."),
            (Slip::WrongWindow, None) => format!("{name} is pruned, so it gets no window."),
            (Slip::WrongValue, Some(Visit { returned, known, .. })) => match trace.final_worth(self.node).in_words() {
                Some(worth) if known.label(returned) != Some(Label::Exactly(returned)) => {
                    format!("{name} returns {}, and the search shows that it is worth {worth}.", returned.typeset())
                }
                _ => format!("{name} returns {}{}.", returned.typeset(), choice_at(trace, self.node)),
            },
            (Slip::WrongWindow, Some(Visit { on_entry, at_return, .. })) if on_entry == at_return => {
                format!("The window at {name} is {}.", on_entry.typeset())
            }
            (Slip::WrongWindow, Some(Visit { on_entry, at_return, .. })) => {
                format!(
                    "The window at {name} is {} on entry, and {} at return.",
                    on_entry.typeset(),
                    at_return.typeset()
                )
            }
        }
    }
}

/// Such as “, the smallest of 11, −16 and 4”. It is empty where the node returns something else.
fn choice_at(trace: &Trace, node: NodeId) -> String {
    let results: Vec<Score> = trace.tree().children(node).filter_map(|child| trace.returned(child)).collect();
    let player = trace.tree().kind(node).player().filter(|_| results.len() > 1);
    let best = |player: &Player| results.iter().copied().reduce(|best, result| player.better(best, result));
    player.filter(|player| best(player) == trace.returned(node)).map_or(String::new(), |player| {
        format!(
            ", the {} of {}",
            player.pick("largest", "smallest"),
            listed(results.iter().map(|result| result.typeset()), results.len(), 8)
        )
    })
}

impl Habit {
    /// What to look up in a textbook.
    pub fn topic(self) -> &'static str {
        match self {
            Self::NoPruning => "Alpha-beta pruning",
            Self::OtherTieRule => "Ties",
            Self::OtherFailRule => "Fail-soft and fail-hard",
            Self::NoDeepCutoffs => "Deep cutoff",
            Self::RootBoundNotCarried => "Passing α and β down",
            Self::SwappedPlayers => "MAX and MIN",
            Self::RightToLeft => "Move order",
            Self::UsedPrunedLeaf => "Bounds",
            Self::NoAlphaCutoffs => "Alpha cutoff",
            Self::NoBetaCutoffs => "Beta cutoff",
            Self::BestStartsAtZero => "Starting values",
            Self::SharedWindow => "Each node's own α and β",
            Self::MoveFromABound => "A bound is mistaken for a tie",
            Self::MoveIgnoresValues => "The move does not follow the values",
            Self::NoMoveWhenLost => "A lost position still needs a move",
            Self::TurnNotSwitched => "The turn goes to the wrong player",
            Self::WrongViewpoint => "A score is seen from the wrong side",
            Self::WrongBoundUpdated => "The wrong bound is updated",
            Self::BoundLoosened => "A bound is loosened",
            Self::DepthPerMove => "The depth is counted wrongly",
            Self::WrongAverage => "A chance node is not the mean",
            Self::StateNotRestored => "The caller's state is changed",
            Self::WinMissed => "An empty line hides a win",
        }
    }

    /// Completes "The answer also fits …".
    pub fn title(self) -> &'static str {
        match self {
            Self::NoPruning => "pruning nothing",
            Self::OtherTieRule => "the other tie rule",
            Self::OtherFailRule => "the other fail rule",
            Self::NoDeepCutoffs => "missing deep cutoffs",
            Self::RootBoundNotCarried => "not passing the root's bound down",
            Self::SwappedPlayers => "swapping MAX and MIN",
            Self::RightToLeft => "taking children in the opposite order",
            Self::UsedPrunedLeaf => "using a leaf that was pruned",
            Self::NoAlphaCutoffs => "never cutting at a MIN node",
            Self::NoBetaCutoffs => "never cutting at a MAX node",
            Self::BestStartsAtZero => "starting the best value at 0",
            Self::SharedWindow => "keeping one α and β for the whole search",
            Self::MoveFromABound => "letting a pruned branch's bound win a tie",
            Self::MoveIgnoresValues => "choosing the move apart from its value",
            Self::NoMoveWhenLost => "giving no move when every move loses",
            Self::TurnNotSwitched => "giving the next move to the wrong player",
            Self::WrongViewpoint => "taking a score from the wrong side",
            Self::WrongBoundUpdated => "updating the other player's bound",
            Self::BoundLoosened => "loosening an inherited bound",
            Self::DepthPerMove => "miscounting the depth",
            Self::WrongAverage => "taking no true mean at a chance node",
            Self::StateNotRestored => "changing the caller's state",
            Self::WinMissed => "letting an empty line hide a win",
        }
    }
}

impl Marks {
    pub fn also_fitting(&self) -> Option<String> {
        let others = self.habits.get(1..).filter(|others| !others.is_empty())?;
        Some(format!(
            "The answer also fits {}.",
            listed(others.iter().map(|habit| habit.title().into()), others.len(), 8)
        ))
    }

    /// What the student seems to have done, and why it is wrong. `None` if no habit gives their answer.
    pub fn diagnosis(&self, trace: &Trace) -> Option<String> {
        let (tree, rules) = (trace.tree(), trace.rules());
        let missed = self.mistakes.iter().filter(|mistake| mistake.slip == Slip::MissedCut);
        let mut missed = missed.map(|mistake| trace.cutoff_at(mistake.step));
        let still_applies = |cutoff: &Cutoff| {
            let bound = if cutoff.kind == CutoffKind::Alpha { "α" } else { "β" };
            format!("The {bound} that {} secured still applies", tree.title(cutoff.because.unwrap_or(ROOT)))
        };
        let course = |yours: &str, ours: &str| format!("{yours} Some courses would accept that, but here {ours}.");
        let habit = self.habits.first()?;
        let advice: String = match habit {
            Habit::NoPruning if trace.cutoff_steps().is_empty() => "You searched as plain minimax does. Nothing is pruned here, but α and β still have to be kept.".into(),
            Habit::NoPruning => {
                "You pruned nothing, as plain minimax does. After each child, raise α at MAX or lower β at MIN, and test whether the window has closed.".into()
            }
            Habit::OtherTieRule if rules.prune == Prune::Equal => course("You searched on after a tie.", "a tie prunes: β ≤ α"),
            Habit::OtherTieRule => course("You pruned on a tie.", "a tie does not prune: it takes β < α"),
            Habit::OtherFailRule if rules.fail == Fail::Soft => {
                course("You clamped results to the window, which is fail-hard.", "a node returns the best that it saw")
            }
            Habit::OtherFailRule => {
                course("You returned the best seen, which is fail-soft.", "a node clamps its result to the window that it was called with")
            }
            Habit::NoDeepCutoffs => match missed.find(|cutoff| cutoff.deep) {
                Some(cutoff) => format!("You compared {} only with its parent. {} there.", tree.title(cutoff.at), still_applies(&cutoff)),
                None => "You compared each node only with its parent. A bound from any ancestor still applies below it.".into(),
            },
            Habit::RootBoundNotCarried => {
                let afresh = format!("You searched each child of {} with the full window.", tree.title(ROOT));
                match missed.find(|cutoff| cutoff.because == Some(ROOT)) {
                    Some(cutoff) => format!("{afresh} {} at {}.", still_applies(&cutoff), tree.title(cutoff.at)),
                    None => format!("{afresh} The root hands its bound down to each later child."),
                }
            }
            Habit::SwappedPlayers => "You have MAX and MIN the wrong way round. MAX, whose triangle points up, takes its largest child, and MIN its smallest.".into(),
            Habit::RightToLeft if rules.order == Order::Given => {
                "You took the children from right to left. The order decides the cutoffs, and here it is left to right.".into()
            }
            Habit::RightToLeft => "You took the children in the opposite order to the one that the rules give. The order decides the cutoffs.".into(),
            Habit::NoAlphaCutoffs => "You never cut at a MIN node. MIN tests its best against α, which MAX has secured higher up.".into(),
            Habit::NoBetaCutoffs => "You never cut at a MAX node. MAX tests its best against β, which MIN has secured higher up.".into(),
            Habit::BestStartsAtZero => "You started each node's best at 0, as if it had a child worth 0. MAX starts at −∞, and MIN at +∞.".into(),
            Habit::SharedWindow => "You kept one α and one β for the whole search. A child gets a copy, and only its value goes back up.".into(),
            Habit::UsedPrunedLeaf => {
                let node = self.mistakes.iter().map(|mistake| mistake.node).find(|&node| !trace.known(node).is_exact())?;
                format!(
                    "Your cutoffs are right, but your value for {} needs a leaf that was pruned. The search never reads it, so it cannot know that value.",
                    tree.title(node)
                )
            }
            _ => return None,
        };
        Some(format!("{}. {advice}", habit.topic()))
    }
}
