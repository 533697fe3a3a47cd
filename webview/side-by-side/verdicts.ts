import { html, nothing } from 'lit';
import type { JudgingActions } from '../../src/extension/compare/judging';
import { redraw } from '../components/component';
import { dropdown } from '../components/controls';
import { notice } from '../components/layout';
import type { Column } from '../components/table-rows';
import { messageOf } from '../shared/host';
import { notebook, type Parallel } from './parallel';

export type Saved = Awaited<ReturnType<JudgingActions['judgements']>>[number];
export type VerdictFilter = 'accepted' | 'rejected' | 'unjudged' | undefined;

const UNJUDGED: Saved = { verdict: null, hasEntry: false, note: '', tags: [] };
const SIGNS = { accepted: '✓', rejected: '✕' };

/** What the notebook says of the parallels in a panel. */
class Verdicts {
  /** Rises whenever they have been read anew. */
  version = 0;
  private readonly saved = new WeakMap<Parallel, Saved>();
  private parallels: readonly Parallel[] = [];
  private failure = '';
  private asked = 0;

  of(parallel: Parallel): Saved {
    return this.saved.get(parallel) ?? UNJUDGED;
  }

  passes(filter: VerdictFilter, parallel: Parallel): boolean {
    return !filter || (this.of(parallel).verdict ?? 'unjudged') === filter;
  }

  /** Without `parallels`, reads those that it read last. */
  async read(parallels = this.parallels): Promise<void> {
    this.parallels = parallels;
    const turn = ++this.asked;
    const pairs = parallels.map(({ target, source }) => ({
      target: { ...target, text: '' },
      source: { ...source, text: '' },
    }));
    const answer = await notebook('judgements', pairs).catch(messageOf);
    if (turn !== this.asked) return;
    this.failure = typeof answer === 'string' ? answer : '';
    if (typeof answer !== 'string') parallels.forEach((parallel, index) => this.saved.set(parallel, answer[index]));
    this.version++;
    redraw();
  }

  /** Why the notebook could not be read, if it could not. */
  trouble() {
    return this.failure ? notice(this.failure) : nothing;
  }
}

export const verdicts = new Verdicts();

export function verdictSign(parallel: Parallel) {
  const { verdict } = verdicts.of(parallel);
  return verdict ? html`<span class="sign" title=${verdict} aria-label=${verdict}>${SIGNS[verdict]}</span>` : nothing;
}

export const verdictDropdown = (value: VerdictFilter, onChange: (value: VerdictFilter) => void) =>
  dropdown<VerdictFilter>(
    'Notebook',
    [
      [undefined, 'All'],
      ['unjudged', 'Not yet judged'],
      ['accepted', 'Accepted'],
      ['rejected', 'Rejected'],
    ],
    value,
    onChange,
  );

export const exported = <Row>(title: string, value: Column<Row>['value']): Column<Row> => ({
  title,
  value,
  exportOnly: true,
});

/** What every list of parallels exports. */
export const PARALLEL_COLUMNS: Column<Parallel>[] = [
  exported('Target', ({ target }) => target.citation),
  exported('Target text', ({ target }) => target.text),
  exported('Source', ({ source }) => source.citation),
  exported('Source text', ({ source }) => source.text),
  exported('Also', ({ also }) => also.map(({ citation }) => citation).join('; ')),
  exported('Verdict', (parallel) => verdicts.of(parallel).verdict),
  exported('Note', (parallel) => verdicts.of(parallel).note),
  exported('Tags', (parallel) => verdicts.of(parallel).tags.join('; ')),
];
