//! The lab's command line, on tables of three pieces each.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use senet::ai::{Heuristic, glance};
use senet::rules::{Position, RuleSet, Side};
use senet_lab::Instructions;

/// A path in the build's scratch folder, with nothing at it.
fn scratch(name: &str) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_file(&path);
    path.to_str().unwrap().to_owned()
}

fn command(table: &str, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    // An installed lab runs far from the project's files.
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.args(line.split(' ')).args(["--table", table]);
    if !line.contains("--pieces") {
        command.args(["--pieces", "3"]);
    }
    command
}

/// What the command printed: as `Ok` if it succeeded.
fn lab(table: &str, line: &str) -> Result<String, String> {
    let output = command(table, line).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(text) } else { Err(text) }
}

fn solved(name: &str, options: &str) -> String {
    let table = scratch(name);
    lab(&table, &format!("solve {options}")).unwrap();
    table
}

static CLASSIC: LazyLock<String> = LazyLock::new(|| solved("classic", "--threads 1"));
static KENDALL: LazyLock<String> = LazyLock::new(|| solved("kendall", "--rules kendall --threads 1"));

fn bytes(path: &str) -> Vec<u8> {
    std::fs::read(path).unwrap()
}

/// The first number after a phrase.
fn figure(text: &str, after: &str) -> f64 {
    text.split_once(after).unwrap().1.trim_start().split(['%', ' ']).next().unwrap().parse().unwrap()
}

#[test]
fn tables_agree_with_the_move_generator_and_the_value_vectors() {
    assert!(lab(&CLASSIC, "check").unwrap().contains("value vectors: worst"));
    assert!(lab(&KENDALL, "check --rules kendall").unwrap().contains("value vectors: worst"));
    let house = "--rules classic&safe=wide&leave=exact&last=step&stuck=back";
    lab(&solved("house", &format!("{house} --threads 1")), &format!("check {house}")).unwrap();
}

#[test]
fn the_check_fails_on_a_spoilt_table() {
    let table = scratch("spoilt");
    let mut values = bytes(&CLASSIC);
    let half = values.len() / 2;
    values[half..].iter_mut().step_by(101).for_each(|byte| *byte ^= 0x10);
    std::fs::write(&table, values).unwrap();
    assert!(lab(&table, "check").unwrap_err().contains("FAILED residual, 3 against 3"));
}

#[test]
#[ignore = "long: scripts/test --all runs it"]
fn instructions_and_threads_do_not_change_a_single_bit() {
    for (instructions, threads) in Instructions::available().into_iter().zip([2, 3, 1]) {
        let name = format!("{instructions:?}").to_lowercase();
        let table = solved(&name, &format!("--rules kendall --instructions {name} --threads {threads}"));
        assert!(bytes(&table) == bytes(&KENDALL), "{name}");
    }
}

#[test]
#[ignore = "long: scripts/test --all runs it"]
fn a_killed_solve_goes_on_to_the_same_table() {
    let table = scratch("killed");
    let mut solver =
        command(&table, "solve --instructions portable --threads 1").stderr(Stdio::null()).spawn().unwrap();
    while std::fs::metadata(&table).map_or(0, |file| file.len()) < 1_000_000 {
        assert_eq!(solver.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(1));
    }
    solver.kill().unwrap();
    solver.wait().unwrap();
    assert!(lab(&table, "lookup").unwrap_err().contains("`solve` goes on with it"));
    assert!(figure(&lab(&table, "solve").unwrap(), "from part") > 1.0);
    assert!(bytes(&table) == bytes(&CLASSIC));
}

