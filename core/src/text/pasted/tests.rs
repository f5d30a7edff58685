use super::PasteError::*;
use super::*;
use crate::text::Language;

fn read(text: &str) -> Result<(&'static str, u32), PasteError> {
    pasted_deal(text).map(|PastedDeal { variant, deal }| (variant.map_or("", Variant::id), deal.into()))
}

#[test]
fn a_typed_number_may_have_separators_a_hash_spaces_and_direction_marks() {
    let marked = ["\u{202a}12345\u{202c}", "\u{2068}#12345\u{2069}", "#\u{200e}12345\u{200f}"];
    let typed =
        ["12.345", "12 345", "#12345", "#12 345", "  12345 ", "Udlæg nr. 12345", "deal no.12345", "Prøv #12345!"];
    for text in typed.into_iter().chain(marked) {
        assert_eq!(read(text), Ok(("", 12345)), "{text}");
    }
    for text in ["", "0", "2147483648", "-5", "abc", "12x", "#12x", "1.5", ".5", "#", "#1.5", "#12-3", "#0", "1 23"] {
        assert_eq!(read(text), Err(NotANumber), "{text}");
    }
}

#[test]
fn a_message_gives_the_deal_that_it_shares() {
    for (text, game, deal) in [
        ("Kabale: Josephine #123 100% sikker", "josephine", 123),
        ("Kabale: Josephine #123 100 % sikker", "josephine", 123),
        ("Kabale: Josephine #123 150 træk", "josephine", 123),
        ("Josephine #123 100% sikker", "josephine", 123),
        ("Kabale: Josephine #1234567890 55 moves", "josephine", 1_234_567_890),
        ("Kabale: Josephine #123, 456 moves", "josephine", 123),
        ("Jeg vandt #1! Kabale: Josephine #77", "josephine", 77),
        ("Jeg vandt #1! Prøv Josephine #77", "josephine", 77),
        ("Wasp #1 was easy. Kabale: Josephine #77 #solitaire", "josephine", 77),
        ("Kabale: Josephine #77\n> Kabale: Josephine #77", "josephine", 77),
        ("Kabale:\nJosephine\n#77", "josephine", 77),
        ("Kabale: Josephine \u{2066}#\u{202d}77\u{202c}\u{2069}", "josephine", 77),
        ("#617 in Josephine", "josephine", 617),
        ("#617 Josephine", "josephine", 617),
        ("617 i Hvepsen", "wasp", 617),
        ("Harder than Wasp! Try #617 in Scorpion II, Mum", "scorpion-ii", 617),
        ("Maria #617, Josephine var sværere", "maria", 617),
        ("Jeg sidder fast i Hvepsen udlæg nr. #617", "wasp", 617),
        ("Scorpion 2 #617", "scorpion-ii", 617),
        ("Scorpion 2", "scorpion", 2),
        ("Scorpion 2 6170", "scorpion-ii", 6170),
        ("3 blind mice 5", "three-blind-mice", 5),
        ("Lille edderkop 12 345", "spiderette", 12345),
        ("Josephine #12\u{a0}345 er svær", "josephine", 12345),
        ("https://example.org/kabale/#josephine/123", "josephine", 123),
        ("Se her: https://example.org/2/#scorpion-ii/123. 100 %!", "scorpion-ii", 123),
    ] {
        assert_eq!(read(text), Ok((game, deal)), "{text}");
    }
}

#[test]
fn any_other_message_is_refused_with_its_cause() {
    let unknown = |name: &str| UnknownGame(name.into());
    for (text, cause) in [
        ("Kabale: Canfield #5", unknown("Canfield")),
        ("Wasp is dull. Kabale: Double Scorpion #5", unknown("Double Scorpion")),
        ("Canfield #5", unknown("Canfield")),
        ("#5 in Canfield", unknown("Canfield")),
        ("Golf 5", unknown("Golf")),
        ("https://example.org/#canfield/5", unknown("canfield")),
        ("https://example.org/#wasp/0", NotANumber),
        ("Wasp #1 og Kabale: Josephine #99999999999", NotANumber),
        ("Canfield #5 is harder than Wasp", NoGame),
        ("Scorpion 3 #617", NoGame),
        ("Jeg vandt #1!", NoGame),
        ("Kabale: Wasp #1 eller Kabale: Maria #2", Ambiguous),
        ("Wasp #617 in Josephine", Ambiguous),
        ("Wasp #123 150 moves", Ambiguous),
        ("Kabale: Wasp #12 345", Ambiguous),
        ("Scorpion 2 617", Ambiguous),
        (&"#1 ".repeat(1000), TooLong),
    ] {
        assert_eq!(read(text), Err(cause), "{text}");
    }
}

#[test]
fn every_shared_deal_can_be_pasted_back_whatever_stands_around_it() {
    let leads = ["", "Sværere end Yukon 7! ", "#1 igen: ", "[25.12. 10.32] Maria: "];
    let tails = ["", ". Knus, Mormor", "\n123", " 100% sikker", " 120 træk", " 3:40", "!!", " in Yukon time"];
    for (variant, language) in Variant::all().flat_map(|variant| Language::ALL.map(|language| (variant, language))) {
        for deal in [7, 2_147_483_647] {
            let shared = language.shared_deal(variant, deal.try_into().unwrap());
            for text in leads.iter().flat_map(|lead| tails.map(|tail| format!("{lead}{shared}{tail}"))) {
                assert_eq!(read(&text), Ok((variant.id(), deal)), "{text}");
            }
        }
    }
}

#[test]
fn the_digit_in_a_games_name_is_never_taken_for_a_deal() {
    let read = |text: &str| pasted_deal(text).map(|read| (read.variant.map(Variant::id), u32::from(read.deal)));
    for text in
        ["7-kabale 617", "7 kabale 617", "7-kabale #617", "#617 i 7-kabale", "617 i 7-kabale", "Kabale: 7-kabale #617"]
    {
        assert_eq!(read(text), Ok((Some("klondike"), 617)), "{text}");
    }
    for text in ["7-kabale med 3 kort 617", "Klondike 3 #617", "Kabale: Klondike, draw three #617"] {
        assert_eq!(read(text), Ok((Some("klondike-three"), 617)), "{text}");
    }
    for text in ["7-kabale", "7 kabale", "3 tinder", "Klondike 3 617"] {
        assert!(read(text).is_err(), "{text}");
    }
}
