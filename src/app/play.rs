//! Games against the computer. Each game keeps its own moves, and none touches the open tree.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{JobError, Notice, Outcome, Reply, Request, Solution, Started};
use crate::document::{Document, END, Link, Source, Turn, View};
use crate::game::{GAMES, Position, Rulebook, Scoring};
use crate::search::Rules;
use crate::tree::ROOT;

#[derive(Clone)]
pub(crate) struct Play {
    /// One for each of [`GAMES`].
    tables: Rc<Vec<Table>>,
    current: usize,
    /// The search from the current position, which is for this document.
    analysis: Option<(Document, Analysis)>,
}

#[derive(Clone)]
struct Table {
    game: Match,
    /// The last game in which a move was made, until another such takes its place.
    previous: Option<Match>,
}

#[derive(Clone)]
struct Match {
    moves: Vec<Played>,
    position: Position,
    turn: Turn,
    /// How far the computer looks. `None` is to the end of the game.
    depth: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Played {
    pub from: Position,
    pub by: Turn,
    /// How far the search looked.
    pub depth: Option<u32>,
    pub name: String,
    pub spot: (usize, usize),
}

#[derive(Clone)]
pub(crate) enum Analysis {
    Running(Rc<Request>),
    /// The user has cancelled it.
    Paused,
    Refused(JobError),
    Ready(Rc<Solution>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayAction {
    /// Goes to this one of [`GAMES`], as it was left.
    Choose(usize),
    /// The user's move, by name.
    Move(String),
    /// The timer's beat. It does nothing unless it is the computer's turn, and its search is ready.
    ComputerMove,
    Undo,
    /// With who moves first.
    Start(Position, Turn),
    /// Swaps the game with the one that it replaced.
    BringBack,
    SetDepth(Option<u32>),
    Resume,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTable {
    game: StoredMatch,
    previous: Option<StoredMatch>,
}

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    start: String,
    first: Turn,
    /// Each move's name, with the depth in use when it was made.
    moves: Vec<(String, Option<u32>)>,
    depth: Option<u32>,
}

impl Played {
    /// The search that this move was chosen by.
    pub fn search(&self) -> Link {
        Link::to(game_document(&self.from, self.depth), END)
    }
}

fn game_document(position: &Position, depth: Option<u32>) -> Document {
    Document::new(Source::Game(position.clone()), Rules { depth, ..Rules::default() })
}

impl Match {
    fn new(start: &Position, first: Turn, depth: Option<u32>) -> Self {
        Self { moves: Vec::new(), position: start.afresh(Scoring::Quick), turn: first, depth: None }.looking(depth)
    }

    /// A long game can be searched to its end only once it is nearly over.
    fn looking(self, depth: Option<u32>) -> Self {
        let usual = || self.position.game.about.play_depth.filter(|_| !self.position.is_nearly_over());
        Self { depth: depth.map(|depth| depth.max(1)).or_else(usual), ..self }
    }

    /// Does nothing if there is no such move.
    fn play(&mut self, name: &str) {
        let Some(choice) = self.position.choices().into_iter().find(|choice| choice.name == name) else { return };
        let from = std::mem::replace(&mut self.position, choice.next.afresh(Scoring::Quick));
        self.moves.push(Played { from, by: self.turn, depth: self.depth, name: choice.name, spot: choice.spot });
        self.turn = if self.turn == Turn::You { Turn::Computer } else { Turn::You };
    }

    fn stands_at(&self, position: &Position, turn: Turn) -> bool {
        self.position.text() == position.text() && self.turn == turn
    }

    fn stored(&self) -> StoredMatch {
        let (start, first) = self.moves.first().map_or((&self.position, self.turn), |played| (&played.from, played.by));
        let moves = self.moves.iter().map(|played| (played.name.clone(), played.depth)).collect();
        StoredMatch { start: start.text(), first, moves, depth: self.depth }
    }

    fn restored(game: &'static Rulebook, stored: StoredMatch) -> Option<Self> {
        let mut restored = Self::new(&game.position(Some(&stored.start), Scoring::Quick).ok()?, stored.first, Some(1));
        for (name, depth) in stored.moves {
            restored.depth = depth;
            restored.play(&name);
        }
        Some(restored.looking(stored.depth))
    }
}

impl Default for Play {
    fn default() -> Self {
        let table = |game: &'static Rulebook| {
            let position = game.position(None, Scoring::Quick).expect("a game's start is a position");
            Table {
                game: Match { moves: Vec::new(), position, turn: Turn::You, depth: game.about.play_depth },
                previous: None,
            }
        };
        Self { tables: Rc::new(GAMES.iter().map(table).collect()), current: 0, analysis: None }
    }
}

impl Play {
    fn game(&self) -> &Match {
        &self.tables[self.current].game
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut Rc::make_mut(&mut self.tables)[self.current]
    }

    pub fn position(&self) -> &Position {
        &self.game().position
    }

    pub fn turn(&self) -> Turn {
        self.game().turn
    }

    pub fn depth(&self) -> Option<u32> {
        self.game().depth
    }

    pub fn moves(&self) -> &[Played] {
        &self.game().moves
    }

    pub fn can_undo(&self) -> bool {
        self.moves().iter().any(|played| played.by == Turn::You)
    }

    pub fn can_bring_back(&self) -> bool {
        self.tables[self.current].previous.is_some()
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|(document, _)| *document == self.document()).map(|(_, analysis)| analysis)
    }

