//! JSON text that is quick to write, and safe to print.

/// Few texts need an escape, and it is far quicker to look for one than to write them a byte at a time.
pub(crate) fn write_string(line: &mut Vec<u8>, text: &str) -> serde_json::Result<()> {
    let is_special = |byte: u8| (byte < b' ') | (byte == b'"') | (byte == b'\\');
    if text.bytes().fold(false, |any, byte| any | is_special(byte)) {
        return serde_json::to_writer(line, text);
    }
    line.push(b'"');
    line.extend_from_slice(text.as_bytes());
    line.push(b'"');
    Ok(())
}

/// JSON may hold DEL and the controls from U+0080 to U+009F as they are, and a terminal would obey them.
pub fn escape_json_controls(json: &mut Vec<u8>) {
    const DELETE: u8 = 0x7f;
    /// In UTF-8, the first byte of each character from U+0080 to U+00BF.
    const LEAD: u8 = 0xc2;
    let Some(first) = memchr::memchr2(DELETE, LEAD, json) else {
        return;
    };
    let tail = json.split_off(first);
    let mut rest = &tail[..];
    loop {
        rest = match rest {
            [code @ DELETE, rest @ ..] | [LEAD, code @ 0x80..=0x9f, rest @ ..] => {
                json.extend(format!("\\u{code:04x}").bytes());
                rest
            }
            [byte, rest @ ..] => {
                json.push(*byte);
                rest
            }
            [] => return,
        };
    }
}
