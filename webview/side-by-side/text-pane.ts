import { html, nothing } from 'lit';
import type { Passage } from '../../src/engine/protocol';
import type { ReadingLine } from '../../src/features/compare/api';
import type { Link } from '../../src/features/intertexts/api';
import type { Content } from '../components/component';
import { link, placeLink } from '../components/controls';
import { fetched } from '../components/fetched';
import { notice } from '../components/layout';
import { screenOnly } from '../components/printed';
import { ask, messageOf } from '../shared/host';
import type { End } from './parallel';

/** In words. */
const FIRST_REACH = 22;
const FURTHER = 60;

/** How far each passage has been read on. */
const reaches = new WeakMap<Passage, { before: number; after: number }>();

/** The words of a passage that the other lacks. */
const differing = (text: string): Content =>
  text
    .split(/(\p{L}(?:[^]*[\p{L}\p{M}])?)/u)
    .map((part, at) => (at % 2 ? html`<span class="differs">${part}</span>` : part));

function lineOf({ locus, pieces }: ReadingLine, links: Link[], showsDifferences: boolean) {
  const words = pieces.map(({ text, marks, inPassage }) => {
    if (!marks.length) return inPassage && showsDifferences ? differing(text) : text;
    const own = marks.map((mark) => links[mark]);
    const isShared = own.some(({ kind }) => kind === 'same word' || (kind === 'same stem' && !showsDifferences));
    const title = own.map(({ kind, target, source }) => `${target.word} ~ ${source.word}: ${kind}`).join('\n');
    return html`<mark class=${isShared ? 'shared' : 'related'} title=${title} data-links=${marks.join(' ')}>${text}</mark>`;
  });
  return html`<div class=${pieces.some(({ inPassage }) => inPassage) ? 'line chosen' : 'line'}>
    <span class="locus">${locus}</span><span dir="auto">${words}</span>
  </div>`;
}

/** One passage of a parallel in its surroundings, which can be read on in both directions. */
export function textPane(passage: Passage, links: Link[], end: End, showsDifferences: boolean) {
  const reach = reaches.get(passage) ?? { before: FIRST_REACH, after: FIRST_REACH };
  const further = (label: string, side: keyof typeof reach) =>
    screenOnly(link(label, () => reaches.set(passage, { ...reach, [side]: reach[side] + FURTHER })));
  const body = fetched(
    [passage, reach.before, reach.after],
    (task) =>
      ask('surroundings', { passage, marks: links.map((each) => each[end].range), ...reach }, task).catch(messageOf),
    (answer) =>
      typeof answer === 'string'
        ? [html`<p class="passage">${passage.text}</p>`, notice(answer)]
        : html`<div class="lines">
            ${answer.hasEarlier ? further('Earlier lines', 'before') : nothing}
            ${answer.lines.map((line) => lineOf(line, links, showsDifferences))}
            ${answer.hasLater ? further('Later lines', 'after') : nothing}
          </div>`,
  );
  const author = passage.authors.length === 1 ? `${passage.authors[0]}, ` : '';
  return html`<div class="pane"><h3>${author}${placeLink(passage)}</h3>${body}</div>`;
}
