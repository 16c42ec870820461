//! What the table looks like: its canvas, the buttons over its squares, and those around them.

use super::context::TableContext;
use super::controls::{Controls, SeatLabel};
use super::friend;
use super::stage::Stage;
use super::table::Table;
use crate::ai::Level;
use crate::board::motion::{MotionKind, toss};
use crate::board::scene::{Count, Frame, Mark, Stick, Subject};
use crate::board::{self, SquareButton};
use crate::rules::{Landing, Phase, RuleSet, Side, Sticks, Throw};
use crate::text::rule_sets::rules_name;
use crate::text::terms::match_length;
use crate::text::{Word, Words, joined};

/// Everything that the canvas shows at this time.
pub fn frame(stage: &Stage, cx: &TableContext, now: f64) -> Frame {
    let game = stage.shown();
    let view = stage.view(cx);
    let can_leave =
        view.highlights.marks_moves && view.moves().iter().any(|legal| legal.landing() == Landing::Off);
    let subject = stage.mode.note_subject().filter(|_| !stage.is_note_displaced);
    let mut frame = Frame {
        scene: board::scene(&stage.board, &view, now),
        active: stage.active_side(),
        open_slot: can_leave.then(|| view.way_out(view.position)),
        sticks: sticks_after(stage, game.throw_count(), cx),
        count: count(stage),
        are_sticks_marked: subject == Some(Subject::Sticks),
        celebration: None,
    };
    if let Some(Subject::Squares(squares)) = subject {
        frame.scene.mark(squares, Mark::Subject);
    }
    match stage.board.motion.map(|motion| (motion.kind, motion.fraction(now))) {
        Some((MotionKind::Travel(_), _)) => {
            frame.count =
                game.turns().last().and_then(|turn| Some(Count::Steps(game.rules().steps(turn.throw?))));
        }
        Some((MotionKind::Toss(_), fraction)) => {
            let before = sticks_after(stage, game.throw_count().saturating_sub(1), cx);
            frame.sticks = toss::flying(before, frame.sticks, game.throw_count(), fraction);
            frame.count = None;
        }
        Some((MotionKind::Celebration(winner), fraction)) => frame.celebration = Some((winner, fraction)),
        Some((MotionKind::Stuck(_), _)) | None => {}
    }
    frame
}

fn sticks_after(stage: &Stage, throws: usize, cx: &TableContext) -> [Stick; 4] {
    let layout = &cx.layout;
    let sticks = match throws.checked_sub(1) {
        Some(last) => stage.session.throws().sticks(stage.shown(), last),
        None => Sticks::showing(Throw::Two),
    };
    let room = layout.stick_room();
    // Before the first throw they lie in the middle. After it, each game has patterns of its own.
    let (room, pattern) = match throws {
        0 => (layout.mat.middle(room.width, room.height), 0),
        _ => (room, throws + usize::from(stage.session.id().number as u16)),
    };
    toss::resting(room, sticks.counting(cx.settings.counted_face), pattern)
}

fn count(stage: &Stage) -> Option<Count> {
    let game = stage.shown();
    match (game.phase(), game.lost_throw()) {
        (Phase::Move(throw), _) => Some(Count::Steps(game.rules().steps(throw))),
        (_, Some((_, lost))) => Some(Count::Lost(game.rules().steps(lost))),
        _ => (game.is_extra_throw() && stage.mode.options().marks_extra_throw).then_some(Count::Again),
    }
}

pub fn square_buttons(stage: &Stage, cx: &TableContext) -> Vec<SquareButton> {
    board::square_buttons(&stage.board, &stage.view(cx), stage.narrator(&cx.words))
}

