//! All that a link can ask for.

use crate::formats::own_set_v1::OwnSet;
use crate::formats::{self, ParamError, Params, excerpt, link_v1, settings};
use crate::rules::Face;
use crate::session::{GameId, IdAndSeed, Lineup, Seed, Session};
use crate::settings::Speed;
use crate::store::Store;
use crate::text::Language;
use crate::ui::Route;

/// The keys of a link's fragment, or why it has none.
pub type Fragment = Result<Params, ParamError>;

/// Splits and decodes what follows a link's `#`. The page, the tests and the fuzzer all come through here.
pub fn fragment(text: &str) -> Fragment {
    formats::fragment::read(text)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Option<Session>,
    /// Whether an unfinished game that the same link began goes on in its place.
    pub resumes: bool,
    /// Whether the link turns hints on or off for the whole device.
    pub allows_hints: Option<bool>,
    /// Likewise for play with a friend.
    pub allows_online: Option<bool>,
    pub has_forced_play: Option<bool>,
    pub has_guides: Option<bool>,
    pub speed: Option<Speed>,
    pub counted_face: Option<Face>,
    /// The set that the link names, to be kept.
    pub own_set: Option<OwnSet>,
    pub route: Option<Route>,
    /// A language that the page speaks.
    pub language: Option<Language>,
}

impl Link {
    /// Reads every key before anything changes. Unknown keys are passed over, so that a link made for a later
    /// release still opens. `usual` is who plays at the table now.
    pub fn read(params: &Params, usual: Lineup, next_game: IdAndSeed) -> Result<Self, ParamError> {
        if let Some(tag) = params.get("lang").filter(|tag| !is_language_tag(tag)) {
            return Err(ParamError::Language(excerpt(tag)));
        }
        let is_on = |key| params.choice(key, &["off", "on"]).map(|choice| choice.map(|it| it == 1));
        Ok(Self {
            game: link_v1::read(params, usual, next_game)?,
            resumes: is_on("resume")? == Some(true),
            allows_hints: is_on("hints")?,
            allows_online: is_on("online")?,
            has_forced_play: is_on("forced")?,
            has_guides: is_on("guides")?,
            speed: settings::read_speed(params)?,
            counted_face: settings::read_face(params)?,
            own_set: OwnSet::from_params(params)?,
            route: Route::from_link(params)?,
            language: params.get("lang").and_then(Language::from_tag),
        })
    }
}

/// The language to open in: that of a link that will be used, or else the one last chosen, or else the browser's.
pub fn opening_language(store: &Store, link: &Fragment, browser: &[String]) -> Language {
    let unused = IdAndSeed { id: GameId { started: 0, number: 0 }, seed: Seed(0) };
    let linked =
        link.as_ref().ok().and_then(|params| Link::read(params, Lineup::HUMAN, unused).ok()?.language);
    let chosen = linked.or(store.settings().language);
    chosen.or(browser.iter().find_map(|tag| Language::from_tag(tag))).unwrap_or(Language::ENGLISH)
}

fn is_language_tag(tag: &str) -> bool {
    tag.split('-').enumerate().all(|(index, part)| match index {
        0 => matches!(part.len(), 2 | 3) && part.bytes().all(|byte| byte.is_ascii_alphabetic()),
        _ => matches!(part.len(), 1..=8) && part.bytes().all(|byte| byte.is_ascii_alphanumeric()),
    })
}
