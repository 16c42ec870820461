//! My games: the list of kept games, with what opens, exports and sums them up.

use super::friends::{self, Deletion};
use super::opening::open;
use crate::board::View;
use crate::formats::backup::{self, LARGEST_BACKUP};
use crate::formats::record_v1::LARGEST_RECORD;
use crate::rules::{RuleSet, Side};
use crate::session::{GameId, Origin, Session};
use crate::store::archive::ArchiveState;
use crate::store::kept::{self, Listing};
use crate::store::results::Totals;
use crate::store::{GAME_PREFIX, Key, Store, import, results};
use crate::text::opponents::OPPONENTS;
use crate::text::rule_sets::rules_name;
use crate::text::terms::match_length;
use crate::text::{Word, Words, joined};
use crate::ui::widgets::{button, file_button, folded, section, visit_button};
use crate::ui::{
    Dialog, Draft, FriendAction, Node, NodeAction, OnlineTask, Request, Route, Screen, ScreenContext,
    ScreenEffect, ScreenInput, TITLE_ID, charts, diagram, element, group, text,
};

/// How many games are listed until more are asked for.
const FIRST_LISTED: usize = 6;
const LISTED_AT_A_TIME: usize = 50;

pub struct MyGames {
    /// The saves and the archive's revision that the list was read from. That takes too long to do after each key.
    read_from: (Vec<(String, String)>, u32),
    listing: Listing,
    totals: Totals,
    /// The game whose board and buttons are on show.
    unfolded: Option<GameId>,
    is_deleting: bool,
    /// How many games are to be listed.
    listed: usize,
    pasted: String,
    /// An export or an import that waits for the archive.
    waiting: Option<MyGamesInput>,
}

/// Games go by their ids, which another tab cannot shift.
#[derive(Clone, Debug)]
pub enum MyGamesInput {
    Unfold(Option<GameId>),
    ListMore,
    Resume(GameId),
    AskToDelete(bool),
    Delete(GameId),
    /// Resign a game against a friend, and delete it once that has been sent.
    Leave(GameId),
    Export,
    Typed(String),
    OpenTyped,
    /// The text of a file, or the refusal of one that is too large.
    File(Result<String, Word>),
}

impl ScreenInput for MyGamesInput {}

impl MyGames {
    /// The list opens with its first game unfolded. If that is going on behind the screen, the one that ended before it is.
    pub fn new(cx: &mut ScreenContext) -> Self {
        cx.effects.push(ScreenEffect::CheckKeeping(false));
        let listing = kept::listing(&cx.store, &cx.archive, FIRST_LISTED);
        let unfolded = match &listing.games[..] {
            [first, last, ..]
                if first.id() == cx.own_game.id() && first.is_unfinished() && !last.is_unfinished() =>
            {
                Some(last)
            }
            games => games.first(),
        };
        Self {
            read_from: (saves(&cx.store).cloned().collect(), cx.archive.revision()),
            unfolded: unfolded.map(Session::id),
            listing,
            totals: kept::totals(&cx.store, &cx.archive),
            is_deleting: false,
            listed: FIRST_LISTED,
            pasted: String::new(),
            waiting: None,
        }
    }

    fn first(&self) -> Option<GameId> {
        self.listing.games.first().map(Session::id)
    }

    fn list_so_many(&mut self, count: usize, cx: &ScreenContext) {
        self.listed = count;
        self.listing = kept::listing(&cx.store, &cx.archive, count);
    }

    fn list(&self, cx: &ScreenContext) -> Node {
        let Listing { games, more } = &self.listing;
        let mut list = friends::waiting(cx);
        list.extend(games.iter().map(|session| self.entry(session, cx)));
        if *more > 0 {
            list.push(button(cx.words.fill(Word::GamesMore, &[("count", more)]), MyGamesInput::ListMore));
        } else if games.is_empty() {
            list.push(text("p", cx.words.text(Word::GamesNone)));
        }
        group("games", list)
    }

