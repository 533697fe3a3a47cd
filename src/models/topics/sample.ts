import { sum } from '../../numeric/arrays';
import { seededRandom } from '../../numeric/random';
import { textOrder } from '../../store/text-order';
import type { Work } from '../../store/works';

/** In words, stop words included. More would take longer and hardly change the topics. */
const SAMPLE_CAP = 4_000_000;
/** Evenness gives way where it would leave fewer words than this, or less than a quarter of the corpus. */
const SAMPLE_FLOOR = 50_000;
const PERIODS = 20;
/** No period gives more than this many times the words of a thin one (the lower quartile). */
const UNEVENNESS = 1.5;

/** A work, and how much of it to train on, from 0 to 1. */
export interface Portion {
  work: Work;
  fraction: number;
}

const wordsOf = (works: Work[]) => works.map(({ words }) => words);

/** The level at which `sizes` must be cut off for them to add up to `total`. */
function levelFor(sizes: number[], total: number): number {
  const sorted = sizes.toSorted((a, b) => a - b);
  for (const [i, size] of sorted.entries()) {
    if (size * (sorted.length - i) > total) return total / (sorted.length - i);
    total -= size;
  }
  return Infinity;
}

function periodsOf(dated: Work[]): Work[][] {
  const years = dated.map(({ date }) => date!.year).sort((a, b) => a - b);
  const width = Math.ceil((years.at(-1)! - years[0] + 1) / PERIODS);
  const periods: Work[][] = [];
  for (const work of dated) (periods[Math.floor((work.date!.year - years[0]) / width)] ??= []).push(work);
  return periods.filter(Boolean);
}

/** Short works are taken whole and long ones in part, so that no book outweighs its period. */
function portionsOf(works: Work[], words: number): Portion[] {
  const level = levelFor(wordsOf(works), words);
  return works.map((work) => ({ work, fraction: Math.min(1, level / work.words) }));
}

/** By their texts and the seed alone, so that neither the names nor the order of files matter. */
function shuffled(works: Work[], seed: number): Work[] {
  const random = seededRandom(seed, 1);
  return textOrder(works)
    .map((work) => ({ work: works[work], place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ work }) => work);
}

/**
 * A sample that is even across time (Griebel et al. 2024, appendix A), so that a crowded period does not get finer
 * topics than the rest. Undated works are sampled at the rate of the dated ones.
 */
export function evenSample(all: Work[], seed: number, cap = SAMPLE_CAP): Portion[] {
  const works = shuffled(all, seed);
  const dated = works.filter(({ date }) => date);
  if (!dated.length) return portionsOf(works, cap);
  const periods = periodsOf(dated);
  const sizes = periods.map((period) => sum(wordsOf(period)));
  const datedShare = sum(sizes) / sum(wordsOf(works));
  const thin = sizes.toSorted((a, b) => a - b)[Math.floor((sizes.length - 1) / 4)];
  const floor = levelFor(sizes, Math.max(SAMPLE_FLOOR * datedShare, sum(sizes) / 4));
  const level = Math.min(Math.max(UNEVENNESS * thin, floor), levelFor(sizes, cap * datedShare));
  const rate = sum(sizes.map((size) => Math.min(size, level))) / sum(sizes);
  const undated = works.filter(({ date }) => !date);
  return [
    ...periods.flatMap((period) => portionsOf(period, level)),
    ...portionsOf(undated, rate * sum(wordsOf(undated))),
  ];
}
