//! Makes labelled pages: open prose, in the ways that people write it, with junk lines put in.

use crate::Random;
use crate::templates::{Borrowings, Template, Writer};
use anyhow::Result;
use easygist::internals::lexicon::{Lexicon, Readings};
use easygist::internals::models::Models;
use easygist::internals::text::{BlockKind, Corpus, Junk, Shape, Token, WordKind, indices};
use easygist_train::Data;
use rand::RngExt;
use rand::seq::IndexedRandom;
use regex::Regex;
use serde::Deserialize;
use std::ops::Range;

/// A text, as its paragraphs.
pub type Article = Vec<String>;

/// The prose of one corpus.
pub struct Genre {
    pub name: &'static str,
    pub articles: Vec<Article>,
}

#[derive(Deserialize)]
struct Passage {
    doc: String,
    text: String,
    #[serde(default)]
    genre: String,
}

pub fn genres(data: &Data) -> Result<Vec<Genre>> {
    // The corpora have some captions and notes of their own, which must not be learned as prose.
    let own_junk =
        Regex::new(r"\b(Image|Photo|Source|Note|(Figure|Table) \d+):|^(Figure|Fig\.|Table) \d+\.|^File photo")?;
    let paragraphs = |text: &str| {
        text.split("\n\n").filter(|paragraph| !own_junk.is_match(paragraph)).map(String::from).collect::<Article>()
    };
    let summaries = |name, count| -> Result<Vec<Article>> {
        Ok(data.first_summaries(name, count)?.iter().map(|record| paragraphs(&record.documents[0])).collect())
    };
    let held_out = data.held_out_key_points()?;
    let passages = |name, keep: fn(&Passage) -> bool| -> Result<Vec<Article>> {
        let mut passages: Vec<Passage> = data.records(name)?;
        passages.retain(keep);
        // An article's three levels stay together, so that none is measured on after another was trained on.
        passages.sort_by(|a, b| a.doc.cmp(&b.doc));
        let documents = passages.chunk_by(|a, b| a.doc == b.doc);
        let is_held_out = |part: &Passage| held_out.overlaps(&part.text) && part.text.len() > 200;
        let documents = documents.filter(|parts| !parts.iter().any(is_held_out));
        Ok(documents.map(|parts| parts.iter().flat_map(|part| paragraphs(&part.text)).collect()).collect())
    };
    let genre = |name, articles| Genre { name, articles };
    Ok(vec![
        genre("news (OneStopEnglish)", passages("easiness/onestop.docs", |_| true)?),
        genre("Wikipedia", summaries("wikipedia-train", usize::MAX)?),
        genre("stories (SQuALITY)", summaries("squality-train", usize::MAX)?),
        genre("abstracts (SciTLDR)", summaries("scitldr-train", 1000)?),
        genre("mixed genres (GUM)", passages("syntax/gum-open.boundaries.train", |_| true)?),
        // Its mail and newsgroups have signatures and notices of their own.
        genre(
            "blogs, answers and reviews (EWT)",
            passages("syntax/ewt.boundaries.train", |passage| !["email", "newsgroup"].contains(&&*passage.genre))?,
        ),
    ])
}

/// Words that the prose writes as names, each as often as it does.
pub fn names(genres: &[Genre]) -> Vec<String> {
    let mut names = Vec::new();
    for article in genres.iter().flat_map(|genre| genre.articles.iter().take(200)) {
        let corpus = read(&article[..article.len().min(10)].join("\n\n"));
        let is_name = |token: &&Token| {
            let word = corpus.word(token);
            let is_proper = word.entry.is_name() || !word.entry.is_dictionary_word();
            token.shape == Shape::SPACED | Shape::CAPITAL && word.kind == WordKind::Word && word.length > 2 && is_proper
        };
        names.extend(corpus.tokens.iter().filter(is_name).map(|token| corpus.written(token, 0).to_owned()));
    }
    names
}

pub fn read(text: &str) -> Corpus {
    let mut corpus = Corpus::empty(Lexicon::read(Models::embedded().lexicon), text.len());
    corpus.append(text.into()).expect("a text without marked blocks is always read");
    corpus
}

/// A text, and where its junk is.
#[derive(Default)]
pub struct Page {
    pub text: String,
    pub junk: Vec<(Range<usize>, Junk)>,
}

impl Page {
    pub fn junk_at(&self, offset: u32) -> Option<&(Range<usize>, Junk)> {
        self.junk.iter().find(|(range, _)| range.contains(&(offset as usize)))
    }

    /// Whether a sentence of a junk line stands elsewhere on the page too.
    pub fn is_borrowed(&self, sentence: &str) -> bool {
        let words = sentence.trim_matches(|c: char| !c.is_alphanumeric());
        self.text.match_indices(words).any(|(offset, _)| self.junk_at(offset as u32).is_none())
    }

    fn push(&mut self, paragraph: &str, junk: Option<Junk>, separator: &str) {
        self.junk.extend(junk.map(|kind| (self.text.len()..self.text.len() + paragraph.len(), kind)));
        self.text.extend([paragraph, separator]);
    }
}

pub struct Typesetter<'a> {
    pub writer: &'a Writer,
    /// Templates, each as often as it should be drawn.
    pub templates: &'a [Template],
    /// Prose that looks like junk, to be put into other articles too.
    pub decoys: &'a [String],
}

