use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{SAMPLES, read};
use crate::notation::{decode, to_outline};
use crate::testing::{Variety, any_tree, seeded};
use crate::tree::{Player, Tree};

/// A number that no sample has, and the ways in which it is slipped into one.
const TRACER: &str = "7351";
const SURROUNDINGS: [(&str, &str); 12] = [
    (" ", " "),
    (", ", ", "),
    ("\n", "\n"),
    ("\n  ", "\n"),
    (" # ", "\n"),
    (" // [", ", 2]\n"),
    (" % ", "\n"),
    ("\n%% ", "\n"),
    (" /* ", " */ "),
    (" (", ") "),
    (" [weight=", "] "),
    ("\nsee page ", "\n"),
];

fn samples() -> impl Iterator<Item = &'static str> {
    SAMPLES.iter().flat_map(|(_, texts)| texts.iter().copied())
}

fn any_fragment() -> impl Strategy<Value = &'static str> {
    let fragments = "[~]~(~)~{~}~()~[]~,~;~；~:~=~|~->~--~ ~\n~\t~\"~'~“~\\~-~1~2,5~A~max~name~children~parent~├─~/*~#~é~%~<~>~&~$~child~node~new ";
    select(fragments.split('~').collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn written_trees_read_back(tree in any_tree(Variety::ALL), min_first: bool) {
        let tree = tree.with_first_player(if min_first { Player::Min } else { Player::Max });
        for text in [tree.to_json(), to_outline(&tree)] {
            let reading = read(&text).expect(&text);
            prop_assert!(reading.tree == tree, "{text}");
            // A bare list of scores is always offered its arrangements.
            prop_assert_eq!(reading.notes.len(), reading.arrangements.len().min(1), "{}", text);
        }
    }

    /// Wherever a number is put, it is in the tree or in a note, or else the text is refused.
    #[test]
    fn no_number_is_dropped_in_silence(place: Index, (before, after) in select(&SURROUNDINGS[..])) {
        for sample in samples() {
            let mut text: Vec<char> = sample.chars().collect();
            let start = place.index(text.len() + 1);
            text.splice(start..start, format!("{before}{TRACER}{after}").chars());
            let text = String::from_iter(text);
            let Ok(reading) = read(&text) else { continue };
            let told = reading.tree.to_json() + &reading.notes.concat();
            prop_assert!(told.contains(TRACER), "{text:?} gave {told}");
        }
    }

    #[test]
    fn no_text_panics(edits in prop::collection::vec((any::<Index>(), any_fragment(), 0..3_usize), 1..4),
                      soup in prop::collection::vec(any_fragment(), 0..12)) {
        let _ = read(&soup.concat());
        for sample in samples() {
            let mut text: Vec<char> = sample.chars().collect();
            for (place, fragment, removed) in &edits {
                let start = place.index(text.len());
                text.splice(start..text.len().min(start + removed), fragment.chars());
            }
            let _ = read(&String::from_iter(text));
        }
    }
}

#[test]
fn a_sample_reads_alike_however_it_is_saved() {
    for sample in samples() {
        let expected = read(sample).map(|reading| reading.tree);
        for line_end in ["\r\n", "\r", " \n"] {
            let text = format!("\u{feff}\n{sample}\n\n").replace('\n', line_end);
            for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
                assert_eq!(read(&decode(&bytes).unwrap().text).map(|reading| reading.tree), expected, "{text:?}");
            }
        }
    }
}

#[test]
fn a_quoted_name_may_hold_the_marks_of_a_drawing() {
    let tree: Tree = r#"{"name": "a\"┴", "children": [{"name": "╭", "move": "┤", "value": 1}, 2]}"#.parse().unwrap();
    assert_eq!(to_outline(&tree).parse::<Tree>().unwrap(), tree);
}

#[test]
fn our_own_json_is_never_taken_for_pairs_of_scores_and_probabilities() {
    for children in ["[[3,0.5],[4,0.5]]", "[[[8],0.2],[4,0.75]]", "[0.5,6,0.5,14]"] {
        let json = format!(r#"{{"name":"é","kind":"chance","children":{children}}}"#);
        assert_eq!(json.parse::<Tree>().unwrap().to_json(), json);
    }
}

/// Some of a large tree's letters spell words, such as NEG, MAX and DIE.
#[test]
fn an_outline_with_every_name_of_three_letters_reads_back() {
    for child in ["1", "[1]"] {
        for first in ["", "1,"] {
            let tree = crate::testing::tree(&format!("[{first}{}]", vec![child; 18_300].join(",")));
            assert!(read(&crate::notation::to_outline(&tree)).unwrap().tree == tree);
        }
    }
}
