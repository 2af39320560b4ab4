//! The slash commands and the user commands, as Discord wants them registered.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::payload::channel_types;
use super::user_commands::{USER_COMMANDS, UserCommand};
use crate::app::registry;
use crate::base::request::Role;
use crate::base::words::Language;
use crate::handler::{Command, Opt, OptionType};

/// Returns every command, for the bulk overwrite. `user_installs` is whether users may install the application.
pub fn all(user_installs: bool) -> Vec<CreateCommand> {
    let mut families: Vec<Vec<&Command>> = Vec::new();
    for command in registry::all() {
        match families.iter_mut().find(|family| family[0].names().0 == command.names().0) {
            Some(family) => family.push(command),
            None => families.push(vec![command]),
        }
    }

    let slash_commands = families.iter().map(|family| top_level(family, user_installs));
    slash_commands.chain(USER_COMMANDS.iter().map(|command| user_command(command, user_installs))).collect()
}

/// Creates a command that is offered in every context in which it can work.
fn offered(name: &str, needs_server: bool, user_installs: bool) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild];
    if !needs_server {
        contexts.push(InteractionContext::BotDm);
        if user_installs {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
    }
    CreateCommand::new(name).integration_types(installs).contexts(contexts)
}

fn user_command(command: &UserCommand, user_installs: bool) -> CreateCommand {
    let needs_server = registry::command(command.path).is_none_or(|command| command.needs_server);
    let english = offered(&command.name(Language::default()), needs_server, user_installs).kind(CommandType::User);
    translations().fold(english, |named, language| named.name_localized(language.code(), command.name(language)))
}

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::default())
}

fn top_level(family: &[&Command], user_installs: bool) -> CreateCommand {
    let first = family[0];
    let needs_server = family.iter().all(|command| command.needs_server);
    let mut top =
        offered(first.names().0, needs_server, user_installs).description(first.about_family(Language::default()));
    for language in translations() {
        top = top.description_localized(language.code(), first.about_family(language));
    }

    if family.iter().all(|command| command.role == Role::Admin) {
        top = top.default_member_permissions(Permissions::MANAGE_GUILD);
    }

    for command in family {
        let options = command.options.iter().map(option);
        top = match command.names().1 {
            Some(name) => {
                let subcommand = described(CommandOptionType::SubCommand, name, |language| command.about(language));
                top.add_option(subcommand.set_sub_options(options))
            }
            None => top.set_options(options.collect()),
        };
    }
    top
}

fn option(opt: &Opt) -> CreateCommandOption {
    let kind = match opt.value_type {
        OptionType::Text | OptionType::Choice(_) => CommandOptionType::String,
        OptionType::Integer => CommandOptionType::Integer,
        OptionType::Flag => CommandOptionType::Boolean,
        OptionType::Member => CommandOptionType::User,
        OptionType::Channel => CommandOptionType::Channel,
        OptionType::Role => CommandOptionType::Role,
    };
    let option = described(kind, opt.name, |language| opt.about(language)).required(opt.required);
    match &opt.value_type {
        OptionType::Choice(values) => values.iter().fold(option, |option, value| {
            let names = translations().map(|language| (language.code(), opt.choice_name(value, language)));
            option.add_string_choice_localized(opt.choice_name(value, Language::default()), value, names)
        }),
        OptionType::Channel => option.channel_types(channel_types(opt.channel_kinds).to_vec()),
        _ => option.set_autocomplete(opt.suggests()),
    }
}

fn described(kind: CommandOptionType, name: &str, about: impl Fn(Language) -> String) -> CreateCommandOption {
    let english = CreateCommandOption::new(kind, name, about(Language::default()));
    translations().fold(english, |option, language| option.description_localized(language.code(), about(language)))
}
