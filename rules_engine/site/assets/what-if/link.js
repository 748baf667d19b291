// A position in an address, after the #: JSON, deflated, in base 64. It never reaches a server.

import { Trouble } from "./engine.js";

const MARK = "#position=";
const LONGEST_LINK = 16_000;
export const LONGEST_TEXT = 50_000;
const MOST_BYTES = 4 * LONGEST_TEXT;

export const carriesPosition = (fragment) => fragment.startsWith(MARK);

/** The fragment for an example, or null if it would be too long to open. */
export async function pack({ text, in_full }) {
  const json = new Blob([JSON.stringify({ text, in_full })]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const letters = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = MARK + letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length > LONGEST_LINK || json.size > MOST_BYTES ? null : fragment;
}

/** The example in a fragment. Deflate's checksum catches one that was cut short or mistyped. */
export async function unpack(fragment) {
  const tooLarge = new Trouble("This link is too large to be a position, so the published example is shown instead.");
  if (fragment.length > LONGEST_LINK) throw tooLarge;
  try {
    const letters = atob(fragment.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
    let size = 0;
    const limit = new TransformStream({
      transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error(tooLarge) : out.enqueue(chunk)),
    });
    const stream = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    const { text, in_full } = await new Response(stream).json().catch((error) => {
      throw size > MOST_BYTES ? tooLarge : error;
    });
    if (typeof text !== "string" || typeof in_full !== "string") throw new TypeError();
    if (text.length > LONGEST_TEXT) throw tooLarge;
    return { text, in_full };
  } catch (error) {
    if (error === tooLarge) throw error;
    throw new Trouble("This link is damaged, perhaps cut short, so the published example is shown instead. Ask for it again.");
  }
}
