//! Conversions between the bot's types and SQLite's columns.

use std::str::FromStr;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArguments, SqliteRow, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Database, Decode, Encode, Row, Sqlite, Type};

use super::{Error, Result};
use crate::base::ids::{ChannelId, MemberId, MessageId, RequestId, RoleId, ServerId, TableId, TournamentId};
use crate::base::place::{Place, PlaceKind};
use crate::base::time::{PlayTime, WallTime};
use crate::table::{RulesJson, Terms};

pub type Query<'a> = sqlx::query::Query<'a, Sqlite, SqliteArguments>;

/// Lets sqlx store each newtype as the value that it wraps.
macro_rules! stored_as {
    ($inner:ty: $($wrapper:ident),+) => {$(
        impl Type<Sqlite> for $wrapper {
            fn type_info() -> SqliteTypeInfo {
                <$inner as Type<Sqlite>>::type_info()
            }

            fn compatible(kind: &SqliteTypeInfo) -> bool {
                <$inner as Type<Sqlite>>::compatible(kind)
            }
        }

        impl Encode<'_, Sqlite> for $wrapper {
            fn encode_by_ref(&self, buffer: &mut <Sqlite as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode_by_ref(&self.0, buffer)
            }
        }

        impl Decode<'_, Sqlite> for $wrapper {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                Decode::<Sqlite>::decode(value).map(Self)
            }
        }
    )+};
}

stored_as!(i64: ServerId, ChannelId, MemberId, MessageId, RequestId, TableId, TournamentId, WallTime, PlayTime);
stored_as!(i64: RoleId);
stored_as!(String: RulesJson);

pub fn undecodable(what: impl std::fmt::Display) -> Error {
    Error::Decode(what.to_string().into())
}

/// Parses a value that is stored by its name.
pub fn named<T: FromStr>(name: &str) -> Result<T> {
    name.parse().map_err(|_| undecodable(format!("{name:?} is no {}", std::any::type_name::<T>())))
}

pub fn name_in<T: FromStr>(row: &SqliteRow, column: &str) -> Result<T> {
    named(row.try_get(column)?)
}

pub fn maybe_name_in<T: FromStr>(row: &SqliteRow, column: &str) -> Result<Option<T>> {
    row.try_get::<Option<&str>, _>(column)?.map(named).transpose()
}

/// Parses a column of JSON text. An SQL `NULL` is read as JSON's `null`.
pub fn json_in<'r, T: serde::Deserialize<'r>>(row: &'r SqliteRow, column: &str) -> Result<T> {
    serde_json::from_str(row.try_get::<Option<&str>, _>(column)?.unwrap_or("null")).map_err(undecodable)
}

pub fn name_of(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

pub fn json_of(value: &(impl serde::Serialize + ?Sized)) -> String {
    // Serialising fails only for a map whose keys are not strings, and no such map is stored.
    serde_json::to_string(value).unwrap_or_default()
}

pub fn place_in(row: &SqliteRow) -> Result<Place> {
    // A tournament is always in a server, so its row has no `outside` column.
    let kind = if row.try_column("outside").is_ok() { json_in(row, "outside")? } else { PlaceKind::Channel };
    Ok(Place { server: row.try_get("server")?, channel: row.try_get("channel")?, kind })
}

pub fn terms_in(row: &SqliteRow) -> Result<Terms> {
    Ok(Terms {
        kind: name_in(row, "kind")?,
        rules: row.try_get("rules")?,
        pace: name_in(row, "pace")?,
        first: name_in(row, "first")?,
        rated: row.try_get("rated")?,
    })
}

/// Binds the columns that [`terms_in`] reads, in the same order.
pub fn bind_terms<'a>(query: Query<'a>, terms: &Terms) -> Query<'a> {
    let query = query.bind(terms.kind.to_string()).bind(&terms.rules);
    query.bind(terms.pace.to_string()).bind(terms.first.to_string()).bind(terms.rated)
}
