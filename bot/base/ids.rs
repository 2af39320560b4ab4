//! Identifiers, each a type of its own so that one cannot stand in for another.

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub i64);

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(|id: u64| Self(id.cast_signed()))
            }
        }

        impl std::fmt::Display for $name {
            // Discord's ids are unsigned and SQLite's are signed; the bits are the same.
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.cast_unsigned().fmt(f)
            }
        }
    };
}

id!(ServerId);
id!(
    /// A channel or a thread.
    ChannelId
);
id!(MemberId);
id!(RoleId);
id!(MessageId);
id!(
    /// One delivery of a command or a tap. A redelivery has the same id.
    RequestId
);
id!(TableId);
id!(TournamentId);
