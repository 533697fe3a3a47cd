import type { Matches } from '../align/matches';
import type { Pause, Text } from '../align/text';
import { bestOfEachPlace } from './places';
import { associationFeatures } from './association';
import { calibrate, LOWEST } from './calibration';
import { quotationMarks } from './marks';
import { registerShifts } from './register';
import { commonness, supportFeatures } from './support';
import { surroundingFeatures } from './surroundings';
import weights from './weights.json';
import { wordingFeatures } from './wording';

/** A value for each match, by the name of its weight. */
export type Features = Partial<Record<keyof typeof weights, Float32Array>>;

export interface Scored extends Matches {
  features: Features;
  /** That each match is a quotation. */
  logOdds: Float32Array;
}

/** The first pass lacks the support that a typical quotation gains in the second, which is worth about this. */
const TYPICAL_SUPPORT = 1.5;

function scoresOf(features: Features, count: number, bonus: number): Float32Array {
  const scores = new Float32Array(count).fill(weights.constant + bonus);
  for (const [name, values] of Object.entries(features)) {
    const weight = weights[name as keyof Features];
    for (let index = 0; index < count; index++) scores[index] += weight * values[index];
  }
  return scores;
}

/** Calibrated on the best match of each place, since a doublet is no second witness. */
function logOddsOf(found: Matches, scores: Float32Array) {
  const best = bestOfEachPlace(found, scores, LOWEST).map(([index]) => index);
  return { best, logOdds: scores.map(calibrate(best.map((index) => scores[index]))) };
}

/** A logistic model in two passes: each match by itself, and then with the support of those that the first pass accepts. */
export async function scoreMatches(found: Matches, background: Text[], pause: Pause): Promise<Scored> {
  const { matches } = found;
  const own = {
    ...(await wordingFeatures(found, pause)),
    ...(await surroundingFeatures(found, pause)),
    ...(await associationFeatures(found, background, pause)),
    register: await registerShifts(found, pause),
    marks: await quotationMarks(found, pause),
    commonness: await commonness(found, pause),
  };
  const first = logOddsOf(found, scoresOf(own, matches.length, TYPICAL_SUPPORT));
  const likely = first.best.filter((index) => first.logOdds[index] > 1).map((index) => matches[index]);
  const features = { ...own, ...(await supportFeatures(found, first.logOdds, likely, pause)) };
  return { ...found, features, logOdds: logOddsOf(found, scoresOf(features, matches.length, 0)).logOdds };
}
