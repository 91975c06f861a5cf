//! Notes on an article's author or its corrections. They name the article's subject, which the model takes for prose.

use super::page::{LONGEST_CAPTION, Page};
use crate::text::{Block, Class, Shape, Token, indices};

/// How many words may describe a job: "a senior climate and energy reporter".
const LONGEST_JOB: usize = 6;

impl Page<'_> {
    pub fn is_note(&self, block: &Block) -> bool {
        (self.presents_author(block) || self.records_change(block) || self.credits_others(block))
            && self.blocks.len() > 1
            && self.words(block) <= LONGEST_CAPTION
    }

    /// The name in a sentence that opens as "Jo Park is" does, and the tokens after the verb.
    fn presentation(&self, sentence: usize) -> Option<(&[Token], &[Token])> {
        let (corpus, tokens) = (self.corpus, self.corpus.tokens_of(sentence));
        let is_of_name = |token: &&Token| token.shape.contains(Shape::CAPITAL) && !corpus.word(token).stop;
        let (name, rest) = tokens.split_at(tokens.iter().take(4).take_while(is_of_name).count());
        let (verb, description) = rest.split_first()?;
        (name.len() > 1 && corpus.word(verb).is("is")).then_some((name, description))
    }

    pub fn presents_someone(&self, sentence: usize) -> bool {
        self.presentation(sentence).is_some() && self.context.profile(sentence).is_plain()
    }

    /// "Jo Park is a reporter…", above or below a text that does not go on about her.
    fn presents_author(&self, block: &Block) -> bool {
        let (corpus, sentences) = (self.corpus, indices(&block.sentences));
        let Some((name, job)) = self.presentation(sentences.start) else { return false };
        let jobs = ["reporter", "correspondent", "columnist", "contributor", "editor", "journalist", "writer"];
        let mut next_opening =
            (sentences.end..self.sentences().end).take(1).flat_map(|next| corpus.words_of(next).take(4));
        job.iter().take(LONGEST_JOB).any(|token| corpus.word(token).is_any(&jobs))
            && !name.iter().any(|token| self.context.is_subject(corpus.word(token)))
            && !self.is_in_mid_article(sentences)
            && !next_opening.any(|word| word.class.contains(Class::PERSONAL))
    }

    /// "Jo Park contributed to this report."
    fn credits_others(&self, block: &Block) -> bool {
        let words = self.corpus.words_of(block.sentences.end as usize - 1);
        let mut words = words.rev().skip_while(|word| word.is("."));
        let ending: [&[&str]; 4] = [&["report", "story", "article"], &["this"], &["to"], &["contributed"]];
        ending.iter().all(|keys| words.next().is_some_and(|word| word.is_any(keys)))
    }

    /// "This article was amended on…"
    fn records_change(&self, block: &Block) -> bool {
        let mut words = self.corpus.words_of(block.sentences.start as usize);
        words.next().is_some_and(|word| word.is("this"))
            && words.next().is_some_and(|word| word.is_any(&["article", "story", "post", "piece", "report"]))
            && words.take(4).any(|word| word.is_any(&["amended", "updated", "corrected", "edited", "revised"]))
    }
}
