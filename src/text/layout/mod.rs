//! Finds a document's blocks: from the caller, from Markdown's marks, or from the way its lines break.

mod lines;
mod run_in;
mod wrapping;

use super::spelling::is_blank;
use super::{BlockKind, MarkedBlock, Span};
use crate::error::{Error, Result};
use crate::lexicon::Lexicon;
pub(super) use lines::{Line, lines};
use lines::{Opening, opening};
use std::ops::Range;
use wrapping::Wrapping;
pub(super) use wrapping::is_closed;

/// A block before its words are read.
pub struct Region {
    pub span: Span,
    /// Where its words start, after any marker.
    pub body: usize,
    pub kind: BlockKind,
    /// The kind is a guess, which the block's words may correct.
    pub guessed: bool,
}

/// Refuses blocks that are not ordered spans of `text`.
pub fn check_blocks(text: &str, marked: &[MarkedBlock]) -> Result<()> {
    let mut done = 0;
    for (index, block) in marked.iter().enumerate() {
        if text.get(block.span.range()).is_none() {
            return Err(Error::bad_input(format!("block {index} is not a span of its text")));
        }
        if std::mem::replace(&mut done, block.span.end) > block.span.start {
            return Err(Error::bad_input(format!("block {index} starts before the end of the block before it")));
        }
    }
    Ok(())
}

/// The blocks of `text`. Whatever `marked` does not cover is worked out from the text.
pub fn regions(text: &str, marked: &[MarkedBlock], lexicon: Lexicon) -> Vec<Region> {
    let (mut regions, mut done) = (Vec::new(), 0);
    for block in marked {
        let Range { start, end } = block.span.range();
        find_regions(text, done..start, lexicon, &mut regions);
        let trimmed = text[start..end].trim_start_matches(is_blank);
        let (start, trimmed) = (end - trimmed.len(), trimmed.trim_end_matches(is_blank));
        let marker = opening(trimmed).filter(|(mark, _)| matches!(mark, Opening::Bullet | Opening::Enumerator));
        let body = start + marker.map_or(0, |(_, length)| length);
        regions.push(Region { span: Span::new(start, start + trimmed.len()), body, kind: block.kind, guessed: false });
        done = end;
    }
    find_regions(text, done..text.len(), lexicon, &mut regions);
    regions
}

fn find_regions(text: &str, range: Range<usize>, lexicon: Lexicon, regions: &mut Vec<Region>) {
    let lines = lines(&text[range.clone()], range.start);
    let wrapping = Wrapping::of(&lines, lexicon);
    let mut rest = &lines[..];
    let mut unclosed_fence = false;
    while let Some(first) = rest.first() {
        let (mark, skip) = opening(first.text).map_or((None, 0), |(mark, skip)| (Some(mark), skip));
        let (kind, mut count) = match mark {
            Some(Opening::Fence) if !unclosed_fence => {
                let length = fenced_length(rest);
                unclosed_fence = length.is_none();
                (BlockKind::Code, length.unwrap_or(1))
            }
            Some(Opening::Rule) if first.start == 0 => (BlockKind::Other, front_matter_length(rest).unwrap_or(1)),
            Some(Opening::Fence | Opening::Rule | Opening::TableRow) => (BlockKind::Other, 1),
            Some(Opening::Heading) => (BlockKind::Heading, 1),
            Some(Opening::Bullet | Opening::Enumerator) => (BlockKind::Item, flowing_length(rest, &wrapping, true)),
            None => (BlockKind::Paragraph, flowing_length(rest, &wrapping, false)),
        };
        let span = Span::new(first.start, rest[count - 1].end());
        let guessed = matches!(kind, BlockKind::Paragraph | BlockKind::Item);
        let mut region = Region { span, body: first.start + skip, kind, guessed };
        if count == 1 && mark.is_none() && rest.get(1).is_some_and(is_underline) {
            (region.kind, region.guessed, count) = (BlockKind::Heading, false, 2);
        }
        rest = &rest[count..];
        if kind == BlockKind::Item {
            region = split_run_in_items(text, region, rest.first(), regions);
        }
        regions.push(region);
    }
}

/// Adds all but the last of the items that run on in `region`, and gives the last.
fn split_run_in_items(text: &str, mut region: Region, next_line: Option<&Line>, regions: &mut Vec<Region>) -> Region {
    while let Some(marker) = run_in::successor(&text[region.span.start as usize..region.body]) {
        let body = &text[region.body..region.span.end as usize];
        let has_own_line = next_line.is_some_and(|line| line.text.starts_with(&marker));
        let Some(at) = run_in::find_marker(body, &marker).filter(|_| !has_own_line) else { break };
        let end = region.body + body[..at].trim_end_matches(is_blank).len();
        regions.push(Region { span: Span::new(region.span.start as usize, end), ..region });
        region.span.start = (region.body + at) as u32;
        region.body += at + marker.len();
    }
    region
}

fn is_underline(line: &Line) -> bool {
    !line.after_blank && line.text.len() >= 3 && line.text.bytes().all(|byte| byte == b'=' || byte == b'-')
}

fn fenced_length(lines: &[Line]) -> Option<usize> {
    lines[1..].iter().position(|line| line.text.starts_with(&lines[0].text[..3])).map(|inner| inner + 2)
}

/// Markdown's `key: value` lines between two rules.
fn front_matter_length(lines: &[Line]) -> Option<usize> {
    let inner = lines[1..].iter().take_while(|line| !line.after_blank).position(|line| line.text == "---")?;
    lines[1].text.contains(':').then_some(inner + 2)
}

/// How many of `lines` make one paragraph or list item.
fn flowing_length(lines: &[Line], wrapping: &Wrapping, is_item: bool) -> usize {
    let goes_on = |index: usize| {
        let (line, next) = (&lines[index], &lines[index + 1]);
        match opening(next.text) {
            None => {
                // A paragraph's last line can be full by chance, and a heading or the end of a list follow it.
                let is_alone = |after: &Line| {
                    !after.after_blank && !is_closed(next.text) && !wrapping.continues(next, after, true)
                };
                wrapping.continues(line, next, index == 0)
                    && !(is_closed(line.text)
                        && (is_item && next.indent <= lines[0].indent || lines.get(index + 2).is_some_and(is_alone)))
            }
            // "…rose to\n12. The next year" is no list.
            Some((Opening::Enumerator, _)) => {
                !is_item
                    && !next.after_blank
                    && !is_closed(line.text)
                    && !next.text.starts_with("1.")
                    && wrapping.is_full(line, next)
            }
            Some(_) => false,
        }
    };
    1 + (0..lines.len() - 1).take_while(|&index| goes_on(index)).count()
}
