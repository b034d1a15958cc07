//! RULES: the flags that choose how to search.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::choice::Choice;
use crate::search::{Algorithm, Drawn, Fail, Listing, Order, Prune, Rules};
use crate::tree::Player;

pub(super) fn keywords<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.keyword())).try_map(|word| T::from_keyword(&word))
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleFlags {
    /// Which search runs [default: alpha-beta]
    #[arg(long, value_parser = keywords::<Algorithm>())]
    algorithm: Option<Algorithm>,
    /// Who moves at the root [default: max]
    #[arg(long, value_parser = keywords::<Player>(), ignore_case = true)]
    root: Option<Player>,
    /// Prune when β ≤ α, or only when β < α [default: equal]
    #[arg(long, value_parser = keywords::<Prune>())]
    prune: Option<Prune>,
    /// Return best, or clamp it to the window [default: soft]
    #[arg(long, value_parser = keywords::<Fail>())]
    fail: Option<Fail>,
    /// One function, or Russell and Norvig's two from their 3rd or 4th edition [default: compact]
    #[arg(long, value_parser = keywords::<Listing>())]
    listing: Option<Listing>,
    /// The order in which children are searched [default: given]
    #[arg(long, value_parser = keywords::<Order>())]
    order: Option<Order>,
    /// Whether exports show children as given, or in the order of search [default: given]
    #[arg(long, value_parser = keywords::<Drawn>())]
    drawn: Option<Drawn>,
    /// Search this many plies, and use static scores at the limit
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
}

impl RuleFlags {
    /// Flags win over the rules that a link or a saved file brings.
    pub fn over(&self, base: Rules) -> Rules {
        Rules {
            algorithm: self.algorithm.unwrap_or(base.algorithm),
            root: self.root.or(base.root),
            prune: self.prune.unwrap_or(base.prune),
            fail: self.fail.unwrap_or(base.fail),
            listing: self.listing.unwrap_or(base.listing),
            order: self.order.unwrap_or(base.order),
            drawn: self.drawn.unwrap_or(base.drawn),
            depth: self.depth.or(base.depth),
        }
    }
}
