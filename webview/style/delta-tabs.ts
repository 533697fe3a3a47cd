import type { DeltaParams, Measure, Unit } from '../../src/features/style/api';
import { controlRow, dropdown, numberField } from '../shared/controls';
import { fill, h } from '../shared/dom';
import type { Task } from '../shared/host';
import { Region, type Loaded } from '../shared/region';
import type { Tab } from '../shared/tabs';
import { mapView } from './map';
import { nearestView } from './nearest';
import { treeView } from './tree';

const chosen: DeltaParams & { unit: Unit; measure: Measure } = { unit: 'works', measure: 'decorrelated' };

const UNITS = [
  ['works', 'Works'],
  ['authors', 'Authors'],
] as const;
const MEASURES = [
  ['decorrelated', 'Decorrelated Delta'],
  ['cosine', 'Cosine Delta'],
  ['burrows', 'Burrows’s Delta'],
] as const;

/** Three views of one set of distances. Each has the same controls, and a change in one holds for all. */
export function deltaTabs(language: string): Tab[] {
  const opened: { controls: HTMLElement; load: () => void }[] = [];

  function furnish(controls: HTMLElement): void {
    const choose = (change: Partial<typeof chosen>) => {
      Object.assign(chosen, change);
      for (const tab of opened) {
        if (tab.controls !== controls) furnish(tab.controls);
        tab.load();
      }
    };
    fill(
      controls,
      dropdown('Compare', UNITS, chosen.unit, (unit) => choose({ unit })),
      dropdown('Measure', MEASURES, chosen.measure, (measure) => choose({ measure })),
      numberField('Commonest words', chosen.words, (words) => choose({ words }), {
        min: 2,
        max: 5000,
        placeholder: 'usual',
      }),
      numberField('Found in at least (%)', chosen.culling, (culling) => choose({ culling }), {
        min: 0,
        max: 100,
        placeholder: '0',
      }),
    );
  }

  const tab = (
    title: string,
    view: (params: typeof chosen & { language: string }, task: Task) => Loaded | Promise<Loaded>,
  ): Tab => ({
    title,
    content: () => {
      const [controls, region] = [controlRow(), new Region()];
      const load = () => region.load(async (task) => view({ ...chosen, language }, task));
      opened.push({ controls, load });
      furnish(controls);
      load();
      return h('section', {}, controls, region.element);
    },
  });
  return [tab('Nearest works', nearestView), tab('Tree', treeView), tab('Map', mapView)];
}
