use crate::testing::assume_ok;
use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::document::{Document, END};
use crate::search::{RuleKey, Rules, search};
use crate::testing::{DEFAULT_TREE, Variety, any_choice, any_search, any_tree, seeded, tree};
use crate::tree::{ScoreRange, Shape};

fn export(tree: &Tree, rules: Rules, step: u32, format: Format) -> Result<String, String> {
    written(tree, rules, step, format).map(|written| written.text)
}

fn written(tree: &Tree, rules: Rules, step: u32, format: Format) -> Result<Written, String> {
    let trace = search(tree, &rules).map_err(|error| error.to_string())?;
    let link = Link::to(Document::of_tree(tree, rules), step);
    Export { link: &link, tree, trace: &trace, is_blank: false, site: "lab.html" }
        .write(format)
        .map_err(|error| error.to_string())
}

fn finished(text: &str, format: Format) -> Result<String, String> {
    export(&tree(text), Rules::default(), END, format)
}

#[test]
fn a_tree_too_long_to_read_back_says_so() {
    assert_eq!(
        [MAX_TEXT_BYTES, MAX_TEXT_BYTES + 1].map(|bytes| tree_text(" ".repeat(bytes)).note.is_some()),
        [false, true]
    );
}

#[test]
fn printed_colours_are_the_pages_light_ones() {
    use crate::scene::Ink::{
        *, {self},
    };
    let tokens = std::fs::read_to_string("styles/base/tokens.css").unwrap();
    let of_player =
        |player| (0..6).flat_map(move |shade| [Ink::Fill(player, shade), Band(player, shade), Outline(player)]);
    let levels = crate::tree::Player::ALL.iter().copied().flat_map(of_player);
    for ink in
        [Text, Muted, Faint, Rule, Paper, Halo, Alpha, Beta, Cut, Best, Glow, Edge, Leaf, LeafLine, LeafBand, OnFill]
            .into_iter()
            .chain([LightSquare, DarkSquare, PlayedSquare, WhitePiece, BlackPiece])
            .chain(levels)
            .chain((0..6).flat_map(|seat| [Seat(seat), SeatBand(seat)]))
    {
        assert!(tokens.contains(&format!("--{}: {};", ink.token(), svg::colour(Some(ink)))), "{ink:?}");
    }
}

#[test]
fn a_picture_shows_its_step_and_a_blank_one_shows_no_working() {
    let at_cutoff = export(&tree(DEFAULT_TREE), Rules::default(), 16, Format::Svg).unwrap();
    assert!(at_cutoff.contains(">≥6<") && at_cutoff.contains(">β 5<") && !at_cutoff.contains("≤2"));
    let trace = search(&tree(DEFAULT_TREE), &Rules::default()).unwrap();
    let link = Link::to(Document::default(), END);
    let blank = Export { link: &link, tree: trace.tree(), trace: &trace, is_blank: true, site: "" }
        .write(Format::Svg)
        .unwrap()
        .text;
    assert!(
        blank.contains(">9<")
            && !blank.contains('≥')
            && !blank.contains("dasharray")
            && blank.matches(">5<").count() == 1
    );
}

