//! Why one move is better than another.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use senet::ai::{Network, glance};
use senet::formats::{Params, setup};
use senet::insight::{Fact, Finding, Principle, Threat, gains};
use senet::learn::Puzzle;
use senet::rules::{
    Direction, Happiness, Landing, Move, Position, RuleSet, Side, Square, Switch, Throw, Walls, Water, judge,
    legal_moves,
};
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
            found.extend(ranking.iter().skip(1).map(|worse| (turn.before, turn.throw.unwrap(), pair(worse))));
        }
    }
    found
}

#[test]
fn a_swap_is_counted_in_sixteenths_and_drawn() {
    // From 10, a 2 reaches 12 and a 4 reaches 14: 6 and 1 of the sticks' 16 falls.
    let found = compare(&[11, 12, 18], &[1, 10], Throw::Three, [11, 18], 0.02);
    assert_eq!(found.text, "The best move leaves Dark no piece to send back.");
    assert_eq!(found.finding.reason().map(|it| [it.played, it.best]), Some([7, 0]));
    assert_eq!(found.threat.arrows, [[10, 12], [10, 14], [0, 0]]);
}

#[test]
fn being_forced_into_the_water_is_named() {
    let found = compare(&[23, 26], &[3, 4], Throw::Two, [23, 26], 0.05);
    assert_eq!(found.text, "The best move saves you from the Water if you throw a 1 next.");
    assert_eq!(found.threat.arrows[0], [26, 27]);
}

#[test]
fn a_piece_on_26_is_in_the_way_only_of_a_piece_behind_it() {
    let facts = |dark| match compare(&[21, 22], &[dark], Throw::Four, [21, 22], 0.02).finding {
        Finding::Because(all) => all.iter().map(|reason| reason.fact).collect(),
        _ => Vec::new(),
    };
    assert!(facts(20).contains(&Fact::OnHappiness));
    assert!(facts(30).contains(&Fact::On25) && !facts(30).contains(&Fact::OnHappiness));
}

#[test]
fn a_close_choice_hardly_matters_and_nothing_is_drawn() {
    let found = compare(&[5, 11, 12], &[10], Throw::Three, [11, 5], 0.0019);
    assert_eq!((found.finding, found.threat), (Finding::HardlyMatters, Threat::default()));
    assert!(found.text.ends_with("is about as good as any."));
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
        assert_eq!(found.finding == Finding::LiesDeeper, found.text.ends_with("for no simple reason."));
    }
    assert!(counts[0] > 0 && counts[1] > 9 * counts[0], "{counts:?}");
}

/// Any rules, and a position whose pieces are all on one stretch at the end of the path.
fn random_position(random: &mut Pcg32) -> (RuleSet, Position) {
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut rules = RuleSet::CLASSIC;
    for switch in Switch::ALL {
        rules = switch.set(rules, switch.values()[below(switch.values().len())]).unwrap();
    }
    let mut free: Vec<u8> =
        (1 + below(16) as u8..=30).filter(|&number| number != 27 || rules.water == Water::Stay).collect();
    let [light, dark] = [(); 2].map(|()| {
        let count = 1 + below(rules.pieces.get().into());
        (0..count).map(|_| free.remove(below(free.len()))).collect::<Vec<u8>>()
    });
    (rules, Position::new(rules, &light, &dark, Side::Light).unwrap())
}

