use std::{fmt, sync::Arc};

use serde_json::{Value, json};

use crate::{
    Channel, Interaction, Menu, Message, Permission,
    invocation::{Invocation, user_command_data},
    rest::to_json,
    state::Person,
    ticket::{Kind, Ticket, Token},
    wire,
};

/// A member of a server, typing in one channel. It displays as its mention, which is how a user
/// option is given: `format!("/beast duel opponent:{bob}")`.
///
/// Every action is sent at once. Await the [`Interaction`] for the reply, or don't.
#[derive(Clone)]
pub struct Member {
    pub(super) channel: Channel,
    pub(super) id: u64,
    pub(super) alter: Option<Alteration>,
}

type Alteration = Arc<dyn Fn(&mut Value) + Send + Sync>;

impl Member {
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn channel(&self) -> &Channel {
        &self.channel
    }

    /// Sets the member's language, such as `zh-CN`.
    pub fn with_locale(self, locale: &str) -> Self {
        self.person(|person| person.locale = locale.into());
        self
    }

    pub fn with_permission(self, permission: Permission) -> Self {
        self.person(|person| person.permissions |= permission.bit());
        self
    }

    /// Marks the member as another bot.
    pub fn into_bot(self) -> Self {
        self.person(|person| person.bot = true);
        self
    }

    /// The same member, whose interactions are changed just before they are sent.
    pub fn altered(&self, alter: impl Fn(&mut Value) + Send + Sync + 'static) -> Self {
        Self { alter: Some(Arc::new(alter)), ..self.clone() }
    }

    pub fn rename(&self, name: &str) {
        self.person(|person| person.name = name.into());
    }

    /// The same user typing in another channel, joining its server if need be.
    pub fn at(&self, channel: &Channel) -> Self {
        let person =
            Person { permissions: Permission::usual_bits(), roles: Vec::new(), ..self.person(|person| person.clone()) };
        channel.shared.lock().guild(channel.guild).people.entry(self.id).or_insert(person);
        Self { channel: channel.clone(), ..self.clone() }
    }

    /// How many messages have notified this user, deleted ones included.
    pub fn pings(&self) -> usize {
        self.channel.shared.lock().posts.pings.get(&self.id).map_or(0, |by_channel| by_channel.values().sum())
    }

    /// The same in their channel alone.
    pub fn pings_here(&self) -> usize {
        let state = self.channel.shared.lock();
        state.posts.pings.get(&self.id).and_then(|by_channel| by_channel.get(&self.channel.id())).copied().unwrap_or(0)
    }

    /// Runs a command, such as `/hare move steps:3 runner:a`.
    ///
    /// Panics if the registered commands rule it out. `default_member_permissions` does not,
    /// because a server's admins can override it.
    #[track_caller]
    pub fn run(&self, line: &str) -> Interaction {
        self.run_with(line, &[])
    }

    /// Runs a command with further options, whose values are passed untouched, spaces and all.
    #[track_caller]
    pub fn run_with(&self, line: &str, raw: &[(&str, &str)]) -> Interaction {
        self.invoke(Kind::Command, &Invocation { line, raw, focused: None })
    }

    /// Chooses a user command in the menu of `target`'s name.
    #[track_caller]
    pub fn run_on(&self, name: &str, target: &Member) -> Interaction {
        let data = user_command_data(&self.channel.shared.lock(), name, target.id, self.channel.id, self.id);
        let data = data.unwrap_or_else(|| panic!("Discord does not offer the user command {name:?} here"));
        self.send(Kind::Command, format!("the user command {name}"), data, None)
    }

    /// Types `typed` into `option`, after the command and options in `line`.
    #[track_caller]
    pub fn autocomplete(&self, line: &str, option: &str, typed: &str) -> Interaction {
        self.invoke(Kind::Autocomplete, &Invocation { line, raw: &[], focused: Some((option, typed)) })
    }

    /// Taps the one enabled button with this `custom_id`, label or emoji. The copy may be old.
    #[track_caller]
    pub fn tap(&self, message: &Message, name: &str) -> Interaction {
        let tappable = message.buttons().filter(|button| !button.disabled && button.url.is_empty());
        match tappable.filter(|button| button.answers_to(name)).collect::<Vec<_>>()[..] {
            [button] => self.tap_raw(message, &button.custom_id),
            ref found => panic!("{} enabled buttons are called {name:?} on\n{message}", found.len()),
        }
    }

