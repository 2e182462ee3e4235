//! Goes through a document's lists and objects, and joins each puzzle with what stands beside it.

use ninefold_model::Phrase;
use serde_json::value::RawValue;

use super::{
    SHORTEST_PUZZLE,
    member::{Member, for_each_member, string},
};
use crate::{
    Layout, Record,
    containers::{
        boards,
        claims::Claims,
        extent::LineIndex,
        fields::{self, Field},
        shapes,
    },
    field_names::{self, Meaning, Role},
    formats,
    scanner::{read_part, read_string},
};

/// A list with more entries that hold no puzzle is no list of puzzles.
const MOST_GAPS: usize = 1 << 20;

/// `root` is the whole of `text`, parsed.
pub(super) fn records(text: &str, root: &RawValue, first_line: usize) -> Vec<Record> {
    let walk = Walk { text, lines: LineIndex::new(text, first_line) };
    walk.value(root, Role::Unnamed).settled(first_line).records
}

/// What a value holds.
#[derive(Default)]
struct Held {
    records: Vec<Record>,
    /// It has no puzzle, and speaks of the one beside it.
    claims: Claims,
}

impl Held {
    /// With no grid beside them, cages are a puzzle that has no clues.
    fn settled(self, line: usize) -> Self {
        match &self.claims.killer {
            Some(killer) => self.claims.apply(vec![Record::from_format(line, killer.clone())]).into(),
            None => self,
        }
    }
}

impl From<Vec<Record>> for Held {
    fn from(records: Vec<Record>) -> Self {
        Self { records, ..Self::default() }
    }
}

/// An entry of a list that holds no puzzle.
struct Gap<'a> {
    records_before: usize,
    /// Counted from 1.
    number: usize,
    entry: &'a RawValue,
}

struct Walk<'a> {
    text: &'a str,
    lines: LineIndex,
}

