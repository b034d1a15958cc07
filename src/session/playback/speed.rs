//! How fast a search plays.

use crate::search::StepId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed {
    pub label: &'static str,
    /// Between ticks.
    pub millis: u32,
    /// Steps in one tick. `None` plays any search in about ten seconds.
    steps: Option<StepId>,
}

const FRAME_MILLIS: u32 = 20;
/// A search with fewer steps is over too soon for the speeds that take several steps a tick.
const LONG_SEARCH: StepId = 150;

pub(crate) const SPEEDS: [Speed; 8] = [
    Speed { label: "⅓×", millis: 3000, steps: Some(1) },
    Speed { label: "½×", millis: 2000, steps: Some(1) },
    Speed { label: "1×", millis: 1000, steps: Some(1) },
    Speed { label: "2×", millis: 500, steps: Some(1) },
    Speed { label: "4×", millis: 250, steps: Some(1) },
    Speed { label: "10×", millis: 100, steps: Some(1) },
    Speed { label: "100×", millis: FRAME_MILLIS, steps: Some(2) },
    Speed { label: "max", millis: FRAME_MILLIS, steps: None },
];

impl Default for Speed {
    fn default() -> Self {
        SPEEDS[2]
    }
}

impl Speed {
    pub fn stride(self, last_step: StepId) -> StepId {
        self.steps.unwrap_or((last_step / (10_000 / FRAME_MILLIS)).max(5))
    }

    pub fn suits(self, last_step: StepId) -> bool {
        self.steps == Some(1) || Self::is_long(last_step)
    }

    pub fn is_long(last_step: StepId) -> bool {
        last_step >= LONG_SEARCH
    }
}
