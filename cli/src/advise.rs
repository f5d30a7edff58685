use crate::{Failure, lines};
use kabale_core::{SeenPosition, advise};
use serde_json::json;
use std::io::Write;

pub(crate) fn run(out: &mut impl Write) -> Result<(), Failure> {
    for line in lines::typed() {
        let seen = line?.map_err(String::from).and_then(|line| line.parse().map_err(|error| format!("{error}")));
        match seen.as_ref().map(|seen: &SeenPosition| advise(seen)) {
            Ok(coaching) => lines::print_json(out, &coaching)?,
            Err(error) => lines::print_json(out, &json!({ "error": error }))?,
        }
    }
    Ok(())
}
