//! Minimax and alpha-beta pruning, one step at a time.
//!
//! Read a [`Tree`], choose [`Rules`], and [`search`] gives a [`Trace`] of what happened and what it proved.
//!
//! ```
//! use minimax_lab::{Rules, Score, Tree, search};
//!
//! let tree: Tree = "[[[3,5],[6,9]],[[1,2],[0,-1]]]".parse()?;
//! let trace = search(&tree, &Rules::default())?;
//! // Node ids are those of the trace's own tree, which stops at the rules' depth limit.
//! let line: Vec<String> = trace.best_line().into_iter().map(|node| trace.tree().name(node)).collect();
//! assert_eq!(line, ["A", "B", "C", "E"]);
//!
//! // F returned 6, but all that is proved is that it is worth at least 6.
//! let f = trace.cutoffs().next().unwrap().at;
//! assert_eq!(trace.returned(f), Some(Score::from(6)));
//! assert_eq!(trace.known(f).high, Score::INFINITY);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(unsafe_code)]
// The page and the command line each use part of the crate, so only a build with both can tell what is dead.
#![cfg_attr(not(all(feature = "ui", feature = "cli")), allow(dead_code, unused_imports))]

mod app;
mod check;
mod choice;
#[cfg(feature = "cli")]
mod cli;
mod code;
mod document;
mod envelope;
mod explain;
mod export;
mod fraction;
mod game;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod jobs;
mod late;
mod learn;
mod lesson;
mod markdown;
mod matrix;
mod notation;
mod packed;
#[cfg(feature = "ui")]
mod page;
mod practice;
mod presenter;
mod progress;
mod replay;
mod scene;
mod score;
mod search;
mod session;
#[cfg(feature = "site")]
mod site;
mod sorting;
#[cfg(any(test, feature = "site"))]
mod styles;
#[cfg(test)]
mod testing;
mod tree;
#[cfg(feature = "ui")]
mod ui;
mod value_error;
mod views;
mod wire;
mod wording;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use notation::ReadError;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub use page::run_page;
pub use score::Score;
pub use search::{Algorithm, Cutoff, Known, Rules, SearchError, Trace, search};
#[cfg(feature = "site")]
#[doc(hidden)]
pub use site::Build;
#[cfg(feature = "site")]
#[doc(hidden)]
pub use site::finish_site;
pub use tree::{NodeId, Tree};
#[cfg(feature = "ui")]
#[doc(hidden)]
pub use ui::browser::worker::{prepare_jobs, serve_job};
