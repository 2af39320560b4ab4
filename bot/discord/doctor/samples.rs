//! Makes one screen of each kind by playing in a temporary database.

use std::sync::Arc;

use anyhow::Context;

use crate::app::App;
use crate::base::directory::NoDirectory;
use crate::base::ids::{ChannelId, MemberId, ServerId};
use crate::base::reply::{Reply, Row, Screen, Style};
use crate::base::request::{AccountKind, Input, Member, Request, Role, Value};
use crate::base::words::Language;
use crate::runtime::options::AppOptions;
use crate::store::Store;
use crate::table::Pace;

/// The sample members. No real Discord user has so small an id.
const ANN: (i64, &str) = (1, "Ann");
const BOB: (i64, &str) = (2, "Bob");

/// The steps that make the samples. Each has a caller, a command and a name for its answer. An answer without a name is
/// not kept.
const SCRIPT: &[((i64, &str), &str, &str)] = &[
    (ANN, "help", "Help"),
    (ANN, "settings", "Settings"),
    (ANN, "hare start", "Lobby"),
    (BOB, "hare join", ""),
    (ANN, "hare begin", "Race"),
    (ANN, "hare options", "Race menus"),
    (ANN, "hare rules", "Rules"),
    (ANN, "hare record", "Record file"),
    (ANN, "beast open first:challenger", "Challenge"),
    (BOB, "beast accept", "Duel"),
    (ANN, "beast flip square:a1", ""),
    (BOB, "beast flip square:b1", "Duel under way"),
    (ANN, "beast tiles", "Face-down tiles"),
    (ANN, "games", "List of games"),
    (ANN, "beast resign", "Question"),
    (ANN, YES, ""),
    (ANN, "beast replay", "Replay"),
    (ANN, "beast review", "Review with a picture"),
    (ANN, "leaderboard", "Leaderboard"),
    (BOB, "profile", "Profile"),
    (ANN, "hare tutorial", "Race tutorial"),
    (ANN, "beast tutorial", "Duel tutorial"),
    (ANN, "beast puzzle", "Puzzle"),
    (ANN, "tournament create game:beast", "Tournament"),
];

/// The script step that taps the button which confirms the last answer's question.
const YES: &str = "yes";

pub struct Sample {
    pub name: &'static str,
    pub screen: Screen,
}

pub async fn samples() -> anyhow::Result<Vec<Sample>> {
    let folder = tempfile::tempdir().context("no temporary folder can be made")?;
    let store = Store::open(&folder.path().join("samples.db")).await?;
    let (app, mut changes) = App::start(store, AppOptions::new(Pace::Relaxed)).await?;
    app.clock().set_online(true);

    let mut samples = Vec::new();
    let mut last = Screen::default();
    for &(caller, line, name) in SCRIPT {
        while changes.try_recv().is_ok() {}
        let input =
            if line == YES { confirm(&last).context("a question has no button for yes")? } else { command(line) };
        last = match app.handle(request(caller, input)).await {
            Reply::Private(screen) | Reply::Public(screen) | Reply::Update(screen) => screen,
            Reply::Board(board) => board.screen,
            Reply::Repeat => continue,
        };

        if !name.is_empty() {
            samples.push(Sample { name, screen: last.clone() });
        } else if line == YES
            && let Ok(ended) = changes.try_recv()
        {
            samples.extend(app.board(ended).await?.map(|board| Sample { name: "Result", screen: board.screen }));
        }
    }

    app.close().await;
    samples.iter_mut().for_each(|sample| sample.screen.pings.clear());
    Ok(samples)
}

fn command(line: &str) -> Input {
    let path: Vec<_> = line.split(' ').take_while(|word| !word.contains(':')).collect();
    let options = line.split(' ').filter_map(|word| word.split_once(':'));
    let options = options.map(|(name, value)| (name.to_owned(), Value::Text(value.to_owned())));
    Input::Command { path: path.join(" "), options: options.collect() }
}

fn confirm(question: &Screen) -> Option<Input> {
    let mut buttons = question.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        Row::Menu(_) | Row::ChannelMenu(_) => &[],
    });
    let yes = buttons.find(|button| button.style == Style::Danger)?;
    Some(Input::Tap { id: yes.id.clone(), choice: None, private: true })
}

fn request((id, name): (i64, &str), input: Input) -> Request {
    Request {
        id: None,
        server: ServerId(1),
        channel: ChannelId(1),
        outside: None,
        parent: None,
        category: None,
        caller: Member { id: MemberId(id), name: name.to_owned(), account_kind: AccountKind::Person },
        role: Role::Admin,
        roles: Vec::new(),
        directory: Arc::new(NoDirectory),
        language: Language::default(),
        server_language: Language::default(),
        missing_permissions: Vec::new(),
        input,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_script_is_never_refused() {
        let samples = samples().await.unwrap();
        for (name, says) in [("Race", "🥕"), ("Result", "Bob wins"), ("Leaderboard", "Bob"), ("Profile", "Bob")] {
            let text = &samples.iter().find(|sample| sample.name == name).unwrap().screen.text;
            assert!(text.contains(says), "{name}: {text}");
        }
        // A refusal would be a single line with no controls or files.
        for Sample { name, screen } in &samples {
            assert!(
                screen.text.contains('\n') || screen.rows.len() + screen.files.len() > 0,
                "{name}: {}",
                screen.text
            );
        }
        assert_eq!(samples.iter().filter(|sample| !sample.screen.files.is_empty()).count(), 2);
    }
}
