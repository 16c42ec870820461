//! "I have my own set": the questions, the kept sets, and sets that count the painted sides.

use senet::board::picture::Picture;
use senet::formats::own_set_v1::{self, OwnSet};
use senet::rules::{Face, RuleSet};
use senet::shell::screens::ScreenMessage;
use senet::store::own_sets::{self, MOST_SETS};
use senet::text::Words;
use senet::ui::{Artwork, NodeAction, Route, ScreenEffect};

use crate::Tab;

const SET_1: &str = include_str!("../fixtures/set-1.txt");
const BACKUP_3: &str = include_str!("../fixtures/backup-3.txt");
const GRANDMAS: &str = "jequier&pieces=7&safe=15,26&water=start";
const ENDLESS: &str = "With 6 or 7 pieces";

/// Chooses the radio button with this id.
fn answer<'a>(tab: &'a mut Tab, id: &str) -> &'a mut Tab {
    let view = tab.screens.view().unwrap();
    let radio = view.descendants().into_iter().find(|node| node.attribute("id") == Some(id)).unwrap();
    let Some(NodeAction::Change(command)) = radio.action.clone() else { panic!("{id}") };
    tab.send_to_screens(ScreenMessage::Command(command))
}

fn is_chosen(tab: &Tab, label: &str) -> bool {
    tab.control(label).unwrap().attribute("checked") == Some("true")
}

fn copied_fragment(tab: &mut Tab) -> String {
    let Some(ScreenEffect::Copy(link)) = tab.click("Copy link").screen_effects.pop() else { panic!() };
    link.split_once('#').unwrap().1.to_owned()
}

fn kept(tab: &Tab) -> Vec<(String, String)> {
    own_sets::all(&tab.store()).into_iter().map(|set| (set.name, set.rules.to_string())).collect()
}

fn pictures(tab: &Tab) -> Vec<Artwork> {
    tab.screens.view().unwrap().descendants().into_iter().filter_map(|node| node.art.clone()).collect()
}

#[test]
fn each_answer_narrows_to_the_nearest_named_set_which_fills_in_the_rest() {
    for (answers, closest, rules) in [
        (&[][..], "Same as: Classic", "classic"),
        (&["pieces-3"], "Same as: Short game", "classic&pieces=3"),
        (&["painted-5"], "Same as: Modern Kendall", "kendall"),
        (&["happiness-pass"], "Same as: After Jéquier", "jequier"),
        (&["pieces-7"], "Same as: After Kendall, 1978", "kendall1978"),
        (&["pieces-7", "painted-6", "stuck-retreat"], "Closest to: After Jéquier", "jequier&pieces=7"),
        (&["water-stay", "pieces-5", "stuck-back", "water-back"], "Same as: Modern Kendall", "kendall"),
    ] {
        let mut tab = Tab::open("open=own-set");
        for id in answers {
            answer(&mut tab, id);
        }
        assert!(tab.text().contains(closest), "{answers:?}: {}", tab.text());
        assert_eq!(tab.click("Play with").click("Start").game().rules().to_string(), rules);
    }
}

#[test]
fn every_answer_has_a_picture_of_its_own() {
    let mut tab = Tab::open("open=own-set");
    for (place, answers) in [
        &["pieces-3", "pieces-5", "pieces-7"][..],
        &["painted-6", "painted-5", "count-1"],
        &["water-back", "water-start", "water-stay"],
        &["happiness-stop", "happiness-pass"],
        &["stuck-lose", "stuck-back", "stuck-retreat"],
    ]
    .into_iter()
    .enumerate()
    {
        let mut seen = Vec::new();
        for id in answers {
            let picture = pictures(answer(&mut tab, id)).remove(place);
            assert!(!seen.contains(&picture), "{id}");
            seen.push(picture);
        }
    }
}

