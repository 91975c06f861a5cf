#![no_main]

use easygist::internals::Inspect;
use easygist::{Eta, SourceSpan, Topic, TopicOptions};
use easygist_fuzz::Case;

/// Two usual values, and both ends of the range.
const PRIORS: [f64; 4] = [0.1, 10.0, 1e-6, 1e6];

fn gather(topic: &Topic, spans: &mut Vec<SourceSpan>) {
    assert!((0.0..=1.0).contains(&topic.share));
    assert!(topic.sentences.is_empty() || topic.children.is_empty());
    spans.extend(&topic.sentences);
    topic.children.iter().for_each(|child| gather(child, spans));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut case = Case::new(bytes);
    let Some(analysis) = case.analysis() else { return };
    let options = TopicOptions {
        depth: case.pick(&[None, Some(2), Some(4), Some(8)]),
        iterations: case.pick(&[None, Some(1), Some(5)]),
        alpha: case.pick(&PRIORS),
        eta: Some(Eta::Everywhere(case.pick(&PRIORS))),
        gamma: case.pick(&PRIORS),
        seed: Some(case.byte().into()),
    };
    let root = analysis.topics(&options).unwrap();

    let mut spans = Vec::new();
    gather(&root, &mut spans);
    spans.sort();
    case.assert_ordered(spans.iter().copied());
    let corpus = analysis.text();
    assert!(corpus.prose().all(|sentence| spans.binary_search(&corpus.sentences[sentence].source_span()).is_ok()));
});
