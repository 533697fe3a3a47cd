import type { Locus } from '../model';
import { citedKind, numberInHeading } from './heading-numbers';

/** A chapter or the like, as markup gives it. It runs until the next one of its level or a higher. */
export interface Division {
  offset: number;
  /** The highest is 1. */
  level: number;
  /** Such as `chapter`. */
  type?: string;
  /** The edition's own number for it. */
  n?: string;
  title?: string;
}

interface Named extends Division {
  /** Such as `ch. 3`. Without one, it goes by its title. */
  numbered?: string;
}

const LONGEST_TITLE = 45;
/** In characters. Divisions that are headed by a bare number are chapters if they are this long on average. */
const CHAPTER_LENGTH = 3000;

function quoted(title = ''): string {
  const line = title.replace(/\s+/g, ' ').replace(/[.:,]$/, '');
  const short = line.length > LONGEST_TITLE ? `${line.slice(0, LONGEST_TITLE).replace(/\W+\w*$/, '')}…` : line;
  return short && `“${short}”`;
}

function withNumbers(divisions: Division[], textLength: number): Named[] {
  const bare = textLength > CHAPTER_LENGTH * divisions.length ? 'ch.' : 'no.';
  const named = divisions.map((division): Named => {
    const { type, n, title = '' } = division;
    if (n) return { ...division, numbered: [citedKind(type), n].filter(Boolean).join(' ') };
    const found = numberInHeading(title);
    return { ...division, numbered: found && `${found.kind ?? citedKind(type) ?? bare} ${found.number}` };
  });
  // Chapters are counted only where the edition numbers none, so that the count cannot contradict it.
  const isChapter = ({ type }: Division) => citedKind(type) === 'ch.';
  if (named.some((each) => isChapter(each) && each.numbered)) return named;
  let [level, count] = [0, 0];
  for (const each of named) {
    if (each.level < level) count = 0;
    if (isChapter(each)) [level, each.numbered] = [each.level, `ch. ${++count}`];
  }
  return named;
}

/** Each division that is cited, with those that it lies in. */
function pathsOf(divisions: Named[]): Named[][] {
  const top = divisions.reduce((least, { level }) => Math.min(least, level), Infinity);
  const [first, another] = divisions.filter(({ level }) => level === top);
  const paths: Named[][] = [];
  let path: Named[] = [];
  for (const division of divisions) {
    const last = path.at(-1);
    const above = path.filter(({ level }) => level < division.level);
    const followsHeading = last?.title && division.offset <= last.offset + last.title.length + 2;
    const isSubtitle = last?.numbered && (followsHeading || above.some(({ numbered }) => numbered?.startsWith('ch.')));
    if (!division.numbered && isSubtitle) continue;
    // A title that stands alone at the top is the work's own.
    path = [...above, division === first && !another ? { ...division, title: undefined } : division];
    paths.push(path);
  }
  return paths;
}

/** Numbers, and the innermost title. The outer titles too, where they are needed to tell it from another. */
function labelOf(path: Named[], withTitles: boolean): string {
  const cited = path.filter(({ numbered, title }, at) => numbered ?? (title && (withTitles || at === path.length - 1)));
  if (cited.length > 1 && cited.every(({ n }) => n)) return cited.map(({ n }) => n).join('.');
  return cited.map(({ numbered, title }) => numbered ?? quoted(title)).join(', ');
}

/**
 * What each division is called in a citation, such as `vol. 2, ch. 3` or `“Preface”`. No two are called the same,
 * unless pages tell them apart.
 */
export function citeDivisions(divisions: Division[], textLength: number, { hasPages = false } = {}): Locus[] {
  const paths = pathsOf(withNumbers(divisions, textLength));
  const offsetOf = (at: number) => paths[at]?.at(-1)!.offset ?? textLength;
  // A table of contents may repeat the headings, with nothing under them.
  const isEmpty = (at: number) => offsetOf(at + 1) <= offsetOf(at) + (paths[at].at(-1)!.title?.length ?? 0) + 2;
  const short = paths.map((path) => labelOf(path, false));
  if (hasPages) return short.map((label, at) => ({ offset: offsetOf(at), label }));
  const used = short.filter((label, at) => label && !isEmpty(at));
  const areDistinct = new Set(used).size === used.length;
  const uses = new Map<string, number>();
  return paths.map((path, at) => {
    const label = areDistinct ? short[at] : labelOf(path, true);
    const use = label && !isEmpty(at) ? (uses.get(label) ?? 0) + 1 : 0;
    if (use) uses.set(label, use);
    return { offset: offsetOf(at), label: use > 1 ? `${label} (${use})` : label };
  });
}
