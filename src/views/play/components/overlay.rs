//! What is drawn on the board besides the pieces: the last move, the legal ones, their values, and the best line.

use crate::ui::prelude::*;

use crate::game::{Appraisals, LegalMove, Spot};
use crate::scene::Point;
use crate::tree::{Board, Pieces};
use crate::ui::board::{CELL, Frame};
use crate::views::play::{LineMove, Play, Prospect, Verdict};

/// More would hide the board. A line that wins or loses is worth more room.
const MOST_DRAWN: usize = 3;
const MOST_DRAWN_TO_A_WIN: usize = 7;

pub(super) struct Overlay<'a> {
    play: &'a Play,
    pub legal: Vec<LegalMove>,
    /// The board before the last move, and that move's route.
    pub earlier: Option<(Board, Vec<Spot>)>,
    /// `None` while they are hidden, or not yet known.
    appraisals: Option<&'a Appraisals>,
    /// As much of the best line as is drawn.
    pub line: Vec<LineMove>,
}

/// Numbers a move of the best line, on the board and in the list.
pub(super) fn number(ply: usize) -> String {
    (ply + 1).to_string()
}

pub(super) fn class_of(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Win => "wins",
        Prospect::Draw => "draws",
        Prospect::Loss => "loses",
        Prospect::Estimate => "estimate",
    }
}

impl<'a> Overlay<'a> {
    pub fn new(play: &'a Play) -> Self {
        let (game, appraisals) = (play.game(), play.appraisals().filter(|_| !play.hides_values()));
        let earlier = game.shown().checked_sub(1).and_then(|index| {
            let before = game.position_at(index);
            Some((
                before.board(),
                before.choices().into_iter().find(|legal| legal.name == game.moves()[index].name)?.route,
            ))
        });
        let mut line =
            appraisals.filter(|_| play.picked().is_empty()).map_or(Vec::new(), |appraisals| game.best_line(appraisals));
        let is_decided = appraisals.and_then(Appraisals::best).is_some_and(|best| best.plies_to_end.is_some());
        // Hexapawn's nine squares have no room for more arrows.
        let has_room = play.position().board().pieces() != Some(Pieces::Pawns);
        line.truncate(if is_decided && has_room { MOST_DRAWN_TO_A_WIN } else { MOST_DRAWN });
        let legal = if game.ending().is_none() { game.position().choices() } else { Vec::new() };
        Self { play, legal, earlier, appraisals, line }
    }

    /// A move's verdict, and whether it is the search's choice.
    pub fn verdict(&self, legal: &LegalMove) -> Option<(Verdict, bool)> {
        let appraisals = self.appraisals?;
        Some((
            Verdict::of(appraisals.of(&legal.name)?, self.play.position()),
            appraisals.line.first() == Some(&legal.name),
        ))
    }

    /// Draws a move's value as one word.
    pub fn worth(&self, legal: &LegalMove) -> Option<Html> {
        let (verdict, is_best) = self.verdict(legal)?;
        Some(
            html! { <span class={classes!("worth", class_of(verdict.prospect), is_best.then_some("best"))}><b>{ verdict.word }</b></span> },
        )
    }

