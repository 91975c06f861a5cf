// Reads the bytes that www/build/single.js has put into the single file.

/** Four bytes are five digits of base 85: the characters from "(" to "}", without "<". */
export function embeddedBytes({ textContent, dataset }: HTMLElement): Uint8Array<ArrayBuffer> {
  const digits = new TextEncoder().encode(textContent);
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let from = 0, to = 0; from < digits.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) word = word * 85 + digits[from] - (digits[from] > 60 ? 41 : 40);
    words.setUint32(to, word);
  }
  return new Uint8Array(words.buffer, 0, Number(dataset.length));
}

export function unzipped(element: HTMLElement): Response {
  return new Response(new Blob([embeddedBytes(element)]).stream().pipeThrough(new DecompressionStream("gzip")));
}
