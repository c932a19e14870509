//! Turns a folder of the catalogue into Rust, for a build script.
//!
//! It takes the part of Fluent that the catalogue uses: text, string literals, arguments, selections,
//! and the functions `CAPITAL` and `LOWER`, which change an argument's first letter. Anything else
//! is an error.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::path::Path;
use std::{env, fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::template::{ARGUMENT, CAPITAL, END, FIRST_INDEX, LOWER, SELECT};

/// CLDR's plural categories that English has, and those that it lacks.
const PLURALS: [&str; 2] = ["one", "other"];
const FOREIGN_PLURALS: [&str; 4] = ["zero", "two", "few", "many"];

/// A message in the form that [`fill`](crate::fill) takes.
#[derive(Debug)]
pub struct Compiled {
    pub id: String,
    pub template: String,
    /// The kind of each argument, by name.
    pub arguments: BTreeMap<String, Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Count,
}

/// The whole of a build script: compiles `locales/en/NAME/` to `messages.rs` in its `OUT_DIR`.
pub fn folder(name: &str) {
    let folder = Path::new("../locales/en").join(name);
    println!("cargo::rerun-if-changed={}", folder.display());
    let out = env::var("OUT_DIR").expect("cargo gives a build script its folder");
    let written = source_of_folder(&folder)
        .and_then(|source| fs::write(Path::new(&out).join("messages.rs"), source));
    if let Err(error) = written {
        println!("cargo::error={}: {error}", folder.display());
    }
}

fn source_of_folder(folder: &Path) -> io::Result<String> {
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let files: BTreeSet<_> = files.collect::<io::Result<_>>()?;
    let mut source = String::new();
    for file in files.iter().filter(|file| file.extension().is_some_and(|end| end == "ftl")) {
        let in_file = |cause| io::Error::other(format!("{}: {cause}", file.display()));
        let compiled = messages(&fs::read_to_string(file)?).map_err(in_file)?;
        source.extend(compiled.iter().map(Compiled::rust));
    }
    Ok(source)
}

/// The messages of one file, or what is wrong with it.
pub fn messages(ftl: &str) -> Result<Vec<Compiled>, String> {
    let resource = fluent_syntax::parser::parse(ftl).map_err(|(_, errors)| {
        let line = ftl.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: {}", errors[0])
    })?;
    let mut compiled = Vec::new();
    for entry in &resource.body {
        match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                let one = match &message.value {
                    Some(pattern) if message.attributes.is_empty() => Compiled::new(id, pattern),
                    _ => Err(unsupported("an attribute")),
                };
                compiled.push(one.map_err(|cause| format!("{id}: {cause}"))?);
            }
            Entry::Term(term) => {
                return Err(format!("{}: {}", term.id.name, unsupported("a term")));
            }
            _ => {}
        }
    }
    Ok(compiled)
}

fn unsupported(what: &str) -> String {
    format!("{what} is not supported")
}

/// A stretch of a template. An argument's index is known only when all the names are.
enum Part<'a> {
    Text(String),
    Argument { mark: char, name: &'a str, kind: Kind },
}

impl Compiled {
    fn new(id: &str, pattern: &Pattern<&str>) -> Result<Self, String> {
        let mut parts = Vec::new();
        add_pattern(pattern, &mut parts)?;
        let mut arguments = BTreeMap::new();
        for part in &parts {
            if let &Part::Argument { name, kind, .. } = part {
                let known = arguments.entry(name.to_owned()).or_insert(kind);
                *known = if kind == Kind::Count { kind } else { *known };
            }
        }
        if id.contains('-') || arguments.keys().any(|name| name.contains('-')) {
            return Err("ids and arguments are Rust names too, so write _ and not -".to_owned());
        }
        let mut template = String::new();
        for part in parts {
            match part {
                Part::Text(text) => template += &text,
                Part::Argument { mark, name, .. } => {
                    let index = arguments.keys().take_while(|other| *other != name).count();
                    template.extend([mark, char::from(FIRST_INDEX + index as u8)]);
                }
            }
        }
        Ok(Self { id: id.to_owned(), template, arguments })
    }

