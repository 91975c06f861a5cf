//! What is wrapped around a book or an e-mail. It reads as prose, and is known by its place.

use crate::text::{Block, BlockKind, Corpus, Junk, Word, WordKind, indices};
use std::ops::Range;

/// A section under such a heading is matter only if the book is this many times as long.
const BOOK_TO_MATTER: usize = 10;
const MATTER_HEADINGS: [&[&str]; 14] = [
    &["contents"],
    &["table", "of", "contents"],
    &["list", "of", "illustrations"],
    &["copyright"],
    &["dedication"],
    &["acknowledgements"],
    &["acknowledgments"],
    &["about", "the", "author"],
    &["about", "the", "authors"],
    &["about", "the", "publisher"],
    &["transcriber", "'s", "note"],
    &["transcriber", "'s", "notes"],
    &["colophon"],
    &["index"],
];
/// The words that head the start of a book's own text, and how many blocks may come before it.
const CHAPTERS: &[&str] = &["chapter", "prologue", "preface", "foreword"];
const MOST_FRONT_BLOCKS: usize = 80;
/// In words. A longer paragraph is the book's own.
const LONGEST_FRONT_BLOCK: u32 = 120;
const MAIL: &[&str] = &["message", "email", "mail", "communication", "transmission"];
/// A notice speaks of "this message", and has so many of these words.
const NOTICE_CUES: (usize, &[&str]) = (
    3,
    &[
        "confidential",
        "private",
        "privileged",
        "intended",
        "recipient",
        "addressee",
        "sender",
        "delete",
        "error",
        "mistake",
        "prohibited",
        "notify",
        "unauthorized",
        "unauthorised",
        "originated",
        "attachments",
    ],
);
const MAIL_HEADERS: &[&str] = &["from", "to", "cc", "sent", "date", "subject"];

impl Corpus {
    pub(super) fn mark_matter(&mut self, document: usize) {
        let source = &self.sources[document];
        let (sentences, blocks) = (indices(&source.sentences), indices(&source.blocks));
        let mut matter = self.matter_sections(blocks.clone(), sentences.len());
        if self.vocabulary.find("gutenberg").is_some() {
            matter.extend(self.around_gutenberg_text(sentences));
        }
        matter.extend(self.front_matter(blocks.clone()));
        matter.extend(self.mail_matter(blocks));
        for sentence in matter.into_iter().flatten() {
            self.sentences[sentence].junk = Some(Junk::Boilerplate);
        }
    }

    fn plain_words(&self, sentence: usize) -> impl Iterator<Item = &Word> + Clone {
        self.words_of(sentence).filter(|word| word.kind != WordKind::Mark)
    }

    fn opens_with(&self, sentence: usize, keys: &[&str]) -> bool {
        let mut words = self.plain_words(sentence);
        keys.iter().all(|key| words.next().is_some_and(|word| word.is(key)))
    }

    pub(super) fn opens_chapter(&self, sentence: usize) -> bool {
        self.plain_words(sentence).next().is_some_and(|word| word.is_any(CHAPTERS))
    }

    /// The paragraphs before a book's first chapter, if its copyright page is among them.
    fn front_matter(&self, blocks: Range<usize>) -> Vec<Range<usize>> {
        let blocks = &self.blocks[blocks];
        let is_chapter =
            |block: &Block| block.kind == BlockKind::Heading && self.opens_chapter(block.sentences.start as usize);
        let front = &blocks[..blocks.iter().take(MOST_FRONT_BLOCKS).position(is_chapter).unwrap_or(0)];
        let paragraphs =
            front.iter().filter(|block| block.kind != BlockKind::Heading).map(|block| indices(&block.sentences));
        let is_imprint = |sentence| {
            self.opens_with(sentence, &["isbn"]) || self.opens_with(sentence, &["all", "rights", "reserved"])
        };
        if !front.iter().flat_map(|block| indices(&block.sentences)).any(is_imprint) {
            return Vec::new();
        }
        let is_short = |own: &Range<usize>| {
            self.sentences[own.clone()].iter().map(|sentence| sentence.words).sum::<u32>() <= LONGEST_FRONT_BLOCK
        };
        paragraphs.take_while(is_short).collect()
    }

