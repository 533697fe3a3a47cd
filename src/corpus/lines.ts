import { characterClasses, MARK, NEWLINE, SPACE } from '../language/characters';
import { AFTER_PAUSE, BEGINS_LINE, CAPITALISED, type Tokens } from '../language/tokens';

/** The tokens from `first` to `end`, and how they lie on the page. */
export interface Line {
  first: number;
  end: number;
  /** The offset of its first word, or of the signs attached to that. */
  from: number;
  /** In UTF-16 units, from there to its last sign. */
  extent: number;
  /** As it is seen: without combining accents or a number in the margin, and from the break if it has a broken word. */
  length: number;
  /** The length that it would have with the next word on it. */
  withNextWord: number;
  capitalised: boolean;
  endsAtPause: boolean;
}

/** A line of more units than this is a paragraph, whatever its exact length. */
const UNMEASURED = 400;

const isDigit = (unit: number) => unit >= 48 && unit <= 57;

/** A text's characters, with their classes. */
interface Page {
  units: Uint16Array;
  classes: Uint8Array;
}

// A read outside an array, even once, makes the engine compile slower code for it.
const isSpace = ({ units, classes }: Page, at: number) =>
  at < 0 || at >= units.length || units[at] <= 32 || classes[units[at]] === SPACE;

function seenLength({ units, classes }: Page, from: number, to: number): number {
  if (to - from > UNMEASURED) return to - from;
  let length = 0;
  for (let at = to - 1; at >= from; at--) {
    const kind = classes[units[at]];
    if (kind === NEWLINE) break;
    if (kind !== MARK) length++;
  }
  return length;
}

function afterSpace(page: Page, at: number): number {
  while (!isSpace(page, at - 1)) at--;
  return at;
}

function nextSpace(page: Page, at: number): number {
  while (!isSpace(page, at)) at++;
  return at;
}

/** The end of a line's last sign from `to` on; with `beforeMargin`, of the last before a number that is set apart. */
function lastSign(page: Page, to: number, beforeMargin: boolean): number {
  const { units } = page;
  for (let at = to; at < units.length && units[at] >= 32; at++) {
    if (beforeMargin && isDigit(units[at]) && isSpace(page, at - 1) && isSpace(page, at - 2)) break;
    if (!isSpace(page, at)) to = at + 1;
  }
  return to;
}

function lineFrom(first: number, { starts, lengths, flags }: Tokens, page: Page): Line {
  let end = first + 1;
  while (end < flags.length && !(flags[end] & BEGINS_LINE)) end++;
  const from = afterSpace(page, starts[first]);
  const to = starts[end - 1] + lengths[end - 1];
  return {
    first,
    end,
    from,
    extent: lastSign(page, to, false) - from,
    length: 0,
    withNextWord: 0,
    capitalised: Boolean(flags[first] & CAPITALISED),
    endsAtPause: end < flags.length && Boolean(flags[end] & AFTER_PAUSE),
  };
}

/** The lines of a text, as yet without `length` and `withNextWord`. */
export function linesOf(tokens: Tokens, units: Uint16Array): Line[] {
  const page = { units, classes: characterClasses() };
  const lines: Line[] = [];
  for (let first = 0; first < tokens.flags.length; first = lines[lines.length - 1].end)
    lines.push(lineFrom(first, tokens, page));
  return lines;
}

/** Returns how much of the line's length stands before its first word. */
function measureLine(line: Line, next: Line | undefined, { starts, lengths }: Tokens, page: Page): number {
  // Numbers that open a line of prose are not words, but take up room.
  let start = line.from;
  while (start > 0 && page.units[start - 1] === 32 && !isSpace(page, start - 2)) start = afterSpace(page, start - 1);
  line.length = seenLength(page, start, lastSign(page, starts[line.end - 1] + lengths[line.end - 1], true));
  line.withNextWord = line.length + (next ? 1 + seenLength(page, next.from, nextSpace(page, starts[next.first])) : 0);
  return Math.min(line.from - start, line.length);
}

export function measureLines(lines: Line[], tokens: Tokens, units: Uint16Array): void {
  const page = { units, classes: characterClasses() };
  const leads = lines.map((line, at) => measureLine(line, lines.at(at + 1), tokens, page));
  // Numbers that open nearly every line stand in the margin.
  if (share(leads, Boolean) <= 0.9) return;
  lines.forEach((line, at) => {
    line.length -= leads[at];
    line.withNextWord -= leads[at];
  });
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  let count = 0;
  for (let at = 0; at < items.length; at++) if (test(items[at])) count++;
  return count && count / items.length;
}
