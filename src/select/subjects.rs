//! Gives each of several unrelated texts its share of a summary.

use super::{Budget, Pool};

/// More documents than this are a collection on one subject.
const MOST_DOCUMENTS: usize = 32;
/// The cosine from which two documents are on one subject.
const RELATED: f32 = 0.12;
/// A share of fewer words holds no sentence.
const SMALLEST_SHARE: u32 = 20;

impl Pool<'_> {
    /// Lets `choose` fill each subject's share. Where no sentence fits a share it overruns it, and a subject is left
    /// out if the others leave no room for that.
    pub fn choose_by_subject(self, choose: &mut dyn FnMut(&Pool) -> Vec<usize>) -> Vec<usize> {
        let budget = self.budget;
        let pools = self.by_subject();
        let mut shares: Vec<Vec<usize>> = pools.iter().map(choose).collect();
        for (place, pool) in pools.iter().enumerate().rev() {
            let size = |shares: &[Vec<usize>]| pool.size(shares.iter().flatten().copied());
            let has_others = shares.iter().filter(|share| !share.is_empty()).count() > 1;
            if has_others && !pool.budget.holds(size(&shares[place..=place])) && !budget.holds(size(&shares)) {
                shares[place].clear();
            }
        }
        shares.concat()
    }

    /// A pool for each subject, with its share of the length; the pool itself where there is but one.
    fn by_subject(self) -> Vec<Self> {
        let document = |sentence: usize| self.corpus.sentences[sentence].document;
        let documents: Vec<&[usize]> = self.sentences.chunk_by(|&a, &b| document(a) == document(b)).collect();
        if !(2..=MOST_DOCUMENTS).contains(&documents.len()) {
            return vec![self];
        }
        let subjects = self.subjects(&documents);
        let (Budget::Words(length) | Budget::Sentences(length)) = self.budget;
        let (mut pools, mut served) = (Vec::new(), 0);
        for subject in (0..documents.len()).filter(|&subject| subjects[subject] == subject) {
            let own = || documents.iter().zip(&subjects).filter(|&(_, &other)| other == subject);
            let up_to = |served: usize| (u64::from(length) * served as u64).div_ceil(documents.len() as u64) as u32;
            let share = up_to(served + own().count()) - up_to(served);
            served += own().count();
            let budget = match self.budget {
                Budget::Words(_) if share >= SMALLEST_SHARE => Budget::Words(share),
                Budget::Sentences(_) if share > 0 => Budget::Sentences(share),
                _ => return vec![self],
            };
            let sentences: Vec<usize> = own().flat_map(|(own, _)| *own).copied().collect();
            let kept = sentences.iter().copied().filter(|&sentence| self.keeps(sentence)).collect();
            pools.push(Pool { sentences, kept, budget, ..self });
        }
        // A text too short for its share would leave the summary short of its count.
        let is_short =
            |pool: &Pool| matches!(pool.budget, Budget::Sentences(count) if pool.sentences.len() < count as usize);
        if pools.iter().any(|pool| is_short(pool) || !pool.budget.holds(pool.kept_size())) { vec![self] } else { pools }
    }

    /// For each document, the first one on its subject. Documents are linked by the rarer words that they share.
    fn subjects(&self, documents: &[&[usize]]) -> Vec<usize> {
        let mut counts = self.vectors.zeros();
        let mut rarities = self.vectors.zeros();
        for word in self.corpus.vocabulary.words() {
            rarities[word.stem as usize] = (6.0 - word.entry.zipf()).clamp(0.0, 3.0);
        }
        let profile = |sentences: &&[usize]| {
            let stems =
                || sentences.iter().flat_map(|&sentence| self.vectors.row(sentence)).map(|&(stem, _)| stem as usize);
            stems().for_each(|stem| counts[stem] += rarities[stem]);
            let mut profile: Vec<_> =
                stems().map(|stem| (stem, std::mem::take(&mut counts[stem]))).filter(|own| own.1 > 0.0).collect();
            let length = profile.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
            profile.iter_mut().for_each(|(_, weight)| *weight /= length);
            profile
        };
        let profiles: Vec<Vec<(usize, f32)>> = documents.iter().map(profile).collect();
        let mut subjects: Vec<usize> = (0..documents.len()).collect();
        for (later, profile) in profiles.iter().enumerate() {
            profile.iter().for_each(|&(stem, weight)| counts[stem] = weight);
            for earlier in 0..later {
                let cosine = || profiles[earlier].iter().map(|&(stem, weight)| weight * counts[stem]).sum::<f32>();
                let (first, second) = (subjects[earlier].min(subjects[later]), subjects[earlier].max(subjects[later]));
                if first != second && cosine() > RELATED {
                    subjects.iter_mut().filter(|subject| **subject == second).for_each(|subject| *subject = first);
                }
            }
            profile.iter().for_each(|&(stem, _)| counts[stem] = 0.0);
        }
        subjects
    }
}