    fn entry(&self, session: &Session, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let id = session.id();
        let narrator = cx.narrator(session);
        let game = session.game();
        let is_unfolded = self.unfolded == Some(id);
        let [light, dark] = Side::BOTH.map(|side| narrator.name(side));
        let winner = session.winner();
        let state = match winner {
            Some(side) => narrator.about(Word::GamesWon, side),
            None if session.is_cut_off() => words.text(Word::GamesTooLong),
            None if session.awaits_friend() => words.text(Word::GamesInvited),
            None if session.seats().has_remote() => narrator.about(Word::GamesTurn, session.turn()),
            None => words.text(Word::GamesUnfinished),
        };
        let date = (cx.environment.date)(id.started);
        let mut title =
            vec![text("strong", words.fill(Word::GamesPlayers, &[("light", &light), ("dark", &dark)]) + " ")];
        let tag = match session.saved().origin {
            _ if session.seats().has_remote() => Some(Word::GamesFriend),
            Origin::Retry => Some(Word::GamesRetry),
            Origin::Shared => Some(Word::GamesShared),
            Origin::PlayedHere | Origin::Loaded | Origin::Unknown => None,
        };
        if let Some(tag) = tag {
            title.push(text("small", words.text(tag)).set("class", "tag"));
        }
        if session.rules() != RuleSet::CLASSIC {
            title.push(text("small", rules_name(words, session.rules())).set("class", "tag"));
        }
        if let Some(points) = session.match_points() {
            let own = session.seats().viewpoint();
            let [first, second] = [own, own.other()].map(|side| session.score()[side]);
            let standing = format!("{} · {first} – {second}", match_length(words, points));
            title.push(text("small", standing).set("class", "tag"));
        }
        let head = element("button", "head")
            .with(element("div", "").holding(title))
            .with(text(
                "span",
                words.plural(Word::GamesFacts, game.throw_count(), &[("state", &state), ("date", &date)]),
            ))
            .set("aria-expanded", is_unfolded)
            .on_click(MyGamesInput::Unfold((!is_unfolded).then_some(id)));
        if !is_unfolded {
            return group("game", vec![head]);
        }
        let view = View::new(diagram::flat_grid(cx.environment.window * 0.5), game.rules(), game.position());
        group("game", vec![head, diagram::still(words, &view), group("actions", self.buttons(session, cx))])
    }

    fn buttons(&self, session: &Session, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        let id = session.id();
        if self.is_deleting {
            return deleting(session, cx);
        }
        let review = visit_button(words.text(Word::GamesReview), Route::Review(Some(id)));
        let has_match_to_finish = session.match_goes_on()
            && !session.seats().has_remote()
            && !self.listing.games.iter().any(|later| later.follows_in_match(session));
        let mut buttons = if session.is_unfinished() || has_match_to_finish {
            vec![button(words.text(Word::GamesResume), MyGamesInput::Resume(id)).primary(), review]
        } else {
            vec![review.primary()]
        };
        buttons.push(visit_button(words.text(Word::TabShare), Route::Share(Some(id))));
        buttons.extend(friends::way_on(session, cx));
        buttons.push(
            button(words.text(Word::GamesDelete), MyGamesInput::AskToDelete(true)).set("id", "delete-game"),
        );
        buttons
    }

    fn opener(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let field = element("textarea", "")
            .set("rows", 3)
            .set("aria-label", words.text(Word::GamesPaste))
            .set("placeholder", words.text(Word::GamesPaste))
            .set("value", &self.pasted)
            .set("spellcheck", false)
            .on(NodeAction::Input(|text| MyGamesInput::Typed(text).into()));
        let buttons = vec![
            button(words.text(Word::GamesOpenPasted), MyGamesInput::OpenTyped),
            file_button(words.text(Word::GamesOpenFile), LARGEST_RECORD, |text| {
                MyGamesInput::File(text.ok_or(Word::RecordTooLarge)).into()
            }),
        ];
        folded(cx, "opener", words.text(Word::GamesOpen), vec![field, group("actions", buttons)])
    }
}

impl Screen for MyGames {
    type Input = MyGamesInput;

    fn update(&mut self, input: MyGamesInput, cx: &mut ScreenContext) {
        match input {
            MyGamesInput::Export | MyGamesInput::OpenTyped | MyGamesInput::File(Ok(_))
                if cx.archive.state() == ArchiveState::Unread =>
            {
                self.waiting = Some(input);
            }
            MyGamesInput::Unfold(id) => {
                self.unfolded = id;
                self.is_deleting = false;
            }
            MyGamesInput::ListMore => self.list_so_many(self.listed + LISTED_AT_A_TIME, cx),
            MyGamesInput::Resume(id) => {
                if let Some(session) = kept::get(&cx.store, &cx.archive, id) {
                    cx.play(&session);
                }
            }
            MyGamesInput::AskToDelete(is_deleting) => {
                self.is_deleting = is_deleting;
                cx.focus(if is_deleting { "keep-game" } else { "delete-game" });
            }
            MyGamesInput::Delete(id) => {
                kept::delete(&mut cx.store, &mut cx.archive, id);
                self.is_deleting = false;
                cx.note = cx.words.text(Word::GamesDeleted);
                cx.focus(TITLE_ID);
            }
            MyGamesInput::Export => cx.effects.push(ScreenEffect::Download(
                "senet-games.txt",
                backup::write(import::export(&cx.store, &cx.archive)),
            )),
            MyGamesInput::Leave(id) => {
                cx.request(Request::OnlineTask(OnlineTask::In(id, FriendAction::Leave)));
                self.is_deleting = false;
                cx.note = cx.words.text(Word::GamesLeft);
                cx.focus(TITLE_ID);
            }
            MyGamesInput::Typed(text) => self.pasted = text,
            MyGamesInput::OpenTyped => open(&self.pasted, cx),
            MyGamesInput::File(Ok(text)) => open(&text, cx),
            MyGamesInput::File(Err(refusal)) => cx.note = cx.words.text(refusal),
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        if let Some(input) = self.waiting.take() {
            Screen::update(self, input, cx);
        }
        if self.read_from.1 != cx.archive.revision() || !self.read_from.0.iter().eq(saves(&cx.store)) {
            let was_empty = self.first().is_none();
            self.read_from = (saves(&cx.store).cloned().collect(), cx.archive.revision());
            self.list_so_many(self.listed, cx);
            self.totals = kept::totals(&cx.store, &cx.archive);
            self.unfolded = if was_empty { self.first() } else { self.unfolded };
        }
    }

    /// A newer game moves the whole list.
    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        let draft = Draft::about(joined(self.first(), ""));
        Some(draft.with("unfolded", joined(self.unfolded, "")).with("listed", self.listed))
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        // A long list would slow every opening.
        let listed = draft.get("listed").unwrap_or(FIRST_LISTED);
        self.list_so_many(listed.clamp(FIRST_LISTED, FIRST_LISTED + LISTED_AT_A_TIME), cx);
        let is_listed = |id: &GameId| self.listing.games.iter().any(|game| game.id() == *id);
        self.unfolded = draft.0.get("unfolded").and_then(GameId::parse).filter(is_listed).or(self.unfolded);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let rest = vec![
            results_table(words, &self.totals),
            keeping(cx),
            group("", vec![self.opener(cx), charts::fairness(cx, None, &self.totals)]),
        ];
        Dialog::page(Route::Games, group("halves", vec![self.list(cx), group("", rest)]))
    }
}