    /// Taps a `custom_id` that need not be on the message.
    #[track_caller]
    pub fn tap_raw(&self, message: &Message, custom_id: &str) -> Interaction {
        self.touch(message, json!({"component_type": 2, "custom_id": custom_id}))
    }

    /// Picks the option with this value or label, from the only menu that has one.
    #[track_caller]
    pub fn select(&self, message: &Message, option: &str) -> Interaction {
        self.pick(message, |_| true, option)
    }

    /// Picks an option from the menu with this `custom_id` or placeholder.
    #[track_caller]
    pub fn select_in(&self, message: &Message, menu: &str, option: &str) -> Interaction {
        self.pick(message, |found| found.custom_id == menu || found.placeholder == menu, option)
    }

    /// Picks a channel from the first menu that lists no options of its own.
    #[track_caller]
    pub fn select_channel(&self, message: &Message, channel: &Channel) -> Interaction {
        let menu = message.menus().find(|menu| menu.options.is_empty());
        let menu = menu.unwrap_or_else(|| panic!("there is no menu of channels on\n{message}"));
        self.touch(
            message,
            json!({"component_type": 8, "custom_id": menu.custom_id, "values": [channel.id.to_string()]}),
        )
    }

    #[track_caller]
    fn pick(&self, message: &Message, wanted: impl Fn(&Menu) -> bool, name: &str) -> Interaction {
        let menus = message.menus().filter(|menu| !menu.disabled && wanted(menu));
        let found = menus.filter_map(|menu| {
            let by_value = menu.options.iter().find(|option| option.value == name);
            let option = by_value.or_else(|| menu.options.iter().find(|option| option.label == name))?;
            Some(json!({"component_type": 3, "custom_id": menu.custom_id, "values": [option.value]}))
        });
        match <[Value; 1]>::try_from(found.collect::<Vec<_>>()) {
            Ok([data]) => self.touch(message, data),
            Err(found) => panic!("{} enabled menus offer {name:?} on\n{message}", found.len()),
        }
    }

    #[track_caller]
    fn touch(&self, message: &Message, data: Value) -> Interaction {
        let visible = !message.private || message.origin.is_some_and(|(_, user)| user == self.id);
        assert!(visible, "this member cannot see another's private message:\n{message}");
        self.send(Kind::Component, format!("a tap on {}", data["custom_id"]), data, Some(message))
    }

    #[track_caller]
    fn invoke(&self, kind: Kind, invocation: &Invocation) -> Interaction {
        assert!(!self.channel.is_archived(), "Discord would not send `{}` in an archived thread", invocation.line);
        let data = invocation.data(&self.channel.shared.lock(), self.channel.id, self.id);
        match data {
            Ok(data) => self.send(kind, format!("`{}`", invocation.line), data, None),
            Err(why) => panic!("Discord would not send `{}`: {why}", invocation.line),
        }
    }

    fn send(&self, kind: Kind, what: String, data: Value, tapped: Option<&Message>) -> Interaction {
        let shared = self.channel.shared.clone();
        let channel = tapped.map_or(self.channel.id, |message| message.channel);
        let (id, mut payload) = {
            let mut state = shared.lock();
            (state.new_id(), wire::interaction(&state, channel, self.id))
        };
        let token = Token { id, channel, user: self.id, tapped: tapped.map_or(0, |message| message.id) };
        payload["id"] = json!(id.to_string());
        payload["token"] = json!(token.encode());
        payload["type"] = json!(kind as u8);
        payload["data"] = data;
        if let Some(message) = tapped {
            payload["message"] = wire::message(message);
        }
        if let Some(alter) = &self.alter {
            alter(&mut payload);
        }
        let (ticket, payload) = (Ticket::new(token, kind, what), to_json(&payload).into());
        let interaction = Interaction { shared, ticket, payload };
        interaction.shared.lock().deliver(&interaction.ticket, &interaction.payload);
        interaction
    }

    pub(super) fn person<T>(&self, visit: impl FnOnce(&mut Person) -> T) -> T {
        let mut state = self.channel.shared.lock();
        visit(state.guild(self.channel.guild).people.get_mut(&self.id).expect("members never leave"))
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<@{}>", self.id)
    }
}
