//! A table's value, and the mixture by which each side guarantees it.

use super::simplex::{Optimum, best_columns};
use super::{Matrix, Strike};
use crate::fraction::{Fraction, of_score, whole};
use crate::tree::Player;

#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub value: Fraction,
    pub strikes: Vec<Strike>,
    sides: [Side; 2],
}

#[derive(Clone, Debug)]
struct Side {
    mixture: Vec<Fraction>,
    is_unique: bool,
}

impl Solution {
    fn side(&self, player: Player) -> &Side {
        player.pick(&self.sides[0], &self.sides[1])
    }

    /// It gives no chance to a line that is struck out. With a saddle point, it is one line alone.
    pub fn mixture(&self, player: Player) -> &[Fraction] {
        &self.side(player).mixture
    }

    pub fn is_unique(&self, player: Player) -> bool {
        self.side(player).is_unique
    }

    /// It is `None` if each side has only one best mixture.
    pub fn other_mixtures(&self) -> Option<&'static str> {
        match [Player::Max, Player::Min].map(|player| self.is_unique(player)) {
            [true, true] => None,
            [false, true] => Some("MAX has other mixtures that are just as good."),
            [true, false] => Some("MIN has other mixtures that are just as good."),
            [false, false] => Some("Each side has other mixtures that are just as good."),
        }
    }
}

impl Matrix {
    pub fn solve(&self) -> Solution {
        let strikes = self.strikes();
        let sides = [Player::Max, Player::Min].map(|player| self.solve_for(player, &strikes));
        Solution { value: self.guarantee(Player::Max, &sides[0].mixture).0, strikes, sides }
    }

    pub fn has_saddle_point(&self) -> bool {
        self.showing_first(Player::Max).0 == self.showing_first(Player::Min).0
    }

    fn solve_for(&self, player: Player, strikes: &[Strike]) -> Side {
        let whole_table = self.optimum(player, &[]);
        let lines = self.lines_left(player, strikes);
        let pure = lines.iter().find(|&&line| self.worst_in(player, line) == self.showing_first(player.opponent()).0);
        let mut mixture = vec![whole(0); self.count(player)];
        match pure {
            Some(&line) => mixture[line] = whole(1),
            None if whole_table.is_unique => mixture = whole_table.mixture,
            None => {
                for (line, chance) in lines.into_iter().zip(self.optimum(player, strikes).mixture) {
                    mixture[line] = chance;
                }
            }
        }
        Side { mixture, is_unique: whole_table.is_unique }
    }

    /// It mixes the player's lines that are left, against every reply.
    fn optimum(&self, player: Player, strikes: &[Strike]) -> Optimum {
        let lines = self.lines_left(player, strikes);
        let cost = |own: usize, reply: usize| of_score(-player.view(self.score(player, own, reply)));
        let row = |reply: usize| lines.iter().map(|&own| cost(own, reply)).collect();
        best_columns(&(0..self.count(player.opponent())).map(row).collect::<Vec<_>>())
    }
}
