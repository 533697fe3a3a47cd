import * as z from 'zod';
import type { ScannedPage } from '../../../corpus/readers/extracted-features';
import { readUserFile, type UserFile } from '../../../corpus/user-file';
import { CUES, evidenceOf, type Cues, type Evidence } from '../pages/evidence';
import { fitWeights, type Example } from './fit';
import shipped from './shipped-weights.json';

/** What each cue adds to the log odds that a page begins a story. */
export type Weights = Cues;

export const SHIPPED_WEIGHTS: Weights = shipped.weights;

/** Two pages in a row never both begin a story: a title page and the page after it are one boundary. */
export const GAP = 2;

const UNBROKEN = { sunk: 0, spaceBefore: 0, sunkAfterSpace: 0, blankBefore: 0, halfTitle: 0, noFolio: 0 };

export const rowOf = (cues: Cues): number[] => CUES.map((cue) => cues[cue]);

export const weightsFile: UserFile<{ volumes: number; weights: Record<string, number> }> = {
  name: 'story-weights.json',
  version: 1,
  schema: z.looseObject({ volumes: z.int(), weights: z.record(z.string(), z.number()) }),
  empty: { volumes: 0, weights: {} },
};

/**
 * A volume gives up to four examples (data augmentation), so that the weights do not lean on what many volumes lack: as it is, without its
 * contents, without running heads or the word “chapter”, and as if its stories began in mid-page.
 * A start is the first page of text at or after each `seq`.
 */
export function trainingExamples(pages: ScannedPage[], starts: number[]): Example[] {
  const whole = evidenceOf(pages);
  const headless = evidenceOf(withoutHeads(pages));
  const examples = [
    exampleOf(whole, starts, () => ({})),
    exampleOf(whole, starts, () => ({ listed: 0, unlisted: 0 })),
    exampleOf(headless, starts, () => ({ chapter: 0 })),
  ];
  const runOn = ({ headEnds, headBegins }: Cues) => ({ ...UNBROKEN, headsAlone: headEnds + headBegins });
  return whole.cues.some(({ headsGoOn }) => headsGoOn) ? [...examples, exampleOf(whole, starts, runOn)] : examples;
}

export const withoutHeads = (pages: ScannedPage[]): ScannedPage[] =>
  pages.map((page) => ({ ...page, header: [], footer: [] }));

function exampleOf(
  { leaves, candidates, cues }: Evidence,
  seqs: number[],
  changed: (cues: Cues) => Partial<Cues>,
): Example {
  const found = seqs.map((seq) => candidates.findIndex((at) => leaves[at].seq >= seq) - 1).filter((i) => i >= 0);
  return {
    rows: cues.slice(1).map((each) => rowOf({ ...each, ...changed(each) })),
    starts: found.sort((a, b) => a - b).filter((start, i) => !i || start - found[i - 1] >= GAP),
  };
}

/** Each weight has a prior of unit variance, about zero or about earlier weights, against each volume counted once. */
export function learnWeights(examples: Example[], earlier?: Weights): Weights {
  const fitted = fitWeights(examples, { gap: GAP, prior: earlier ? rowOf(earlier) : CUES.map(() => 0), ridge: 4 });
  return Object.fromEntries(CUES.map((cue, k) => [cue, Number(fitted[k].toFixed(3))])) as Weights;
}

/** The weights refitted on a folder's corrections, and on how many volumes; else those that Lectio ships. */
export async function weightsIn(root: string): Promise<{ weights: Weights; volumes: number }> {
  const { weights, volumes } = await readUserFile(root, weightsFile);
  return { weights: { ...SHIPPED_WEIGHTS, ...weights }, volumes };
}
