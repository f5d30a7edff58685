//! The types that cross to Kotlin, Swift and TypeScript.
//!
//! The bindings crate includes the same files with `uniffi_remote` set, so each type is declared once.
//! They may therefore hold nothing but declarations.

include!("input.rs");
include!("drawing.rs");
include!("board.rs");
include!("page.rs");
include!("screen.rs");
include!("details.rs");
