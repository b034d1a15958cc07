//! SOURCE: the flags that say which tree.

use super::python::LocalPython;
use crate::code::list_game;
use crate::document::{View, check_backward_rules};
use crate::matrix::Matrix;
use crate::search::{RuleKey, SearchError};
use std::cell::OnceCell;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};

use super::rule_flags::{RuleFlags, keywords};
use super::{CommandError, note};
use crate::document::{
    Document, END, Example, Link, OpenError, Opened, Recipe, Source, open_link, open_text, parse_seed, parse_switch,
    pick_record,
};
use crate::game::{Position, Rulebook, Scoring};
use crate::notation::{MAX_TEXT_BYTES, ReadOptions, Remedy, decode, has_lone_letter};
use crate::practice::{Requirements, Setting};
use crate::search::{Rules, Trace};
use crate::tree::{Player, ROOT, ScoreRange, Shape, Tree};
use crate::wording::excerpt;

const NOT_GAMES: [&str; 3] = ["source", "example", "shape"];

#[derive(Args)]
pub(super) struct RecipeFlags {
    /// B children a node, D plies
    #[arg(long, value_name = "BxD")]
    shape: Shape,
    /// The same seed gives the same tree, on every platform
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    seed: u64,
    /// The lowest and highest score [default: -20..20]
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true)]
    range: Option<ScoreRange>,
    /// Any of deep-cutoff, no-ties, tie-rule-matters and both-cutoffs, with commas between
    #[arg(long, value_name = "LIST")]
    require: Option<Requirements>,
}

