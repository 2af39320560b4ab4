use std::collections::HashSet;

use crate::app::registry;
use crate::base::reply::Row;
use crate::base::request::Role;
use crate::base::words::Language;
use crate::features::help::view as help;
use crate::features::help::view::Usage;
use crate::tests::{World, snapshot};

#[tokio::test]
async fn help_leads_with_the_tutorial() {
    let ann = World::new().await.member("Ann");
    let help = ann.run("/help").await;
    let (first, _) = help.controls().remove(0);
    assert!(ann.tap(&help, &first).await.text().contains("(1/7)"));
    let duel = ann.tap(&help, "The other game").await;
    for screen in [&help, &duel] {
        let labels: HashSet<String> = screen.controls().into_iter().map(|(label, _)| label).collect();
        assert_eq!(labels.len(), screen.controls().len(), "two buttons share a label:\n{screen}");
    }
    snapshot!(help, duel);
}

#[tokio::test]
async fn help_lists_every_command() {
    let admin = World::new().await.member("Ann").with_role(Role::Admin);
    let (help, mut listed) = (admin.run("/help").await, String::new());
    let duel = admin.tap(&help, "The other game").await;
    for (screen, list) in [(&help, "Commands"), (&duel, "Commands"), (&help, "Other commands")] {
        let mut page = admin.tap(screen, list).await;
        for next in 2.. {
            listed += page.text();
            let label = format!("Page {next} of");
            if !page.controls().iter().any(|(name, _)| name.starts_with(&label)) {
                break;
            }
            page = admin.tap(&page, &label).await;
        }
    }
    for command in registry::all() {
        assert!(listed.contains(&format!("`/{}` {}", command.path, command.about(admin.language))), "{}", command.path);
    }
}

#[test]
fn a_long_list_of_commands_is_paged_and_loses_none() {
    let usages: Vec<Usage> = (0..80).map(|n| Usage { line: format!("/c{n}"), about: "x".repeat(20) }).collect();
    let pages = [0, 1, 2, 3, usize::MAX]
        .map(|page| help::commands(&usages, crate::ui::actions::CommandList(None), page, Language::default()));
    pages.iter().for_each(crate::tests::limits::check);
    assert_eq!(pages[..4].iter().map(|page| page.text.lines().count()).sum::<usize>(), 80);
    assert_eq!(pages[3], pages[4]);
    let Row::Buttons(turns) = &pages[1].rows[0] else { panic!("no buttons") };
    assert_eq!(
        turns.iter().map(|turn| turn.label.as_str()).collect::<Vec<_>>(),
        ["Page 1 of 4", "Page 3 of 4", "Back"]
    );
}
