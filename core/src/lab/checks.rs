//! What must hold for any input to the parsers. The fuzz targets call these, which panic if it doesn't.

use crate::rules::{Card, DealNumber, Move, Position, Variant};
use crate::store::format::{self, Condition, Contents};
use crate::text::{Language, pasted_deal};

/// A file that loads can be written and read back unchanged, and played on.
pub fn check_save(bytes: &[u8]) {
    if let Ok(Contents { value, .. }) = format::read_settings(bytes) {
        assert_eq!(format::read_settings(&format::write_settings(&value)), Ok(verified(value)));
    }
    if let Ok(Contents { value, .. }) = format::read_records(bytes) {
        assert_eq!(format::read_records(&format::write_records(&value)), Ok(verified(value)));
    }
    if let Ok(export) = format::read_export(bytes) {
        assert_eq!(format::read_export(&format::write_export(&export.saved, export.day)), Ok(export));
    }
    for variant in Variant::all() {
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
        position.moves().for_each(|next| assert_eq!(position.clone().play(next), Ok(())));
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
    if let Ok((variant, deal)) = pasted_deal(text) {
        let variant = variant.or(named).unwrap_or_default();
        assert_eq!(pasted_deal(&Language::Danish.shared_deal(variant, deal)), Ok((Some(variant), deal)));
    }
}