impl RecipeFlags {
    pub fn recipe(&self) -> Recipe {
        let (range, requirements) = (self.range.unwrap_or_default(), self.require.unwrap_or_default());
        Recipe { setting: Setting { shape: self.shape, range, requirements }, seed: self.seed }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Source")]
#[command(group = ArgGroup::new("tree").required(true).args(["source", "example", "shape", "game"]))]
#[command(group = ArgGroup::new("text").multiple(true).args(["source", "position"]))]
#[command(mut_arg("shape", |shape| shape.required(false).requires("seed")))]
#[command(mut_arg("seed", |seed| seed.required(false).requires("shape")))]
#[command(mut_arg("range", |range| range.requires("shape")))]
#[command(mut_arg("require", |require| require.requires("shape")))]
pub(super) struct SourceFlags {
    /// A file in any notation, - for stdin, or a link
    source: Option<PathBuf>,
    /// One of the built-in trees, such as default, tie or pi
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
    #[command(flatten)]
    recipe: Option<RecipeFlags>,
    /// tic-tac-toe, nim, grundy, chomp, hexapawn, connect-four, othello, checkers or chess, or a game of your own in FILE.py
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// The Python that runs a file [default: python3]
    #[arg(long, value_name = "PATH")]
    python: Option<std::ffi::OsString>,
    /// Such as X.O.X.... or 3,4,5 or 4453 or f5d6, or FEN, PDN or a list of moves [default: the start of the game]
    #[arg(long, value_name = "P", requires = "game", conflicts_with_all = NOT_GAMES, allow_hyphen_values = true)]
    position: Option<String>,
    /// quick prefers fast wins and slow losses [default: plain]
    #[arg(long, requires = "game", conflicts_with_all = NOT_GAMES, value_parser = keywords::<Scoring>())]
    scoring: Option<Scoring>,
    /// Weights for the game's features, as in queens:5,mobility:0.1. A wrong name lists the right ones
    #[arg(long, value_name = "LIST", conflicts_with = "shape")]
    weights: Option<String>,
    /// In chess and checkers, play out captures at the depth limit [default: off]
    #[arg(long, value_name = "on|off", conflicts_with = "shape", num_args = 0..=1, default_missing_value = "on", value_parser = parse_switch)]
    quiescence: Option<bool>,
    /// Arrange a flat list of leaves with B children a node
    #[arg(long, value_name = "B", requires = "source")]
    branching: Option<u32>,
    /// Which tree, game or position, if the text holds several: its number from 1, or its name
    #[arg(long, value_name = "TREE", requires = "text")]
    pick: Option<String>,
    /// Read each innermost list of N numbers as a leaf's payoffs
    #[arg(long, value_name = "N", requires = "source")]
    players: Option<usize>,
    /// Read lone letters as unknown scores or as an unknown probability, and try these values, as in x=3,p=1/2
    #[arg(long, value_name = "LIST", requires = "source")]
    unknowns: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    /// The source file's text, once it has been read.
    #[arg(skip)]
    pub text: OnceCell<String>,
}

/// A source that has been read and searched.
pub(super) struct Solved {
    pub link: Link,
    /// The whole tree. The trace holds the part within the depth limit.
    pub tree: Tree,
    pub trace: Trace,
}

impl Solved {
    /// `tree` is the link's, if that is at hand.
    pub fn new(link: Link, tree: Option<Tree>) -> Result<Self, CommandError> {
        let tree = tree.map_or_else(|| link.document.tree(), Ok)?;
        let trace = link.document.search(&tree).map_err(|error| match error {
            SearchError::Conflict(conflict) if conflict.key == RuleKey::Loops => {
                format!("{} Give --loops 0.", conflict.reason).into()
            }
            _ => CommandError::from(error),
        })?;
        let is_endless = link
            .document
            .position()
            .is_some_and(|position| position.game.about.is_endless && !position.game.about.is_listed());
        if is_endless && link.document.rules.loops.is_some() {
            note(
                "This game's tree ends no line at a repetition, so --loops makes a difference only to --algorithm retrograde.",
            );
        }
        let tree = if !link.document.has_whole_tree() { trace.tree().clone() } else { tree };
        if let Some((asked, stated)) =
            link.document.rules.root.zip(tree.spec(ROOT).kind.and_then(|kind| kind.player())).filter(|(a, b)| a != b)
        {
            note(&format!(
                "The root is {} by the tree's own word, so {} does not move first.",
                stated.title(),
                asked.title()
            ));
        }
        Ok(Self { link, tree, trace })
    }
}

impl SourceFlags {
    pub fn solve(&self) -> Result<Solved, CommandError> {
        self.solve_under(|own| self.rules_over(own))
    }

    pub fn rules_over(&self, base: Rules) -> Rules {
        self.rules.over(base)
    }

    /// `choose` is given the source's own rules, once it has been read.
    pub fn solve_under(&self, choose: impl FnOnce(Rules) -> Rules) -> Result<Solved, CommandError> {
        if self.rules.is_backward() {
            return Err(
                "Solving backward keeps no tree, so only the command “solve” takes --algorithm retrograde.".into()
            );
        }
        let (link, tree) = self.open_under(choose)?;
        Solved::new(link, tree)
    }

    /// Gives the link with its final rules, and the tree if reading has built it.
    pub fn open_under(&self, choose: impl FnOnce(Rules) -> Rules) -> Result<(Link, Option<Tree>), CommandError> {
        let (mut link, tree) = self.open()?;
        if self.rules.is_backward() {
            check_backward_rules(&self.rules())?;
            link.view = View::Backward;
        } else if self.rules.names_a_search() && matches!(link.view, View::Backward | View::Matrix) {
            link.view = View::Explore;
        }
        link.document = link.document.with_rules(choose(link.document.rules))?;
        if self.weights.is_some() || self.quiescence.is_some() {
            let position =
                link.document.position().ok_or("--weights and --quiescence need a game, but this is a tree.")?;
            let weights = self.weights.clone().unwrap_or_else(|| position.weights_text());
            let quiescence = self.quiescence.unwrap_or(position.evaluation().quiescence);
            link.document.source = Source::Game(position.evaluated_by(&weights, quiescence)?);
        }
        link.document.position().and_then(Position::win_factor_remark).inspect(|remark| note(remark));
        Ok((link, tree))
    }

    pub fn open_matrix(&self) -> Result<Matrix, CommandError> {
        if self.rules() != Rules::default() || self.rules.is_backward() {
            return Err("A matrix game has no rules of search. MAX picks a row, and MIN picks a column.".into());
        }
        let path = self.source.as_deref().ok_or("--matrix needs a file.")?;
        match address_in(path) {
            Some(_) => Ok(self.open()?.0.document.as_matrix()?),
            None => Matrix::read(&read_text(path)?).map_err(|error| in_file(path, error)),
        }
    }

    /// For a question about a matrix game, which may be given as a table or as its tree.
    pub fn solve_table(&self) -> Result<Solved, CommandError> {
        let file = self.source.as_deref().filter(|path| address_in(path).is_none());
        let Some(Ok(table)) = file.map(|path| self.text_of(path)).transpose()?.map(Matrix::read) else {
            return self.solve();
        };
        Solved::new(Link::to(Document::of_tree(&table.tree(Player::Max), Rules::default()), END), None)
    }

    /// Stdin can be read only once.
    fn text_of(&self, path: &Path) -> Result<&str, CommandError> {
        if let Some(text) = self.text.get() {
            return Ok(text);
        }
        let text = read_text(path)?;
        Ok(self.text.get_or_init(|| text))
    }

    pub fn python(&self) -> LocalPython {
        LocalPython::new(self.python.clone().unwrap_or_else(|| "python3".into()))
    }

    pub fn names_a_tree(&self) -> bool {
        self.source.is_some() || self.example.is_some() || self.recipe.is_some() || self.game.is_some()
    }

    pub fn is_only_game(&self, name: &str) -> bool {
        self.game.as_ref().is_some_and(|game| game.eq_ignore_ascii_case(name)) && self.position.is_none()
    }

    /// For a command that brings its own trees.
    pub fn rules(&self) -> Rules {
        self.rules.over(Rules::default())
    }

    pub fn reads_stdin(&self) -> bool {
        self.source.as_deref() == Some(Path::new("-"))
    }

    fn open(&self) -> Result<(Link, Option<Tree>), CommandError> {
        let source = match (&self.source, &self.example, &self.recipe, &self.game) {
            (Some(path), ..) => return self.open_path(path),
            (_, Some(name), ..) => {
                let example = Example::named(name)?;
                return Ok((Link::to(Document::new(example.source(), example.needed_rules()), END), None));
            }
            (_, _, Some(flags), _) => Source::Random(flags.recipe()),
            (.., Some(game)) if [".py", ".ipynb"].iter().any(|ending| game.to_lowercase().ends_with(ending)) => {
                return self.open_python(Path::new(game));
            }
            (.., Some(game)) => {
                let game = Rulebook::named(game)?;
                let text = self.position.as_deref().unwrap_or(game.about.starts[0]);
                let record =
                    pick_record(game, text, self.pick.as_deref()).map_err(|problem| self.with_flag(&problem, ""))?;
                Source::Game(game.position(Some(&record), self.scoring.unwrap_or_default())?)
            }
            _ => Document::default().source,
        };
        Ok((Link::to(Document::new(source, Rules::default()), END), None))
    }

    fn open_python(&self, path: &Path) -> Result<(Link, Option<Tree>), CommandError> {
        if self.position.is_some() || self.scoring.is_some() {
            return Err(
                "A game in Python brings its own start and its own scores, so it takes no --position or --scoring."
                    .into(),
            );
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let listed = pollster::block_on(list_game(&mut self.python(), &read_text(path)?, &name, &|_| {}));
        let game = listed.map_err(|error| in_file(path, error))?;
        let depth = game.start.cut_at();
        if depth.is_some() {
            note(&game.summary);
        }
        Ok((Link::to(Document::new(Source::Game(game.start), Rules { depth, ..Rules::default() }), END), None))
    }

    fn open_path(&self, path: &Path) -> Result<(Link, Option<Tree>), CommandError> {
        let opened = match address_in(path) {
            Some(address) => open_link(address)?,
            None => {
                let options = ReadOptions {
                    branching: self.branching,
                    pick: self.pick.clone(),
                    players: self.players,
                    unknowns: self.unknowns.clone(),
                    lists_positions: self.rules.is_backward(),
                };
                let text = self.text_of(path)?;
                open_text(text, &options).map_err(|problem| in_file(path, self.with_flag(&problem, text)))?
            }
        };
        let (link, tree, notes) = match opened {
            Opened::Saved(..) if self.branching.is_some() => {
                return Err("--branching arranges a flat list, but this is a link or a saved file.".into());
            }
            Opened::Saved(..) if self.pick.is_some() => {
                return Err("--pick chooses among the trees in a text, but this is a link or a saved file.".into());
            }
            Opened::Saved(..) if self.players.is_some() || self.unknowns.is_some() => {
                return Err("--players and --unknowns say how to read a text, but this is a link or a saved file. Add players= or unknowns= to the link.".into());
            }
            Opened::Saved(link, notes) => (*link, None, notes),
            Opened::Position(found) => {
                let notes = vec![found.position.reading_note()];
                (Link::to(Document::of_position(found.position), END), None, notes)
            }
            Opened::Tree(read) => (
                Link::to(Document::of_tree(&read.tree, Rules::default_for(&read.tree)), END),
                Some(read.tree),
                read.notes,
            ),
        };
        notes.iter().for_each(|text| note(text));
        Ok((link, tree))
    }

    fn with_flag(&self, problem: &OpenError, text: &str) -> String {
        match problem {
            OpenError::Text(error) if matches!(error.remedy(), Some(Remedy::Pick(_))) => {
                format!("{problem}\nGive --pick with a number or a name from this list, as in --pick 2.")
            }
            OpenError::Text(error) if matches!(error.remedy(), Some(Remedy::Arrange(_))) => {
                format!("{problem}\nGive --branching with the number of children that each node has.")
            }
            OpenError::Text(error) if matches!(error.remedy(), Some(Remedy::Positions(_))) => {
                format!("{problem}\nTo solve it with no tree, use solve with --algorithm retrograde.")
            }
            OpenError::Text(_) if text.contains("def utility") => {
                format!("{problem}\nIf the file has a game's rules, name it after --game.")
            }
            OpenError::Text(_) if self.unknowns.is_none() && has_lone_letter(text) => {
                format!(
                    "{problem}\nIf the letters are unknowns, give values to try, as in --unknowns x=3 or --unknowns p=1/2."
                )
            }
            _ => problem.to_string(),
        }
    }
}

fn address_in(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| text.contains('#') && text.contains('=') && !path.exists())
}

pub(super) fn read_text(path: &Path) -> Result<String, CommandError> {
    let bytes = read_bytes(path).map_err(|problem| in_file(path, problem))?;
    let decoded = decode(&bytes).map_err(|error| in_file(path, error))?;
    decoded.note.iter().for_each(|text| note(text));
    Ok(decoded.text)
}

/// Stops one byte past the limit, so an endless stream is refused too.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, CommandError> {
    let mut bytes = Vec::new();
    let mut read = |from: &mut dyn Read| from.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes);
    let result = if path == Path::new("-") {
        read(&mut std::io::stdin())
    } else {
        std::fs::File::open(path).and_then(|mut file| read(&mut file))
    };
    result.map_err(|error| format!("It cannot be read: {error}."))?;
    Ok(bytes)
}

pub(super) fn in_file(path: &Path, problem: impl std::fmt::Display) -> CommandError {
    let name = path.to_string_lossy();
    let name = if name == "-" {
        "stdin".into()
    } else if name.len() > 300 {
        excerpt(&name)
    } else {
        name.into_owned()
    };
    format!("{name}: {problem}").into()
}
