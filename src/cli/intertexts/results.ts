import type { Cell } from '../../base/csv';
import { yearOf } from '../../corpus/dates';
import type { Intertext, Relation } from '../../features/intertexts/api';
import type { Passage } from '../../store/place';

export const HEADINGS: Record<Relation, string> = {
  sources: 'Sources',
  sameWork: 'In the same work',
  reception: 'Reception',
  unordered: 'Order unknown',
  translations: 'Translations',
};

const FIELDS: Record<string, (result: Intertext) => Cell> = {
  citation: ({ citation }) => citation,
  authors: ({ authors }) => authors.join('; '),
  year: (result) => yearOf(result),
  chronology: ({ chronology }) => chronology,
  file: ({ file }) => file,
  line: ({ line }) => line,
  score: ({ score }) => score,
  kind: ({ evidence }) => evidence.kind,
  strength: ({ evidence }) => evidence.strength,
  evidence: ({ evidence }) => evidence.summary,
  text: ({ text }) => text,
  language: ({ language }) => language,
  group: ({ relation }) => relation,
  through: ({ through }) => through?.citation ?? null,
  copies: ({ copies }) => copies.map(({ citation }) => citation).join('; '),
};

export const COLUMNS = ['target', 'rank', ...Object.keys(FIELDS)];

/** For the results of one group. */
export const resultRows = (target: Passage, results: Intertext[]): Cell[][] =>
  results.map((result, index) => [target.citation, index + 1, ...Object.values(FIELDS).map((field) => field(result))]);

export const indented = (text: string): string => text.replace(/^|\s*[\r\n]\s*/g, '\n    ');

export function readableResult({ citation, authors, text, evidence, through, copies }: Intertext): string {
  const heading = [citation, authors.join('; '), evidence.kind, evidence.strength].filter(Boolean).join(' · ');
  const remarks = [
    evidence.summary,
    through && `perhaps through ${through.citation}`,
    copies.length && `also in ${copies.map((copy) => copy.citation).join('; ')}`,
  ];
  return [heading + indented(text), ...remarks.filter(Boolean)].join('\n    → ');
}
