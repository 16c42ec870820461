//! Links start games, and never spoil one.

use senet::rules::{Phase, RuleSet, Side, Throw};
use senet::settings::Speed;
use senet::ui::Route;

use crate::{Stored, Tab};

#[test]
fn a_link_sets_rules_position_throws_and_speed() {
    let mut tab =
        Tab::open("rules=kendall&opponent=human&light=5,1&dark=2&turn=dark&throws=5,2&speed=fast&lang=fr-CA");
    assert_eq!((tab.game().rules(), tab.game().position().turn()), (RuleSet::KENDALL, Side::Dark));
    assert_eq!(tab.pieces(), [vec![1, 5], vec![2]]);
    assert_eq!(tab.event(), "The first 2 throws are set by the link.");
    assert_eq!(tab.throw().game().phase(), Phase::Move(Throw::AllPainted));
    assert_eq!(tab.reload().settings().speed, Speed::Fast);
}

#[test]
fn house_rules_have_a_name_that_reads_back() {
    let rules = Tab::open("rules=kendall&pieces=3").reload().game().rules();
    assert_eq!(rules.to_string(), "kendall&pieces=3");
    assert_eq!(rules.to_string().parse(), Ok(rules));
}

#[test]
fn a_bad_value_changes_nothing_and_is_named() {
    let mut tab = Tab::open("");
    let game = tab.take_turn().game().clone();
    let stored = tab.stored.clone();
    for (link, cause) in [
        ("rules=chess", "“rules” cannot be “chess”. It can be: classic, kendall, jequier, kendall1978."),
        ("pieces=8", "“pieces” cannot be “8”. It can be: 3, 4, 5, 6, 7."),
        ("opponent=dog", "“opponent” cannot be “dog”."),
        ("turn=", "“turn” cannot be “”."),
        ("light=1,x&dark=2", "“light” must be numbers with commas between, not “1,x”."),
        ("light=31&dark=2", "There is no square 31."),
        ("light=2&dark=2", "Two pieces stand on square 2."),
        ("light=27&dark=2", "Under these rules no piece can stand on 27"),
        ("light=1,2,3,4,5,6&dark=9", "“light” has more than 5 pieces."),
        ("light=1", "“dark” has no piece on the board."),
        ("throws=1,5", "These sticks cannot throw a 5."),
        (&format!("throws=1{}", ",1".repeat(2000)), "more than 2000 throws"),
        ("lang=<b>x", "“<b>x” is not a language tag."),
        (&format!("rules={}", "é".repeat(9999)), "éé…”"),
    ] {
        tab.paste(&format!("speed=slow&{link}"));
        assert!(
            tab.event().starts_with("The link was not used.") && tab.event().contains(cause),
            "{}",
            tab.event()
        );
        assert_eq!((tab.game(), &tab.stored), (&game, &stored));
    }
}

#[test]
fn a_link_of_settings_or_unknown_keys_leaves_the_game_alone() {
    let mut tab = Tab::open("");
    let game = tab.take_turn().game().clone();
    assert_eq!(tab.paste("speed=instant&lang=en&later=1").game(), &game);
}

#[test]
fn a_displaced_game_is_kept_and_can_be_resumed() {
    let mut tab = Tab::open("");
    let first = tab.take_turn().take_turn().game().clone();
    assert!(tab.paste("rules=kendall").event().contains("My games"));
    let second = tab.take_turn().game().clone();
    tab.paste("pieces=3").paste("pieces=4");

    let kept = tab.kept();
    assert_eq!(kept.iter().map(|kept| kept.game()).collect::<Vec<_>>(), [&second, &first]);
    assert_eq!(tab.play(kept[1].clone()).reload().game(), &first);
    assert_eq!((tab.kept(), tab.stored.len()), (kept, 4), "games that never began are not kept");
}

#[test]
fn the_table_offers_a_displaced_game_back_until_a_person_plays_the_new_one() {
    let mut tab = Tab::open("");
    let own = tab.play_on(3).session().clone();
    for link in ["rules=kendall", "opponent=scribe&side=dark", "game=1iZ", "rules=kendall&resume=on"] {
        let mut tab = tab.reload().paste("pieces=4").paste(link).settle().reload();
        assert_eq!(tab.controls().offer.as_deref(), Some("Back to my game"), "{link}");
        assert_eq!(tab.reload().throw().controls().offer, None);
        assert_eq!(tab.take_offer().session(), &own);
        assert_eq!(tab.controls().offer, None);
    }
}