impl Typesetter<'_> {
    /// A stretch of `article`, with about `junk_share` of a junk line to each paragraph.
    pub fn page(&self, article: &Article, junk_share: f64, random: &mut Random) -> Page {
        let length = *[3, 5, 8, 8, 12, 12, 20, 30, 100].choose(random).expect("there are lengths");
        let start = random.random_range(0..=article.len().saturating_sub(length));
        let corpus = read(&article[start..article.len().min(start + length)].join("\n\n"));
        let (borrowings, style) = (borrowings(&corpus), Style::draw(random));
        let mut page = Page::default();
        for paragraph in style.paragraphs(&corpus, random) {
            let has_room = !borrowings.topics.is_empty() && !borrowings.sentences.is_empty();
            if has_room && style != Style::Chat && random.random_bool(junk_share) {
                let template = *self.templates.choose(random).expect("there are templates");
                let line = self.writer.line(template, &borrowings, random);
                let runs_on = line.ends_with('.') && template.kind == Junk::Boilerplate && random.random_bool(0.15);
                page.push(&line, Some(template.kind), if runs_on { " " } else { "\n\n" });
            } else if let Some(decoy) = self.decoys.choose(random).filter(|_| random.random_bool(0.04)) {
                page.push(decoy, None, "\n\n");
            }
            page.push(&paragraph, None, "\n\n");
        }
        page
    }
}

const SPEAKERS: [&str; 10] =
    ["Q:", "A:", "HOST:", "SMITH:", "Maria:", "Dr. Lee:", "Tom Baker:", "Student:", "[Guest]", "[Chen]"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    AsWritten,
    /// A sentence to a paragraph, as news sites set them.
    Brief,
    /// A list whose items have no full stop.
    Bullets,
    /// A numbered list.
    Steps,
    /// Each paragraph after its speaker's name.
    Transcript,
    /// No capitals and no final stops.
    Chat,
}

impl Style {
    fn draw(random: &mut Random) -> Self {
        match random.random_range(0..20) {
            0 => Self::Bullets,
            1 => Self::Chat,
            2 => Self::Transcript,
            3 => Self::Steps,
            4..12 => Self::Brief,
            _ => Self::AsWritten,
        }
    }

    fn paragraphs(self, corpus: &Corpus, random: &mut Random) -> Vec<String> {
        let mut paragraphs = Vec::new();
        for block in &corpus.blocks {
            let sentences: Vec<_> = indices(&block.sentences).map(|sentence| corpus.shown(sentence)).collect();
            let speaker = SPEAKERS.choose(random).expect("there are speakers");
            let bare = sentences.iter().map(|sentence| sentence.trim_end_matches('.'));
            match self {
                _ if block.kind == BlockKind::Heading => paragraphs.push(sentences.join(" ")),
                // A corpus's own scraps would teach that scraps are prose.
                _ if !sentences.last().is_some_and(|last| last.ends_with(['.', '?', '!', '"', '”', ':'])) => {}
                Self::AsWritten if random.random_bool(0.5) => paragraphs.push(sentences.join(" ")),
                Self::AsWritten => paragraphs.extend(sentences.chunks(2).map(|pair| pair.join(" "))),
                Self::Transcript => {
                    paragraphs.extend(sentences.chunks(3).map(|turn| format!("{speaker} {}", turn.join(" "))))
                }
                Self::Steps => {
                    paragraphs.extend((1..).zip(&sentences).map(|(step, sentence)| format!("{step}. {sentence}")))
                }
                Self::Brief => paragraphs.extend(sentences),
                Self::Bullets => paragraphs.extend(bare.map(|sentence| format!("- {sentence}"))),
                Self::Chat => paragraphs.extend(bare.map(str::to_lowercase)),
            }
        }
        paragraphs.truncate(150);
        paragraphs
    }
}

fn borrowings(corpus: &Corpus) -> Borrowings {
    let mut borrowings = Borrowings::default();
    for sentence in 0..corpus.sentences.len() {
        let shown = corpus.shown(sentence);
        if (5..28).contains(&corpus.sentences[sentence].words)
            && shown.ends_with('.')
            && !shown.contains(['"', '“', '”'])
        {
            borrowings.sentences.push(shown);
        }
        let is_noun = |token: &Token| {
            let (word, lexicon) = (corpus.word(token), corpus.vocabulary.lexicon);
            let is_nominal =
                lexicon.readings(word.entry).intersects(Readings::MOSTLY_NOUN | Readings::MOSTLY_ADJECTIVE);
            word.kind == WordKind::Word && !word.stop && (is_nominal || token.shape.contains(Shape::CAPITAL))
        };
        for run in corpus.tokens_of(sentence).split(|token| !is_noun(token)).filter(|run| (1..4).contains(&run.len())) {
            borrowings.topics.push(run.iter().map(|token| corpus.written(token, 0)).collect::<Vec<_>>().join(" "));
        }
    }
    // A caption or a link names what the article is most about.
    let is_repeated = |topic: &&String| borrowings.topics.iter().filter(|other| other == topic).count() > 1;
    let repeated: Vec<_> = borrowings.topics.iter().take(100).filter(is_repeated).cloned().collect();
    borrowings.topics.extend([&repeated[..]; 3].concat());
    borrowings
}
