//! Lets long work say how far it has got, to whoever is listening on its thread.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// Counts nodes.
    Building,
    /// Counts leaves, or in Play positions.
    Searching,
    /// Counts Monte Carlo iterations.
    Iterating,
    /// Counts the games of a match.
    Playing,
    /// Counts hand-ins.
    Marking,
    /// These two count the positions of a game that is solved backward.
    Listing,
    Solving,
}

impl Phase {
    pub const ALL: [Self; 7] =
        [Self::Building, Self::Searching, Self::Iterating, Self::Playing, Self::Marking, Self::Listing, Self::Solving];

    /// Work reports each time that its count is a multiple of this.
    const fn stride(self) -> u32 {
        match self {
            Self::Building | Self::Searching => 1 << 15,
            Self::Iterating | Self::Listing | Self::Solving => 1 << 11,
            Self::Playing => 1,
            Self::Marking => 16,
        }
    }
}

/// Gets the count so far, and the most that it can come to, or 0 if that is not known.
type Listener = fn(Phase, u32, u32);

thread_local! {
    static LISTENER: Cell<Option<Listener>> = const { Cell::new(None) };
}

pub(crate) fn listen(listener: Listener) {
    LISTENER.set(Some(listener));
}

#[inline]
pub(crate) fn report(phase: Phase, count: u32, most: u32) {
    if count.is_multiple_of(phase.stride()) {
        LISTENER.get().into_iter().for_each(|listener| listener(phase, count, most));
    }
}