    /// Below the pieces, and above them.
    pub fn layers(&self, frame: Frame) -> [Html; 2] {
        let (game, picked, board) = (self.play.game(), self.play.picked(), self.play.position().board());
        let (mut below, mut above) = (Vec::new(), Vec::new());
        let moves_pieces = frame.pieces.are_moved();
        for &spot in self.earlier.iter().flat_map(|(_, route)| route) {
            below.push(if matches!(frame.pieces, Pieces::Discs | Pieces::Othello) {
                frame.ring(spot, "last", 46)
            } else {
                frame.tint(spot, "last")
            });
        }
        below.extend(picked.iter().map(|&spot| frame.tint(spot, "picked")));

        // A line of four that only the best line completes is drawn too.
        let foreseen = self.line.last().filter(|_| !frame.pieces.has_squares()).map(|last| last.legal.next.marked());
        match &foreseen.unwrap_or_else(|| game.position().marked())[..] {
            &[king] => below.push(frame.ring(king, "in-check", 48)),
            line @ [_, ..] => {
                below.push(
                    html! { <polyline class="four" points={points(line.iter().map(|&spot| frame.centre(spot)))} /> },
                );
                below.extend(
                    line.iter().filter(|_| frame.pieces == Pieces::Discs).map(|&spot| frame.ring(spot, "four", 46)),
                );
            }
            [] => {}
        }

        let following = self.legal.iter().filter(|legal| game.awaits_person() && legal.route.starts_with(picked));
        let mut next: Vec<Spot> = following.filter_map(|legal| legal.route.get(picked.len()).copied()).collect();
        next.dedup();
        for spot in next.into_iter().filter(|_| frame.pieces.are_black_and_white()) {
            match board.cells()[frame.index(spot)] {
                Some(_) if picked.is_empty() && matches!(frame.pieces, Pieces::Chess | Pieces::Pawns) => {}
                Some(_) => below.push(frame.ring(spot, "open", 45)),
                None => below.push(frame.ring(spot, "target", 13)),
            }
        }

        for (ply, step) in self.line.iter().enumerate().rev() {
            let (hue, route) = (step.player.pick("max", "min"), &step.legal.route);
            let centres: Vec<Point> = route.iter().map(|&spot| frame.centre(spot)).collect();
            let (shape, centre, radius) = match centres[..] {
                [] => continue,
                [only] => (
                    Html::default(),
                    only,
                    if frame.pieces == Pieces::Discs {
                        35
                    } else if frame.pieces == Pieces::Marks {
                        13
                    } else {
                        30
                    },
                ),
                [first, second, ..] if frame.pieces == Pieces::Pawns => {
                    (arrow(&centres), first + (second - first) * 0.36, 9)
                }
                [first, second, ..] => (arrow(&centres), first + (second - first) * 0.5, 15),
            };
            // A value stands at the foot of its cell.
            let rise = if frame.pieces == Pieces::Marks { 10.0 } else { 0.0 };
            let [x, y] = [centre.x, centre.y - rise].map(|length| (length as i32).to_string());
            above.push(html! {
                <g class={classes!("ghost", hue, moves_pieces.then_some("small"))}>
                    { shape }
                    <circle cx={x.clone()} cy={y.clone()} r={radius.to_string()} />
                    <text {x} {y}>{ number(ply) }</text>
                </g>
            });
        }
        [below, above].map(|parts| html! { <g>{ for parts }</g> })
    }

    /// Where pieces move, a square may be the end of several moves. So only the chosen piece's are shown, or the best.
    pub fn values(&self, frame: Frame) -> Html {
        let picked = self.play.picked();
        let mut taken = Vec::new();
        let value = |legal: &LegalMove| {
            let ((verdict, is_best), &spot) = (self.verdict(legal)?, legal.route.last()?);
            let is_shown =
                if picked.is_empty() { legal.route.len() == 1 || is_best } else { legal.route.starts_with(picked) };
            // The first of a pawn's promotions is to a queen.
            if !is_shown || taken.contains(&spot) {
                return None;
            }
            taken.push(spot);
            Some(html! {
                <span class={classes!("worth", class_of(verdict.prospect), is_best.then_some("best"))} style={frame.area(spot)}>
                    <span class="unseen">{ format!("{}: ", self.play.game().spelled(&legal.name)) }</span>
                    <b>{ verdict.word }</b>{ " " }<small>{ verdict.detail }</small>
                </span>
            })
        };
        self.legal.iter().filter_map(value).collect()
    }
}

fn points(points: impl Iterator<Item = Point>) -> String {
    points.map(|point| format!("{},{} ", point.x as i32, point.y as i32)).collect()
}

/// Through two centres or more. It starts and ends short of them, to leave the pieces in view.
fn arrow(centres: &[Point]) -> Html {
    let unit = |from: Point, to: Point| (to - from) * (CELL as f32 / (to.x - from.x).hypot(to.y - from.y));
    let (first, last) = (centres[0], centres[centres.len() - 1]);
    let (out, along) = (unit(first, centres[1]), unit(centres[centres.len() - 2], last));
    let (neck, across) = (last - along * 0.3, Point::new(-along.y, along.x) * 0.17);
    let shaft = [first + out * 0.25].into_iter().chain(centres[1..centres.len() - 1].iter().copied()).chain([neck]);
    html! { <><polyline points={points(shaft)} /><polygon points={points([neck + across, last - along * 0.02, neck - across].into_iter())} /></> }
}