#[test]
fn csv_stops_at_its_size_limit() {
    let long_name = format!(r#"{{"name":"{}","children":[{}1]}}"#, "n".repeat(1 << 20), "1,".repeat(999));
    assert!(finished(&long_name, Format::Csv).unwrap_err().contains("64 MB"));
}

#[test]
fn csv_keeps_numbers_as_numbers_and_names_as_text() {
    let csv = finished(r#"[{"name":"=SUM(1,2)","value":"-2/3"}]"#, Format::Csv).unwrap();
    assert!(csv.contains("2,\"'=SUM(1,2)\",−∞,∞,-0.666666666666667,read,"), "{csv}");
    assert_eq!(finished(DEFAULT_TREE, Format::Csv).unwrap().lines().count(), 38);
}

#[test]
fn what_a_form_cannot_hold_is_refused_with_one_that_can() {
    assert!(finished(r#"[{"name":"中","value":1}]"#, Format::Tikz).unwrap_err().contains("SVG"));
    let random = |branching, depth| Shape { branching, depth }.random(1, ScoreRange::default()).unwrap();
    for (tree, format, offer) in
        [(random(3, 4), Format::Tikz, "SVG"), (random(3, 7), Format::Svg, "DOT"), (random(3, 9), Format::Link, "JSON")]
    {
        assert!(export(&tree, Rules::default(), END, format).unwrap_err().contains(offer));
    }
    assert!(export(&random(3, 3), Rules::default(), END, Format::Tikz).is_ok());
}

#[test]
fn scores_too_small_to_read_come_with_a_warning() {
    let note = |branching, depth, format| {
        let tree = Shape { branching, depth }.random(1, ScoreRange::default()).unwrap();
        written(&tree, Rules::default(), 5, format).unwrap().note
    };
    assert_eq!([note(2, 3, Format::Beamer), note(2, 3, Format::Tikz), note(3, 3, Format::Tikz)], [None, None, None]);
    assert!(note(3, 3, Format::Beamer).unwrap().contains("hard to read"));
}

#[test]
fn a_tree_is_exported_in_the_order_of_search_only_when_asked() {
    let json = |drawn| {
        let mut rules = Rules::default();
        rules.set(RuleKey::Order, "reversed").and(rules.set(RuleKey::Drawn, drawn)).unwrap();
        let tree: Tree = export(&tree("[[3,5],[2,9]]"), rules, END, Format::Json).unwrap().parse().unwrap();
        tree.leaves().map(|leaf| tree.value(leaf).unwrap().to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([json("given"), json("searched")], ["3 5 2 9", "9 2 5 3"]);
}

#[test]
fn a_worksheet_and_its_key_share_a_set_code_only_if_they_match() {
    let code = |seed, rules, paper, is_key| {
        let setting = crate::practice::Setting {
            shape: Shape { branching: 2, depth: 3 },
            range: ScoreRange::default(),
            requirements: Default::default(),
        };
        let text = Worksheet { setting, seed, count: 2, rules, site: String::new() }.write(paper, is_key).unwrap();
        text.split_once("variant 2 of set ").unwrap().1[..5].to_owned()
    };
    let (usual, strict) = (Rules::default(), Rules { prune: crate::search::Prune::Strict, ..Rules::default() });
    let sheet = code(7, usual, Paper::Html, false);
    assert_eq!([code(7, usual, Paper::Html, true), code(7, usual, Paper::Latex, true)], [sheet.clone(), sheet.clone()]);
    assert!(code(8, usual, Paper::Html, true) != sheet && code(7, strict, Paper::Html, true) != sheet);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn json_and_outlines_read_back_as_the_same_tree((original, rules) in any_search()) {
        prop_assume!(search(&original, &rules).is_ok());
        for format in [Format::Json, Format::Outline] {
            let own = Rules { opponent: Default::default(), ..rules }.apply_to(&original).unwrap();
            prop_assert_eq!(tree(&export(&original, rules, END, format).unwrap()), own);
        }
    }

    #[test]
    fn every_search_has_a_picture_and_a_row_for_each_step((original, rules) in any_search(), step in 0..60_u32) {
        let trace = assume_ok!(search(&original, &rules));
        for format in [Format::Svg, Format::Dot] {
            prop_assert_eq!(export(&original, rules, step, format).err(), None);
        }
        let table = export(&original, rules, END, Format::Csv).unwrap();
        prop_assert_eq!(table.lines().count() as u32, 1 + trace.last_step());
    }

    #[test]
    fn a_picture_holds_every_node_and_name(original in any_tree(Variety::ALL), labels in any_choice(), step in 0..90_u32) {
        let trace = assume_ok!(search(&original, &Rules::default()));
        let svg = svg::write(&Printed::new(Frame::new(&trace, step), labels, false)).unwrap().text;
        for node in original.nodes() {
            let element = format!(">{}</text>", escape_markup(&original.name(node)));
            prop_assert!(svg.contains(&element), "{}", element);
        }
    }
}
