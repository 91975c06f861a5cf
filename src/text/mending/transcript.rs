//! Makes paragraphs of the cues of subtitles and transcripts: the speech and its speakers stay, and the rest goes.

use super::time_codes::{self, duration_length, is_name, time};
use crate::text::layout::{Line, is_closed, lines};
use crate::text::spelling::is_latin;
use crate::text::{Edit, Span};

/// In bytes. A speaker's paragraph ends with the first sentence that ends a cue after this.
const PARAGRAPH: usize = 400;
const LONGEST_MARKUP: usize = 80;
const ENTITIES: [(&str, &str); 11] = [
    ("&amp;", "&"),
    ("&nbsp;", " "),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&apos;", "'"),
    ("&rsquo;", "'"),
    ("&quot;", "\""),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&lrm;", ""),
    ("&rlm;", ""),
];

/// Empty for a text that is no transcript.
pub fn join_cues(text: &str) -> Vec<Edit> {
    let lines = if time_codes::may_be_in(text) { lines(text, 0) } else { return Vec::new() };
    let Some(codes) = time_codes::find(&lines) else { return Vec::new() };
    let has_ranges = codes.iter().flatten().any(|code| code.is_range);
    // Where every cue has a line to itself, a blank line says nothing.
    let is_compact = lines.iter().any(|line| !line.after_blank);
    // Subtitles for learners have a translation under each line, which would land in the middle of its sentence.
    let translated = lines.iter().filter(|line| is_in_other_script(line.text)).count();
    let is_english = |line: &&Line| line.text.contains(is_latin) && !is_in_other_script(line.text);
    let is_bilingual = has_ranges
        && 2 * translated >= codes.iter().flatten().count()
        && 2 * lines.iter().filter(is_english).count() >= translated;
    let mut writer =
        Writer { text, edits: Vec::new(), done: 0, gap: "", paragraph: 0, speaker: "", last: String::new() };
    let (mut started, mut in_cue) = (false, false);
    for (index, (line, code)) in lines.iter().zip(&codes).enumerate() {
        let is_label = has_ranges
            && codes.get(index + 1).is_some_and(Option::is_some)
            && (!line.text.contains(' ') || started && codes[index - 1].is_none() && !lines[index + 1].after_blank)
            && (line.after_blank || line.text.bytes().all(|byte| byte.is_ascii_digit()));
        if let Some(code) = code {
            if !started {
                writer.gap = "\n\n";
            }
            (started, in_cue) = (true, true);
            if !code.speaker.is_empty() {
                writer.name(line.start + usize::from(line.text.starts_with('[')), code.speaker);
            }
            writer.speech(line.end() - code.speech.len(), code.speech, false);
        } else if !started {
            // A title stays, and the header of a WebVTT file does not.
            if !is_label && !lines[0].text.starts_with("WEBVTT") {
                writer.gap = "\n\n";
                writer.keep(line.start, line.end());
            }
        } else {
            // Between the cues of subtitles stand only their labels, comments and styles.
            in_cue &= !(has_ranges
                && is_compact
                && line.after_blank
                && codes[index - 1].is_none()
                && ["NOTE", "STYLE", "REGION"].iter().any(|word| line.text.starts_with(word)));
            let is_speech =
                duration_length(line.text) < line.text.len() && !(is_bilingual && is_in_other_script(line.text));
            if in_cue && !is_label && is_speech {
                if text[..line.start].trim_end_matches(' ').ends_with(">>") {
                    writer.turn();
                }
                writer.speech(line.start, line.text, has_ranges);
            }
        }
    }
    writer.gap = "";
    writer.skip_to(text.len());
    writer.edits
}

fn is_in_other_script(line: &str) -> bool {
    let other = line.chars().filter(|&letter| letter.is_alphabetic() && !is_latin(letter)).count();
    2 * other > line.chars().filter(|&letter| is_latin(letter)).count()
}

/// The length of the tag or the note on a sound that `rest` starts with.
fn markup_length(rest: &str, opens_sentence: bool) -> Option<usize> {
    let closer = match rest.as_bytes() {
        [b'<', b'/' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..] => b'>',
        [b'{', b'\\', ..] => b'}',
        [b'[', ..] => b']',
        [b'(', ..] => b')',
        [b'*', b'a'..=b'z' | b'A'..=b'Z' | b' ', ..] if opens_sentence => b'*',
        _ => return rest.starts_with(['♪', '♫']).then_some('♪'.len_utf8()),
    };
    let length = 2 + rest.bytes().skip(1).take(LONGEST_MARKUP).position(|byte| byte == closer)?;
    let inside = &rest[1..length - 1];
    // Round brackets inside a line may hold the speaker's own words.
    let is_shouted = inside.len() > 5 && !inside.contains(char::is_lowercase);
    let is_note = (opens_sentence || is_shouted) && !inside.contains(|c: char| c.is_ascii_digit());
    (closer != b')' || is_note || time(rest).is_some_and(|time| time.is_bracketed)).then_some(length)
}

