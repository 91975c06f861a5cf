// MIME files: an e-mail, or a page that was saved as one file.
import type { Document } from "easygist";
import PostalMime from "postal-mime";
import { readPage, readWholePage } from "./html/file";

export async function readMime(bytes: Uint8Array): Promise<Document> {
  const { subject, html, text = "", headers } = await PostalMime.parse(bytes);
  const isSavedPage = headers.some(({ key }) => key === "snapshot-content-location");
  const document = html ? (isSavedPage ? readPage : readWholePage)(html) : { text };
  return { ...(subject && { title: subject }), ...document };
}
