import type { PrintedLine } from './extract';

const PAGE_NUMBER = /^\W*(?:[Pp]age )?(?:(\d+)(?: ?(?:of|\/) ?\d+)?|((?=[ivx])x{0,3}(?:i[xv]|v?i{0,3})))\W*$/;
/** A line that tops or ends this many pages at the same height is a running head. */
const RUNNING = 3;
/** A library's stamp may lie outside the running head, and that outside the page number. */
const LAYERS = 3;
/** How many pages away a printed number still says what this page's is. */
const REACH = 3;

const pattern = ({ text, y }: PrintedLine) => `${Math.round(y / 8)} ${text.replace(/^[\d\s]+|[\d\s/]+$/g, '')}`;

function outermost(lines: PrintedLine[]): PrintedLine[] {
  const [bottom, top] = [Math.min, Math.max].map((most) => lines.reduce((y, line) => most(y, line.y), lines[0]?.y));
  return lines.filter(({ y }) => y - bottom < 3 || top - y < 3);
}

/** Page numbers, running heads and stamps. */
export function furnitureOf(pages: PrintedLine[][]): Set<PrintedLine> {
  const furniture = new Set<PrintedLine>();
  for (let layer = 0; layer < LAYERS; layer++) {
    const margins = pages.flatMap((lines) => outermost(lines.filter((line) => !furniture.has(line))));
    const key = (line: PrintedLine) => (PAGE_NUMBER.test(line.text) ? '' : pattern(line));
    const counts = new Map<string, number>();
    for (const line of margins) counts.set(key(line), (counts.get(key(line)) ?? 0) + 1);
    // Further in, a speaker's name or a stanza's number may top a few pages by chance.
    const least = (line: PrintedLine) => (layer ? Math.max(RUNNING, pages.length / 3) : key(line) ? RUNNING : 1);
    for (const line of margins) if (counts.get(key(line))! >= least(line)) furniture.add(line);
  }
  return furniture;
}

/**
 * How each page is cited, given its furniture. A printed number counts if one nearby continues it, and is carried over
 * to neighbours that have none, as the first page of a chapter often does not.
 */
export function pageCitations(furniture: PrintedLine[][], labels: string[]): string[] {
  const shifts = furniture.map((lines, page) =>
    lines
      .flatMap(({ text }) => PAGE_NUMBER.exec(text)?.[1] ?? text.trim().match(/^\d+\b|\b\d+$/g) ?? [])
      .map((n) => Number(n) - page),
  );
  const near = (page: number) => Array.from({ length: REACH }, (_, i) => [page + i + 1, page - i - 1]).flat();
  const confirmed = shifts.map((own, page) =>
    own.find((shift) => shifts.length === 1 || near(page).some((other) => shifts[other]?.includes(shift))),
  );
  const hasLabels = labels.some((label, page) => label !== String(page + 1));
  const carried = (page: number) => {
    const [after, before] = [
      confirmed.slice(page, page + REACH),
      confirmed.slice(Math.max(0, page - REACH), page).reverse(),
    ].map((side) => side.find((shift) => shift !== undefined));
    // Where the two sides disagree, plates lie between them.
    return (after ?? before) === (before ?? after) ? (after ?? before) : undefined;
  };
  return furniture.map((lines, page) => {
    const numbered = (shift?: number) => shift !== undefined && page + shift > 0 && String(page + shift);
    const roman = lines.map(({ text }) => PAGE_NUMBER.exec(text)?.[2]).find(Boolean);
    const number = numbered(confirmed[page]) || roman || (hasLabels && labels[page]) || numbered(carried(page));
    return number ? `p. ${number}` : `PDF p. ${page + 1}`;
  });
}
