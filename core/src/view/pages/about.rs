use super::{group, link, paragraph};
use crate::boundary::{PageGroup, PageRow};
use crate::interface::{Action, PageId, Platform};
use crate::view::commands::Commands;
use once_cell::sync::Lazy;

pub(super) fn help(platform: &Platform, commands: Commands) -> Vec<PageGroup> {
    let topics = [
        "help-touch",
        "help-marks",
        "help-safe",
        "help-hints",
        "help-verdict",
        "help-review",
        "help-counting",
        "help-keys",
    ];
    let topics = topics.into_iter().chain(platform.browser.iter().flat_map(|_| ["help-arrows", "help-install"]));
    vec![
        group(topics.map(|key| paragraph(commands.language, Some(&format!("{key}-lead")), key))),
        group([link(commands.named("about", Action::Open(PageId::About)), None)]),
    ]
}

pub(super) fn about(platform: &Platform, commands: Commands) -> Vec<PageGroup> {
    vec![group([
        paragraph(
            commands.language,
            None,
            if platform.browser.is_some() { "about-text-browser" } else { "about-text" },
        ),
        PageRow::Fact { label: commands.language.say("about-version"), value: env!("CARGO_PKG_VERSION").to_owned() },
        link(commands.named("licences", Action::Open(PageId::Licences)), None),
    ])]
}

/// NOTICES.md, a group for each of its sections.
pub(super) static LICENCES: Lazy<Vec<PageGroup>> = Lazy::new(|| {
    let notices = include_str!("../../../../NOTICES.md").replace('\r', "");
    let sections = notices.split("\n## ").skip(1).filter_map(|section| section.split_once('\n'));
    let paragraph =
        |text: &str| PageRow::Paragraph { lead: None, text: text.split_whitespace().collect::<Vec<_>>().join(" ") };
    let groups = sections.map(|(title, body)| PageGroup {
        title: Some(title.to_owned()),
        ..group(body.trim().split("\n\n").map(paragraph))
    });
    groups.collect()
});
