//! Reads a record one character at a time, blind to what mail, chats and editors do to text: case,
//! spaces, line breaks, kinds of dash, and the `>` of a reply.

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

/// Whether a character of a name is read back as it is written.
pub fn is_literal(c: char) -> bool {
    c == ' ' || !(c == '%' || is_quote(c) || is_space(c) || is_invisible(c) || is_undecoded(c))
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{85}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{3000}')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether a character is what a file in another encoding leaves when it is read as UTF-8.
pub fn is_undecoded(c: char) -> bool {
    matches!(c, '\0' | char::REPLACEMENT_CHARACTER)
}

/// A character in lower case, or a plain dash for any kind of dash.
fn plain(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '−' | '→' => '-',
        _ => c.to_ascii_lowercase(),
    }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    /// The next character that counts, in lower case and with a plain dash.
    pub fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(|c| is_space(c) || is_invisible(c) || c == '>');
        self.rest.chars().next().map(plain)
    }

    fn next_as_typed(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// Passes these words if they come next.
    pub fn eat(&mut self, words: &str) -> bool {
        self.peek();
        let mut ahead = *self;
        let mut letters = words.chars().filter(|&c| c != ' ').map(|c| c.to_ascii_lowercase());
        let is_there = letters.all(|c| ahead.peek() == Some(c) && ahead.next_as_typed().is_some());
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// Passes the first of these that comes next.
    pub fn eat_any(&mut self, choices: &[&str]) -> bool {
        choices.iter().any(|words| self.eat(words))
    }

    /// Passes any number of these marks, and says whether there was one.
    pub fn eat_marks(&mut self, marks: &str) -> bool {
        let mut has_mark = false;
        while self.peek().is_some_and(|next| marks.chars().any(|mark| mark == next)) {
            self.next_as_typed();
            has_mark = true;
        }
        has_mark
    }

    /// Passes this very number if it comes next. A gap may part its digits, or part it from the next number.
    pub fn eat_number(&mut self, number: u8) -> bool {
        self.peek();
        let digits = number.to_string();
        let mut ahead = *self;
        let is_whole = ahead.eat(&digits) && !ahead.is_at_digit();
        // In `20-2 1. L2`, the 1 is the next turn's number.
        let is_there = is_whole && (self.rest.starts_with(&digits) || !{ ahead }.eat_marks(".):"));
        if is_there {
            *self = ahead;
        }
        is_there
    }

    fn is_at_digit(self) -> bool {
        self.rest.as_bytes().first().is_some_and(u8::is_ascii_digit)
    }

    /// Whether the digits that come next have a space among them, so that `1 3` could be one number or two.
    pub fn has_spaced_digits(mut self) -> bool {
        self.peek();
        while self.is_at_digit() {
            self.next_as_typed();
        }
        self.rest = self.rest.trim_start_matches(|c| is_space(c) && !matches!(c, '\n' | '\r'));
        self.is_at_digit()
    }

    /// Passes everything up to and including these words, if they come at all.
    pub fn seek(&mut self, words: &str) -> bool {
        while !self.eat(words) {
            if self.next_as_typed().is_none() {
                return false;
            }
        }
        true
    }

    /// The number of up to so many digits that comes next.
    pub fn number(&mut self, most_digits: usize) -> Option<u8> {
        let mut number = None;
        for _ in 0..most_digits {
            let Some(digit @ '0'..='9') = self.peek() else { break };
            number = Some(number.unwrap_or(0u8).saturating_mul(10).saturating_add(digit as u8 - b'0'));
            self.next_as_typed();
        }
        number
    }

    /// The name that comes next: empty if none does, and `None` if its quotes do not end. With no quotes it runs to the
    /// end of the line, or to the label.
    pub fn name(&mut self, next_label: &str) -> Option<String> {
        let mut bytes = Vec::new();
        let mut follows_break = false;
        let mut ahead = *self;
        if !ahead.peek().is_some_and(is_quote) {
            while !(self.rest.starts_with(['\n', '\r']) || { *self }.eat(next_label)) {
                bytes.extend(self.next_as_typed()?.encode_utf8(&mut [0; 4]).bytes());
            }
            // These end the line, and not the name. A full stop can be a name's own, as in “Jr.”.
            while matches!(bytes[..], [.., b' ' | b',' | b';'] | [b'.'] | [b' ', b'.']) {
                bytes.pop();
            }
        } else {
            *self = ahead;
            self.next_as_typed();
            while let c = self.next_as_typed()?
                && !is_quote(c)
            {
                follows_break = matches!(c, '\n' | '\r') || (follows_break && (is_space(c) || c == '>'));
                let escape =
                    self.rest.get(..2).filter(|_| c == '%').and_then(|hex| u8::from_str_radix(hex, 16).ok());
                match escape {
                    Some(byte) => {
                        bytes.push(byte);
                        self.rest = self.rest.get(2..)?;
                    }
                    None if is_invisible(c) => {}
                    None if is_space(c) || follows_break => bytes.push(b' '),
                    None => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
                }
            }
        }
        String::from_utf8(bytes).ok()
    }

    /// What is left of the line, as it was typed.
    pub fn rest_of_line(self) -> &'a str {
        self.rest.split(['\n', '\r']).next().unwrap_or_default()
    }

    /// The line that it has reached, counting from 1; at the end, the last line with anything on it.
    pub fn line(self) -> usize {
        let passed = self.text.get(..self.text.len() - self.rest.len()).unwrap_or_default();
        let passed = if self.rest.is_empty() { passed.trim_ascii_end() } else { passed };
        let count = |mark| passed.bytes().filter(|&byte| byte == mark).count();
        1 + if count(b'\n') > 0 { count(b'\n') } else { count(b'\r') }
    }
}
