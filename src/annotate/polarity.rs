//! Whether a stretch of words states anything, and what in it says "no".

use super::{Relation, SentenceView, Stretch, Tag, TokenView};
use crate::text::{Class, WordKind};

/// So many words in a row with no grammar between them are a list.
const LONGEST_BARE_RUN: usize = 9;
/// A statement may have this many words and none of grammar: "Honeybees find good flowers quickly."
const LONGEST_BARE_STATEMENT: usize = 7;

const REFUSALS: &str = "fail failure unable refuse refusal reject rejection deny lack";

impl<'a> TokenView<'a> {
    /// Whether it denies what follows, as the "not" of "not only" and of "or not" does not.
    pub fn denies(self) -> bool {
        self.is_in(Class::NEGATION)
            && !self.is_name()
            && self.next().is_some_and(|next| !next.is_among("only just until matter doubt wonder more less fewer"))
            && !self.previous().is_some_and(|before| before.is_among("or if why"))
    }

    /// Whether it denies what follows, or is a verb or noun that surely does: "failed to pass".
    #[inline(never)]
    pub fn refuses(self) -> bool {
        let lemma = self.lemma();
        self.denies() || REFUSALS.split(' ').any(|word| word == lemma)
    }

    /// Whether it can do the work of a "not": "refused to go", "too dark to see", "unable".
    pub fn may_deny(self) -> bool {
        const LEMMAS: &str = "stop prevent avoid ban forbid prohibit oppose against doubt \
            ignore miss lose end quit cease decline block bar resist abandon withdraw cancel remove rule impossible hard \
            difficult reluctant reluctance reduce few least little less only too instead rather except unless until yet free rarely seldom far away off \
            wrong false myth absence absent illegal unlike despite forget hate dislike silence disagree";
        let (key, lexicon) = (self.key(), self.sentence.text.vocabulary.lexicon);
        let has_root = |root: &str| root.len() > 3 && lexicon.get(crate::hash::word(root)).is_dictionary_word();
        let is_affixed =
            ["un", "non", "in", "im", "dis"].iter().any(|prefix| key.strip_prefix(prefix).is_some_and(has_root))
                && (self.tag().is_adjective() || key.starts_with("un") && !key.starts_with("under"))
                || key.strip_suffix("less").is_some_and(has_root);
        let lemma = self.lemma();
        self.is_in(Class::NEGATION)
            || is_affixed
            || [LEMMAS, REFUSALS].iter().flat_map(|list| list.split(' ')).any(|word| word == lemma || word == key)
    }

    /// Whether a new part of the sentence starts here.
    fn parts_clauses(self) -> bool {
        let joins_clauses = || self.head().is_some_and(|head| head.tag().is_verb() || head.subject().is_some());
        self.is_among(", ; : — ( ) but because although though while whereas when if which who so since")
            || self.relation() == Relation::Coordinator && joins_clauses()
    }

    /// The words around it, as far as a comma or a word that starts another clause.
    #[inline(never)]
    pub fn clause(self) -> Stretch<'a> {
        let start = self.sentence.tokens_in(0..self.index + 1).rfind(|token| token.parts_clauses());
        let end = self.after().find(&|token| token.parts_clauses());
        self.sentence.stretch(start.map_or(0, |token| token.index)..end.map_or(self.after().end, |token| token.index))
    }
}

impl SentenceView<'_> {
    /// Whether it is a sentence at all, however faulty, and not a list of words, a title or another language.
    pub fn is_worded(self) -> bool {
        // Long function words and "and" turn up in lists too.
        let is_grammar = |token: TokenView| {
            let word = token.word();
            word.stop && word.kind != WordKind::Mark && word.length < 5 && !token.is_in(Class::COORDINATOR)
        };
        let (mut words, mut grammar, mut run, mut longest) = (0, 0, 0, 0);
        for token in self.tokens().filter(|token| token.word().kind != WordKind::Mark) {
            let goes_on_name = token.is_name() && token.previous().is_some_and(TokenView::is_name);
            let count = usize::from(!goes_on_name);
            run = if is_grammar(token) { 0 } else { run + count };
            (words, grammar, longest) = (words + count, grammar + usize::from(run == 0), longest.max(run));
        }
        if grammar == 0 {
            let is_clause = || self.root().heads_clause() || self.token(0).tag() == Tag::Verb;
            return (2..=LONGEST_BARE_STATEMENT).contains(&words) && self.whole().pauses().is_empty() && is_clause();
        }
        // The tagger takes a learner's bare verb for a noun, but a long run of words with their grammar has one.
        let has_verb = || {
            words > LONGEST_BARE_STATEMENT && 4 * grammar >= words || self.whole().any(&|token| token.tag().is_verb())
        };
        let has_no_list = longest <= LONGEST_BARE_RUN + words / 16 || grammar >= 3 && self.root().heads_clause();
        words >= 2 && 14 * grammar >= words && has_no_list && has_verb()
    }
}
