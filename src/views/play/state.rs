//! Games against the computer or a friend. Each game keeps its own moves, and none touches the open tree.

use super::game::Match;
use super::picking::{Picked, pick};
use crate::session::DialogAction;
use crate::views::play::{Session, ViewAction};
use std::rc::Rc;

use crate::document::{Link, PlayKeys, Turn, View};
use crate::game::{Appraisals, GAMES, Method, Position, Rulebook, Scoring, Series, SeriesGame, Spot, Strategy};
use crate::jobs::{GameReply, JobError, Outcome, Reply, Request};
use crate::session::Notice;

#[derive(Clone)]
pub(crate) struct Play {
    /// One for each of [`GAMES`].
    pub(super) tables: Rc<Vec<Table>>,
    pub(super) current: usize,
    /// The latest job, and what has become of it.
    analysis: Option<(Rc<Request>, Analysis)>,
    /// The squares of a move that has been begun on the board.
    pub(super) picked: Vec<Spot>,
    hides_values: bool,
    is_presented: bool,
}

#[derive(Clone)]
pub(super) struct Table {
    pub game: Match,
    /// The last game in which a move was made, until another such takes its place.
    pub previous: Option<Match>,
}

#[derive(Clone)]
pub(crate) enum Analysis {
    Running(Rc<Request>),
    /// The user has cancelled it.
    Paused,
    Refused(JobError),
    Ready(Rc<GameReply>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayAction {
    /// Goes to this one of [`GAMES`], as it was left.
    Choose(usize),
    /// A person's move, by name.
    Move(String),
    /// The next square of a move, or with `None` a change of mind.
    Pick(Option<Spot>),
    /// The timer's beat. It does nothing unless it is the computer's turn, and its move is ready.
    ComputerMove,
    Undo,
    /// Shows the position after this many moves.
    Review(usize),
    /// With who moves first.
    Start(Position, Turn),
    /// Opens a game from where it began, with its moves. The person is to move at its end.
    Open(Position, Vec<String>),
    /// Opens a game of a match that began from this position.
    Replay(Box<(Position, Series, SeriesGame)>),
    /// Swaps the game with the one that it replaced.
    BringBack,
    SetDepth(Option<u32>),
    SetStrategy(Strategy),
    SetFriend(bool),
    HideValues(bool),
    Present(bool),
    Resume,
}

impl Default for Play {
    fn default() -> Self {
        let table = |game: &'static Rulebook| {
            let start = game.position(None, Scoring::Quick).expect("a game's start is a position");
            Table { game: Match::new(&start, Turn::You, Strategy::of(&start, game.about.play_depth)), previous: None }
        };
        let tables = Rc::new(GAMES.iter().map(table).collect());
        Self { tables, current: 0, analysis: None, picked: Vec::new(), hides_values: false, is_presented: false }
    }
}

impl Play {
    pub fn game(&self) -> &Match {
        &self.tables[self.current].game
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut Rc::make_mut(&mut self.tables)[self.current]
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// Gives the title of this one of [`GAMES`]. The listed game has that of whichever was opened last.
    pub fn title_of(&self, index: usize) -> &str {
        self.tables[index].game.position().game_title()
    }

    pub fn picked(&self) -> &[Spot] {
        &self.picked
    }

    pub fn hides_values(&self) -> bool {
        self.hides_values
    }

    pub fn is_presented(&self) -> bool {
        self.is_presented
    }

    pub fn can_undo(&self) -> bool {
        self.game().last_own_move().is_some()
    }

    pub fn can_bring_back(&self) -> bool {
        self.tables[self.current].previous.is_some()
    }

    /// `None` once the game is over.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().map(|(_, analysis)| analysis)
    }

    fn reply(&self) -> Option<&GameReply> {
        if let Analysis::Ready(reply) = self.analysis()? { Some(reply) } else { None }
    }

    pub fn appraisals(&self) -> Option<&Appraisals> {
        if let GameReply::Appraised(appraisals) = self.reply()? { Some(appraisals) } else { None }
    }

    pub fn computer_move(&self) -> Option<&str> {
        if let GameReply::Move(name) = self.reply()? { Some(name) } else { None }
    }

