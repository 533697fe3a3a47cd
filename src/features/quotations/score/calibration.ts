/** Scores below this are too incomplete to count, since weak alignments are not kept. */
export const LOWEST = 0;
/** The rates at which the scores of chance matches and of quotations fall off above it. */
const CHANCE_RATE = 1.15;
const QUOTATION_RATE = 0.35;
/** Imagined matches of each kind, which decide where two short texts have few of their own. */
const PRIOR = { chance: 4, quotations: 1 };
const STEPS = 40;

/**
 * Turns scores into log-odds for one pair of corpora. The scores are taken for a mixture of two exponentials, and the
 * share of quotations in it is estimated by EM (Saerens et al. 2002). Two sets of novels match each other by chance far
 * more than a novel matches the Bible, so the same score counts for less there.
 */
export function calibrate(scores: readonly number[]): (score: number) => number {
  const logOddsGiven = (share: number) => {
    const prior = Math.log((share * QUOTATION_RATE) / ((1 - share) * CHANCE_RATE));
    return (score: number) => prior + (CHANCE_RATE - QUOTATION_RATE) * (score - LOWEST);
  };
  const counted = scores.filter((score) => score > LOWEST);
  let share = 0.2;
  for (let step = 0; step < STEPS; step++) {
    const logOdds = logOddsGiven(share);
    const quotations = counted.reduce((sum, score) => sum + probabilityOf(logOdds(score)), 0);
    share = (quotations + PRIOR.quotations) / (counted.length + PRIOR.quotations + PRIOR.chance);
  }
  return logOddsGiven(share);
}

export const probabilityOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
