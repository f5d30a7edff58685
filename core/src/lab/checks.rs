//! What must hold for any input to the parsers. The fuzz targets call these, which panic if it doesn't.

use crate::cards::{Card, DealNumber, Move};
use crate::games::{Position, SeenPosition, Variant, Verdict, is_dead_end, solve_within};
use crate::host::memory::Memory;
use crate::search::Limit;
use crate::session::{Favour, Session};
use crate::store::format::{self, Condition, Contents};
use crate::text::{Language, Pasted, PastedDeal, pasted, puzzle_link};

/// The solver gets this many positions for a typed one.
const GLANCE: u64 = 50;

/// A file that loads can be written and read back unchanged, and played on.
pub fn check_save(bytes: &[u8]) {
    if let Ok(Contents { value, .. }) = format::read_settings(bytes) {
        assert_eq!(format::read_settings(&format::write_settings(&value)), Ok(verified(value)));
    }
    if let Ok(Contents { value, .. }) = format::read_records(bytes) {
        assert_eq!(format::read_records(&format::write_records(&value)), Ok(verified(value)));
    }
    check_import(bytes);
    for variant in Variant::all() {
        if let Ok(Contents { value, .. }) = format::read_learning(variant, bytes) {
            assert_eq!(format::read_learning(variant, &format::write_learning(&value)), Ok(verified(value)));
        }
        let Ok(Contents { value: mut state, .. }) = format::read_variant(variant, bytes) else { continue };
        assert_eq!(format::read_variant(variant, &format::write_variant(variant, &state)), Ok(verified(state.clone())));
        for game in state.game.iter_mut().chain(&mut state.daily) {
            game.go_to(game.turns() / 2);
            let rest = game.plan_from_here().map(|plan| plan.moves).unwrap_or_default();
            assert!(rest.is_empty() || game.play(&rest, false).is_ok() && game.position().is_won());
            state.record.count_turn(game);
        }
    }
}

/// An export that is read can be written and read back, and merged with other games so that a second import adds nothing.
pub fn check_import(bytes: &[u8]) {
    let Ok(export) = format::read_export(bytes) else { return };
    let written = format::read_export(&format::write_export(&export.saved, export.day));
    assert_eq!(written.map(|again| again.saved).as_ref(), Ok(&export.saved));
    let mut session = Session::open(Memory::default().host());
    for deal in 1..=3 {
        session.deal_number(Variant::default(), DealNumber::wrapping(deal));
        assert!(session.play(&[Move::STOCK]).is_ok());
    }
    let wins = export.saved.wins();
    assert!(session.import(export.clone(), Favour::OwnGames).is_ok() && session.wins() >= wins);
    let wins = session.wins();
    assert!(session.import(export, Favour::OwnGames).is_ok() && session.wins() == wins);
    assert!(format::read_export(&session.export(0)).is_ok());
}

fn verified<T>(value: T) -> Contents<T> {
    Contents { value, condition: Condition::Good, is_verified: true }
}

/// Cards, positions and moves that parse are written back as themselves, and can be played.
pub fn check_notation(text: &str) {
    if let Some(card) = Card::parse(text) {
        assert_eq!(Card::parse(&card.to_string()), Some(card));
    }
    if let Ok(position) = Position::from_json(text) {
        assert_eq!(Position::from_json(&position.to_json()).as_ref(), Ok(&position));
        position.legal_moves().into_iter().for_each(|next| assert_eq!(position.clone().play(next), Ok(())));
        let verdict = solve_within(&position, Limit::unlimited().positions(GLANCE));
        assert!(!(is_dead_end(&position) && matches!(verdict, Verdict::Won(_))));
    }
    if let Ok(seen) = text.parse::<SeenPosition>() {
        assert_eq!(SeenPosition::from(&seen.shuffled(1)), seen);
    }
    let Ok(moves) = Move::parse_list(text) else { return };
    for variant in Variant::all() {
        let mut position = Position::deal(variant, DealNumber::wrapping(1));
        for &next in &moves {
            assert_eq!(next.to_string().parse(), Ok(next));
            assert_eq!(position.legal_moves().contains(&next), position.play(next).is_ok());
        }
    }
}

/// A deal that is read from any text can be shared and read again.
pub fn check_pasted(text: &str) {
    let named = text.parse::<Variant>().ok();
    if let Ok(puzzle @ Pasted::Puzzle { variant, day }) = pasted(text) {
        assert_eq!(pasted(&puzzle_link("", variant, day)), Ok(puzzle));
    }
    if let Ok(Pasted::Deal(PastedDeal { variant, deal })) = pasted(text) {
        let variant = variant.or(named).unwrap_or_default();
        let shared = Language::Danish.shared_deal(variant, deal);
        assert_eq!(pasted(&shared), Ok(Pasted::Deal(PastedDeal { variant: Some(variant), deal })));
    }
}
