//! The games as storage holds them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::game::{Match, Played};
use super::state::{Play, Table};
use crate::choice::Choice;
use crate::game::{GAMES, Method, Rulebook, Scoring, Strategy};
use crate::session::Session;
use crate::session::records::{Added, TabWork, keyword_or_default, read_state, write_state};

const METHODS: [(Method, &str); 4] = [
    (Method::Random, "random"),
    (Method::AlphaBeta, "alpha-beta"),
    (Method::MonteCarlo, "monte-carlo"),
    (Method::Backward, "backward"),
];

#[derive(Serialize, Deserialize)]
struct StoredTable {
    game: StoredMatch,
    previous: Option<StoredMatch>,
}

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    start: String,
    first: String,
    /// Each move has its name, and the depth of the search that chose it.
    moves: Vec<(String, Option<u32>)>,
    depth: Option<u32>,
    setting: StoredOpponent,
}

#[derive(Serialize, Deserialize)]
struct StoredOpponent {
    /// The one in use comes first.
    strategies: Vec<StoredStrategy>,
    /// This says which strategy chose each move.
    choosers: Vec<Option<usize>>,
    has_friend: bool,
    seed: u64,
    shown: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredStrategy {
    method: String,
    depth: Option<u32>,
    iterations: u32,
    weights: String,
    quiescence: bool,
}

impl StoredStrategy {
    fn new(strategy: Strategy) -> Self {
        let Strategy { method, depth, iterations, weights, quiescence } = strategy;
        let (_, method) = METHODS.into_iter().find(|(known, _)| *known == method).expect("every method has a word");
        Self { method: method.into(), depth, iterations, weights, quiescence }
    }

    fn strategy(self) -> Option<Strategy> {
        let Self { method, depth, iterations, weights, quiescence } = self;
        let (method, _) = METHODS.into_iter().find(|(_, word)| *word == method)?;
        Some(Strategy { method, depth, iterations, weights, quiescence })
    }
}

impl StoredMatch {
    fn new(game: &Match) -> Self {
        let mut strategies = vec![game.strategy.clone()];
        let mut place_of = |strategy: &Strategy| {
            strategies.iter().position(|known| known == strategy).unwrap_or_else(|| {
                strategies.push(strategy.clone());
                strategies.len() - 1
            })
        };
        let choosers = game.moves.iter().map(|played| played.chooser.as_ref().map(&mut place_of)).collect();
        let strategies = strategies.into_iter().map(StoredStrategy::new).collect();
        let with_depth =
            |played: &Played| (played.name.clone(), played.chooser.as_ref().and_then(|chooser| chooser.depth));
        Self {
            start: game.positions[0].text(),
            first: game.first.keyword().into(),
            moves: game.moves.iter().map(with_depth).collect(),
            depth: game.strategy.depth,
            setting: StoredOpponent {
                strategies,
                choosers,
                has_friend: game.has_friend,
                seed: game.seed,
                shown: game.shown,
            },
        }
    }

    fn restored(self, rulebook: &'static Rulebook) -> Option<Match> {
        let StoredOpponent { strategies, choosers, has_friend, seed, shown } = self.setting;
        let strategies: Vec<Strategy> = strategies.into_iter().map(StoredStrategy::strategy).collect::<Option<_>>()?;
        let start = rulebook.position(Some(&self.start), Scoring::Quick).ok()?;
        let mut game = Match::new(&start, keyword_or_default(&self.first), strategies.first()?.clone());
        for (index, (name, _)) in self.moves.iter().enumerate() {
            game.play(name, choosers.get(index).and_then(|&place| strategies.get(place?)).cloned());
        }
        Some(Match { has_friend, seed, shown: shown.min(game.shown), ..game }.settled())
    }
}

pub(super) struct Games;

impl Games {
    fn index(&self, name: &str) -> usize {
        self.names().iter().position(|known| known == name).expect("the name is one of ours")
    }

    fn read(&self, name: &str, record: &str) -> Option<Table> {
        let rulebook = &GAMES[self.index(name)];
        let StoredTable { game, previous } = read_state(record)?;
        Some(Table { game: game.restored(rulebook)?, previous: previous.and_then(|stored| stored.restored(rulebook)) })
    }

    fn table<'a>(&self, session: &'a Session, name: &str) -> &'a Table {
        &session.state::<Play>().tables[self.index(name)]
    }

    fn table_mut<'a>(&self, session: &'a mut Session, name: &str) -> &'a mut Table {
        &mut Rc::make_mut(&mut session.state_mut::<Play>().tables)[self.index(name)]
    }
}

impl TabWork for Games {
    fn names(&self) -> Vec<String> {
        GAMES.iter().map(|game| format!("game.{}", game.about.name)).collect()
    }

    fn write(&self, session: &Session, name: &str) -> String {
        let Table { game, previous } = self.table(session, name);
        write_state(StoredTable { game: StoredMatch::new(game), previous: previous.as_ref().map(StoredMatch::new) })
    }

    fn is_readable(&self, record: &str) -> bool {
        read_state::<StoredTable>(record).is_some()
    }

    fn restore(&self, session: &mut Session, name: &str, record: &str) {
        if let Some(table) = self.read(name, record) {
            *self.table_mut(session, name) = table;
        }
    }

    fn catch_up(&self, session: &mut Session, name: &str, record: &str) -> bool {
        let Some(Table { game, previous }) = self.read(name, record) else { return false };
        let own = self.table(session, name);
        if game.moves.len() <= own.game.moves.len() || !game.begins_with(&own.game) {
            return false;
        }
        let previous = previous.or(own.previous.clone());
        *self.table_mut(session, name) = Table { game, previous };
        session.state_mut::<Play>().picked.clear();
        true
    }

    /// The other game becomes the one to bring back, unless all its moves are here already.
    fn keep_aside(&self, session: &mut Session, name: &str, record: &str) {
        let Some(Table { game: other, .. }) = self.read(name, record) else { return };
        if !other.moves.is_empty() && !self.table(session, name).game.begins_with(&other) {
            self.table_mut(session, name).previous = Some(other);
        }
    }

    fn import(&self, session: &mut Session, name: &str, record: &str, added: &mut Added) {
        if self.table(session, name).game.moves.is_empty() {
            self.restore(session, name, record);
            added.games += u32::from(!self.table(session, name).game.moves.is_empty());
        }
    }
}
