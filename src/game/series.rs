//! A match: two strategies play a seeded series of games, to learn whether one is the better.

use serde::{Deserialize, Serialize};

use super::referee::{Ending, Referee};
use super::strategy::{Method, Strategy, move_seed};
use super::{MoveError, Position, Scoring};
use crate::progress::{
    Phase, {self},
};
use crate::score::Score;
use crate::tree::Player;
use crate::wording::counted;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum SeriesError {
    #[error("Give an even number of games from 2 to {MOST_GAMES}, so that each side begins as often.")]
    GameCount,
    #[error("Give the seed as a whole number, from 0.")]
    Seed,
}

/// Each pair of games opens with this many random plies, or every pair would be the same two games.
pub(crate) const OPENING_PLIES: usize = 2;
pub(crate) const SERIES_NAMES: [&str; 2] = ["Setting A", "Setting B"];
const MOST_GAMES: u32 = 200;
/// A game that could go on for ever is stopped here.
const MOST_PLIES: usize = 160;
/// In a stopped game, a lead of this much under the default weights wins.
const WINNING_LEAD: Score = Score::whole(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    pub strategies: [Strategy; 2],
    pub games: u32,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeriesGame {
    /// Which of the two strategies made the first move.
    pub starter: usize,
    /// Which of them won.
    pub winner: Option<usize>,
    pub reason: String,
    pub seed: u64,
    pub moves: Vec<String>,
}

impl Series {
    /// With the numbers as they were typed.
    pub fn new(strategies: [Strategy; 2], games: &str, seed: &str) -> Result<Self, SeriesError> {
        let games =
            games.trim().parse().ok().filter(|games: &u32| (2..=MOST_GAMES).contains(games) && games.is_multiple_of(2));
        let games = games.ok_or(SeriesError::GameCount)?;
        Ok(Self { strategies, games, seed: seed.trim().parse().map_err(|_| SeriesError::Seed)? })
    }

    /// The score, and what it shows.
    pub fn report(&self, games: &[SeriesGame]) -> [String; 2] {
        let wins = [0, 1].map(|side| games.iter().filter(|game| game.winner == Some(side)).count() as u32);
        let ([first, second], drawn) = (SERIES_NAMES, games.len() as u32 - wins[0] - wins[1]);
        let (leader, percent) =
            (SERIES_NAMES[usize::from(wins[1] > wins[0])], (chance_of_lead(wins) * 100.0).round() as u32);
        let meaning = match percent {
            _ if wins[0] == wins[1] => "Neither did better.".into(),
            0 => format!("{leader} looks stronger: equal players would be this far apart in under 1% of matches."),
            1..=5 => format!(
                "{leader} looks stronger: equal players would be this far apart in about {percent}% of matches."
            ),
            _ => format!(
                "That may be luck: equal players would be this far apart in about {percent}% of matches. More games can tell."
            ),
        };
        let [one, other] = self.strategies.each_ref().map(Strategy::describe_fully);
        let settings = format!("{first} was {one}. {second} was {other}. The seed was {}.", self.seed);
        [
            format!(
                "{first} won {}, {second} won {}, and {}",
                wins[0],
                wins[1],
                counted(drawn, "was drawn", "were drawn")
            ),
            format!("{meaning} {settings}"),
        ]
    }

    /// The games come in pairs, with one opening and the sides swapped, so that luck in the opening cancels out.
    pub fn play(&self, start: &Position) -> Result<Vec<SeriesGame>, MoveError> {
        let game = |number: u32| {
            progress::report(Phase::Playing, number, self.games);
            self.play_game(start, number as usize % 2, self.seed.wrapping_mul(1_000).wrapping_add((number / 2).into()))
        };
        (0..self.games).map(game).collect()
    }

    /// Gives which of the two strategies is to move in a position, which is this many plies from the start.
    pub fn side_to_move(starter: usize, start: &Position, position: &Position, plies_played: usize) -> usize {
        if position.has_mover_of(start, plies_played) { starter } else { 1 - starter }
    }

    /// The strategy that chooses that side's move after this many plies.
    pub fn strategy(&self, side: usize, plies_played: usize) -> Strategy {
        let own = self.strategies[side].clone();
        if plies_played < OPENING_PLIES { Strategy { method: Method::Random, ..own } } else { own }
    }

    fn play_game(&self, start: &Position, starter: usize, seed: u64) -> Result<SeriesGame, MoveError> {
        let (mut position, mut referee, mut moves) = (start.afresh(Scoring::Quick), Referee::default(), Vec::new());
        let Ending { winner, reason } = loop {
            let is_stopped = start.game.about.is_endless && moves.len() == MOST_PLIES;
            if let Some(ending) = referee.ending(&position).or(is_stopped.then(|| adjudicate(&position))) {
                break ending;
            }
            let strategy = self.strategy(Self::side_to_move(starter, start, &position, moves.len()), moves.len());
            let name = strategy.choose(&position, move_seed(seed, moves.len()), &referee.drawing_moves(&position))?;
            referee.pass_through(&position);
            position = position.after(&name).ok_or(MoveError::Illegal)?.afresh(Scoring::Quick);
            moves.push(name);
        };
        let to_move = Self::side_to_move(starter, start, &position, moves.len());
        let winner = winner.map(|player| if player == position.mover() { to_move } else { 1 - to_move });
        Ok(SeriesGame { starter, winner, reason, seed, moves })
    }
}

fn adjudicate(position: &Position) -> Ending {
    let lead = position.evaluated_by("", true).map_or(Score::ZERO, |judged| judged.working().total);
    let winner = Player::BOTH.into_iter().find(|player| player.view(lead) >= WINNING_LEAD);
    let reason = format!("It was stopped after {MOST_PLIES} plies, with the default estimate at {}.", lead.typeset());
    Ending { winner, reason }
}

/// How often two equal players would split the decided games at least this unevenly, in either's favour.
pub(super) fn chance_of_lead(wins: [u32; 2]) -> f64 {
    let (games, fewer) = (wins[0] + wins[1], wins[0].min(wins[1]));
    let ways = (0..=fewer).scan(1.0, |ways, taken| {
        Some(std::mem::replace(ways, *ways * f64::from(games - taken) / f64::from(taken + 1)))
    });
    (2.0 * ways.sum::<f64>() / 2.0_f64.powi(games as i32)).min(1.0)
}
