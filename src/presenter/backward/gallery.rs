//! Any game: the position that is being solved over those that its moves lead to, and below them its neighbours in the order.

use super::Moment;
use crate::choice::Choice;
use crate::game::{Outcome, SolvedPosition};
use crate::scene::{Anchor, Area, Form, Ink, Paint, Point, Shape, Stage, board_aspect, board_shapes, ems, fitted};
use crate::tree::Pieces;
use crate::wording::grouped;

/// This much room is kept under a board, for its outcome.
const CAPTION: f32 = 20.0;
/// “Black wins” needs this much.
const CAPTION_WIDTH: f32 = 62.0;
const GAP: f32 = 10.0;
const HEADING: f32 = 28.0;

pub(super) fn draw(moment: Moment, stage: &Stage) -> Vec<Shape> {
    let board = moment.story.start.board();
    let is_large = board.pieces().is_some_and(Pieces::has_squares);
    let height = (stage.height * if is_large { 0.17 } else { 0.125 }).clamp(40.0, 96.0);
    let size = Point::new(height * board_aspect(&board), height);
    let split = (2.2 * height + 2.0 * CAPTION + 66.0).max(stage.height - HEADING - 4.0 * (height + CAPTION + 4.0));
    let upper = Area { left: 0.0, top: 0.0, right: stage.width, bottom: split };
    let lower = Area { top: split + 6.0, bottom: stage.height, ..upper };
    let mut shapes = vec![Form::Box(upper, 10.0).painted(Paint::solid("band", Ink::LeafBand))];
    let position = moment.current().unwrap_or_else(|| moment.story.game.position(0));
    add_moves(moment, &position, upper, size, &mut shapes);
    if lower.height() >= HEADING + height + CAPTION {
        shapes.push(Form::Box(lower, 10.0).painted(Paint::solid("band", Ink::LeafBand)));
        add_order(moment, lower, size, &mut shapes);
    }
    shapes
}

fn heading(area: Area, text: String) -> Shape {
    Form::text(Point::new(area.left + 12.0, area.top + 15.0), 13.0, Anchor::Start, text).painted(Paint::NAME)
}

fn add_moves(moment: Moment, position: &SolvedPosition, area: Area, size: Point, shapes: &mut Vec<Shape>) {
    let mut moves = position.moves();
    let (total, slot) = (moves.len(), size.x.max(CAPTION_WIDTH) + GAP);
    let room = ((area.width() / slot) as usize).max(1);
    if let Some(best) = moves.iter().position(|one| one.is_best).filter(|&best| best >= room) {
        moves.swap(room - 1, best);
    }
    moves.truncate(room);
    let title = if moment.step == 0 { "The start" } else { "Just solved" };
    shapes.push(heading(area, title.into()));
    if !moment.story.game.is_impartial() && !position.is_over() {
        let at = Point::new(area.left + 12.0, area.top + 32.0);
        shapes.push(
            Form::text(at, 12.0, Anchor::Start, format!("{} to move", moment.story.mover_in(position)))
                .painted(Paint::CAPTION),
        );
    }
    if moment.story.game.has_grundy_numbers() {
        let at = Point::new(area.left + 12.0, area.top + 32.0);
        shapes.push(Form::text(at, 12.0, Anchor::Start, "G: Grundy number".into()).painted(Paint::CAPTION));
    }
    if total > room {
        let at = Point::new(area.left + 12.0, area.top + 48.0);
        shapes.push(
            Form::text(at, 12.0, Anchor::Start, format!("{room} of {} moves", grouped(total as u32)))
                .painted(Paint::CAPTION),
        );
    }

    let top = Area::around(Point::new(area.centre().x, area.top + 12.0 + size.y * 0.6), size.x * 1.2, size.y * 1.2);
    let fork = Point::new(top.centre().x, top.bottom + CAPTION + 2.0);
    let slot = (area.width() / moves.len().max(1) as f32).min(slot * 1.7);
    let is_solved = moment.has_solved(position.id);
    let mut labels = Vec::new();
    for (place, one) in moves.iter().enumerate() {
        let x = area.centre().x + (place as f32 - (moves.len() - 1) as f32 / 2.0) * slot;
        let body = Area::around(Point::new(x, area.bottom - CAPTION - 4.0 - size.y / 2.0), size.x, size.y);
        let is_best = one.is_best && is_solved;
        let above = Point::new(x, body.top - 13.0);
        let edge =
            Form::Bent(vec![fork, Point::new(fork.x, fork.y + 8.0), Point::new(x, fork.y + 8.0), body.at(0.5, 0.0)]);
        let edge = edge.painted(if is_best { Paint { width: 3.0, ..Paint::BEST_EDGE } } else { Paint::WAITING_EDGE });
        if is_best {
            labels.insert(0, edge)
        } else {
            shapes.push(edge)
        }
        let name = fitted(&one.name, (slot - 12.0) / 12.0);
        labels.push(Form::Box(Area::around(above, ems(&name) * 12.0 + 8.0, 17.0), 8.0).painted(Paint::PLATE));
        labels.push(Form::text(above, 12.0, Anchor::Middle, name).painted(if is_best {
            Paint::VALUE.filled(Ink::Best)
        } else {
            Paint::CAPTION
        }));
        add_card(moment, &one.next, body, &mut labels);
    }
    shapes.extend(labels);
    shapes.extend((moment.step > 0).then(|| Form::Box(top.grown(5.0), 11.0).painted(Paint::HALO)));
    add_card(moment, position, top, shapes);
}

