use crate::commands;
use crate::reply::Row;
use crate::request::Role;
use crate::tests::{World, snapshot};
use crate::view::help::{self, Usage};
use crate::words::Language;

#[tokio::test]
async fn help_leads_with_the_tutorial() {
    let ann = World::new().await.member("Ann");
    let help = ann.run("/help").await;
    let (first, _) = help.controls().remove(0);
    assert!(ann.tap(&help, &first).await.text().contains("(1/7)"));
    snapshot!(help);
}

#[tokio::test]
async fn help_lists_every_command() {
    let admin = World::new().await.member("Ann").with_role(Role::Admin);
    let (help, mut listed) = (admin.run("/help").await, String::new());
    for list in ["/hare", "/beast", "Other commands"] {
        let mut page = admin.tap(&help, list).await;
        for next in 2.. {
            listed += page.text();
            let label = format!("Page {next} of");
            if !page.controls().iter().any(|(name, _)| name.starts_with(&label)) {
                break;
            }
            page = admin.tap(&page, &label).await;
        }
    }
    for command in commands::all() {
        assert!(listed.contains(&format!("`/{}` {}", command.path, command.about(admin.language))), "{}", command.path);
    }
}

#[test]
fn a_long_list_of_commands_is_paged_and_loses_none() {
    let usages: Vec<Usage> = (0..45).map(|n| Usage { line: format!("/c{n}"), about: "x".repeat(100) }).collect();
    let pages = [0, 1, 2, usize::MAX]
        .map(|page| help::commands(&usages, crate::actions::CommandList(None), page, Language::default()));
    pages.iter().for_each(crate::tests::limits::check);
    assert_eq!(pages[..3].iter().map(|page| page.text.lines().count()).sum::<usize>(), 45);
    assert_eq!(pages[2], pages[3]);
    let Row::Buttons(turns) = &pages[1].rows[0] else { panic!("no buttons") };
    assert_eq!(
        turns.iter().map(|turn| turn.label.as_str()).collect::<Vec<_>>(),
        ["Page 1 of 3", "Page 3 of 3", "Back"]
    );
}
