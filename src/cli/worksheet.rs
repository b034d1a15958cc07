//! `minimax-lab worksheet`.

use clap::Args;

use super::CommandError;
use super::export::SiteFlag;
use super::rule_flags::{RuleFlags, keywords};
use super::source::RecipeFlags;
use crate::document::Recipe;
use crate::export::{Paper, Worksheet};
use crate::search::Rules;

#[derive(Args)]
#[command(after_help = "\
Examples:
  minimax-lab worksheet --shape 2x4 --seed 7 --count 30 --require deep-cutoff --to html > exam.html
  minimax-lab worksheet --shape 2x4 --seed 7 --count 30 --require deep-cutoff --to html --key > key.html")]
pub(super) struct WorksheetFlags {
    #[command(flatten)]
    recipe: RecipeFlags,
    /// How many variants, each on its own page
    #[arg(long, value_name = "N")]
    count: u32,
    /// The form to write
    #[arg(long, value_parser = keywords::<Paper>())]
    to: Paper,
    /// Write the key instead: each worked tree, its cuts and a link to the replay
    #[arg(long)]
    key: bool,
    #[command(flatten)]
    site: SiteFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

impl WorksheetFlags {
    pub fn run(&self) -> Result<String, CommandError> {
        let Recipe { setting, seed } = self.recipe.recipe();
        let (rules, site) = (self.rules.over(Rules::default()), self.site.address(self.key).into());
        Ok(Worksheet { setting, seed, count: self.count, rules, site }.write(self.to, self.key)?)
    }
}
