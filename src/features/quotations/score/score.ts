import { sum } from '../../../numeric/arrays';
import type { Matches } from '../align/matches';
import type { Pause, Text } from '../align/text';
import { bestOfEachPlace } from './places';
import { associationFeatures } from './association';
import { priorCorrection, SURE } from './calibration';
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

/** The log-odds in the first pass from which a match lends support to others. */
const LIKELY = 0;

/** These count only so far as they are above the mean: in a source that is quoted throughout, no region stands out. */
const RELATIVE = ['setting', 'region', 'peer'] as const;

function centred(features: Features): Features {
  const entries = RELATIVE.flatMap((name) => {
    const values = features[name];
    const mean = values ? sum(values) / values.length : 0;
    return values ? [[name, values.map((value) => value - mean)] as const] : [];
  });
  return { ...features, ...Object.fromEntries(entries) };
}

function logOddsOf(found: Matches, features: Features): Float32Array {
  const scores = new Float32Array(found.matches.length).fill(weights.constant);
  for (const [name, values] of Object.entries(features)) {
    const weight = weights[name as keyof Features];
    for (let index = 0; index < scores.length; index++) scores[index] += weight * values[index];
  }
  const correction = priorCorrection(bestOfEachPlace(found, scores, SURE).length, scores.length);
  return scores.map((score) => score + correction);
}

/** A logistic model in two passes: each match by itself, and then with the support of those that the first pass accepts. */
export async function scoreMatches(found: Matches, background: Text[], pause: Pause): Promise<Scored> {
  const own = {
    ...(await wordingFeatures(found, pause)),
    ...(await surroundingFeatures(found, pause)),
    ...(await associationFeatures(found, background, pause)),
    register: await registerShifts(found, pause),
    marks: await quotationMarks(found, pause),
    commonness: await commonness(found, pause),
  };
  const first = logOddsOf(found, centred(own));
  const likely = bestOfEachPlace(found, first, LIKELY).map(([best]) => found.matches[best]);
  const features = centred({ ...own, ...(await supportFeatures(found, first, likely, pause)) });
  return { ...found, features, logOdds: logOddsOf(found, features) };
}
