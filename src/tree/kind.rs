//! Who moves at a node.

use crate::choice::choices;
use crate::score::Score;

choices! {
    /// One of the two sides.
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    pub enum Player {
        /// Wants high scores.
        #[default]
        Max = "max",
        /// Wants low scores.
        Min = "min",
    }
}

choices! {
    /// What happens at a node.
    pub enum Kind {
        /// MAX chooses a child.
        Max = "max",
        /// MIN chooses a child.
        Min = "min",
        /// A child is drawn at random.
        Chance = "chance",
        /// The node is scored.
        Leaf = "leaf",
    }
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::Max, Self::Min];

    pub(crate) fn opponent(self) -> Self {
        self.pick(Self::Min, Self::Max)
    }

    #[inline]
    pub(crate) fn pick<T>(self, for_max: T, for_min: T) -> T {
        match self {
            Self::Max => for_max,
            Self::Min => for_min,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.pick("MAX", "MIN")
    }

    pub(crate) fn worst(self) -> Score {
        self.pick(Score::NEG_INFINITY, Score::INFINITY)
    }

    #[inline]
    pub(crate) fn prefers(self, this: Score, that: Score) -> bool {
        if self == Self::Max { this > that } else { this < that }
    }

    /// `max` for MAX and `min` for MIN.
    #[inline]
    pub(crate) fn better(self, this: Score, that: Score) -> Score {
        if self.prefers(that, this) { that } else { this }
    }

    /// Turns a score from MAX's side to this player's, or back.
    pub(crate) fn view<T: std::ops::Neg<Output = T>>(self, score: T) -> T {
        if self == Self::Max { score } else { -score }
    }
}

impl Kind {
    #[inline]
    pub(crate) fn player(self) -> Option<Player> {
        match self {
            Self::Max => Some(Player::Max),
            Self::Min => Some(Player::Min),
            Self::Chance | Self::Leaf => None,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Max => "MAX",
            Self::Min => "MIN",
            Self::Chance => "Chance",
            Self::Leaf => "Leaf",
        }
    }
}

impl From<Player> for Kind {
    fn from(player: Player) -> Self {
        player.pick(Self::Max, Self::Min)
    }
}

/// A kind with its reason, so that an edit or a new first player changes only the nodes that follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StoredKind {
    Leaf,
    /// A leaf only because the search stops there.
    Estimate,
    Chance,
    StatedMax,
    StatedMin,
    /// By alternation below a stated player.
    ImpliedMax,
    ImpliedMin,
    /// By alternation from the root.
    First,
    Second,
}

impl StoredKind {
    pub const ALL: [Self; 9] = [
        Self::Leaf,
        Self::Estimate,
        Self::Chance,
        Self::StatedMax,
        Self::StatedMin,
        Self::ImpliedMax,
        Self::ImpliedMin,
        Self::First,
        Self::Second,
    ];

    pub fn new(stated: Option<Kind>, turn: Self) -> Self {
        match stated {
            Some(Kind::Max) => Self::StatedMax,
            Some(Kind::Min) => Self::StatedMin,
            Some(Kind::Chance) => Self::Chance,
            Some(Kind::Leaf) | None => turn,
        }
    }

    /// Whose turn it is below this node, given whose turn it was on reaching it.
    pub fn next_turn(self, turn: Self) -> Self {
        match self {
            Self::StatedMax | Self::ImpliedMax => Self::ImpliedMin,
            Self::StatedMin | Self::ImpliedMin => Self::ImpliedMax,
            Self::First => Self::Second,
            Self::Second => Self::First,
            Self::Chance | Self::Leaf | Self::Estimate => turn,
        }
    }

    #[inline]
    pub fn resolve(self, first: Player) -> Kind {
        match self {
            Self::Leaf | Self::Estimate => Kind::Leaf,
            Self::Chance => Kind::Chance,
            Self::StatedMax | Self::ImpliedMax => Kind::Max,
            Self::StatedMin | Self::ImpliedMin => Kind::Min,
            Self::First => first.into(),
            Self::Second => first.opponent().into(),
        }
    }

    pub fn swapped(self) -> Self {
        match self {
            Self::StatedMax => Self::StatedMin,
            Self::StatedMin => Self::StatedMax,
            _ => self.next_turn(self),
        }
    }

    pub fn stated(self) -> Option<Kind> {
        matches!(self, Self::Chance | Self::StatedMax | Self::StatedMin).then(|| self.resolve(Player::Max))
    }
}
