// Feedback on a learner's summary: what it must say, and what it must never say.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import init, { Analysis, checkSummary, decompose, loadDictionary } from "easygist";
import { Client } from "easygist/client";
import fc from "fast-check";
import { BREAKING_INPUTS } from "../support/breaking.js";
import { prose } from "../support/prose.js";
import { ARTICLE, DRAFT, FRENCH, SEQUEL } from "./texts.js";

await init();
const beforeLoading = { traced: decompose(ARTICLE, DRAFT), refusal: undefined };
try {
  checkSummary(ARTICLE, DRAFT);
} catch (error) {
  beforeLoading.refusal = error.code;
}
await loadDictionary();

const FLOOD = `A flood in the town of Arden killed 19 people on Tuesday, officials said. The river rose quickly after two weeks of heavy rain. \
About 1,200 families lost their homes and are sleeping in schools.

Mayor Helen Brandt blamed the old dam, which was built in 1962. The government will not pay for a new dam. Engineers warned the council \
about cracks last spring. Repairs to the roads will cost £4.7m and take six months.

The price of bread has risen sharply in Arden since the flood. A charity from Britain sent doctors to the town. The study of the dam \
was published in the Journal of River Engineering.`;

const cut = (text, { start, end }) => text.slice(start, end);
const spanOf = (text, words) => ({ document: 0, start: text.indexOf(words), end: text.indexOf(words) + words.length });
const statusOf = (words, summary) => checkSummary(FLOOD, summary, { points: [spanOf(FLOOD, words)] }).points[0].status;
const conflictsOf = (summary) =>
  checkSummary(FLOOD, summary).conflicts.map((found) => [found.kind, cut(summary, found), cut(FLOOD, found.source)]);
const wordingOf = (summary) => checkSummary(FLOOD, summary).sentences[0].wording;
const firstStep = (summary) => checkSummary(FLOOD, summary).steps[0]?.kind;

test("it needs the dictionary, which changes nothing that decompose says", () => {
  assert.equal(beforeLoading.refusal, "not-loaded");
  assert.deepEqual(decompose(ARTICLE, DRAFT), beforeLoading.traced);
});

describe("the points", () => {
  test("are three to five whatever the summary, with the main one and no filler", () => {
    const points = (text, summary) => checkSummary(text, summary).points.map(({ sentence }) => sentence.text);
    for (const text of [FLOOD, ARTICLE, prose(20_000)]) {
      assert.ok([3, 4, 5].includes(points(text, "").length));
      assert.deepEqual(points(text, DRAFT), points(text, ""));
    }
    assert.match(points(FLOOD, "")[0], /^A flood/);
    assert.doesNotMatch(points(FLOOD, "").join(), /was published/);
  });

  test("are made by a paraphrase, which is shown beside them", () => {
    const summary =
      "Nineteen people died when water covered a town. Many families have no house now, so they sleep in schools.";
    const points = ["A flood", "About 1,200"].map((words) => spanOf(FLOOD, words));
    assert.deepEqual(
      checkSummary(FLOOD, summary, { points }).points.map(({ status, nearest }) => [status, cut(summary, nearest)]),
      summary.split(/(?<=\.) /).map((sentence) => ["made", sentence]),
    );
  });

  test("are certain when they are copied, but not from their neighbour", () => {
    const points = ["A flood", "The river"].map((words) => spanOf(FLOOD, words));
    const found = checkSummary(FLOOD, "A flood in the town of Arden killed 19 people on Tuesday.", { points }).points;
    assert.deepEqual(
      found.map(({ certain }) => certain),
      [true, false],
    );
  });

  test("are not made by their subject, their words in a heap, or their denial", () => {
    for (const summary of [
      "Arden is a town.",
      "Many people in the town of Arden have seen a flood.",
      "flood, town, Arden, killed, people, Tuesday, officials",
      "flood town Arden killed people Tuesday officials river rain families",
      "A flood in the town of Arden killed 90 people on Tuesday.",
    ])
      assert.notEqual(statusOf("A flood", summary), "made", summary);
  });

  test("are missed by an empty summary, and by one about something else", () => {
    assert.equal(statusOf("Mayor Helen", ""), "missed");
    assert.equal(statusOf("Mayor Helen", "The price of bread has risen sharply."), "missed");
  });

  test("may be the caller's, each once and in reading order, in any document", () => {
    const second = { ...spanOf(SEQUEL, "Dr. Rao called"), document: 1 };
    const points = [second, spanOf(ARTICLE, "Not everyone"), second];
    const found = checkSummary([ARTICLE, SEQUEL], DRAFT, { points }).points.map(({ sentence }) => sentence.text);
    assert.deepEqual(found, ["Not everyone is pleased.", "Dr. Rao called the result encouraging but preliminary."]);
    assert.deepEqual(checkSummary(ARTICLE, DRAFT, { points: [] }).points, []);
  });

  test("are refused by name when they are not in the text, or too many", () => {
    const span = spanOf(FLOOD, "A flood");
    for (const [points, message] of [
      [[span, { ...span, document: 3 }], /points\[1\] is in no sentence/],
      [[{ ...span, end: 9999 }], /options\.points\[0\] ends at 9999/],
      [Array(101).fill(span), /the limit is 100/],
      ["all", /options\.points/],
    ])
      assert.throws(() => checkSummary(FLOOD, "It rained.", { points }), { code: "bad-option", message });
    assert.throws(() => checkSummary(FLOOD, 3), { code: "bad-input" });
    assert.throws(() => checkSummary(FLOOD, "a".repeat(1_000_001)), { code: "too-large" });
  });
});

