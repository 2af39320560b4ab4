use std::collections::BTreeMap;
use std::path::Path;

use super::*;
use crate::base::input::decode;

fn variables(pairs: &[(&str, &str)]) -> BTreeMap<String, String> {
    pairs.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn from_file(bytes: impl AsRef<[u8]>) -> Sources {
    Sources::merge(&Flags::default(), &variables(&[]), Ok(decode(bytes.as_ref())))
}

fn token_in(bytes: impl AsRef<[u8]>) -> String {
    from_file(bytes).settings().unwrap().token.unwrap().expose().to_owned()
}

fn complaint(text: impl AsRef<[u8]>) -> String {
    format!("{:#}", from_file(text).settings().unwrap_err())
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_token_is_found_however_the_line_is_written() {
    for text in [
        "DISCORD_TOKEN=a.b-c",
        "\u{feff}DISCORD_TOKEN=a.b-c\r\n",
        "# mine\rDISCORD_TOKEN=a.b-c\r",
        "  export  DISCORD_TOKEN = \"a.b-c\"  # mine",
        "DISCORD_TOKEN='Bot a.b-c';",
        "DISCORD_TOKEN=Bot a.b-c # it's mine",
        "DISCORD_TOKEN=“a.b-c”",
        "discord_token: a.b-c",
        "$env:DISCORD_TOKEN = 'a.b-c'",
        "set \"DISCORD_TOKEN=a.b-c\"",
        "\"DISCORD_TOKEN=a.b-c\" \r\n",
        "DISCORD_TOKEN=\nDISCORD_TOKEN=a.b-c\n#DISCORD_TOKEN=old\nDISCORD_TOKEN_OLD=old",
        "[section]\nOTHER=\"two\nlines\"\nDISCORD_TOKEN=a.b-c",
    ] {
        assert_eq!(token_in(text), "a.b-c", "{text:?}");
    }
}

#[test]
fn a_file_from_windows_is_read() {
    assert_eq!(token_in(utf16("\u{feff}DISCORD_TOKEN=a.b\r\n")), "a.b");
    assert_eq!(token_in([b"DISCORD_TOKEN=\n".to_vec(), utf16("DISCORD_TOKEN=a.b\r\n")].concat()), "a.b");
    assert_eq!(token_in(b"# caf\xe9\r\nDISCORD_TOKEN=a.b"), "a.b");
}

#[test]
fn an_empty_value_is_the_default() {
    let sources = from_file("DISCORD_TOKEN=\nDATABASE_URL=''\nDISCORD_API_URL= # none\nMETRICS_ADDR\nRUST_LOG=\" \"");
    let settings = sources.settings().unwrap();
    assert!(!sources.has_token());
    assert_eq!((settings.api_url, settings.metrics), (None, None));
    assert_eq!((settings.database, settings.log), ("menagerie.db".into(), DEFAULT_LOG.into()));
}

#[test]
fn a_flag_outranks_the_environment_which_outranks_the_file() {
    let mut flags = Flags::default();
    flags.token = Some("flag".into());
    let environment = variables(&[("DISCORD_TOKEN", "variable"), ("METRICS_ADDR", "\"9100\"")]);
    let file = "DISCORD_TOKEN=file\nMETRICS_ADDR=1\nRUST_LOG=debug".to_owned();
    let settings = Sources::merge(&flags, &environment, Ok(file)).settings().unwrap();
    assert_eq!(settings.token.unwrap().expose(), "flag");
    assert_eq!(settings.metrics.unwrap().to_string(), "127.0.0.1:9100");
    assert_eq!(settings.log, "debug");
}

#[test]
fn a_line_that_docker_hands_on_whole_loses_its_quotes_and_its_comment() {
    let given = |variable: &str, text: &str| {
        Sources::merge(&Flags::default(), &variables(&[(variable, text)]), Ok(String::new())).settings().unwrap()
    };
    for text in ["a.b-c # mine", "a.b-c\t#mine\r", "\"a.b-c\" # it's mine", "Bot a.b-c # mine", " 'a.b-c'"] {
        assert_eq!(given("DISCORD_TOKEN", text).token.unwrap().expose(), "a.b-c", "{text:?}");
    }
    assert_eq!(given("DISCORD_TOKEN", " # paste it here").token, None);
    assert_eq!(given("METRICS_ADDR", "9100 # mine").metrics.unwrap().port(), 9100);
    assert_eq!(given("DATABASE_URL", "sqlite://a.db # mine").database, Path::new("a.db"));
    assert_eq!(given("DATABASE_URL", "table #1.db").database, Path::new("table #1.db"));

    let folder = tempfile::tempdir().unwrap();
    let in_use = folder.path().join("a.db # mine");
    std::fs::write(&in_use, "").unwrap();
    assert_eq!(given("DATABASE_URL", in_use.to_str().unwrap()).database, in_use);
}

#[test]
fn backups_are_daily_unless_they_are_given_another_interval() {
    let schedule = |text: &str| from_file(format!("DATABASE_URL=bot/a.db\n{text}")).settings().unwrap().backups;
    assert!(schedule("BACKUP_EVERY=never").is_none());
    for (every, hours) in [("", 24), ("6h", 6), ("1h 60m", 2), ("2 days", 48), ("Daily", 24), ("weekly", 168)] {
        let found = schedule(&format!("BACKUP_EVERY={every}")).unwrap();
        assert_eq!((found.every.as_secs() / 3600, found.keep, found.folder), (hours, 7, "bot/backups".into()));
    }
}

#[test]
fn a_database_is_a_url_or_a_bare_path() {
    for (value, path) in [
        ("sqlite://games.db", "games.db"),
        ("sqlite:games.db?mode=rwc", "games.db"),
        ("sqlite:///var/lib/my%20games.db", "/var/lib/my games.db"),
        ("sqlite:///C:/bot/games.db", "C:/bot/games.db"),
        ("new folder/table#1 100%.db # here", "new folder/table#1 100%.db"),
        (r#""C:\new\table $1.db""#, r"C:\new\table $1.db"),
        (r"C:\Users\O'Neil\games.db", r"C:\Users\O'Neil\games.db"),
    ] {
        assert_eq!(from_file(format!("DATABASE_URL={value}")).database().unwrap(), Path::new(path));
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_without_its_value() {
    let token = format!("{}.hunter2.{}", "M".repeat(24), "x".repeat(27));
    for (text, named) in [
        ("\nDATABASE_URL=postgres://me:hunter2@db/x", "DATABASE_URL on line 2 of .env starts with postgres:"),
        ("DATABASE_URL=sqlite::memory:", "must name a file"),
        ("DISCORD_TOKEN=hunter2_hunter2-hunter2Hunter2ab", "client secret"),
        ("DISCORD_TOKEN=80351110224678912", "application id"),
        (&format!("DISCORD_TOKEN={}", "0f".repeat(32)), "public key"),
        ("DISCORD_TOKEN=\"hunter2", "does not close"),
        ("DISCORD_TOKEN hunter2", "needs an ="),
        (&format!("DISCORD_TOKEN=\n{token}"), "line 2 of .env looks like a token"),
        ("DISCORD_API_URL=hunter2:80", "http or https"),
        ("METRICS_ADDR=hunter2", "a port"),
        ("BACKUP_EVERY=24", "with its unit"),
        ("BACKUP_EVERY=-1h", "with its unit"),
        ("BACKUP_EVERY=1M", "1 minute or 30 days"),
        ("DATABASE_URL=data/", "names a folder"),
        ("DISCORD_TOKEN_FILE=hunter2", "DISCORD_TOKEN_FILE on line 1 of .env names a file that cannot be read"),
        ("DISCORD_TOKEN_FILE=a\nDISCORD_TOKEN=hunter2", "remove one"),
        ("BACKUP_KEEP=0", "1 or more"),
        ("BOARD_LOOK=hunter2", "or plain"),
    ] {
        let complaint = complaint(text);
        assert!(complaint.contains(named) && !complaint.contains("hunter2"), "{complaint}");
    }
    assert!(complaint(b"DATABASE_URL=caf\xe9.db").contains("UTF-8"));
}

#[test]
fn an_odd_token_is_left_for_discord_and_never_shown() {
    assert_eq!(token_in("DISCORD_TOKEN=test-token"), "test-token");
    assert!(!format!("{:?}", from_file("DISCORD_TOKEN=test-token").settings()).contains("test-token"));
}

#[test]
fn a_bad_setting_spoils_no_other() {
    assert_eq!(from_file("DISCORD_TOKEN='\nDATABASE_URL=a.db").database().unwrap(), Path::new("a.db"));
}

#[test]
fn no_jumble_panics_or_spoils_the_line_after_it() {
    let pieces = "DISCORD_TOKEN|DATABASE_URL|DISCORD_API_URL|METRICS_ADDR|export |set|$env:|=|=|:| |\t|\"|'|“|”|#|\\|\n|\r|\0|\
                  \u{feff}|é|兽|sqlite:|//|/|C:|%|%ff|?|~/|Bot |http://|.|9";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let jumble: String = (0..random.usize(..12)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let mut bytes = format!("# start\n{jumble}").into_bytes();
        bytes.extend((0..random.usize(..3)).map(|_| random.u8(..)));
        bytes.extend(b"\nRUST_LOG=debug");
        let sources = from_file(&bytes);
        if let Err(error) = sources.settings() {
            assert!(error.to_string().contains(" of .env "), "{jumble:?}: {error}");
        }
        assert_eq!(sources.log().as_deref(), Some("debug"), "{jumble:?}");
    }
}

#[test]
fn a_misspelt_setting_is_named_unless_the_right_one_is_set_too() {
    let file = "BACKUPS_EVERY=6h\n#BACKUP_KEP=3\nexport board-look=plain\nDATABASE_URI=a\nDATABASE_URL=b\nEDITOR=vi";
    let environment = variables(&[("BOT_TOKEN", "hunter2"), ("METRICS_ADDR", ""), ("PATH", "/bin")]);
    let warnings: Vec<_> = Sources::merge(&Flags::default(), &environment, Ok(file.to_owned())).warnings().collect();
    let expected = [
        "BACKUPS_EVERY on line 1 of .env is no setting, and is ignored: did you mean BACKUP_EVERY?",
        "board-look on line 3 of .env is no setting, and is ignored: did you mean BOARD_LOOK?",
        "BOT_TOKEN is no setting, and is ignored: did you mean DISCORD_TOKEN?",
    ];
    assert_eq!(warnings, expected);
    assert_eq!(from_file(include_str!("../../.env.example")).warnings().count(), 0);
}

#[test]
fn a_token_file_counts_unless_a_higher_source_gives_the_token() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, utf16("\u{feff}from.file\r\n")).unwrap();
    let path = file.path().to_str().unwrap();
    let token = |environment: &[(&str, &str)], dotenv: String| {
        Sources::merge(&Flags::default(), &variables(environment), Ok(dotenv)).settings().unwrap().token.unwrap()
    };
    assert_eq!(token(&[], format!("DISCORD_TOKEN=\nDISCORD_TOKEN_FILE={path}")).expose(), "from.file");
    assert_eq!(token(&[("DISCORD_TOKEN_FILE", path)], "DISCORD_TOKEN=other".to_owned()).expose(), "from.file");
    assert_eq!(token(&[("DISCORD_TOKEN", "other")], format!("DISCORD_TOKEN_FILE={path}")).expose(), "other");
}

#[test]
fn saving_a_token_keeps_every_other_line() {
    let token = Token::pasted(" \"Bot a.b\"\n").unwrap();
    for (before, after) in [
        ("", "DISCORD_TOKEN=a.b\n"),
        ("A=1", "A=1\nDISCORD_TOKEN=a.b\n"),
        (
            "# mine\r\nexport DISCORD_TOKEN=old\r\n\r\n  B = 2\r\nDISCORD_TOKEN=\r\n#DISCORD_TOKEN=x\r\n",
            "# mine\r\nDISCORD_TOKEN=a.b\r\n\r\n  B = 2\r\n#DISCORD_TOKEN=x\r\n",
        ),
    ] {
        assert_eq!(env_file::with_token(before, &token), after);
    }
}
