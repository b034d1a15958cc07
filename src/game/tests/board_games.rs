//! Chess, checkers and Othello, against published counts and another program.

use std::collections::BTreeSet;

use super::*;

/// How many lines of play are this long.
fn perft(start: &Position, depth: u32) -> u32 {
    start.node_count(Some(depth), u32::MAX).unwrap() - start.node_count(Some(depth - 1), u32::MAX).unwrap()
}

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

/// Chess's counts are from the Chess Programming Wiki's “Perft Results”, and the other two games' are Aart Bik's.
#[test]
fn the_counts_of_lines_are_the_published_ones() {
    let cases = [
        ("chess", "", 4, 197_281),
        ("chess", KIWIPETE, 3, 97_862),
        ("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 4, 43_238),
        ("chess", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9_467),
        ("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
        ("checkers", "", 7, 179_740),
        ("othello", "", 7, 55_092),
    ];
    for (game, text, depth, lines) in cases {
        assert_eq!(perft(&position(game, text, Scoring::Plain), depth), lines, "{game} {text}");
    }
}

#[test]
fn random_chess_games_have_the_moves_and_names_that_cozy_chess_gives() {
    let mut random = SeededRandom::new(3, 0);
    for start in ["", KIWIPETE].iter().cycle().take(12) {
        for now in random_game(&position("chess", start, Scoring::Plain), &mut random) {
            let (board, mut theirs) = (now.text().parse::<cozy_chess::Board>().unwrap(), BTreeSet::new());
            board.generate_moves(|moves| {
                theirs.extend(
                    moves.into_iter().map(|legal| cozy_chess::util::display_san_move(&board, legal).to_string()),
                );
                false
            });
            assert_eq!(now.choices().into_iter().map(|legal| legal.name).collect::<BTreeSet<_>>(), theirs, "{now:?}");
        }
    }
}

#[test]
fn a_games_own_list_of_moves_reads_back_as_its_position() {
    let mut random = SeededRandom::new(4, 0);
    for game in ["chess", "checkers", "othello"].repeat(6) {
        let positions = random_game(&position(game, "", Scoring::Plain), &mut random);
        let name = |pair: &[Position]| pair[0].choices().into_iter().find(|legal| legal.next == pair[1]).unwrap().name;
        let record: Vec<String> = positions.windows(2).map(name).collect();
        assert_eq!(Some(&position(game, &record.join(" "), Scoring::Plain)), positions.last());
        assert_eq!(positions[0].game.record(&record.join(" ")), Some((positions[0].clone(), record)));
    }
}

/// Pieces only ever leave the board in checkers, and in Othello each move but a pass adds one.
#[test]
fn random_games_keep_their_pieces_in_order() {
    let mut random = SeededRandom::new(5, 0);
    let count = |position: &Position, owner| {
        position.board().cells().iter().flatten().filter(|piece| piece.owner == owner).count()
    };
    for game in ["checkers", "othello"].repeat(10) {
        for now in random_game(&position(game, "", Scoring::Plain), &mut random) {
            let (sides, choices) = ([now.mover(), now.mover().opponent()], now.choices());
            let [own, other] = sides.map(|side| count(&now, side));
            for LegalMove { name, route, next, .. } in &choices {
                let [own_after, other_after] = sides.map(|side| count(next, side));
                if game == "checkers" {
                    assert_eq!((own_after, other_after), (own, other - name.matches('x').count()), "{name} in {now:?}");
                    assert_eq!(name.contains('x'), choices[0].name.contains('x'), "a capture is forced in {now:?}");
                } else {
                    assert_eq!(
                        (own_after + other_after, other_after < other),
                        (own + other + route.len(), name != "pass")
                    );
                    assert!(name != "pass" || choices.len() == 1);
                }
            }
        }
    }
}

#[test]
fn positions_are_read_as_people_keep_them() {
    let after_e4_e5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let cases = [
        ("chess", "[Event \"Club\"]\r\n\r\n1.e4! {best by test} (1.d4 d5) 1... e5 $1 1/2-1/2", after_e4_e5),
        ("chess", "e2e4 e7-e5", after_e4_e5),
        ("chess", "1. ♘f3 nf6 2. Ng1 ♞g8 3. e4 e5", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 4"),
        ("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1 moves exd6 e.p.", "4k3/8/3P4/8/8/8/8/4K3 b - - 0 1"),
        ("chess", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR_w_KQkq_e6_0_2", after_e4_e5),
        ("chess", "4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves 0-0", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"),
        ("checkers", "[FEN \"B:W6,15,32:B1\"] 1. 1x19 *", "W:W32:B19"),
        ("checkers", "w:b1-3,K30:w21.", "W:W21:B1,2,3,K30"),
        ("othello", "1. F5 D6 2. C3", "f5d6c3"),
    ];
    for (game, text, expected) in cases {
        assert_eq!(position(game, text, Scoring::Plain).text(), expected);
    }
}

#[test]
fn crowning_ends_a_chain_and_each_route_is_a_move() {
    let names = |text| {
        position("checkers", text, Scoring::Plain).choices().into_iter().map(|legal| legal.name).collect::<Vec<_>>()
    };
    assert_eq!(names("B:W26,27:B22"), ["22x31"]);
    assert_eq!(names("B:W6,7,14,15:B2"), ["2x9x18", "2x11x18"]);
}
