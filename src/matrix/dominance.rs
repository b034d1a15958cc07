//! Lines that a player need never pick, since another is as good against every reply.

use super::Matrix;
use crate::tree::Player;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Strike {
    pub player: Player,
    pub line: usize,
    /// This is the line that dominates it.
    pub by: usize,
    /// Whether that one is better against every reply, and never just as good.
    pub is_strict: bool,
}

impl Matrix {
    /// Gives the player's lines that these strikes leave.
    pub fn lines_left(&self, player: Player, strikes: &[Strike]) -> Vec<usize> {
        let is_struck = |line| strikes.iter().any(|strike| (strike.player, strike.line) == (player, line));
        (0..self.count(player)).filter(|&line| !is_struck(line)).collect()
    }

    /// They leave the value as it was. A strict one goes first, since a weak one may lose some of the best mixtures.
    pub(super) fn strikes(&self) -> Vec<Strike> {
        let mut strikes = Vec::new();
        loop {
            let found = [Player::Max, Player::Min].map(|player| self.dominated(player, &strikes)).concat();
            match found.iter().find(|strike| strike.is_strict).or(found.first()) {
                Some(&strike) => strikes.push(strike),
                None => return strikes,
            }
        }
    }

    /// The last line comes first, so that the first of two equal lines stays.
    fn dominated(&self, player: Player, strikes: &[Strike]) -> Vec<Strike> {
        let (own, replies) = (self.lines_left(player, strikes), self.lines_left(player.opponent(), strikes));
        let wins = |one: usize, other: usize| {
            let is_better =
                |&&reply: &&usize| player.prefers(self.score(player, one, reply), self.score(player, other, reply));
            replies.iter().filter(is_better).count()
        };
        let pairs = own.iter().rev().flat_map(|&line| own.iter().map(move |&by| (line, by)));
        let dominated = pairs.filter(|&(line, by)| line != by && wins(line, by) == 0);
        dominated.map(|(line, by)| Strike { player, line, by, is_strict: wins(by, line) == replies.len() }).collect()
    }
}
