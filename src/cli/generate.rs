//! `minimax-lab generate`.

use clap::Args;

use super::rule_flags::keywords;
use super::source::RecipeFlags;
use super::{CommandError, note};
use crate::practice::{Ask, Generator, TreeType};
use crate::search::Rules;

#[derive(Args)]
#[command(after_help = "\
Examples:
  minimax-lab generate --shape 2x4 --seed 7 --require deep-cutoff,no-ties
  minimax-lab generate --shape 2x3 --seed 7 --ask best-move --with chance")]
pub(super) struct Generate {
    #[command(flatten)]
    recipe: RecipeFlags,
    /// Make a tree on which this kind of question needs thought
    #[arg(long, value_name = "KIND", value_parser = keywords::<Ask>())]
    ask: Option<Ask>,
    /// Give it chance nodes, or payoffs for three players [default: plain]
    #[arg(long, value_parser = keywords::<TreeType>())]
    with: Option<TreeType>,
}

impl Generate {
    pub fn run(&self) -> Result<String, CommandError> {
        let recipe = self.recipe.recipe();
        if self.ask.is_none() && self.with.unwrap_or_default() == TreeType::Plain {
            return Ok(recipe.tree()?.to_json());
        }
        let (ask, tree_type) = (self.ask.unwrap_or_default(), self.with.unwrap_or_default());
        let generator = Generator::uniform(ask.into(), recipe.setting, tree_type, Rules::default());
        let found = generator.with_suited_rules()?.exercise(recipe.seed)?;
        if !found.is_telling {
            return Err("No tree of this shape and range was found that meets the requirements and makes the question need thought. Try a larger one.".into());
        }
        let flags: Vec<String> =
            found.trace.rules().changed().iter().map(|(key, value)| format!("--{key} {value}")).collect();
        if !flags.is_empty() {
            note(&format!("The question is meant for {}.", flags.join(" ")));
        }
        Ok(found.tree.to_json())
    }
}
