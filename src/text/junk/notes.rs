//! Notes on an article's author or its corrections. They name the article's subject, which the model takes for prose.

use super::page::{LONGEST_CAPTION, Page};
use crate::text::{Block, Class, Shape};

/// How many words may describe a job: "a senior climate and energy reporter".
const LONGEST_JOB: usize = 6;

impl Page<'_> {
    pub fn is_note(&self, block: &Block) -> bool {
        (self.presents_author(block) || self.records_change(block))
            && self.blocks.len() > 1
            && self.words(block) <= LONGEST_CAPTION
    }

    /// "Jo Park is a reporter…", in a text that does not go on about her.
    fn presents_author(&self, block: &Block) -> bool {
        let (corpus, tokens) = (self.corpus, self.corpus.tokens_of(block.sentences.start as usize));
        let name_length = tokens
            .iter()
            .take(4)
            .take_while(|token| token.shape.contains(Shape::CAPITAL) && !corpus.word(token).stop)
            .count();
        let (name, rest) = tokens.split_at(name_length);
        let [verb, job @ ..] = rest else { return false };
        let jobs = ["reporter", "correspondent", "columnist", "contributor", "editor", "journalist", "writer"];
        let later = block.sentences.end as usize..self.sentences().end;
        name.len() > 1
            && corpus.word(verb).is("is")
            && job.iter().take(LONGEST_JOB).any(|token| corpus.word(token).is_any(&jobs))
            && !name.iter().any(|token| self.survey.is_subject(corpus.word(token)))
            && !later
                .take(1)
                .flat_map(|sentence| corpus.words_of(sentence).take(4))
                .any(|word| word.class.contains(Class::PERSONAL))
    }

    /// "This article was amended on…"
    fn records_change(&self, block: &Block) -> bool {
        let mut words = self.corpus.words_of(block.sentences.start as usize);
        words.next().is_some_and(|word| word.is("this"))
            && words.next().is_some_and(|word| word.is_any(&["article", "story", "post", "piece", "report"]))
            && words.take(4).any(|word| word.is_any(&["amended", "updated", "corrected", "edited", "revised"]))
    }
}
