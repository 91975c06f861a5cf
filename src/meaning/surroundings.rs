//! What stands around a word, and what the parse ties it to.

use super::dictionary::cue;
use super::{Context, Place, Vector};
use crate::annotate::Relation::{self, *};
use crate::annotate::TokenView;

/// How many tokens on each side count as near, and how many are searched for cues.
const NEAR: usize = 4;
const WIDE: usize = 12;

pub struct Surroundings {
    /// Of the nearest words, of those that the parse ties to it, of the sentence and of the passage.
    pub vectors: [Vector; 4],
    /// Cues for the form and the lemma of each token, the nearest first.
    cues: [u16; 4 * WIDE],
    /// The words just before and after it, and the lemmas of the nearest ones that are not function words.
    pub neighbours: [u64; 4],
    pub last_tag: u64,
    pub tag: u64,
    pub next_tag: u64,
    /// Cues for the lemmas that the parse ties to it.
    pub tied_cues: [u16; 3],
    /// The [`Context::kind_of_thing`] of its complement.
    pub complement: u64,
    /// The cue for the preposition of its complement.
    pub preposition: u16,
    /// What complements a verb has, or what any other word is to its head.
    pub role: u64,
}

impl Surroundings {
    pub fn of(context: &Context, place: &Place) -> Self {
        let (first, last) = (place.tokens.start, place.tokens.end - 1);
        // A parted phrase's object is in its gap.
        let next = if place.gap.is_empty() { last + 1 } else { place.gap.start };
        let (mut near, mut sentence, mut cues) = (Vector::default(), context.sentence, [0; 4 * WIDE]);
        let mut neighbours = [context.word_hash(first.wrapping_sub(1)), context.word_hash(next), 0, 0];
        for distance in 0..WIDE {
            for (side, other) in [first.wrapping_sub(distance + 1), next + distance].into_iter().enumerate() {
                if other >= context.tokens.len() {
                    continue;
                }
                let form = context.form(other);
                // A function word tells something only where it touches the word.
                if distance == 0 || !context.word(other).stop {
                    cues[4 * distance + 2 * side..][..2].copy_from_slice(&[cue(form.hashes[0]), cue(form.lemma())]);
                }
                if let Some(vector) = context.vector(other).filter(|_| distance < NEAR) {
                    near.add_packed(vector, 2.0 / (distance + 2) as f32);
                    if neighbours[2 + side] == 0 {
                        neighbours[2 + side] = form.lemma();
                    }
                }
            }
        }
        for own in place.members().filter_map(|member| context.vector(member)) {
            sentence.add_packed(own, -1.0);
        }

        let word = context.view.token(if context.tags[first].is_verb() { first } else { last });
        let child = |relations: &[Relation]| relations.iter().find_map(|&relation| word.child(relation));
        let oblique = word
            .children()
            .find(|child| child.index > word.index && matches!(child.relation(), Oblique | NounModifier | Agent));
        let (object, clause) = (child(&[Object, PassiveSubject]), child(&[OpenComplement, ClausalComplement]));
        let modifier = child(&[Subject, Compound, Adjective, Possessor, Adverb, Conjunct]);
        let complement = object.or(clause).or(oblique);
        let (partners, mut tied) = ([word.head(), complement, modifier], Vector::default());
        for (partner, weight) in partners.into_iter().zip([0.6, 1.0, 0.5]) {
            let vector = partner.filter(|partner| !partner.is_name()).and_then(|partner| context.vector(partner.index));
            vector.inspect(|vector| tied.add_packed(vector.direction(), weight));
        }
        let code = |token: Option<TokenView>| token.map_or(0, |token| token.relation() as u64 + 1);
        Self {
            vectors: [near.direction(), tied, sentence.direction(), context.passage],
            cues,
            neighbours,
            tied_cues: partners.map(|partner| partner.map_or(0, |partner| cue(context.form(partner.index).lemma()))),
            complement: complement.map_or(0, |complement| context.kind_of_thing(complement.index)),
            last_tag: context.tag_code(first.wrapping_sub(1)),
            tag: context.tag_code(first),
            next_tag: context.tag_code(next),
            preposition: oblique.and_then(|oblique| oblique.child(Case)).map_or(0, |case| cue(case.word().hash)),
            role: if word.tag().is_verb() { (code(object) << 8 | code(clause)) << 8 } else { code(Some(word)) },
        }
    }

    /// How many of a sense's cues touch the word, stand near it, and stand within reach: at most two of each.
    pub(super) fn count_cues(&self, cues: &[u16]) -> [f32; 3] {
        let is_present = |cue: u16| self.cues.iter().fold(false, |found, &other| found | (other == cue));
        let mut counts = [0u32; 3];
        for &cue in cues.iter().filter(|&&cue| is_present(cue)) {
            let distance = self.cues.iter().position(|&other| other == cue).unwrap_or(0) / 4;
            counts[0] += u32::from(distance == 0);
            counts[1] += u32::from(distance < NEAR - 1);
            counts[2] += 1;
        }
        counts.map(|count| count.min(2) as f32)
    }
}
