//! What a move may take in Nim, and who wins. It is written after the heaps: `max 3` or `take 1,4,5`, and then `misere`.

use crate::wording::{excerpt, listed};

/// A list of amounts is held as one bit for each.
const LARGEST_LISTED: u16 = 63;
const MISERE_WORDS: [&str; 3] = ["misere", "misère", "mise\u{300}re"];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum VariantFault {
    #[error("The limit is “{0}”. Expected a whole number from 1, as in 10 max 3.")]
    Limit(String),
    #[error("A move takes “{0}”. Expected whole numbers from 1 to {LARGEST_LISTED}, as in 16 take 1,4,5.")]
    Amounts(String),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Takes {
    Any,
    UpTo(u16),
    Listed(u64),
}

#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub takes: Takes,
    /// Whoever cannot move wins.
    pub is_misere: bool,
}

impl Takes {
    pub fn most(self) -> u16 {
        match self {
            Self::Any => u16::MAX,
            Self::UpTo(most) => most,
            Self::Listed(amounts) => amounts.ilog2() as u16,
        }
    }

    pub fn fewest(self) -> u16 {
        if let Self::Listed(amounts) = self { amounts.trailing_zeros() as u16 } else { 1 }
    }

    /// Gives the amounts that can be taken from a heap of this size, fewest first.
    pub fn from(self, heap: u16) -> impl DoubleEndedIterator<Item = u16> {
        let is_allowed = move |amount: &u16| !matches!(self, Self::Listed(amounts) if amounts >> amount & 1 == 0);
        (0..heap.min(self.most())).map(|fewer| fewer + 1).filter(is_allowed)
    }
}

impl Variant {
    /// Also gives the part of the text that comes before it. The text is in lower case.
    pub fn read(text: &str) -> Result<(&str, Self), VariantFault> {
        let trim = |text| str::trim_end_matches(text, [' ', ',', ';', '\n', '\r', '\t']);
        let before_misere = MISERE_WORDS.iter().find_map(|word| text.trim_end().strip_suffix(word));
        let text = before_misere.map_or(text, trim);
        let is_misere = before_misere.is_some();
        let split = |word| {
            let (heaps, rest) = text.split_once(word)?;
            Some((trim(heaps), rest.trim_start_matches([' ', '=', ':']).trim()))
        };
        if let Some((heaps, limit)) = split("max") {
            let most =
                limit.parse().ok().filter(|&most| most > 0).ok_or_else(|| VariantFault::Limit(excerpt(limit)))?;
            return Ok((heaps, Self { takes: Takes::UpTo(most), is_misere }));
        }
        let Some((heaps, list)) = split("take") else { return Ok((text, Self { takes: Takes::Any, is_misere })) };
        let mut words = list.split([',', ' ', '{', '}']).filter(|word| !["", "or"].contains(word));
        let amounts = words.try_fold(0, |amounts: u64, word| {
            word.parse::<u16>()
                .ok()
                .filter(|amount| (1..=LARGEST_LISTED).contains(amount))
                .map(|amount| amounts | 1 << amount)
        });
        let amounts = amounts.filter(|&amounts| amounts != 0).ok_or_else(|| VariantFault::Amounts(excerpt(list)))?;
        Ok((heaps, Self { takes: Takes::Listed(amounts), is_misere }))
    }

    fn amounts(self) -> Vec<String> {
        self.takes.from(LARGEST_LISTED).map(|amount| amount.to_string()).collect()
    }

    pub fn text(self) -> String {
        let takes = match self.takes {
            Takes::Any => String::new(),
            Takes::UpTo(most) => format!(" max {most}"),
            Takes::Listed(_) => format!(" take {}", self.amounts().join(",")),
        };
        takes + if self.is_misere { " misere" } else { "" }
    }

    pub fn in_words(self) -> String {
        let amounts = self.amounts();
        let amount = match self.takes {
            Takes::Any => "any number of".into(),
            Takes::UpTo(most) => format!("up to {most}"),
            Takes::Listed(_) => listed(amounts.iter().cloned(), amounts.len(), usize::MAX).replace(" and ", " or "),
        };
        let noun = if self.takes.most() == 1 { "object" } else { "objects" };
        let ending = match (self.takes.fewest(), self.is_misere) {
            (1, false) => "takes the last one wins",
            (1, true) => "takes the last one loses",
            (_, false) => "cannot move loses",
            (_, true) => "cannot move wins",
        };
        format!("Take {amount} {noun} from one heap. Whoever {ending}.")
    }
}
