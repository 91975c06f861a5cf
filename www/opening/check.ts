import type { Document } from "easygist";
import type { Client } from "easygist/client";
import { describeError } from "../../ui/components/wording";

/** The quickest call that meets every refusal of the engine. `name` starts the message. */
export async function check(client: Client, documents: Document[], signal?: AbortSignal, name = ""): Promise<void> {
  const { sentences } = await client
    .summarize(documents, { method: "centroid", sentences: 1, easiness: 0 }, { signal })
    .catch((cause: unknown) => Promise.reject(new Error(name + describeError(cause))));
  if (sentences.length === 0) throw new Error(`${name}There are no sentences in this text.`);
}
