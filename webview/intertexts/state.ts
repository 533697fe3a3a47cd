import type { NotebookAction, ResultsActions, ResultsState, Row } from '../../src/extension/intertexts/page';
import type { Relation } from '../../src/features/intertexts/api';
import type { Verdict } from '../../src/features/notebook/api';
import { redraw } from '../components/component';
import { actionsOf } from '../shared/host';

export const askHost = actionsOf<ResultsActions>();

export const RELATIONS: Record<Relation, { name: string; meaning: string }> = {
  sources: { name: 'Sources', meaning: 'earlier works' },
  sameWork: { name: 'Same work', meaning: 'the rest of this work' },
  reception: { name: 'Reception', meaning: 'later works' },
  unordered: { name: 'Order unknown', meaning: 'works not known to be earlier or later' },
  translations: { name: 'Translations', meaning: 'this work in another language, not parallels' },
};

/** Lines of the apparatus that are drawn at first, and added each time that more are asked for. */
export const LINES_AT_ONCE = 60;

export const keyOf = ({ target, source }: Row): string => `${target.start} ${source.start} ${source.end} ${source.id}`;

export const focusChosen = (): void =>
  document.querySelector<HTMLElement>('.result[aria-current=true]')?.focus({ preventScroll: true });

/** What the reader has done with one list. The list itself is the host's. */
export class Reading {
  chosen?: Row;
  linesShown = LINES_AT_ONCE;
  private verdicts = new Map<string, Verdict | null>();
  private asking = 0;
  private opening?: AbortController;

  constructor(readonly state: ResultsState) {}

  /** In the order of the page. */
  get rows(): Row[] {
    const { target, groups, lines } = this.state;
    return [
      ...groups.flatMap(({ results }) => results.map((source) => ({ target: target!, source }))),
      ...lines.slice(0, this.linesShown).flatMap(rowsOfLine),
    ];
  }

  isChosen(row: Row): boolean {
    return this.chosen !== undefined && keyOf(row) === keyOf(this.chosen);
  }

  verdictOf(row: Row): Verdict | undefined {
    return this.verdicts.get(keyOf(row)) ?? undefined;
  }

  /** Opens its source beside the target. With `focus`, the cursor goes there. */
  choose(row: Row, focus = false): Promise<void> {
    this.chosen = row;
    this.opening?.abort();
    this.opening = new AbortController();
    return askHost('openSource', { row, focus }, { signal: this.opening.signal, onProgress: () => {} });
  }

  async useInNotebook(row: Row, action: NotebookAction): Promise<void> {
    await askHost('useInNotebook', { row, action });
    // The editor's own return of the focus after its prompt can stop short of the page.
    if (action === 'note') focusChosen();
  }

  async loadVerdicts(): Promise<void> {
    const { rows } = this;
    if (!this.state.canKeep || !rows.length) return;
    const asking = ++this.asking;
    const held = ({ file, id, digest, range }: Row['target']) => ({ file, id, digest, range });
    const pairs = rows.map(({ target, source }) => ({ target: held(target), source: held(source) }));
    const verdicts = await askHost('verdicts', pairs);
    if (asking !== this.asking) return;
    this.verdicts = new Map(rows.map((row, index) => [keyOf(row), verdicts[index]]));
    redraw();
  }
}

export const rowsOfLine = ({ target, sources, sameWork, reception, unordered }: ResultsState['lines'][number]): Row[] =>
  [...sources, ...sameWork, ...reception, ...unordered].map((source) => ({ target, source }));
