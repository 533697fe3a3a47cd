import { quickselect } from 'simple-statistics';
import { sum } from '../../numeric/arrays';
import type { Work } from '../../store/works';
import { authorNumbers } from './timeline';

/** For each topic, the author who has half of it and twice their share of the works, if one has. */
export function ownersOf(works: Work[], shares: Float64Array[]): ({ name: string; share: number } | null)[] {
  const authors = authorNumbers(works);
  return shares.map((own) => {
    // Every work has a trace of every topic, which is no use of it.
    const [ordered, quartile] = [own.slice(), own.length >> 2];
    quickselect(ordered as unknown as number[], quartile);
    const parts = new Float64Array(works.length);
    for (let work = 0; work < own.length; work++) parts[authors[work]] += Math.max(0, own[work] - ordered[quartile]);
    const total = sum(parts);
    const owner = parts.findIndex((part) => 2 * part > total);
    if (owner < 0) return null;
    const [theirs, share] = [works.filter((_, work) => authors[work] === owner), parts[owner] / total];
    return share >= (2 * theirs.length) / works.length
      ? { name: theirs[0].authors[0] ?? theirs[0].title, share }
      : null;
  });
}