describe("conflicts", () => {
  for (const [summary, ...wanted] of [
    ["The flood in Arden killed 90 people.", "number", "90", "19"],
    ["The flood in Arden killed ninety-one people.", "number", "ninety-one", "19"],
    ["Repairs to the roads will take six years.", "number", "six years", "six months"],
    ["Repairs to the roads will cost 47 million pounds.", "number", "47 million pounds", "£4.7m"],
    ["The old dam was built in 1926.", "number", "1926", "1962"],
    ["A charity from Canada sent doctors to the town.", "name", "Canada", "Britain"],
    [
      "The council warned engineers about cracks last spring.",
      "name",
      "council warned engineers",
      "Engineers warned the council",
    ],
    ["The government will pay for a new dam.", "negation", "pay", "not pay"],
    ["Engineers did not warn the council about cracks.", "negation", "not warn", "warned"],
    ["The price of bread has fallen sharply in Arden.", "opposite", "fallen", "risen"],
    ["The river rose gradually after two weeks of heavy rain.", "opposite", "gradually", "quickly"],
    ["The flood in Arden killed 90 people, more than two weeks ago.", "number", "90", "19"],
  ])
    test(`are found in: ${summary}`, () => assert.deepEqual(conflictsOf(summary), [wanted]));

  test("are found between a fraction and a percentage, unless it is a fair rounding", () => {
    const text = `${FLOOD} The water destroyed 21% of the wheat on the farms.`;
    const count = (share) => checkSummary(text, `The water destroyed ${share} of the wheat.`).conflicts.length;
    assert.deepEqual(["half", "two-thirds", "a fifth"].map(count), [1, 1, 0]);
  });

  test("are not found in the text's own words, however near another sentence comes", () => {
    const copied = "As of March 2019, her channel has about 3 billion views and 19 million subscribers";
    const text = `${copied}, and is among the most popular. ${FLOOD} As of January 2019, her channel had about 19 million subscribers.`;
    assert.deepEqual(checkSummary(text, `${copied}.`).conflicts, []);
  });

  test("are not found where a fact is rounded, converted or reworded", () => {
    for (const summary of [
      "The flood in Arden killed nineteen people.",
      "The flood in Arden killed about 20 people.",
      "More than a thousand families lost their homes.",
      "The river rose after 14 days of heavy rain.",
      "Repairs to the roads will cost almost five million pounds.",
      "The old dam was built in the 1960s.",
      "A charity from the UK sent doctors to the town.",
      "The council was warned by engineers about cracks.",
      "The government refuses to pay for a new dam.",
      "The price of bread has not fallen in Arden since the flood.",
      "Did the flood in Arden kill 90 people?",
      "My grandfather did not warn me about the old dam.",
      FLOOD,
    ])
      assert.deepEqual(conflictsOf(summary), [], summary);
  });
});

test("copying is named for what it is", () => {
  for (const [summary, wanted] of [
    ["The river rose quickly after two weeks of heavy rain.", "verbatim"],
    ["The river never rose quickly after two weeks of heavy rain.", "mostly-copied"],
    ["The river rose slowly after two weeks of heavy rain.", "mostly-copied"],
    ["The cost of bread has grown quickly in Arden after the flood.", "patched"],
    ["A group from Britain sent nurses to the village.", "patched"],
    ["It was a terrible time for everybody there, because many families lost their homes.", "partly-copied"],
    ["It rained for a long time, so there was too much water.", "own"],
    ["river, rain, dam, bread", "no-sentence"],
  ])
    assert.equal(wordingOf(summary), wanted, summary);
});

test("slips of spelling are shown, but not names or rare words", () => {
  const summary = "Peeple in Arden losed their homes becuase of the flod. Mr Bramt saw a heron by the weir.";
  assert.deepEqual(
    checkSummary(FLOOD, summary).spelling.map((slip) => [cut(summary, slip), slip.text]),
    [
      ["Peeple", "People"],
      ["losed", "lost"],
      ["becuase", "because"],
      ["flod", "flood"],
    ],
  );
});

test("a slip is read as the word that it is the likeliest slip for", () => {
  const { spelling } = checkSummary(FLOOD, "They goed for mony, wich was gone.");
  assert.deepEqual(
    spelling.map(({ text }) => text),
    ["went", "money", "which"],
  );
});

