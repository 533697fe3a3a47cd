import { sum } from '../../../numeric/arrays';
import { sidesOverlap, type Matches } from '../align/matches';
import type { Pause, Text } from '../align/text';
import { bestOfEachPlace } from './places';
import { associationFeatures } from './association';
import { formulaPenalty, priorCorrection } from './calibration';
import { quotationMarks } from './marks';
import { registerFeatures } from './register';
import { setPhraseFeatures } from './set-phrases';
import { supportFeatures } from './support';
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
const RELATIVE = ['setting', 'region', 'book', 'peer'] as const;

function centred(features: Features): Features {
  const entries = RELATIVE.flatMap((name) => {
    const values = features[name];
    const mean = values ? sum(values) / values.length : 0;
    return values ? [[name, values.map((value) => value - mean)] as const] : [];
  });
  return { ...features, ...Object.fromEntries(entries) };
}

function logOddsOf(found: Matches, asked: number, features: Features): Float32Array {
  const scores = new Float32Array(found.matches.length).fill(weights.constant);
  for (const [name, values] of Object.entries(features)) {
    const weight = weights[name as keyof Features];
    for (let index = 0; index < scores.length; index++) scores[index] += weight * values[index];
  }
  const placesAbove = (least: number) => bestOfEachPlace(found, scores, least).length;
  const penalty = sidesOverlap(found, asked) ? formulaPenalty(placesAbove) : 0;
  const correction = priorCorrection(placesAbove, scores.length) - penalty;
  return scores.map((score) => score + correction);
}

/**
 * A logistic model in two passes: each match by itself, and then with the support of those that the first pass accepts.
 * Only the matches in the first `asked` pieces of the target are returned. The others lend their support.
 */
export async function scoreMatches(found: Matches, asked: number, background: Text[], pause: Pause): Promise<Scored> {
  const at = (done: number) => () => pause(done);
  const own = {
    ...(await wordingFeatures(found, at(0))),
    ...(await surroundingFeatures(found, at(0.1))),
    ...(await associationFeatures(found, background, at(0.25))),
    ...(await registerFeatures(found, at(0.5))),
    ...(await setPhraseFeatures(found, await quotationMarks(found, at(0.6)), at(0.75))),
  };
  const first = logOddsOf(found, asked, centred(own));
  const likely = bestOfEachPlace(found, first, LIKELY).map(([best]) => found.matches[best]);
  const all = centred({ ...own, ...(await supportFeatures(found, asked, first, likely, at(0.85))) });
  const kept = { ...found, matches: found.matches.filter(({ targetPiece }) => targetPiece < asked) };
  const features = Object.fromEntries(
    Object.entries(all).map(([name, values]) => [name, values.subarray(0, kept.matches.length)]),
  );
  return { ...kept, features, logOdds: logOddsOf(kept, asked, features) };
}
