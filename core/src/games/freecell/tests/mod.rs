mod hints;
mod proofs;
mod summary;
