import type { ScannedVolume } from '../../../corpus/readers/extracted-features';
import { bestStarts, scoresOf } from '../model/chain';
import { fitWeights } from '../model/fit';
import { learnWeights, trainingExamples, withoutHeads, type Weights } from '../model/weights';
import { CUES } from '../pages/evidence';
import { paperFeatures } from '../pages/paper';
import { proposeByPages } from '../pages/propose';
import { score, type LabelledStart, type Score } from './score';

export interface LabelledVolume extends ScannedVolume {
  starts: LabelledStart[];
}

type PaperGroup = keyof ReturnType<typeof paperFeatures>[number];
/** Fits on the volumes at some indices, and gives what predicts the starts of the volume at another. */
type Learner = (training: number[]) => (held: number) => number[];

const PAPER_MODELS: [string, PaperGroup[]][] = [
  ['all features', ['lengths', 'headers', 'products']],
  ['without products', ['lengths', 'headers']],
  ['lengths alone', ['lengths']],
  ['headers alone', ['headers']],
];
const ABLATIONS: [string, (keyof Weights)[]][] = [
  ['without names and vocabulary', ['namesEnter', 'namesLeave', 'vocabulary']],
  ['without the contents', ['listed', 'unlisted']],
];

const examplesFrom = ({ pages, starts }: LabelledVolume) =>
  trainingExamples(
    pages,
    starts.map(({ lead }) => lead),
  );

export const weightsFrom = (volumes: LabelledVolume[]): Weights => learnWeights(volumes.flatMap(examplesFrom));

/** Leaves out one volume at a time, together with any others by its author, which may reprint its stories. */
export function crossValidate(volumes: LabelledVolume[]): ({ method: string } & Score)[] {
  const groups = volumes.map(({ metadata }, i) => metadata.authors?.[0] ?? i);
  const indices = [...volumes.keys()];
  const assess = (method: string, learn: Learner) => ({
    method,
    ...score(
      [...new Set(groups)].flatMap((group) => {
        const predict = learn(indices.filter((i) => groups[i] !== group));
        return indices.filter((i) => groups[i] === group).map((i) => ({ ...volumes[i], predictions: predict(i) }));
      }),
    ),
  });

  const byVolume = volumes.map(examplesFrom);
  const lectio = (hidden: (keyof Weights)[], tested: ScannedVolume[] = volumes): Learner => {
    const shown = byVolume.map((examples) =>
      examples.map(({ rows, starts }) => ({
        starts,
        rows: rows.map((row) => row.map((value, k) => (hidden.includes(CUES[k]) ? 0 : value))),
      })),
    );
    return (training) => {
      const weights = learnWeights(training.flatMap((i) => shown[i]));
      return (held) =>
        proposeByPages(tested[held], weights)
          .parts.filter(({ setAside }) => !setAside)
          .map(({ start }) => start);
    };
  };

  const features = volumes.map(({ pages }) => paperFeatures(pages));
  const paper = (chosen: PaperGroup[]): Learner => {
    const examples = volumes.map(({ pages, starts }, i) => ({
      rows: features[i].map((page) => [1, ...chosen.flatMap((group) => page[group])]),
      starts: pages.flatMap(({ seq }, at) => (starts.some((start) => start.seq === seq) ? [at] : [])),
    }));
    return (training) => {
      const prior = examples[0].rows[0].map(() => 0);
      const weights = fitWeights(
        training.map((i) => examples[i]),
        { gap: 1, prior, ridge: 1 },
      );
      return (held) => bestStarts(scoresOf(examples[held].rows, weights), 1).map((at) => volumes[held].pages[at].seq);
    };
  };

  const headless = volumes.map((volume) => ({ ...volume, pages: withoutHeads(volume.pages) }));
  return [
    assess('Lectio', lectio([])),
    ...ABLATIONS.map(([name, hidden]) => assess(`Lectio, ${name}`, lectio(hidden))),
    assess('Lectio, headers and footers erased', lectio([], headless)),
    ...PAPER_MODELS.map(([name, chosen]) => assess(`Paper, ${name}`, paper(chosen))),
  ];
}
