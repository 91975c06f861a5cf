//! Builds a [`Corpus`]: blocks, then tokens, then sentences.

use super::boundaries::Passage;
use super::dateline::dateline_length;
use super::layout::{self, Region};
use super::mending::Mended;
use super::spelling::is_blank;
use super::tokens::Tokenizer;
use super::{Block, BlockKind, Corpus, Document, Junk, Sentence, Shape, Source, Span, Vocabulary, WordId};
use crate::error::{Error, ErrorCode, Result};
use crate::hash::{Interner, mix};
use crate::lexicon::Lexicon;
use crate::models::Models;
use std::ops::Range;

/// The most characters that one input may hold.
pub const MAX_CHARACTERS: usize = 10_000_000;

/// A dateline may follow a title and a byline.
const DATELINE_BLOCKS: usize = 8;

/// Refuses an input of more than [`MAX_CHARACTERS`].
pub fn check_size(characters: usize) -> Result<()> {
    if characters > MAX_CHARACTERS {
        let message = format!("the input has {characters} characters, and the limit is {MAX_CHARACTERS}");
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    Ok(())
}

impl Corpus {
    /// Reads documents, and refuses them if they are too large or not in English. Junk is not marked yet.
    pub fn read(documents: Vec<Document>, models: &Models) -> Result<Self> {
        let texts = || documents.iter().flat_map(|document| [&document.text].into_iter().chain(&document.title));
        let bytes: usize = texts().map(String::len).sum();
        if bytes > MAX_CHARACTERS {
            check_size(texts().map(|text| text.chars().count()).sum())?;
        }
        let mut corpus = Self::empty(Lexicon::read(models.lexicon), bytes);
        for document in documents {
            corpus.append(document)?;
            corpus.cut_long_sentences(models.speech);
        }
        corpus.tokens.shrink_to_fit();
        corpus.sentences.shrink_to_fit();
        corpus.blocks.shrink_to_fit();
        if corpus.is_foreign() {
            return Err(Error::new(ErrorCode::NotEnglish, "the text does not seem to be in English"));
        }
        Ok(corpus)
    }

    /// A corpus with room for a text of so many bytes.
    pub fn empty(lexicon: Lexicon, bytes: usize) -> Self {
        Self {
            sources: Vec::new(),
            blocks: Vec::new(),
            sentences: Vec::with_capacity(bytes / 100),
            tokens: Vec::with_capacity(bytes / 4),
            // A vocabulary grows about as the root of its text.
            vocabulary: Vocabulary::new(lexicon, (10 * bytes.isqrt()).min(bytes / 4)),
        }
    }

    /// Reads one more document into the same vocabulary, whatever its language.
    pub fn append(&mut self, document: Document) -> Result<()> {
        self.add(document, true)
    }

    /// The same for wording that is already mended.
    pub fn append_clean(&mut self, document: Document) -> Result<()> {
        self.add(document, false)
    }

    fn add(&mut self, document: Document, may_be_damaged: bool) -> Result<()> {
        let Document { text: source, title, blocks } = document;
        let (lexicon, blocks, first_token) = (self.vocabulary.lexicon, blocks.unwrap_or_default(), self.tokens.len());
        layout::check_blocks(&source, &blocks)?;
        let mended = may_be_damaged.then(|| Mended::of(&source, &blocks, lexicon)).flatten();
        let (text, blocks) = mended.as_ref().map_or((&source, &blocks), |mended| (&mended.copy.text, &mended.blocks));
        let regions = layout::regions(text, blocks, lexicon);
        let (first_block, first_sentence, mut start) = (self.blocks.len(), self.sentences.len(), self.tokens.len());
        self.blocks.reserve(regions.len());
        self.sentences.reserve(regions.len());
        let mut tokenizer = Tokenizer::new(text, &mut self.vocabulary, &mut self.tokens);
        let read_region = |region: &Region| {
            tokenizer.read(region.body..region.span.end as usize);
            tokenizer.tokens.len()
        };
        let ends: Vec<usize> = regions.iter().map(read_region).collect();
        let (mut guessed, has_speakers) = (Vec::new(), self.has_speakers(start, &ends));
        let has_small_letters = text.bytes().any(|byte| byte.is_ascii_lowercase());
        for (region, end) in regions.iter().zip(ends) {
            if end > start {
                let passage = Passage { tokens: &self.tokens[start..end], vocabulary: &self.vocabulary };
                let may_have_dateline =
                    self.blocks.len() - first_block < DATELINE_BLOCKS && region.kind == BlockKind::Paragraph;
                let dateline = may_have_dateline.then(|| dateline_length(&passage)).flatten();
                let heading = || {
                    let is_running = matches!(region.kind, BlockKind::Paragraph | BlockKind::Item);
                    is_running.then(|| passage.heading_length(has_speakers, has_small_letters)).flatten()
                };
                let opening = dateline
                    .map(|length| (length, BlockKind::Other))
                    .or_else(|| Some((heading()?, BlockKind::Heading)));
                self.add_block(text, region, start..end, opening);
                guessed.extend(
                    (region.guessed && opening.is_none_or(|(_, kind)| kind == BlockKind::Other))
                        .then_some(self.blocks.len() - 1),
                );
            }
            start = end;
        }
        self.find_headings(guessed, first_block);
        if let Some(mended) = &mended {
            mended.move_back(&mut self.tokens[first_token..], &mut self.sentences[first_sentence..]);
        }
        let title = title.map_or_else(Vec::new, |title| words_in(&title, &mut self.vocabulary));
        let blocks = first_block as u32..self.blocks.len() as u32;
        self.sources.push(Source {
            text: source,
            mends: mended.map_or_else(Vec::new, |mended| mended.edits),
            title,
            blocks,
            sentences: first_sentence as u32..self.sentences.len() as u32,
        });
        Ok(())
    }

    /// Whether one label opens several of the blocks whose tokens end at `ends`, as a speaker's name does.
    fn has_speakers(&self, mut start: usize, ends: &[usize]) -> bool {
        let mut seen = Interner::with_capacity(0);
        ends.iter().any(|&end| {
            let tokens = &self.tokens[std::mem::replace(&mut start, end)..end];
            let label = Passage { tokens, vocabulary: &self.vocabulary }.label_length().map(|length| &tokens[..length]);
            label
                .is_some_and(|label| !seen.intern(label.iter().fold(0, |state, token| mix(state, token.word.into()))).1)
        })
    }

    /// `opening` is the length of a dateline or a heading that runs into the block, and the kind of its own block.
    fn add_block(
        &mut self,
        text: &str,
        region: &Region,
        tokens: Range<usize>,
        mut opening: Option<(usize, BlockKind)>,
    ) {
        let mut first_sentence = self.sentences.len() as u32;
        let (mut first, mut start) = (tokens.start, region.span.start as usize);
        while first < tokens.end {
            let passage = Passage { tokens: &self.tokens[first..tokens.end], vocabulary: &self.vocabulary };
            let length = match region.kind {
                BlockKind::Heading | BlockKind::Code => passage.tokens.len(),
                _ => opening.map_or_else(|| passage.sentence_length(), |(length, _)| length),
            };
            let (own, later) = passage.tokens.split_at(length);
            let (end, next_start) = match later.first() {
                Some(next) => split_gap(text, own[length - 1].span.end as usize..next.span.start as usize),
                None => (region.span.end as usize, 0),
            };
            self.sentences.push(Sentence {
                document: self.sources.len() as u32,
                block: self.blocks.len() as u32,
                span: Span::new(start, end),
                tokens: first as u32..(first + length) as u32,
                words: 1 + own[1..].iter().filter(|token| token.shape.contains(Shape::SPACED)).count() as u32,
                junk: opening.filter(|&(_, kind)| kind == BlockKind::Other).map(|_| Junk::Boilerplate),
            });
            if let Some((_, kind)) = opening.take() {
                self.blocks.push(Block { kind, sentences: first_sentence..first_sentence + 1 });
                first_sentence += 1;
            }
            (first, start) = (first + length, next_start);
        }
        let sentences = first_sentence..self.sentences.len() as u32;
        self.blocks.extend((!sentences.is_empty()).then_some(Block { kind: region.kind, sentences }));
    }
}

/// The words of a short text that has no structure, such as a title or a query.
pub fn words_in(text: &str, vocabulary: &mut Vocabulary) -> Vec<WordId> {
    let mut tokens = Vec::new();
    Tokenizer::new(text, vocabulary, &mut tokens).read(0..text.len());
    tokens.iter().map(|token| token.word).collect()
}

/// Shares out what stands between two sentences' tokens: a citation mark goes to the first, an opening `**` to the
/// second. Gives the first one's end and the second one's start.
fn split_gap(text: &str, gap: Range<usize>) -> (usize, usize) {
    let between = &text[gap.clone()];
    let before_opening = between.trim_end_matches(|c| !is_blank(c));
    if before_opening.is_empty() {
        return (gap.end, gap.end);
    }
    (gap.start + before_opening.trim_end_matches(|c| is_blank(c) || c == '>').len(), gap.start + before_opening.len())
}