#[test]
fn a_link_with_resume_goes_on_with_the_unfinished_game_that_it_began() {
    const CLASS: &str = "rules=classic&pieces=3&opponent=human&hints=off&resume=on";
    let mut tab = Tab::open_with(Stored::new(), CLASS, 1);
    let begun = tab.play_on(3).session().clone();
    let again = Tab::open_with(tab.stored.clone(), CLASS, 2);
    assert_eq!((again.session(), again.controls().offer), (&begun, None));
    assert_eq!(
        tab.paste("rules=kendall").take_turn().paste(&format!("lang=en&{CLASS}")).game(),
        begun.game()
    );
    for other in [CLASS.replace("resume=on", "resume=off"), CLASS.replace("human", "scribe")] {
        assert_eq!(tab.reload().paste(&other).game().throw_count(), 0, "{other}");
    }
    assert_eq!(tab.play_on(5000).paste(CLASS).game().throw_count(), 0, "a finished game does not go on");
}

#[test]
fn a_link_with_resume_goes_on_after_the_players_have_given_their_names() {
    const CLASS: &str = "rules=classic&pieces=3&opponent=human&hints=off&resume=on";
    for throws_before in [0, 2] {
        let mut tab = Tab::open_with(Stored::new(), CLASS, 1);
        tab.play_on(throws_before).start_between("Ada", "Ben");
        for _ in 0..2 {
            assert_eq!(Tab::open_with(tab.stored.clone(), CLASS, 2).session(), tab.session());
            tab.take_turn();
        }
        let other_rules = tab.go(Route::NewGame).click("Classic").click("Start").take_turn().session().id();
        assert_ne!(tab.paste(CLASS).session().id(), other_rules);
    }
}

#[test]
fn a_link_is_decoded_as_a_browser_decodes_a_form() {
    let tab = Tab::open("light=1%2C3&dark=2&light-name=Zo%C3%AB+%26+Al&flag&=x");
    assert_eq!((tab.pieces(), tab.prompt()), ([vec![1, 3], vec![2]], "Zoë & Al, throw the sticks."));
    assert!(Tab::open("rules=").event().contains("“rules” cannot be “”"));
}

#[test]
fn a_mangled_link_opens_as_the_clean_one_or_names_the_cause() {
    let opened = |link: &str| {
        let tab = Tab::open_with(Stored::new(), link, 1);
        (tab.session().clone(), tab.settings(), tab.event().to_owned())
    };
    for clean in [
        "rules=classic&game=1iZ",
        "rules=kendall&lang=en",
        "light=1,3&dark=2,14",
        "opponent=scribe&hints=off",
    ] {
        let mut forms = [
            ".",
            ",",
            ").",
            "!",
            "?",
            "%22",
            "%3E",
            "*",
            "/",
            "%20",
            "%C2%BB",
            "&",
            "&amp;",
            "?fbclid=a_1",
            "&utm_source=x",
        ]
        .map(|ending| format!("{clean}{ending}"))
        .to_vec();
        forms.extend(["&amp;", "&amp;amp;", "&#38;", "&amp%3B", "&%20"].map(|and| clean.replace('&', and)));
        forms.extend([
            clean.replace(',', "%2C"),
            clean[..1].to_uppercase() + &clean[1..],
            format!("#{clean}"),
            format!("?{clean}"),
        ]);
        for form in forms {
            assert_eq!(opened(&form), opened(clean), "{form}");
        }
    }
    for (link, cause) in [
        ("rules=classic&ga", "cut off"),
        ("rules=classic&game=", "cut off"),
        ("rules=classic&ga…", "cut off"),
        ("rules%3Dclassic%26game%3D1iZ", "garbled"),
        ("rules=classic&light-name=Zo%EB", "garbled"),
        ("rules=classic&game=1i%0AZ", "damaged at throw 2"),
        ("rules=classic&game=1i…", "cut off"),
        ("light=1,3&dark=2,1...", "cut off"),
        ("rules=classic;opponent=human", "“rules” cannot be “classic;opponent"),
        ("light=1%203&dark=2", "“light” must be numbers"),
        ("rules=classic&lang=en%20Have%20fun", "is not a language tag"),
    ] {
        assert!(
            opened(link).2.starts_with("The link was not used.") && opened(link).2.contains(cause),
            "{link}"
        );
    }
}
