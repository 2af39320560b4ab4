//! Lists the tiles that Discord has as emoji, and uploads the missing ones.
//!
//! Nothing is ever deleted or renamed: an emoji may be somebody else's, or an old drawing that finished boards show.

use std::collections::HashMap;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;
use serenity::all::GenericId;
use tokio::time::sleep;

use crate::discord::rest::{Body, Rest, RestError, Route};
use crate::ui::tiles::{self, BoardTile};

static NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| BoardTile::all().iter().copied().map(tiles::emoji_name).collect());

/// The markup of each tile's emoji, such as `<:name:id>`, in the order of [`BoardTile::all`].
#[derive(Clone, PartialEq, Eq)]
pub struct EmojiSet(Vec<Option<String>>);

#[derive(Deserialize)]
struct Emoji {
    id: GenericId,
    name: Option<String>,
}

impl EmojiSet {
    /// Asks Discord which of the emoji exist.
    pub async fn fetch(rest: &Rest, application: u64) -> Result<Self, RestError> {
        #[derive(Deserialize)]
        struct List {
            items: Vec<Emoji>,
        }
        let list: List = rest.call(Route::ListEmoji { application }, None).await?.parse()?;
        let ids: HashMap<_, _> =
            list.items.into_iter().filter_map(|emoji| Some((emoji.name?, emoji.id.get()))).collect();
        Ok(Self::with_ids(|index| ids.get(&NAMES[index]).copied()))
    }

    pub fn with_ids(id_of: impl Fn(usize) -> Option<u64>) -> Self {
        Self((0..NAMES.len()).map(|index| Some(tag(index, id_of(index)?))).collect())
    }

    pub fn tag(&self, index: usize) -> Option<&str> {
        self.0.get(index)?.as_deref()
    }

    pub fn missing(&self) -> usize {
        self.0.iter().filter(|tag| tag.is_none()).count()
    }

    /// Returns whether this set still has every emoji of `earlier`.
    pub(super) fn contains_all(&self, earlier: &Self) -> bool {
        self.0.iter().zip(&earlier.0).all(|(now, then)| then.is_none() || now == then)
    }

    /// Uploads the missing emoji one after another, and waits only when Discord says so.
    pub async fn upload_missing(&mut self, rest: &Rest, application: u64) -> Result<(), RestError> {
        for (index, slot) in self.0.iter_mut().enumerate().filter(|(_, tag)| tag.is_none()) {
            let body = Body::json(&json!({"name": NAMES[index], "image": data_url(BoardTile::all()[index])}));
            let emoji: Emoji = loop {
                match rest.call(Route::UploadEmoji { application }, Some(&body)).await {
                    Err(RestError::Limited { wait, .. }) => sleep(wait).await,
                    answer => break answer?.parse()?,
                }
            };
            *slot = Some(tag(index, emoji.id.get()));
        }
        Ok(())
    }
}

fn tag(index: usize, id: u64) -> String {
    format!("<:{}:{id}>", NAMES[index])
}

pub fn data_url(tile: BoardTile) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(tiles::png(tile).unwrap_or_default()))
}
