import type { Client } from "easygist/client";
import { download } from "../../ui/components/download";
import { describeError } from "../../ui/components/wording";
import { notify, offerUndo } from "../../ui/notices";
import { askToPersist, save, tables } from "../../ui/storage/database";
import { Refusal } from "../../ui/storage/envelope";
import { canonical } from "../../ui/storage/merge";
import { adoptSettings } from "../../ui/storage/settings";
import { fingerprintOf } from "../../ui/storage/texts";
import { spanOf, wordingOf } from "../choices/choices";
import { check } from "../opening/check";
import { bringBack, withContent } from "../storage/library";
import { showText } from "../storage/text";
import { changeWork, readWork, type Work } from "../storage/work";
import type { Desk } from "../views/desk";
import type { Handout } from "./handout";
import { LESSON_FIELDS, lessonAsJson, type LessonData, lessonFrom } from "./lessonFormat";
import type { Sheet } from "./sheet";

const LONGEST_NAME = 80;

/** Every sentence of the summary is kept, so that no setting of the student's chooses another. */
export function saveLesson({ text, choices }: Desk, sheet: Sheet, { summary }: Handout): void {
  const { documents, id } = text;
  const { wordings, corrections, glossary } = readWork(id);
  const picks = [
    ...summary.map((sentence) => ({ ...spanOf(sentence), choice: "keep" as const })),
    ...choices.drop.map((span) => ({ ...span, choice: "drop" as const })),
  ];
  const isHere = ({ document, start, offset }: { document: number; start: number; offset: number }): boolean =>
    start <= offset && offset < (documents.at(document)?.text.length ?? 0);
  const work = {
    sentences: summary.length || undefined,
    picks,
    wordings: wordings?.filter(
      (wording) => isHere({ ...wording, offset: wording.end - 1 }) && wordingOf(text, wording),
    ),
    corrections: corrections?.filter(isHere),
    points: choices.points,
    glossary,
    sheet,
  };
  download(
    `${sheet.title.slice(0, LONGEST_NAME)} (easygist lesson).json`,
    "application/json",
    lessonAsJson({ documents, work }),
  );
  notify({ topic: "choices", text: "Give the file to your students. They drop it on easygist, or use “Open files”." });
}

/** A student who has changed the lesson can have the teacher's again. Their answers stay. */
function offerReset(id: string, teachers: LessonData["work"]): void {
  const fields = (work: Work): Work =>
    Object.fromEntries([...LESSON_FIELDS, "query" as const].map((name) => [name, work[name]]));
  const own = fields(readWork(id));
  if (canonical(own) === canonical(teachers)) return;
  const run = (): void => {
    changeWork(id, fields(teachers));
    offerUndo("choices", "The lesson is as your teacher made it.", () => changeWork(id, own));
  };
  notify({
    topic: "opening",
    text: "You have this lesson, and have changed it.",
    action: { label: "Use the teacher’s", run },
  });
}

/**
 * A lesson is a text of its own, whose id is the same on every device. The same file opens it again, with whatever the
 * student has done since.
 */
export async function openLesson(client: Client, data: unknown, signal: AbortSignal): Promise<void> {
  const { documents, work } = lessonFrom(data);
  await check(client, documents, signal).catch((cause: unknown) => {
    throw new Refusal(`has a text that cannot be read. ${describeError(cause)}`, { cause });
  });
  const id = `lesson-${fingerprintOf([canonical(work)])}-${fingerprintOf([canonical(documents)])}`;
  const { title, text, easier, level, language } = work.sheet ?? {};
  const content = tables.text.peek().get(id)?.content;
  if (content) {
    bringBack(id);
    if (content === id) offerReset(id, work);
  } else {
    // Its age is that of the file, so anything that the student has chosen on another device is newer.
    const row = { ...work, isLesson: true, changedAt: 0 };
    void save([...withContent(id, { documents }, { name: title, content: id }), { kind: "work", id, row }]);
  }
  const wanted = Object.entries({ level, language, easierText: text === "easier" }).filter(([, value]) => value);
  adoptSettings({ ...Object.fromEntries(wanted), ...(easier !== undefined && { easierSummary: easier }) });
  askToPersist();
  showText(id, "exercises");
}
