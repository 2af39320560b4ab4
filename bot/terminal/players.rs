//! The people at the keyboard.

use std::collections::BTreeMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::text::is_unprintable;
use crate::base::directory::NoDirectory;
use crate::base::ids::{ChannelId, MemberId, ServerId};
use crate::base::request::{AccountKind, Input, Member, Request, Role};
use crate::base::words::{Language, say};

/// The id of the terminal's only server, which has one channel.
pub const SERVER: ServerId = ServerId(1);
pub const CHANNEL: ChannelId = ChannelId(1);

/// The longest name that Discord allows.
const LONGEST_NAME: usize = 32;

/// The name by which the computer is challenged.
pub const COMPUTER: &str = "computer";

/// The players who have been named so far, and the one who has the prompt.
#[derive(Clone)]
pub struct Players {
    pub language: Language,
    pub current: Member,
    known: BTreeMap<MemberId, Member>,
}

impl Players {
    /// Starts with `first` at the prompt, or else with whoever is logged in.
    pub fn new(language: Language, first: Option<&str>, earlier: Vec<(MemberId, String)>) -> Result<Self, String> {
        let person = |(id, name)| (id, Member { id, name, account_kind: AccountKind::Person });
        let current = member(&say!(language, "terminal-default-name"));
        let mut players = Self { language, current, known: earlier.into_iter().map(person).collect() };

        let login = || ["USER", "USERNAME"].iter().find_map(|name| players.person(&std::env::var(name).ok()?).ok());
        let first = first.map(|name| players.person(name)).transpose()?.or_else(login);
        players.switch_to(first.unwrap_or_else(|| players.current.clone()));
        Ok(players)
    }

    /// Returns the member called `name`, who may be the computer.
    pub fn named(&self, name: &str) -> Result<Member, String> {
        let name = name.trim().trim_start_matches('@').split_whitespace().collect::<Vec<_>>().join(" ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(|c| c == ':' || is_unprintable(c)) {
            return Err(say!(self.language, "terminal-bad-name", most = LONGEST_NAME));
        }
        let member = member(&name);
        if [COMPUTER, &say!(self.language, "terminal-computer-name")].contains(&name.to_lowercase().as_str()) {
            return Ok(Member { account_kind: AccountKind::ThisBot, ..member });
        }
        Ok(self.get(member.id).cloned().unwrap_or(member))
    }

    /// Returns the person called `name`. The computer's name is refused.
    pub fn person(&self, name: &str) -> Result<Member, String> {
        let member = self.named(name)?;
        if member.account_kind == AccountKind::Person {
            Ok(member)
        } else {
            Err(say!(self.language, "terminal-not-computer"))
        }
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.known.get(&id)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.known.values().map(|member| member.name.as_str())
    }

    pub fn remember(&mut self, member: &Member) {
        if member.account_kind == AccountKind::Person {
            self.known.insert(member.id, member.clone());
        }
    }

    /// Gives `member` the prompt.
    pub fn switch_to(&mut self, member: Member) {
        self.remember(&member);
        self.current = member;
    }

    /// Gives the prompt to the first member in `called`, unless one of them already has it.
    pub fn follow(&mut self, called: &[MemberId]) {
        if !called.contains(&self.current.id)
            && let Some(member) = called.iter().find_map(|id| self.known.get(id))
        {
            self.current = member.clone();
        }
    }

    pub fn request(&self, caller: Member, input: Input) -> Request {
        Request {
            id: None,
            server: SERVER,
            channel: CHANNEL,
            outside: None,
            parent: None,
            category: None,
            caller,
            role: Role::Admin,
            roles: Vec::new(),
            directory: Arc::new(NoDirectory),
            language: self.language,
            server_language: self.language,
            missing_permissions: Vec::new(),
            input,
        }
    }
}

/// Returns the member called `name`. The id is a hash of the lower-case name, so it is the same in every run.
fn member(name: &str) -> Member {
    let hash = Sha256::digest(name.to_lowercase());
    let id = hash.iter().take(7).fold(1, |id, &byte| id << 8 | i64::from(byte));
    let mut letters = name.chars();
    let name = match letters.next() {
        Some(first) if name == name.to_lowercase() => format!("{}{}", first.to_ascii_uppercase(), letters.as_str()),
        _ => name.to_owned(),
    };
    Member { id: MemberId(id), name, account_kind: AccountKind::Person }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_person_in_any_case_and_in_every_release() {
        let players = Players::new(Language::default(), Some("bob"), Vec::new()).unwrap();
        assert_eq!(players.named(" @BOB "), Ok(players.current.clone()));
        assert_eq!((players.current.name.as_str(), players.current.id), ("Bob", MemberId(0x0181_b637_d8fc_d2c6)));
    }

    #[test]
    fn the_computer_can_be_named_but_not_played() {
        let players = Players::new(Language::default(), Some("bob"), Vec::new()).unwrap();
        assert_eq!(players.named("Computer").unwrap().account_kind, AccountKind::ThisBot);
        assert!(players.person("computer").is_err());
    }
}
