//! Turns the core's boundary declarations into `uniffi::remote` ones for this crate alone.

fn main() {
    println!("cargo::rustc-cfg=uniffi_remote");
    // The same files name a feature that only the core has.
    println!(r#"cargo::rustc-check-cfg=cfg(feature, values("browser"))"#);
    println!("cargo::rerun-if-changed=build.rs");
}
