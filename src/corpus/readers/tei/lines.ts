/** A line of verse, or of prose where the edition numbers those. */
export interface Line {
  n?: string;
  /** TEI's mark for a piece of a line that speakers share: I, M, F, or just Y. */
  part?: string;
  /** Lines are counted on within one group, such as a poem. */
  group: string;
}

type Continues = (line: Line, before?: Line) => boolean;

const isLater = ({ part = '' }: Line) => /^[MF]$/i.test(part);
/** Some editions put Y on every piece of a shared line, and others only on those after the first. */
const CONVENTIONS: Continues[] = [
  (line) => isLater(line) || line.part === 'Y',
  (line, before) => isLater(line) || (line.part === 'Y' && before?.part === 'Y'),
  // The Folger counts every piece as a line.
  () => false,
];

/** `3.1.` and 120 for `3.1.120`; 14 for `14a`. */
function numberOf({ n = '' }: Line): { prefix: string; number: number } | undefined {
  const [, prefix, digits] = /^(.*\.|)[^.\d]*(?:\d+[-–])?(\d+)\D*$/.exec(n.slice(-40)) ?? [];
  return digits ? { prefix, number: Number(digits) } : undefined;
}

function count(lines: Line[], continues: Continues): { labels: string[]; misses: number } {
  const printed = lines.map(numberOf);
  const steps = lines.map((line, at) => (continues(line, lines[at - 1]) ? 0 : 1));
  // For each line, the next number that is printed in its group, and how many lines off that is.
  const ahead = new Array<{ prefix: string; number: number; distance: number; floor: number } | undefined>(
    lines.length,
  );
  for (let at = lines.length - 2; at >= 0; at--) {
    const [next, further] = [printed[at + 1], ahead[at + 1]];
    if (lines[at + 1].group !== lines[at].group) continue;
    if (next) ahead[at] = { ...next, distance: steps[at + 1], floor: next.number - steps[at + 1] };
    else if (further) ahead[at] = { ...further, distance: further.distance + steps[at + 1] };
  }
  let misses = 0;
  let last: { prefix: string; number: number } | undefined;
  const labels = lines.map((line, at) => {
    if (line.group !== lines[at - 1]?.group) last = undefined;
    const [own, next] = [printed[at], ahead[at]];
    // A line that is lettered lies outside the count.
    if (line.n && !/\d/.test(line.n)) return line.n;
    const counted = last && last.number + steps[at];
    if (own && counted && own.number !== counted) misses++;
    // A number in the margin is a misprint if those before and after it agree with the count.
    const isMisprint = counted && next && next.distance > 2 && counted + next.distance === next.number;
    if (own && !(isMisprint && own.number !== counted)) {
      last = own;
      return line.n!;
    }
    // An excerpt need not begin with line 1, and a motto before line 1 has no number.
    if (!last) last = next ? { prefix: next.prefix, number: next.number - next.distance } : { prefix: '', number: 1 };
    else {
      // Lyrics are often set in more lines than the standard edition's, and the count must not overtake its numbers.
      const most = next && next.number > last.number ? Math.max(last.number, next.floor) : Infinity;
      last = { prefix: last.prefix, number: Math.min(last.number + steps[at], most) };
    }
    return last.number > 0 ? `${last.prefix}${last.number}` : '';
  });
  return { labels, misses };
}

/** Editions print only some numbers, and the lines between are counted, in the way that best meets those. */
export function numberLines(lines: Line[]): string[] {
  if (lines.every(({ n }) => n)) return lines.map(({ n }) => n!);
  const conventions = lines.some(({ part }) => part) ? CONVENTIONS : CONVENTIONS.slice(0, 1);
  return conventions.map((continues) => count(lines, continues)).sort((a, b) => a.misses - b.misses)[0].labels;
}
