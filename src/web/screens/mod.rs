//! The screens' program in the page. It fills `#screens` with the dialog on show.

mod environment;
mod input;
mod mount;
mod program;

use super::platform::crash;
use super::runtime::Program;
use crate::shell::screens::ScreenMessage;
use crate::ui::Request;
use program::ScreensProgram;

/// Starts the screens, and tells the table that they are ready.
pub fn start() {
    crash::report_panics();
    let program = ScreensProgram::start();
    input::listen(program);
    program.send(ScreenMessage::Command(Request::Ready.into()));
}
