//! The app in a browser that is only in memory. `model` tries random runs, and each other file has one topic.

mod backward;
mod code_check;
mod code_files;
mod editing;
mod fake_browser;
mod late_parts;
mod lessons;
mod marking;
mod matrix;
mod model;
mod pasted_positions;
mod play;
mod practice;
mod present;
mod released;
mod saved_work;
mod searches;
mod teach;
mod views;
mod waiting;

use crate::app::backup;
use crate::views::learn::{Bookmark, Scrolled};
use fake_browser::Page;

use crate::app::{SaveFailure, Storage};
use crate::document::{Document, END, Example, Link, Mode, Turn, View};
use crate::jobs::*;
use crate::search::{Algorithm, Prune, Rules};
use crate::session::*;
use crate::testing::{score, tree};
use crate::tree::{Edit, NodeId};
use crate::views::code::{Code, CodeAction, Form};
use crate::views::compare::*;
use crate::views::lessons::*;
use crate::views::play::*;
use crate::views::practice::*;
use crate::views::teach::*;
use std::rc::Rc;

fn set_leaf(leaf: NodeId, text: &str) -> Change {
    Change::Edit(Edit::Score(leaf, Some(score(text))))
}

fn paste(text: &str) -> Change {
    Change::Paste(text.into())
}

fn show(view: View) -> NavigationAction {
    NavigationAction::Show(view)
}

fn example(name: &str) -> Change {
    Change::LoadExample(Example::named(name).unwrap())
}
