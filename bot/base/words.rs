//! Every word that a player reads comes through here, from the Fluent files in `locales/`.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

const ENGLISH: &str = "en";

struct Locale {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

/// One locale for each folder of `locales/`, with English first.
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let mut locales: Vec<Locale> = FILES.dirs().filter_map(load).collect();
    locales.sort_by_key(|locale| (locale.code != ENGLISH, locale.code));
    locales
});

fn load(folder: &'static Dir<'static>) -> Option<Locale> {
    let code = folder.path().to_str()?;
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().ok()?]);
    // Isolation marks would end up inside mentions and markdown.
    bundle.set_use_isolating(false);
    for text in folder.files().filter_map(include_dir::File::contents_utf8) {
        bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(partial, _)| partial));
    }
    Some(Locale { code, bundle })
}

/// The name of a message. Only `key!` makes one, so a test finds every use and checks it against `locales/`.
#[derive(Clone, Debug)]
pub struct Key(Cow<'static, str>);

impl Key {
    /// Creates a key. Only the `key!` macro may call this.
    pub fn from_macro(name: fmt::Arguments<'_>) -> Self {
        Self(name.as_str().map_or_else(|| name.to_string().into(), Cow::Borrowed))
    }
}

/// A language that the bot speaks. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Returns every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// Returns the best language for a tag such as `en-GB`, `zh-Hant-HK` or `zh_CN.UTF-8`. Each language lists the tags
    /// that it serves in its `language-tags`; the longest match wins.
    pub fn closest(tag: &str) -> Self {
        if let Some(exact) = Self::all().find(|language| language.code() == tag) {
            return exact;
        }

        let tag = format!("{}-", tag.to_lowercase().replace(['_', '.', '@'], "-"));
        let fit = |language: Self| {
            let served = say!(language, "language-tags");
            let longest =
                served.split_whitespace().filter(|served| tag.starts_with(&format!("{served}-"))).map(str::len).max();
            Some((longest?, language))
        };
        Self::all().filter_map(fit).max_by_key(|&(length, _)| length).map_or_else(Self::default, |(_, best)| best)
    }

    /// Returns the name of the language's folder. For every language but English, that is also Discord's code for it.
    pub fn code(self) -> &'static str {
        LOCALES[self.0].code
    }

    /// Formats the message `key` with its arguments. It falls back to English if this language lacks the message.
    pub fn format(self, Key(key): &Key, arguments: Option<&FluentArgs<'_>>) -> String {
        let mut errors = Vec::new();
        let text = [self, Self::default()].into_iter().find_map(|language| {
            let bundle = &LOCALES[language.0].bundle;
            Some(bundle.format_pattern(bundle.get_message(key)?.value()?, arguments, &mut errors).into_owned())
        });
        debug_assert!(text.is_some() && errors.is_empty(), "the message {key} is missing or faulty: {errors:?}");
        text.unwrap_or_else(|| key.to_string())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Makes a [`Key`]: `key!("done")`, or one of a family, such as `key!("pace-{pace}")`.
macro_rules! key {
    ($($name:tt)+) => { $crate::base::words::Key::from_macro(format_args!($($name)+)) };
}
pub(crate) use key;

/// Formats a message, by its name or its [`Key`], with its arguments:
/// `say!(language, "hare-too-dear", cost = 105, held)`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $name:literal $($rest:tt)*) => { $crate::base::words::say!($language, $crate::base::words::key!($name) $($rest)*) };
    ($language:expr, $key:expr $(,)?) => { $language.format(&$key, None) };
    ($language:expr, $key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::base::words::say!(@value $name $($value)?));)+
        $language.format(&$key, Some(&arguments))
    }};
}
pub(crate) use say;
