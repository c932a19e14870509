//! The tree that JSON, XML and programs' arrays are parsed into. Unlike `serde_json::Value`, it
//! keeps the order of keys, and is small enough for the reader's bound on memory.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::format::MAX_ENTRIES;

/// The most items in one list or record: a puzzle and a solution for each entry.
pub(super) const MAX_ITEMS: usize = 2 * MAX_ENTRIES;

/// The key of an XML element's own text.
pub(super) const TEXT: &str = "#";

#[derive(Debug, PartialEq)]
pub(in crate::format::read) enum Value<'a> {
    Null,
    Flag(bool),
    Number(f64),
    Text(Cow<'a, str>),
    List(Box<[Value<'a>]>),
    Record(Box<[Member<'a>]>),
}

pub(super) type Member<'a> = (Cow<'a, str>, Value<'a>);

impl<'a> Value<'a> {
    pub(in crate::format::read) fn of_words(words: impl Iterator<Item = &'a str>) -> Self {
        Self::List(words.map(|word| Self::Text(word.into())).collect())
    }

    /// A record's members. Any other value has none.
    pub(super) fn members(&self) -> &[Member<'a>] {
        if let Self::Record(members) = self { members } else { &[] }
    }

    /// A list's items, or the values of a record.
    pub(super) fn items(&self) -> impl Iterator<Item = &Self> + Clone {
        let items: &[Self] = if let Self::List(items) = self { items } else { &[] };
        items.iter().chain(self.members().iter().map(|(_, value)| value))
    }

    /// The member with the first of these keys that the record has, in any letter case.
    pub(super) fn get(&self, keys: &[&str]) -> Option<&Self> {
        let member = |key: &&str| self.members().iter().find(|(k, _)| k.eq_ignore_ascii_case(key));
        keys.iter().find_map(member).map(|(_, value)| value)
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.trim()) } else { None }
    }

    /// A whole number, which XML writes as text.
    pub(super) fn index(&self) -> Option<usize> {
        match *self {
            Self::Number(number) => (f64::from(number as u16) == number).then_some(number as usize),
            _ => self.text()?.parse::<u16>().ok().map(usize::from),
        }
    }

    /// Whether it says "no" or holds nothing.
    pub(super) fn is_off(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Flag(is_on) => !is_on,
            Self::Number(number) => *number == 0.0,
            Self::Text(text) => ["", "0", "false", "no", "off", "none", "null", "[]"]
                .iter()
                .any(|no| text.trim().eq_ignore_ascii_case(no)),
            Self::List(items) => items.is_empty(),
            Self::Record(_) => self.items().all(Self::is_off),
        }
    }
}

impl<'a> Deserialize<'a> for Value<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'a> Visitor<'a> for ValueVisitor {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value<'a>, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value<'a>, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value<'a>, E> {
        Ok(Value::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Value<'a>, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value<'a>, E> {
        Ok(Value::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Value<'a>, A::Error> {
        within_limit(|| list.next_element()).map(Value::List)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut record: A) -> Result<Value<'a>, A::Error> {
        let member = |(key, value)| match key {
            Value::Text(key) => (key, value),
            _ => (Cow::default(), value),
        };
        within_limit(|| Ok(record.next_entry()?.map(member))).map(Value::Record)
    }
}

fn within_limit<T, E: Error>(
    mut next: impl FnMut() -> Result<Option<T>, E>,
) -> Result<Box<[T]>, E> {
    let mut items = Vec::new();
    while let Some(item) = next()? {
        if items.len() == MAX_ITEMS {
            return Err(E::custom("too many items"));
        }
        items.push(item);
    }
    Ok(items.into())
}
