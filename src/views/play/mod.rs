//! Play has a game against the computer or a friend. It never touches the open tree.

#[cfg(feature = "ui")]
pub(crate) mod components;
mod game;
mod picking;
mod state;
mod stored;
mod words;

use crate::tree::Pieces;
use std::any::Any;
use std::rc::Rc;

pub(crate) use game::{Match, solved_from};
pub(crate) use state::{Analysis, Play, PlayAction};
pub(crate) use words::{LineMove, Prospect, Verdict};

use crate::document::{END, Link, Turn, View};
use crate::game::GAMES;
use crate::jobs::{FoundTree, Outcome, Request};
use crate::session::records::{Places, Record, TabWork};
use crate::session::{Feature, Session, ViewAction};

const CHOSEN_GAME: &str = "view.game";
const SWITCHES: &str = "view.play";

pub(super) const FEATURE: &dyn Feature = &PlayView;

struct PlayView;

impl Feature for PlayView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Play::default())
    }

    fn draws_tree(&self) -> bool {
        false
    }

    fn fills_window(&self, session: &Session) -> bool {
        session.state::<Play>().is_presented()
    }

    /// The person's own pieces start at the bottom.
    fn turns_board(&self, session: &Session) -> bool {
        let game = session.state::<Play>().game();
        game.position().board().pieces().and_then(Pieces::top_side) == Some(game.player(Turn::You))
    }

    fn own_link(&self, session: &Session) -> Option<Link> {
        Some(session.state::<Play>().link())
    }

    fn link_label(&self) -> &'static str {
        "Link to this position"
    }

    fn featured_search(&self, session: &Session) -> Option<Link> {
        let mut document = session.state::<Play>().game().document();
        document.rules.depth = document.rules.depth.or(document.position().and_then(|position| position.cut_at()));
        Some(Link::to(document, END))
    }

    fn is_embedded_whole(&self) -> bool {
        true
    }

    fn visit_words(&self, session: &Session) -> (&'static str, &'static str) {
        let position = session.solution().document.position();
        let text = if position.is_some_and(|position| !position.game.about.players_keep_sides()) {
            "This is one search from that position, where MAX is whoever is to move. Other moves may show only a bound."
        } else if !session.state::<Play>().game().drawing_moves().is_empty() {
            "This tree does not know the draws by repetition, by the count of moves or for want of pieces, so it may differ from Play."
        } else {
            "This is one search from that position. Other moves may show only a bound."
        };
        (text, "Back to the game")
    }

    /// The search starts only once someone is looking.
    fn prepare(&self, session: &mut Session) {
        session.state_mut::<Play>().analyse();
    }

    fn present(&self, session: &mut Session) -> bool {
        PlayAction::Present(true).apply(session);
        true
    }

    fn arrive(&self, session: &mut Session, link: &Link) -> bool {
        session.show(View::Play);
        // A link that names no game leads to the one in progress.
        if link.document.position().is_some() || link.turn != Turn::You || link.play != Default::default() {
            let notice = session.state_mut::<Play>().arrive(link);
            session.notify(notice);
        }
        true
    }

    fn follow(&self, session: &mut Session, link: &Link) -> bool {
        session.start_new_page();
        self.arrive(session, link)
    }

    fn take_found(&self, session: &mut Session, found: &FoundTree) -> bool {
        let Some((position, record)) = found.link.document.position().zip(found.record.as_ref()) else { return false };
        let (start, moves) = position.game.record(record).unwrap_or((position.clone(), Vec::new()));
        PlayAction::Open(start, moves).apply(session);
        true
    }

    fn before_showing(&self, session: &mut Session, view: View) {
        if view != View::Play {
            session.state_mut::<Play>().leave();
        }
    }

    fn deliver(&self, session: &mut Session, request: &Rc<Request>, outcome: &Outcome) {
        session.state_mut::<Play>().deliver(request, outcome);
    }

    fn cancel(&self, session: &mut Session) {
        session.state_mut::<Play>().pause();
    }

    fn tab_work(&self) -> Option<&'static dyn TabWork> {
        Some(&stored::Games)
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        let play = session.state::<Play>();
        vec![
            Record::new(CHOSEN_GAME, GAMES[play.current].about.name),
            Record::new(SWITCHES, (play.hides_values(), play.is_presented())),
        ]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        let name: String = places.get(CHOSEN_GAME).unwrap_or_default();
        let index = GAMES.iter().position(|game| game.about.name == name).unwrap_or(0);
        let (hides_values, is_presented) = places.get(SWITCHES).unwrap_or_default();
        for action in
            [PlayAction::Choose(index), PlayAction::HideValues(hides_values), PlayAction::Present(is_presented)]
        {
            session.state_mut::<Play>().apply(action, 0);
        }
    }
}
