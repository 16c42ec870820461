//! What a try at a puzzle changes in the player's progress.

use super::puzzle::PuzzleTask;
use super::sets::PuzzleSet;
use crate::formats::fingerprint;
use crate::formats::progress_v1::{Mistake, Progress};
use crate::store::puzzles;
use crate::ui::ScreenContext;

/// A mistake that is missed comes back after 1, 2, 4 and then 8 days.
const MOST_DOUBLINGS: u32 = 3;

/// Notes the first try at a task since it was put on show.
pub fn note_first(set: PuzzleSet, task: &PuzzleTask, is_right: bool, cx: &mut ScreenContext) {
    let known = cx.progress();
    let mut news = Progress::default();
    if set == PuzzleSet::Own {
        for mistake in &known.mistakes {
            if mistake.rules == task.rules && mistake.position == task.position && mistake.throw == task.throw
            {
                news.mistakes.push(Mistake {
                    due: cx.environment.today + (1 << mistake.misses.min(MOST_DOUBLINGS)),
                    misses: mistake.misses.saturating_add((!is_right).into()),
                    is_mastered: is_right,
                    ..mistake.clone()
                });
            }
        }
    } else {
        let name = task.name();
        let key = fingerprint(&name);
        let was_tried = known.missed.contains(&key) || puzzles::solved(&cx.store).0.contains(&name);
        if !was_tried {
            let list = if is_right { &mut news.first_try } else { &mut news.missed };
            list.push(key);
        }
    }
    cx.add_progress(news);
}

/// Notes that a task's move has been found, at whichever try.
pub fn note_solved(set: PuzzleSet, task: &PuzzleTask, cx: &mut ScreenContext) {
    if set != PuzzleSet::Own {
        puzzles::add(&mut cx.store, vec![task.name()]);
    }
}
