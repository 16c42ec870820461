//! `senet-settings 1` to `3`. Version 2 has more keys, and more names of notes. Version 3 has a volume in place of
//! `sound`, and `forced-play` in place of `auto-move`.

use super::params::{ParamError, Params};
use super::save::{END, body, list, optional};
use super::setup::{LINEUP_KEYS, read_saved_lineup, write_lineup};
use crate::rules::Face;
use crate::settings::{LOUDEST, Settings, Speed, Tip, Toggle};
use crate::text::{Language, joined};

const HEADERS: [&str; 3] = [
    "senet-settings 1
",
    "senet-settings 2
",
    "senet-settings 3
",
];
const KEYS_OF_ALL: &str = "speed lang explained lessons auto-throw chance-bar real-sticks";
const KEYS_UNTIL_2: &str = "auto-move sound";
const KEYS_FROM_2: &str = "no-hints-until no-online-until face-to-face read-aloud coach";
const KEYS_FROM_3: &str = "forced-play guides volume notify count";
const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];
/// The name of each of [`SPEEDS`].
const SPEED_KEYS: &[&str] = &["slow", "normal", "fast", "instant"];
const TOGGLE_KEYS: [(Toggle, &str); 5] = [
    (Toggle::AutoThrow, "auto-throw"),
    (Toggle::ForcedPlay, "forced-play"),
    (Toggle::Guides, "guides"),
    (Toggle::ChanceBar, "chance-bar"),
    (Toggle::RealSticks, "real-sticks"),
];
const TIP_KEYS: [(Tip, &str); 25] = [
    (Tip::Count, "count"),
    (Tip::Painted, "painted"),
    (Tip::Again, "again"),
    (Tip::Lost, "lost"),
    (Tip::Backward, "backward"),
    (Tip::Swap, "swap"),
    (Tip::Guard, "guard"),
    (Tip::Wall, "wall"),
    (Tip::Happiness, "happiness"),
    (Tip::Water, "water"),
    (Tip::Safe, "safe"),
    (Tip::Exact, "exact"),
    (Tip::PaintedFive, "painted-five"),
    (Tip::AgainFive, "again-five"),
    (Tip::MayStep, "may-step"),
    (Tip::Retreat, "retreat"),
    (Tip::NoWall, "no-wall"),
    (Tip::PassHappiness, "pass-happiness"),
    (Tip::WaterToStart, "water-start"),
    (Tip::Rescue, "rescue"),
    (Tip::Sunk, "sunk"),
    (Tip::AnyFromThirty, "any-from-thirty"),
    (Tip::AnyThrow, "any-throw"),
    (Tip::ClearTop, "clear-top"),
    (Tip::ClearBoth, "clear-both"),
];

/// Settings as they are stored.
pub fn write(settings: Settings) -> String {
    let Settings { volume, lessons_done, no_hints_until, no_online_until, .. } = settings;
    let mut text =
        format!("{}speed={}\n{}", HEADERS[2], settings.speed.key(), write_lineup(settings.opponent));
    for (toggle, key) in TOGGLE_KEYS {
        text += &line(key, settings.is_on(toggle));
    }
    let language = settings.language.map_or("", |it| it.tag);
    let explained = joined(TIP_KEYS.iter().filter(|tip| settings.explained.has(tip.0)).map(|tip| tip.1), ",");
    text += &format!(
        "volume={volume}\nlang={language}\nexplained={explained}\nlessons={lessons_done}\n\
         no-hints-until={no_hints_until}\nno-online-until={no_online_until}\n"
    );
    text += &line("face-to-face", settings.is_face_to_face);
    text += &line("read-aloud", settings.reads_aloud);
    text += &line("coach", settings.has_coach);
    if settings.notifies {
        text += &line("notify", true);
    }
    if settings.counted_face == Face::Painted {
        text += "count=painted\n";
    }
    text + END
}

fn line(key: &str, is_on: bool) -> String {
    key.to_owned() + if is_on { "=on\n" } else { "=off\n" }
}

fn lines(text: &str) -> Option<Params> {
    body(text, HEADERS[2], &[KEYS_OF_ALL, LINEUP_KEYS, KEYS_FROM_2, KEYS_FROM_3])
        .or_else(|| body(text, HEADERS[1], &[KEYS_OF_ALL, LINEUP_KEYS, KEYS_FROM_2, KEYS_UNTIL_2]))
        .or_else(|| body(text, HEADERS[0], &[KEYS_OF_ALL, LINEUP_KEYS, KEYS_UNTIL_2]))
}

/// The settings in a save; any that it lacks keep their defaults.
pub fn read(text: &str) -> Option<Settings> {
    let params = lines(text)?;
    let mut settings = Settings::default();
    settings.speed = read_speed(&params).ok()?.unwrap_or(settings.speed);
    settings.language = optional(&params, "lang", Language::from_tag)?;
    settings.no_hints_until = params.get("no-hints-until").unwrap_or("0").parse().ok()?;
    settings.no_online_until = params.get("no-online-until").unwrap_or("0").parse().ok()?;
    let is_on = |key| params.choice(key, &["off", "on"]).ok().map(|choice| choice == Some(1));
    settings.is_face_to_face = is_on("face-to-face")?;
    settings.reads_aloud = is_on("read-aloud")?;
    settings.has_coach = is_on("coach")?;
    settings.notifies = is_on("notify")?;
    settings.counted_face = read_face(&params).ok()?.unwrap_or_default();
    // It was off unless the player had found it, so it says nothing of who wants forced play off.
    is_on("auto-move")?;
    settings.volume = match params.get("volume") {
        Some(volume) => volume.parse().ok().filter(|&volume| volume <= LOUDEST)?,
        None if params.choice("sound", &["off", "on"]).ok()? == Some(0) => 0,
        None => LOUDEST,
    };
    settings.lessons_done = params.get("lessons").unwrap_or("0").parse::<u8>().ok()?.into();
    settings.opponent = read_saved_lineup(&params, settings.opponent).ok()?;
    let tip = |key: &str| TIP_KEYS.iter().find(|tip| tip.1 == key).map(|tip| tip.0);
    for tip in list(params.get("explained").unwrap_or_default(), tip)? {
        settings.explained.add(tip);
    }
    for (toggle, key) in TOGGLE_KEYS {
        if let Some(choice) = params.choice(key, &["off", "on"]).ok()? {
            settings.set(toggle, choice == 1);
        }
    }
    Some(settings)
}

/// When a ban on play with a friend ends. It is all that the online client needs of the settings.
pub fn read_online_ban(text: &str) -> Option<u64> {
    lines(text)?.get("no-online-until")?.parse().ok()
}

/// The key `count`, which a link and a kept set may have too.
pub fn read_face(params: &Params) -> Result<Option<Face>, ParamError> {
    Ok(params.choice("count", &["blank", "painted"])?.map(|index| [Face::Blank, Face::Painted][index]))
}

/// The value of that key.
pub fn face_key(face: Face) -> &'static str {
    match face {
        Face::Blank => "blank",
        Face::Painted => "painted",
    }
}

/// The key `speed`, which a link may have too.
pub fn read_speed(params: &Params) -> Result<Option<Speed>, ParamError> {
    Ok(params.choice("speed", SPEED_KEYS)?.map(|index| SPEEDS[index]))
}
