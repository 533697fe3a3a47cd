import { fullCitation, linesOf } from './citation';
import type { PlacedEnd, PlacedEntry } from './placed';

/** Editors' brackets and asterisks must not be taken for markup, nor an address for a link. */
const plain = (text: string) =>
  text.replace(/[\\`*_[\]<>&|~#$@^{]|:(?=\/\/)|(?<=www)\./gi, '\\$&').replace(/^(\d*)([-+=]|(?<=\d)[.)])/, '$1\\$2');

const inOneLine = (text: string) => plain(linesOf(text).join(' '));
const keepingLines = (text: string, prefix = '') => prefix + linesOf(text).map(plain).join(`  \n${prefix}`);

const quotation = (end: PlacedEnd) => [
  `${keepingLines(end.text, '> ')}\n>\n> — ${inOneLine(fullCitation(end))}`,
  !end.passage && `**Not verified:** ${inOneLine(end.remark ?? '')}`,
];

export function notebookAsMarkdown(entries: PlacedEntry[], provenance: string): string {
  const blocks = entries.flatMap(({ target, source, verdict, found, note, tags }) => [
    `## ${inOneLine(target.citation)} ~ ${inOneLine(source.citation)}${verdict === 'rejected' ? ' (rejected)' : ''}`,
    ...quotation(target),
    ...quotation(source),
    ...note.split(/\n\s*\n/).map((paragraph) => keepingLines(paragraph)),
    found && `*Found as ${inOneLine([found.kind, found.summary].filter(Boolean).join(': '))}*`,
    tags.length > 0 && `Tags: ${inOneLine(tags.join(', '))}`,
  ]);
  return `${['<!-- generator: Lectio -->', '# Parallels', ...blocks, '---', inOneLine(provenance)].filter(Boolean).join('\n\n')}\n`;
}
