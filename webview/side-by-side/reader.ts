import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import { separated, type Content } from '../components/component';
import { button, controlRow, link, placeLink } from '../components/controls';
import { screenOnly } from '../components/printed';
import { ENDS, notebook, type Parallel } from './parallel';
import { textPane } from './text-pane';
import { verdicts } from './verdicts';
import { writingFields } from './writing';

export interface ReaderOptions<Row> {
  /** A sentence on the parallel being read. */
  describe: (row: Row) => Content;
  /** For quotations: marks the words that were changed, added or left out. */
  showsDifferences?: boolean;
}

/** Pointing at a linked word lights up its partner. */
function light({ target, currentTarget }: Event): void {
  const pointed = (target as HTMLElement).dataset.links?.split(' ') ?? [];
  for (const mark of (currentTarget as Element).querySelectorAll('mark'))
    mark.classList.toggle(
      'lit',
      pointed.some((each) => mark.dataset.links?.split(' ').includes(each)),
    );
}

/** A button that has been pressed becomes a badge, which takes over the keyboard's place. */
function verdictControls(parallel: Parallel) {
  const { verdict, hasEntry } = verdicts.of(parallel);
  const control = (own: NonNullable<typeof verdict>, label: string, done: string, colour: string) => {
    const judge = async () => {
      await notebook('save', { parallel, changes: { verdict: own } });
      await verdicts.read();
      requestAnimationFrame(() => {
        if (document.hasFocus() && document.activeElement === document.body)
          document.querySelector<HTMLElement>('.reader .badge')?.focus();
      });
    };
    return verdict === own
      ? html`<span class="badge ${colour}" tabindex="-1">${done}</span>`
      : button(label, judge, own === 'accepted' ? 'primary' : 'secondary');
  };
  return controlRow(
    control('accepted', 'Accept', 'Accepted', 'cool'),
    control('rejected', 'Reject', 'Rejected', 'warm'),
    screenOnly(link('Copy with citation', () => notebook('copyWithCitation', parallel))),
    hasEntry && screenOnly(link('Remove from notebook', () => notebook('remove', parallel))),
  );
}

/** Both passages of one parallel side by side, with its place in the notebook. */
export function reader<Row extends Parallel>(open: Row, onStep: (by: number) => void, options: ReaderOptions<Row>) {
  const { describe, showsDifferences = false } = options;
  const step = (label: string, by: number) => link(label, () => onStep(by));
  return html`<div class="reader" @mouseover=${light}>
    <div class="caption">
      ${verdictControls(open)}${screenOnly(html`<span class="steps">${step('Previous', -1)}${step('Next', 1)}</span>`)}
    </div>
    <p>${describe(open)}</p>
    <div class="panes">${ENDS.map((end) => textPane(open[end], open.evidence.links, end, showsDifferences))}</div>
    ${when(
      open.also.length,
      () =>
        html`<p class="also">Also in ${separated(
          open.also.map((place) => placeLink(place)),
          '; ',
        )}.</p>`,
    )}
    ${writingFields(open)}
  </div>`;
}
