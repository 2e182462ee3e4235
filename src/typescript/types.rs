//! The declarations of what the modules take and return.

use ts_rs::{Config, TS};

use crate::{
    batch, diagnose, error, generate, grid, logic, photo, phrase, search, search::textbook, shape, sweep, text,
    variant, variants,
};

/// What a flattened `Result` serialises as.
const OR_ERROR: &str = "/** An answer's fields, or else only its `error`. */
export type OrError<Fields> =
  | (Fields & { error?: never })
  | ({ [Field in keyof Fields]?: never } & { error: Failure });
";

/// A type that is missing here is an unknown name to `tsc`, which fails the build.
pub(super) fn all() -> String {
    [
        interface::<phrase::Keyed>(),
        alias::<phrase::Value>(),
        interface::<phrase::Worded>(),
        alias::<error::ErrorCode>(),
        interface::<error::Failure>(),
        OR_ERROR.to_owned(),
        interface::<grid::Candidate>(),
        alias::<text::Format>(),
        interface::<text::pick::Setting>(),
        interface::<text::pick::Picked>(),
        alias::<search::Verdict>(),
        alias::<textbook::Strategy>(),
        alias::<textbook::State>(),
        interface::<textbook::watch::Snapshot>(),
        alias::<logic::Level>(),
        alias::<logic::technique::Family>(),
        interface::<logic::Grade>(),
        interface::<logic::Group>(),
        interface::<logic::Link>(),
        alias::<logic::Truth>(),
        alias::<logic::Inference>(),
        interface::<logic::Refutation>(),
        alias::<logic::Proof>(),
        interface::<logic::Step>(),
        interface::<logic::walk::Scene>(),
        interface::<logic::walk::Frame>(),
        alias::<diagnose::RepairKind>(),
        interface::<diagnose::Repair>(),
        interface::<diagnose::Ambiguity>(),
        interface::<diagnose::Diagnosis>(),
        interface::<diagnose::leeway::Leeway>(),
        alias::<generate::Symmetry>(),
        alias::<generate::Variant>(),
        interface::<generate::Generated>(),
        interface::<batch::Checked>(),
        interface::<batch::Counted>(),
        alias::<batch::Hinted>(),
        interface::<batch::Explained>(),
        alias::<batch::Rated>(),
        interface::<sweep::Problem>(),
        interface::<sweep::Findings>(),
        interface::<variants::Checked>(),
        interface::<shape::Shape>(),
        interface::<variant::clash::Clash>(),
        interface::<variant::hint::Candidate>(),
        interface::<variant::hint::Step>(),
        interface::<photo::Scan>(),
    ]
    .join("\n")
}

/// JSON has no `bigint`.
fn config() -> Config {
    Config::new().with_large_int("number")
}

fn alias<T: TS>() -> String {
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config()))
}

/// ts-rs declares only aliases, but the package's objects are interfaces, which a program may augment.
fn interface<T: TS>() -> String {
    let config = config();
    format!("{}export interface {} {}\n", T::docs().unwrap_or_default(), T::ident(&config), T::inline(&config))
}
