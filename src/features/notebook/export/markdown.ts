import { fullCitation, linesOf } from '../citation';
import type { PlacedEnd, PlacedEntry } from '../placed';
import type { Paragraph, Run } from './paragraphs';

/** Editors' brackets and asterisks must not be taken for markup, nor an address for a link. */
const plain = (text: string) =>
  text
    .replace(/[\\`*_[\]<>&|~#$@^{]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^(\d*)([-+=]|(?<=\d)[.)](?!\S))/, '$1\\$2');

const inOneLine = (text: string) => plain(linesOf(text).join(' '));
const keepingLines = (text: string, prefix = '') => prefix + linesOf(text).map(plain).join(`  \n${prefix}`);

const quotation = (end: PlacedEnd) => [
  keepingLines(end.text, '> '),
  !end.passage && `**Not verified:** ${inOneLine(end.remark ?? '')}`,
];

/** The first line keeps the file out of the index. Neither comment shows where the Markdown is typeset. */
const markdownFile = (blocks: (string | false)[], provenance: string): string =>
  `${['<!-- generator: Lectio -->', ...blocks, `<!-- ${provenance.replace(/-{2,}|[\s\p{Cc}]+/gu, ' ')} -->`].filter(Boolean).join('\n\n')}\n`;

/** For an article: each passage commented on once, then its parallels, each with the scholar's note. */
export function notebookAsMarkdown(entries: PlacedEntry[], provenance: string): string {
  const byTarget = new Map<string, PlacedEntry[]>();
  for (const entry of entries) {
    const key = JSON.stringify([entry.target.file, entry.target.citation, entry.target.text]);
    byTarget.set(key, [...(byTarget.get(key) ?? []), entry]);
  }
  const blocks = [...byTarget.values()].flatMap((parallels) => [
    `## ${inOneLine(fullCitation(parallels[0].target))}`,
    ...quotation(parallels[0].target),
    ...parallels.flatMap(({ source, verdict, note }) => [
      `${verdict === 'rejected' ? 'Rejected parallel,' : 'Compare'} ${inOneLine(fullCitation(source))}:`,
      ...quotation(source),
      ...note.split(/\n\s*\n/).map((paragraph) => keepingLines(paragraph)),
    ]),
  ]);
  return markdownFile(blocks, provenance);
}

const EMPHASIS = { bold: '**', italic: '*' };

const markdownOf = ({ text, style }: Run) =>
  style ? `${EMPHASIS[style]}${plain(text)}${EMPHASIS[style]}` : plain(text);

export function apparatusAsMarkdown(title: string, paragraphs: Paragraph[], provenance: string): string {
  const blocks = paragraphs.map(({ runs, isLemma }) => `${isLemma ? '' : '> '}${runs.map(markdownOf).join('')}`);
  return markdownFile([`# ${inOneLine(title)}`, ...blocks], provenance);
}