#[test]
fn a_set_is_described_from_play_kept_and_played_against_the_opponent_chosen_before() {
    let mut tab = Tab::open("");
    tab.go(Route::NewGame).click("Computer").click("Vizier").click("I have my own set");
    tab.click("A piece may pass").click("7").click("Goes back to the start").click("Painted or round");
    tab.click("15").click("28").click("29");
    assert!(tab.click("Keep").text().starts_with("Give your set a name"));
    tab.act("Name your set", " Grandma’s\u{202e}  box").click("Keep").click("Play with");
    assert_eq!(tab.stored[&format!("set/{GRANDMAS}")], SET_1);
    assert!(
        is_chosen(&tab, "“Grandma’s box”") && is_chosen(&tab, "Vizier") && is_chosen(&tab, "Light, second")
    );
    assert_eq!(tab.settings().counted_face, Face::Blank);

    let mut tab = tab.click("Start").reload();
    assert_eq!(tab.game().rules().to_string(), GRANDMAS);
    assert_eq!(tab.settings().counted_face, Face::Painted);
    assert!(tab.go(Route::HowToPlay).text().contains("“Grandma’s box”"));
    assert!(is_chosen(tab.go(Route::NewGame), "“Grandma’s box”"));
    assert!(tab.control("Dark spools, first to throw").is_some());
    assert!(tab.click("Classic").control("Light cones, first to throw").is_some());
    assert_eq!(tab.click("Start").game().rules(), RuleSet::CLASSIC);
}

#[test]
fn answers_outlast_a_reload_and_a_damaged_one_is_passed_over() {
    let mut tab = Tab::open("open=own-set");
    let shown = tab.click("A piece may pass").click("Painted or").click("30").act("Name your", "Ours").text();
    assert_eq!(tab.reload().go(Route::OwnSet).text(), shown);
    let draft = "senet-draft 1\nchoices=pieces=7&clear=both&water=wine&safe=27&count=x\nend\n";
    tab.close().stored.insert("draft/own-set".into(), draft.into());
    let mut tab = tab.reload();
    assert!(tab.go(Route::OwnSet).text().contains("Same as: After Kendall, 1978"));
    assert!(tab.click("Start again").text().contains("Same as: Classic"));
}

#[test]
fn an_endless_combination_is_refused_with_its_cause_in_the_questions_and_the_editor() {
    let both = "Once all yours are past 20";
    let mut tab = Tab::open("open=own-set");
    assert!(tab.click("7").act("A piece may leave", both).text().starts_with(ENDLESS));
    assert!(!tab.click("5").act("A piece may leave", both).text().starts_with(ENDLESS));
    assert!(answer(&mut tab, "pieces-6").text().starts_with(ENDLESS));
    assert!(is_chosen(&tab, "5"));

    tab.go(Route::SetUp).act("A piece may leave", both).click("15").click("29");
    assert!(tab.act("Pieces each", "7").text().starts_with(ENDLESS));
    assert_eq!(tab.click("Same device").game().rules().to_string(), "classic&safe=15,26,28&clear=both");
}

#[test]
fn a_kept_set_is_changed_renamed_and_deleted_and_the_list_has_a_limit() {
    let mut tab = Tab::open("open=own-set");
    tab.click("4").act("Name your", "A").click("Keep").click("Kept").click("3").click("Replace “A”");
    tab.act("Name your", "B").click("Replace “A”");
    assert_eq!(kept(&tab), [("B".into(), "classic&pieces=3".into())]);
    assert!(kept(tab.click("Start again").click("B").click("Delete “B”")).is_empty());
    assert_eq!(kept(tab.click("Keep")).len(), 1);

    for number in 0..MOST_SETS {
        let square = ["15", "26", "28", "29"][(number + 1).trailing_zeros() as usize];
        tab.click(square).act("Name your", &format!("Set {number}")).click("Keep");
    }
    assert!(tab.text().starts_with("You have 8 sets already"));
    assert_eq!(kept(&tab).len(), MOST_SETS);
    assert!(tab.act("Name your", "Ninth").text().contains("You have 8 sets already"));
    assert!(!tab.act("Name your", "Set 0").text().contains("You have 8 sets already"));
    assert!(tab.go(Route::Games).act("Import", BACKUP_3).text().contains("left out: Grandma’s box."));
}

#[test]
fn playing_a_changed_set_leaves_the_kept_one_as_it_was() {
    let mut tab = Tab::open("open=own-set");
    tab.click("4").act("Name your", "A").click("Play with").click("I have my own set");
    tab.click("15").click("Play with");
    assert!(is_chosen(&tab, "House rules") && !is_chosen(&tab, "“A”"));
    assert_eq!(kept(&tab), [("A".into(), "classic&pieces=4".into())]);
}

