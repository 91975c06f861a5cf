//! Finds the time codes of subtitles and transcripts, and tells them from the times of a timetable.

use crate::text::layout::Line;

pub const FEWEST_CODES: usize = 3;
/// In seconds. Times that share their lines with text and lie further apart are a list of chapters.
const LONGEST_CUE: u32 = 45;
/// No timetable has so many entries, so close together.
const QUICK_CUES: (usize, u32) = (8, 9);

#[derive(Clone, Copy)]
pub struct TimeCode<'a> {
    time: Time<'a>,
    /// It has an end too, as only subtitles do.
    pub is_range: bool,
    /// The name before it, as in "Ann Lee  0:03" or "[Ann Lee] 10:01:15", and the speech after it. Either may be empty.
    pub speaker: &'a str,
    pub speech: &'a str,
}

/// Whether it is worth looking at the lines.
pub fn may_be_in(text: &str) -> bool {
    let bytes = text.as_bytes();
    let in_time = |&at: &usize| at > 0 && matches!(bytes[at - 1..], [b'0'..=b'9', _, b'0'..=b'5', b'0'..=b'9', ..]);
    memchr::memchr_iter(b':', bytes).filter(in_time).nth(1).is_some()
}

/// Each line's time code, if the lines are a transcript.
pub fn find<'a>(lines: &[Line<'a>]) -> Option<Vec<Option<TimeCode<'a>>>> {
    let mut codes: Vec<_> = lines.iter().map(|line| time_code(line.text)).collect();
    let ranges = codes.iter().flatten().filter(|code| code.is_range).count();
    if ranges > 0 && 8 * ranges >= lines.len() {
        // Subtitles may well speak of a time.
        codes.iter_mut().for_each(|code| *code = code.filter(|code| code.is_range));
        return Some(codes);
    }
    let found: Vec<_> = codes.iter().flatten().collect();
    let steps = || found.windows(2).map(|pair| pair[1].time.seconds.checked_sub(pair[0].time.seconds));
    let mostly_within = |seconds: u32| 2 * steps().flatten().filter(|&step| step <= seconds).count() >= found.len();
    let first = found.first()?;
    let starts_early = first.time.starts_recording();
    // An excerpt may start anywhere. Verses are counted one by one, and a timetable's lines do not run on.
    let runs_on = |(line, code): &(&Line, &Option<TimeCode>)| {
        code.map_or(line.text, |code| code.speech).starts_with(char::is_lowercase)
    };
    let is_excerpt = mostly_within(QUICK_CUES.1)
        && !mostly_within(1)
        && 4 * lines.iter().zip(&codes).filter(runs_on).count() >= found.len();
    let is_transcript = found.len() >= FEWEST_CODES
        && 6 * found.len() >= lines.len()
        && 10 * steps().filter(Option::is_none).count() < found.len()
        && if first.speech.is_empty() {
            // A meeting tool gives each speaker with the time of day.
            let is_meeting = first.time.has_hours && !first.speaker.is_empty() && mostly_within(LONGEST_CUE);
            starts_early || is_excerpt || is_meeting || found.len() >= QUICK_CUES.0 && mostly_within(QUICK_CUES.1)
        } else {
            is_excerpt
                || starts_early
                    && (mostly_within(LONGEST_CUE) && first.time.seconds < 60
                        || first.time.has_hours && first.speech.contains(": "))
        };
    is_transcript.then_some(codes)
}

fn time_code(line: &str) -> Option<TimeCode<'_>> {
    if let Some(start) = time(line) {
        let end_after = |mark: &str| time(start.rest.trim_start().strip_prefix(mark)?.trim_start());
        let range_end = end_after("-->").or_else(|| end_after(",").filter(|_| start.has_hours));
        // A timetable gives its ends after a dash as well.
        let rest = range_end.or_else(|| end_after("-")).or_else(|| end_after("–")).unwrap_or(start).rest;
        let spoken_time = duration_length(rest);
        let speech = rest[spoken_time..].trim_start_matches([' ', '\t', '-', '–', ':']);
        let is_setting = |word: &str| range_end.is_some() && word.trim_end_matches(':').contains(':');
        let speech = if speech.split(' ').next().is_some_and(is_setting) { "" } else { speech };
        let stands_apart =
            spoken_time > 0 || rest.is_empty() || rest.starts_with([' ', '\t']) || rest.starts_with(": ");
        return stands_apart.then_some(TimeCode { time: start, is_range: range_end.is_some(), speaker: "", speech });
    }
    let (name, last) = line.rsplit_once([' ', '\t'])?;
    let time = time(last).filter(|time| matches!(time.rest, "" | ":"))?;
    let name = name.trim_end();
    let speaker = name.strip_prefix('[').and_then(|name| name.strip_suffix(']')).unwrap_or(name);
    is_name(speaker).then_some(TimeCode { time, is_range: false, speaker, speech: "" })
}

/// The length of the "1 minute, 5 seconds" that `text` starts with. A video site writes it after each time, for screen
/// readers, and a copy may have no space on either side of it.
pub fn duration_length(text: &str) -> usize {
    let mut rest = text;
    for unit in [" hour", " minute", " second"] {
        let part = if rest.len() < text.len() { rest.strip_prefix(", ").unwrap_or_default() } else { rest };
        let (number, after) = part.split_at(digits(part));
        let after = after.strip_prefix(unit).filter(|_| !number.is_empty());
        rest =
            after.and_then(|after| if number == "1" { Some(after) } else { after.strip_prefix('s') }).unwrap_or(rest);
    }
    text.len() - rest.len()
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// "Ann Lee", "DR. LEE" or "Speaker 2".
pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.split(' ').count() <= 4
        && text.split(' ').all(|word| word.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit()))
}

/// "1:05", "[0:01:05]" or "00:01:05,250".
#[derive(Clone, Copy)]
pub struct Time<'a> {
    pub seconds: u32,
    has_hours: bool,
    pub is_bracketed: bool,
    /// What follows it.
    pub rest: &'a str,
}

impl Time<'_> {
    pub fn starts_recording(&self) -> bool {
        self.seconds < if self.has_hours { 3600 } else { 60 }
    }
}

/// The time that `text` starts with.
pub fn time(text: &str) -> Option<Time<'_>> {
    let opened = text.strip_prefix(['[', '(']);
    let text = opened.unwrap_or(text);
    let (first, mut rest) = text.split_at(digits(text));
    let (mut seconds, mut parts) = (first.parse::<u32>().ok().filter(|_| first.len() <= 3)?, 1);
    while let Some(part) = rest.strip_prefix(':').filter(|part| parts < 4 && digits(part) >= 2) {
        (seconds, parts, rest) = (60 * seconds + part[..2].parse::<u32>().ok()?, parts + 1, &part[2..]);
    }
    if let Some(fraction) = rest.strip_prefix(['.', ',']).filter(|after| digits(after) > 0) {
        rest = &fraction[digits(fraction)..];
    }
    let closed = rest.strip_prefix([']', ')']);
    let is_bracketed = opened.and(closed).is_some();
    matches!(parts, 2 | 3).then(|| Time { seconds, has_hours: parts == 3, is_bracketed, rest: closed.unwrap_or(rest) })
}
