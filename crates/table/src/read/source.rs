//! A window on a stream of text, which knows its line number and never holds much over one row.

use super::decode::Decoder;
use super::fault::Fault;
use crate::BYTE_ORDER_MARK;
use crate::limits::MAX_ROW_BYTES;

pub(super) struct Source<'r> {
    decoder: Decoder<'r>,
    buffer: Vec<u8>,
    at: usize,
    has_more: bool,
    follows_return: bool,
    /// The rest of a line that was refused is still to be passed over.
    is_in_long_line: bool,
    /// Of the start of [`Self::rest`], from 1.
    pub(super) line: u64,
}

pub(super) fn line_length(text: &[u8]) -> Option<usize> {
    memchr::memchr2(b'\n', b'\r', text)
}

impl<'r> Source<'r> {
    pub(super) fn new(decoder: Decoder<'r>) -> Self {
        Self {
            decoder,
            buffer: Vec::new(),
            at: 0,
            has_more: true,
            follows_return: false,
            is_in_long_line: false,
            line: 1,
        }
    }

    pub(super) fn rest(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    pub(super) fn bytes_read(&self) -> u64 {
        self.decoder.bytes_read
    }

    pub(super) fn guessed_encoding(&self) -> Option<&'static str> {
        self.decoder.guess
    }

    /// A source of only what is in the window, and whether that is all that is left.
    pub(super) fn look_ahead(&self) -> (Source<'_>, bool) {
        (Source::new(Decoder::of_utf8(self.rest())), !self.has_more)
    }

    /// Makes the rest at least this long, if the file is.
    pub(super) fn fill(&mut self, length: usize) -> Result<(), Fault> {
        if self.has_more && self.rest().len() < length {
            self.buffer.drain(..std::mem::take(&mut self.at));
            while self.has_more && self.buffer.len() < length {
                self.has_more = self.decoder.read_into(&mut self.buffer)?;
            }
        }
        Ok(())
    }

    /// Widens the window until `find`, which is told whether it sees all that is left, finds
    /// something. `None` if it has not within the limit on a row.
    pub(super) fn find<T>(
        &mut self,
        mut find: impl FnMut(&[u8], bool) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        loop {
            let seen = &self.rest()[..self.rest().len().min(MAX_ROW_BYTES + 1)];
            let found = find(seen, !self.has_more && seen.len() <= MAX_ROW_BYTES);
            if found.is_some() || !self.has_more || seen.len() > MAX_ROW_BYTES {
                return Ok(found);
            }
            // Doubling keeps the searches, taken together, linear.
            self.fill((2 * seen.len()).min(MAX_ROW_BYTES) + 1)?;
        }
    }

    pub(super) fn consume(&mut self, length: usize) {
        let passed = &self.buffer[self.at..self.at + length];
        for place in memchr::memchr2_iter(b'\n', b'\r', passed) {
            let follows_return = place
                .checked_sub(1)
                .map_or(self.follows_return, |before| passed[before] == b'\r');
            self.line += u64::from(passed[place] == b'\r' || !follows_return);
        }
        self.follows_return = passed
            .last()
            .map_or(self.follows_return, |&last| last == b'\r');
        self.at += length;
    }

    /// As [`Self::consume`], for some text that is known to have no line break.
    pub(super) fn consume_in_line(&mut self, length: usize) {
        self.follows_return &= length == 0;
        self.at += length;
    }

    /// Passes over what `is_skipped` accepts, byte-order marks and Markdown fences. False at the end.
    pub(super) fn skip(&mut self, is_skipped: impl Fn(u8) -> bool) -> Result<bool, Fault> {
        loop {
            self.fill(BYTE_ORDER_MARK.len())?;
            let rest = self.rest();
            let length = if rest.is_empty() {
                return Ok(false);
            } else if self.is_in_long_line || rest.starts_with(b"```") {
                let (end, all) = (line_length(rest), rest.len());
                self.is_in_long_line = end.is_none();
                end.unwrap_or(all)
            } else if rest.starts_with(BYTE_ORDER_MARK) {
                BYTE_ORDER_MARK.len()
            } else if is_skipped(rest[0]) {
                rest.iter().take_while(|&&byte| is_skipped(byte)).count()
            } else {
                return Ok(true);
            };
            self.consume(length);
        }
    }

    /// The length of the line that comes next, or `None` if it is past the limit.
    pub(super) fn next_line(&mut self) -> Result<Option<usize>, Fault> {
        self.find(|rest, is_all| line_length(rest).or(is_all.then_some(rest.len())))
    }

    /// Gives up on the line that comes next.
    pub(super) fn abandon_line(&mut self) {
        self.is_in_long_line = true;
    }
}
