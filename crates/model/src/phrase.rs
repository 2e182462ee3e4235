//! Sentences as a key and data, so that the page can say them in another language.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{
    general::Spot,
    grid::{Cell, Cells, Digit, Digits, House},
};

include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// `phrase!("read.rowCount", rows = 8)`: a key of `www/messages/en.json` and its placeholders.
#[macro_export]
macro_rules! phrase {
    ($key:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new(template!($key $(, $name)*), [$($value.into()),*])
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! template {
    ($key:tt $(, $name:ident)*) => {
        &$crate::Template { key: $key, english: english!($key), names: &[$(stringify!($name)),*] }
    };
}

/// A sentence, or part of one. It prints in English and serialises as `{ key, data }`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    template: &'static Template,
    values: Box<[Value]>,
}

/// All of a phrase that is known when it is compiled. As data, that weighs less than the code to build it.
#[derive(Debug, PartialEq, Eq)]
pub struct Template {
    pub key: &'static str,
    pub english: &'static str,
    /// Those of its placeholders.
    pub names: &'static [&'static str],
}

/// What fills a placeholder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(untagged, rename = "PhraseValue"))]
pub enum Value {
    Number(u64),
    Text(String),
    Phrase(Phrase),
    List(Vec<Value>),
    /// A cell or a house of overlapping grids, and its name so far.
    #[cfg_attr(feature = "typescript", ts(skip))]
    Spot(Spot, Box<Value>),
}

/// A sentence before it is put into a language: a key of the catalogue, and its placeholders.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Phrase"))]
pub struct Keyed<'a> {
    key: &'a str,
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, PhraseValue>"))]
    data: &'a Phrase,
}

/// Something said in English, and as a phrase for other languages.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Worded<'a> {
    text: String,
    phrase: &'a Phrase,
}

impl Phrase {
    #[doc(hidden)]
    #[inline(never)]
    pub fn new<const N: usize>(template: &'static Template, values: [Value; N]) -> Self {
        Self { template, values: Box::new(values) }
    }

    fn data(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.template.names.iter().copied().zip(&self.values)
    }

    /// Shows each spot with its name, and whether it stands in a list after another item.
    pub(crate) fn visit_spots(&mut self, visit: &mut dyn FnMut(Spot, &mut Value, bool)) {
        self.values.iter_mut().for_each(|value| value.visit_spots(false, visit));
    }

    /// For a flattened field: the English as `text`, beside the `phrase` itself.
    #[doc(hidden)]
    pub fn serialize_with_text<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Worded { text: self.to_string(), phrase: self }.serialize(serializer)
    }

    /// Writes `{name}`; `{name/or}`, a list of alternatives; or `{name|one|other}`, which picks a word by a number or a
    /// list's length.
    fn fill(&self, placeholder: &str, f: &mut fmt::Formatter) -> fmt::Result {
        let alternatives = placeholder.strip_suffix("/or");
        let mut parts = alternatives.unwrap_or(placeholder).split('|');
        let name = parts.next();
        let Some((_, value)) = self.data().find(|(key, _)| Some(*key) == name) else {
            return write!(f, "{{{placeholder}}}");
        };
        match (parts.next(), parts.next(), value) {
            (Some(one), Some(other), _) => f.write_str(if value.is_one() { one } else { other }),
            (.., Value::List(items)) if alternatives.is_some() => write_list(items, english!("list.or"), f),
            _ => fmt::Display::fmt(value, f),
        }
    }
}

fn write_list(items: &[Value], last_joint: &str, f: &mut fmt::Formatter) -> fmt::Result {
    items.iter().enumerate().try_for_each(|(i, item)| {
        let joint = if i + 1 == items.len() { last_joint } else { english!("list.comma") };
        write!(f, "{}{item}", if i == 0 { "" } else { joint })
    })
}

impl Value {
    /// One after the other, with nothing between.
    pub fn then(self, next: impl Into<Self>) -> Self {
        match (self, next.into()) {
            (Self::Text(first), Self::Text(second)) => Self::Text(first + &second),
            (first, second) => phrase!("list.joined", first = first, second = second).into(),
        }
    }

    fn visit_spots(&mut self, continues_list: bool, visit: &mut dyn FnMut(Spot, &mut Self, bool)) {
        match self {
            Self::Spot(spot, name) => visit(*spot, name, continues_list),
            Self::Phrase(phrase) => phrase.visit_spots(visit),
            Self::List(items) => {
                items.iter_mut().enumerate().for_each(|(at, item)| item.visit_spots(at > 0, visit));
            }
            Self::Number(_) | Self::Text(_) => {}
        }
    }

    fn is_one(&self) -> bool {
        match self {
            Self::Number(number) => *number == 1,
            Self::List(items) => items.len() == 1,
            _ => true,
        }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Even pieces are words, and odd ones stood between braces.
        let mut pieces = self.template.english.split(['{', '}']).enumerate();
        pieces.try_for_each(|(i, piece)| if i % 2 == 0 { f.write_str(piece) } else { self.fill(piece, f) })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::Phrase(phrase) => phrase.fmt(f),
            Self::List(items) => write_list(items, english!("list.and"), f),
            Self::Spot(_, name) => name.fmt(f),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Phrase(phrase) => phrase.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Spot(_, name) => name.serialize(serializer),
        }
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Keyed { key: self.template.key, data: self }.serialize(serializer)
    }
}

fn as_map<S: Serializer>(phrase: &Phrase, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(phrase.data())
}

macro_rules! values {
    ($($name:ident: $Type:ty => $value:expr,)*) => {
        $(impl From<$Type> for Value {
            fn from($name: $Type) -> Self {
                $value
            }
        })*
    };
}

values! {
    number: u64 => Self::Number(number),
    number: usize => Self::Number(number as u64),
    text: String => Self::Text(text),
    phrase: Phrase => Self::Phrase(phrase),
    digit: Digit => Self::Number(digit.get().into()),
    cell: Cell => Self::Text(cell.to_string()),
    digits: Digits => digits.iter().collect(),
    cells: Cells => cells.iter().collect(),
    house: House => Self::Phrase(match (house.index() / 9, house.index() % 9 + 1) {
        (0, n) => phrase!("house.row", n = n),
        (1, n) => phrase!("house.column", n = n),
        (_, n) => phrase!("house.box", n = n),
    }),
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
