//! Where a piece of the text is.

use std::ops::Range;

/// Readers work on slices of one text, so a slice's address says where it is and no reader has to count offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    address: usize,
    length: usize,
}

impl From<&str> for Place {
    fn from(slice: &str) -> Self {
        Self { address: slice.as_ptr().addr(), length: slice.len() }
    }
}

impl Place {
    /// `None` if the slice was cut from some other text.
    pub fn range_in(self, text: &str) -> Option<Range<usize>> {
        let start = self.address.checked_sub(text.as_ptr().addr())?;
        text.get(start..start + self.length).map(|_| start..start + self.length)
    }

    /// The line and the column in characters, both from 1.
    pub fn position_in(self, text: &str) -> Option<(u32, u32)> {
        let before = &text[..self.range_in(text)?.start];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Some((before.matches('\n').count() as u32 + 1, column as u32))
    }

    /// It takes a pass over the text, so ask only a few times.
    pub fn line_in(self, text: &str) -> u32 {
        self.position_in(text).map_or(1, |(line, _)| line)
    }
}
