//! What Play says: whose turn it is, what each move is worth, and how best play goes on.

use super::{Analysis, Match, Play};
use crate::document::Turn;
use crate::game::{Appraisal, Appraisals, Captures, LegalMove, Position};
use crate::score::Score;
use crate::tree::Player;
use crate::views::play::game::Played;
use crate::wording::{capitalized, counted};

const PASS: &str = "pass";

/// For whoever makes the move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prospect {
    Win,
    Draw,
    Loss,
    Estimate,
}

/// A move's value, in words where it is certain.
#[derive(Debug, PartialEq)]
pub(crate) struct Verdict {
    pub prospect: Prospect,
    /// Such as “Win” or “+0.3”.
    pub word: String,
    /// Such as “in 2 moves”. It may be empty.
    pub detail: String,
}

/// A move of the best line.
pub(crate) struct LineMove {
    pub legal: LegalMove,
    /// Whose colour it has.
    pub player: Player,
    /// The sentence that tells it, before and after the move's name.
    pub words: [String; 2],
}

impl Verdict {
    pub fn of(appraisal: &Appraisal, position: &Position) -> Self {
        let Appraisal { value, is_exact, plies_to_end, .. } = *appraisal;
        let Some(plies) = plies_to_end else {
            let sign = if value > Score::ZERO { "+" } else { "" };
            return match is_exact {
                true => Self { prospect: Prospect::Draw, word: "Draw".into(), detail: String::new() },
                false => Self {
                    prospect: Prospect::Estimate,
                    word: format!("{sign}{}", value.typeset()),
                    detail: "estimate".into(),
                },
            };
        };
        let detail = match position.margin(value) {
            Some(margin) => format!("by {margin}{}", if is_exact { "" } else { " or more" }),
            // A player may move twice in a row there.
            None if position.game.about.is_listed() => format!("in {}", counted(plies, "ply", "plies")),
            None => format!("in {}", counted(plies.div_ceil(2), "move", "moves")),
        };
        let (prospect, word) =
            if position.mover().view(value) > Score::ZERO { (Prospect::Win, "Win") } else { (Prospect::Loss, "Lose") };
        Self { prospect, word: word.into(), detail }
    }
}

impl Appraisals {
    pub fn best(&self) -> Option<&Appraisal> {
        self.of(self.line.first()?)
    }

    pub fn of(&self, name: &str) -> Option<&Appraisal> {
        self.moves.iter().find(|appraisal| appraisal.name == name)
    }
}

impl Match {
    /// Whose colour a seat has. In Nim, the first to move has MAX's.
    pub fn player(&self, turn: Turn) -> Player {
        let starter = self.positions[0].mover();
        if turn == self.first { starter } else { starter.opponent() }
    }

    /// Such as “You”, “The computer” or, between friends, “White”.
    pub fn name(&self, turn: Turn) -> &'static str {
        let about = &self.position().game.about;
        match turn {
            _ if self.names_sides() && about.players_keep_sides() => about.side(self.player(turn)),
            _ if self.names_sides() => self.player(turn).pick("Player 1", "Player 2"),
            Turn::You => "You",
            Turn::Computer => "The computer",
        }
    }

    /// Such as “You win” or “White wins”.
    fn does(&self, turn: Turn, verb: &str) -> String {
        format!("{} {}", self.name(turn), self.agreeing(turn, verb))
    }

    fn agreeing(&self, turn: Turn, verb: &str) -> String {
        format!("{verb}{}", if turn == Turn::You && !self.names_sides() { "" } else { "s" })
    }

    /// A move's name as a sentence holds it.
    pub fn spelled(&self, name: &str) -> String {
        (self.position().game.spell_out)(name)
    }

    /// What the best move comes to, in a few words.
    pub fn headline(&self, appraisals: &Appraisals) -> Option<String> {
        let (best, position) = (appraisals.best()?, self.position());
        // A capital would turn chess's b4 into a bishop's move.
        let name = Some(self.spelled(&best.name))
            .map(|name| if name.contains(' ') || name == PASS { capitalized(&name) } else { name })?;
        Some(match Verdict::of(best, position).prospect {
            Prospect::Win if best.plies_to_end == Some(1) => format!("{name} wins at once"),
            Prospect::Win => format!("{name} forces a win"),
            Prospect::Loss => "Every move loses".into(),
            _ if appraisals.moves.len() == 1 => format!("{name} is the only move"),
            Prospect::Draw if appraisals.moves.iter().all(|other| other.is_exact && other.value == best.value) => {
                "Every move draws".into()
            }
            Prospect::Draw => format!("{name} holds the draw"),
            Prospect::Estimate => format!("{name} looks best"),
        })
    }

    pub fn best_line(&self, appraisals: &Appraisals) -> Vec<LineMove> {
        let mut position = self.position().clone();
        let step = |(ply, name): (usize, &String)| {
            let legal = position.choices().into_iter().find(|legal| legal.name == *name)?;
            let (turn, mover) = (self.turn_in(&position, self.shown + ply), position.mover());
            let end = match legal.next.outcome().map(|score| mover.view(score).signum()) {
                Some(1) => format!(", and {}.", self.agreeing(turn, "win")),
                Some(0) => ", and it is a draw.".into(),
                Some(_) => format!(", and {}.", self.agreeing(turn, "lose")),
                None => ".".into(),
            };
            position = legal.next.clone();
            Some(LineMove {
                legal,
                player: self.player(turn),
                words: [
                    if name == PASS { format!("{} must ", self.name(turn)) } else { self.does(turn, "play") + " " },
                    end,
                ],
            })
        };
        appraisals.line.iter().enumerate().map_while(step).collect()
    }
}

impl Play {
    pub fn status(&self) -> String {
        let (game, position) = (self.game(), self.position());
        let (turn, about) = (game.turn(), &position.game.about);
        let last = game.shown.checked_sub(1).filter(|_| game.names_sides() || turn == Turn::You || game.is_in_review());
        let last = last.map_or(String::new(), |index| {
            let Played { name, chooser } = &game.moves[index];
            // A pasted game's moves are not the computer's.
            let is_pasted = chooser.is_none() && game.turn_at(index) == Turn::Computer && !game.names_sides();
            let who = if is_pasted { about.side(position.mover().opponent()) } else { game.name(game.turn_at(index)) };
            if name == PASS { format!("{who} passed. ") } else { format!("{who} played {}. ", game.spelled(name)) }
        });
        if let Some(ending) = game.ending() {
            if position.is_cut_off() {
                return format!("{last}{}", ending.reason);
            }
            let winner = ending.winner.map(|player| if player == position.mover() { turn } else { turn.other() });
            let result = winner.map_or("It is a draw".into(), |winner| game.does(winner, "win"));
            return format!("{last}{} {result}.", ending.reason).replace("  ", " ").trim().into();
        }
        let is_stopped =
            game.is_in_review() || matches!(self.analysis(), Some(Analysis::Paused | Analysis::Refused(_)));
        let duty = match position.choices().first().filter(|_| game.awaits_person()) {
            Some(only) if only.name == PASS => " There is no square to play, so pass.",
            Some(first) if about.captures == Captures::Forced && first.name.contains('x') => " A capture is forced.",
            _ => "",
        };
        let standing = match turn {
            _ if game.names_sides() => format!("{} is to move.", game.name(turn)),
            Turn::Computer if is_stopped => "It is the computer's move.".into(),
            Turn::Computer => "The computer is choosing…".into(),
            Turn::You if about.players_keep_sides() => format!("Your move, as {}.", about.side(position.mover())),
            Turn::You => "Your move.".into(),
        };
        format!("{last}{standing}{duty}")
    }
}
