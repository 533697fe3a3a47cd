import type { ReadingLine } from '../../src/features/compare/api';
import type { Link } from '../../src/features/intertexts/api';
import { link, placeLink } from '../shared/controls';
import { fill, h, type Child } from '../shared/dom';
import { ask, messageOf } from '../shared/host';
import { screenOnly } from '../shared/printed';
import { notice } from '../shared/region';
import type { End, Row } from './host';

/** In words. */
const FIRST_REACH = 22;
const FURTHER = 60;

function lineOf({ locus, pieces, inPassage }: ReadingLine, links: Link[]): Child {
  const words = pieces.map(({ text, marks }) => {
    if (!marks.length) return text;
    const own = marks.map((mark) => links[mark]);
    const isShared = own.some(({ kind }) => kind === 'same word' || kind === 'same stem');
    const title = own.map(({ kind, target, source }) => `${target.word} ~ ${source.word}: ${kind}`).join('\n');
    return h('mark', { class: isShared ? 'shared' : 'related', title, 'data-links': marks.join(' ') }, text);
  });
  return h(
    'div',
    { class: inPassage ? 'line chosen' : 'line' },
    h('span', { class: 'locus' }, locus),
    h('span', { dir: 'auto' }, words),
  );
}

/** One passage of a parallel in its surroundings, which can be read on in both directions. */
export async function textPane(row: Row, end: End, corpus: string): Promise<HTMLElement> {
  const passage = row[end];
  const { links } = row.evidence;
  const body = h('div', { class: 'lines' });
  const read = async (before: number, after: number): Promise<void> => {
    const marks = links.map((each) => each[end].range);
    const { id, start, end: stop } = passage;
    const { lines, hasEarlier, hasLater } = await ask('surroundings', {
      id,
      start,
      end: stop,
      marks,
      before,
      after,
      corpus,
    });
    fill(
      body,
      hasEarlier && screenOnly(link('Earlier lines', () => read(before + FURTHER, after))),
      lines.map((line) => lineOf(line, links)),
      hasLater && screenOnly(link('Later lines', () => read(before, after + FURTHER))),
    );
  };
  await read(FIRST_REACH, FIRST_REACH).catch((error) =>
    fill(body, h('p', { class: 'passage' }, passage.text), notice(messageOf(error))),
  );
  const author = passage.authors.length === 1 ? `${passage.authors[0]}, ` : '';
  return h('div', { class: 'pane' }, h('h3', {}, author, placeLink(passage)), body);
}
