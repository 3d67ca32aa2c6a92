//! Leaves the terminal as it was found: on return, on a panic, and on a signal to end.

use std::io::{self, stdout};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};

/// Whether the full screen is up. It is held while drawing, so that no frame follows the clean-up.
static FULL_SCREEN: Mutex<bool> = Mutex::new(false);
/// What shells report for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// While this lives, keys arrive one by one and unechoed.
pub(super) struct RawMode(());

impl RawMode {
    pub(super) fn for_a_line() -> io::Result<Self> {
        static HOOKS: Once = Once::new();
        HOOKS.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                // The panic may have come while drawing, with the lock held.
                restore(&mut FULL_SCREEN.try_lock().map_or(true, |mut is_up| std::mem::take(&mut *is_up)));
                report(panic);
            }));
            // If this fails, only a signal from outside skips the clean-up.
            let _ = ctrlc::set_handler(|| {
                let mut screen = hold_screen();
                restore(&mut screen);
                std::process::exit(INTERRUPTED);
            });
        });
        let _screen = hold_screen();
        enable_raw_mode().map(Self)
    }

    pub(super) fn for_the_full_screen() -> io::Result<Self> {
        let raw = Self::for_a_line()?;
        let mut screen = hold_screen();
        *screen = true;
        execute!(stdout(), EnterAlternateScreen)?;
        // Older Windows consoles lack it, and paste as keys.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(raw)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore(&mut hold_screen());
    }
}

pub(super) fn hold_screen() -> MutexGuard<'static, bool> {
    FULL_SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Errors are passed over, as they mean that the terminal has gone.
fn restore(is_full_screen: &mut bool) {
    if std::mem::take(is_full_screen) {
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
    }
    let _ = disable_raw_mode();
}
