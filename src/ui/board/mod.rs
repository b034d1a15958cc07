//! A game's board at full size: a picture under a grid of clear buttons. Play and the position dialog share it.

mod chess_pieces;
mod dragging;
mod focus;
mod picture;

use crate::session::Session;
use crate::ui::prelude::*;

pub(crate) use focus::{keep_focus, move_focus};
pub(crate) use picture::{CELL, Frame, piece};

use super::controls::flag;
use crate::game::{About, Position, Spot};
use crate::tree::{Board, NodeId, Piece, Pieces};

/// Everything is given by the board's own columns and rows, however it is turned.
#[derive(Properties)]
pub(crate) struct GridProps {
    pub about: &'static About,
    pub board: Board,
    pub frame: Frame,
    pub on_pick: Callback<Spot>,
    /// The cells that can be chosen. `None` is all of them.
    #[prop_or_default]
    pub open: Option<Vec<Spot>>,
    /// The cell that was chosen last, in a move that is not yet whole.
    #[prop_or_default]
    pub picked: Option<Spot>,
    /// The cells whose pieces can be dragged.
    #[prop_or_default]
    pub movable: Vec<Spot>,
    #[prop_or_default]
    pub on_lift: Callback<Spot>,
    #[prop_or_default]
    pub on_drop: Callback<Option<Spot>>,
    /// The board before the last move, so that the move can be seen to happen.
    #[prop_or_default]
    pub earlier: Option<(Board, Vec<Spot>)>,
    /// SVG below the pieces, and above them.
    #[prop_or_default]
    pub layers: [Html; 2],
    /// HTML that is placed on the grid with [`Frame::area`].
    #[prop_or_default]
    pub children: Html,
}

impl PartialEq for GridProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub(crate) fn Grid(props: &GridProps) -> Html {
    let (frame, cells) = (props.frame, props.board.cells());
    let (cursor, drag) = (use_state_eq(|| None::<Spot>), dragging::use_drag(props));
    let is_open = |spot: Spot| props.open.as_ref().is_none_or(|open| open.contains(&spot));
    let is_columns = frame.pieces == Pieces::Discs;
    let spots: Vec<Spot> =
        frame.spots().filter(|&spot| frame.pieces.is_played_on(spot) && (!is_columns || spot.1 == 0)).collect();
    // Tab stops once on the board, and the arrow keys move within it.
    let stop = cursor
        .filter(|spot| spots.contains(spot))
        .or(spots.iter().copied().find(|&spot| is_open(spot)))
        .or(spots.first().copied());
    let button = |&spot: &Spot| {
        let column = (0..frame.rows).rev().map(|row| (spot.0, row));
        let (name, target) = if is_columns {
            let stack: Vec<String> = column
                .clone()
                .filter_map(|at| cells[frame.index(at)])
                .map(|piece| piece_name(props.about, frame.pieces, piece))
                .collect();
            let held = if stack.is_empty() { "empty".into() } else { format!("from the bottom: {}", stack.join(", ")) };
            (format!("Column {}, {held}", spot.0 + 1), column.clone().find(|&at| is_open(at)).unwrap_or(spot))
        } else {
            let held =
                cells[frame.index(spot)].map_or("empty".into(), |piece| piece_name(props.about, frame.pieces, piece));
            (format!("{}, {held}", frame.pieces.cell_name(spot)), spot)
        };
        let (set_cursor, (x, y)) = (cursor.setter(), frame.shown(spot));
        // A button that cannot be used keeps the focus, so that the keyboard's place survives the computer's turn.
        html! {
            <button type="button" class={classes!("spot", props.movable.contains(&spot).then_some("draggable"))} style={frame.area(spot)}
                data-spot={format!("{x} {y}")} tabindex={if stop == Some(spot) { "0" } else { "-1" }} aria-label={name}
                aria-disabled={flag(!is_open(target))} aria-pressed={(props.picked == Some(spot)).then_some("true")}
                onclick={props.on_pick.reform(move |_| target)} onfocus={move |_| set_cursor.set(Some(spot))} />
        }
    };
    html! {
        <div ref={drag.element} class={classes!("board", picture::class_of(frame.pieces), (frame.pieces == Pieces::Pawns).then_some("chess"))} role="group" aria-label="Board" translate="no"
            style={format!("--columns:{};--rows:{}", frame.columns, frame.rows)} onkeydown={move_focus}
            onpointerdown={&drag.on_pointer} onpointermove={&drag.on_pointer} onpointerup={&drag.on_pointer} onpointercancel={&drag.on_pointer}>
            { picture::picture(props, drag.held) }
            <>{ for spots.iter().map(button) }</>
            { picture::coordinates(frame, &props.board) }
            { props.children.clone() }
        </div>
    }
}

/// A node's position on an 8×8 board, which the tree can only show small. It cannot be played on.
pub(crate) fn still(app: &Session, start: &Position, node: NodeId) -> Option<Html> {
    let tree = app.tree();
    let (board, about) = (tree.board(node)?, &start.game.about);
    let frame = Frame::of(&board).filter(|frame| frame.pieces.has_squares())?;
    let frame = Frame { is_turned: app.is_board_turned(), ..frame };
    let before = tree.parent(node).and_then(|parent| start.at(tree, parent));
    let played = before
        .and_then(|before| before.choices().into_iter().find(|legal| Some(&*legal.name) == tree.move_label(node)));
    let tints = played.iter().flat_map(|legal| &legal.route).map(|&spot| frame.tint(spot, "last")).collect();
    let props =
        yew::props!(GridProps { about, board, frame, on_pick: Callback::noop(), layers: [tints, Html::default()] });
    Some(html! {
        <div class="board-frame still">
            <div class={classes!("board", picture::class_of(frame.pieces))} style="--columns:8;--rows:8" role="img" aria-label={format!("The position after {}", tree.full_title(node))}>
                { picture::picture(&props, None) }{ picture::coordinates(frame, &props.board) }
            </div>
        </div>
    })
}

/// Such as “X” or “White knight”.
pub(crate) fn piece_name(about: &About, pieces: Pieces, piece: Piece) -> String {
    format!("{} {}", about.side(piece.owner), pieces.figure_name(piece.figure)).trim_end().into()
}

/// One piece alone, as on a button.
pub(crate) fn piece_icon(pieces: Pieces, shown: Piece) -> Html {
    html! { <svg class="piece-icon" viewBox="0 0 100 100" aria-hidden="true">{ piece(pieces, shown) }</svg> }
}

fn path(class: &'static str, d: &'static str) -> Html {
    html! { <path {class} {d} /> }
}
