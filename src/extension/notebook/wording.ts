import { fullCitation, linesOf, type Pair, type PlacedEnd } from '../../features/notebook/api';
import { joinMarkdown, md, placeLink, type Markdown } from '../markdown';

export const pairLabel = ({ target, source }: Pair<{ citation: string }>): string =>
  `${target.citation} ~ ${source.citation}`;

/** On one line, and cut at a word. */
export function excerpt(text: string, length = 160): string {
  const line = linesOf(text).join(' / ');
  return line.length > length ? `${line.slice(0, length).replace(/\s+\S*$/, '')}…` : line;
}

/** A passage's citation, as a link if it is not lost, and under it its words and what has become of it. */
export const describeEnd = (end: PlacedEnd): Markdown =>
  joinMarkdown(
    [
      end.passage ? placeLink(fullCitation(end), end.passage) : fullCitation(end),
      excerpt(end.text),
      ...(end.remark ? [md`*${excerpt(end.remark, 300)}*`] : []),
    ],
    '  \n',
  );

export const describeNote = ({ note, tags }: { note: string; tags: string[] }): Markdown[] => [
  ...(note ? [md`> ${joinMarkdown(linesOf(note), '  \n> ')}`] : []),
  ...(tags.length ? [md`Tags: ${tags.join(', ')}`] : []),
];
