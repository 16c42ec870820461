//! The one best thing to play after a game that is over.

use super::daily;
use super::sets::{PuzzleSet, due_count};
use crate::ai::Level;
use crate::formats::standing::Attention;
use crate::play::friend::attention_sentence;
use crate::store::journey::{Feat, Journey};
use crate::store::{games, kept, progress, results};
use crate::text::Word;
use crate::text::opponents::{lesson, opponent, opponent_name, quote};
use crate::ui::{FriendAction, OnlineTask, Request, Route, ScreenContext, Suggestion};

/// `None` once nothing is left for today.
pub fn suggestion(cx: &ScreenContext) -> Option<Suggestion> {
    let journey = cx.journey();
    let last = &cx.own_game;
    // A game with real sticks moves nobody on, so its player is not sent to the same opponent for ever.
    let next = journey.next().filter(|_| !last.throws().has_real_sticks);
    let may_go_on = last.match_goes_on() && (cx.allows_online() || !last.seats().has_remote());
    waiting_friend(cx)
        .or_else(|| may_go_on.then(|| rest_of_match(cx)))
        .or_else(|| next.filter(|_| has_just_passed(journey, cx)).map(|level| next_stop(level, cx)))
        .or_else(|| puzzles(cx))
        .or_else(|| next.map(|level| next_stop(level, cx)))
}

/// What begins a game against this opponent, who opens it with its idea.
pub fn challenge(level: Level, cx: &ScreenContext) -> Request {
    let words = &cx.words;
    let remark =
        lesson(words, level, cx.own_game.rules()).map(|it| quote(words, level, &it)).unwrap_or_default();
    Request::Challenge { level: level.key().to_owned(), remark }
}

/// What leads to the next game between the same players. In a match, that may have been begun already.
pub fn rematch(cx: &ScreenContext) -> Request {
    let last = &cx.own_game;
    if last.seats().has_remote() {
        Request::OnlineTask(OnlineTask::In(last.id(), FriendAction::Rematch))
    } else {
        kept::next_in_match(&cx.store, last).map_or(Request::Rematch, Request::Resume)
    }
}

fn waiting_friend(cx: &ScreenContext) -> Option<Suggestion> {
    let waiting = games::wanting_attention(&cx.store).into_iter().filter(|_| cx.allows_online());
    let mut waiting =
        waiting.filter(|&(id, attention)| attention != Attention::Stuck && id != cx.own_game.id());
    let (id, attention) = waiting.next()?;
    let sentence = attention_sentence(attention, &games::get(&cx.store, id)?, &cx.words);
    let word = if attention == Attention::Turn { Word::NextTurn } else { Word::JoinResume };
    Some(Suggestion { sentence, label: cx.words.text(word), request: Box::new(Request::Resume(id)) })
}

fn rest_of_match(cx: &ScreenContext) -> Suggestion {
    let [sentence, label] = [Word::NextMatch, Word::MatchNext].map(|word| cx.words.text(word));
    Suggestion { sentence, label, request: Box::new(rematch(cx)) }
}

/// Whether the game was against the last opponent that the player has passed, and would itself pass them.
fn has_just_passed(journey: Journey, cx: &ScreenContext) -> bool {
    let outcome = results::outcome(&cx.own_game);
    let is_furthest = outcome.opponent.is_some_and(|level| journey.has_just_passed(level));
    is_furthest && Feat::of(&outcome, progress::rating(&cx.progress(), &cx.own_game)).is_some()
}

fn next_stop(level: Level, cx: &ScreenContext) -> Suggestion {
    let words = &cx.words;
    let town = words.text(opponent(level).town);
    Suggestion {
        sentence: words.fill(Word::NextStop, &[("town", &town)]),
        label: words.fill(Word::NextOpponent, &[("name", &opponent_name(words, level))]),
        request: Box::new(challenge(level, cx)),
    }
}

fn puzzles(cx: &ScreenContext) -> Option<Suggestion> {
    let (route, texts) = if !daily::is_done(&cx.progress(), cx.environment.today) {
        // With no date, since the offer may stand past midnight.
        (Route::Daily(String::new()), [Word::NextDaily, Word::DailyToday])
    } else if due_count(cx) > 0 {
        (PuzzleSet::Own.route(), [Word::NextMistake, Word::PuzzleOwn])
    } else {
        return None;
    };
    let [sentence, label] = texts.map(|word| cx.words.text(word));
    Some(Suggestion { sentence, label, request: Box::new(Request::Open(route)) })
}
