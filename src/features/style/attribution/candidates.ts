import { withKernels, type Kernels } from '../../../numeric/kernels';
import type { DeltaSpace } from '../delta/delta';
import type { Subject } from '../subjects';
import { addScaled, dot, normalise, rowsOf } from '../../../numeric/vectors';

/** Groups of works that a passage may resemble: authors, or periods. */
export class Candidates<Name> {
  readonly names: Name[];
  /** For each work; −1 where it is in no group. */
  readonly groupOf: number[];
  private readonly members: number[][];
  private readonly centres: Float32Array[];
  private readonly kernels: Kernels;
  private readonly query: Float32Array;

  constructor(
    private readonly space: DeltaSpace,
    nameOf: (work: Subject) => Name | undefined,
  ) {
    const named = space.subjects.map(nameOf);
    this.names = [...new Set(named)].filter((name) => name !== undefined);
    const groups = new Map(this.names.map((name, group) => [name, group]));
    this.groupOf = named.map((name) => groups.get(name!) ?? -1);
    this.members = this.names.map(() => []);
    this.groupOf.forEach((group, work) => this.members[group]?.push(work));
    const width = space.vectors[0].length;
    const memory = withKernels({ centres: [Float32Array, this.names.length * width], query: [Float32Array, width] });
    [this.kernels, this.query, this.centres] = [memory.kernels, memory.query, rowsOf(memory.centres, width)];
    this.members.forEach((works, group) => this.centres[group].set(this.centreOf(works)));
  }

  worksOf(group: number, without?: number): number[] {
    return this.members[group].filter((work) => work !== without);
  }

  countWithout(work?: number): number {
    return this.members.filter((works) => works.some((each) => each !== work)).length;
  }

  centre(group: number, without?: number): Float32Array {
    return without !== undefined && this.groupOf[without] === group
      ? this.centreOf(this.worksOf(group, without))
      : this.centres[group];
  }

  /** The cosine of a query with each group, leaving out one work; −∞ for a group that has no other. */
  scores(query: Float32Array, without?: number): Float64Array {
    this.query.set(query);
    const scores = Float64Array.from(this.centres, ({ byteOffset, length }) =>
      this.kernels.dot(this.query.byteOffset, byteOffset, length),
    );
    const own = without === undefined ? -1 : this.groupOf[without];
    if (own >= 0) scores[own] = this.members[own].length > 1 ? dot(query, this.centre(own, without)) : -Infinity;
    return scores;
  }

  private centreOf(works: number[]): Float32Array {
    const { vectors } = this.space;
    return normalise(
      works.reduce<Float32Array>((sum, work) => addScaled(sum, vectors[work]), new Float32Array(vectors[0].length)),
    );
  }
}

export const authorCandidates = (space: DeltaSpace) =>
  new Candidates(space, ({ authors }) => (authors.length === 1 ? authors[0] : undefined));

const PERIOD_LENGTHS = [5, 10, 25, 50, 100, 200, 500];
const MOST_PERIODS = 9;

/** Each period is named by its first year. */
export function periodCandidates(space: DeltaSpace): { periods: Candidates<number>; length: number } {
  const years = space.subjects.flatMap(({ year }) => year ?? []);
  const length =
    PERIOD_LENGTHS.find((each) => new Set(years.map((year) => Math.floor(year / each))).size <= MOST_PERIODS) ?? 1000;
  return {
    periods: new Candidates(space, ({ year }) => (year === null ? undefined : length * Math.floor(year / length))),
    length,
  };
}
