//! Turns a person's own wording of a sentence into edits, so that the words that stay keep their places in the source.

use super::reread;
use crate::annotate::SentenceView;
use crate::text::{Edit, EditKind, Span};

/// Sentences whose lengths in tokens multiply to more than this are not aligned.
const MOST_PAIRS: usize = 100_000;

/// The edits that make a sentence read as `wording`, with its white space collapsed.
pub fn edits_for(sentence: SentenceView, wording: &str) -> Vec<Edit> {
    let (corpus, found) = (sentence.text, &sentence.text.sentences[sentence.index]);
    let (source, whole) = (&corpus.sources[found.document as usize].text, found.span);
    let made_by = |edits: &[Edit]| corpus.edited(sentence.index, edits).text;
    let own = |span: Span, text: &str| Edit { kind: EditKind::Own, ..Edit::new(span, text.to_owned()) };
    let wording = wording.split_whitespace().collect::<Vec<_>>().join(" ");
    if wording == made_by(&[]) {
        return Vec::new();
    }
    // Tidying gives a transcript's sentence a full stop, which no edit takes away.
    let new = wording.strip_suffix(&made_by(&[own(whole, "")])).unwrap_or(&wording);

    let old_tokens: Vec<Span> = sentence.tokens().map(|token| token.token().span).collect();
    let new_tokens: Vec<Span> = reread(corpus, new.to_owned())
        .map_or_else(Vec::new, |read| read.tokens.iter().map(|token| token.span).collect());
    let is_same = |old: Span, token: Span| old.start < old.end && source[old.range()] == new[token.range()];
    let mut shared = common_subsequence(&old_tokens, &new_tokens, &is_same);
    shared.push((Span { start: whole.end, ..whole }, Span::new(new.len(), new.len())));

    let (mut edits, mut done) = (Vec::new(), (whole.start, 0));
    for (old, token) in shared {
        let (mut gap, mut text) = (Span { start: done.0, end: old.start }, &new[done.1..token.start as usize]);
        done = (old.end, token.end as usize);
        if text == " " && gap.start < gap.end && source[gap.range()].trim().is_empty() {
            continue;
        }
        if text.starts_with(' ') && source[gap.range()].starts_with(' ') {
            (gap.start, text) = (gap.start + 1, &text[1..]);
        }
        if text.ends_with(' ') && source[gap.range()].ends_with(' ') {
            (gap.end, text) = (gap.end - 1, &text[..text.len() - 1]);
        }
        edits.extend((source[gap.range()] != *text).then(|| own(gap, text)));
    }
    // Tidying may change a word or a space that was taken to stay.
    if made_by(&edits) == wording { edits } else { vec![own(whole, new)] }
}

/// A longest one, as pairs in order.
fn common_subsequence(old: &[Span], new: &[Span], is_same: &dyn Fn(Span, Span) -> bool) -> Vec<(Span, Span)> {
    let (mut pairs, width) = (Vec::new(), new.len() + 1);
    if old.len().saturating_mul(new.len()) > MOST_PAIRS {
        return pairs;
    }
    // By place in each, the length for what is left of them.
    let mut lengths = vec![0u32; (old.len() + 1) * width];
    for row in (0..old.len()).rev() {
        for column in (0..new.len()).rev() {
            let at = row * width + column;
            lengths[at] = match is_same(old[row], new[column]) {
                true => lengths[at + width + 1] + 1,
                false => lengths[at + width].max(lengths[at + 1]),
            };
        }
    }
    let (mut row, mut column) = (0, 0);
    while row < old.len() && column < new.len() {
        let at = row * width + column;
        if is_same(old[row], new[column]) {
            pairs.push((old[row], new[column]));
            (row, column) = (row + 1, column + 1);
        } else if lengths[at + width] >= lengths[at + 1] {
            row += 1;
        } else {
            column += 1;
        }
    }
    pairs
}
