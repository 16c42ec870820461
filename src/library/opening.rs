//! A text from a file or the clipboard: a record, a backup, or any of our own links.

use crate::formats::backup::{self, Backup};
use crate::formats::code::{self, CodeError};
use crate::formats::record_v1::{self, RecordError};
use crate::formats::{ParamError, fragment, link_v1};
use crate::store::import;
use crate::store::own_sets::{Keeping, MOST_SETS};
use crate::text::{Word, append};
use crate::ui::{Request, Route, ScreenContext};

/// Opens a record or a link on the table, or imports a backup: whichever the text holds.
pub fn open(text: &str, cx: &mut ScreenContext) {
    let outcome = match backup::read(text, &cx.words) {
        Some(backup) => backup.map(|backup| import_backup(backup, cx)),
        None => record_v1::read(text, &cx.words, cx.environment.next_game).map(|session| cx.play(&session)),
    };
    let Err(error) = outcome else { return };
    let link = matches!(error, RecordError { line: None, .. }).then(|| find_link(text, cx)).flatten();
    match link {
        Some(Ok(fragment)) => cx.request(Request::FollowLink(fragment)),
        Some(Err(fault)) => {
            cx.note = cx.words.text(Word::LinkNotUsed);
            append(&mut cx.note, &fault.describe(&cx.words));
        }
        None => cx.note = error.describe(&cx.words),
    }
}

/// The fragment of the first of our links in a text.
fn find_link(text: &str, cx: &ScreenContext) -> Option<Result<String, ParamError>> {
    text.split('#').skip(usize::from(text.contains('#'))).find_map(|rest| {
        let link = unwrapped_link(rest.trim_start(), cx);
        opens(&link, cx).map(|opens| opens.then_some(link)).transpose()
    })
}

/// The link that a text begins with. One that a mail has wrapped goes on at the start of the next line.
fn unwrapped_link(text: &str, cx: &ScreenContext) -> String {
    /// The whole link of the longest usual game, wrapped at 40 columns, takes fewer.
    const MOST_LINES: usize = 40;
    let mut link = String::new();
    for line in text.lines().take(MOST_LINES) {
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        let piece =
            line.split(|c: char| c.is_whitespace() || matches!(c, '"' | '<')).next().unwrap_or_default();
        let longer = format!("{link}{piece}");
        let is_sentence = piece.starts_with(char::is_uppercase)
            || (piece != line && piece.starts_with(char::is_alphabetic));
        let is_foreign = !piece.contains(['&', '=']) && (is_sentence || opens(&longer, cx).is_err());
        if is_foreign && opens(&link, cx) == Ok(true) {
            break;
        }
        link = longer;
        if piece.is_empty() || piece != line {
            break;
        }
    }
    link
}

/// Whether a fragment opens a game or a screen, or why it cannot.
fn opens(link: &str, cx: &ScreenContext) -> Result<bool, ParamError> {
    let params = fragment::read(link)?;
    let game = link_v1::read(&params, cx.own_game.seats().lineup(), cx.environment.next_game)?;
    match Route::from_link(&params)? {
        Some(route) if route.code().is_some_and(|text| code::contents(text) == Err(CodeError::Damaged)) => {
            Err(ParamError::GameCutOff)
        }
        route => Ok(route.is_some() || game.is_some()),
    }
}

fn import_backup(backup: Backup, cx: &mut ScreenContext) {
    let imported = import::import(&mut cx.store, &mut cx.archive, backup);
    cx.note = cx.words.plural(Word::BackupAdded, imported.added, &[]);
    if imported.known > 0 {
        append(&mut cx.note, &cx.words.plural(Word::BackupKnown, imported.known, &[]));
    }
    for (keeping, word) in [(Keeping::Kept, Word::BackupSets), (Keeping::NoRoom, Word::BackupSetsLeft)] {
        let names: Vec<_> =
            imported.sets.iter().filter(|set| set.1 == keeping).take(MOST_SETS).map(|set| &set.0).collect();
        if !names.is_empty() {
            append(&mut cx.note, &cx.words.fill(word, &[("names", &cx.words.list(names))]));
        }
    }
    if imported.from_other_seat > 0 {
        append(&mut cx.note, &cx.words.text(Word::BackupOtherSeat));
    }
}
