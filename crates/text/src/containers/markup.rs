//! XML and HTML. Puzzles stand in attributes, in text and in tables.

use std::mem;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    claims::Claims,
    extent::{LineIndex, Reach},
    fields::{self, Field},
    opensudoku,
};
use crate::{
    Layout, Record,
    field_names::{self, Meaning, Role},
    numbers::small_number,
    scanner::read_part,
};

/// A shorter attribute holds no puzzle.
const SHORTEST_PUZZLE: usize = 36;
/// So many elements with a row and a column are a grid's cells.
const FEWEST_PLACED: usize = 17;
/// HTML's elements that start a new line.
const BLOCKS: &[&str] = &["br", "p", "div", "li", "pre", "h1", "h2", "h3", "h4", "title", "row", "table"];

/// A document ends with its first element. In HTML that may never be closed, and it then ends with the text.
pub(super) struct Extent {
    closing_tag: Option<String>,
}

impl Extent {
    pub fn starting(line: &str) -> Option<Self> {
        let after = line.trim_start().strip_prefix('<')?;
        let is_tag =
            after.starts_with(|c: char| c.is_ascii_alphabetic() || c == '?' || c == '!') && !after.starts_with("http");
        (is_tag && after.contains(['>', ' '])).then_some(Self { closing_tag: None })
    }

    pub fn take(&mut self, line: &str) -> Reach {
        if self.closing_tag.is_none() {
            let names =
                line.split('<').skip(1).map(|tag| tag.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or(""));
            self.closing_tag = names.into_iter().find(|name| !name.is_empty()).map(|name| format!("</{name}>"));
        }
        // Such elements come many in a row, or inside each other.
        let may_recur = |tag: &str| ["</tr>", "</div>", "</span>", "</p>", "</row>"].contains(&tag);
        let is_closed =
            self.closing_tag.as_deref().is_some_and(|tag| !may_recur(tag) && line.trim_end().ends_with(tag));
        if is_closed { Reach::Ends } else { Reach::GoesOn }
    }
}

pub(super) fn read(text: &str, first_line: usize) -> Vec<Record> {
    let lines = LineIndex::new(text, first_line);
    let mut reader = Reader::from_str(text);
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut page = Page { text_line: first_line, ..Page::default() };
    loop {
        page.line = lines.at(reader.buffer_position() as usize);
        match reader.read_event() {
            Ok(Event::Start(tag)) => page.open(&tag),
            Ok(Event::Empty(tag)) => {
                page.open(&tag);
                page.close(tag.name().as_ref());
            }
            Ok(Event::End(tag)) => page.close(tag.name().as_ref()),
            Ok(Event::Text(text)) => {
                let element = mem::take(&mut page.element);
                if text.len() < SHORTEST_PUZZLE && !text.trim().is_empty() {
                    page.note_meaning(&element, text.trim());
                }
                page.write(&text);
            }
            Ok(Event::CData(text)) => page.write(&text),
            Ok(Event::GeneralRef(name)) => page.write(&unescape(&format!("&{};", &*name)).unwrap_or(" ".into())),
            Ok(Event::Eof) => return page.finish(),
            Ok(_) => {}
            Err(_) if page.has_games => {
                page.found.push(Field {
                    role: Role::Unnamed,
                    records: vec![Record::fault(page.line, phrase!("read.badXml"))],
                    is_label: false,
                });
                return page.finish();
            }
            Err(_) => return Vec::new(),
        }
    }
}

/// What has been read of a document.
#[derive(Default)]
struct Page {
    line: usize,
    found: Vec<Field>,
    masks: Vec<Vec<bool>>,
    claims: Claims,
    /// The element that was opened last.
    element: String,
    has_games: bool,
    /// How many elements have a cell's place.
    placed: usize,
    first_placed_line: usize,
    /// The element that names the text so far, and how many like it are open.
    named: Option<(String, usize)>,
    role: Role,
    text: String,
    text_line: usize,
    /// In a table's row, tabs part the cells and white space means nothing.
    cells_in_row: Option<usize>,
}

