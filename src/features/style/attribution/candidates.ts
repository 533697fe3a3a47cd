import { median } from 'simple-statistics';
import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import { addScaled, dot, normalise } from '../../../numeric/vectors';
import type { DeltaSpace } from '../delta/delta';
import { BATCH, Products } from '../delta/products';
import type { Subject } from '../subjects';

const PERIOD_LENGTHS = [5, 10, 25, 50, 100, 200, 500];
const MOST_PERIODS = 9;
/** An author's summed likeness is divided by this power of their number of works, which favours neither many nor few. */
const WORKS_EXPONENT = 0.7;
/** An author with twice the usual cohesion must stand out by this much more. */
const COHESION_WEIGHT = 0.25;
/** The impostors' spread is drawn towards that of chance, as by so many more of them. */
const PRIOR_IMPOSTORS = 3;

/** Groups of works that a passage may resemble, authors or periods, each with the sum of its works' points. */
export class Groups<Name> {
  readonly names: Name[];
  /** For each work; −1 where it is in no group. */
  readonly groupOf: number[];
  readonly sums: Float32Array[];
  private readonly members: number[][];
  /** The passages of one work are tried one after another. */
  private last?: { without: number; sum: Float32Array };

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
    this.sums = this.names.map(() => new Float32Array(space.width));
  }

  worksOf(group: number, without?: number): number[] {
    return this.members[group].filter((work) => work !== without);
  }

  countWithout(work?: number): number {
    return this.members.filter((works) => works.some((each) => each !== work)).length;
  }

  sum(group: number, without?: number): Float32Array {
    if (without === undefined || this.groupOf[without] !== group) return this.sums[group];
    if (this.last?.without !== without) {
      const [point] = this.space.place([without], [new Float32Array(this.space.width)]);
      this.last = { without, sum: addScaled(this.sums[group].slice(), point, -1) };
    }
    return this.last.sum;
  }
}

/** A passage to be compared with the authors, without one of the works or without one author altogether. */
export interface Query {
  vector: Float32Array;
  withoutWork?: number;
  withoutAuthor?: number;
}

/** For each of so many unit vectors with this sum, its mean total cosine with the others. */
const cohesionOf = (sum: Float32Array, works: number) => (dot(sum, sum) - works) / works;

/** The authors and periods of a space, against which passages are verified. */
export class Candidates {
  private readonly directions: Products;
  private readonly weights: { scale: number; caution: number }[];
  private readonly usualCohesion: number;

  private constructor(
    private readonly space: DeltaSpace,
    readonly authors: Groups<string>,
    /** Each is named by its first year. */
    readonly periods: Groups<number>,
    readonly periodLength: number,
  ) {
    const sizes = authors.names.map((_, author) => authors.worksOf(author).length);
    const cohesions = authors.sums.flatMap((sum, author) => (sizes[author] > 1 ? cohesionOf(sum, sizes[author]) : []));
    this.usualCohesion = cohesions.length ? median(cohesions) : 0;
    this.weights = authors.sums.map((sum, author) => this.weightOf(sum, sizes[author]));
    const directions = authors.sums.map((sum) => normalise(sum.slice()));
    this.directions = new Products(directions.length ? directions : [new Float32Array(space.width)]);
  }

  static async of(space: DeltaSpace, job: Job): Promise<Candidates> {
    const years = space.subjects.flatMap(({ year }) => year ?? []);
    const length =
      PERIOD_LENGTHS.find((each) => new Set(years.map((year) => Math.floor(year / each))).size <= MOST_PERIODS) ?? 1000;
    const authors = new Groups(space, ({ authors }) => (authors.length === 1 ? authors[0] : undefined));
    const periods = new Groups(space, ({ year }) => (year === null ? undefined : length * Math.floor(year / length)));
    const all = [...space.subjects.keys()];
    const rows = Array.from({ length: BATCH }, () => new Float32Array(space.width));
    for (let first = 0; first < all.length; first += BATCH) {
      job.report('Weighing the words', first / all.length);
      const works = all.slice(first, first + BATCH);
      space.place(works, rows.slice(0, works.length)).forEach((point, row) => {
        for (const { sums, groupOf } of [authors, periods])
          if (groupOf[works[row]] >= 0) addScaled(sums[groupOf[works[row]]], point);
      });
      await job.yieldOrCancel();
    }
    return new Candidates(space, authors, periods, length);
  }

  /**
   * For each query of a batch, how far each author stands out from the impostors, who are all but the nearest, in
   * their standard deviations; −∞ for an author who is left out.
   */
  likenesses(queries: Query[]): Float64Array[] {
    const products = this.directions.with(queries.map(({ vector }) => normalise(vector.slice())));
    return queries.map(({ vector, withoutWork, withoutAuthor }, row) => {
      const length = Math.sqrt(dot(vector, vector));
      const scores = Float64Array.from(this.weights, ({ scale }, author) => products[row][author] * length * scale);
      const own = this.authors.groupOf[withoutWork ?? -1] ?? -1;
      let ownCaution = 1;
      if (own >= 0) {
        const [sum, { length: works }] = [this.authors.sum(own, withoutWork), this.authors.worksOf(own, withoutWork)];
        scores[own] = works ? dot(vector, sum) / works ** WORKS_EXPONENT : -Infinity;
        ownCaution = this.weightOf(sum, works).caution;
      }
      if (withoutAuthor !== undefined) scores[withoutAuthor] = -Infinity;
      const [centre, spread] = this.impostors(scores);
      return scores.map(
        (score, author) => (score - centre) / spread / (author === own ? ownCaution : this.weights[author].caution),
      );
    });
  }

  /** An author whose works are very like each other has a marked manner, which others share in part: more is asked. */
  private weightOf(sum: Float32Array, works: number) {
    const relative = works > 1 && this.usualCohesion > 0 ? Math.max(0, cohesionOf(sum, works)) / this.usualCohesion : 1;
    return { scale: Math.sqrt(dot(sum, sum)) / works ** WORKS_EXPONENT, caution: 1 + COHESION_WEIGHT * (relative - 1) };
  }

  private impostors(scores: Float64Array): [mean: number, deviation: number] {
    const [nearest] = topIndices(scores, 1);
    // Unrelated vectors have cosines with a variance of one over their length.
    let [count, sum, squares] = [PRIOR_IMPOSTORS, 0, PRIOR_IMPOSTORS / this.space.list.size];
    for (let author = 0; author < scores.length; author++) {
      if (author === nearest || scores[author] === -Infinity) continue;
      count++;
      sum += scores[author];
      squares += scores[author] ** 2;
    }
    return [sum / count, Math.sqrt(squares / count - (sum / count) ** 2)];
  }
}

const made = new WeakMap<DeltaSpace, Candidates>();

export async function candidatesIn(space: DeltaSpace, job: Job): Promise<Candidates> {
  if (!made.has(space)) made.set(space, await Candidates.of(space, job));
  return made.get(space)!;
}
