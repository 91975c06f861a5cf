//! Where each prose sentence stands, in its document and among the others.

use crate::regress::network::squash;
use crate::salience::{TfIdf, scale_to_one};
use crate::text::{Class, Corpus, Junk, Shape, WordKind, indices};

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// Finished sentences before it in its document, and since the last heading.
    pub position: f32,
    pub in_section: f32,
    /// The share of its document's prose, and of its headings, that comes before it.
    pub depth: f32,
    pub section_depth: f32,
    /// Its section's number in the whole input.
    pub section: u32,
    /// Its mean cosine with the other sentences, over the greatest.
    pub centrality: f32,
    /// Its cosine with the openings of the documents.
    pub like_opening: f32,
    /// Its cosine with the sentence before it.
    pub like_previous: f32,
    /// Its summed cosines with the sentences before it and after it in its document, over the root of their number.
    pub like_earlier: f32,
    pub like_later: f32,
    pub relevance: f32,
    /// The means over its document.
    pub document_centrality: f32,
    pub document_relevance: f32,
    /// The share of its tokens in quotations.
    pub quoted: f32,
    /// 1 if the writer speaks in it as "I" or "we".
    pub personal: f32,
}

/// What is true of the whole input.
pub type Overview = [f32; 6];

const OPENING_SENTENCES: f32 = 3.0;

pub fn places(corpus: &Corpus, vectors: &TfIdf, degrees: &[f32], relevance: Option<&[f32]>) -> (Vec<Place>, Overview) {
    let mut centrality = degrees.to_vec();
    scale_to_one(&mut centrality);
    let mut places = vec![Place::default(); corpus.sentences.len()];
    let (mut openings, mut previous, mut section, mut documents) = (vectors.zeros(), vectors.zeros(), 0, 0.0);
    for source in &corpus.sources {
        let (mut position, mut in_section, first_section, mut last) = (0f32, 0.0, section, None);
        for sentence in indices(&source.sentences) {
            match corpus.sentences[sentence].junk {
                Some(Junk::Heading) if in_section > 0.0 => (section, in_section) = (section + 1, 0.0),
                Some(_) => {}
                None => {
                    let (quoted, personal) = voice(corpus, sentence);
                    let like_previous = vectors.dot(sentence, &previous);
                    let (centrality, relevance) =
                        (centrality[sentence], relevance.map_or(0.0, |relevance| relevance[sentence]));
                    places[sentence] = Place {
                        position,
                        in_section,
                        section,
                        centrality,
                        like_previous,
                        relevance,
                        quoted,
                        personal,
                        ..Place::default()
                    };
                    if position < OPENING_SENTENCES {
                        vectors.add_row(sentence, 1.0 / (1.0 + position), &mut openings);
                    }
                    last.replace(sentence).inspect(|&last| vectors.clear_row(last, &mut previous));
                    vectors.add_row(sentence, 1.0, &mut previous);
                    // A label or a stray line does not push the real opening down.
                    let is_finished = corpus
                        .words_of(sentence)
                        .rev()
                        .take(3)
                        .any(|word| word.class.intersects(Class::TERMINAL | Class::ABBREVIATION));
                    let step = f32::from(is_finished && corpus.sentences[sentence].words > 3);
                    (position, in_section) = (position + step, in_section + step);
                }
            }
        }
        let Some(last) = last else { continue };
        vectors.clear_row(last, &mut previous);
        section = places[last].section;
        for place in &mut places[indices(&source.sentences)] {
            place.depth = place.position / position.max(1.0);
            place.section_depth =
                place.section.saturating_sub(first_section) as f32 / (section - first_section).max(1) as f32;
        }
        let prose = indices(&source.sentences).filter(|&sentence| corpus.sentences[sentence].is_prose());
        compare_within_document(prose, vectors, &mut places, &mut previous);
        (section, documents) = (section + 1, documents + 1.0);
    }
    let (mut count, mut quoted, mut personal) = (0f32, 0.0, 0.0);
    for sentence in corpus.prose() {
        let place = &mut places[sentence];
        place.like_opening = vectors.dot(sentence, &openings) / documents;
        (count, quoted, personal) = (count + 1.0, quoted + place.quoted, personal + place.personal);
    }
    let has_query = f32::from(relevance.is_some());
    let count = count.max(1.0);
    (
        places,
        [
            squash(count),
            squash(documents),
            squash(section as f32 - documents),
            has_query,
            quoted / count,
            personal / count,
        ],
    )
}

/// `sum` is all zeros before and after.
fn compare_within_document(
    prose: impl Iterator<Item = usize> + Clone,
    vectors: &TfIdf,
    places: &mut [Place],
    sum: &mut [f32],
) {
    let (mut count, mut centrality, mut relevance) = (0f32, 0.0, 0.0);
    for sentence in prose.clone() {
        let place = &mut places[sentence];
        place.like_earlier = vectors.dot(sentence, sum);
        vectors.add_row(sentence, 1.0, sum);
        (count, centrality, relevance) = (count + 1.0, centrality + place.centrality, relevance + place.relevance);
    }
    for sentence in prose.clone() {
        let place = &mut places[sentence];
        place.like_later = (vectors.dot(sentence, sum) - place.like_earlier - 1.0).max(0.0) / count.sqrt();
        place.like_earlier /= count.sqrt();
        (place.document_centrality, place.document_relevance) = (centrality / count, relevance / count);
    }
    prose.for_each(|sentence| vectors.clear_row(sentence, sum));
}

fn voice(corpus: &Corpus, sentence: usize) -> (f32, f32) {
    let tokens = corpus.tokens_of(sentence);
    let (mut quoted, mut personal) = (0u32, false);
    for token in tokens {
        let word = corpus.word(token);
        quoted += u32::from(token.shape.contains(Shape::QUOTED));
        personal |= word.class.contains(Class::SPEAKER)
            && word.kind == WordKind::Word
            && !token.shape.intersects(Shape::QUOTED | Shape::INNER_CAPITAL);
    }
    (quoted as f32 / tokens.len() as f32, personal.into())
}
