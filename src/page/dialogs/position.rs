//! A game's position, typed, pasted or set up on the board.

use crate::ui::form::form;
use crate::ui::prelude::*;
use crate::views::backward::{Backward, BackwardAction};
use crate::views::play::{Play, PlayAction};

use crate::document::{Document, View};
use crate::game::{GAMES, Position, Rulebook, Scoring, Spot};
use crate::jobs::FoundTree;
use crate::search::Rules;
use crate::tree::{Board, Piece, Player};
use crate::ui::board::{Frame, Grid, piece_icon, piece_name};
use crate::ui::browser::value_of;
use crate::ui::controls::{button, flag, group, labelled, paragraph, select};
use crate::ui::store::{Connected, KeptText, Store};

const FIELDS: &str = "position.";

/// A board as it is being set up, which need not yet be a position.
#[derive(Clone)]
struct Arrangement {
    game: &'static Rulebook,
    board: Board,
    mover: Player,
    text: Callback<String>,
    /// Who moves, and then each cell as its piece's place in the palette.
    kept: Callback<String>,
}

#[component]
pub(super) fn PositionDialog(Connected { app }: &Connected) -> Html {
    let is_in_play = app.view() == View::Play;
    let first_game = GAMES[0].position(None, Scoring::Quick).expect("a game's start is a position");
    let in_play = app.state_if_loaded::<Play>().map_or(&first_game, Play::position);
    let is_backward = app.view() == View::Backward;
    let shown = if is_backward { &app.state::<Backward>().document } else { &app.solution().document };
    let at_hand = if is_in_play { in_play } else { shown.position().unwrap_or(in_play) };
    let at_hand = if at_hand.game.about.is_listed() { &first_game } else { at_hand };
    let (name, brush) = (app.dialog_field(format!("{FIELDS}game"), at_hand.game.about.name), use_state(|| 0));
    let game = Rulebook::named(&name.text).ok().filter(|_| !is_in_play).unwrap_or(at_hand.game);
    let Ok(start) = game.position(None, Scoring::Plain) else { return Html::default() };
    let first = if std::ptr::eq(game, at_hand.game) { at_hand } else { &start };
    let field = |part: &str, default: &str| app.dialog_field(format!("{FIELDS}{}.{part}", game.about.name), default);
    let (text, kept) = (field("text", &first.text()), field("board", ""));
    let position = game.position(Some(&text.text), Scoring::Plain);

    let arrangement = Arrangement::new(position.as_ref().unwrap_or(first), position.is_ok(), &text, &kept);
    let oninput = Callback::from({
        let (text, kept) = (text.set.clone(), kept.set.clone());
        move |event: InputEvent| {
            text.emit(value_of(&event));
            kept.emit(String::new());
        }
    });
    let titles: Vec<&str> = GAMES.iter().filter(|game| !game.about.is_listed()).map(|game| game.about.title).collect();
    let place = GAMES.iter().position(|known| std::ptr::eq(known, game)).unwrap_or(0);
    let games = select("Game", &titles, place, name.set.reform(|place: usize| GAMES[place].about.name.into()));
    let body = html! {
        <div class="set-up">
            { arrangement.grid(app, *brush) }{ super::heaps::heap_editor(position.as_ref().unwrap_or(first), &text.set) }
            <div class="set-up-side">
                if !is_in_play { { labelled("Game", games) } }
                { labelled("Position", html! { <textarea rows="4" value={text.text.clone()} {oninput} autocapitalize="off" spellcheck="false" /> }) }
                { paragraph("hint", game.about.notation) }
                if !game.about.figures.is_empty() { { arrangement.tools(&start, &brush) } }
            </div>
        </div>
    };
    let submit =
        position.as_ref().ok().cloned().map(|position| app.on(move |app, ()| open(app, position.clone(), &text.text)));
    form(
        body,
        position.as_ref().err().map(Refusal::from),
        if is_in_play {
            "Play from here"
        } else if is_backward {
            "Solve it"
        } else {
            "Open its tree"
        },
        submit,
    )
}

fn open(app: &Store, position: Position, text: &str) {
    if app.view() == View::Play {
        let (start, moves) = position.game.record(text).unwrap_or((position, Vec::new()));
        app.send(PlayAction::Open(start, moves));
    } else if app.view() == View::Backward {
        app.send(BackwardAction::Open(Document::of_position(position).into()));
    } else {
        let document = Document::of_position(position);
        let rules = Rules { depth: document.rules.depth, ..app.course_rules() };
        app.send(Change::Create(FoundTree::of_document(Document { rules, ..document }).into()));
    }
    app.send(DialogAction::ForgetFields(FIELDS));
}

