//! The tutorial, the notes, the board's marks and the printed set follow the rules in play.

use std::collections::BTreeSet;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use senet::board::markings::Markings;
use senet::rules::{Direction, Landing, RuleSet, Square, Switch};
use senet::session::Seats;
use senet::settings::Toggle;
use senet::text::rule_sets::SHORT_GAME;
use senet::ui::{Request, Route};

use crate::{Stored, Tab};

/// The presets, and then seeded mixes of all the switches.
fn rule_sets(count: usize) -> impl Iterator<Item = RuleSet> {
    let mut random = Pcg32::seed_from_u64(7);
    let mixes = std::iter::repeat_with(move || {
        Switch::ALL.into_iter().fold(RuleSet::CLASSIC, |rules, switch| {
            switch.set(rules, switch.values()[random.next_u32() as usize % switch.values().len()]).unwrap()
        })
    });
    RuleSet::PRESETS.into_iter().chain(mixes.filter(|rules| rules.is_playable())).take(count)
}

/// A table under these rules, with no link behind its game.
fn table(rules: RuleSet) -> Tab {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    let session = tab.session().followed_by(rules, Seats::TWO_PEOPLE.clone(), tab.next_game());
    tab.play(session);
    tab
}

/// Checks that nothing said states a rule that is off.
fn assert_true_under(rules: RuleSet, said: &str) {
    for (words, switch, values) in [
        ("count 6", Switch::AllPainted, "6"),
        ("or a 6", Switch::AllPainted, "6"),
        ("count 5", Switch::AllPainted, "5"),
        ("one goes back.", Switch::WithNoMove, "back"),
        ("to an empty square", Switch::WithNoMove, "retreat"),
        ("is a wall", Switch::Walls, "on"),
        ("cannot pass", Switch::Walls, "on"),
        ("may pass three", Switch::Walls, "off"),
        ("must stop", Switch::Happiness, "stop"),
        ("has to stop", Switch::Happiness, "pass"),
        ("back to 15", Switch::Water, "back"),
        ("back to the start", Switch::Water, "start"),
        ("escue", Switch::Water, "stay"),
        ("it falls in the Water", Switch::SwappedOffLast, "water"),
        ("or 30, throw the number", Switch::LastHouses, "wait"),
        ("or step forward", Switch::LastHouses, "step"),
        ("30 by any throw", Switch::LastHouses, "thirty"),
        ("or more", Switch::LastHouses, "any"),
        ("passes 30", Switch::LastHouses, "any"),
        ("first row", Switch::RowsToClear, "top"),
        ("last row", Switch::RowsToClear, "both"),
        ("shield", Switch::SafeSquares, "pictures wide"),
    ] {
        let holds = values.split(' ').any(|value| value == switch.get(rules));
        assert!(holds || !said.contains(words), "{rules}: {words:?} in {said}");
    }
}

#[test]
fn every_lesson_can_be_played_under_any_rules_and_leads_to_a_game_under_them() {
    for rules in rule_sets(150) {
        let mut tab = table(rules);
        tab.request(Request::Learn(0));
        let mut said = String::new();
        let mut moves = Vec::new();
        while tab.controls().tag.is_some_and(|tag| tag.starts_with("Lesson")) {
            assert_eq!(RuleSet { pieces: rules.pieces, ..tab.game().rules() }, rules);
            said += &[tab.event(), tab.prompt()].concat();
            if tab.game().rescue().is_none() {
                said += tab.throw().prompt();
            }
            let [goal] = tab.stage().offered_moves()[..] else { panic!("{rules}: {said}") };
            said += tab.tap(goal.from().number()).prompt();
            moves.push(goal);
            tab.throw();
        }
        assert_true_under(rules, &said);
        let is_on = |switch: Switch, value| switch.get(rules) == value;
        let goes_back = moves.iter().any(|it| it.direction() == Direction::Backward && !it.is_rescue());
        assert_eq!(goes_back, !is_on(Switch::WithNoMove, "lose"), "{rules}");
        assert_eq!(moves.iter().any(|it| it.is_rescue()), is_on(Switch::Water, "stay"), "{rules}");
        assert_eq!(said.contains("wall"), is_on(Switch::Walls, "on"), "{rules}");
        assert!(moves.iter().any(|it| it.falls()) && !said.contains('{'), "{rules}: {said}");
        assert_eq!(moves.last().unwrap().landing(), Landing::Off, "{rules}");
        assert_eq!(tab.game().rules(), if rules == RuleSet::CLASSIC { SHORT_GAME } else { rules });
    }
}

