//! The sentence for each step of a matrix game.

use super::{Beat, Graph, MatrixMoment};
use crate::explain::{Sentence, plain_chip, toned};
use crate::fraction::{Fraction, brief, whole};
use crate::matrix::{Strike, line_noun};
use crate::tree::Player::{self, Max, Min};
use crate::wording::listed;

impl MatrixMoment<'_> {
    pub fn sentence(self) -> Sentence {
        let text = match (self.beat, self.graph()) {
            (_, Some(graph)) if self.dragged.is_some() => self.at_chance(graph),
            (Beat::Start, _) => {
                "MAX picks a row and MIN picks a column, and neither sees the other's choice. MIN pays what stands there.".into()
            }
            (Beat::RowMinima, _) => "Suppose that MAX has to show first. MIN then picks the least score in that row.".into(),
            (Beat::MaxShowsFirst, _) => {
                let (name, score) = self.shown_first(Max);
                format!("So MAX picks {name}, and is sure of {score}. That is the maximin.")
            }
            (Beat::MinShowsFirst, _) => {
                let (name, score) = self.shown_first(Min);
                format!("If MIN shows first, MAX takes that column's maximum. So MIN picks {name}, and pays at most {score}. That is the minimax.")
            }
            (Beat::Compared, _) => self.compared(),
            (Beat::Struck(place), _) => self.struck(self.story.solution.strikes[place]),
            (Beat::Lines, Some(graph)) => format!(
                "Let {} pick {} with chance {letter}. Each line is MAX's average against one {}, for every {letter}.",
                graph.player.title(),
                self.chip(graph.player, graph.lines[0]),
                line_noun(graph.player.opponent()),
                letter = graph.letter(),
            ),
            (Beat::WorstCase, Some(graph)) => format!(
                "Whoever knew {letter} would pick the {} line there. So {} wants the {letter} at which that edge is {}.",
                graph.player.pick("lowest", "highest"),
                graph.player.title(),
                graph.player.pick("highest", "lowest"),
                letter = graph.letter(),
            ),
            _ => self.solved(),
        };
        text.into()
    }

    fn chip(self, player: Player, line: usize) -> String {
        plain_chip(&self.story.matrix.name(player, line))
    }

    fn shown_first(self, player: Player) -> (String, String) {
        let (score, line) = self.story.matrix.showing_first(player);
        (self.chip(player, line), toned(player, &score.typeset()))
    }

    fn compared(self) -> String {
        let ((row, low), (column, high)) = (self.shown_first(Max), self.shown_first(Min));
        if self.story.matrix.has_saddle_point() {
            format!(
                "Both trees give {low}, so {row} against {column} is a saddle point. Neither side loses by showing first."
            )
        } else {
            format!(
                "Showing first cannot help, since the other side can then answer. The value is from {low} to {high}, and there is no saddle point."
            )
        }
    }

    fn struck(self, Strike { player, line, by, is_strict }: Strike) -> String {
        format!(
            "{} is {} {} for {} against every {}{}. So {} is dominated, and is struck out.",
            self.chip(player, by),
            if is_strict { "better than" } else { "at least as good as" },
            self.chip(player, line),
            player.title(),
            line_noun(player.opponent()),
            if self.strikes().iter().any(|earlier| earlier.player != player) { " that is left" } else { "" },
            self.chip(player, line),
        )
    }

    fn at_chance(self, graph: &Graph) -> String {
        let (matrix, player, chance) = (&self.story.matrix, graph.player, self.chance(graph));
        let (average, reply) = matrix.guarantee(player, &graph.mixture(matrix, &chance));
        let at = toned(player, &format!("{} = {}", graph.letter(), brief(&chance)));
        let gets = format!("{} {} on average", player.pick("MAX gets", "MIN pays"), brief(&average));
        if average == self.story.solution.value {
            return format!(
                "At {at}, {gets} {}. No {} does better.",
                player.pick("or more", "or less"),
                graph.letter()
            );
        }
        format!(
            "At {at}, {} would pick {}, and {gets}.",
            player.opponent().title(),
            self.chip(player.opponent(), reply)
        )
    }

    fn solved(self) -> String {
        let solution = &self.story.solution;
        let value = brief(&solution.value);
        let (max, min) = (self.plan(Max), self.plan(Min));
        if self.story.matrix.has_saddle_point() {
            return format!("The value is {value}. MAX is sure of it with {max}, and MIN pays no more with {min}.");
        }
        match self.graph() {
            Some(graph) => format!(
                "The edge is {} at {}. If {} picks {} with that chance, it {} {value} on average, whatever {} does.",
                graph.player.pick("highest", "lowest"),
                toned(graph.player, &format!("{} = {}", graph.letter(), brief(&self.chance(graph)))),
                graph.player.title(),
                self.chip(graph.player, graph.lines[0]),
                graph.player.pick("gets at least", "pays at most"),
                graph.player.opponent().title(),
            ),
            None => format!(
                "The value is {value}. By mixing {max}, MAX gets at least that on average, and MIN can hold it to that."
            ),
        }
    }

    fn plan(self, player: Player) -> String {
        let is_used = |(_, chance): &(usize, &Fraction)| **chance > whole(0);
        let lines: Vec<_> = self.story.solution.mixture(player).iter().enumerate().filter(is_used).collect();
        listed(lines.iter().map(|&(line, _)| self.chip(player, line)), lines.len(), 4)
    }
}
