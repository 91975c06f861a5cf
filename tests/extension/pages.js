// Pages made up for the tests, from easy to hard.
import { PARAGRAPHS } from "../readers/samples.js";
import { asPage, asParagraphs } from "./driver.js";

const article = (title, paragraphs) =>
  asPage(`<nav><a href="/">Home</a></nav><article><h1>${title}</h1>${asParagraphs(paragraphs)}</article>`, title);

export const BEES = article("Bees", [
  "Bees live in big families. Bees fly to flowers every day. They take food back to their home.",
  "My father has bees in our garden. We eat their honey with bread. I like to watch the bees in the morning.",
]);

export const FERRY = article("A new ferry for Varn", PARAGRAPHS);

export const IN_SHADOW = asPage(`<div><template shadowrootmode="open">${asParagraphs(PARAGRAPHS)}</template></div>`);

export const LAW = article("Maritime jurisdiction", [
  "Notwithstanding the proliferation of bilateral conventions, jurisdiction over maritime liabilities remains " +
    "contingent upon idiosyncratic statutory interpretations that tribunals are reluctant to reconcile.",
  "Litigants consequently exploit discrepancies in jurisdiction, precipitating protracted arbitration whose " +
    "exorbitant expenditure disproportionately encumbers the peripheral municipalities that subsidize navigation.",
]);

export const GERMAN = article("Die neue Fähre", [
  "Die Insel hat seit sechzig Jahren nur eine einzige Fähre. Sie bringt die Kinder jeden Morgen zur Schule auf dem Festland.",
  "Im letzten Frühling hat der Gemeinderat ein neues Schiff bestellt. Nicht alle Bewohner freuen sich darüber, denn sie fürchten zu viele Besucher.",
]);
