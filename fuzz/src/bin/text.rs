#![no_main]

use easygist::SourceSpan;
use easygist::internals::Inspect;
use easygist_fuzz::Case;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut case = Case::new(bytes);
    let Some(analysis) = case.analysis() else { return };
    let corpus = analysis.text();
    case.assert_ordered(corpus.sentences.iter().map(|sentence| sentence.source_span()));
    for (place, sentence) in corpus.sentences.iter().enumerate() {
        let spans = corpus.tokens_of(place).iter().map(|token| token.span).filter(|span| span.start < span.end);
        assert!(spans.clone().all(|span| sentence.span.start <= span.start && span.end <= sentence.span.end));
        case.assert_ordered(spans.map(|span| SourceSpan {
            document: sentence.document,
            start: span.start,
            end: span.end,
        }));
        assert_eq!(corpus.shown(place).split_whitespace().count(), sentence.words as usize);
    }
});
