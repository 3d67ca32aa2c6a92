use make24_engine::{Deck, Dice, Hand, HandError, Preset, whole_number};

use crate::hand;

#[test]
fn reads_hands_as_people_write_them() {
    for text in [
        "3 3 8 8",
        "3,3,8,8",
        "3、3、8、8",
        "[3, 3, 8, 8]",
        "３　３，８ ８",
        " (3;3;8.0;08)\t",
        "['3', '3', '8', '8']",
    ] {
        assert_eq!(hand(text).cards(), [3, 3, 8, 8], "{text}");
    }
    assert_eq!(
        hand("A j Q ｋ 0 1000000").cards(),
        [1, 11, 12, 13, 0, 1_000_000]
    );
}

#[test]
fn names_what_is_wrong_with_a_hand() {
    let error = |text: &str| text.parse::<Hand>().unwrap_err();
    let not_a_card = |text: &str, position| HandError::NotACard {
        text: text.into(),
        position,
    };
    assert_eq!(error(" [] "), HandError::Empty);
    assert_eq!(error(&"1 ".repeat(11)), HandError::TooManyCards);
    assert_eq!(error("1、二 3"), not_a_card("二", 2));
    assert_eq!(error("1 --2"), not_a_card("--2", 2));
    assert_eq!(error("2.5"), not_a_card("2.5", 0));
    assert_eq!(error("1,000 2"), not_a_card("000", 2));
    assert_eq!(
        error("1000001"),
        HandError::CardTooLarge {
            text: "1000001".into()
        }
    );
    assert_eq!(
        error("99999999999"),
        HandError::CardTooLarge {
            text: "99999999999".into()
        }
    );
}

#[test]
fn draws_every_hand_of_the_deck_and_no_other() {
    for deck in [
        Deck::new(Preset::Classic).with_size(2).unwrap(),
        Deck::new(Preset::Countdown).with_size(2).unwrap(),
    ] {
        let mut dice = Dice::new(1);
        let drawn: std::collections::BTreeSet<Hand> =
            (0..5000).map(|_| deck.draw(&mut dice).sorted()).collect();
        assert_eq!(Vec::from_iter(drawn), Vec::from_iter(deck.hands()));
    }
}

#[test]
fn a_target_is_read_only_if_it_is_exactly_whole() {
    assert_eq!(
        ["24", "２４", "24.0", "2.40E+01", "+24"].map(whole_number),
        [Some(24); 5]
    );
    assert_eq!(whole_number("−5"), Some(-5));
    assert_eq!(
        [
            "24.5",
            "24.0000000000000000001",
            "1e99",
            "NaN",
            "1.000",
            "1,000",
            "."
        ]
        .map(whole_number),
        [None; 7]
    );
}

#[test]
fn only_countdown_has_no_target_of_its_own() {
    assert_eq!(
        [Preset::Standard, Preset::Classic, Preset::Countdown].map(Preset::target),
        [Some(24), Some(24), None]
    );
}
