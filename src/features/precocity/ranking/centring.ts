import { mean } from 'simple-statistics';
import { passagesOf, type PassageScores } from '../comparison/comparison';
import { append } from '../lists';
import type { Passages } from '../passages';
import { usualByDate } from './standing';

/** A genre with fewer scored works than this is measured against all works. */
const LEAST_OF_A_GENRE = 10;

/** The mean of a work's scored passages; undefined where it has none. */
export function meanPrecocity({ precocity }: PassageScores, passages: number[]): number | undefined {
  const scored = passages.map((passage) => precocity[passage]).filter((score) => !Number.isNaN(score));
  return scored.length ? mean(scored) : undefined;
}

/**
 * Makes 0 the usual precocity of each date, and of each genre where the metadata names one. Otherwise a late work
 * would gain from having only a near future, and any work from belonging to a genre that grows. Works in place.
 */
export function centre(scores: PassageScores, passages: Passages): void {
  const byGenre = new Map<string, { work: number; year: number; value: number }[]>();
  passages.works.forEach(({ year, columns }, work) => {
    const value = meanPrecocity(scores, passagesOf(passages, work));
    if (value !== undefined) append(byGenre, (columns.genre ?? '').trim().toLowerCase(), { work, year, value });
  });
  const all = [...byGenre.values()].flat();
  const shiftsOf = (members: typeof all) =>
    usualByDate(
      members,
      members.map(({ value }) => value),
    ).map((shift, place) => [members[place].work, shift] as const);
  const large = [...byGenre.values()].filter(({ length }) => length >= LEAST_OF_A_GENRE && length < all.length);
  // Among a handful of works, the usual score would be little more than each one's own.
  const groups = all.length < LEAST_OF_A_GENRE ? [] : [all, ...large];
  for (const [work, shift] of new Map(groups.flatMap(shiftsOf))) {
    for (const passage of passagesOf(passages, work)) {
      scores.precocity[passage] -= shift;
      scores.novelty[passage] -= shift / 2;
      scores.transience[passage] += shift / 2;
    }
  }
}
