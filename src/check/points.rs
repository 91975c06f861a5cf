//! Chooses a text's few main points, and judges whether a summary makes each.

use super::conflicts::Doubts;
use super::likeness::{Claim, MOST_RIVALS};
use super::model::{MadeScale, MissedScale, Model, log_odds};
use super::statement::{SIGNS, elsewhere, has_other_amount, is_of_another, signs};
use super::terms::{Pair, Term};
use crate::annotate::Annotated;
use crate::salience::TfIdf;
use crate::salience::key_points::Roles;
use crate::select::{Form, Queue, Size};
use crate::text::Class;
use libm::logf;
use serde::Serialize;

/// Those of the whole summary, and then the signs of its nearest sentence, which are 0 without the dictionary.
pub const FEATURES: usize = OF_SUMMARY + SIGNS;
const OF_SUMMARY: usize = 27;
/// The points are chosen among so many sentences. Each loses this much for its cosine with one that was chosen.
const CANDIDATES: usize = 40;
const REPETITION: f32 = 1.0;
/// The check has learned from few texts with fewer sentences.
const FEWEST_SENTENCES: usize = 16;
/// A point is often spread over so many sentences on either side, and a learner may retell any of them.
const REACH: usize = 8;
/// With fewer content words a statement only names its subject, unless they are this much of the point.
const FEWEST_TERMS: usize = 4;
const SHORT_POINT_SHARE: f32 = 0.35;
/// A statement with this share of a point makes it, whatever the rest of the summary is like.
const WHOLE_SHARE: f32 = 0.75;
const ALL_BUT_SURE: f32 = 0.98;
/// From this chance of retelling a point, a statement's conflict is the point's too.
const LIKELY: f32 = 0.15;
/// From this one, a statement must also keep the point's "not" or "failed".
const SURE: f32 = 0.5;
/// The least sum of chance, share and cosine for which a sentence may make a point, and for which it is shown beside
/// one that it does not make.
const NEAR: f32 = 0.45;
const CLOSE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PointStatus {
    Made,
    Unsure,
    Missed,
}

/// Three to five sentences by the text's length, or fewer of a very short one, the most important first. Those of the
/// text's own `summary`, which is sorted, are preferred, since it also weighs how a text opens and ends.
pub fn choose(text: &Annotated, vectors: &TfIdf, roles: &[Roles], summary: &[usize]) -> Vec<usize> {
    let size = Size::of(text, text.prose());
    let count = (3 + size.words / 150).min(5).min(size.sentences.div_ceil(2)) as usize;
    let merit = |sentence: usize| {
        let (Roles { main, point, filler, .. }, form) = (roles[sentence], Form::of(text.sentence(sentence)));
        let flaws = f32::from(!form.is_statement) + f32::from(!form.has_usual_length);
        let (is_in_summary, opens_it) = (summary.binary_search(&sentence).is_ok(), summary.first() == Some(&sentence));
        point + main + 0.2 * f32::from(is_in_summary) + 0.7 * f32::from(opens_it)
            - filler * f32::from(!opens_it)
            - 0.3 * flaws
            - 0.05 * f32::from(form.needs_previous)
    };
    let mut best: Queue = text.prose().map(|sentence| (merit(sentence), sentence)).collect();
    let mut candidates: Vec<_> =
        std::iter::from_fn(|| best.pop()).take(CANDIDATES).map(|sentence| (merit(sentence), sentence)).collect();
    let (mut chosen, mut taken) = (Vec::new(), vectors.zeros());
    while let Some(sentence) = candidates.iter().copied().collect::<Queue>().pop().filter(|_| chosen.len() < count) {
        if chosen.len() >= 3 && !summary.contains(&sentence) && roles[sentence].filler > roles[sentence].point {
            break;
        }
        chosen.push(sentence);
        vectors.add_row(sentence, 1.0, &mut taken);
        candidates.retain_mut(|(merit, other)| {
            *merit -= REPETITION * vectors.dot(*other, &taken);
            *other != sentence
        });
        vectors.clear_row(sentence, &mut taken);
    }
    chosen
}

/// What a summary has for a point.
#[derive(Clone, Copy)]
pub struct Evidence {
    pub features: [f32; FEATURES],
    /// The sentence of the summary that comes nearest to it, if any comes near.
    nearest: Option<usize>,
    is_close: bool,
    has_it_all: bool,
    /// That sentence says enough of it, and nothing against it.
    pub is_stated: bool,
}

