//! `minimax-lab export`.

use clap::Args;

use super::rule_flags::keywords;
use super::source::SourceFlags;
use super::{CommandError, note};
use crate::document::{END, Link, parse_step};
use crate::export::{Export, Format};
use crate::presenter::Labels;
use crate::search::StepId;

#[derive(Args)]
#[command(after_help = "\
Examples:
  minimax-lab export --example default --to tikz --step 16 > cutoff.tex
  minimax-lab export homework.txt --to svg --blank > question.svg
  minimax-lab export --shape 3x3 --seed 7 --to link --site https://example.org/lab/")]
pub(super) struct ExportFlags {
    /// The form to write. csv is the trace table, and python is the listing
    #[arg(long, value_parser = keywords::<Format>())]
    to: Format,
    /// The step to show. Slides, Beamer and CSV hold every step up to it
    #[arg(long, value_name = "N|end", default_value = "end", value_parser = parse_step)]
    step: StepId,
    /// Show only the tree and its scores, to be filled in
    #[arg(long)]
    blank: bool,
    /// Label nodes with what is known, or with what they returned [default: known]
    #[arg(long, value_parser = keywords::<Labels>())]
    labels: Option<Labels>,
    #[command(flatten)]
    site: SiteFlag,
    #[command(flatten)]
    source: SourceFlags,
}

#[derive(Args)]
pub(super) struct SiteFlag {
    /// The address that links start with [default: minimax-lab.html]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

impl SiteFlag {
    pub fn given(&self) -> Option<&str> {
        self.site.as_deref()
    }

    /// `is_used` says whether the output holds any link.
    pub fn address(&self, is_used: bool) -> &str {
        if self.site.is_none() && is_used {
            note(
                "Links start with minimax-lab.html, and so work only beside that file. --site gives them your site's address.",
            );
        }
        self.site.as_deref().unwrap_or("minimax-lab.html")
    }
}

impl ExportFlags {
    pub fn run(&self) -> Result<String, CommandError> {
        let solved = self.source.solve()?;
        let last = solved.trace.last_step();
        if self.step != END && self.step > last {
            return Err(format!("There is no step {}. This search ends at step {last}.", self.step).into());
        }
        let link = &Link { step: self.step, labels: self.labels.unwrap_or(solved.link.labels), ..solved.link };
        let site = self.site.address(self.to == Format::Link);
        let written =
            Export { link, tree: &solved.tree, trace: &solved.trace, is_blank: self.blank, site }.write(self.to)?;
        written.note.as_deref().into_iter().for_each(note);
        Ok(written.text)
    }
}
