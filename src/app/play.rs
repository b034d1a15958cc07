//! A game against the computer. Each position is opened as a document, so its search is the one that Explore shows.

use std::rc::Rc;

use super::App;
use crate::document::{Document, END, Link, Source, Turn, View};
use crate::game::{GAMES, Position, Scoring};
use crate::search::Rules;
use crate::tree::ROOT;

#[derive(Clone, Default)]
pub(crate) struct Table {
    /// The game as Play last showed it.
    now: Option<Link>,
    pub earlier: Vec<Played>,
    /// What was open before Play, and its number. The other views go back to it.
    pub(super) parked: Option<(Link, u32)>,
}

#[derive(Clone)]
pub(crate) struct Played {
    pub from: Position,
    pub by: Turn,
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
    /// Opens the search from this position in Explore.
    Explain(Position),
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

    pub fn can_undo(&self) -> bool {
        self.earlier.iter().any(|played| played.by == Turn::You)
    }

    /// Works the history out from the new position, so that the browser's Back button and Undo need nothing special.
    pub(super) fn arrive(&mut self, link: &Link) {
        let (Some(position), before) = (link.document.position(), self.now.replace(link.clone())) else { return };
        let Some((from, by)) = before.as_ref().and_then(|before| Some((before.document.position()?, before.turn)))
        else {
            return;
        };
        let choice = from.choices().into_iter().find(|choice| choice.next == *position && other(by) == link.turn);
        if let Some(choice) = choice {
            self.earlier.push(Played { from: from.clone(), by, name: choice.name, spot: choice.spot });
        } else if from != position {
            self.earlier.truncate(self.earlier.iter().position(|played| played.from == *position).unwrap_or(0));
        }
    }
}

impl App {
    pub(super) fn play(&mut self, action: Play) {
        let Some(now) = self.session.document.position().filter(|_| self.view == View::Play) else { return };
        let (turn, depth) = (self.table.turn(), self.rules().depth);
        let after = |name: &str| {
            now.choices().into_iter().find(|choice| choice.name == name).map(|choice| (choice.next, other(turn), depth))
        };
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
                let depth = if std::ptr::eq(start.game, now.game) { depth } else { start.game.about.play_depth };
                Some((start, first, depth))
            }
            Play::SetDepth(depth) => Some((now.clone(), turn, depth)),
            Play::Explain(position) => return self.follow(Link::to(game_document(&position, self.rules()), END)),
            Play::Park(link) => return Rc::make_mut(&mut self.table).parked = Some((link, 0)),
        };
        if let Some((position, turn, depth)) = next {
            // A depth that fits late in a game may not fit earlier.
            let depth = position.fit(depth).map_or_else(|too_large| Some(too_large.deepest), |_| depth);
            let document = game_document(&position, Rules { depth, ..self.rules() });
            self.open(Link { view: View::Play, turn, ..Link::to(document, 0) }, None, None, false);
        }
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
    let depth = depth.or_else(|| {
        position
            .fit(None)
            .err()
            .map(|too_large| position.game.about.play_depth.unwrap_or(u32::MAX).min(too_large.deepest))
    });
    Link { document: game_document(&position, Rules { depth, ..Rules::default() }), ..link }
}

/// The position is read anew from its text, as it will be from the link: in Nim, MAX is whoever is to move.
fn game_document(position: &Position, rules: Rules) -> Document {
    let fresh =
        position.game.position(Some(&position.text()), Scoring::Quick).expect("a position's own text can be read");
    Document::new(Source::Game(fresh), rules)
}