/// Whether the board bears out what the fact's sentence says of light's two moves.
fn is_borne_out(fact: Fact, rules: RuleSet, before: Position, [played, best]: [Move; 2]) -> bool {
    use Side::{Dark, Light};
    let squares = |legal, side| before.after(legal).pieces(side).numbers();
    let options =
        |legal, side| Throw::ALL.map(|it| legal_moves(rules, before.after(legal).with_turn(side), it));
    let can =
        |legal, side, is_such: &dyn Fn(&Move) -> bool| options(legal, side).iter().flatten().any(is_such);
    let falls = |legal: &Move| legal.target() == Some(Square::WATER);
    let must_stop = rules.happiness == Happiness::Stop;
    let swaps = |legal: &Move| matches!(legal.landing(), Landing::Swap(to) if to > legal.from());
    let lands = |legal: &Move| legal.end() == Some(Square::HAPPINESS);
    let goes_back = |legal: &Move| legal.direction() == Direction::Backward;
    let must_fall =
        |legal, side| options(legal, side).iter().any(|moves| moves.len() == 1 && falls(&moves[0]));
    let has_needed_guard = |legal, side: Side| {
        let own = before.after(legal).dry_pieces(side).numbers();
        own.iter().any(|&piece| {
            (own.contains(&(piece - 1)) || own.contains(&(piece + 1)))
                && !rules.safe().contains(square(piece))
                && squares(legal, side.other()).iter().any(|&other| other < piece && piece - other <= 6)
        })
    };
    let shuts_in = |legal, side: Side| {
        let last = squares(legal, side.other())[0];
        let own = before.after(legal).dry_pieces(side).numbers();
        rules.walls == Walls::On && own.windows(3).any(|row| row[2] - row[0] == 2 && last < row[0])
    };
    match fact {
        Fact::OnHappiness | Fact::LandsOnHappiness | Fact::On25 | Fact::TheyAreOn25 if !must_stop => false,
        Fact::IntoWater => falls(&played),
        Fact::ForcedIntoWater => must_stop && must_fall(played, Light) && !falls(&best),
        Fact::TheyAreForcedIntoWater => must_stop && must_fall(best, Dark),
        Fact::PastWater => {
            best.from() <= Square::WATER
                && best.end().is_none_or(|end| end > Square::WATER)
                && !falls(&best)
                && !can(best, Dark, &|reply| swaps(reply) && reply.end() == best.end())
        }
        Fact::OnHappiness => {
            squares(best, Light).contains(&26) && squares(best, Dark)[0] < 26 && !can(best, Dark, &lands)
        }
        Fact::LandsOnHappiness => lands(&best),
        Fact::ReachHappiness => can(best, Light, &lands) && !lands(&played),
        Fact::TheyReachHappiness => can(played, Dark, &lands),
        Fact::On25 => squares(played, Light).contains(&25),
        Fact::TheyAreOn25 => before.side_at(square(25)) == Some(Dark) && !squares(played, Dark).contains(&25),
        Fact::OpenToSwap => can(played, Dark, &swaps),
        Fact::CanSwap => can(best, Light, &swaps),
        Fact::TheirDistance => {
            (swaps(&best) && (!swaps(&played) || best.sinks_other() || played.sinks_other()))
                || (goes_back(&played) && matches!(played.landing(), Landing::Swap(_)))
        }
        Fact::Guarded => has_needed_guard(best, Light),
        Fact::TheyAreGuarded => has_needed_guard(played, Dark),
        Fact::ShutsIn => shuts_in(best, Light),
        Fact::ShutIn => shuts_in(played, Dark),
        Fact::LostThrows => options(played, Light).iter().any(|moves| moves.is_empty()),
        Fact::TheirLostThrows => options(best, Dark).iter().any(|moves| moves.is_empty()),
        Fact::BackwardThrows => can(played, Light, &goes_back),
        Fact::TheirBackwardThrows => can(best, Dark, &goes_back),
        Fact::Home => best.end().is_none() && played.end().is_some(),
        Fact::SpareExits => {
            can(best, Light, &|spare| spare.from() > Square::WATER) && squares(best, Light)[0] <= 26
        }
        Fact::Hindmost => squares(best, Light)[0] > squares(played, Light)[0],
        Fact::TheirChoices => options(played, Dark).iter().any(|moves| moves.len() > 1),
    }
}

#[test]
fn every_reason_is_borne_out_by_the_board_under_any_rules() {
    let mut random = Pcg32::new(1, 1);
    let mut times_seen = [0; Fact::ALL.len()];
    for _ in 0..4000 {
        let (rules, position) = random_position(&mut random);
        for throw in Throw::ALL {
            let legal = legal_moves(rules, position, throw);
            for moves in legal.iter().flat_map(|&played| legal.iter().map(move |&best| [played, best])) {
                let gains = gains(rules, position, moves);
                for fact in Fact::ALL.into_iter().filter(|&fact| gains[fact as usize] > 0) {
                    times_seen[fact as usize] += 1;
                    assert!(
                        is_borne_out(fact, rules, position, moves),
                        "{fact:?} {rules} {position:?} {moves:?}"
                    );
                }
                if let Finding::Because(given) = Finding::of(rules, position, throw, moves, 0.02) {
                    assert!(given.iter().all(|reason| gains[reason.fact as usize] > 0), "{given:?}");
                }
            }
        }
    }
    assert!(times_seen.iter().all(|&times| times >= 10), "{times_seen:?}");
}

#[test]
fn the_guides_examples_neither_repeat_nor_contradict_each_other() {
    let lines: Vec<Params> =
        include_str!("../../www/strategy.txt").lines().map(|it| Params::split(it, '&')).collect();
    let mut seen = Vec::new();
    for principle in Principle::ALL {
        let examples: Vec<_> = lines
            .iter()
            .filter(|line| line.get("principle") == Some(principle.key()) && line.get("moves").is_some())
            .collect();
        assert_eq!(examples.len(), 4, "{principle:?}");
        for (index, line) in examples.into_iter().enumerate() {
            let setup = setup::read(line).unwrap();
            let throw = setup.set_throws[0];
            let [best, next] = [0, 1].map(|place| {
                let rated = line.get("moves").unwrap().split(',').nth(place).unwrap();
                let (from, chance) = rated.split_once(':').unwrap();
                let legal = judge(RULES, setup.start, throw, square(from.parse().unwrap())).unwrap();
                (legal, chance.parse::<f32>().unwrap() / 10_000.0)
            });
            let fits = if index == 0 { Principle::is_pictured_by } else { Principle::is_taught_by };
            assert!(fits(principle, RULES, setup.start, throw, [best.0, next.0]), "{principle:?} {index}");
            let finding = Finding::of(RULES, setup.start, throw, [next.0, best.0], best.1 - next.1);
            assert!(principle == Principle::Opening || finding.reason().is_some(), "{principle:?} {index}");
            assert!(!seen.contains(&(setup.start, throw)), "{principle:?} {index}");
            seen.push((setup.start, throw));
        }
    }
}

#[test]
fn nearly_every_puzzles_answer_has_a_reason() {
    let has_reason = |puzzle: &&Puzzle| {
        let (best, best_chance) = puzzle.moves[0];
        let (next, next_chance) = puzzle.moves[1];
        Finding::of(RULES, puzzle.position, puzzle.throw, [next, best], best_chance - next_chance)
            .reason()
            .is_some()
    };
    let all = Puzzle::all();
    let explained = all.iter().filter(has_reason).count();
    assert!(10 * explained >= 9 * all.len(), "{explained}");
}
