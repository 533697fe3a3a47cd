/** Chance gives hardly any match this score, so the number of places that reach it measures how much is quoted. */
export const SURE = 4;
/** The share of all matches that are sure, in a pair of corpora for which scores need no correction. */
const NEUTRAL_SHARE = 1 / 450;
/** However much is quoted, the weakest matches are still chance. */
const GREATEST_CORRECTION = 3.5;

/**
 * What to add to scores to make them log-odds for one pair of corpora: a correction for the prior (as in Saerens et al.
 * 2002). Nearly all matches are chance, so the prior odds go as the sure ones over all. Two sets of novels have many
 * matches and few sure ones, and the same score counts for less there than between a novel and the Bible.
 * The count is taken at its lower confidence limit, so that a few quotations in a short text do not let chance in.
 */
export function priorCorrection(sure: number, matches: number): number {
  const atLeast = Math.max(0, sure - 2 * Math.sqrt(sure));
  return Math.min(GREATEST_CORRECTION, Math.log((atLeast + 1) / (matches * NEUTRAL_SHARE + 1)));
}

export const probabilityOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
