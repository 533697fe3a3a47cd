import type { Passage } from '../../../store/place';
import type { Intertext } from '../../intertexts/api';
import { fullCitation, linesOf, locusIn } from '../citation';

/** The parts of a line's apparatus, in their order. */
export const KINDS = [
  { relation: 'sources', name: 'Sources' },
  { relation: 'sameWork', name: 'In the same work' },
  { relation: 'reception', name: 'Reception' },
  { relation: 'unordered', name: 'Order unknown' },
] as const;

interface Source extends Passage, Pick<Intertext, 'language' | 'relation' | 'through'> {
  evidence: { kind: string; summary: string; strength: string | null };
}

/** A line or sentence, with the parallels that are to be printed under it. */
export interface JudgedLine {
  label: string;
  target: Passage;
  /** One with no verdict is only a proposal. */
  parallels: { source: Source; verdict: 'accepted' | null; note: string }[];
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

const runsOf = ({ source, verdict, note }: JudgedLine['parallels'][number], index: number): Run[] => [
  {
    text: `${index ? '; ' : ' '}${source.relation === 'sameWork' ? locusIn(source) : fullCitation(source)}${verdict ? '' : ' (?)'} `,
  },
  { text: runOn(source).replace(/[,;:.·]+$/, ''), style: 'italic' },
  ...(source.through ? [{ text: ` (by way of ${fullCitation(source.through)})` }] : []),
  ...(note ? [{ text: ` [${linesOf(note).join(' ')}]` }] : []),
];

const paragraphsOfLine = ({ label, target, parallels }: JudgedLine): Paragraph[] => [
  { isLemma: true, runs: [{ text: label, style: 'bold' }, { text: ` ${runOn(target)}` }] },
  ...KINDS.flatMap(({ relation, name }) => {
    const runs = parallels.filter(({ source }) => source.relation === relation).flatMap(runsOf);
    return runs.length ? [{ isLemma: false, runs: [{ text: `${name}:` }, ...runs, { text: '.' }] }] : [];
  }),
];

export function paragraphsOf(lines: JudgedLine[]): Paragraph[] {
  const hasProposals = lines.some(({ parallels }) => parallels.some(({ verdict }) => !verdict));
  const key = {
    isLemma: true,
    runs: [{ text: 'A question mark follows each parallel that Lectio proposed and that has not been checked.' }],
  };
  return [...(hasProposals ? [key] : []), ...lines.flatMap(paragraphsOfLine)];
}
