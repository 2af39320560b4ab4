//! The slash commands, as Discord wants them registered.

use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use crate::app::registry;
use crate::base::request::Role;
use crate::base::words::Language;
use crate::handler::{Command, Opt, Takes};

/// The types of channel that can hold a game, or can contain a channel that does.
const PLACES: [ChannelType; 9] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::Category,
    ChannelType::News,
    ChannelType::NewsThread,
    ChannelType::PublicThread,
    ChannelType::PrivateThread,
    ChannelType::Stage,
    ChannelType::Forum,
];

/// Every command, for the bulk overwrite. `user_installs` is whether users may install the application.
pub fn all(user_installs: bool) -> Vec<CreateCommand> {
    let mut features: Vec<Vec<&Command>> = Vec::new();
    for command in registry::all() {
        match features.iter_mut().find(|family| family[0].names().0 == command.names().0) {
            Some(family) => family.push(command),
            None => features.push(vec![command]),
        }
    }
    features.iter().map(|family| top_level(family, user_installs)).collect()
}

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::default())
}

fn top_level(family: &[&Command], user_installs: bool) -> CreateCommand {
    let first = family[0];
    let (mut installs, mut contexts) = (vec![InstallationContext::Guild], vec![InteractionContext::Guild]);
    if !family.iter().all(|command| command.needs_server) {
        contexts.push(InteractionContext::BotDm);
        if user_installs {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
    }
    let mut top = CreateCommand::new(first.names().0)
        .description(first.about_family(Language::default()))
        .integration_types(installs)
        .contexts(contexts);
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
    let kind = match opt.takes {
        Takes::Text | Takes::Choice(_) => CommandOptionType::String,
        Takes::Integer => CommandOptionType::Integer,
        Takes::Flag => CommandOptionType::Boolean,
        Takes::Member => CommandOptionType::User,
        Takes::Channel => CommandOptionType::Channel,
        Takes::Role => CommandOptionType::Role,
    };
    let option = described(kind, opt.name, |language| opt.about(language)).required(opt.required);
    match &opt.takes {
        Takes::Choice(values) => {
            values.iter().fold(option, |option, value| option.add_string_choice(choice_name(value), value))
        }
        Takes::Channel => option.channel_types(PLACES.to_vec()),
        _ => option.set_autocomplete(opt.suggests()),
    }
}

/// How Discord lists a choice. A single letter is shown as a capital, as it is on the boards.
fn choice_name(value: &str) -> String {
    if value.len() == 1 { value.to_uppercase() } else { value.to_owned() }
}

fn described(kind: CommandOptionType, name: &str, about: impl Fn(Language) -> String) -> CreateCommandOption {
    let english = CreateCommandOption::new(kind, name, about(Language::default()));
    translations().fold(english, |option, language| option.description_localized(language.code(), about(language)))
}
