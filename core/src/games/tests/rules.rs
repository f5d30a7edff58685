use super::parse::Reason;
use super::testing::*;
use super::*;
use proptest::prelude::*;
use serde_json::json;

#[test]
fn agrees_with_pysolfc_on_every_legal_move_of_every_recorded_position() {
    let playouts = json_lines(include_str!("../../../tests/playouts.jsonl"));
    assert_eq!(playouts.len(), 3 * Variant::all().filter(|variant| variant.rules().suits == 4).count());
    for line in playouts {
        let (variant, deal, moves) = recorded(&line);
        let mut position = Position::deal(variant, deal);
        assert_eq!(json!(position.notation()), line["start"]);
        for (index, expected) in line["legal"].as_array().unwrap().iter().enumerate() {
            let mut legal: Vec<String> = position.moves().map(|next| next.to_string()).collect();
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
fn a_suit_that_uncovers_a_whole_suit_sends_both_home() {
    let position =
        table("wasp", "#2D KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H | AH | AD", "");
    let after = position.after("2-1").notation();
    assert_eq!(after.foundations, ["KC", "KH", "KS"]);
    assert_eq!(after.columns[0], ["2D"]);
}

#[test]
fn spider_refuses_a_row_over_a_gap_unless_cards_are_too_few() {
    let gap = table("spiderette", "KS QS JS TS 9S | 8S | 7S | 6S | 5S | 4S", "AS 2S 3S");
    assert_eq!(gap.check(Move::STOCK), Err(Violation::ColumnEmpty));
    let too_few = table("spiderette", "KS QS | JS", "AS 2S 3S 4S 5S 6S 7S 8S 9S TS");
    assert_eq!(too_few.check(Move::STOCK), Ok(()));
}

#[test]
fn a_two_is_not_safe_until_both_aces_are_home() {
    assert_eq!(table("josephine", "2H | 2H AH 5H", "").safe_move(), None);
    assert_eq!(table("josephine", "2H | 2H 5H", "").safe_move(), Some(moves("1-f")[0]));
}

#[test]
fn building_in_colours_a_three_waits_for_the_other_colours_twos() {
    assert_eq!(table("yukon", "3H | 2S KD 5S", "").safe_move(), None);
    assert_eq!(table("yukon", "3H | 3S KD 5S", "").safe_move(), Some(moves("1-f")[0]));
}

#[test]
fn a_two_waits_for_the_other_colours_aces_only_where_tails_move() {
    assert_eq!(table("yukon", "2H | AS KD 5S", "").safe_move(), None);
    assert_eq!(table("maria", "2H | AS 2H KD 5S", "").safe_move(), Some(moves("1-f")[0]));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let card = |name: &str| Card::parse(name).unwrap();
    let dealt = dealt("wasp", 1).to_json();
    for (right, wrong, error) in [
        ("8D", "8X", Reason::NotACard("8X".into())),
        ("8D", "7D", Reason::Surplus(card("7D"))),
        (r#","8D""#, "", Reason::Missing(card("8D"))),
        ("]],", "],[]],", Reason::ColumnCount(7)),
        ("#5H", "5H", Reason::Hidden(1)),
        ("JC", "#JC", Reason::Hidden(4)),
        (r#"]],"stock":["9C","#, r#","9C"]],"stock":["#, Reason::Talon),
        (r#""reserve":[]"#, r#""reserve":[null]"#, Reason::Talon),
        (r#""foundations":[]"#, r#""foundations":["AS"]"#, Reason::Foundation(card("AS"))),
    ] {
        assert_eq!(Position::from_json(&dealt.replace(right, wrong)), Err(error.into()));
    }
    assert!(Position::from_json("[]").unwrap_err().to_string().starts_with("not a position"));
    let suit = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC";
    assert_eq!(Position::from_columns(game("wasp"), suit, ""), Err(Reason::WholeSuit(1).into()));
    assert_eq!(Position::from_columns(game("wasp"), "#2C", ""), Err(Reason::Hidden(1).into()));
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

#[test]
fn every_relative_is_a_game() {
    for variant in Variant::all() {
        assert!(variant.rules().relatives.iter().all(|id| Variant::from_id(id).is_some_and(|other| other != variant)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_card_is_lost_or_doubled(position in any_position()) {
        let loose = position.sources().chain([Pile::Stock]).flat_map(|pile| position.pile(pile));
        let mut indices: Vec<usize> = loose.chain(position.foundations.iter().flatten()).map(|card| card.index()).collect();
        indices.sort_unstable();
        prop_assert_eq!(indices, (0..position.rules().cards()).collect::<Vec<_>>());
    }

    #[test]
    fn notation_round_trips(position in any_position()) {
        prop_assert_eq!(Position::from_json(&position.to_json()).map(|read| read.notation()), Ok(position.notation()));
        for next in position.moves() {
            prop_assert_eq!(next.to_string().parse(), Ok(next));
        }
        for card in position.sources().flat_map(|pile| position.pile(pile)) {
            prop_assert_eq!(Card::parse(&card.to_string()).map(Card::face), Some(card.face()));
        }
    }

    #[test]
    fn exactly_the_listed_moves_are_accepted(position in any_position()) {
        let legal = position.legal_moves();
        let piles: Vec<Pile> =
            position.sources().chain([Pile::Foundation, Pile::Stock, Pile::Column(12), Pile::Reserve(2)]).collect();
        for (&from, &to) in piles.iter().flat_map(|from| piles.iter().map(move |to| (from, to))) {
            for next in (0..=position.pile(from).len() + 1).map(|count| Move::cards(from, to, count)) {
                prop_assert_eq!(position.check(next).is_ok(), legal.contains(&next));
            }
        }
    }
}

#[test]
fn spider_with_fewer_suits_has_spiders_deal_with_the_suits_merged() {
    for deal in 1..=20 {
        let cards = |id: &str| dealt(id, deal).to_json().replacen(id, "", 1);
        assert_eq!(cards("spider-two-suits"), cards("spider").replace('C', "S").replace('D', "H"));
        assert_eq!(cards("spider-one-suit"), cards("spider").replace(['C', 'D', 'H'], "S"));
    }
}