#[test]
fn refusals_name_their_cause_and_change_no_file() {
    let notes = scratch("notes");
    let missing = scratch("missing");
    let whole = bytes(&CLASSIC);
    let short = scratch("short");
    std::fs::write(&notes, "my notes").unwrap();
    std::fs::write(&short, &whole[..whole.len() - 2]).unwrap();
    for (table, line, cause) in [
        (&*CLASSIC, "solve --rules kendall", "belongs to the rules classic&pieces=3, not kendall&pieces=3"),
        (&*CLASSIC, "lookup --pieces 4", "belongs to the rules classic&pieces=3"),
        (&*CLASSIC, "lookup --light 27 --dark 1", "27"),
        (&notes, "solve", "is not a Senet table"),
        (&short, "lookup", "is cut short"),
        (&missing, "measure random", "does not exist"),
        (&missing, "solve --pieces 6", "at most 5 pieces"),
        (&missing, "solve --rules kendall1978 --pieces 7", "at most 5 pieces each, not 7"),
        (&missing, "match random --rules jequier&clear=both --pieces 6", "thousands of throws"),
        (&missing, "solve --rules classic&safe=all", "`safe` is one of"),
        (&missing, "solve --pieces 5 --memory 1", "GB of memory, and 1.00 GB are free"),
    ] {
        let message = lab(table, line).unwrap_err();
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert!(bytes(&notes) == b"my notes" && bytes(&CLASSIC) == whole);
}

#[test]
fn lookup_prints_the_value_of_a_position_and_its_moves() {
    let text = lab(&CLASSIC, "lookup --light 26 --dark 28").unwrap();
    assert!((figure(&text, "wins") - 28.959).abs() < 0.02, "{text}");
    assert!(text.contains("throw 6: 26→off 100.000%"), "{text}");
}

#[test]
fn measuring_tells_players_apart() {
    let given_away =
        |name| figure(&lab(&CLASSIC, &format!("measure {name} --games 100")).unwrap(), "gives away");
    let losses = ["perfect", "network", "heuristic", "random"].map(given_away);
    assert!(losses[0] == 0.0 && losses.is_sorted_by(|better, worse| better < worse), "{losses:?}");
    assert!(lab(&CLASSIC, "match perfect --against perfect --games 20").unwrap().contains("50.0% ± 0.0"));
}

#[test]
fn training_learns_and_gives_the_same_weights_again() {
    let data = scratch("data");
    lab(&CLASSIC, &format!("data --games 400 --data {data}")).unwrap();
    let train = |name, steps| {
        let weights = scratch(name);
        let text =
            lab(&CLASSIC, &format!("train --data {data} --weights {weights} --steps {steps}")).unwrap();
        (figure(&text, "error"), weights)
    };
    let [(untrained, first), (_, again), (trained, weights)] =
        [train("first", 1), train("again", 1), train("more", 150)];
    assert!(bytes(&first) == bytes(&again) && trained < untrained / 2.0, "{untrained} to {trained}");
    lab(&CLASSIC, &format!("match network --games 4 --weights {weights}")).unwrap();
}

#[test]
#[ignore = "long: scripts/test --all runs it"]
fn puzzles_are_picked_for_each_grade_and_none_is_the_rule_of_thumbs_move() {
    let table = solved("puzzles", "--pieces 4");
    let text = lab(&table, "puzzles --pieces 4 --each 2 --themed 0").unwrap();
    let rules: RuleSet = "classic&pieces=4".parse().unwrap();
    let mut grades = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let keys: HashMap<_, _> = line.split('&').map(|pair| pair.split_once('=').unwrap()).collect();
        let squares = |side| keys[side].split(',').map(|number| number.parse().unwrap()).collect::<Vec<u8>>();
        let turn = Side::from_key(keys["turn"]).unwrap();
        let position = Position::new(rules, &squares("light"), &squares("dark"), turn).unwrap();
        let throw = rules.throw_of(keys["throws"].parse().unwrap()).unwrap();
        let obvious = glance(rules, &Heuristic, position, throw)[0].played.from();
        assert!(!keys["moves"].starts_with(&format!("{obvious}:")), "{line}");
        grades.push(keys["grade"]);
    }
    assert_eq!(grades, ["easy", "easy", "medium", "medium", "hard", "hard"]);
}

#[test]
fn no_example_of_the_strategy_guide_serves_two_principles() {
    let guide = lab(&CLASSIC, "strategy --games 200").unwrap();
    let mut examples: Vec<&str> =
        guide.lines().filter_map(|line| Some(line.split_once("&light=")?.1)).collect();
    let count = examples.len();
    examples.sort_unstable();
    examples.dedup();
    assert!(count >= 24 && examples.len() == count, "{guide}");
}

#[test]
fn most_mistakes_get_a_reason_and_the_best_player_is_rated_as_itself() {
    let reasons = lab(&CLASSIC, "reasons --games 30").unwrap();
    assert!((80.0..100.0).contains(&figure(&format!("share {reasons}"), "share")), "{reasons}");
    let skill = lab(&CLASSIC, "skill --games 10").unwrap();
    assert!(figure(&skill, "pharaoh over 5 games: nearest to itself in") > 90.0, "{skill}");
}

#[test]
fn a_network_that_is_told_the_rules_goes_on_from_another_and_gives_the_same_weights_on_any_threads() {
    let table = solved("unsafe", "--rules classic&safe=none");
    let data = scratch("unsafe-data");
    lab(&table, &format!("data --rules classic&safe=none --games 400 --data {data}")).unwrap();
    let from = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/weights");
    let train = |name, more: &str| {
        let weights = scratch(name);
        let line =
            format!("train --rules classic&safe=none --data {data} --weights {weights} --steps 30 {more}");
        lab(&table, &line).map(|text| (figure(&text, "error"), bytes(&weights)))
    };
    let [alone, together] = [1, 2].map(|threads| train("own", &format!("--threads {threads}")).unwrap());
    let continued = train("continued", &format!("--from {from}/house.bin")).unwrap();
    assert!(alone == together && continued.0 < alone.0 / 2.0, "{} and {}", continued.0, alone.0);
    assert!(
        train("other", &format!("--from {from}/classic.bin"))
            .unwrap_err()
            .contains("another kind of network")
    );
}

#[test]
fn a_network_learns_from_data_of_fewer_pieces_and_from_none_of_more_or_of_other_rules() {
    let [data, weights] = ["few-data", "few-weights"].map(scratch);
    lab(&CLASSIC, &format!("data --games 400 --data {data}")).unwrap();
    let from = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/weights/house.bin");
    let train = |rules: &str| {
        lab(&CLASSIC, &format!("train {rules} --data {data} --from {from} --weights {weights} --steps 1"))
    };
    // Only a network that is told the rules of these positions can be so close to their values.
    let text = train("--pieces 7").unwrap();
    assert!(figure(&text, "error") < 1.5, "{text}");
    assert!(
        train("--rules kendall --pieces 7").unwrap_err().contains("belongs to the rules classic&pieces=3")
    );

    let samples = bytes(&data).split_off("senet-data 2 classic&pieces=3".len());
    std::fs::write(&data, [&b"senet-data 2 classic"[..], &samples].concat()).unwrap();
    assert!(train("--pieces 4").unwrap_err().contains("belongs to the rules classic, not classic&pieces=4"));
}

#[test]
fn rollouts_find_what_the_table_says_a_weaker_level_gives_away() {
    let text = lab(&CLASSIC, "rollouts vizier --exact --decisions 80 --trials 16").unwrap();
    let exact = figure(&text, "decisions give away");
    for bound in [figure(&text, "between"), figure(&text, " and")] {
        assert!(exact > 1.0 && (bound / exact - 1.0).abs() < 0.3, "{text}");
    }
}