#[test]
fn the_lesson_on_the_rescue_also_ends_for_one_who_throws() {
    let mut tab = Tab::open("rules=kendall1978");
    assert!(tab.request(Request::Learn(8)).prompt().contains("rescue it to 15"));
    assert_eq!(tab.tap(24).event(), "Try the piece with the star.");
    assert_eq!(tab.throw().tap(27).pieces()[0], [24, 25]);
    assert_eq!(tab.throw().controls().tag.as_deref(), Some("Lesson 10 of 10"));
}

/// Plays the game out, or a long one for 200 turns, and gives the notes that were shown.
fn notes_of_game(tab: &mut Tab) -> BTreeSet<String> {
    let mut notes = BTreeSet::new();
    tab.set(Toggle::ForcedPlay, false);
    while tab.game().position().winner().is_none() && tab.game().turns().len() < 200 {
        let before = tab.game().clone();
        match tab.game().moves().last() {
            Some(legal) => tab.tap(legal.from().number()),
            None => tab.throw(),
        };
        assert_ne!(tab.game(), &before, "{}", tab.event());
        notes.extend(tab.controls().note);
    }
    notes
}

#[test]
fn no_note_states_a_rule_that_is_off() {
    for rules in rule_sets(16) {
        let notes = notes_of_game(&mut table(rules));
        assert!(notes.len() >= 5, "{rules}: {notes:?}");
        assert_true_under(rules, &Vec::from_iter(notes).concat());
    }
}

#[test]
fn a_player_who_knows_the_classic_notes_is_told_each_new_rule_once() {
    let mut tab = Tab::open("");
    notes_of_game(&mut tab);
    for (link, from, note) in [
        ("water=stay&light=26&dark=1&throws=1", 26, "Rescue it to 15, or throw a 4."),
        ("water=start&light=26&dark=1&throws=1", 26, "back to the start."),
        ("swapped=water&light=26&dark=30&throws=4", 26, "it falls in the Water."),
        ("happiness=pass&light=25&dark=1&throws=3", 25, "No piece has to stop"),
        ("walls=off&light=1&dark=2,3,4&throws=4", 1, "may pass three in a row."),
        ("last=thirty&light=26&dark=1&throws=2", 26, "30 by any throw."),
        ("last=any&light=26&dark=1&throws=2", 26, "any throw that passes 30"),
        ("stuck=retreat&light=25&dark=1&throws=2", 25, "back to an empty square."),
        ("clear=top&light=2,28&dark=1&throws=3", 2, "in the first row."),
        ("clear=both&light=2,28&dark=1&throws=3", 2, "in the last row."),
    ] {
        for is_first in [true, false] {
            tab = tab.reload();
            let mut said = tab.rematch().paste(link).throw().controls().note.unwrap_or_default();
            said.extend(tab.tap(from).controls().note);
            assert_eq!(said.contains(note), is_first, "{link}: {said}");
            notes_of_game(&mut tab);
        }
    }
}

#[test]
fn the_boards_marks_and_what_its_squares_say_follow_the_rules() {
    for (link, shore, numbered, tapped, answer) in [
        ("rules=classic", 15, &[28, 29, 30][..], 30, "throw a 1 to leave. A piece can be swapped here."),
        ("rules=jequier", 15, &[], 29, "House of Re-Atoum: throw 2 or more to leave."),
        (
            "rules=kendall1978",
            15,
            &[27, 28, 29],
            30,
            "any throw leaves. A piece here can be pushed into the Water.",
        ),
        ("water=start", 1, &[28, 29, 30], 27, "back to the start."),
    ] {
        let mut tab = Tab::open(link);
        let Markings { shore: marked, numbered: exact } = tab.frame().scene.markings;
        assert_eq!((marked, &exact.numbers()[..]), (Square::new(shore), numbered), "{link}");
        assert!(tab.tap(tapped).event().contains(answer), "{link}: {}", tab.event());
    }
}

#[test]
fn the_printed_board_shows_the_start_and_the_leaving_throws() {
    for (link, pieces, numbers) in
        [("rules=classic", 10, 3), ("rules=jequier", 10, 0), ("rules=kendall1978", 14, 3)]
    {
        let view = Tab::open(link).go(Route::Print).screens.view().unwrap();
        let count = |name, value| {
            view.descendants().iter().filter(|node| node.attribute(name) == Some(value)).count()
        };
        assert_eq!((count("class", "start"), count("y", "119")), (2 * pieces, numbers), "{link}");
    }
}

#[test]
fn the_rules_page_compares_the_named_sets_and_names_their_sources() {
    let page = Tab::open("").go(Route::HowToPlay).text();
    for part in [
        "|Classic|Modern Kendall|After Jéquier|After Kendall, 1978|",
        "|Pieces each|5|5|5|7|",
        "devinokeefe/senet",
        "Damian Walker",
    ] {
        assert!(page.contains(part), "{part}");
    }
}