impl Evidence {
    pub fn is_missed(&self, scale: &MissedScale) -> bool {
        log_odds(&scale.weights, &self.features) < scale.missed_below
    }

    /// The chance that the nearest sentence makes the point.
    pub fn credit(&self, scale: &MadeScale) -> f32 {
        let chance = 1.0 / (1.0 + libm::expf(-log_odds(&scale.weights, &self.features)));
        f32::from(self.is_stated) * chance.max(f32::from(self.has_it_all) * ALL_BUT_SURE)
    }

    /// The sentence of the summary to show beside the point.
    pub fn nearest(&self, model: &Model) -> Option<usize> {
        self.nearest.filter(|_| self.is_close || self.status(model) == PointStatus::Made)
    }

    /// Whether it is made beyond much doubt.
    pub fn is_certain(&self, model: &Model) -> bool {
        self.status(model) == PointStatus::Made && self.credit(&model.made) > model.made.certain_above
    }

    /// With the dictionary.
    pub fn status(&self, Model { missed: [_, missed], made, .. }: &Model) -> PointStatus {
        if self.is_missed(missed) {
            PointStatus::Missed
        } else if self.credit(made) > made.made_above {
            PointStatus::Made
        } else {
            PointStatus::Unsure
        }
    }
}

/// The best that any claim has done for a point.
#[derive(Clone, Copy, Default)]
struct Best {
    /// How many of the point's words it has, and their share.
    words: f32,
    share: f32,
    /// Its cosine with the point, and by how much that and those with the point's passage beat the usual sentence's.
    cosine: f32,
    lead: f32,
    passage_lead: f32,
    nearness: f32,
    nearest: Option<usize>,
    /// That one speaks of its writer, or only of what the text is "about".
    is_personal: bool,
    is_about: bool,
    /// How much of that one its likeliest source has, and how much more that is than the point has.
    elsewhere: (f32, f32),
    signs: [f32; SIGNS],
    is_stated: bool,
    is_contradicted: bool,
}

/// What a sentence counts for at a distance from the one in question.
fn fading(distance: usize) -> f32 {
    let steps = (1 + distance) as f32;
    1.0 / (steps * steps.sqrt())
}

/// Gathers the evidence a claim at a time.
pub struct Tally<'a, 'b> {
    pair: &'b Pair<'a>,
    points: &'b [usize],
    best: Vec<Best>,
    /// By sentence of the source: the greatest chance that any word retells it, and the sum of those chances.
    retold: Vec<(f32, f32)>,
    /// The summary's terms, and how many of them the sentences that they retell do not account for.
    terms: f32,
    loose: f32,
}

impl<'a, 'b> Tally<'a, 'b> {
    pub(super) fn new(pair: &'b Pair<'a>, points: &'b [usize]) -> Self {
        let (best, retold) = (vec![Best::default(); points.len()], vec![(0.0, 0.0); pair.source.sentences.len()]);
        Self { pair, points, best, retold, terms: 0.0, loose: 0.0 }
    }