#[test]
fn a_link_plays_the_set_and_brings_its_name_but_changes_no_kept_set() {
    let name = "<b>&لعبة #1?.";
    let mut tab = Tab::open("open=own-set");
    tab.act("Three in a row", "Can be passed").click("5").click("Goes back to 15").click("You lose");
    let link = copied_fragment(answer(&mut tab, "painted-6").click("Painted or").act("Name your", name));
    assert!(link.starts_with("rules=classic-2&walls=off&"), "{link}");

    let mut other = Tab::open(&link);
    assert_eq!(other.game().rules().to_string(), "classic&walls=off");
    assert_eq!(other.settings().counted_face, Face::Painted);
    other
        .paste(&link)
        .paste("rules=classic-2&walls=off&set-name=Other")
        .paste(&link.replace("walls=off", "pieces=4"));
    assert_eq!(
        kept(&other),
        [(name.into(), "classic&walls=off".into()), (format!("{name} 2"), "classic&pieces=4".into())]
    );
    assert!(other.paste("pieces=6&set-name=X&count=round").event().contains("blank, painted"));
    assert_eq!(kept(&other).len(), 2);
}

#[test]
fn sets_are_exported_and_imported_once() {
    let set = OwnSet::new("Grandma’s box", GRANDMAS.parse().unwrap(), Face::Painted);
    assert_eq!(own_set_v1::read(SET_1), Some(set));
    for (good, bad) in
        [("Grandma’s box", " "), ("water=start", "clear=both"), ("painted", "red"), ("end\n", "")]
    {
        assert_eq!(own_set_v1::read(&SET_1.replace(good, bad)), None, "{bad}");
    }
    let mut tab = Tab::open("open=games");
    assert!(tab.exported().starts_with("senet-backup 2\n"));
    assert!(tab.act("Import", BACKUP_3).text().contains("Sets added: Grandma’s box."));
    assert!(!tab.act("Import", BACKUP_3).text().contains("Sets added"));
    assert_eq!(tab.exported(), BACKUP_3);
}

#[test]
fn the_class_link_offers_named_and_kept_sets_in_a_form_that_older_releases_refuse() {
    let mut tab = Tab::open("rules=classic-2&walls=off&set-name=Ours&count=painted");
    tab.paste("pieces=4&count=blank").go(Route::Class);
    assert!(copied_fragment(tab.click("After Jéquier")).starts_with("rules=jequier&side=dark&opponent="));
    let link = copied_fragment(tab.click("“Ours”").reload().go(Route::Class));
    assert!(link.starts_with("rules=classic-2&walls=off&set-name=Ours&count=painted&"), "{link}");
}

#[test]
fn where_painted_sides_count_the_sticks_lie_the_other_way_up_and_the_words_agree() {
    let blank_sides = |tab: &Tab| tab.frame().sticks.iter().filter(|stick| stick.facing > 0.0).count();
    let mut tab = Tab::open("throws=3");
    assert_eq!(blank_sides(tab.throw()), 3);
    tab.go(Route::Settings).act("Sides that count", "Painted").close();
    let mut tab = tab.reload();
    assert_eq!(blank_sides(&tab), 1);
    assert!(tab.go(Route::HowToPlay).text().contains("Count the painted sides"));
    let is_turned_over =
        |art: &Artwork| matches!(art, Artwork::Picture(Picture::Throws([.., (last, 6)])) if last.is_blank(0));
    assert!(pictures(&tab).iter().any(is_turned_over));

    assert!(tab.go(Route::Thrower).text().contains("Four blank sides count"));
    assert!(tab.click("Blank").text().contains("Four painted sides count"));
    assert_eq!(blank_sides(tab.close()), 3);
}

#[test]
fn every_sentence_on_counting_has_a_form_for_painted_sides() {
    let words = Words::for_table().with_screens();
    // These tell how to paint a stick, and what is claimed of the ancient game.
    let unchanged = ["print.sticks-2", "evidence.painted"];
    for (key, text) in words.entries() {
        if ["blank side", "painted side"].iter().any(|side| text.contains(side))
            && key.split('.').count() == 2
        {
            let has_form = words.entries().iter().any(|entry| entry.0 == format!("{key}.painted"));
            assert_ne!(has_form, unchanged.contains(key), "{key}");
        }
    }
}

#[test]
fn changing_one_of_the_finer_points_changes_no_other() {
    let mut tab = Tab::open("open=own-set");
    for id in ["pieces-5", "painted-6", "water-back", "happiness-pass", "stuck-lose"] {
        answer(&mut tab, id);
    }
    tab.act("Pieces on 28, 29 and 30", "Move on, and leave by any throw past 30")
        .click("Play with")
        .click("Start");
    assert_eq!(Ok(tab.game().rules()), "classic&happiness=pass&last=any".parse());
}
