//! Deserialisers for optional fields, which must never make their whole event fail to parse.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serenity::all::Permissions;

/// Reads a field's value, or returns the default if it is null or anything unexpected.
pub fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(field: D) -> Result<T, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(field)?.get()).unwrap_or_default())
}

/// Reads a set of permissions, which may have more than 64 bits. The 64th bit also stands for all higher bits.
pub fn permissions<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Permissions>, D::Error> {
    let digits = <&RawValue>::deserialize(field)?.get().trim_matches('"');
    let append = |bits: u64, digit: char| Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()));
    let lowest = digits.chars().try_fold(0, append).filter(|_| !digits.is_empty());
    Ok(lowest.map(|bits| Permissions::from_bits_retain(digits.parse().unwrap_or(bits | 1 << 63))))
}

/// Reads any value as `true`, for a field of which only the presence matters.
pub fn is_present<'de, D: Deserializer<'de>>(field: D) -> Result<bool, D::Error> {
    serde::de::IgnoredAny::deserialize(field).map(|_| true)
}