test("only the learner's own sentences get a level", () => {
  const list = "flood officials government engineers council charity repairs cracks families doctors";
  for (const summary of ["", list, FRENCH, FLOOD, "Peeple are unhapy becuase of the watter."])
    assert.equal(checkSummary(FLOOD, summary).level, null, summary);
  assert.equal(decompose(FLOOD, list).level, null);
  assert.match(checkSummary(FLOOD, "many people is die because water come in they town").level, /^[AB][12]$/);
});

test("the first step is the most useful", () => {
  assert.equal(firstStep("flood, river, dam, bread"), "write-sentences");
  assert.equal(firstStep("A flood in the town of Arden killed 90 people on Tuesday."), "check-fact");
  assert.equal(firstStep("A flood in the town of Arden killed 19 people on Tuesday."), "reword");
  assert.equal(firstStep(FLOOD), "shorten");
  assert.equal(firstStep("Peeple are unhapy becuase of the watter."), "fix-spelling");
  assert.equal(firstStep("Food is more expensive now than it was."), "find-points");
  assert.equal(firstStep("I like swimming with my friends."), "leave-out");
  assert.equal(firstStep("Nineteen people died when water covered a town."), "add-point");
});

test("an Analysis and a Client give what the function gives", async (t) => {
  const options = { points: [spanOf(ARTICLE, "The library sells")] };
  const [client, analysis, wanted] = [new Client(), new Analysis(ARTICLE), checkSummary(ARTICLE, DRAFT, options)];
  t.after(() => client.close());
  await assert.rejects(client.checkSummary(ARTICLE, DRAFT), { code: "not-loaded" });
  await client.loadDictionary();
  assert.deepEqual(await client.checkSummary(ARTICLE, DRAFT, options), wanted);
  analysis.checkSummary("Something else first.");
  assert.deepEqual(analysis.checkSummary(DRAFT, options), wanted);
});

test("for any summary, spans slice their texts, labels agree with marks, and steps point at something", () => {
  const source = `🌊 ${FLOOD}`;
  const analysis = new Analysis(source);
  const piece = fc.oneof(
    fc.tuple(fc.nat(FLOOD.length), fc.nat(120)).map(([start, length]) => FLOOD.slice(start, start + length)),
    fc.constantFrom(" not ", " 90 ", ". ", " Zoë 🐝 ", " less ", " flod ", "\n", " twenty-", " £"),
    fc.string({ unit: "grapheme", maxLength: 4 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
    const summary = pieces.join("");
    const { points, conflicts, spelling, sentences, steps } = analysis.checkSummary(summary);
    for (const spans of [conflicts, spelling, sentences]) {
      spans.forEach(({ start, end }, place) =>
        assert.ok((spans[place - 1]?.end ?? 0) <= start && start < end && end <= summary.length),
      );
    }
    for (const conflict of conflicts) assert.match(cut(source, conflict.source), /^\S(.*\S)?$/s);
    for (const { status, certain, nearest, chance } of points) {
      assert.ok(chance >= 0 && chance <= 1 && (status === "made" || !certain));
      const sentence = sentences.find(({ start }) => start === nearest?.start);
      assert.ok(nearest ? sentence : status !== "made");
    }
    for (const { wording, phrases, frame } of sentences) {
      const isMarked = phrases.some(({ copied }) => copied);
      assert.ok(wording === "own" ? !isMarked : isMarked || ["patched", "no-sentence"].includes(wording));
      assert.equal(frame !== null, wording === "patched");
      if (wording === "verbatim") assert.equal(phrases.length, 1);
    }
    const lists = {
      "check-fact": conflicts,
      "add-point": points,
      "check-point": points,
      "find-points": points,
      "fix-spelling": spelling,
    };
    for (const { kind, item } of steps) assert.ok((lists[kind] ?? sentences)[item]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("a number is a conflict when it is far from the text's, and never when it is the text's", () => {
  const sentence = (count) => `The storm destroyed ${count} boats in the harbour.`;
  const property = fc.property(fc.integer({ min: 2, max: 900 }), fc.integer({ min: 3, max: 9 }), (count, factor) => {
    const analysis = new Analysis(`${FLOOD}\n\n${sentence((count * 10_000).toLocaleString("en"))}`);
    assert.deepEqual(analysis.checkSummary(sentence(`${count * 10} thousand`)).conflicts, []);
    assert.equal(analysis.checkSummary(sentence(count * 10_000 * factor)).conflicts[0].kind, "number");
    analysis.free();
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("inputs that are made to break it get feedback or a refusal, on either side", () => {
  for (const [name, make] of Object.entries(BREAKING_INPUTS)) {
    const input = make(10_000);
    const [text] = [input].flat();
    assert.ok(checkSummary(FLOOD, text).points.length > 0, name);
    try {
      assert.ok(checkSummary(input, text).points.length <= 5, name);
    } catch (error) {
      assert.equal(error.code, "not-english", `${name}: ${error}`);
    }
  }
});
