//! Rules that a line of code or a command names.

use ninefold_model::Phrase;

use super::{Meaning, Role, meaning, role, unapplied, variant_in};

/// Finds the likes of `--diagonal` and `-c=king` on a solver's command line.
fn rule_flag(line: &str) -> Option<&str> {
    let starts_flag = |at: usize| {
        let after = line[at..].strip_prefix("--").or(line[at..].strip_prefix('-')).unwrap_or_default();
        line[..at].ends_with(' ') && after.starts_with(|letter: char| letter.is_ascii_lowercase())
    };
    let has_flag = memchr::memchr_iter(b'-', line.as_bytes()).any(starts_flag);
    if !has_flag {
        return None;
    }
    let mut previous = "";
    line.split(' ').find(|word| {
        let is_value = std::mem::replace(&mut previous, word) == "-c";
        let is_off = word.starts_with("--no-") || word.ends_with("=false") || word.contains("symmetr");
        let names_rule =
            || variant_in(word).is_some() || *word == "-x" || word.starts_with("-c=") && word.contains("king");
        (is_value || word.starts_with('-')) && !is_off && names_rule()
    })
}

/// Finds the likes of `cages = [` and `variant: killer` in code that no parser here reads.
pub(crate) fn rule_in_code(line: &str) -> Option<Phrase> {
    const REACH: usize = 40;
    const MOST_FIELDS: usize = 1000;
    if let Some(flag) = rule_flag(line) {
        return Some(unapplied(flag));
    }
    let is_quote = |c: char| c == '"' || c == '\'';
    let is_of_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    memchr::memchr2_iter(b':', b'=', line.as_bytes()).take(MOST_FIELDS).find_map(|at| {
        let before = line[..at].trim_end().trim_end_matches(is_quote);
        let name = &before[before.len() - before.chars().rev().take(REACH).take_while(|&c| is_of_name(c)).count()..];
        let value = line[at + 1..].trim_start();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        let is_empty_list = value.get(1..).is_some_and(|rest| rest.trim_start().starts_with([']', '}']));
        let is_on =
            value.starts_with(['[', '{']) && !is_empty_list || value.starts_with("true") || value.starts_with("True");
        if is_on && role(name) == Role::Rule {
            return Some(unapplied(name));
        }
        let word: String =
            value.trim_start_matches(is_quote).chars().take(REACH).take_while(|&c| is_of_name(c)).collect();
        match meaning(name, &word) {
            Meaning::Rule(cause) if variant_in(&word).is_some() || value.starts_with(is_quote) => Some(cause),
            _ => None,
        }
    })
}