impl Page {
    fn open(&mut self, tag: &BytesStart) {
        let name = tag.name().as_ref().to_ascii_lowercase();
        let attributes: Vec<(String, String)> = tag
            .html_attributes()
            .flatten()
            .map(|each| {
                let value = unescape(&each.value).map_or_else(|_| each.value.to_string(), |value| value.into_owned());
                (each.key.as_ref().to_owned(), value)
            })
            .collect();
        let attribute =
            |wanted: &str| attributes.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.as_str());
        if field_names::role(&name) == Role::Rule {
            self.claims.require(String::new(), Record::fault(self.line, field_names::unapplied(&name)));
        }
        let has_place = [["x", "y"], ["row", "col"], ["row", "column"]]
            .iter()
            .any(|axes| axes.iter().all(|axis| attribute(axis).is_some_and(|value| value.len() == 1)));
        if self.placed == 0 {
            self.first_placed_line = self.line;
        }
        self.placed += usize::from(has_place);
        let names = [Some(name.as_str()), attribute("id"), attribute("name"), attribute("class")];
        let is_telling = |role: &Role| !matches!(role, Role::Unnamed | Role::Rule);
        let role = names.into_iter().flatten().map(field_names::role).find(is_telling);
        for (key, value) in &attributes {
            if name == "game" && key == "data" {
                self.game(value);
            } else {
                self.attribute(key, value, role);
            }
        }
        self.element.clone_from(&name);
        match (name.as_str(), &mut self.cells_in_row) {
            ("tr", _) => self.cells_in_row = Some(0),
            ("td" | "th", Some(cells)) => {
                self.text.extend((*cells > 0).then_some('\t'));
                *cells += 1;
            }
            ("input", Some(_)) => self.write(attribute("value").unwrap_or("")),
            (_, Some(_)) => {}
            (_, None) => self.enter(name, role),
        }
    }

    fn enter(&mut self, name: String, role: Option<Role>) {
        match (role, &mut self.named) {
            // A board inside a solution is that solution.
            (Some(role), _) if role != self.role && self.role != Role::Solution && role != Role::Board => {
                self.end_text();
                self.role = role;
                self.named = Some((name, 1));
            }
            (_, Some((open, depth))) if *open == name => *depth += 1,
            _ => self.end_line(&name),
        }
    }

    fn attribute(&mut self, key: &str, value: &str, role_of_element: Option<Role>) {
        if !["class", "style", "id"].contains(&key) {
            self.note_meaning(key, value);
        }
        if value.len() < SHORTEST_PUZZLE
            || ["href", "src", "d", "style", "class"].contains(&key) && !has_many_digits(value)
        {
            return;
        }
        let own = Some(field_names::role(key)).filter(|role| !matches!(role, Role::Unnamed | Role::Board));
        let role = own.or(role_of_element).unwrap_or(Role::Unnamed);
        self.add(role, value, self.line, false);
    }

    fn note_meaning(&mut self, name: &str, value: &str) {
        if let Some(side) = small_number(value).and_then(|cells| field_names::box_side(name, cells)) {
            self.claims.box_side = Some(side);
            return;
        }
        match field_names::meaning(name, value) {
            Meaning::Rule(cause) => self.claims.require(String::new(), Record::fault(self.line, cause)),
            // A page's other words may be about any puzzle.
            Meaning::Prose if field_names::is_among(name, "name title h1") => self.claims.mention(value.to_owned()),
            _ => {}
        }
    }

    /// OpenSudoku's, which must hold a puzzle.
    fn game(&mut self, data: &str) {
        let mut records =
            opensudoku::read(data, self.line).map_or_else(|| read_part(data, self.line), |game| vec![game]);
        records.extend(records.is_empty().then(|| Record::fault(self.line, phrase!("read.noPuzzleHere"))));
        self.has_games = true;
        self.found.push(Field { role: Role::Unnamed, records, is_label: false });
    }

    fn add(&mut self, role: Role, text: &str, line: usize, must_hold_one: bool) {
        match fields::flags(text).filter(|flags| flags.len() >= SHORTEST_PUZZLE && flags.contains(&true)) {
            Some(mask) => self.masks.push(mask),
            None => {
                let mut records = read_part(text, line);
                records.retain(|record| record.is_readable() || must_hold_one);
                for record in records.iter_mut().filter(|record| record.layout == Layout::Table('\t')) {
                    record.layout = Layout::Rows;
                }
                self.found.push(Field { role, records, is_label: fields::is_label(text.trim()) });
            }
        }
    }

    fn write(&mut self, text: &str) {
        if self.text.is_empty() {
            self.text_line = self.line;
        }
        self.text.push_str(if self.cells_in_row.is_some() { text.trim() } else { text });
    }

    fn end_line(&mut self, element: &str) {
        if BLOCKS.contains(&element) && !self.text.is_empty() && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn close(&mut self, name: &str) {
        let name = name.to_ascii_lowercase();
        if name == "tr" && self.cells_in_row.take().is_some() {
            self.text.push('\n');
        }
        if self.cells_in_row.is_some() {
            return;
        }
        self.end_line(&name);
        if let Some((_, depth)) = self.named.as_mut().filter(|(open, _)| *open == name) {
            *depth -= 1;
        }
        if self.named.take_if(|(_, depth)| *depth == 0).is_some() {
            self.end_text();
            self.role = Role::Unnamed;
        }
    }

    fn end_text(&mut self) {
        let text = mem::take(&mut self.text);
        self.add(self.role, &text, self.text_line, true);
    }

    fn finish(mut self) -> Vec<Record> {
        self.end_text();
        let (records, solution) = fields::puzzles(self.found, &self.masks);
        if records.is_empty() && self.placed >= FEWEST_PLACED {
            return vec![Record::fault(self.first_placed_line, phrase!("read.cellObjects"))];
        }
        fields::with_solution(self.claims.apply(records), solution)
    }
}

fn has_many_digits(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 81)
}
