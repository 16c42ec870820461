//! How far a long job has come, and the time left.

use std::time::{Duration, Instant};

use indicatif::{FormattedDuration, ProgressBar, ProgressStyle};

const TICKS: u64 = 1000;
const LOG_EVERY: Duration = Duration::from_secs(15);

/// A bar on a terminal, and a line now and then in a log.
pub struct Progress {
    bar: ProgressBar,
    logged: Instant,
}

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{bar:24} {wide_msg}").expect("the template is valid");
        Self { bar: ProgressBar::new(TICKS).with_style(style), logged: Instant::now() }
    }

    /// `share` is from 0 to 1.
    pub fn show(&mut self, share: f64, detail: &str) {
        let left = Duration::try_from_secs_f64(self.bar.elapsed().as_secs_f64() * (1.0 - share) / share);
        let left = left.ok().filter(|_| share > 0.002).map(|left| FormattedDuration(left).to_string());
        let line =
            format!("{:.1}%, {} left; {detail}", 100.0 * share, left.as_deref().unwrap_or("unknown time"));
        if self.bar.is_hidden() && self.logged.elapsed() >= LOG_EVERY {
            self.logged = Instant::now();
            eprintln!("{line}");
        }
        self.bar.set_position((share * TICKS as f64) as u64);
        self.bar.set_message(line);
    }

    /// Clears the bar, and returns how long the job took.
    pub fn finish(self) -> FormattedDuration {
        self.bar.finish_and_clear();
        FormattedDuration(self.bar.elapsed())
    }
}
