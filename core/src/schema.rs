//! The OpenAPI schemas of the types whose JSON is not the shape of their fields. Other types derive
//! theirs.

use std::borrow::Cow;

use utoipa::openapi::schema::{SchemaType, Type};
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, Ref, RefOr, Schema, SchemaFormat};
use utoipa::{PartialSchema, ToSchema};

use crate::analyse::Slip;
use crate::game::sync::{Answer, Batch, MOST_GAMES, Offer};
use crate::game::{Actor, Digest, Event, EventId, GameId};
use crate::grid::{Candidate, Cell, Size};
use crate::logic::{Explained, Technique};

/// Gives a type its schema under a name. `using` is the type that the schema refers to.
macro_rules! schema {
    ($type:ty as $name:ident $(using $used:ty)? = $schema:expr) => {
        impl PartialSchema for $type {
            fn schema() -> RefOr<Schema> {
                $schema.into()
            }
        }

        impl ToSchema for $type {
            fn name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            $(fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
                schemas.push((<$used>::name().into(), <$used>::schema()));
                <$used>::schemas(schemas);
            })?
        }
    };
}

schema!(
    Size as Size =
        of(Type::Integer, "The side of a grid.").enum_values(Some(Size::ALL.map(Size::get)))
);

schema!(
    Technique as Technique = of(Type::String, "A named way to find a step.")
        .enum_values(Some(Technique::ALL.iter().map(|technique| technique.id())))
);

schema!(Cell as Cell = with_integers("A place in a grid, counted from 1.", &["row", "col"]));

schema!(Candidate as Candidate = with_integers("A digit in a cell.", &["row", "col", "digit"]));

schema!(Slip as Slip using Cell = slip());

fn slip() -> ObjectBuilder {
    let digit =
        ObjectBuilder::new().schema_type(SchemaType::from_iter([Type::Integer, Type::Null]));
    with_integers(
        "A change that makes a grid proper, and its `rank` from 1.",
        &["row", "col", "rank"],
    )
    .property(
        "digit",
        digit.description(Some("What belongs in the cell. Null if it should be empty.")),
    )
    .required("digit")
    .property("from", Ref::from_schema_name("Cell"))
}

schema!(
    GameId as GameId =
        text("32 random hexadecimal digits, which the device chooses.", "^[0-9a-fA-F]{32}$")
);

schema!(
    Digest as Digest = text("Equal for two logs that hold the same events.", "^[0-9a-fA-F]{16}$")
);

schema!(Actor as Actor = text("A writer's random id.", "^[0-9a-fA-F]{16}$"));

schema!(
    EventId as EventId = text(
        "A counter and the writer's random id. Replay goes in this order.",
        "^[0-9]+-[0-9a-fA-F]{16}$"
    )
);

schema!(Event as Event using EventId = event());

schema!(Batch<Offer> as Offers using Offer = batch(
    "What a device sends of several games.",
    list_of::<Offer>().max_items(Some(MOST_GAMES))
));

schema!(Batch<Answer> as Answers using Answer =
    batch("The answers to the first so many offers.", list_of::<Answer>()));

schema!(Explained as Step using Candidate = step());

fn step() -> ObjectBuilder {
    let evidence = |description: &str| {
        let list = ArrayBuilder::new().items(of(Type::Object, description));
        list.default(Some(serde_json::json!([])))
    };
    let step = of(Type::Object, "One deduction. A list of evidence is left out if it is empty.")
        .property("technique", Technique::schema())
        .property("text", of(Type::String, "The whole reason, in words."))
        .property("place", list_of::<Candidate>())
        .property("remove", list_of::<Candidate>())
        .property("houses", evidence("An `item`, which is a house, and its `role`."))
        .property("candidates", evidence("An `item`, which is a candidate, and its `role`."))
        .property(
            "branches",
            evidence("A claim to `suppose`, and the `links` that follow from it."),
        )
        .property(
            "areas",
            evidence(
                "The `cells` of a cage or another set, its `role`, and any `total` or `rule`.",
            ),
        )
        .property(
            "under_rules",
            of(Type::Boolean, "Whether the puzzle has rules besides the classic ones.")
                .default(Some(false.into())),
        );
    ["technique", "text", "place", "remove"].into_iter().fold(step, ObjectBuilder::required)
}

fn event() -> ObjectBuilder {
    let milliseconds = |description, format: &str| {
        let format = SchemaFormat::Custom(format.into());
        of(Type::Integer, description).format(Some(format)).minimum(Some(0))
    };
    let at = milliseconds("The writer's clock, in milliseconds since 1970.", "uint64");
    let played =
        milliseconds("The play time since the writer's last event, in milliseconds.", "int64");
    let action =
        of(SchemaType::AnyValue, "What happened: a kind's name, or an object with that one key.");
    let event =
        of(Type::Object, "One thing that happened in a game. The server keeps its JSON unchanged.")
            .property("id", Ref::from_schema_name(EventId::name()))
            .property("at", at)
            .property("played", played.maximum(Some(u32::MAX)))
            .property("action", action);
    ["id", "at", "played", "action"].into_iter().fold(event, ObjectBuilder::required)
}

fn of(kind: impl Into<SchemaType>, description: &str) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind).description(Some(description))
}

fn text(description: &str, pattern: &str) -> ObjectBuilder {
    of(Type::String, description).pattern(Some(pattern))
}

fn with_integers(description: &str, keys: &[&str]) -> ObjectBuilder {
    let add = |object: ObjectBuilder, &key: &&str| object.property(key, u8::schema()).required(key);
    keys.iter().fold(of(Type::Object, description), add)
}

fn list_of<T: ToSchema>() -> ArrayBuilder {
    ArrayBuilder::new().items(Ref::from_schema_name(T::name()))
}

fn batch(description: &str, games: ArrayBuilder) -> ObjectBuilder {
    of(Type::Object, description).property("games", games).required("games")
}
