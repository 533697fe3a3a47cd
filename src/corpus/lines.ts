import { characterClasses, MARK, NEWLINE, SPACE } from '../language/characters';
import { AFTER_PAUSE, BEGINS_LINE, CAPITALISED, type Tokens } from '../language/tokens';

/** The tokens from `first` to `end`, and how they lie on the page. */
export interface Line {
  first: number;
  end: number;
  /** In UTF-16 units, from its first word to its last sign. */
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

export function linesOf({ starts, lengths, flags }: Tokens, units: Uint16Array): Line[] {
  const classes = characterClasses();
  // A read outside an array, even once, makes the engine compile slower code for it.
  const isSpace = (at: number) => at < 0 || at >= units.length || units[at] <= 32 || classes[units[at]] === SPACE;
  const seenLength = (from: number, to: number) => {
    if (to - from > UNMEASURED) return to - from;
    let length = 0;
    for (let at = to - 1; at >= from; at--) {
      const unit = units[at];
      if (unit >= 32 && unit < 127) length++;
      else if (classes[unit] === NEWLINE) break;
      else if (classes[unit] !== MARK) length++;
    }
    return length;
  };
  const lines: Line[] = [];
  const leads: number[] = [];
  for (let first = 0, end = 1; first < starts.length; first = end++) {
    while (end < starts.length && !(flags[end] & BEGINS_LINE)) end++;
    let from = starts[first];
    while (from > 0 && !isSpace(from - 1)) from--;
    // Numbers that open a line of prose are not words, but take up room.
    let start = from;
    while (start > 0 && units[start - 1] === 32 && !isSpace(start - 2)) for (start--; !isSpace(start - 1);) start--;
    let to = starts[end - 1] + lengths[end - 1];
    let margin = units.length;
    for (let at = to; at < units.length && units[at] >= 32; at++) {
      if (isDigit(units[at]) && isSpace(at - 1) && isSpace(at - 2)) margin = Math.min(margin, to);
      if (!isSpace(at)) to = at + 1;
    }
    let wordEnd = starts[first];
    while (!isSpace(wordEnd)) wordEnd++;
    const previous = lines.length ? lines[lines.length - 1] : undefined;
    if (previous) previous.withNextWord += 1 + seenLength(from, wordEnd);
    const length = seenLength(start, Math.min(to, margin));
    leads.push(Math.min(from - start, length));
    const capitalised = Boolean(flags[first] & CAPITALISED);
    const endsAtPause = end < flags.length && Boolean(flags[end] & AFTER_PAUSE);
    lines.push({ first, end, extent: to - from, length, withNextWord: length, capitalised, endsAtPause });
  }
  // Numbers that open nearly every line stand in the margin.
  if (leads.filter(Boolean).length > 0.9 * lines.length) {
    lines.forEach((line, at) => {
      line.length -= leads[at];
      line.withNextWord -= leads[at];
    });
  }
  return lines;
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  let count = 0;
  for (const item of items) if (test(item)) count++;
  return count && count / items.length;
}