    fn matter_sections(&self, blocks: Range<usize>, length: usize) -> Vec<Range<usize>> {
        let sections = self.blocks[blocks].chunk_by(|_, next| next.kind != BlockKind::Heading);
        let headed = sections.filter(|section| section[0].kind == BlockKind::Heading);
        let is_matter = |section: &Range<usize>| {
            let words = self.plain_words(section.start).count();
            BOOK_TO_MATTER * section.len() <= length
                && (MATTER_HEADINGS.iter().any(|keys| keys.len() == words && self.opens_with(section.start, keys))
                    || self.opens_with(section.start, &["also", "by"]))
        };
        let spans = headed
            .map(|section| section[0].sentences.start as usize..section[section.len() - 1].sentences.end as usize);
        // The heading stays one.
        spans.filter(is_matter).map(|section| section.start + 1..section.end).collect()
    }

    /// Project Gutenberg marks where its own words end and begin again.
    fn around_gutenberg_text(&self, sentences: Range<usize>) -> Vec<Range<usize>> {
        let (mut matter, mut outside) = (Vec::new(), Some(sentences.start));
        let (mut has_ended, gutenberg) = (false, self.vocabulary.find("gutenberg"));
        for sentence in sentences.clone() {
            let tokens = self.tokens_of(sentence);
            let names_it = gutenberg.is_some_and(|name| tokens.iter().any(|token| token.word == name));
            // A marker opens its sentence or follows a row of stars.
            let has_marker = |verb: &str| {
                names_it
                    && (0..tokens.len()).any(|at| {
                        self.word(&tokens[at]).is(verb)
                            && (at == 0 || self.word(&tokens[at - 1]).is("*"))
                            && tokens.get(at + 1).is_some_and(|token| self.word(token).is("of"))
                            && tokens[at..].iter().take(5).any(|token| self.word(token).is("gutenberg"))
                    })
            };
            // Its oldest files have no marker but the end of their licence.
            let ends_licence = self.opens_with(sentence, &["end", "the", "small", "print"]);
            if ends_licence || has_marker("start") {
                let after = self.blocks[self.sentences[sentence].block as usize].sentences.end as usize;
                let has_credit = after < sentences.end
                    && (self.opens_with(after, &["produced", "by"])
                        || self
                            .plain_words(after)
                            .take(8)
                            .any(|word| word.is_any(&["etext", "prepared", "transcribed"])));
                matter
                    .extend(has_credit.then(|| indices(&self.blocks[self.sentences[after].block as usize].sentences)));
                matter.push(outside.take().unwrap_or(sentence)..if ends_licence { after } else { sentence + 1 });
                has_ended = false;
            } else if !has_ended && has_marker("end") {
                (outside, has_ended) = (Some(sentence), true);
            }
        }
        matter.extend(outside.filter(|_| has_ended).map(|start| start..sentences.end));
        matter
    }

    /// The headers of quoted messages, and notices that a message is private.
    fn mail_matter(&self, blocks: Range<usize>) -> Vec<Range<usize>> {
        let blocks = || self.blocks[blocks.clone()].iter().map(|block| indices(&block.sentences));
        let is_header = |block: &Range<usize>| match self.tokens_of(block.start) {
            [name, colon, ..] => self.word(colon).is(":") && self.word(name).is_any(MAIL_HEADERS) && block.len() <= 2,
            _ => false,
        };
        let mut matter: Vec<_> = blocks().filter(is_header).collect();
        if matter.len() < 3 {
            matter.clear();
        }
        let (fewest, cues) = NOTICE_CUES;
        if cues.iter().filter(|cue| self.vocabulary.find(cue).is_some()).count() >= fewest {
            let names_itself = |&sentence: &usize| {
                let words = self.plain_words(sentence);
                words
                    .clone()
                    .zip(words.skip(1))
                    .any(|(this, next)| this.is("this") && (next.is_any(MAIL) || next.is_any(&["e", "electronic"])))
            };
            let is_notice = |notice: &Range<usize>| {
                let words = notice.clone().flat_map(|sentence| self.words_of(sentence));
                cues.iter().filter(|cue| words.clone().any(|word| word.is(cue))).count() >= fewest
            };
            matter.extend(
                blocks().filter_map(|block| Some(block.clone().find(names_itself)?..block.end)).filter(is_notice),
            );
        }
        matter
    }
}
