import type { AuthorsReport, DeltaParams, Measure, Unit } from '../../src/features/style/api';
import type { Content } from '../components/component';
import { controlRow, dropdown, numberField } from '../components/controls';
import type { Tab } from '../components/tabs';
import { mapView } from './map';
import { nearestView } from './nearest';
import { treeView } from './tree';

type Chosen = DeltaParams & { unit: Unit; measure: Measure };

/** `inputs` change whenever the view must be fetched again. */
export type DeltaView = (params: Chosen & { language: string }, inputs: unknown[]) => Content;

let chosen: Chosen = { unit: 'works', measure: 'decorrelated' };
const choose = (change: Partial<Chosen>) => (chosen = { ...chosen, ...change });

const UNITS = [
  ['works', 'Works'],
  ['authors', 'Authors'],
] as const;
const MEASURES = [
  ['decorrelated', 'Decorrelated Delta'],
  ['cosine', 'Cosine Delta'],
  ['burrows', 'Burrows’s Delta'],
] as const;

const controls = () =>
  controlRow(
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

/** Three views of one set of distances. Each has the same controls, and a change in one holds for all. */
export function deltaTabs(report: AuthorsReport): Tab[] {
  const tab = (title: string, view: DeltaView): Tab => ({
    title,
    content: () => [controls(), view({ ...chosen, language: report.language }, [report, chosen])],
  });
  return [tab('Nearest works', nearestView), tab('Tree', treeView), tab('Map', mapView)];
}
