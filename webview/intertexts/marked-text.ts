import type { Passage } from '../../src/engine/protocol';
import type { Link } from '../../src/features/intertexts/api';
import { h, type Child } from '../shared/dom';

/** Line breaks are kept as elements, for the style sheet to run them on or not as there is room. */
const verseLines = (text: string): Child[] =>
  text.split(/\s*\n\s*/).flatMap((line, index) => (index ? [h('span', { class: 'break' }, ' '), line] : [line]));

/** A passage with its side of each link marked. */
export function markedText({ text, isVerse }: Passage, links: Link[], side: 'target' | 'source'): Child[] {
  const lines = isVerse ? verseLines : (prose: string) => prose;
  const parts: Child[] = [];
  let at = 0;
  for (const link of [...links].sort((a, b) => a[side].start - b[side].start)) {
    const { start, end } = link[side];
    if (start < at) continue;
    const title = `${link.kind}: ${link.target.word} ~ ${link.source.word}`;
    const attributes = { title, class: link.kind === 'related meaning' && 'related' };
    parts.push(lines(text.slice(at, start)), h('mark', attributes, text.slice(start, end)));
    at = end;
  }
  return [parts, lines(text.slice(at))];
}
