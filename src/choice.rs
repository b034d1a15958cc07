//! Enums whose values have a keyword, shared by flags, links and menus.

use crate::value_error::ValueError;

pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    fn from_keyword(word: &str) -> Result<Self, ValueError> {
        let keywords: Vec<&str> = Self::ALL.iter().map(|choice| choice.keyword()).collect();
        position(word, &keywords).map(|index| Self::ALL[index])
    }
}

pub(crate) fn position(word: &str, keywords: &[&'static str]) -> Result<usize, ValueError> {
    let found = keywords.iter().position(|keyword| keyword.eq_ignore_ascii_case(word.trim()));
    found.ok_or_else(|| ValueError::NotOneOf { text: word.into(), keywords: keywords.to_vec() })
}

/// Declares an enum and its [`Choice`] keywords together, so that neither can miss a value.
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $keyword:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        $vis enum $name { $($(#[$doc])* $variant,)+ }

        impl $crate::choice::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $keyword,)+ }
            }
        }
    };
}
pub(crate) use choices;
