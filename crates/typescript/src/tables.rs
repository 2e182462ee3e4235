//! Rust's tables as TypeScript's constants.

use std::{collections::BTreeSet, iter};

use ninefold_answer::generate::Request;
use ninefold_logic::{
    Level,
    technique::{self, FAMILIES},
};
use ninefold_model::{
    general::{Arrangement, Form, Kind, SIZES},
    grid::{Digit, House},
};
use serde_json::json;

pub(super) fn classic() -> String {
    let size = Digit::all().count();
    let symbols = json!(Vec::from_iter(Digit::all().map(|digit| digit.to_string())));
    let houses = json!(Vec::from_iter(House::all().map(House::cells)));
    format!(
        "/** The classic grid. Its houses are the rows, the columns and then the boxes, numbered as in steps. */
export const CLASSIC = {{
  size: {size},
  symbols: {symbols},
  houses: {houses},
}};
"
    )
}

pub(super) fn families() -> String {
    let entries: String =
        FAMILIES.iter().map(|(technique, family)| format!("  {}: {},\n", json!(technique), json!(family))).collect();
    let classic = json!(Vec::from_iter(technique::classic()));
    let limits: String =
        SIZES.filter_map(|size| Some(format!("  {size}: {},\n", json!(hardest_level(size)?)))).collect();
    format!(
        r#"import type {{ Family, Level }} from "./types.js";

/** Each technique's family. A hint's remarks have none. */
export const FAMILIES: Record<string, Family> = {{
{entries}}};

/** The techniques of a classic puzzle. */
export const CLASSIC_TECHNIQUES: string[] = {classic};

/** The hardest level that a new puzzle can have, by its size. */
export const HARDEST_LEVELS: Partial<Record<number, Level>> = {{
{limits}}};
"#
    )
}

/// There is none if no puzzle of this size can be made under the usual rules.
fn hardest_level(size: usize) -> Option<Level> {
    let mut request = Request::new(0);
    request.size = size;
    iter::successors(Some(Level::Extreme), |level| level.below()).find(|&level| {
        request.level = Some(level);
        request.validate().is_ok()
    })
}

pub(super) fn layouts() -> String {
    let entry =
        |layout: Arrangement| format!("  {},\n", json!({ "name": layout.full_name(), "grids": layout.corners() }));
    let entries: String = Arrangement::all().into_iter().map(entry).collect();
    format!(
        r#"import type {{ Phrase }} from "./types.js";

/** The ways in which grids overlap, with the row and the column where each grid starts. The first is the samurai. */
export const LAYOUTS: {{ name: Phrase; grids: [number, number][] }}[] = [
{entries}];
"#
    )
}

pub(super) fn rules() -> String {
    let form_of = |kind: Kind| match kind.form() {
        Form::Negative(_) => json!("Switch"),
        form => json!(format!("{form:?}")),
    };
    let entry = |&kind: &Kind| {
        let row =
            json!({ "kind": kind, "name": kind.name(), "form": form_of(kind), "takesNumber": kind.takes_number() });
        format!("  {row},\n")
    };
    let entries: String = Kind::ALL.iter().map(entry).collect();
    let forms = BTreeSet::from_iter(Kind::ALL.iter().map(|&kind| form_of(kind).to_string()));
    let forms = Vec::from_iter(forms).join(" | ");
    format!(
        r#"import type {{ Kind, Phrase }} from "./types.js";

/** What a rule is placed on. */
export type Form = {forms};

/** The table of rules. */
export const RULES: {{ kind: Kind; name: Phrase; form: Form; takesNumber: boolean }}[] = [
{entries}];
"#
    )
}