    pub(super) fn link(&self) -> Link {
        let (game, &Self { hides_values, is_presented, .. }) = (self.game(), self);
        let against = Some(game.strategy.method).filter(|_| !game.has_friend);
        let play = PlayKeys { against, iterations: game.strategy.iterations, hides_values, is_presented };
        Link { view: View::Play, turn: game.turn(), play, ..Link::to(game.document(), 0) }
    }

    /// `now` seeds a new game's random moves.
    pub(super) fn apply(&mut self, action: PlayAction, now: u64) -> Option<Notice> {
        let (mut game, picked) = (self.game().clone(), std::mem::take(&mut self.picked));
        match action {
            PlayAction::Choose(index) => {
                self.current = index.min(GAMES.len() - 1);
                return None;
            }
            PlayAction::Start(start, first) => {
                self.go_to(start.game);
                return self.replace(self.game().restarted(&start, first, now % 1_000_000));
            }
            PlayAction::Open(start, moves) => {
                self.go_to(start.game);
                let first = if moves.len().is_multiple_of(2) { Turn::You } else { Turn::Computer };
                let mut opened = self.game().restarted(&start, first, now % 1_000_000);
                moves.iter().for_each(|name| opened.play(name, None));
                return self.replace(opened);
            }
            PlayAction::Replay(played) => return self.replay(&played.0, &played.1, &played.2),
            PlayAction::BringBack => {
                let previous = self.table_mut().previous.take()?;
                self.replace(previous);
                return None;
            }
            PlayAction::Pick(spot) => {
                match pick(&game.position().choices(), &picked, spot.filter(|_| game.awaits_person())?) {
                    Picked::Begun(route) => self.picked = route,
                    Picked::Whole(name) => return self.apply(PlayAction::Move(name), now),
                }
            }
            PlayAction::Move(name) if game.awaits_person() && game.is_in_review() => return self.branch(&name),
            PlayAction::Move(name) if game.awaits_person() => game.play(&name, None),
            PlayAction::ComputerMove if game.awaits_computer() => {
                game.play(self.computer_move()?, Some(game.strategy.clone()));
            }
            PlayAction::Move(_) | PlayAction::ComputerMove => {}
            // The moves after the one that is shown go too, so the whole game is put aside.
            PlayAction::Undo if game.is_in_review() => {
                game.cut_back_to(game.last_own_move()?);
                self.replace(game);
                return Some(put_aside());
            }
            PlayAction::Undo => game.cut_back_to(game.last_own_move()?),
            PlayAction::Review(moves) => game.shown = moves.min(game.moves.len()),
            PlayAction::SetDepth(depth) => game.strategy.depth = depth,
            PlayAction::SetStrategy(strategy) => match strategy.applied_to(game.position()) {
                Ok(_) => game.strategy = strategy,
                Err(reason) => return Some(Notice::problem(reason)),
            },
            PlayAction::SetFriend(has_friend) => {
                // Whoever is about to move stays, and the computer takes the other seat.
                if game.has_friend && game.turn() == Turn::Computer {
                    game.first = game.first.other();
                }
                game.has_friend = has_friend;
            }
            PlayAction::HideValues(hides) => self.hides_values = hides,
            PlayAction::Present(is_on) => self.is_presented = is_on,
            PlayAction::Resume => self.analysis = None,
        }
        self.set_game(game)
    }

    fn go_to(&mut self, game: &Rulebook) {
        self.current = GAMES.iter().position(|known| std::ptr::eq(known, game)).unwrap_or(self.current);
    }

    fn set_game(&mut self, game: Match) -> Option<Notice> {
        let (had_no_limit, game) = (game.strategy.depth.or(self.game().strategy.depth).is_none(), game.settled());
        let depth = game.strategy.depth.filter(|_| had_no_limit);
        self.table_mut().game = game;
        depth.map(|depth| {
            Notice::note(format!("From here the game is too long to search to its end, so the depth is now {depth}."))
        })
    }

    /// A game in which a move was made is put aside, and not lost.
    fn replace(&mut self, next: Match) -> Option<Notice> {
        let table = self.table_mut();
        let would_displace_own_game = table.game.is_replay() && table.previous.is_some();
        if !table.game.moves.is_empty() && !would_displace_own_game {
            table.previous = Some(table.game.clone());
        }
        self.set_game(next)
    }

