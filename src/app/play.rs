//! A game against the computer. Each position is opened as a document, so its search is the one that Explore shows.

use std::rc::Rc;

use super::{Action, App, Notice};
use crate::document::{Document, END, Link, Source, Turn, View};
use crate::game::{GAMES, Position, Scoring};
use crate::search::Rules;
use crate::tree::{Player, ROOT};

#[derive(Clone, Default)]
pub(crate) struct Table {
    /// The game as Play last showed it.
    now: Option<Link>,
    pub earlier: Vec<Played>,
    /// Whether the user has cancelled a search, after which the computer waits to be asked.
    pub is_paused: bool,
    /// What was open before Play, and its number. The other views go back to it.
    pub(super) parked: Option<(Link, u32)>,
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Play {
    /// The user's move, by name.
    Move(String),
    /// The timer's beat. It does nothing unless it is the computer's turn.
    ComputerMove,
    Undo,
    /// With who moves first.
    Start(Position, Turn),
    SetDepth(Option<u32>),
    /// Opens the search from this position, to this depth, in Explore.
    Explain(Position, Option<u32>),
    /// For a page that opened in Play: what the other views are to show.
    Park(Link),
}

fn other(turn: Turn) -> Turn {
    if turn == Turn::You { Turn::Computer } else { Turn::You }
}

impl Table {
    pub fn turn(&self) -> Turn {
        self.now.as_ref().map_or(Turn::You, |link| link.turn)
    }

    /// Whether the document is a position from this game, as "Why this move?" opens.
    pub(super) fn holds(&self, document: &Document) -> bool {
        let now = self.now.iter().filter_map(|now| now.document.position());
        now.chain(self.earlier.iter().map(|played| &played.from)).any(|position| Some(position) == document.position())
    }

    pub fn can_undo(&self) -> bool {
        self.earlier.iter().any(|played| played.by == Turn::You)
    }

    /// Works the history out from the new position, so that the browser's Back button and Undo need nothing special.
    pub(super) fn arrive(&mut self, link: &Link) {
        self.is_paused = false;
        let (Some(position), before) = (link.document.position(), self.now.replace(link.clone())) else { return };
        let Some((from, by)) = before.as_ref().and_then(|before| Some((before.document.position()?, before.turn)))
        else {
            return;
        };
        let choice = from.choices().into_iter().find(|choice| choice.next == *position && other(by) == link.turn);
        if let Some(choice) = choice {
            self.earlier.push(Played {
                from: from.clone(),
                by,
                depth: before.as_ref().and_then(|before| before.document.rules.depth),
                name: choice.name,
                spot: choice.spot,
            });
        } else if from != position {
            self.earlier.truncate(self.earlier.iter().position(|played| played.from == *position).unwrap_or(0));
        }
    }
}

impl App {
    pub(super) fn play(&mut self, action: Play) {
        let Some(now) = self.solution.document.position().filter(|_| self.view == View::Play) else { return };
        let (turn, depth) = (self.table.turn(), self.rules().depth);
        let after = |name: &str| {
            now.choices().into_iter().find(|choice| choice.name == name).map(|choice| (choice.next, other(turn), depth))
        };
        // Back then returns to the game before.
        let is_new_game = matches!(action, Play::Start(..));
        let next = match action {
            Play::Move(name) if turn == Turn::You => after(&name),
            Play::ComputerMove if turn == Turn::Computer => self.best_move().and_then(after),
            Play::Move(_) | Play::ComputerMove => None,
            Play::Undo => self
                .table
                .earlier
                .iter()
                .rfind(|played| played.by == Turn::You)
                .map(|played| (played.from.clone(), Turn::You, depth)),
            Play::Start(start, first) => {
                let depth = if std::ptr::eq(start.game, now.game) { depth } else { None };
                Some((start, first, depth))
            }
            Play::SetDepth(depth) => Some((now.clone(), turn, depth)),
            Play::Explain(position, depth) => return self.explain(&position, depth),
            Play::Park(link) => return Rc::make_mut(&mut self.table).parked = Some((link, 0)),
        };
        if let Some((position, turn, depth)) = next {
            let document = game_document(&position, depth);
            self.open(Link { view: View::Play, turn, ..Link::to(document, 0) }, None, None, is_new_game);
        }
    }

    fn explain(&mut self, position: &Position, depth: Option<u32>) {
        let is_relative = position.game.about.sides == [Player::Max.title(), Player::Min.title()];
        let sides = if is_relative { " It starts afresh, so MAX is whoever is to move there." } else { "" };
        let text = format!("This is one search from that position. Other moves may show only a bound.{sides}");
        self.follow(Link::to(game_document(position, depth), END));
        self.notify_once_landed(Notice {
            offer: Some(("Back to the game", Box::new(Action::Show(View::Play)))),
            ..Notice::note(text)
        });
    }

    pub fn best_move(&self) -> Option<&str> {
        self.tree().move_label(self.trace().best_child(ROOT, END)?)
    }

    /// The link that a change of view leads to, where that involves Play.
    pub(super) fn link_across_play(&self, view: View) -> Option<Link> {
        let own = Link { view, mode: self.mode, turn: Turn::You, ..self.link() };
        match &*self.table {
            Table { now: Some(now), .. } if view == View::Play => Some(now.clone()),
            Table { parked: Some((link, _)), .. } if self.view == View::Play && view != View::Present => {
                Some(Link { view, mode: self.mode, ..link.clone() })
            }
            _ => (view == View::Play || self.view == View::Play).then_some(own),
        }
    }
}

/// Any link to Play becomes one to a game that can be played.
pub(super) fn playable(link: Link) -> Link {
    let start = || GAMES[0].position(None, Scoring::Quick).expect("a game's start is a position");
    let (position, depth) = match link.document.position() {
        Some(position) => (position.clone(), link.document.rules.depth.map(|depth| depth.max(1))),
        None => (start(), None),
    };
    let depth = depth.or(position.game.about.play_depth.filter(|_| !position.is_nearly_over()));
    Link { document: game_document(&position, depth), ..link }
}

/// The position is read anew from its text, as it will be from the link: in Nim, MAX is whoever is to move.
fn game_document(position: &Position, depth: Option<u32>) -> Document {
    let fresh =
        position.game.position(Some(&position.text()), Scoring::Quick).expect("a position's own text can be read");
    Document::new(Source::Game(fresh), Rules { depth, ..Rules::default() })
}
