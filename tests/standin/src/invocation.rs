//! Turns a typed line into interaction data, refusing what Discord's client would refuse.

use serde_json::{Value, json};

use crate::{
    state::State,
    wire::{self, list, text, typed},
};

pub struct Invocation<'a> {
    pub line: &'a str,
    /// Options passed exactly as given.
    pub raw: &'a [(&'a str, &'a str)],
    /// The option being autocompleted, and what has been typed into it.
    pub focused: Option<(&'a str, &'a str)>,
}

impl Invocation<'_> {
    pub fn data(&self, state: &State, typed_in: u64, typist: u64) -> Result<Value, String> {
        let guild = state.rooms[&typed_in].guild;
        let line = self.line.strip_prefix('/').ok_or("a command starts with /")?;
        let mut words = line.split_whitespace();
        let command = find(&state.commands, words.next().unwrap_or_default())?;
        if !state.offers(command, typed_in, typist) {
            return Err("it is not offered to this user here".into());
        }
        let (mut leaf, mut path) = (command, Vec::new());
        while matches!(leaf["options"][0]["type"].as_u64(), Some(1 | 2)) {
            leaf = find(list(&leaf["options"]), words.next().unwrap_or_default())?;
            path.push(leaf);
        }
        let declared = list(&leaf["options"]);
        let pairs = words.map(|word| word.split_once(':').ok_or(format!("{word:?} is not name:value")));
        let given = [&pairs.collect::<Result<Vec<_>, _>>()?, self.raw].concat();

        let mut resolved = Value::Null;
        let mut options: Vec<Value> = Vec::new();
        for (name, value) in given {
            let option = find(declared, name)?;
            if find(&options, name).is_ok() {
                return Err(format!("{name} is given twice"));
            }
            let value = match option["type"].as_u64() {
                Some(6) => user(state, guild, value, &mut resolved),
                Some(7) => channel(state, option, value, &mut resolved),
                Some(8) => role(state, guild, value, &mut resolved),
                _ => plain(option, value),
            }
            .ok_or_else(|| format!("{value:?} does not fit {option}"))?;
            options.push(json!({"name": name, "type": option["type"], "value": value}));
        }
        if let Some((name, value)) = self.focused {
            let option = find(declared, name)?;
            if option["autocomplete"] != true {
                return Err(format!("{name} has no autocomplete"));
            }
            // Half-typed text is a string whatever the option's type.
            options.push(json!({"name": name, "type": option["type"], "value": value, "focused": true}));
        } else {
            for option in declared.iter().filter(|option| option["required"] == true) {
                let name = text(&option["name"]);
                find(&options, name).map_err(|_| format!("{name} is required"))?;
            }
        }

        for step in path.into_iter().rev() {
            options = vec![json!({"name": step["name"], "type": step["type"], "options": options})];
        }
        let mut data = json!({"id": command["id"], "name": command["name"], "type": 1, "options": options});
        if !resolved.is_null() {
            data["resolved"] = resolved;
        }
        Ok(data)
    }
}

/// The data of a user command that `user` chooses for `target`, if the command is offered to them in `channel`.
pub fn user_command_data(state: &State, name: &str, target: u64, channel: u64, user: u64) -> Option<Value> {
    let command = find(&state.commands, name).ok().filter(|it| it["type"] == 2 && state.offers(it, channel, user))?;
    let mut resolved = Value::Null;
    let target = self::user(state, state.rooms[&channel].guild, &target.to_string(), &mut resolved)?;
    Some(json!({"id": command["id"], "name": name, "type": 2, "target_id": target, "resolved": resolved}))
}

fn find<'a>(nodes: &'a [Value], name: &str) -> Result<&'a Value, String> {
    nodes.iter().find(|node| node["name"] == name).ok_or_else(|| {
        let names: Vec<_> = nodes.iter().map(|node| text(&node["name"])).collect();
        format!("{name:?} is not registered, only {names:?}")
    })
}

fn plain(option: &Value, given: &str) -> Option<Value> {
    let within = |amount: f64, least: &str, most: &str| {
        option[least].as_f64().is_none_or(|least| amount >= least)
            && option[most].as_f64().is_none_or(|most| amount <= most)
    };
    let choices = list(&option["choices"]);
    if !choices.is_empty() && !choices.iter().any(|choice| typed(&choice["value"]) == given) {
        return None;
    }
    let value = match option["type"].as_u64()? {
        3 if within(given.chars().count() as f64, "min_length", "max_length") => json!(given),
        4 => json!(given.parse::<i64>().ok().filter(|number| number.unsigned_abs() <= 1 << 53)?),
        5 => json!(given.parse::<bool>().ok()?),
        10 => json!(given.parse::<f64>().ok()?),
        _ => return None,
    };
    value.as_f64().is_none_or(|number| within(number, "min_value", "max_value")).then_some(value)
}

/// The id in a mention, or a bare id.
fn mentioned(given: &str) -> Option<u64> {
    given.trim_matches(['<', '@', '&', '#', '>']).parse().ok()
}

fn user(state: &State, guild: u64, given: &str, resolved: &mut Value) -> Option<Value> {
    let person = state.guilds[&guild].people.get(&mentioned(given)?)?;
    let id = person.id.to_string();
    resolved["users"][&id] = wire::user(person);
    if state.guilds[&guild].presence.context() == 0 {
        resolved["members"][&id] = wire::partial_member(person);
    }
    Some(json!(id))
}

fn role(state: &State, guild: u64, given: &str, resolved: &mut Value) -> Option<Value> {
    let role = state.guilds[&guild].roles.get(&mentioned(given)?)?;
    resolved["roles"][role.id.to_string()] = wire::role(role);
    Some(json!(role.id.to_string()))
}

fn channel(state: &State, option: &Value, given: &str, resolved: &mut Value) -> Option<Value> {
    let room = state.rooms.get(&mentioned(given)?)?;
    let id = room.id.to_string();
    let (channel, kinds) = (wire::channel(room), list(&option["channel_types"]));
    if !kinds.is_empty() && !kinds.contains(&channel["type"]) {
        return None;
    }
    resolved["channels"][&id] = channel;
    Some(json!(id))
}
