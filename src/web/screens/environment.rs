//! What the screens are told of the browser.

use js_sys::Date;
use serde::Serialize;

use crate::ui::{BODY_ID, Environment};
use crate::web::platform::{files, notifications, outside, speech};
use crate::web::{bridge, dom};

const MINUTE: f64 = 60_000.0;
const DAY: f64 = 24.0 * 60.0 * MINUTE;

pub fn environment(now: f64) -> Environment {
    Environment {
        window: outside::window_size(),
        scroll: dom::find(BODY_ID).and_then(|body| {
            Some((body.get_attribute("data-opening")?.parse().ok()?, body.scroll_top() as u32))
        }),
        now,
        reduced_motion: dom::media_matches(dom::REDUCED_MOTION),
        next_game: outside::next_game(),
        today: day_of(Date::now() as u64),
        address: outside::address(),
        relays: outside::relays(),
        can_share: files::can_share(),
        may_notify: notifications::are_allowed(),
        is_embedded: outside::is_embedded(),
        is_kiosk: outside::is_kiosk(),
        works_offline: bridge::works_offline(),
        has_voice: |language| speech::voice_for(language).is_some(),
        date: |time| written(time as f64, Some("short"), None),
        day_of,
        day_name: |day| written(f64::from(day) * DAY, None, Some("UTC")),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DateFormat {
    date_style: &'static str,
    time_style: Option<&'static str>,
    time_zone: Option<&'static str>,
    numbering_system: &'static str,
}

fn day_of(time: u64) -> u32 {
    let behind = Date::new(&(time as f64).into()).get_timezone_offset() * MINUTE;
    ((time as f64 - behind) / DAY) as u32
}

fn written(time: f64, time_style: Option<&'static str>, time_zone: Option<&'static str>) -> String {
    let format = DateFormat { date_style: "medium", time_style, time_zone, numbering_system: "latn" };
    let options = serde_wasm_bindgen::to_value(&format);
    let language = dom::root().get_attribute("lang").unwrap_or_default();
    Date::new(&time.into()).to_locale_string(&language, &options.unwrap_or_default()).into()
}
