//! The place, date or agency that a news story puts before its first words: "OSLO, May 4 (Reuters) -".

use super::boundaries::Passage;
use super::{Class, Shape, WordKind};

const LONGEST_DATELINE: usize = 16;
const SHORTEST_STORY: usize = 6;

/// The number of tokens in the dateline that a paragraph starts with.
pub fn dateline_length(paragraph: &Passage) -> Option<usize> {
    let is_mark = |index: usize, key: &str| paragraph.is(index, |word| word.is(key));
    let fits = |index: usize| {
        paragraph.has(index, Shape::CAPITAL)
            || paragraph.is(index, |word| word.kind == WordKind::Number)
            || [",", "(", ")", ".", "-", "/", "'s", "de"].iter().any(|key| is_mark(index, key))
    };
    let head = (0..LONGEST_DATELINE).take_while(|&index| fits(index)).count();
    let agency_end = (2..head)
        .find(|&index| is_mark(index, ")") && (is_mark(index - 2, "(") || index > 2 && is_mark(index - 3, "(")));
    let length = if is_mark(head, "—") {
        let is_shouted = paragraph.has(0, Shape::INNER_CAPITAL)
            && paragraph.is(0, |word| word.length > 2 && word.kind == WordKind::Word);
        let is_dated = (0..head).any(|index| {
            paragraph.is_in(index, Class::CALENDAR) && paragraph.is(index + 1, |word| word.kind == WordKind::Number)
        });
        let is_aside = (head + 1..paragraph.tokens.len().min(head + 8)).any(|index| is_mark(index, "—"));
        (agency_end.is_some() || (is_shouted || is_dated) && !is_aside && !(0..head).any(|index| is_mark(index, "(")))
            .then_some(head + 1)?
    } else {
        // "(CNN)The" has no dash.
        agency_end
            .map(|end| end + 1)
            .filter(|&next| is_mark(0, "(") || !paragraph.has(next, Shape::SPACED) || paragraph.starts_sentence(next))?
    };
    let starts_story = paragraph.has(length, Shape::CAPITAL)
        || paragraph.is(length, |word| word.is("“") || word.kind == WordKind::Number);
    (starts_story && paragraph.tokens.len() >= length + SHORTEST_STORY).then_some(length)
}
