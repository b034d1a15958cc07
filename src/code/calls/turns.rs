//! The law that the players take turns. A game may give an extra turn, so only a side that never hands over breaks it.

use super::breach::Breach;
use super::rules::Rule;
use super::search::Search;
use crate::code::outline::{has_word, plain};
use crate::practice::Habit;

const SEARCH_WORDS: [&str; 5] = ["minimax", "minmax", "negamax", "alphabeta", "maxvalue"];
const TURN_NAMES: [&str; 5] = ["color", "colour", "sign", "turn", "side"];

pub(super) fn breaches(search: &Search) -> Vec<Breach> {
    if !search.is_explained() {
        return Vec::new();
    }
    let laws = [one_mark_only, one_side_keeps_turn, negamax_keeps_colour, sides_are_swapped];
    laws.iter().map(|law| law(search)).find(|breaches| !breaches.is_empty()).unwrap_or_default()
}

fn at_edge(search: &Search, (parent, child): (usize, usize), habits: &[Habit], sentence: String) -> Breach {
    let outer = search.outer_of(child);
    Breach {
        habits: habits.into(),
        call: search.nodes[parent].call,
        event: outer.start,
        line: outer.called.from_line,
        sentence,
    }
}

/// Gives the rule of a node whose own children show it.
fn shown_rule(search: &Search, node: usize) -> Option<Rule> {
    let sample = search.sample(node)?;
    let other = if search.nodes[node].rule()? == Rule::Max { Rule::Min } else { Rule::Max };
    search.nodes[node].rule().filter(|_| !sample.follows(other))
}

fn one_side_keeps_turn(search: &Search) -> Vec<Breach> {
    let fields = search.turn_fields();
    // Several ghosts move one after another.
    if fields
        .iter()
        .any(|(name, values)| values.len() > 2 && has_word(name, &["agent", "ghost", "player", "turn", "who"]))
    {
        return Vec::new();
    }
    for side in [Rule::Max, Rule::Min] {
        let is_inner = |node: usize| !search.nodes[node].children.is_empty();
        let edges: Vec<_> = search
            .edges()
            .filter(|&(parent, child)| search.nodes[parent].rule() == Some(side) && is_inner(child))
            .collect();
        let has_both_sides = search.has_rule(Rule::Max) && search.has_rule(Rule::Min);
        let is_shown = |&(parent, child): &(usize, usize)| {
            shown_rule(search, child).is_some() && (has_both_sides || shown_rule(search, parent).is_some())
        };
        let shown: Vec<_> = edges.iter().copied().filter(is_shown).collect();
        if shown.len() < 2 || edges.iter().any(|&(_, child)| search.nodes[child].rule() != Some(side)) {
            continue;
        }
        let Some(habits) = (if has_both_sides { Some(vec![Habit::TurnNotSwitched]) } else { why_one_side(search) })
        else {
            continue;
        };
        let extreme = if side == Rule::Max { "largest" } else { "smallest" };
        let sentence = format!(
            "This call takes the {extreme} value, and so does each call below it. The other player never gets to choose."
        );
        return shown.into_iter().map(|edge| at_edge(search, edge, &habits, sentence.clone())).collect();
    }
    Vec::new()
}

/// A search for one player only ever maximises too, so there has to be some sign of a second.
fn why_one_side(search: &Search) -> Option<Vec<Habit>> {
    let fields = search.turn_fields();
    let differs = |name: &str, (parent, child)| search.call_of(parent).field(name) != search.call_of(child).field(name);
    let alternates =
        fields.iter().any(|(name, values)| values.len() == 2 && search.edges().all(|edge| differs(name, edge)));
    let negates_window = search.edges().any(|(parent, child)| {
        let windows = search.nodes[parent].window.zip(search.nodes[child].window);
        windows.is_some_and(|([alpha, beta], [low, high])| alpha != -beta && [low, high] == [-beta, -alpha])
    });
    let names =
        || search.functions.iter().filter_map(|&line| search.outline.starting_at(line)).map(|function| &function.name);
    // A flag that is negated, as in `-max_turn`, stays true.
    let negates_flag = fields.iter().any(|(name, values)| has_word(name, &["max"]) && values.contains(&"-1"));
    if negates_flag {
        return Some(vec![Habit::TurnNotSwitched]);
    }
    if alternates || negates_window || names().any(|name| has_word(name, &["nega"])) {
        return Some(vec![Habit::WrongViewpoint, Habit::SwappedPlayers, Habit::TurnNotSwitched]);
    }
    let has_turn = |(name, values): &(&str, Vec<&str>)| {
        has_word(name, &["max", "min", "turn", "player"]) && values.iter().all(|value| value.parse::<f64>().is_err())
    };
    let has_second_player =
        search.has_window() || fields.iter().any(has_turn) || names().any(|name| has_word(name, &SEARCH_WORDS));
    has_second_player.then(|| vec![Habit::TurnNotSwitched, Habit::WrongViewpoint])
}

