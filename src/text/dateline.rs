//! The place, date or agency that a news story puts before its first words: "OSLO, May 4 (Reuters) -".

use super::boundaries::Passage;
use super::{Class, Shape, WordKind};

const LONGEST_DATELINE: usize = 16;
const LONGEST_AGENCY: usize = 4;
const SHORTEST_STORY: usize = 6;

/// The number of tokens in the dateline that a paragraph starts with.
pub fn dateline_length(paragraph: &Passage) -> Option<usize> {
    let is = |index: usize, key: &str| paragraph.is(index, |word| word.is(key));
    let is_number = |index: usize| paragraph.is(index, |word| word.kind == WordKind::Number);
    let fits = |index: usize| {
        paragraph.has(index, Shape::CAPITAL)
            || is_number(index)
            || [",", "(", ")", ".", "-", "/", "'s", "de"].iter().any(|key| is(index, key))
    };
    let head = (0..LONGEST_DATELINE).take_while(|&index| fits(index)).count();
    let bracket = (0..head).find(|&index| is(index, "("));
    let agency_end = bracket
        .filter(|&open| paragraph.has(open + 1, Shape::CAPITAL) && !paragraph.is_in(open + 1, Class::CALENDAR))
        .and_then(|open| (open + 2..head.min(open + 2 + LONGEST_AGENCY)).find(|&index| is(index, ")")));
    let length = if is(head, "—") && agency_end.is_none_or(|end| end + 1 == head) {
        let is_shouted =
            paragraph.has(0, Shape::INNER_CAPITAL) && paragraph.is(0, |word| word.length > 2) && !is_number(0);
        let is_dated = (0..head).any(|index| paragraph.is_in(index, Class::CALENDAR) && is_number(index + 1));
        let is_aside = (head + 1..head + 8).any(|index| is(index, "—"));
        (agency_end.is_some() || (is_shouted || is_dated) && !is_aside && bracket.is_none()).then_some(head + 1)?
    } else {
        // "Tokyo (CNN) Police say" has no dash. In "World Bank (WB) President Lee" the bracket only shortens a name.
        let (open, next) = (bracket?, agency_end? + 1);
        let initial = |index: usize| paragraph.vocabulary.key(paragraph.tokens[index].word).bytes().next();
        let is_agency =
            paragraph.has(open + 1, Shape::INNER_CAPITAL) && !is(0, "the") && initial(0) != initial(open + 1);
        (open == 0 || is_agency || paragraph.starts_sentence(next)).then_some(next)?
    };
    let starts_story = paragraph.has(length, Shape::CAPITAL) || is(length, "“") || is_number(length);
    (starts_story && paragraph.tokens.len() >= length + SHORTEST_STORY).then_some(length)
}
