import type { Passage } from '../../../store/place';
import type { Intertext } from '../../intertexts/api';
import { fullCitation, linesOf, locusIn } from '../citation';
import type { Verdict } from '../format';

/** The parts of a line's apparatus, in their order. */
export const KINDS = [
  { relation: 'sources', name: 'Sources' },
  { relation: 'sameWork', name: 'In the same work' },
  { relation: 'reception', name: 'Imitations' },
  { relation: 'unordered', name: 'Order unknown' },
] as const;

/** A line or sentence, with the parallels that are to be printed under it. */
export interface JudgedLine {
  label: string;
  target: Passage;
  parallels: { source: Intertext; verdict: Verdict | null; note: string }[];
}

export interface Run {
  text: string;
  style?: 'bold' | 'italic';
}

/** What Markdown and Word both print. */
export interface Paragraph {
  runs: Run[];
  /** Whether it is a line of the text, rather than the parallels under one. */
  isLemma: boolean;
}

const runOn = ({ text, isVerse }: Passage) => linesOf(text).join(isVerse ? ' | ' : ' ');

const runsOf = ({ source, note }: JudgedLine['parallels'][number], index: number): Run[] => [
  { text: `${index ? '; ' : ' '}${source.relation === 'sameWork' ? locusIn(source) : fullCitation(source)} ` },
  { text: runOn(source).replace(/[,;:.·]+$/, ''), style: 'italic' },
  ...(source.through ? [{ text: ` (by way of ${fullCitation(source.through)})` }] : []),
  ...(note ? [{ text: ` [${linesOf(note).join(' ')}]` }] : []),
];

export const paragraphsOf = ({ label, target, parallels }: JudgedLine): Paragraph[] => [
  { isLemma: true, runs: [{ text: label, style: 'bold' }, { text: ` ${runOn(target)}` }] },
  ...KINDS.flatMap(({ relation, name }) => {
    const runs = parallels.filter(({ source }) => source.relation === relation).flatMap(runsOf);
    return runs.length ? [{ isLemma: false, runs: [{ text: `${name}:` }, ...runs, { text: '.' }] }] : [];
  }),
];