    pub fn solution(&self) -> Option<&Rc<Solution>> {
        if let Analysis::Ready(solution) = self.analysis()? { Some(solution) } else { None }
    }

    pub fn best_move(&self) -> Option<&str> {
        let trace = &self.solution()?.trace;
        trace.tree().move_label(trace.best_child(ROOT, END)?)
    }

    fn document(&self) -> Document {
        game_document(self.position(), self.depth())
    }

    pub(super) fn link(&self) -> Link {
        Link { view: View::Play, turn: self.turn(), ..Link::to(self.document(), 0) }
    }

    pub(super) fn apply(&mut self, action: PlayAction) -> Option<Notice> {
        let mut game = self.game().clone();
        match action {
            PlayAction::Choose(index) => {
                self.current = index.min(GAMES.len() - 1);
                return None;
            }
            PlayAction::Start(start, first) => return self.replace(Match::new(&start, first, game.depth)),
            PlayAction::BringBack => {
                let previous = self.table_mut().previous.take()?;
                self.replace(previous);
                return None;
            }
            PlayAction::Move(name) if game.turn == Turn::You => game.play(&name),
            PlayAction::ComputerMove if game.turn == Turn::Computer => game.play(self.best_move()?),
            PlayAction::Move(_) | PlayAction::ComputerMove => {}
            PlayAction::Undo => {
                let last_own = game.moves.iter().rposition(|played| played.by == Turn::You)?;
                game.position = game.moves.drain(last_own..).next()?.from;
                game.turn = Turn::You;
                game = game.looking(self.depth());
            }
            PlayAction::SetDepth(depth) => {
                self.table_mut().game = game.looking(depth);
                return None;
            }
            PlayAction::Resume => self.analysis = None,
        }
        let notice = self.tell_depth(&game);
        self.table_mut().game = game;
        notice
    }

    fn tell_depth(&self, next: &Match) -> Option<Notice> {
        let depth = next.depth.filter(|_| self.depth().is_none())?;
        Some(Notice::note(format!("From here the game is too long to search to its end, so the depth is now {depth}.")))
    }

    /// A game in which a move was made is put aside, and not lost.
    fn replace(&mut self, next: Match) -> Option<Notice> {
        let (notice, table) = (self.tell_depth(&next), self.table_mut());
        let left = std::mem::replace(&mut table.game, next);
        if !left.moves.is_empty() {
            table.previous = Some(left);
        }
        notice
    }

    /// A link to the position of a game that is here leads back into that game.
    pub(super) fn arrive(&mut self, link: &Link) -> Option<Notice> {
        let start = || GAMES[0].position(None, Scoring::Quick).ok();
        let position = link.document.position().cloned().or_else(start)?;
        self.current = GAMES.iter().position(|game| std::ptr::eq(game, position.game))?;
        let was_begun = !self.moves().is_empty();
        let mut notice = None;
        if !self.game().stands_at(&position, link.turn) {
            let previous = self.table_mut().previous.take_if(|previous| previous.stands_at(&position, link.turn));
            notice = was_begun.then(|| {
                Notice::note("The game that you were playing is put aside.")
                    .offering("Bring it back", PlayAction::BringBack)
            });
            self.replace(previous.unwrap_or_else(|| Match::new(&position, link.turn, None)));
        }
        self.apply(PlayAction::SetDepth(link.document.rules.depth));
        notice
    }

    /// Starts the search from the current position, unless that has been done.
    pub(super) fn analyse(&mut self) {
        if self.analysis().is_none() {
            let analysis = match (Request::Search { document: self.document(), tree: None }).start() {
                Started::Finished(outcome) => outcome.into(),
                Started::NeedsWorker(request) => Analysis::Running(request),
            };
            self.analysis = Some((self.document(), analysis));
        }
    }

    pub(super) fn deliver(&mut self, request: &Rc<Request>, outcome: Outcome) {
        if let Some((_, analysis)) = &mut self.analysis
            && matches!(analysis, Analysis::Running(asked) if Rc::ptr_eq(asked, request))
        {
            *analysis = outcome.into();
        }
    }

    pub(super) fn pause(&mut self) {
        if let Some((_, analysis @ Analysis::Running(_))) = &mut self.analysis {
            *analysis = Analysis::Paused;
        }
    }

    pub(super) fn current_name(&self) -> &'static str {
        GAMES[self.current].about.name
    }

    pub(super) fn has_moves(&self, index: usize) -> bool {
        !self.tables[index].game.moves.is_empty()
    }

    pub(super) fn stored(&self, index: usize) -> StoredTable {
        let Table { game, previous } = &self.tables[index];
        StoredTable { game: game.stored(), previous: previous.as_ref().map(Match::stored) }
    }

    pub(super) fn restore(&mut self, index: usize, stored: StoredTable) {
        let restore = |stored| Match::restored(&GAMES[index], stored);
        if let Some(game) = restore(stored.game) {
            Rc::make_mut(&mut self.tables)[index] = Table { game, previous: stored.previous.and_then(restore) };
        }
    }
}

impl From<Outcome> for Analysis {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Ok(Reply::Solved(solution)) => Self::Ready(solution),
            Ok(_) => unreachable!("a search gives a solution"),
            Err(error) => Self::Refused(error),
        }
    }
}
