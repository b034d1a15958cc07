//! With plain scoring every win is worth the same, so the best path may dawdle. That surprises people.

use super::{Position, Scoring, WinScore};
use crate::score::Score;
use crate::search::Trace;
use crate::tree::{NodeId, Opponent, Player, Positions, ROOT, Tree};
use crate::wording::counted;

/// Says so if the winner can force the same result in fewer moves than the best path takes.
pub(crate) fn faster_win(position: &Position, trace: &Trace) -> Option<String> {
    let (tree, value) = (trace.tree(), trace.value());
    if trace.rules().algorithm.samples() || trace.rules().opponent != Opponent::Perfect {
        return None;
    }
    let winner = [Player::Max, Player::Min].into_iter().find(|player| player.view(value) >= position.smallest_win())?;
    let shown = trace.best_line().len() as u32 - 1;
    if position.scoring() != Scoring::Plain || position.game.about.win != WinScore::Flat {
        return None;
    }
    let win = Win { tree, winner, value };
    let fewest = (1..shown).find(|&moves| win.is_forced(ROOT, moves))?;
    let is_to_move = tree.kind(ROOT).player() == Some(winner);
    let first = tree.children(ROOT).find(|&child| is_to_move && win.is_forced(child, fewest - 1));
    let [max, min] = position.game.about.sides;
    Some(format!(
        "There is a faster win: {} can force one in {}{}, and the path shown takes {shown}. Plain scoring counts \
         every win alike, and scoring=quick prefers the fastest.",
        winner.pick(max, min),
        counted(fewest, "move", "moves"),
        first.map_or(String::new(), |child| format!(" with {}", tree.title(child))),
    ))
}

struct Win<'a> {
    tree: &'a Tree,
    winner: Player,
    value: Score,
}

impl Win<'_> {
    fn is_forced(&self, node: NodeId, moves: u32) -> bool {
        let mut children = self.tree.children(node);
        if self.tree.is_leaf(node) {
            self.tree.value(node).is_some_and(|score| !self.winner.prefers(self.value, score))
        } else if moves == 0 {
            false
        } else if self.tree.kind(node).player() == Some(self.winner) {
            children.any(|child| self.is_forced(child, moves - 1))
        } else {
            children.all(|child| self.is_forced(child, moves - 1))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rulebook;
    use crate::search::{Rules, search};

    fn remark(board: &str, scoring: Scoring) -> Option<String> {
        let position = Rulebook::named("tic-tac-toe").unwrap().position(Some(board), scoring).unwrap();
        faster_win(&position, &search(&position.tree(None).unwrap(), &Rules::default()).unwrap())
    }

    #[test]
    fn a_slow_win_is_pointed_out_for_either_side() {
        for (board, side) in [("..O.XO..X", "X"), ("..X.OX..Oo", "O")] {
            // The first cell wins at once, so the line is already the fastest.
            assert_eq!(remark(board, Scoring::Plain), None, "{side}");
        }
        for (board, side) in [("X..OX.O..", "X"), ("O..XO.X..o", "O")] {
            let remark = remark(board, Scoring::Plain).unwrap();
            assert!(remark.contains(&format!("{side} can force one in 1 move with c3")), "{remark}");
        }
    }

    #[test]
    fn quick_scoring_and_draws_need_no_remark() {
        assert_eq!([remark("X..OX.O..", Scoring::Quick), remark("X...O....", Scoring::Plain)], [None, None]);
    }
}
