//! The vectors of docs/dev/online.md are those of the code.

use base16ct::lower::encode_string as hex;
use senet::online::hash::{own_chain, throw};
use senet::online::protocol::Protocol;
use senet::online::seat::OnlineSeat;
use senet::online::signed_turn;
use senet::rules::RuleSet;

#[test]
fn the_documented_vectors_hold() {
    let host = Protocol::host(RuleSet::CLASSIC, None, "Ada", &[1; 32]);
    let mut guest = OnlineSeat::new(Protocol::join(host.invitation.clone(), "Ben", &[2; 32]), 0);
    guest.keep_up(1_800_000_000);
    let game = host.shared_secret();
    let [a, b] = [&host.secret, &guest.protocol.secret].map(own_chain);
    let steps = |place| RuleSet::CLASSIC.steps(throw(&game, 1, place, [&a[1], &b[1]])).to_string();
    let rows = [
        ("The password", hex(&host.invitation.password)),
        ("The host's key", hex(&host.key)),
        ("`a[0]`", hex(&a[0])),
        ("`a[1]`", hex(&a[1])),
        ("`b[1]`", hex(&b[1])),
        ("`G`", hex(&game)),
        ("The topic", hex(&signed_turn::topic(&game))),
        ("Throws 0 to 7 of turn 1", (0..8).map(steps).collect::<Vec<_>>().join(" ")),
        ("The id of the guest's first event", hex(&guest.signed_turn().unwrap().id())),
    ];
    let table: String = rows.iter().map(|(name, value)| format!("| {name} | `{value}` |\n")).collect();
    assert!(include_str!("../../docs/dev/online.md").replace('\r', "").contains(&table), "\n{table}");
}
