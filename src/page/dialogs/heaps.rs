//! Sets up heaps, or the rows of a bar, with buttons. Each writes the position's text anew.

use crate::game::{Position, Scoring};
use crate::tree::Board;
use crate::ui::controls::{button, flag, group, icon, switch};
use crate::ui::prelude::*;

/// A longer heap shows only its size.
const MOST_DOTS: u16 = 24;
const AMOUNTS: std::ops::RangeInclusive<u16> = 1..=7;

/// There is nothing for a game on a grid.
pub(super) fn heap_editor(position: &Position, set_text: &Callback<String>) -> Html {
    let board = position.board();
    let (sizes, is_bar) = (board.sizes(), matches!(board, Board::Bar(_)));
    if sizes.is_empty() {
        return Html::default();
    }
    let noun = if is_bar { "row" } else { "heap" };
    // A change that would give no position has no handler.
    let change = |sizes: Vec<u16>| {
        let text = position.game.position(Some(&position.resized(&sizes)), Scoring::Plain).ok()?.text();
        Some(set_text.reform(move |_: MouseEvent| text.clone()))
    };
    let row = |(place, &size): (usize, &u16)| {
        let step = |word: &str, symbol, size: Option<u16>| {
            let mut sizes = sizes.to_vec();
            // The last object takes its heap with it.
            sizes.splice(place..=place, size.filter(|&size| size > 0));
            let (onclick, label) = (change(sizes), format!("One {word} in {noun} {}", place + 1));
            html! { <button type="button" class="button square" aria-label={label} aria-disabled={flag(onclick.is_none())} {onclick}>{ icon(symbol) }</button> }
        };
        let dots = (0..size).filter(|_| size <= MOST_DOTS).map(|_| html! { <i /> });
        html! {
            <li>
                { step("fewer", "minus", size.checked_sub(1)) }<b>{ size.to_string() }</b>{ step("more", "plus", Some(size.saturating_add(1))) }
                <span aria-hidden="true">{ for dots }</span>
            </li>
        }
    };
    let added = if is_bar { sizes[sizes.len() - 1] } else { 3 };
    let add = change([sizes, &[added]].concat()).map(|onclick| button(&format!("Add a {noun}"), onclick));
    html! {
        <div class={classes!("heap-editor", is_bar.then_some("squares"))}>
            <ul>{ for sizes.iter().enumerate().map(row) }</ul>
            { group("tools", add.into_iter().collect()) }
            if position.game.about.name == "nim" { { nim_rules(position, set_text) } }
        </div>
    }
}

fn nim_rules(position: &Position, set_text: &Callback<String>) -> Html {
    let (text, heaps) = (position.text(), position.name());
    let (plain, ending) = text.strip_suffix(" misere").map_or((&*text, ""), |plain| (plain, " misere"));
    let allowed: Vec<u16> = match plain[heaps.len()..].trim().split_once(' ') {
        Some(("max", most)) => (1..=most.parse().unwrap_or(0)).take(63).collect(),
        Some((_, list)) => list.split(',').filter_map(|amount| amount.parse().ok()).collect(),
        None => Vec::new(),
    };
    let toggle = |label: String, is_on: bool, amounts: Vec<u16>| {
        let list: Vec<String> = amounts.iter().map(u16::to_string).collect();
        let takes = if list.is_empty() { String::new() } else { format!(" take {}", list.join(",")) };
        let text = format!("{heaps}{takes}{ending}");
        crate::ui::controls::toggle(&label, is_on, set_text.reform(move |_| text.clone()))
    };
    let amount = |amount: u16| {
        let is_on = allowed.contains(&amount);
        let others = allowed.iter().copied().filter(|&other| other != amount);
        toggle(amount.to_string(), is_on, others.chain((!is_on).then_some(amount)).collect())
    };
    let other_ending = if ending.is_empty() { format!("{plain} misere") } else { plain.to_owned() };
    html! {
        <>
            <p>{ "A move takes" }</p>
            <div class="tools" role="group" aria-label="A move takes">{ toggle("Any".into(), allowed.is_empty(), Vec::new()) }<>{ for AMOUNTS.map(amount) }</></div>
            { switch("The last move loses", !ending.is_empty(), set_text.reform(move |_| other_ending.clone())) }
        </>
    }
}
