//! When a part has been swept often enough.

use crate::LabError;
use crate::table::CERTAIN;

/// A sweep is quiet if it moves no value by more than this, in 65,535ths.
const QUIET: u16 = 2;
/// A part that is slower than this to fall quiet is still far from its values when it does, as where
/// five pieces keep sending a lone one back. It gets one more sweep for every two that it took beyond this,
/// by when what is left to change is lost in rounding.
const USUAL_SWEEPS: u32 = 24;
/// Rounding can keep a few values flickering by this much for ever.
const FLICKER: u16 = 6;
/// A change that has not fallen in so many sweeps is such a flicker.
const STALLED_SWEEPS: u32 = 40;
const MOST_SWEEPS: u32 = 5000;

#[derive(Default)]
pub struct Settling {
    pub sweeps: u32,
    /// The least change so far, and the sweep that first had it.
    least: Option<(u16, u32)>,
    last_sweep: Option<u32>,
}

impl Settling {
    /// Takes in a sweep's largest change, and guesses what share of the sweeps is left: 0 when none is.
    pub fn share_left(&mut self, change: u16) -> Result<f64, LabError> {
        self.sweeps += 1;
        let (least, since) = self.least.filter(|least| least.0 <= change).unwrap_or((change, self.sweeps));
        self.least = Some((least, since));
        if change <= QUIET || (least <= FLICKER && self.sweeps >= since + STALLED_SWEEPS) {
            self.last_sweep.get_or_insert(self.sweeps + self.sweeps.saturating_sub(USUAL_SWEEPS) / 2);
        }
        if change == 0 || self.last_sweep == Some(self.sweeps) {
            Ok(0.0)
        } else if self.sweeps == MOST_SWEEPS {
            Err(LabError::Refused(format!(
                "under these rules the values still move after {MOST_SWEEPS} sweeps"
            )))
        } else {
            // The change shrinks by about the same factor with each sweep.
            Ok(f64::from((change / QUIET).max(2)).log(f64::from(CERTAIN / 4)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sweeps(mut change: impl FnMut(u32) -> u16) -> Result<u32, LabError> {
        let mut settling = Settling::default();
        while settling.share_left(change(settling.sweeps))? > 0.0 {}
        Ok(settling.sweeps)
    }

    #[test]
    fn a_slow_part_is_swept_to_the_end_and_one_that_never_settles_is_refused() {
        let shrinking = |by: f64| move |sweep| (20_000.0 * by.powf(f64::from(sweep))).ceil() as u16;
        assert_eq!(sweeps(shrinking(0.5)).unwrap(), 15);
        assert!(sweeps(shrinking(0.95)).unwrap() > 250);
        assert!(sweeps(|sweep| 3 + sweep as u16 % 2).unwrap() < 100);
        assert!(sweeps(|_| 50).is_err());
    }
}