impl Walk<'_> {
    fn line(&self, value: &RawValue) -> usize {
        self.lines.at(value.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn fault(&self, value: &RawValue, cause: Phrase) -> Record {
        Record::fault(self.line(value), cause)
    }

    fn value(&self, value: &RawValue, role: Role) -> Held {
        let text = value.get();
        match text.as_bytes()[0] {
            b'{' => self.object(value),
            b'[' if boards::is_in_boxes(text) => vec![boards::read_boxes(text, self.line(value))].into(),
            b'[' if boards::has_only_cells(text) && !boards::is_list_of_boards(text) => {
                let mut records = read_part(text, self.line(value));
                // An array of numbers under any other name is seldom a puzzle with a fault.
                records.retain(|record| record.is_readable() || role < Role::Unnamed || boards::is_large(text));
                records.into()
            }
            b'[' => self.list(value, role),
            b'"' if text.len() > SHORTEST_PUZZLE => {
                let may_be_hash = role >= Role::Unnamed;
                let mut records = read_string(&string(value).unwrap_or_default(), self.line(value), may_be_hash);
                records.iter_mut().for_each(|record| record.line = self.line(value));
                records.into()
            }
            _ => Held::default(),
        }
    }

    fn list(&self, list: &RawValue, role: Role) -> Held {
        if boards::lists_cells_as_objects(list.get()) {
            return vec![self.fault(list, phrase!("read.cellObjects"))].into();
        }
        let mut held = Held::default();
        let mut gaps: Vec<Gap> = Vec::new();
        let mut entries = 0;
        let mut last_start = b'n';
        let mut label = None;
        for_each_member(list, &mut |_, entry| {
            let inner = self.value(entry, role).settled(self.line(entry));
            entries += 1;
            if inner.records.is_empty() {
                label = label.take().or_else(|| string(entry).filter(|text| field_names::variant_in(text).is_some()));
                held.claims.extend_by_rules(inner.claims);
                if gaps.len() < MOST_GAPS {
                    gaps.push(Gap { records_before: held.records.len(), number: entries, entry });
                }
            } else {
                last_start = entry.get().as_bytes()[0];
            }
            held.records.extend(inner.records);
        });
        // As against one puzzle with its id, its solution and its level.
        let unsolved = held.records.iter().filter(|record| !record.is_full()).count();
        let is_list = unsolved > 1 && held.records.len() * 2 >= entries;
        let is_record = |gap: &Gap| match gap.entry.get().as_bytes()[0] {
            b'[' if gap.number == 1 => false,
            b'n' | b'{' => is_list || entries == 2 || last_start == b'{',
            _ => is_list,
        };
        gaps.retain(|gap| !held.records.is_empty() && is_record(gap));
        let has_solutions = held.records.len() == 2 || held.records.iter().any(|record| record.layout != Layout::Line);
        let records = self.with_gaps(held.records, gaps);
        let is_one_line = !list.get().contains('\n');
        held.records = if has_solutions || is_one_line { fields::without_solutions(records) } else { records };
        if let Some(label) = label.filter(|_| !is_list) {
            let mut claims = Claims::default();
            claims.mention(label);
            held.records = claims.apply(held.records);
        }
        held
    }

    /// Puts an error in the place of each gap.
    fn with_gaps(&self, found: Vec<Record>, gaps: Vec<Gap>) -> Vec<Record> {
        let mut records = Vec::new();
        let mut gaps = gaps.into_iter().peekable();
        for (before, record) in found.into_iter().map(Some).chain([None]).enumerate() {
            while let Some(Gap { number, entry, .. }) = gaps.next_if(|gap| gap.records_before == before) {
                let cause = phrase!("read.entry", n = number, value = field_names::excerpt(entry.get()));
                records.push(self.fault(entry, cause));
            }
            records.extend(record);
        }
        records
    }

    fn object(&self, object: &RawValue) -> Held {
        let mut members: Vec<Member> = Vec::new();
        for_each_member(object, &mut |name, value| members.push(Member { role: Role::Unnamed, name, value }));
        let text_of = |wanted: &str| members.iter().find(|each| each.name == wanted).map(|each| each.value.get());
        if let Some(record) = formats::read_object(object.get(), &text_of, self.line(object)) {
            return vec![record].into();
        }
        members.iter_mut().for_each(|member| member.role = field_names::role(&member.name));
        let mut claims = Claims::default();
        self.take_cages(&mut members, &mut claims);
        let (mut found, mut masks, mut missing) = (Vec::new(), Vec::new(), None);
        for member @ &Member { ref name, value, role } in &members {
            if let Some(mask) = member.mask() {
                masks.push(mask);
                continue;
            }
            if member.take_shape(&mut claims) {
                continue;
            }
            let inner = if role == Role::Rule { Held::default() } else { self.value(value, role) };
            // A table that marks cells may be a rule, or only what the player sees.
            if role == Role::Unnamed && matches!(&inner.records[..], [table] if table.is_crowded()) {
                claims.unread.push(field_names::excerpt(name));
                continue;
            }
            self.note_meaning(member, !inner.records.is_empty(), &mut claims);
            let is_null_or_string = value.get().starts_with(['n', '"']);
            if role == Role::Clues && inner.records.is_empty() && is_null_or_string && member.is_exactly_puzzle() {
                missing = Some(self.fault(value, phrase!("read.fieldHoldsNone", field = field_names::excerpt(name))));
            }
            claims.extend(inner.claims);
            let is_label = value.get().starts_with('"') && !member.is_exactly_puzzle() && fields::is_label(value.get());
            found.push(Field { role, records: inner.records, is_label });
        }
        let has_puzzle = found.iter().any(|field| field.role <= Role::Unnamed && !field.records.is_empty());
        let (records, solution) = match missing.filter(|_| !has_puzzle && claims.killer.is_none()) {
            Some(fault) => (vec![fault], None),
            None => fields::puzzles(found, &masks),
        };
        // A killer needs no clues, so a full grid beside its cages is their solution.
        let (records, solution) = match (&claims.killer, &records[..]) {
            (Some(killer), [full]) if full.is_full() => {
                (vec![Record::from_format(full.line, killer.clone())], Some(full.clone()))
            }
            _ => (records, solution),
        };
        if records.is_empty() {
            return Held { records, claims };
        }
        fields::with_solution(claims.apply(records), solution).into()
    }

    /// Takes out the fields that hold a killer's cages.
    fn take_cages(&self, members: &mut Vec<Member>, claims: &mut Claims) {
        let is_sign = |member: &Member| member.role == Role::Rule || boards::may_name_cells(member.value.get());
        if !members.iter().any(|member| member.may_hold_shapes() && is_sign(member)) {
            return;
        }
        let values = members.iter().map(|member| if member.may_hold_shapes() { member.value.get() } else { "" });
        let Some((killer, rests)) = shapes::killer(&Vec::from_iter(values)) else { return };
        claims.killer = Some(killer);
        let mut rests = rests.into_iter();
        members.retain(|Member { name, value, .. }| {
            let Some(words) = rests.next().flatten() else { return true };
            let words = Vec::from_iter(words.split_whitespace()).join(" ");
            if field_names::variant_in(&words).is_some() {
                claims.require(words, self.fault(value, field_names::unapplied(name)));
            }
            false
        });
    }

    fn note_meaning(&self, member: &Member, holds_puzzles: bool, claims: &mut Claims) {
        let &Member { ref name, value, role } = member;
        match member.meaning(holds_puzzles) {
            (Meaning::Nothing, _) => {}
            (Meaning::Prose, None) => claims.unread.push(field_names::excerpt(name)),
            (Meaning::Prose, Some(text)) if role == Role::Rule => claims.prose.push(text),
            (Meaning::Prose, Some(text)) => claims.mention(text),
            (Meaning::Rule(cause), text) => {
                let words = match text {
                    Some(text) if field_names::variant_in(&text).is_some() => text,
                    None if !value.get().starts_with(['[', '{']) => name.clone(),
                    _ => String::new(),
                };
                claims.require(words, self.fault(value, cause));
            }
        }
    }
}
