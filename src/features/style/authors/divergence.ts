import { sum } from 'simple-statistics';
import type { Job } from '../../../base/job';

/** The paper's σ. */
const SIMILARITY_SCALE = 0.5;
/** In uses of a word: from Jeffreys's half count, for words that vary wildly, to where authors hardly differ. */
const PRIOR_STRENGTH = { least: 0.5, most: 50 };

export interface Profile {
  /** Positive, and summing to 1. */
  shares: Float64Array;
  /** The divergence that the uncertainty of the shares is expected to add. It vanishes for a long text. */
  uncertainty: number;
}

/**
 * Smooths each word's share with a gamma prior fitted by moments to all the authors (empirical Bayes), so that a
 * short text falls back on what is usual. Words that nobody uses are dropped.
 */
export function profilesOf(counts: Uint32Array[]): Profile[] {
  const totals = counts.map((row) => row.reduce((all, count) => all + count, 0));
  const whole = sum(totals);
  const priors = [...counts[0].keys()].flatMap((word) => {
    const usual = counts.reduce((all, row) => all + row[word], 0) / whole;
    if (!usual) return [];
    const spread = counts.reduce(
      (all, row, author) => all + (row[word] - usual * totals[author]) ** 2 / (totals[author] || 1),
      0,
    );
    const variance = Math.max(0, spread - (counts.length - 1) * usual) / whole;
    const uses = Math.min(PRIOR_STRENGTH.most, Math.max(PRIOR_STRENGTH.least, usual ** 2 / variance));
    return { word, uses, outOf: uses / usual };
  });
  return counts.map((row, author) => {
    const shares = Float64Array.from(priors, ({ word, uses, outOf }) => (row[word] + uses) / (totals[author] + outOf));
    const scale = shares.reduce((all, share) => all + share, 0);
    const uncertainty = sum(priors.map(({ outOf }) => 1 / (totals[author] + outOf))) / 2;
    return { shares: shares.map((share) => share / scale), uncertainty };
  });
}

/** d = ½[KL(P‖Q) + KL(Q‖P)] in nats, plus both profiles' uncertainty: a square matrix, row by row. */
export async function divergences(profiles: Profile[], job: Job): Promise<Float64Array[]> {
  const logs = profiles.map(({ shares }) => shares.map(Math.log));
  const matrix = profiles.map(() => new Float64Array(profiles.length));
  for (const [a, { shares, uncertainty }] of profiles.entries()) {
    for (let b = 0; b < a; b++)
      matrix[a][b] = matrix[b][a] =
        symmetrised(shares, logs[a], profiles[b].shares, logs[b]) + uncertainty + profiles[b].uncertainty;
    await job.yieldOrCancel();
  }
  return matrix;
}

function symmetrised(p: Float64Array, logP: Float64Array, q: Float64Array, logQ: Float64Array): number {
  let total = 0;
  for (let word = 0; word < p.length; word++) total += (p[word] - q[word]) * (logP[word] - logQ[word]);
  return total / 2;
}

export const similarityOf = (divergence: number): number => Math.exp(-divergence / SIMILARITY_SCALE);