fn deleting(session: &Session, cx: &ScreenContext) -> Vec<Node> {
    let id = session.id();
    let danger = |word, input: MyGamesInput| button(cx.words.text(word), input).set("class", "danger");
    let warning = |word| {
        let sentence = cx.narrator(session).about(word, session.seats().viewpoint().other());
        text("p", sentence).set("id", "delete-warning")
    };
    let delete = danger(Word::GamesDeleteForGood, MyGamesInput::Delete(id));
    let leave = danger(Word::GamesLeave, MyGamesInput::Leave(id));
    let mut parts = match friends::deletion(session, cx) {
        Deletion::Plain => vec![delete],
        Deletion::Warned(word) => vec![warning(word), delete],
        Deletion::Resigning => vec![warning(Word::GamesStillPlaying), leave],
        Deletion::Shared => {
            vec![
                warning(Word::GamesStillPlaying),
                leave,
                danger(Word::GamesRemoveHere, MyGamesInput::Delete(id)),
            ]
        }
    };
    let keep =
        button(cx.words.text(Word::GamesKeep), MyGamesInput::AskToDelete(false)).set("id", "keep-game");
    let is_warned = parts.len() > 1;
    parts.push(keep.set_if(is_warned, "aria-describedby", "delete-warning"));
    parts
}

fn saves(store: &Store) -> impl Iterator<Item = &(String, String)> {
    store.entries().iter().filter(|(key, _)| key.starts_with(GAME_PREFIX) || results::is_key(key))
}

/// The games won and lost against each level.
fn results_table(words: &Words, totals: &Totals) -> Node {
    let heading = |word| text("th", words.text(word)).set("scope", "col");
    let headings = [Word::NewLevel, Word::GamesWins, Word::GamesLosses].map(heading).to_vec();
    let mut table = element("table", "").with(element("tr", "").holding(headings));
    for opponent in &OPPONENTS {
        let counts = totals.against(opponent.level);
        let counts = counts.map(|count| text("td", count.to_string())).to_vec();
        table = table.with(
            element("tr", "").with(text("th", words.text(opponent.name)).set("scope", "row")).holding(counts),
        );
    }
    section(words.text(Word::GamesRecord), vec![table])
}

fn keeping(cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let buttons = vec![
        button(words.text(Word::GamesExport), MyGamesInput::Export),
        file_button(words.text(Word::GamesImport), LARGEST_BACKUP, |text| {
            MyGamesInput::File(text.ok_or(Word::BackupTooLarge)).into()
        }),
    ];
    let promise = if cx.is_storage_kept {
        text("p", words.text(Word::GamesGranted))
    } else {
        text("p", words.text(Word::GamesMayBeErased)).set("class", "warning")
    };
    // The buttons keep their place when the browser's answer comes, or a file that is being chosen would be lost.
    let mut parts = vec![promise, group("actions", buttons)];
    if cx.archive.state() == ArchiveState::Unavailable && cx.store.get(Key::Archive).is_some() {
        parts.push(text("p", words.text(Word::GamesOlderUnread)).set("class", "warning"));
    }
    if !cx.is_storage_kept {
        parts.push(button(words.text(Word::GamesAskToKeep), ScreenEffect::CheckKeeping(true)));
    }
    section(words.text(Word::GamesKeeping), parts)
}
