//! The types that cross to Kotlin, Swift and TypeScript.
//!
//! The bindings crate includes the same files with `uniffi_remote` set, so each type is declared once.
//! They may therefore hold nothing but declarations. No type can gain a field or a variant once it is released.

/// These are also part of the stable Rust API.
pub(crate) mod stable {
    include!("input.rs");
    include!("drawing.rs");
    include!("board.rs");
    include!("page.rs");
    include!("screen.rs");
    include!("details.rs");
}

/// In Rust, only the `shell` feature makes these public.
pub(crate) mod for_shells {
    use super::stable::*;

    include!("snapshot.rs");
}

pub(crate) use for_shells::*;
pub(crate) use stable::*;
