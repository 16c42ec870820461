//! The names of rule sets, which are stored and so never change.

use senet::rules::*;

use crate::random::random_rules;

/// The switches and values of the first releases.
const ORIGINAL: [(Switch, &[&str]); 7] = [
    (Switch::Pieces, &["3", "4", "5", "6", "7"]),
    (Switch::AllPainted, &["6", "5"]),
    (Switch::WithNoMove, &["lose", "back"]),
    (Switch::UnplayableThrow, &["again", "end"]),
    (Switch::SafeSquares, &["pictures", "none", "wide"]),
    (Switch::LeavingHappiness, &["any", "exact"]),
    (Switch::LastHouses, &["wait", "step"]),
];

fn named(name: &str) -> RuleSet {
    name.parse().unwrap()
}

#[test]
fn each_of_the_480_sets_of_the_first_releases_keeps_its_name() {
    let released = include_str!("../fixtures/rule-names-1.txt");
    let sets = ORIGINAL.iter().fold(vec![RuleSet::CLASSIC], |sets, &(switch, values)| {
        sets.into_iter()
            .flat_map(|rules| values.iter().map(move |it| switch.set(rules, it).unwrap()))
            .collect()
    });
    assert!(sets.iter().all(|rules| rules.is_original()));
    assert!(sets.iter().map(RuleSet::to_string).eq(released.lines()));
}

#[test]
fn any_name_reads_back_and_only_a_released_one_is_original() {
    let released: Vec<_> = include_str!("../fixtures/rule-names-1.txt").lines().collect();
    for rules in (0..2000).map(random_rules) {
        let name = rules.to_string();
        assert_eq!(named(&name), rules);
        assert_eq!(rules.is_original(), released.contains(&name.as_str()), "{name}");
    }
}

#[test]
fn a_set_has_one_name_however_it_is_spelt() {
    for (spelt, name) in [
        ("classic&safe=26,28,29", "classic"),
        ("classic&safe=15,26,28,29,30", "classic&safe=wide"),
        ("classic&water=start&safe=26, 15", "classic&safe=15,26&water=start"),
        ("classic&stuck=retreat&unplayable=end&last=any&happiness=pass&clear=top&first=step", "jequier"),
        ("kendall1978&pieces=3", "kendall1978&pieces=3"),
    ] {
        assert_eq!(named(spelt).to_string(), name);
    }
}

#[test]
fn a_bad_value_or_an_endless_game_is_refused_with_its_cause() {
    for value in ["27", "14", "15,", "", "15;26", "pictures,30"] {
        let refusal = format!("classic&safe={value}").parse::<RuleSet>();
        assert_eq!(refusal, Err(RulesNameError::Value(Switch::SafeSquares)), "{value}");
    }
    assert_eq!("classic&water=15".parse::<RuleSet>(), Err(RulesNameError::Value(Switch::Water)));
    assert_eq!("kendall1978&clear=both".parse::<RuleSet>(), Err(RulesNameError::Endless));
    assert_eq!(named("kendall1978&clear=both&pieces=5").rows_to_clear, RowsToClear::Both);
}
