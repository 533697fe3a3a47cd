import { BEGINS_FRAGMENT, BEGINS_SENTENCE, type Tokens } from '../language/tokens';
import { share, type Line } from './lines';

/**
 * An edition of fragments indents those that begin within a verse, and so has short indented lines at no fixed
 * interval. Nothing shows where one ends, so each line stands alone unless its punctuation leads on.
 */
export function markFragments(lines: Line[], { starts, flags }: Tokens, units: Uint16Array): void {
  const isIndented = ({ first }: Line) =>
    starts[first] > 2 &&
    units[starts[first] - 1] === 32 &&
    units[starts[first] - 2] === 32 &&
    units[starts[first] - 3] === 32;
  if (share(lines, isIndented) < 0.1) return;
  const usual = Uint32Array.from(lines, (line) => line.extent).sort()[Math.floor(lines.length * 0.75)];
  const halves = lines.flatMap((line, at) => (isIndented(line) && line.extent < 0.7 * usual ? at : []));
  const intervals = halves.slice(1).map((at, i) => at - halves[i]);
  const isRegular = share([...intervals.keys()], (i) => intervals[i] === intervals[i - 1]) > 0.5;
  // In a play, such a line completes one that another speaker began.
  const areShared = share(halves, (at) => lines[at - 1]?.extent < 0.7 * usual && !isIndented(lines[at - 1])) > 0.5;
  if (halves.length < Math.max(5, lines.length / 10) || isRegular || areShared) return;
  lines.forEach((line, at) => {
    const leadsOn = lines[at - 1]?.endsAtPause && !(flags[line.first] & BEGINS_SENTENCE);
    if (!leadsOn || isIndented(line)) flags[line.first] |= BEGINS_FRAGMENT;
  });
}
