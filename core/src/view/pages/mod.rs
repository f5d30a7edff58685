//! The pages in front of the table, as data.

mod about;
mod charts;
mod deals;
mod diagrams;
mod figures;
mod games;
mod habit;
mod history;
mod items;
mod moving;
mod practice;
mod settings;
mod statistics;
mod transfer;
mod trophies;

pub(super) use games::{Family, other_families};

use super::appearance;
use super::commands::Commands;
use crate::boundary::{Command, OpenPage, PageGroup, PageRow};
use crate::interface::{Action, Interface, PageId};
use crate::session::Session;
use crate::text::Language;

/// The pages that are open, with the one in front last. There are none while the table is in front.
pub(crate) fn pages(session: &Session, interface: &Interface) -> Vec<OpenPage> {
    let mut pages: Vec<OpenPage> =
        (0..interface.pages.len()).rev().map_while(|depth| page_at(depth, session, interface)).collect();
    pages.reverse();
    pages
}

/// It is `None` for the calendar, which is drawn on the table.
fn page_at(depth: usize, session: &Session, interface: &Interface) -> Option<OpenPage> {
    let (id, today) = (interface.pages[depth], interface.today);
    let commands = Commands::new(session, interface);
    let (words, platform) = (commands.language, &interface.platform);
    let (title, groups) = match id {
        PageId::Picker => (words.say("picker"), games::picker(session, today, commands)),
        PageId::Rules(variant) => (words.game_name(variant), games::rules(session, variant, commands)),
        PageId::Statistics(variant) => {
            (words.say("statistics"), statistics::statistics(session, variant, today, commands))
        }
        PageId::Calendar(..) => return None,
        PageId::History(variant, skipped) => {
            (words.say("history"), history::history(session, variant, skipped, commands))
        }
        PageId::PastGame(variant, index) => (
            words.game_name(variant),
            history::past_game(session, variant, index, platform.site(), commands).unwrap_or_default(),
        ),
        PageId::Lessons(variant) => (words.say("lessons"), practice::lessons_page(session, variant, commands)),
        PageId::Mistakes(variant) => (words.say("own-mistakes"), practice::mistakes(session, variant, commands)),
        PageId::Trophies => (words.say("trophies"), trophies::trophies(session, today, commands)),
        PageId::Number => {
            (words.say("by-number"), deals::by_number(session.variant(), interface.entry_error.as_ref(), words))
        }
        PageId::Share => match session.practice() {
            Some(practice) => (words.say("share-puzzle"), practice::share(practice, platform.site(), words)),
            None => (words.say("share"), deals::share(session, platform.site(), words)),
        },
        PageId::Difficulty => (words.say("difficulty"), vec![settings::levels(session.settings(), commands)]),
        PageId::Moves => {
            let moves = session.position().map(|position| deals::possible_moves(position, commands));
            (words.say("possible-moves"), moves.unwrap_or_default())
        }
        PageId::Settings => (words.say("settings"), settings::settings(session.settings(), platform, commands)),
        PageId::Look => {
            let indices = appearance::indices(session, interface);
            (words.say("look"), settings::look(session.settings(), indices, platform, commands))
        }
        PageId::Transfer => (words.say("transfer"), transfer::transfer(session.backups(), commands)),
        PageId::Backup(index) => {
            let groups = session.backups().get(index).map(|backup| transfer::backup(index, backup, commands));
            (words.say("backups"), groups.unwrap_or_default())
        }
        PageId::Help => (words.say("help"), about::help(platform, commands)),
        PageId::About => (words.say("about"), about::about(platform, commands)),
        PageId::Privacy => (words.say("privacy"), about::privacy(words)),
        PageId::Licences => (words.say("licences"), about::LICENCES.clone()),
    };
    Some(OpenPage {
        id: commands.token(Action::Open(id)),
        title,
        back: (depth > 0).then(|| commands.named("back", Action::Back)),
        close: commands.named("close", Action::Close),
        groups: items::item_groups(groups, id, commands),
        outside_link: items::outside_link(id, platform, words),
    })
}

fn titled(words: Language, key: &str, rows: impl IntoIterator<Item = PageRow>) -> PageGroup {
    PageGroup { title: Some(words.say(key)), ..group(rows) }
}

/// `lead` and `key` are the keys of the paragraph's bold opening and of its text.
fn paragraph(words: Language, lead: Option<&str>, key: &str) -> PageRow {
    PageRow::Paragraph { lead: lead.map(|lead| words.say(lead)), text: words.say(key) }
}

fn group(rows: impl IntoIterator<Item = PageRow>) -> PageGroup {
    PageGroup { title: None, rows: rows.into_iter().collect() }
}

fn link(command: Command, detail: Option<String>) -> PageRow {
    PageRow::Link { command, detail, badge: None, figure: None }
}
