import type { NamedScope } from '../../src/extension/intertexts/scope-picker';
import type { Method, SearchOptions } from '../../src/features/intertexts/api';
import { dropdown, link, numberField } from '../shared/controls';
import { fill, h } from '../shared/dom';
import { askHost } from './host';

const RANKINGS: [Method, string, string][] = [
  ['fused', 'Best', 'Shared words and shared meaning together'],
  ['words', 'Words', 'Quotations and verbal echoes'],
  ['meaning', 'Meaning', 'Shared themes, even with no word in common'],
  ['lsi', 'As published', 'The methods of Scheirer, Forstall and Coffee, for one work or book at a time'],
];
const PUBLISHED: [Method, string][] = [
  ['lsi', 'LSI'],
  ['bow', 'Bag of words'],
];

/** Where to look and how to rank. The choices hold from one search to the next. */
export class Choices {
  private method: Method = 'fused';
  private dimensions = 10;
  private where: NamedScope = { scope: { kind: 'others' }, name: 'All other works' };
  private readonly scopeLink = link(this.where.name, () => this.pickScope(), 'Choose where to look');
  private readonly published = h('div', { class: 'controls' });
  private readonly switches = RANKINGS.map(([method, label, title]) =>
    h('button', { title, 'aria-pressed': method === this.method, onclick: () => this.rankBy(method) }, label),
  );
  readonly element = h(
    'div',
    { class: 'choices' },
    h('div', { class: 'switch', role: 'group', 'aria-label': 'Ranking' }, this.switches),
    h('p', { class: 'scope' }, h('span', { class: 'muted' }, 'Look in: '), this.scopeLink),
    this.published,
  );

  constructor(private readonly onChange: () => void) {}

  get options(): SearchOptions {
    return {
      method: this.method,
      scope: this.where.scope,
      dimensions: this.method === 'lsi' ? this.dimensions : undefined,
    };
  }

  get described(): Record<string, unknown> {
    return { ...this.options, scope: this.where.name };
  }

  private rankBy(method: Method): void {
    this.method = method;
    const isPublished = PUBLISHED.some(([each]) => each === method);
    this.switches.forEach((each, index) => {
      each.ariaPressed = String(RANKINGS[index][0] === (isPublished ? 'lsi' : method));
    });
    const setDimensions = (dimensions = this.dimensions) => {
      this.dimensions = dimensions;
      this.onChange();
    };
    fill(
      this.published,
      isPublished && dropdown('Method', PUBLISHED, method, (chosen) => this.rankBy(chosen)),
      method === 'lsi' && numberField('Dimensions', this.dimensions, setDimensions, { min: 1 }),
    );
    this.onChange();
  }

  private async pickScope(): Promise<void> {
    const where = await askHost('pickScope', this.where.scope);
    if (!where) return;
    this.where = where;
    this.scopeLink.textContent = where.name;
    this.onChange();
  }
}
