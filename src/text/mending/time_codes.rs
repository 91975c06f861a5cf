//! Finds the time codes of subtitles and transcripts, and tells them from the times of a timetable.

use crate::text::layout::Line;

const FEWEST_CODES: usize = 3;
/// In seconds. Times that share their lines with text and lie further apart are a list of chapters.
const LONGEST_CUE: u32 = 45;
/// No timetable has so many entries, so close together.
const QUICK_CUES: (usize, u32) = (8, 9);

#[derive(Clone, Copy)]
pub struct TimeCode<'a> {
    seconds: u32,
    /// It has an end too, as only subtitles do.
    pub is_range: bool,
    has_hours: bool,
    /// The name before it, as in "Ann Lee  0:03", and the speech after it. Either may be empty.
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
    let steps = || found.windows(2).map(|pair| pair[1].seconds.checked_sub(pair[0].seconds));
    let mostly_within = |seconds: u32| 2 * steps().flatten().filter(|&step| step <= seconds).count() >= found.len();
    let first = found.first()?;
    let starts_early = first.seconds < if first.has_hours { 3600 } else { 60 };
    let is_transcript = found.len() >= FEWEST_CODES
        && 6 * found.len() >= lines.len()
        && 10 * steps().filter(Option::is_none).count() < found.len()
        && if first.speech.is_empty() {
            starts_early || found.len() >= QUICK_CUES.0 && mostly_within(QUICK_CUES.1)
        } else {
            starts_early
                && (mostly_within(LONGEST_CUE) && first.seconds < 60 || first.has_hours && first.speech.contains(": "))
        };
    is_transcript.then_some(codes)
}

fn time_code(line: &str) -> Option<TimeCode<'_>> {
    if let Some((seconds, has_hours, rest)) = time(line) {
        let end = rest.trim_start().strip_prefix("-->").or_else(|| rest.strip_prefix(',').filter(|_| has_hours));
        let is_range = end.and_then(|end| time(end.trim_start())).is_some();
        let speech = if is_range { "" } else { rest.trim_start_matches([' ', '\t', '-', '–']) };
        return (is_range || !rest.starts_with(|c: char| c != ' ' && c != '\t')).then_some(TimeCode {
            seconds,
            is_range,
            has_hours,
            speaker: "",
            speech,
        });
    }
    let (name, last) = line.rsplit_once([' ', '\t'])?;
    let (seconds, has_hours, "" | ":") = time(last)? else { return None };
    let speaker = name.trim_end();
    is_name(speaker).then_some(TimeCode { seconds, is_range: false, has_hours, speaker, speech: "" })
}

/// "Ann Lee", "DR. LEE" or "Speaker 2".
pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.split(' ').count() <= 4
        && text.split(' ').all(|word| word.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit()))
}

/// The seconds of "1:05", "[0:01:05]" or "00:01:05,250", whether it has hours, and what follows it.
fn time(text: &str) -> Option<(u32, bool, &str)> {
    let text = text.strip_prefix(['[', '(']).unwrap_or(text);
    let (clock, mut rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ':').unwrap_or(text.len()));
    let (mut seconds, mut parts) = (0, 0);
    for part in clock.split(':').take(4) {
        let is_sound = part.len() == 2 || parts == 0 && part.len() <= 3;
        (seconds, parts) = (60 * seconds + part.parse::<u32>().ok().filter(|_| is_sound)?, parts + 1);
    }
    if let Some(fraction) =
        rest.strip_prefix(['.', ',']).filter(|after| after.starts_with(|c: char| c.is_ascii_digit()))
    {
        rest = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    matches!(parts, 2 | 3).then(|| (seconds, parts == 3, rest.strip_prefix([']', ')']).unwrap_or(rest)))
}
