//! The seed of a puzzle in JSON.

use nonet_messages::t;
use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;
use utoipa::openapi::schema::Type;
use utoipa::openapi::{ObjectBuilder, OneOfBuilder, Ref, RefOr, Schema, SchemaFormat};
use utoipa::{PartialSchema, ToSchema};

/// The name of the schema of a seed in a string.
const DIGITS: &str = "Digits";

/// A number, or its digits in a string, since JavaScript rounds large numbers.
#[derive(Clone, Copy)]
pub struct Seed(pub u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Any other JSON stays text, since as a tree it could take a hundred times its size.
        let json = Box::<RawValue>::deserialize(deserializer)?;
        let quoted =
            || json.get().starts_with('"').then(|| serde_json::from_str(json.get()).ok())?;
        let seed = quoted().unwrap_or_else(|| json.get().to_owned()).parse().ok();
        seed.map(Self).ok_or_else(|| de::Error::custom(t!(error_cause_seed, most = u64::MAX)))
    }
}

impl PartialSchema for Seed {
    fn schema() -> RefOr<Schema> {
        let number = ObjectBuilder::new()
            .schema_type(Type::Integer)
            .format(Some(SchemaFormat::Custom("uint64".into())))
            .minimum(Some(0));
        let description = "From 0 to 2⁶⁴ − 1, as a number or as its digits. \
            One version gives one puzzle for a seed.";
        let either = OneOfBuilder::new().item(number).item(Ref::from_schema_name(DIGITS));
        either.description(Some(description)).into()
    }
}

impl ToSchema for Seed {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        let digits = ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some("A whole number in a string."))
            .pattern(Some("^[0-9]+$"));
        schemas.push((DIGITS.into(), digits.into()));
    }
}
