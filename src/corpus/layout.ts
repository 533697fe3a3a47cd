import { BEGINS_LINE, BEGINS_PARAGRAPH, BEGINS_SENTENCE, CAPITALISED, IN_VERSE, type Tokens } from '../language/tokens';

/** No line of verse is longer, in characters, and no wrapped line of prose. */
const LONGEST_VERSE = 95;
const WIDEST_WRAP = 140;
/** Below this width lines are about as long as verses, and only exact filling shows them to be wrapped. */
const USUAL_WRAP = 58;

interface Line {
  first: number;
  end: number;
  length: number;
  /** The length that it would have with the next word on it. */
  withNextWord: number;
  capitalised: boolean;
}

function linesOf({ starts, lengths, flags }: Tokens, units: Uint16Array): Line[] {
  const lines: Line[] = [];
  const isSpace = (at: number) => !(units[at] > 32);
  for (let first = 0, end = 1; first < starts.length; first = end++) {
    while (end < starts.length && !(flags[end] & BEGINS_LINE)) end++;
    let from = starts[first];
    while (from > 0 && !isSpace(from - 1)) from--;
    let to = starts[end - 1] + lengths[end - 1];
    for (let at = to; units[at] >= 32 && at < units.length; at++) if (!isSpace(at)) to = at + 1;
    let wordEnd = starts[first];
    while (!isSpace(wordEnd)) wordEnd++;
    const previous = lines.at(-1);
    if (previous) previous.withNextWord += 1 + wordEnd - from;
    lines.push({
      first,
      end,
      length: to - from,
      withNextWord: to - from,
      capitalised: Boolean(flags[first] & CAPITALISED),
    });
  }
  return lines;
}

const share = <T>(items: T[], test: (item: T) => boolean) =>
  items.length ? items.filter(test).length / items.length : 0;

/**
 * Tells verse from prose by the shape of the lines: wrapped prose fills each line, verse breaks where the next word
 * would have fitted. Flags verse, and starts a sentence where prose breaks a line on purpose, as after a heading.
 * In a text of `citedLines`, blank lines mean nothing and each line is judged by itself.
 */
export function markLayout(tokens: Tokens, units: Uint16Array, citedLines: boolean): void {
  const { flags } = tokens;
  const lines = linesOf(tokens, units);
  const markVerse = ({ first, end }: Line) => {
    for (let token = first; token < end; token++) flags[token] |= IN_VERSE;
  };
  const isShort = (line: Line) => line.length <= LONGEST_VERSE;
  if (citedLines) {
    if (share(lines, isShort) >= 0.7) lines.filter(isShort).forEach(markVerse);
    return;
  }

  const stanzas: Line[][] = [];
  for (const line of lines) {
    if (flags[line.first] & BEGINS_PARAGRAPH) stanzas.push([]);
    stanzas[stanzas.length - 1].push(line);
  }
  const continued = stanzas.flatMap((stanza) => stanza.slice(0, -1));
  const lengths = Uint32Array.from(continued, (line) => line.length).sort();
  const width = lengths[Math.floor(lengths.length * 0.98)] ?? 0;
  const isFull = (line: Line) =>
    width <= WIDEST_WRAP && line.withNextWord > (width < USUAL_WRAP ? width : 0.85 * width);
  const capitalsThroughout = share(lines, (line) => line.capitalised) > 0.9;
  const isWrapped = !capitalsThroughout && share(continued, isFull) > (width < USUAL_WRAP ? 0.9 : 0.7);
  const isDoubleSpaced =
    lines.length >= 8 && stanzas.length > 0.9 * lines.length && share(lines, (line) => line.length <= 70) > 0.95;

  for (const stanza of stanzas) {
    const breaks = stanza.slice(0, -1);
    const fillsLines = isWrapped && share(breaks, isFull) >= 0.6;
    const capitalisesLines = stanza.length >= 4 && stanza.every((line) => line.capitalised);
    if (stanza.every(isShort) && (stanza.length > 1 ? !fillsLines || capitalisesLines : isDoubleSpaced)) {
      stanza.forEach(markVerse);
    } else {
      for (const line of breaks) {
        if (!(isWrapped && isFull(line)) && flags[line.end] & CAPITALISED) flags[line.end] |= BEGINS_SENTENCE;
      }
    }
  }
}
