//! The OpenAPI document as a page to read. It is plain HTML, and loads nothing but its style.

use html_escape::encode_safe as escape;
use serde_json::Value;

pub const STYLE: &str = include_str!("reference.css");

pub fn page(document: &Value, base: &str) -> String {
    let mut operations: Vec<Operation> = entries(&document["paths"])
        .flat_map(|(path, methods)| {
            entries(methods).map(move |(method, facts)| Operation { path, method, facts })
        })
        .collect();
    operations.sort_by_key(|operation| operation.facts["tags"][0].as_str());
    let contents: String = operations.iter().map(Operation::link).collect();
    let routes: String = operations.iter().map(Operation::section).collect();
    let objects: String = entries(&document["components"]["schemas"]).map(object).collect();
    let about = prose(&document["info"]["description"]);
    format!(
        r#"<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The Nonet API</title>
<link rel="stylesheet" href="{base}/api/v1/docs.css">
<main>
<h1>The Nonet API</h1>
<p>{about} This page is made from <a href="{base}/api/v1/openapi.json">the OpenAPI document</a>.</p>
<nav aria-label="Routes"><ul>{contents}</ul></nav>
<h2>Routes</h2>{routes}
<h2>Objects</h2>{objects}
</main>
"#
    )
}

struct Operation<'a> {
    path: &'a str,
    method: &'a str,
    facts: &'a Value,
}

impl Operation<'_> {
    fn anchor(&self) -> String {
        format!("route-{}", prose(&self.facts["operationId"]))
    }

    fn name(&self) -> String {
        format!("<code><b>{}</b> {}</code>", self.method.to_uppercase(), self.path)
    }

    fn link(&self) -> String {
        format!("<li><a href=\"#{}\">{}</a></li>", self.anchor(), self.name())
    }

    fn section(&self) -> String {
        let mut terms = String::new();
        for parameter in items(&self.facts["parameters"]) {
            let name = format!("<code>{}</code>", prose(&parameter["name"]));
            terms += &term(&name, &kind(&parameter["schema"]), &parameter["description"]);
        }
        if let Some(body) = self.facts.get("requestBody") {
            terms += &term("Body", &content(body), &body["description"]);
        }
        for (status, response) in entries(&self.facts["responses"]) {
            let status = if status == "default" { "Otherwise" } else { status };
            terms += &term(status, &content(response), &response["description"]);
        }
        let about = paragraph(&self.facts["summary"]) + &paragraph(&self.facts["description"]);
        let (anchor, name) = (self.anchor(), self.name());
        format!("<section id=\"{anchor}\"><h3>{name}</h3>{about}<dl>{terms}</dl></section>\n")
    }
}

fn object((name, schema): (&str, &Value)) -> String {
    let parts = || [schema].into_iter().chain(items(&schema["allOf"]));
    let based_on = parts().filter(|part| part.get("$ref").is_some());
    let mut body: String =
        based_on.map(|base| format!("<p>All of {}, and:</p>", kind(base))).collect();
    body += &match parts().map(|part| fields(part, "")).collect::<String>() {
        fields if fields.is_empty() => format!("<p>{}</p>", kind(schema)),
        fields => format!("<dl>{fields}</dl>"),
    };
    let about = paragraph(&schema["description"]);
    format!("<section id=\"{name}\"><h3>{name}</h3>{about}{body}</section>\n")
}

/// The keys of an object, and of the unnamed objects inside it.
fn fields(schema: &Value, prefix: &str) -> String {
    let field = |(key, field): (&str, &Value)| {
        let is_required = items(&schema["required"]).any(|required| required == key);
        let kind = kind(field) + if is_required { "" } else { ", optional" };
        // The description of a reference that may be null is inside its first choice.
        let description = field.get("description").unwrap_or(&field["oneOf"][0]["description"]);
        term(&format!("<code>{prefix}{key}</code>"), &kind, description)
            + &fields(field, &format!("{prefix}{key}."))
    };
    entries(&schema["properties"]).map(field).collect()
}

fn term(name: &str, kind: &str, description: &Value) -> String {
    format!("<dt>{name}</dt><dd><span>{kind}</span> {}</dd>", prose(description))
}

/// What a request or a response holds.
fn content(message: &Value) -> String {
    let describe = |(media, content): (&str, &Value)| match media {
        "application/json" => kind(&content["schema"]),
        media => media.to_owned(),
    };
    entries(&message["content"]).map(describe).collect()
}

/// A schema in a few words, with links to the objects that it names.
fn kind(schema: &Value) -> String {
    let either = |kinds: Vec<String>| kinds.join(" or ");
    if let Some((_, name)) = schema["$ref"].as_str().and_then(|path| path.rsplit_once('/')) {
        format!("<a href=\"#{name}\">{name}</a>")
    } else if let Some(choices) = schema["oneOf"].as_array() {
        either(choices.iter().map(kind).collect())
    } else if let Some(values) = schema["enum"].as_array() {
        let values =
            values.iter().map(|value| format!("<code>{}</code>", escape(&value.to_string())));
        format!("one of {}", values.collect::<Vec<_>>().join(", "))
    } else if let Some(values) = schema.get("additionalProperties").filter(|it| it.is_object()) {
        format!("object of {}", kind(values))
    } else {
        let word = |name: &Value| match name.as_str() {
            Some("array") => format!("list of {}", kind(&schema["items"])),
            Some(name) => {
                schema["format"].as_str().filter(|&it| it == "date").unwrap_or(name).into()
            }
            None => "any JSON".into(),
        };
        match &schema["type"] {
            Value::Array(names) => either(names.iter().map(word).collect()),
            name => word(name),
        }
    }
}

fn paragraph(text: &Value) -> String {
    if text.is_string() { format!("<p>{}</p>", prose(text)) } else { String::new() }
}

/// Text in which backticks mark code.
fn prose(text: &Value) -> String {
    let mark = |(index, piece): (usize, &str)| match index % 2 {
        0 => escape(piece).into_owned(),
        _ => format!("<code>{}</code>", escape(piece)),
    };
    text.as_str().unwrap_or_default().split('`').enumerate().map(mark).collect()
}

fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
