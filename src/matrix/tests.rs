use proptest::prelude::*;

use super::*;
use crate::fraction::whole;
use crate::testing::seeded;

const SIDES: [Player; 2] = [Player::Max, Player::Min];

fn matrix(text: &str) -> Matrix {
    Matrix::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn a_table_reads_alike_however_it_is_typed() {
    let plain = matrix("[[2,-3],[-3,4]]");
    for text in [
        "2 -3\n-3 4",
        "\u{feff}2\t−3\r\n−3\t4\r\n\r\n",
        "2, -3\n-3, 4",
        "2;-3;\n-3;4;",
        "[2 -3; -3 4]",
        "[2, -3]\n[-3, 4]",
        "[[ 2 -3]\n [-3  4]]",
        "# Morra\nA = np.array([\n\t[2, -3],\n\t[-3, 4],\n])",
        "{{2,-3},{-3,4}}",
        "((2,-3),(-3,4))",
        "[[(2,-2),(-3,3)],[(-3,3),(4,-4)]]",
        "(2, 3) (-3, 8)\n(-3, 8) (4, 1)",
        "2,-2 -3,3\n-3,3 4,-4",
        "\\begin{bmatrix}\n2 & -3 \\\\\n-3 & 4\n\\end{bmatrix}",
        "\\begin{pmatrix} 2 & -3 \\\\\n-3 & 4 \\end{pmatrix}",
        r"$A = \left(\begin{array}{c|c} 2 & -3 \\ \hline -3 & 4 \end{array}\right)$",
        "2,-3;-3,4",
        "2 -3\n\n-3 4",
        "+---+---+\n| 2 |-3 |\n+---+---+\n|-3 | 4 |\n+---+---+",
    ] {
        assert_eq!(matrix(text), plain, "{text}");
    }
    let headed = matrix("L R\nUp 2 -3\nDown -3 4");
    assert_eq!([headed.name(Player::Max, 1), headed.name(Player::Min, 0)], ["Down", "L"]);
    for text in [
        ",L,R\nUp,2,-3\nDown,-3,4",
        "L R\nUp 2,-2 -3,3\nDown -3,3 4,-4",
        "\tL\tR\nUp\t2\t-3\nDown\t-3\t4",
        "| | L | R |\n|---|---|---|\n| Up | 2 | -3 |\n| Down | -3 | 4 |",
        r#"[["", "L", "R"], ["Up", 2, -3], ["Down", -3, 4]]"#,
    ] {
        assert_eq!(matrix(text), headed, "{text}");
    }
    for numbered in [
        ",1,2\n1,2,-3\n2,-3,4",
        "| 1 | 2 |\n|-|-|\n|2|-3|\n|-3|4|",
        "| fingers | 1 | 2 |\n|-|-|-|\n|1|2|-3|\n|2|-3|4|",
        "   0  1\n0  2 -3\n1 -3  4",
        "     [,1] [,2]\n[1,]    2   -3\n[2,]   -3    4",
    ] {
        assert_eq!(matrix(numbered).solve().value.to_string(), "-1/12", "{numbered}");
        assert_eq!(matrix(&matrix(numbered).to_text()), matrix(numbered));
    }
    assert_eq!(matrix(&headed.to_text()), headed);
    assert_eq!(matrix("1,5;2\n0;1"), matrix("1.5 2\n0 1"));
}

#[test]
fn a_fault_is_named_with_its_place() {
    let large = "1 ".repeat(21);
    for (text, cause) in [
        ("[[1,2],[3]]", "row 2 has a length of 1"),
        ("[[(3,3),(0,5)],[(5,0),(1,1)]]", "not zero-sum: the pair in row 1, column 2"),
        ("3,3 0,5\n5,0 1,1", "a pair or a decimal"),
        ("1 2\n3 4O", "row 2, column 2"),
        ("1 2\n3 inf", "infinite"),
        ("[[1,2],\n[3,4]", "brackets in line 1"),
        ("A = [[1,2],[3,4]]\nB = [[5,6],[7,8]]", "goes on after the table"),
        ("1 2\n3 4\n\n5 6\n7 8", "goes on after the table, with “5 6”"),
        ("a b c\n1 2\n3 4", "3 column headings"),
        (&large, "20 rows and 20 columns"),
        (" \n", "empty"),
    ] {
        let error = Matrix::read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_examples_have_their_published_answers() {
    let answer = |place: usize| {
        let solution = MATRIX_EXAMPLES[place].matrix().solve();
        let rows: Vec<String> = solution.mixture(Player::Max).iter().map(Fraction::to_string).collect();
        format!("{} by {}", solution.value, rows.join(" "))
    };
    assert_eq!(
        [0, 1, 2, 3].map(answer),
        ["-1/12 by 7/12 5/12", "0 by 1/3 1/3 1/3", "955/12 by 23/60 37/60", "2 by 1 0 0"]
    );
    assert_eq!(MATRIX_EXAMPLES[4].matrix().solve().strikes.len(), 2);
}

fn any_matrix(most_lines: usize) -> impl Strategy<Value = Matrix> {
    // Few different scores make a table degenerate.
    (1..=most_lines, 1..=most_lines, prop::sample::select(vec![1_i64, 2, 1_000]), 1..4_i64).prop_flat_map(
        |(rows, columns, most, bottom)| {
            let score = (-most..=most, 1..=bottom).prop_map(|(top, bottom)| Score::fraction(top, bottom).unwrap());
            prop::collection::vec(prop::collection::vec(score, columns), rows)
                .prop_map(|scores| Matrix::new(scores, Default::default()).unwrap())
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_mixtures_guarantee_the_value_exactly(matrix in prop_oneof![4 => any_matrix(5), 1 => any_matrix(MOST_LINES)]) {
        let solution = matrix.solve();
        for player in SIDES {
            let mixture = solution.mixture(player);
            prop_assert!(mixture.iter().all(|chance| *chance >= whole(0)));
            prop_assert_eq!(mixture.iter().sum::<Fraction>(), whole(1));
            prop_assert_eq!(&matrix.guarantee(player, mixture).0, &solution.value);
        }
        prop_assert!(solution.strikes.iter().all(|strike| solution.mixture(strike.player)[strike.line] == whole(0)));
    }

    /// With two rows, the best mixtures are a stretch of a line. If it is more than a point, a small step stays on it.
    #[test]
    fn a_mixture_is_called_the_only_one_just_when_it_is(matrix in any_matrix(4).prop_filter("two rows", |matrix| matrix.count(Player::Max) == 2)) {
        let solution = matrix.solve();
        let is_as_good = |step: i64| {
            let first = &solution.mixture(Player::Max)[0] + whole(step) / whole(1 << 60);
            let mixture = [first.clone(), whole(1) - &first];
            (whole(0)..=whole(1)).contains(&first) && matrix.guarantee(Player::Max, &mixture).0 == solution.value
        };
        prop_assert_eq!(solution.is_unique(Player::Max), !is_as_good(1) && !is_as_good(-1));
    }

    #[test]
    fn its_text_and_its_tree_give_it_back(plain in any_matrix(4), name in "[a-z][a-z ,;|\"(<&]{0,6}[a-z]") {
        let named = Matrix::new(plain.scores.clone(), SIDES.map(|player| vec![name.clone(); plain.count(player)])).unwrap();
        for one in [plain, named] {
            prop_assert_eq!(Matrix::read(&one.to_text()), Ok(one.clone()), "{}", one.to_text());
            prop_assert_eq!(Matrix::of_tree(&one.tree(Player::Max)), Ok(one));
        }
    }

    #[test]
    fn no_text_panics(text in "[-0-9a \\t\\n,;|&=()\\[\\]\"é/]{0,24}") {
        prop_assert!(Matrix::read(&text).is_err_and(|error| !error.to_string().is_empty()) || Matrix::read(&text).is_ok_and(|read| read.count(Player::Min) > 0));
    }
}
