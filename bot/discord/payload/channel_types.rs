//! The types of channel that an option or a menu offers.

use serenity::all::ChannelType;

use crate::base::channel_menu::ChannelKinds;

pub fn channel_types(kinds: ChannelKinds) -> &'static [ChannelType] {
    use ChannelType::{Category, Forum, News, NewsThread, PrivateThread, PublicThread, Stage, Text, Voice};
    match kinds {
        ChannelKinds::Any => &[Text, Voice, Category, News, NewsThread, PublicThread, PrivateThread, Stage, Forum],
        ChannelKinds::Text => &[Text, News],
    }
}
