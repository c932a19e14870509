//! Parses XML within the reader's limits, and turns it into a [`Value`].

use std::collections::BTreeMap;

use nonet_messages::t;
use roxmltree::{Document, Node, ParsingOptions};

use super::value::{MAX_ITEMS, Member, TEXT, Value};
use crate::format::error::malformed;
use crate::format::{Fault, MAX_ENTRIES, ReadError};

/// Far more than a file of puzzles needs. The parser recurses, so depth must be bounded before it runs.
const MAX_DEPTH: usize = 16;

/// What a node or an attribute takes in the parser's tree.
const ITEM_BYTES: usize = 72;

/// Parses a document that starts on `first_line`.
pub(super) fn parse(text: &str, first_line: usize) -> Result<Document<'_>, ReadError> {
    if text.contains("<!ENTITY") {
        return Err(Fault::Unsupported.because(t!(read_xml_entities)));
    }
    if is_too_complex(text) {
        return Err(malformed(t!(read_xml_nesting)));
    }
    check_density(text, ITEM_BYTES)?;
    let options =
        ParsingOptions { nodes_limit: MAX_ITEMS as u32, allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            Fault::TooLarge.because(t!(read_xml_too_many_games, limit = MAX_ENTRIES))
        }
        roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
            malformed(t!(read_xml_cut_short))
        }
        _ => {
            let place = error.pos();
            malformed(t!(read_xml_damaged, column = place.col as usize))
                .at(first_line + place.row as usize - 1)
        }
    })
}

/// An element is its text, or else a record of its attributes, its text and its children. Children
/// of one name make a list.
pub(super) fn value<'a>(document: &'a Document) -> Result<Value<'a>, ReadError> {
    check_density(document.input_text(), ITEM_BYTES + size_of::<Member>())?;
    Ok(element(document.root()))
}

fn element<'a>(node: Node<'a, '_>) -> Value<'a> {
    let texts = node.children().filter(Node::is_text).filter_map(|child| child.text());
    let texts = texts.map(str::trim).filter(|text| !text.is_empty());
    let mut members: Vec<Member> = Vec::new();
    members.extend(node.attributes().map(|a| (a.name().into(), Value::Text(a.value().into()))));
    let (mut groups, mut places) = (Vec::<(&str, Vec<Value>)>::new(), BTreeMap::new());
    let children =
        node.children().filter(Node::is_element).map(|c| (c.tag_name().name(), element(c)));
    for (name, value) in texts.map(|text| (TEXT, Value::Text(text.into()))).chain(children) {
        let place = *places.entry(name).or_insert(groups.len());
        match groups.get_mut(place) {
            Some((_, values)) => values.push(value),
            None => groups.push((name, vec![value])),
        }
    }
    members.extend(groups.into_iter().map(|(name, values)| match <[Value; 1]>::try_from(values) {
        Ok([only]) => (name.into(), only),
        Err(values) => (name.into(), Value::List(values.into())),
    }));
    match &members[..] {
        [] => Value::Null,
        [(key, _)] if key == TEXT => members.remove(0).1,
        _ => Value::Record(members.into()),
    }
}

fn check_density(text: &str, item_bytes: usize) -> Result<(), ReadError> {
    if is_too_dense(text, item_bytes) {
        return Err(Fault::TooLarge.because(t!(read_xml_too_many_tags)));
    }
    Ok(())
}

/// Whether a tree whose items take so many bytes could take more than 12 times the size of the
/// text, and 12 MB.
fn is_too_dense(text: &str, item_bytes: usize) -> bool {
    // The parser makes room for a node at each `<` and for an attribute at each `=`. With text
    // between the tags, it moves the nodes to twice that room.
    let items = 3 * text.matches('<').count() + text.matches('=').count();
    items > (12 * text.len() + 12_000_000) / item_bytes
}

/// Whether parsing would recurse deeply, compare very many attributes with each other, or copy
/// very many namespaces, as it does for each element that declares one.
fn is_too_complex(text: &str) -> bool {
    const MAX_ATTRIBUTES: usize = 64;
    const MAX_NAMESPACES: usize = 256;
    let mut namespaces = 0;
    let mut depth: usize = 0;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((inside, end)) =
            skipped.iter().find_map(|(a, b)| Some((tag.strip_prefix(a)?, b)))
        {
            rest = inside.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let (mut quote, mut attributes) = (None, 0);
        let end = tag.find(|c: char| {
            match (quote, c) {
                (None, '"' | '\'') => (quote, attributes) = (Some(c), attributes + 1),
                (Some(open), _) if open == c => quote = None,
                _ => {}
            }
            quote.is_none() && c == '>'
        });
        let (inside, after) = tag.split_at(end.unwrap_or(tag.len()));
        depth += usize::from(!inside.starts_with('/') && !inside.ends_with('/'));
        depth = depth.saturating_sub(usize::from(inside.starts_with('/')));
        namespaces += inside.matches("xmlns").count();
        if depth > MAX_DEPTH || attributes > MAX_ATTRIBUTES || namespaces > MAX_NAMESPACES {
            return true;
        }
        rest = after;
    }
    false
}