/// The last one empties a cell.
fn palette(game: &Rulebook) -> Vec<Option<Piece>> {
    let own = |owner| game.about.figures.iter().map(move |&figure| Some(Piece { owner, figure }));
    Player::BOTH.into_iter().flat_map(own).chain([None]).collect()
}

impl Arrangement {
    /// What was set up stays on the board while it is no position.
    fn new(position: &Position, is_sound: bool, text: &KeptText, kept: &KeptText) -> Self {
        let (game, mut board, mut mover) = (position.game, position.board(), position.mover());
        if let (false, Some((&side, marks)), Board::Grid { cells, .. }) =
            (is_sound, kept.text.as_bytes().split_first(), &mut board)
        {
            let palette = palette(game);
            mover = if side == b'a' { Player::Max } else { Player::Min };
            for (cell, mark) in cells.iter_mut().zip(marks) {
                *cell = palette.get(usize::from(mark.wrapping_sub(b'a'))).copied().flatten();
            }
        }
        Self { game, board, mover, text: text.set.clone(), kept: kept.set.clone() }
    }

    /// A handler that changes the board or the mover, and writes the text anew.
    fn changing<E: 'static>(&self, change: impl Fn(&mut [Option<Piece>], &mut Player, E) + 'static) -> Callback<E> {
        let before = self.clone();
        Callback::from(move |event| {
            let (Self { game, mut board, mut mover, text, kept }, palette) = (before.clone(), palette(before.game));
            let Board::Grid { cells, .. } = &mut board else { return };
            change(cells, &mut mover, event);
            let marks = cells.iter().map(|cell| palette.iter().position(|piece| piece == cell).unwrap_or(0));
            kept.emit(
                [mover.pick(0, 1)].into_iter().chain(marks).map(|place| char::from(b'a' + place as u8)).collect(),
            );
            text.emit((game.write)(&board, mover));
        })
    }

    fn grid(&self, app: &Store, brush: usize) -> Html {
        let Some(frame) = Frame::of(&self.board) else { return Html::default() };
        let frame = Frame { is_turned: app.is_board_turned() && frame.pieces.top_side().is_some(), ..frame };
        let piece = palette(self.game).get(brush).copied().flatten();
        let on_pick = self.changing(move |cells, _, spot: Spot| {
            let cell = &mut cells[frame.index(spot)];
            *cell = piece.filter(|_| *cell != piece);
        });
        let (open, on_pick) =
            if self.game.about.figures.is_empty() { (Some(Vec::new()), Callback::noop()) } else { (None, on_pick) };
        html! { <div class="board-frame"><Grid key={self.game.about.name} about={&self.game.about} board={self.board.clone()} {frame} {open} {on_pick} /></div> }
    }

    fn tools(&self, start: &Position, brush: &UseStateHandle<usize>) -> Html {
        let (about, Some(pieces)) = (&self.game.about, self.board.pieces()) else { return Html::default() };
        let choice = |(place, piece): (usize, Option<Piece>)| {
            let (name, choose) =
                (piece.map_or("No piece".into(), |piece| piece_name(about, pieces, piece)), brush.setter());
            html! {
                <button type="button" aria-label={name.clone()} title={name} aria-pressed={flag(**brush == place)} onclick={move |_| choose.set(place)}>
                    { piece.map_or_else(|| crate::ui::controls::icon("erase"), |piece| piece_icon(pieces, piece)) }
                </button>
            }
        };
        let (usual, first) = (start.board(), start.mover());
        let movers = select(
            "To move",
            &about.sides,
            self.mover.pick(0, 1),
            self.changing(|_, mover, place: usize| *mover = Player::BOTH[place]),
        );
        let actions = vec![
            labelled("To move", movers),
            button("Clear", self.changing(|cells, _, _| cells.fill(None))),
            button(
                "Start position",
                self.changing(move |cells, mover, _| {
                    cells.copy_from_slice(usual.cells());
                    *mover = first;
                }),
            ),
        ];
        html! {
            <>
                { paragraph("hint", "Or choose a piece, and then its square.") }
                <div class="palette" role="group" aria-label="Pieces">{ for palette(self.game).into_iter().enumerate().map(choice) }</div>
                { group("tools", actions) }
            </>
        }
    }
}
