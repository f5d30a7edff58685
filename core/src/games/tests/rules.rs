use crate::cards::{Card, DealNumber, DealNumberError, Move, Pile, Suit};
use crate::games::parse::Flaw;
use crate::games::testing::*;
use crate::games::{Position, Status};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn agrees_with_other_programs_on_every_legal_move_of_every_recorded_position() {
    let playouts = json_lines(include_str!("../../../../tests/playouts.jsonl"));
    let classics = json_lines(include_str!("../../../../tests/classics.jsonl"));
    assert!(playouts.len() >= 33, "the file has three playouts for each of eleven games");
    assert!(classics.len() >= 20, "the file has four playouts for each of five games");
    for line in playouts.into_iter().chain(classics) {
        let (variant, deal, moves) = recorded(&line);
        let mut position = Position::deal(variant, deal);
        assert_eq!(json!(position.notation()), line["start"]);
        for (index, expected) in line["legal"].as_array().unwrap().iter().enumerate() {
            let mut legal: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
            legal.sort();
            assert_eq!(legal.join(" "), expected.as_str().unwrap(), "{variant:?} {deal}, move {index}");
            if let Some(&next) = moves.get(index) {
                position.play(next).unwrap();
            }
        }
        assert_eq!(json!(position.notation()), line["end"]);
    }
}

#[test]
fn recorded_wins_win() {
    for (variant, deal, moves) in wins() {
        let mut position = Position::deal(variant, deal);
        moves.into_iter().for_each(|next| position.play(next).unwrap());
        assert_eq!(position.status(), Status::Won);
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let card = |name: &str| Card::parse(name).unwrap();
    let dealt = dealt("wasp", 1).to_json();
    for (right, wrong, error) in [
        ("8D", "8X", Flaw::NotACard("8X".into())),
        ("8D", "7D", Flaw::Surplus(card("7D"))),
        (r#","8D""#, "", Flaw::Missing(card("8D"))),
        ("]],", "],[]],", Flaw::ColumnCount(7)),
        ("#5H", "5H", Flaw::Hidden(1)),
        ("JC", "#JC", Flaw::Hidden(4)),
        (r#"]],"stock":["9C","#, r#","9C"]],"stock":["#, Flaw::Talon),
        (r#""reserve":[]"#, r#""reserve":[null]"#, Flaw::Talon),
    ] {
        assert_eq!(Position::from_json(&dealt.replace(right, wrong)), Err(error.into()));
    }
    assert!(Position::from_json("[]").unwrap_err().to_string().starts_with("not a position"));
    let with_ace_home =
        dealt.replace(r#","8D""#, "").replace("AS", "8D").replace(r#""foundations":[]"#, r#""foundations":["AS"]"#);
    assert_eq!(Position::from_json(&with_ace_home), Err(Flaw::Foundation(card("AS")).into()));
}

#[test]
fn deal_numbers_are_read_as_people_type_them() {
    for text in [
        "12345",
        "12.345",
        "12 345",
        "12,345",
        "#12345",
        "  12345 ",
        "# 12\u{a0}345",
        "\u{feff}12345\r",
        "\u{2066}#\u{200e}12345\u{2069}",
    ] {
        assert_eq!(text.parse::<DealNumber>().map(u32::from), Ok(12345), "{text}");
    }
    assert_eq!("2.147.483.647".parse::<DealNumber>().map(u32::from), Ok(2_147_483_647));
    for text in ["", "0", "2147483648", "-5", "+5", "1.5", "12.34", ".345", "1e3", "tolv", "99999999999999999999"] {
        assert_eq!(text.parse::<DealNumber>(), Err(DealNumberError), "{text}");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    assert_eq!(format!("{:?}", moves(" S, 3 - 5 / 4  W-F\tR1–2 10-1/1")), "[s, 3-5/4, w-f, r1-2, 10-1]");
    for text in ["", "3", "3-", "0-1", "3-5/0", "3-5/256", "3-5-7", "1 0-2", "x-f", "r-1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_card_is_lost_or_doubled(position in any_position()) {
        let loose = position.sources().chain([Pile::Stock]).flat_map(|pile| position.pile(pile));
        let mut indices: Vec<usize> = loose.chain(position.foundations.iter().flatten()).chain(&position.removed).map(|card| card.index()).collect();
        indices.sort_unstable();
        prop_assert_eq!(indices, (0..position.pack().size()).collect::<Vec<_>>());
    }

    #[test]
    fn notation_round_trips(position in any_position()) {
        prop_assert_eq!(Position::from_json(&position.to_json()).map(|read| read.notation()), Ok(position.notation()));
        for next in position.legal_moves() {
            prop_assert_eq!(next.to_string().parse(), Ok(next));
        }
        for card in position.sources().flat_map(|pile| position.pile(pile)) {
            prop_assert_eq!(Card::parse(&card.to_string()).map(Card::face), Some(card.face()));
        }
    }

    #[test]
    fn exactly_the_listed_moves_are_accepted(position in any_position()) {
        let legal = position.legal_moves();
        let others = [Pile::Foundation, Pile::Stock, Pile::Column(12), Pile::Reserve(2), Pile::Reserve(4), Pile::Place(28)];
        let piles: Vec<Pile> = position.sources().chain(others).chain(Suit::ALL.map(Pile::FoundationOf)).collect();
        for (&from, &to) in piles.iter().flat_map(|from| piles.iter().map(move |to| (from, to))) {
            prop_assert_eq!(position.check(Move::pair(from, to)).is_ok(), legal.contains(&Move::pair(from, to)));
            for next in (0..=position.pile(from).len() + 1).map(|count| Move::cards(from, to, count)) {
                prop_assert_eq!(position.check(next).is_ok(), legal.contains(&next));
            }
        }
    }
}
