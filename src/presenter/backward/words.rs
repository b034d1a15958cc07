//! What is said about each position as it is solved.

use super::{BackwardStory, Moment};
use crate::choice::Choice;
use crate::explain::{Sentence, plain_chip};
use crate::game::{Outcome, SolvedPosition};
use crate::sorting::Sorting;
use crate::wording::{counted, excerpt, listed};

/// A line of the listing.
pub(crate) struct Line {
    pub indent: u8,
    pub text: &'static str,
    pub is_running: bool,
}

impl BackwardStory {
    /// Names whoever is to move in the position.
    pub fn mover_in(&self, position: &SolvedPosition) -> &'static str {
        if self.game.is_impartial() { "the player to move" } else { self.start.game.about.side(position.mover()) }
    }

    /// Such as “a win for X, in 3 plies”.
    pub fn verdict(&self, position: &SolvedPosition) -> String {
        let mut text = format!("a {}", position.outcome().keyword());
        if position.outcome() != Outcome::Draw {
            text += &format!(" for {}", self.mover_in(position));
        }
        text.extend(
            position.plies().filter(|&plies| plies > 0).map(|plies| format!(", in {}", counted(plies, "ply", "plies"))),
        );
        text
    }

    /// Gives the names of the best moves.
    pub fn best_moves(&self, position: &SolvedPosition) -> Vec<String> {
        position.moves().into_iter().filter(|one| one.is_best).map(|one| one.name).collect()
    }
}

impl Moment<'_> {
    pub fn sentence(self) -> Sentence {
        let story = self.story;
        let Some(position) = self.current() else {
            let count = counted(story.game.count(), "position", "positions");
            return format!(
                "The game has {count}. Use the play button to solve each one, from the end of the game backward."
            )
            .into();
        };
        // An empty board is written as dots alone, which would look like missing words.
        let name = match position.name() {
            name if name.chars().all(|c| c == '.') => "This position".into(),
            name => plain_chip(&name),
        };
        let moves = position.moves();
        let best = moves.iter().find(|one| one.is_best);
        let (played, next) = best.map(|best| (excerpt(&best.name), plain_chip(&best.next.name()))).unwrap_or_default();
        let verdict = story.verdict(&position);
        let mut text = match position.outcome() {
            _ if position.is_over() => format!("{name} ends the game. It is {verdict}."),
            _ if position.is_on_loop() => {
                format!(
                    "{name} is never settled, since neither side can force an end that it likes better than a loop. It is {verdict}."
                )
            }
            Outcome::Win if story.game.is_impartial() => {
                format!("{name} is a win: {played} leaves {next}, a loss for the other player.")
            }
            Outcome::Loss if story.game.is_impartial() => {
                format!("{name} is a loss: every move leaves a win for the other player.")
            }
            Outcome::Win => format!("{name} is {verdict}: the move {played} leads to {next}."),
            Outcome::Draw => format!("{name} is a draw: no move wins, but {played} does not lose."),
            Outcome::Loss => format!("{name} is {verdict}: every move loses, and {played} is the best of them."),
        };
        if !story.game.has_plain_scores() {
            text += &format!(" Its value is {}.", position.value().typeset());
        }
        if let Some(own) = position.grundy() {
            let mut reached: Vec<u32> = moves.iter().filter_map(|one| one.next.grundy()).collect();
            reached.order();
            reached.dedup();
            let numbers = listed(reached.iter().map(u32::to_string), reached.len(), 6);
            text += &match reached.len() {
                0 => " With no move, its Grundy number is 0.".into(),
                1 => format!(" Its moves reach only the Grundy number {numbers}, so its own is {own}."),
                7.. if own == 0 => " No move reaches the Grundy number 0, so that is its own.".into(),
                7.. => format!(" The least Grundy number that no move reaches is {own}, so that is its own."),
                _ => format!(" Its moves reach the Grundy numbers {numbers}, so its own is {own}."),
            };
        }
        text.into()
    }

    pub fn listing(self) -> Vec<Line> {
        let game = &self.story.game;
        let position = self.current();
        let is_over = position.as_ref().is_some_and(SolvedPosition::is_over);
        let is_on_loop = position.as_ref().is_some_and(SolvedPosition::is_on_loop);
        let outcome = position.as_ref().filter(|_| !is_over && !is_on_loop).map(SolvedPosition::outcome);
        let line = |indent, text, is_running| Line { indent, text, is_running };
        let first = if game.loop_score().is_some() {
            "while solved positions decide some p:"
        } else {
            "for each position p, from the end:"
        };
        let mut lines = vec![line(0, first, false), line(1, "if the game is over at p: read its score", is_over)];
        if game.has_plain_scores() {
            lines.push(line(1, "else if some move wins: p is a win", outcome == Some(Outcome::Win)));
            if game.can_be_drawn() {
                lines.push(line(1, "else if some move draws: p is a draw", outcome == Some(Outcome::Draw)));
            }
            lines.push(line(1, "else: p is a loss", outcome == Some(Outcome::Loss)));
        } else {
            lines.push(line(1, "else: p takes its best move's value", outcome.is_some()));
        }
        if game.has_grundy_numbers() {
            lines.push(line(1, "grundy(p) ← mex(grundy after each move)", position.is_some()));
        }
        if game.loop_score().is_some() {
            lines.push(line(0, "all the rest get a loop's score", is_on_loop));
        }
        lines
    }
}
