/** Chance gives hardly any match this score, so the number of places that reach it measures how much is quoted. */
const SURE = 8;
/** The share of all matches that are sure, in a pair of corpora for which scores need no correction. */
const NEUTRAL_SHARE = 1 / 1220;
/** However much is quoted, the weakest matches are still chance. */
const GREATEST_CORRECTION = 3.5;
/** It takes some tens of sure quotations to raise the odds much: one devout book has its idioms like any other. */
const PRIOR_PLACES = 30;
/** Quotations come in all lengths, so only about three times as many reach the low score as reach the high one. */
const TAIL = { low: 4, high: 12, usualRatio: 3, weight: 7, greatestPenalty: 5 };

/** The number of places in the target whose best match scores above `least`. */
type PlacesAbove = (least: number) => number;

/**
 * What to add to scores to make them log-odds for one pair of corpora: a correction for the prior (as in Saerens et al.
 * 2002). Nearly all matches are chance, so the prior odds go as the sure ones over all. Two sets of novels have many
 * matches and few sure ones, and the same score counts for less there than between a novel and the Bible.
 * The count is taken at its lower confidence limit, so that a few quotations in a short text do not let chance in.
 */
export function priorCorrection(placesAbove: PlacesAbove, matches: number): number {
  const sure = placesAbove(SURE);
  const atLeast = Math.max(0, sure - Math.sqrt(sure));
  const usual = matches * NEUTRAL_SHARE;
  const prior = atLeast > usual ? PRIOR_PLACES : 1;
  return Math.min(GREATEST_CORRECTION, Math.log((atLeast + prior) / (usual + prior)));
}

/**
 * What to take from scores where works are traced among themselves. Writings of one kind, such as abstracts or official
 * reports, share terms and formulas, which crowd in just above chance. The excess is taken at its lower confidence limit.
 */
export function formulaPenalty(placesAbove: PlacesAbove): number {
  const [low, high] = [placesAbove(TAIL.low) + 1, placesAbove(TAIL.high) + 1];
  const excess = Math.log(low / high / TAIL.usualRatio) - Math.sqrt(1 / high - 1 / low);
  return Math.min(TAIL.greatestPenalty, TAIL.weight * Math.max(0, excess));
}

export const probabilityOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
