// Makes the objects of `Sentence` and `Explanation` for sentences.rs. A literal takes one call and no spare room, where
// setting its fields from Rust takes a call for each.

/** A first `push` would reserve room for seventeen items. */
function plus(list, item) {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

export function addSentence(sentences, document, start, end, index, block, kind, prose, text, easiness, level) {
  sentences.push({
    document,
    start,
    end,
    index,
    block,
    kind,
    prose,
    text,
    pieces: [],
    easiness,
    level,
    hardWords: [],
    reasons: [],
  });
}

// These add to the last sentence.

export function addPiece(sentences, from, to, start, end, verbatim) {
  const sentence = sentences.at(-1);
  sentence.pieces = plus(sentence.pieces, { from, to, start, end, verbatim });
}

export function addHardWord(sentences, start, end, lemma, level) {
  const sentence = sentences.at(-1);
  sentence.hardWords = plus(sentence.hardWords, { start, end, lemma, level });
}

export function addReason(sentences, reason) {
  const sentence = sentences.at(-1);
  sentence.reasons = plus(sentence.reasons, reason);
}

export function addEdits(sentences, edits) {
  sentences.at(-1).edits = edits;
}

export function addChoice(sentences, informativeness, signposts) {
  Object.assign(sentences.at(-1), { informativeness }, signposts);
}

export function addExplanation(
  explanations,
  document,
  start,
  end,
  lemma,
  partOfSpeech,
  level,
  sense = null,
  hint = null,
  meaning = null,
) {
  explanations.push({ document, start, end, parts: [], lemma, partOfSpeech, level, sense, hint, meaning });
}

// These add to the last explanation.

export function addPart(explanations, start, end) {
  const explanation = explanations.at(-1);
  explanation.parts = plus(explanation.parts, { start, end });
}

export function addField(explanations, name, value) {
  explanations.at(-1)[name] = value;
}