    pub(super) fn add(&mut self, claim: &Claim, Doubts { conflicts, sources }: &Doubts) {
        let cosines: Vec<f32> = claim.rivals.iter().map(|rival| claim.cosine(rival.sentence)).collect();
        let usual = cosines.iter().sum::<f32>() / claim.rivals.len() as f32;
        self.terms += claim.probes.len() as f32;
        self.loose += claim.probes.len() as f32;
        for (place, rival) in claim.rivals.iter().enumerate() {
            let (mut chance, mut words) = (0f32, 0.0);
            for (row, likeness) in claim.chances.iter().zip(&rival.likeness) {
                (chance, words) = (chance.max(row[place]), words + row[place] * likeness);
                self.retold[rival.sentence].1 += row[place];
            }
            self.retold[rival.sentence].0 = chance.max(self.retold[rival.sentence].0);
            self.loose -= words;
            let Some(point) = self.points.iter().position(|&point| point == rival.sentence) else { continue };

            let terms = self.pair.source_terms(rival.sentence);
            let said = |term: &Term| claim.probes.iter().fold(0.0, |best, probe| probe.likeness(term).max(best));
            let share = terms.iter().map(|term| term.importance() * said(term)).sum::<f32>()
                / (terms.iter().map(Term::importance).sum::<f32>() + 1.0);
            let (best, cosine) = (&mut self.best[point], cosines[place]);
            (best.share, best.cosine) = (best.share.max(share), best.cosine.max(cosine));
            let words: f32 = terms.iter().map(|term| said(term) * (0.3 + term.rarity)).sum();
            best.words = best.words.max(words);
            best.lead = best.lead.max(cosine - usual);
            let leads = claim.rivals.iter().zip(&cosines);
            let leads = leads.map(|(other, cosine)| (cosine - usual) * fading(other.sentence.abs_diff(rival.sentence)));
            best.passage_lead = best.passage_lead.max(leads.sum());
            let says_something =
                claim.is_worded() && (claim.probes.len() >= FEWEST_TERMS || share >= SHORT_POINT_SHARE);
            let source = claim.source(place);
            let drops_denial = || {
                source.whole().any(&|token| token.refuses()) && !claim.sentence.whole().any(&|token| token.may_deny())
            };
            best.is_contradicted |= sources.contains(&rival.sentence)
                || chance >= LIKELY && !conflicts.is_empty()
                || chance >= SURE && drops_denial();
            let nearness = chance + share + cosine;
            if nearness > best.nearness {
                (best.nearness, best.nearest) = (nearness, (nearness > NEAR).then_some(claim.sentence.index));
                best.is_personal = claim.sentence.whole().has(Class::SPEAKER) && !source.whole().has(Class::SPEAKER);
                best.elsewhere = elsewhere(claim, rival);
                best.is_about = claim.sentence.whole().any(&|token| token.is("about"));
                best.is_stated = nearness > NEAR
                    && says_something
                    && !is_of_another(best.elsewhere)
                    && !has_other_amount(claim, rival.sentence);
                if self.pair.dictionary.is_some() {
                    best.signs = signs(claim, place);
                }
            }
        }
    }

    pub(super) fn finish(self) -> Vec<Evidence> {
        let source = self.pair.source;
        let evidence = |(&sentence, best): (&usize, &Best)| {
            let (mut near, mut farther, mut in_paragraph) = (0.0, 0.0, 0f32);
            let shares_block = |other: usize| source.sentences[other].block == source.sentences[sentence].block;
            for other in sentence.saturating_sub(REACH)..source.sentences.len().min(sentence + REACH + 1) {
                let (distance, (chance, words)) = (other.abs_diff(sentence), self.retold[other]);
                near += words * fading(distance);
                farther += words / (2 + distance) as f32;
                if other != sentence && shares_block(other) {
                    in_paragraph = in_paragraph.max(chance / (distance as f32).sqrt());
                }
            }
            let (chance, words) = self.retold[sentence];
            let first = source.sources[source.sentences[sentence].document as usize].sentences.start as usize;
            let mut features = [0.0; FEATURES];
            features[OF_SUMMARY..].copy_from_slice(&best.signs);
            features[..OF_SUMMARY].copy_from_slice(&[
                1.0,
                logf((chance + 0.01) / (1.01 - chance)),
                logf(words + 0.05),
                best.share,
                logf(best.words + 0.5),
                // A summary that retells little of anything gets no benefit of the doubt.
                logf(1.0 + (self.terms - self.loose).clamp(0.0, 12.0)),
                best.cosine,
                best.lead,
                best.passage_lead,
                logf(near + 0.03),
                logf(farther + 0.03),
                best.is_personal.into(),
                best.is_about.into(),
                f32::from(sentence == 0 || !shares_block(sentence - 1)),
                best.elsewhere.0,
                2.0 * best.elsewhere.1,
                4.0 * best.elsewhere.0 * best.elsewhere.1,
                logf((near - words).max(0.0) + 0.04),
                logf(words + 0.05).max(0.0),
                logf((chance + 0.01) / (1.01 - chance)).max(-2.0),
                best.passage_lead.max(0.0),
                in_paragraph,
                logf(self.pair.source_terms(sentence).len() as f32 + 4.0),
                logf(source.sentences.len().clamp(FEWEST_SENTENCES, MOST_RIVALS) as f32),
                logf(1.0 + self.loose.clamp(0.0, 40.0)),
                self.loose / (self.terms + 1.0),
                1.0 / ((sentence - first + 1) as f32).sqrt(),
            ]);
            let is_stated = best.is_stated && !best.is_contradicted;
            Evidence {
                features,
                nearest: best.nearest,
                is_close: best.nearness > CLOSE,
                has_it_all: best.share >= WHOLE_SHARE,
                is_stated,
            }
        };
        self.points.iter().zip(&self.best).map(evidence).collect()
    }
}
