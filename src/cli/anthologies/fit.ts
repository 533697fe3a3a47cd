import { saveWhole } from '../../base/save';
import { crossValidate, readLabelledVolumes, weightsFrom } from '../../features/anthologies/api';
import { print, type OutputOptions } from '../output';

export async function fitStories(folder: string, labels: string, options: OutputOptions & { weights?: string }) {
  const volumes = await readLabelledVolumes(folder, labels);
  if (options.weights) {
    const fitted = { fittedOn: volumes.map(({ metadata }) => metadata.id), weights: weightsFrom(volumes) };
    return saveWhole(options.weights, `${JSON.stringify(fitted, null, 2)}\n`);
  }
  const scores = crossValidate(volumes);
  const percent = (part: number, whole: number) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : null);
  const measures = ['exact', 'within a page', 'predictions within a page'];
  print(options, {
    json: { scores },
    table: () => ({
      columns: ['method', 'starts', 'predictions', ...measures, ...measures.map((name) => `strict ${name}`)],
      rows: scores.map(({ method, starts, predictions, exact, withinPage, strictExact, strictWithinPage }) => [
        method,
        starts,
        predictions,
        ...[
          [exact, withinPage],
          [strictExact, strictWithinPage],
        ].flatMap(([hit, near]) => [percent(hit, starts), percent(near, starts), percent(near, predictions)]),
      ]),
    }),
  });
}