/// Turns what is kept into edits of what is not.
struct Writer<'a> {
    text: &'a str,
    edits: Vec<Edit>,
    done: usize,
    /// What will stand for the text that is being skipped.
    gap: &'static str,
    paragraph: usize,
    speaker: &'a str,
    /// The line before, which captions that roll up the screen repeat.
    last: String,
}

impl<'a> Writer<'a> {
    fn skip_to(&mut self, start: usize) {
        if start > self.done {
            self.edits.push(Edit::new(Span::new(self.done, start), self.gap));
        }
        self.paragraph *= usize::from(self.gap.len() < 2);
        (self.done, self.gap) = (start, "");
    }

    fn keep(&mut self, start: usize, end: usize) {
        self.skip_to(start);
        (self.done, self.paragraph) = (end, self.paragraph + end - start);
    }

    fn replace(&mut self, start: usize, end: usize, text: &'static str) {
        self.keep(start, end);
        self.edits.push(Edit::new(Span::new(start, end), text));
    }

    fn turn(&mut self) {
        self.gap = "\n\n";
    }

    /// Opens a turn with the name at `start`, unless the same person goes on. One ASCII character must follow it.
    fn name(&mut self, start: usize, name: &'a str) {
        let end = start + name.len();
        if std::mem::replace(&mut self.speaker, name) != name && self.text.as_bytes().get(end).is_some_and(u8::is_ascii)
        {
            self.turn();
            self.keep(start, end);
            self.replace(end, end + 1, ": ");
        }
    }

    fn speech(&mut self, start: usize, line: &'a str, may_repeat: bool) {
        let end = start + line.len();
        let mut rest = line;
        if let Some(speech) = ["- ", "&gt;&gt; ", ">> "]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark))
            .or_else(|| rest.strip_prefix('-').filter(|speech| speech.starts_with(char::is_uppercase)))
        {
            self.turn();
            rest = speech;
        }
        let voice = rest
            .strip_prefix("<v")
            .and_then(|tag| tag.split_once('>'))
            .and_then(|(tag, speech)| Some((tag.split_once(' ')?.1, speech, 1)));
        let label = || rest.split_once(": ").filter(|(name, _)| is_name(name)).map(|(name, speech)| (name, speech, 2));
        if let Some((name, speech, mark)) = voice.or_else(label) {
            self.name(end - speech.len() - mark - name.len(), name);
            rest = speech;
        }

        // Dots at both sides of a cut say only that the sentence goes on.
        rest = rest.strip_prefix("...").or_else(|| rest.strip_prefix('…')).unwrap_or(rest);

        let (mut parts, mut from) = (Vec::new(), end - rest.len());
        let mut at = from;
        while at < end {
            let rest = &self.text[at..end];
            let entity = ENTITIES.iter().find(|(written, _)| rest.starts_with(written));
            let opens_sentence = parts.is_empty() && at == from
                || matches!(self.text.as_bytes()[from..at], [.., b'.' | b'!' | b'?', b' '] | [b' ']);
            let Some(length) = entity.map(|(written, _)| written.len()).or_else(|| markup_length(rest, opens_sentence))
            else {
                at = self.text.ceil_char_boundary(at + 1);
                continue;
            };
            parts.extend((from < at).then_some((from, at, None)));
            parts.extend(entity.map(|&(_, meant)| (at, at + length, Some(meant))));
            at += length;
            from = at;
        }
        parts.extend((from < end).then_some((from, end, None)));
        let spoken: String = parts.iter().map(|&(from, to, meant)| meant.unwrap_or(&self.text[from..to])).collect();
        let spoken = spoken.trim();
        if spoken.is_empty() || may_repeat && spoken == self.last && spoken.contains(' ') && !is_closed(spoken) {
            return;
        }
        if self.gap.is_empty() {
            let is_over =
                self.paragraph >= PARAGRAPH && is_closed(&self.last) && spoken.starts_with(char::is_uppercase);
            self.gap = if is_over { "\n\n" } else { " " };
        }
        for (from, to, meant) in parts {
            match meant {
                Some(meant) => self.replace(from, to, meant),
                None => self.keep(from, to),
            }
        }
        spoken.clone_into(&mut self.last);
    }
}