fn negamax_keeps_colour(search: &Search) -> Vec<Breach> {
    let is_negamax = search.has_rule(Rule::Negamax);
    let fields = search.turn_fields();
    let keeps = |name: &str| {
        search.edges().all(|(parent, child)| search.call_of(parent).field(name) == search.call_of(child).field(name))
    };
    // Another field that changes may be the turn, and this one then only says whose search it is.
    if !is_negamax
        || fields.iter().any(|(name, values)| values.len() == 2 && !keeps(name) && !has_word(name, &["depth"]))
    {
        return Vec::new();
    }
    let Some((name, _)) = fields.iter().find(|(name, _)| TURN_NAMES.contains(&plain(name).as_str()) && keeps(name))
    else {
        return Vec::new();
    };
    let sentence = format!(
        "This call negates the result, as negamax does, but passes `{name}` on unchanged. The same player moves again."
    );
    search
        .edges()
        .map(|edge| at_edge(search, edge, &[Habit::TurnNotSwitched, Habit::WrongViewpoint], sentence.clone()))
        .collect()
}

/// On a board of X and O, each move shows whose turn the code took it to be.
fn one_mark_only(search: &Search) -> Vec<Breach> {
    let is_mark = |text: &str| ["'X'", "'O'"].contains(&text.to_ascii_uppercase().as_str());
    let placed = |(parent, child): (usize, usize)| {
        let cells = search.call_of(child).called.fields.iter().filter(|(path, _)| path.contains('['));
        let new: Vec<_> =
            cells.filter(|(path, text)| is_mark(text) && search.call_of(parent).field(path) != Some(text)).collect();
        if let [(_, mark)] = new[..] { Some(mark.as_str()) } else { None }
    };
    let moves: Vec<_> = search
        .edges()
        .filter_map(|(parent, child)| {
            Some(((parent, child), placed((search.nodes[parent].parent?, parent))?, placed((parent, child))?))
        })
        .collect();
    let Some(&(_, mark, _)) = moves.iter().find(|(_, before, now)| before == now) else { return Vec::new() };
    let has_other_mark = search
        .nodes
        .iter()
        .any(|node| search.calls[node.call].called.fields.iter().any(|(_, text)| is_mark(text) && text != mark));
    let after_mark: Vec<_> = moves.iter().filter(|(_, before, _)| *before == mark).collect();
    if !has_other_mark || after_mark.len() < 3 || after_mark.iter().any(|(_, _, now)| *now != mark) {
        return Vec::new();
    }
    let sentence =
        format!("The last move placed {mark}, and this one places {mark} again. The other player never moves.");
    after_mark.iter().map(|(edge, ..)| at_edge(search, *edge, &[Habit::TurnNotSwitched], sentence.clone())).collect()
}

fn sides_are_swapped(search: &Search) -> Vec<Breach> {
    let fields = search.turn_fields();
    let is_flag = |(name, values): &&(&str, Vec<&str>)| {
        has_word(name, &["max"]) && !has_word(name, &["minimax"]) && values.contains(&"True")
    };
    let Some(&(name, _)) = fields.iter().find(is_flag) else { return Vec::new() };
    let rules: Vec<(usize, Rule)> =
        (0..search.nodes.len()).filter_map(|node| Some((node, shown_rule(search, node)?))).collect();
    let is_swapped = |&(node, rule): &(usize, Rule)| {
        matches!((search.call_of(node).field(name), rule), (Some("True"), Rule::Min) | (Some("False"), Rule::Max))
    };
    if rules.len() < 2 || !rules.iter().all(is_swapped) {
        return Vec::new();
    }
    let breach = |(node, rule): (usize, Rule)| {
        let call = search.call_of(node);
        let (flag, extreme) = if rule == Rule::Min { ("True", "smallest") } else { ("False", "largest") };
        let sentence = format!("`{name}` is {flag} here, but this call returns the {extreme} value.");
        Some(Breach {
            habits: vec![Habit::SwappedPlayers],
            call: search.nodes[node].call,
            event: call.end,
            line: call.returned?.line,
            sentence,
        })
    };
    rules.into_iter().filter_map(breach).collect()
}
