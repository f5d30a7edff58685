//! What goes with the rows of a page: samples, tiles and a link.

use super::figures;
use crate::boundary::{ItemGroup, OutsideLink, PageGroup, PageItem, PageRow};
use crate::interface::{Action, PageId, Platform};
use crate::text::Language;
use crate::view::commands::Commands;

/// The groups that have any rows, with each choice's sample.
pub(super) fn item_groups(groups: Vec<PageGroup>, page: PageId, commands: Commands) -> Vec<ItemGroup> {
    let samples: Vec<_> = if page == PageId::Look { figures::samples().collect() } else { Vec::new() };
    let item = |row: PageRow| {
        let sample = samples.iter().find(|&&(change, _)| {
            matches!(&row, PageRow::Choice { command, .. } if command.action == commands.token(Action::Change(change)))
        });
        PageItem { sample: sample.map(|(_, figure)| figure.clone()), row }
    };
    let item_group = |group: PageGroup| ItemGroup {
        is_tiled: matches!(page, PageId::Statistics(_)) && super::statistics::is_tiled(&group),
        title: group.title,
        items: group.rows.into_iter().map(item).collect(),
    };
    groups.into_iter().filter(|group| !group.rows.is_empty()).map(item_group).collect()
}

/// The apps link to the privacy policy on the site. A browser is on the site already.
pub(super) fn outside_link(page: PageId, platform: &Platform, words: Language) -> Option<OutsideLink> {
    if page != PageId::Privacy || platform.browser.is_some() {
        return None;
    }
    let site = platform.site()?.trim_end_matches('/');
    Some(OutsideLink { label: words.say("privacy-link"), address: format!("{site}/privacy.html") })
}