/// The page turns once it is full, so that the positions hold still.
fn add_order(moment: Moment, area: Area, size: Point, shapes: &mut Vec<Shape>) {
    let (game, slot) = (&moment.story.game, Point::new(size.x.max(CAPTION_WIDTH) + GAP, size.y + CAPTION + 4.0));
    let across = (((area.width() - GAP) / slot.x) as usize).max(1);
    let room = across * ((area.height() - HEADING) / slot.y).max(1.0) as usize;
    let first = moment.step.saturating_sub(1) as usize / room * room;
    let shown = &game.order()[first..game.order().len().min(first + room)];
    let title = if shown.len() == game.order().len() {
        "Every position, from the end".into()
    } else {
        format!("Positions {} to {}, from the end", grouped(first as u32 + 1), grouped((first + shown.len()) as u32))
    };
    shapes.push(heading(area, title));
    let left = area.centre().x - across as f32 * slot.x / 2.0;
    for (place, &id) in shown.iter().enumerate() {
        let x = left + ((place % across) as f32 + 0.5) * slot.x;
        let y = area.top + HEADING + 2.0 + (place / across) as f32 * slot.y + size.y / 2.0;
        let body = Area::around(Point::new(x, y), size.x, size.y);
        shapes.extend((game.step_of(id) == moment.step).then(|| Form::Box(body.grown(4.0), 10.0).painted(Paint::HALO)));
        add_card(moment, &game.position(id), body, shapes);
    }
}

fn add_card(moment: Moment, position: &SolvedPosition, body: Area, shapes: &mut Vec<Shape>) {
    let (game, about) = (&moment.story.game, &moment.story.start.game.about);
    let winner = if position.outcome() == Outcome::Win { position.mover() } else { position.mover().opponent() };
    let (frame, text, caption) = match position.outcome() {
        _ if !moment.has_solved(position.id) => (Paint::PRUNED_NODE, Paint::CAPTION, "?".into()),
        Outcome::Loss if game.is_impartial() => {
            (Paint::line("loss", Ink::Cut, 2.2).filled(Ink::CutTint), Paint::VALUE.filled(Ink::Cut), "loss".into())
        }
        outcome if game.is_impartial() || outcome == Outcome::Draw => {
            (Paint::line("solved", Ink::LeafLine, 1.2).filled(Ink::Paper), Paint::CAPTION, outcome.keyword().into())
        }
        // Where the players differ, “win” would mean one of them on this card and the other on the next.
        _ => {
            let side = about.side(winner).replace("Player ", "P");
            let caption = if game.has_plain_scores() { format!("{side} wins") } else { position.value().typeset() };
            (
                Paint::line("won", Ink::of(winner), 2.0).filled(Ink::Band(winner, 0)),
                Paint::VALUE.filled(Ink::of(winner)),
                caption,
            )
        }
    };
    let grundy = position.grundy().filter(|_| moment.has_solved(position.id));
    let caption = grundy.map_or(caption.clone(), |number| format!("{caption}, G={number}"));
    shapes.push(Form::Box(body, body.height() * 0.12).painted(frame));
    shapes.extend(board_shapes(&position.board(), body.grown(-body.height() * 0.07)));
    let caption = fitted(&caption, (body.width().max(CAPTION_WIDTH) + GAP) / 11.0);
    shapes
        .push(Form::text(Point::new(body.centre().x, body.bottom + 12.0), 12.0, Anchor::Middle, caption).painted(text));
}