pub fn seat(stage: &Stage, words: &Words, side: Side) -> SeatLabel {
    let mut name = stage.narrator(words).name(side);
    let level = stage.session.seats().level(side);
    if stage.has_fallback() && level.is_some_and(Level::uses_network) {
        name = words.fill(Word::SideFallback, &[("name", &name)]);
    }
    let session = &stage.session;
    // A win counts once it has been shown.
    let score = if stage.is_still() { session.score() } else { session.earlier_score() };
    let score = if session.has_score() { score[side].to_string() } else { String::new() };
    SeatLabel { name, portrait: level.map_or(stage.reactions[side], Level::key), score }
}

pub fn controls(table: &Table, cx: &TableContext) -> Controls {
    let stage = table.stage();
    let words = &cx.words;
    let settings = cx.settings;
    let session = stage.session();
    let phase = stage.phase();
    let is_idle = stage.is_idle();
    let awaits_entry = is_idle && stage.takes_real_throw(settings);
    let throw_label = match phase {
        Phase::Over(_) => Word::ButtonResult,
        _ if is_idle && stage.shown().position().is_held_by_water() => Word::ButtonThrowFour,
        _ if is_idle && stage.shown().is_extra_throw() => Word::ButtonThrowAgain,
        _ => Word::ButtonThrow,
    };
    let can_hint = cx.allows_hints(session) && !stage.offered_moves().is_empty();
    let set_throws_left = session.set_throws_left();
    let can_correct = session.throws().has_real_sticks && session.can_undo() && session.to_play().is_some();
    let tag = if set_throws_left > 0 {
        Some(words.fill(Word::PageSetThrows, &[("count", &set_throws_left)]))
    } else if can_correct {
        Some(words.text(Word::PageWrongCount))
    } else {
        None
    };
    let mut controls = Controls {
        can_throw: is_idle && !awaits_entry && !matches!(phase, Phase::Move(_)),
        throw_label: (!stage.is_animating()).then(|| words.text(throw_label)),
        thrower: (!stage.is_animating()).then(|| stage.active_side()),
        awaits_entry,
        counts: Throw::ALL.map(|throw| session.rules().steps(throw)),
        can_hint: cx.allows_hints(table.own_game()).then_some(can_hint),
        is_untouched: !session.has_begun() && stage.choices().is_empty(),
        reads_aloud: (stage.mode.options().offers_voice && cx.has_voice()).then_some(settings.reads_aloud),
        has_friend: session.seats().has_remote(),
        can_undo: session.can_undo(),
        can_redo: session.can_redo(),
        tag,
        note: stage.mode.note(session, words).filter(|_| !stage.is_note_displaced),
        ..Controls::default()
    };
    stage.mode.adjust_controls(&mut controls, session, is_idle, words, settings);
    if controls.has_friend
        && let Some(status) = &cx.status
    {
        controls.tag = friend::news(status, session, words);
        controls.offer = friend::offer(status, session).map(|(word, _)| words.text(word));
    }
    let rules = Some(session.rules()).filter(|&rules| rules != RuleSet::CLASSIC && !table.is_visiting());
    let length = session.match_points().map(|points| match_length(words, points));
    let game = joined(rules.map(|rules| rules_name(words, rules)).into_iter().chain(length), " · ");
    if !game.is_empty() {
        controls.tag = Some(joined([game].into_iter().chain(controls.tag), "\n"));
    }
    if let Some(suggestion) = table.suggestion(cx) {
        controls.offer = Some(suggestion.label.clone());
        controls.is_offer_first = true;
        controls.note = None;
    }
    if table.offers_export(cx) {
        controls.tag = Some(words.text(Word::PageNotSaved));
        controls.offer = Some(words.text(Word::PageExport));
        controls.learn = None;
        controls.note = None;
    }
    let has_room = controls.note.is_none() && controls.offer.is_none();
    if has_room && stage.has_forced_throws(settings) {
        let word =
            if stage.forced.are_throws_taken_back { Word::ButtonHandOver } else { Word::ButtonTakeBack };
        controls.hand_over = Some(words.text(word));
    }
    controls
}
