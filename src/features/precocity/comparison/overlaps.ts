import { lastAtMost } from '../../../numeric/arrays';
import { holds, type Comparison, type Naming } from './comparison';
import type { Cohort } from './timeline';

/** Finds the passages that a work's lists of `naming` share, with each other or with its relatives. */
export class Overlaps {
  private readonly ofPair = new Map<Naming, Map<Naming, Naming>>();

  constructor(private readonly comparison: Comparison) {}

  /** Some may be given twice. */
  of(work: number, relatives: Iterable<Cohort>): number[] {
    const { naming, first } = this.comparison;
    const found: number[] = [];
    naming[work].forEach((list, index) => {
      for (const other of naming[work].slice(0, index))
        for (const passage of this.shared(list, other)) found.push(passage);
      for (const { works } of relatives) {
        for (const relative of works)
          for (let at = lastAtMost(list, first[relative] - 1) + 1; list[at] < first[relative + 1]; at++)
            found.push(list[at]);
      }
    });
    return found;
  }

  private shared(a: Naming, b: Naming): Naming {
    if (a.length > b.length) return this.shared(b, a);
    const known = this.ofPair.get(a) ?? new Map<Naming, Naming>();
    if (!known.has(b))
      this.ofPair.set(
        a,
        known.set(
          b,
          a.filter((passage) => holds(b, passage)),
        ),
      );
    return known.get(b)!;
  }
}
