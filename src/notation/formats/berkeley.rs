//! The `.test` files of Berkeley's Pacman project. Each entry is `key: "value"`, or has its lines between `"""` marks.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::filled_lines;
use crate::notation::Reader;
use crate::notation::cursor::{Cursor, is_blank};
use crate::notation::error::{Fault, Result};
use crate::notation::graph::{Graph, Turns};
use crate::notation::notes::Notes;
use crate::notation::text::Text;
use crate::tree::{Kind, MAX_LEVELS};

const BLOCK_MARK: &str = "\"\"\"";

pub(super) fn is_used_in(text: &str) -> bool {
    let has =
        |key, value| filled_lines(text).any(|line| line.strip_prefix(key).is_some_and(|rest| rest.trim() == value));
    has("successors:", BLOCK_MARK) || has("class:", "\"GraphGameTreeTest\"")
}

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    let (entries, notes) = (entries(reader.text)?, &mut reader.notes);
    let entry = |key| entries.get(key).copied().unwrap_or_default();
    let ends: HashSet<&str> =
        ["win_states", "lose_states"].into_iter().flat_map(|key| entry(key).split_whitespace()).collect();
    let mut graph = Graph::default();
    for line in filled_lines(entry("successors")) {
        let [state, action, next] = words(line, "a state, an action and the next state")?;
        if ends.contains(&*state.words) {
            notes.set_aside("Left out, as the game has ended before them", line);
            continue;
        }
        let (parent, child) = (graph.vertex(state, notes)?, graph.vertex(next, notes)?);
        graph.link(parent, child)?.label = Some(action.into());
    }
    for line in filled_lines(entry("evaluation")) {
        let [state, score] = words(line, "a state and its score")?;
        let vertex = graph.vertex(state, notes)?;
        graph.set_score(vertex, score.number()?, notes)?;
    }
    let start =
        entries.get("start_state").ok_or_else(|| Fault::in_whole_text("This .test file has no “start_state”."))?;
    let root = graph.vertex(Text::as_written(start), notes)?;

    let agents = count(entries.get("num_agents"), notes)?.unwrap_or(2);
    let ghost = if entry("alg").starts_with("Expectimax") { Kind::Chance } else { Kind::Min };
    if entry("alg").starts_with("AlphaBeta") {
        notes.add("Berkeley's autograder does not prune on a tie. To match it, choose the rule prune=strict.");
    }
    let kinds = (0..agents).map(|agent| if agent == 0 { Kind::Max } else { ghost }).collect();
    let most_plies = count(entries.get("depth"), notes)?.map(|rounds| rounds * agents);
    graph.unfold_from(reader, root, &Turns { kinds, most_plies })?;
    Ok("Pacman test")
}

fn entries(text: &str) -> Result<IndexMap<&str, &str>> {
    let (mut cursor, mut entries) = (Cursor::new(text), IndexMap::new());
    loop {
        cursor.take_while(is_blank);
        match cursor.peek() {
            None => return Ok(entries),
            Some('#') => drop(cursor.take_line()),
            Some(_) => {
                let key = cursor.take_while(|c| c.is_alphanumeric() || c == '_');
                cursor.expect(":")?;
                cursor.skip_spaces();
                let value = if cursor.eat(BLOCK_MARK) {
                    cursor.take_until(BLOCK_MARK, "block")?
                } else {
                    cursor.take_line().trim().trim_matches(['"', '“', '”'])
                };
                if entries.insert(key, value).is_some() {
                    return Err(Fault::at(key, "this key comes a second time. Expected one tree in a .test file."));
                }
            }
        }
    }
}

fn words<const COUNT: usize>(line: &str, expected: &str) -> Result<[Text; COUNT]> {
    let words: Vec<Text> = line.split_whitespace().take(COUNT + 1).map(Text::as_written).collect();
    words.try_into().map_err(|_| Fault::unexpected(line, expected))
}

fn count(entry: Option<&&str>, notes: &mut Notes) -> Result<Option<u32>> {
    let Some(&entry) = entry else { return Ok(None) };
    notes.account_for(entry.into());
    let count = entry.trim().parse().ok().filter(|count| (1..=MAX_LEVELS).contains(count));
    count.map(Some).ok_or_else(|| Fault::unexpected(entry, "a whole number from 1 to 256"))
}
