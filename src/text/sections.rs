//! What a sentence stands under: a heading, an interviewer's question, a speaker's name, or the lead-in of a list.

use super::boundaries::Passage;
use super::{BlockKind, Class, Corpus, Shape, Token, WordKind, indices};
use std::ops::Range;

/// More headings in a row than this are the lines of a table or a list.
const MOST_STACKED_HEADINGS: usize = 3;
/// A heading does not reach the prose beyond more junk sentences in a row than this: it may be a line of that table.
const HEADING_REACH: usize = 6;
/// So many paragraphs of questions, each of at most so many sentences, make an interview.
const FEWEST_QUESTIONS: usize = 3;
const LONGEST_QUESTION: usize = 3;

/// In content words. One as short as "Early life" may share no word with its section.
const SHORT_HEADING: usize = 3;

impl Corpus {
    /// Each prose sentence, with the last heading before it in its document.
    pub fn with_headings(&self) -> impl Iterator<Item = (usize, Option<usize>)> {
        // `run` counts headings in a row, `junk` other junk in a row, and `prose` all the prose so far.
        let (mut heading, mut run, mut junk, mut prose) = (None, 0, 0, 0);
        self.sentences.iter().enumerate().filter_map(move |(index, sentence)| {
            heading = heading.filter(|&heading: &usize| self.sentences[heading].document == sentence.document);
            let ends_front_matter = junk > HEADING_REACH && prose < HEADING_REACH;
            run = if !sentence.is_prose() && self.kind_of(index) == BlockKind::Heading { run + 1 } else { 0 };
            junk = if sentence.is_prose() || run > 0 { 0 } else { junk + 1 };
            prose += usize::from(sentence.is_prose());
            if run > MOST_STACKED_HEADINGS || junk > HEADING_REACH || ends_front_matter {
                heading = None;
            } else if run > 0 {
                heading = Some(index);
            }
            sentence.is_prose().then_some((index, heading))
        })
    }

    /// The same, without the long headings whose words their sections do not take up: those are links, addresses and
    /// pull quotes, and would mislead as a section's name.
    pub fn with_section_names(&self) -> Vec<(usize, Option<usize>)> {
        let mut sentences: Vec<_> = self.with_headings().collect();
        let content =
            |sentence: usize| self.words_of(sentence).filter(|word| !word.stop && word.kind != WordKind::Mark);
        let mut last_heading_of = vec![None; self.vocabulary.stem_count()];
        for section in sentences.chunk_by_mut(|one, next| one.1 == next.1) {
            let Some(heading) = section[0].1.filter(|&heading| content(heading).count() > SHORT_HEADING) else {
                continue;
            };
            for word in section.iter().flat_map(|&(sentence, _)| content(sentence)) {
                last_heading_of[word.stem as usize] = Some(heading);
            }
            let taken_up = content(heading).filter(|word| last_heading_of[word.stem as usize] == Some(heading)).count();
            let asks = self.words_of(heading).any(|word| word.is("?"));
            if !self.is_title(heading) && !asks && 2 * taken_up <= content(heading).count() {
                section.iter_mut().for_each(|(_, heading)| *heading = None);
            }
        }
        sentences
    }

    /// Whether a heading names its whole document.
    pub fn is_title(&self, heading: usize) -> bool {
        self.sources[self.sentences[heading].document as usize].sentences.start as usize == heading
    }

    /// A heading as it is shown, without the marks that joined it to its paragraph.
    pub fn heading_text(&self, heading: usize) -> String {
        self.shown(heading).trim_end_matches(['.', ':', '—', '-', '–', ' ']).to_owned()
    }

    pub fn is_question(&self, sentence: usize) -> bool {
        self.words_of(sentence).rfind(|word| !word.class.contains(Class::CLOSER)).is_some_and(|word| word.is("?"))
    }

    /// The questions of the documents that are interviews, in order: each ends a short paragraph of its own.
    pub fn interview_questions(&self) -> Vec<usize> {
        let mut questions = Vec::new();
        for source in &self.sources {
            let turns =
                self.blocks[indices(&source.blocks)].iter().filter(|block| block.sentences.len() <= LONGEST_QUESTION);
            let is_asked = |&last: &usize| {
                self.is_question(last) && !self.tokens_of(last).iter().any(|token| token.shape.contains(Shape::QUOTED))
            };
            let own: Vec<usize> = turns.map(|block| block.sentences.end as usize - 1).filter(is_asked).collect();
            questions.extend(own.iter().filter(|_| own.len() >= FEWEST_QUESTIONS));
        }
        questions
    }

    /// The name that a sentence's paragraph opens with, as in "Ann Lee: I agree.", without its colon.
    pub fn speaker(&self, sentence: usize) -> Option<&[Token]> {
        let tokens = self.tokens_of(self.blocks[self.sentences[sentence].block as usize].sentences.start as usize);
        Passage { tokens, vocabulary: &self.vocabulary }.label_length().map(|length| &tokens[..length - 1])
    }

    /// The sentences of the items that a sentence announces, by ending its paragraph with a colon or a dash.
    pub fn announced_items(&self, sentence: usize) -> Option<Range<usize>> {
        let own = &self.sentences[sentence];
        let leads_on = self.words_of(sentence).next_back().is_some_and(|word| word.is(":") || word.is("—"));
        let later = own.block as usize + 1..self.sources[own.document as usize].blocks.end as usize;
        let items = self.blocks[later].iter().take_while(|block| leads_on && block.kind == BlockKind::Item);
        // A list has no more items than a summary could hold.
        let mut items = items.take(64).peekable();
        let start = items.peek()?.sentences.start as usize;
        (start == sentence + 1).then_some(start..items.last()?.sentences.end as usize)
    }
}
