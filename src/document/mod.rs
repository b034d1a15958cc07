//! A tree's source, the edits made to it, and the rules: all that links, files and undo hold.

mod backward;
mod backward_rules;
mod comparing;
mod edit_code;
mod error;
mod examples;
mod explaining;
mod file;
mod fragment;
mod link;
mod matrix;
mod play_keys;
mod position_text;
mod serialize;

use std::rc::Rc;

pub(crate) use backward_rules::check_backward_rules;
pub(crate) use comparing::compared_rules;
pub(crate) use error::{BuildError, EditedGameDepth, KeyError, OpenError};
pub(crate) use examples::{EXAMPLES, Example};
pub(crate) use file::{
    ANSWERS_FORMAT, BACKUP_FORMAT, LESSON_FORMAT, Opened, is_backup, open_link, open_text, open_text_strictly,
    read_link, to_file,
};
pub(crate) use fragment::{full_address, join as join_fragment, split as split_fragment};
pub(crate) use link::{
    Chapter, END, LONGEST_LINK, Link, Mode, RETROGRADE, Turn, View, gives_tree, parse_seed, parse_step,
};
pub(crate) use play_keys::{PlayKeys, parse_switch};
pub(crate) use position_text::pick_record;

use crate::game::Position;
use crate::notation::read_json_tree;
use crate::practice::{GenerateError, Setting};
use crate::search::{Rules, SearchError, Trace, search};
use crate::tree::{Edit, Player, Tree};

/// An edited tree up to this size is written out whole. A larger one keeps its source and a list of edits.
const MOST_NODES_WRITTEN_OUT: u32 = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Example(&'static Example),
    /// The JSON tree. Other notations are turned into it, so that what is stored never depends on their detection.
    Json(Rc<str>),
    Random(Recipe),
    /// Its tree goes down to the rules' depth, or is grown by Monte Carlo.
    Game(Position),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub setting: Setting,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Document {
    pub source: Source,
    pub edits: Vec<Edit>,
    pub rules: Rules,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Source::Example(&EXAMPLES[0]), Rules::default())
    }
}

impl Recipe {
    /// Requirements are met under the default rules, so that a change of rules never changes the tree.
    pub fn tree(&self) -> Result<Tree, GenerateError> {
        self.setting.tree(self.seed, &Rules::default())
    }
}

impl Document {
    pub fn new(source: Source, rules: Rules) -> Self {
        Self { source, edits: Vec::new(), rules }
    }

    /// At the game's usual depth, or to its end if that is near.
    pub fn of_position(position: Position) -> Self {
        let depth = position.usual_depth();
        Self::new(Source::Game(position), Rules { depth, ..Rules::default() })
    }

    /// A first player that the tree's text named becomes a rule, unless the rules name one.
    pub fn of_tree(tree: &Tree, rules: Rules) -> Self {
        let root = rules.root.or(Some(tree.first_player()).filter(|&first| first == Player::Min));
        Self::new(Source::Json(tree.with_first_player(Player::Max).to_stored_json().into()), Rules { root, ..rules })
    }

    /// The whole tree, before the rules apply.
    pub fn tree(&self) -> Result<Tree, BuildError> {
        let tree = match &self.source {
            Source::Example(example) => read_json_tree(example.tree)?,
            Source::Json(json) => read_json_tree(json)?,
            Source::Random(recipe) => recipe.tree()?,
            Source::Game(_) if !self.has_whole_tree() && !self.edits.is_empty() => {
                return Err(EditedGameDepth.into());
            }
            Source::Game(position) if !self.has_whole_tree() => position.tree(Some(0))?,
            Source::Game(position) => position.tree(self.rules.depth)?,
        };
        self.edits.iter().try_fold(tree, |tree, edit| tree.edited(edit)).map_err(Into::into)
    }

    /// A search that samples a game builds only the part that it visits. [`Document::tree`] is then only the root.
    pub fn has_whole_tree(&self) -> bool {
        self.position().is_none() || !self.rules.algorithm.samples()
    }

    pub fn search(&self, tree: &Tree) -> Result<Trace, SearchError> {
        search(tree, &self.rules)
    }

    pub fn has_same_tree(&self, other: &Self) -> bool {
        if !self.has_whole_tree() || !other.has_whole_tree() {
            return self == other;
        }
        self.source == other.source
            && self.edits == other.edits
            && (self.position().is_none() || self.rules.depth == other.rules.depth)
    }

    pub fn position(&self) -> Option<&Position> {
        if let Source::Game(position) = &self.source { Some(position) } else { None }
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        if let Source::Random(recipe) = &self.source { Some(recipe) } else { None }
    }

    /// Gives a game's boards back to its tree, which loses them between threads.
    pub fn illustrate(&self, tree: Tree) -> Tree {
        match self.position() {
            Some(position) => position.illustrate(tree),
            None => tree,
        }
    }

    pub fn with_rules(&self, rules: Rules) -> Result<Self, EditedGameDepth> {
        let changed = Self { rules, ..self.clone() };
        if self.edits.is_empty() || changed.has_same_tree(self) {
            return Ok(changed);
        }
        Err(EditedGameDepth)
    }

    /// `result` is the tree after the edit.
    pub fn edited(&self, edit: Edit, result: &Tree) -> Self {
        // A game keeps its source, and so its boards.
        let is_small = result.node_count() <= MOST_NODES_WRITTEN_OUT && self.position().is_none();
        if is_small || self.edits.len() >= link::MOST_EDITS {
            return Self::of_tree(result, self.rules);
        }
        let mut edited = self.clone();
        edited.edits.push(edit);
        edited
    }

    pub fn title(&self) -> String {
        match &self.source {
            Source::Example(example) => example.title.into(),
            Source::Json(_) => "My tree".into(),
            Source::Game(position) => position.game_title().into(),
            Source::Random(Recipe { setting: Setting { shape, .. }, seed }) => {
                format!("{}×{}, seed {seed}", shape.branching, shape.depth)
            }
        }
    }
}

#[cfg(test)]
mod tests;
