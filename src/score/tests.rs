use proptest::prelude::*;

use super::*;
use crate::testing::{score, seeded};

#[test]
fn reads_what_people_type() {
    let cases = [
        ("-3", "-3"),
        ("−3", "-3"),
        (" – 3 ", "-3"),
        ("+9", "9"),
        ("4.5", "4.5"),
        ("4,5", "4.5"),
        (".5", "0.5"),
        ("0,125", "0.125"),
        ("1/3", "1/3"),
        ("-2 / 6", "-1/3"),
        ("∞", "inf"),
        ("-inf", "-inf"),
        ("+Infinity", "inf"),
        ("25e-1", "2.5"),
        ("-0", "0"),
        ("１２", "12"),
        ("1/1024", "1/1024"),
        ("0e999999999999", "0"),
        ("9007199254740993", "9007199254740993"),
        ("0.000000000000000001", "0.000000000000000001"),
    ];
    for (typed, exact) in cases {
        assert_eq!(score(typed).to_string(), exact, "{typed}");
    }
}

#[test]
fn refuses_the_rest_with_a_reason() {
    let reason = |typed: &str| typed.parse::<Score>().unwrap_err();
    assert_eq!(reason(" "), ScoreError::Empty);
    for typed in ["nine", "NaN", "--3", "1 2", "1.2.3", "3,", ".", "1e", "1/", "1/2/3", "0x10", "5-"] {
        assert_eq!(reason(typed), ScoreError::NotANumber(typed.into()));
    }
    for typed in ["1e99", "1e999999999", "1e-19", "9223372036854775808", "0.12345678901234567891"] {
        assert_eq!(reason(typed), ScoreError::Inexact(typed.into()));
    }
    assert_eq!(reason("1/0"), ScoreError::ZeroDenominator("1/0".into()));
    assert_eq!(reason("1,000"), ScoreError::AmbiguousComma("1,000".into()));
}

#[test]
fn orders_exactly() {
    let rising = ["-inf", "-9223372036854775807", "-1/3", "0", "0.333333333333333333", "1/3", "7", "inf"].map(score);
    for (i, a) in rising.iter().enumerate() {
        for (j, b) in rising.iter().enumerate() {
            assert_eq!(a.cmp(b), i.cmp(&j));
        }
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn survives_writing_and_pooling(
        top in prop_oneof![any::<i64>(), -999..999_i64],
        bottom in prop_oneof![1..i64::MAX, 1..99_i64, (0..19_u32).prop_map(|n| 10_i64.pow(n))],
    ) {
        let original = Score::fraction(top.max(-i64::MAX), bottom).unwrap();
        prop_assert_eq!(score(&original.to_string()), original);
        prop_assert_eq!(score(&original.typeset()), original);
        let mut pool = ScorePool::default();
        let id = pool.intern(original);
        prop_assert_eq!(pool.get(id), original);
    }
}
