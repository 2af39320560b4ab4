//! The commands in the menu of a member's name. Each runs a slash command with that member as an option.

use crate::base::words::{Key, Language, key, say};

pub struct UserCommand {
    label: fn() -> Key,
    /// The slash command that it runs.
    pub path: &'static str,
    /// The name of the slash command's option that receives the member.
    pub option: &'static str,
}

pub static USER_COMMANDS: [UserCommand; 2] = [
    UserCommand { label: || key!("user-command-challenge"), path: "beast duel", option: "opponent" },
    UserCommand { label: || key!("user-command-profile"), path: "profile", option: "member" },
];

impl UserCommand {
    /// Finds a command by its English name, which Discord sends whatever the member's language.
    pub fn named(name: &str) -> Option<&'static Self> {
        USER_COMMANDS.iter().find(|command| command.name(Language::default()) == name)
    }

    pub fn name(&self, language: Language) -> String {
        say!(language, (self.label)())
    }
}
