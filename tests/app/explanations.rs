//! Why one move is better than another.

use senet::ai::{Network, glance};
use senet::insight::{Fact, Finding, Threat};
use senet::rules::{Landing, Move, Position, RuleSet, Side, Throw, judge, legal_moves};
use senet::text::Words;
use senet::text::explanation::{Explanation, explain};

use crate::{Tab, square};

const RULES: RuleSet = RuleSet::CLASSIC;

/// The explanation of light's first move against its second, which is better by `loss`.
fn compare(light: &[u8], dark: &[u8], throw: Throw, from: [u8; 2], loss: f32) -> Explanation {
    let position = Position::new(RULES, light, dark, Side::Light).unwrap();
    let [played, best] = from.map(|from| judge(RULES, position, throw, square(from)).unwrap());
    explain(&Words::for_table().with_screens(), RULES, position, throw, [(played, 0.5 - loss), (best, 0.5)])
}

/// A worse move and the best one, with the network's chances.
type Pair = [(Move, f32); 2];

/// Every worse move of some whole games.
fn mistakes() -> Vec<(Position, Throw, Pair)> {
    let network = Network::read(include_bytes!("../../www/weights/classic.bin")).unwrap();
    let mut found = Vec::new();
    for seed in 0..12 {
        for turn in Tab::open_with(Default::default(), "opponent=cat", seed).play_on(5000).game().turns() {
            let ranking = glance(RULES, &network, turn.before, turn.throw);
            let pair =
                |worse: &senet::ai::Choice| [worse, &ranking[0]].map(|choice| (choice.played, choice.win));
            found.extend(ranking.iter().skip(1).map(|worse| (turn.before, turn.throw, pair(worse))));
        }
    }
    found
}

#[test]
fn a_swap_is_counted_in_sixteenths_and_drawn() {
    // From 10, a 2 reaches 12 and a 4 reaches 14: 6 and 1 of the sticks' 16 falls.
    let found = compare(&[11, 12, 18], &[1, 10], Throw::Three, [11, 18], 0.02);
    assert_eq!(
        found.text,
        "After 11 to 14, the other side’s throw can swap you 7 times in 16. After the best move: never."
    );
    assert_eq!(found.threat.arrows, [[10, 12], [10, 14], [0, 0]]);
}

#[test]
fn being_forced_into_the_water_is_named() {
    let found = compare(&[23, 26], &[3, 4], Throw::Two, [23, 26], 0.05);
    assert_eq!(found.text, "After 23 to 25, throwing a 1 would force you into the Water.");
    assert_eq!(found.threat.arrows[0], [26, 27]);
}

#[test]
fn a_close_choice_hardly_matters_and_nothing_is_drawn() {
    let found = compare(&[5, 11, 12], &[10], Throw::Three, [11, 5], 0.0019);
    assert_eq!((found.finding, found.threat), (Finding::HardlyMatters, Threat::default()));
    assert!(found.text.starts_with("It hardly matters"));
}

#[test]
fn every_fact_given_favours_the_better_move_and_swaps_are_those_of_the_move_generator() {
    let words = Words::for_table().with_screens();
    let mut counts = [0; 2];
    for (position, throw, moves @ [played, best]) in mistakes() {
        let found = explain(&words, RULES, position, throw, moves);
        let swaps = |legal: Move| {
            let theirs = position.after(legal).with_turn(position.turn().other());
            let is_swap = |reply: &Move| matches!(reply.landing(), Landing::Swap(to) if to > reply.from());
            let can_swap = |throw: &Throw| legal_moves(RULES, theirs, *throw).iter().any(is_swap);
            Throw::ALL.into_iter().filter(can_swap).map(Throw::sixteenths).sum::<u8>()
        };
        let reasons = if let Finding::Because(all) = &found.finding { &all[..] } else { &[] };
        for reason in reasons {
            assert!(
                if reason.fact.is_good() { reason.best > reason.played } else { reason.best < reason.played },
                "{reason:?}"
            );
            if reason.fact == Fact::OpenToSwap {
                assert_eq!([reason.played, reason.best], [swaps(played.0), swaps(best.0)]);
            }
        }
        if best.1 - played.1 >= 0.01 {
            counts[usize::from(found.finding.reason().is_some())] += 1;
        }
        assert!(!found.text.contains(['{', '}']), "{}", found.text);
        assert_eq!(found.finding == Finding::LiesDeeper, found.text.ends_with("The reason lies deeper."));
    }
    assert!(counts[0] > 0 && counts[1] > 9 * counts[0], "{counts:?}");
}