    /// A constant, or a struct with a field for each argument. `t!` calls `text` on either. Its name
    /// is the id as it stands, so that one search finds a message and its uses.
    fn rust(&self) -> String {
        let Self { id, template, arguments } = self;
        if arguments.is_empty() {
            let message = "nonet_messages::Message";
            return format!(
                "#[allow(non_upper_case_globals)]\n\
                 pub(crate) const {id}: {message} = {message}::new({template:?});\n"
            );
        }
        let life = if arguments.values().any(|&kind| kind == Kind::Text) { "<'a>" } else { "" };
        let (mut fields, mut values) = (String::new(), String::new());
        for (name, &kind) in arguments {
            let life = if kind == Kind::Text { life } else { "" };
            let _ = write!(fields, "pub(crate) r#{name}: nonet_messages::{kind:?}{life}, ");
            let _ = write!(values, "nonet_messages::Value::{kind:?}(self.r#{name}), ");
        }
        format!(
            "#[allow(non_camel_case_types)]\n\
             pub(crate) struct {id}{life} {{ {fields}}}\n\
             impl{life} {id}{life} {{ #[inline(always)] pub(crate) fn text(self) -> String {{ \
             nonet_messages::fill({template:?}, &[{values}]) }} }}\n"
        )
    }
}

fn add_pattern<'a>(pattern: &Pattern<&'a str>, parts: &mut Vec<Part<'a>>) -> Result<(), String> {
    pattern.elements.iter().try_for_each(|element| match element {
        PatternElement::TextElement { value } => add_text(value, parts),
        PatternElement::Placeable { expression } => add_expression(expression, parts),
    })
}

fn add_text(text: &str, parts: &mut Vec<Part>) -> Result<(), String> {
    if text.contains(|letter| letter <= END) {
        return Err(unsupported("a control character"));
    }
    parts.push(Part::Text(text.to_owned()));
    Ok(())
}

fn add_expression<'a>(
    expression: &Expression<&'a str>,
    parts: &mut Vec<Part<'a>>,
) -> Result<(), String> {
    let (mark, argument) = match expression {
        Expression::Select { selector, variants } => {
            return add_selection(argument_name(selector)?, variants, parts);
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            return add_text(&unescape_unicode_to_string(value), parts);
        }
        Expression::Inline(InlineExpression::FunctionReference { id, arguments }) => {
            match (id.name, arguments.positional.as_slice(), arguments.named.is_empty()) {
                ("CAPITAL", [argument], true) => (CAPITAL, argument),
                ("LOWER", [argument], true) => (LOWER, argument),
                (name, ..) => return Err(unsupported(&format!("this call of {name}"))),
            }
        }
        Expression::Inline(argument) => (ARGUMENT, argument),
    };
    parts.push(Part::Argument { mark, name: argument_name(argument)?, kind: Kind::Text });
    Ok(())
}

fn argument_name<'a>(expression: &InlineExpression<&'a str>) -> Result<&'a str, String> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(id.name),
        _ => Err("expected an argument, such as $count".to_owned()),
    }
}

fn add_selection<'a>(
    name: &'a str,
    variants: &[Variant<&'a str>],
    parts: &mut Vec<Part<'a>>,
) -> Result<(), String> {
    let is_of_numbers = variants.iter().any(|variant| match variant.key {
        VariantKey::NumberLiteral { .. } => true,
        VariantKey::Identifier { name } => name == PLURALS[0],
    });
    let kind = if is_of_numbers { Kind::Count } else { Kind::Text };
    parts.push(Part::Argument { mark: SELECT, name, kind });
    for (index, variant) in variants.iter().enumerate() {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        if FOREIGN_PLURALS.contains(&key) {
            return Err(format!("English has no plural form [{key}]; name the number, as in [0]"));
        }
        if is_of_numbers && !PLURALS.contains(&key) && key.parse::<u64>().is_err() {
            return Err(format!("[{key}] is neither a whole number nor a plural form"));
        }
        if variant.default != (index + 1 == variants.len()) {
            return Err("the default variant must be the last".to_owned());
        }
        parts.push(Part::Text(format!("{}{END}", if variant.default { "" } else { key })));
        add_pattern(&variant.value, parts)?;
        parts.push(Part::Text(END.into()));
    }
    Ok(())
}