    /// A move from an earlier position. If it is the one that was played, the game is only stepped through.
    fn branch(&mut self, name: &str) -> Option<Notice> {
        let mut game = self.game().clone();
        if game.moves[game.shown].name == name {
            game.shown += 1;
            return self.set_game(game);
        }
        game.position().after(name)?;
        game.play(name, None);
        self.replace(game);
        Some(put_aside())
    }

    fn replay(&mut self, start: &Position, series: &Series, played: &SeriesGame) -> Option<Notice> {
        self.go_to(start.game);
        let was_begun = !self.game().moves.is_empty() && !self.game().is_replay();
        let mut game = Match { has_friend: true, ..self.game().restarted(start, Turn::You, played.seed) };
        for name in &played.moves {
            let side = Series::side_to_move(played.starter, start, game.position(), game.shown);
            game.play(name, Some(series.strategy(side, game.shown)));
        }
        self.replace(Match { shown: 0, ..game });
        was_begun.then(put_aside)
    }

    /// A link to the position of a game that is here leads back into that game.
    pub(super) fn arrive(&mut self, link: &Link) -> Option<Notice> {
        let start = || GAMES[0].position(None, Scoring::Quick).ok();
        let position = link.document.position().cloned().or_else(start)?;
        self.go_to(position.game);
        let mut notice = None;
        if !self.game().stands_at(&position, link.turn) {
            let previous = self.table_mut().previous.take_if(|previous| previous.stands_at(&position, link.turn));
            notice = (!self.game().moves.is_empty()).then(put_aside);
            self.replace(previous.unwrap_or_else(|| Match::new(&position, link.turn, self.game().strategy.clone())));
        }
        let (PlayKeys { against, iterations, hides_values, is_presented }, game) = (link.play, self.game().clone());
        let strategy = Strategy {
            method: against.unwrap_or(game.strategy.method),
            iterations: if against == Some(Method::MonteCarlo) { iterations } else { game.strategy.iterations },
            ..Strategy::of(&position, link.document.rules.depth)
        };
        self.set_game(Match { strategy, has_friend: against.is_none(), ..game });
        self.picked.clear();
        self.hides_values = hides_values;
        self.is_presented = is_presented;
        notice
    }

    /// Asks the worker about the position that is shown, unless that has been done.
    pub(super) fn analyse(&mut self) {
        let request = self.game().job().map(|job| Request::Game(job.into()));
        if self.analysis.as_ref().map(|(asked, _)| &**asked) != request.as_ref() {
            self.analysis = request.map(Rc::new).map(|request| (request.clone(), Analysis::Running(request)));
        }
    }

    pub(super) fn deliver(&mut self, request: &Rc<Request>, outcome: &Outcome) {
        if let Some((asked, analysis @ Analysis::Running(_))) = &mut self.analysis
            && Rc::ptr_eq(asked, request)
        {
            *analysis = match outcome.clone() {
                Ok(Reply::Game(reply)) => Analysis::Ready(reply.into()),
                Ok(_) => unreachable!("each request has one kind of reply"),
                Err(error) => Analysis::Refused(error),
            };
        }
    }

    pub(super) fn pause(&mut self) {
        if let Some((_, analysis @ Analysis::Running(_))) = &mut self.analysis {
            *analysis = Analysis::Paused;
        }
    }

    pub(super) fn leave(&mut self) {
        self.is_presented = false;
        self.picked.clear();
    }
}

fn put_aside() -> Notice {
    Notice::note("The game that you were playing is put aside.").offering("Bring it back", PlayAction::BringBack)
}

impl ViewAction for PlayAction {
    fn apply(&self, session: &mut Session) {
        // Back then returns to the game before.
        if matches!(self, Self::Start(..) | Self::Open(..) | Self::Choose(_)) {
            session.start_new_page();
        }
        if matches!(self, Self::Start(..) | Self::Open(..) | Self::Replay(_)) {
            session.handle(DialogAction::Close.into());
        }
        let now = session.now();
        let notice = session.state_mut::<Play>().apply(self.clone(), now);
        session.notify(notice);
        // The next action may be a queued one, and must not find the last position's move.
        session.prepare_view();
    }
}
