#![no_main]

use easygist::{EditKind, Method, Sentence, SimplifyOptions, SummarizeOptions};
use easygist_fuzz::{Case, DICTIONARY};

/// Panics unless the edits are in order inside their sentence, and the pieces lead from the source to its wording.
fn assert_mapped(case: &Case, sentence: &Sentence) {
    let (source, mut reached) = (&case.texts[sentence.document as usize], sentence.start);
    for edit in sentence.edits.as_ref().expect("a reworded sentence has its edits") {
        assert!(reached <= edit.start && edit.end <= sentence.end);
        assert!(source.get(edit.start as usize..edit.end as usize).is_some());
        reached = edit.end;
    }
    let mut shown = 0;
    for piece in &sentence.pieces {
        assert!(piece.from == shown && piece.to > shown);
        let text = &sentence.text[piece.from as usize..piece.to as usize];
        assert!(!piece.verbatim || *text == source[piece.start as usize..piece.end as usize]);
        shown = piece.to;
    }
    assert_eq!(shown as usize, sentence.text.len());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut case = Case::new(bytes);
    let Some(mut analysis) = case.analysis() else { return };
    let level = case.level();
    let whole = analysis.simplify(&DICTIONARY, &SimplifyOptions { level, ..Default::default() }).unwrap();
    case.assert_sentences(whole.sentences.iter());
    for sentence in &whole.sentences {
        assert_mapped(&case, sentence);
        assert!(sentence.edits.iter().flatten().all(|edit| !matches!(edit.kind, EditKind::Delete | EditKind::Name)));
        let digits = |text: &str| text.chars().filter(char::is_ascii_digit).count();
        assert!(digits(&sentence.text) >= digits(&analysis.describe(sentence.index as usize, level).text));
    }

    let options = SummarizeOptions {
        level,
        simplify: true,
        method: case.pick(&[Method::Coverage, Method::Coverage, Method::Centroid]),
        easiness: case.pick(&[0.0, 0.3, 1.0]),
        words: case.pick(&[None, Some(1), Some(30), Some(100), Some(u32::MAX)]),
        query: case.texts.last().cloned().filter(|_| case.byte().is_multiple_of(8)),
        ..SummarizeOptions::default()
    };
    let summary = analysis.summarize_with(Some(&DICTIONARY), &options).unwrap();
    summary.sentences.iter().for_each(|chosen| assert_mapped(&case, &chosen.sentence));
    assert_eq!(summary.sentences.is_empty(), whole.sentences.is_empty());
    let words = summary.text.split_whitespace().count();
    assert!(summary.sentences.len() == 1 || options.words.is_none_or(|limit| words <= limit as usize));
    assert_eq!(analysis.summarize_with(Some(&DICTIONARY), &options).unwrap().text, summary.text);
});
