//! The slips that programs make, and the habit that each belongs to.

use super::Style;
use super::plain_tree::{PlainNode, PlainTree};
use crate::practice::Habit;
use crate::tree::Player::{self, Max, Min};

/// A program with a function for each player may have the slip in only one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Only(Player),
    Both,
}

impl Side {
    pub(super) fn has(self, player: Player) -> bool {
        self == Self::Both || self == Self::Only(player)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    None,
    NeverPrunes,
    OtherTieRule(Side),
    OtherFailRule,
    ForgetsAncestors,
    DropsRootBound,
    SwapsPlayers,
    GoesBackward,
    NeverCuts(Player),
    KeepsBound(Player),
    StartsAtZero(Side),
    StartsAtZeroBelowRoot(Side),
    StartsAtZeroAtRoot,
    SharesWindow,
    PlaysFirstMove,
    PlaysLastMove,
    PlaysAnyTie,
    /// Once this player has had a turn below the root, every later turn is theirs.
    KeepsTurn(Player),
    /// The root's player moves twice, and the turns alternate from there.
    RootMovesTwice,
    /// The second ghost is taken for Pacman.
    AlternatesByPly,
    ScoresForMover,
    ScoresForWaiter,
    ScoresForMin,
    /// Every node takes its largest child.
    DropsMinus,
    DropsMinusInNegamax,
    RootTakesWorst,
    RootIsAlways(Player),
    LoosensOtherBound(Side),
    TightensOtherBound(Side),
    SetsBoundToBest(Side),
    SetsBoundToLast(Side),
}

/// Each is listed with its habit.
pub(super) fn slips() -> Vec<(Slip, Habit)> {
    let each_side = |slip: fn(Side) -> Slip| [Side::Both, Side::Only(Max), Side::Only(Min)].map(slip).to_vec();
    let by_habit = [
        (Habit::NoPruning, vec![Slip::NeverPrunes]),
        (Habit::OtherTieRule, each_side(Slip::OtherTieRule)),
        (Habit::OtherFailRule, vec![Slip::OtherFailRule]),
        (Habit::NoDeepCutoffs, vec![Slip::ForgetsAncestors]),
        (Habit::RootBoundNotCarried, vec![Slip::DropsRootBound]),
        (Habit::SwappedPlayers, vec![Slip::SwapsPlayers, Slip::RootIsAlways(Max), Slip::RootIsAlways(Min)]),
        (Habit::RightToLeft, vec![Slip::GoesBackward]),
        (Habit::NoAlphaCutoffs, vec![Slip::NeverCuts(Min), Slip::KeepsBound(Max)]),
        (Habit::NoBetaCutoffs, vec![Slip::NeverCuts(Max), Slip::KeepsBound(Min)]),
        (Habit::MoveIgnoresValues, vec![Slip::PlaysFirstMove, Slip::PlaysLastMove]),
        (Habit::BestStartsAtZero, each_side(Slip::StartsAtZero)),
        (Habit::BestStartsAtZero, each_side(Slip::StartsAtZeroBelowRoot)),
        (Habit::BestStartsAtZero, vec![Slip::StartsAtZeroAtRoot]),
        (Habit::SharedWindow, vec![Slip::SharesWindow]),
        (Habit::TurnNotSwitched, vec![Slip::KeepsTurn(Max), Slip::KeepsTurn(Min)]),
        (Habit::TurnNotSwitched, vec![Slip::RootMovesTwice, Slip::AlternatesByPly]),
        (Habit::WrongViewpoint, vec![Slip::ScoresForMover, Slip::ScoresForWaiter, Slip::ScoresForMin]),
        (Habit::WrongViewpoint, vec![Slip::DropsMinus, Slip::DropsMinusInNegamax, Slip::RootTakesWorst]),
        (Habit::WrongViewpoint, vec![Slip::RootIsAlways(Max), Slip::RootIsAlways(Min)]),
        (Habit::WrongBoundUpdated, each_side(Slip::LoosensOtherBound)),
        (Habit::WrongBoundUpdated, each_side(Slip::TightensOtherBound)),
        (Habit::BoundLoosened, each_side(Slip::SetsBoundToBest)),
        (Habit::BoundLoosened, each_side(Slip::SetsBoundToLast)),
        (Habit::MoveFromABound, vec![Slip::PlaysAnyTie]),
    ];
    by_habit.into_iter().flat_map(|(habit, slips)| slips.into_iter().map(move |slip| (slip, habit))).collect()
}

impl Slip {
    pub(super) fn restyled(self, style: Style) -> Style {
        match self {
            Self::NeverPrunes => Style { prunes: false, ..style },
            Self::OtherFailRule => Style { is_fail_hard: !style.is_fail_hard, ..style },
            Self::DropsRootBound => Style { carries_root_bound: false, ..style },
            _ => style,
        }
    }

    pub(super) fn has_other_tie_rule(self, player: Player) -> bool {
        matches!(self, Self::OtherTieRule(side) if side.has(player))
    }

    pub(super) fn starts_at_zero(self, player: Player, node: usize) -> bool {
        match self {
            Self::StartsAtZero(side) => side.has(player),
            Self::StartsAtZeroBelowRoot(side) => side.has(player) && node != 0,
            _ => self == Self::StartsAtZeroAtRoot && node == 0,
        }
    }

    pub(super) fn score(self, leaf: &PlainNode) -> f64 {
        let viewer = match self {
            Self::ScoresForMover | Self::DropsMinusInNegamax => leaf.mover,
            Self::ScoresForWaiter => leaf.mover.opponent(),
            Self::ScoresForMin => Min,
            _ => Max,
        };
        viewer.pick(leaf.score, -leaf.score)
    }

    /// Gives the player for whom the program chooses at this node.
    pub(super) fn chooser(self, tree: &PlainTree, id: usize) -> Player {
        let PlainNode { mover, ply, .. } = tree.nodes[id];
        match self {
            Self::SwapsPlayers => mover.opponent(),
            Self::RootTakesWorst if id == 0 => mover.opponent(),
            Self::RootIsAlways(player) if id == 0 => player,
            Self::RootMovesTwice if id != 0 => mover.opponent(),
            Self::AlternatesByPly if ply % 2 == 0 => tree.nodes[0].mover,
            Self::KeepsTurn(player) if ply > 1 => player,
            Self::DropsMinus | Self::DropsMinusInNegamax => Max,
            _ => mover,
        }
    }
}
