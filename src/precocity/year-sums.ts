import type { Job } from '../store/job';
import { noScores, type Comparison, type PassageScores } from './comparison';
import { addScaled, dot, imageOf, type Space } from './space';
import { around, sideOf, type Cohort, type Side, type Years } from './timeline';

interface Sum {
  images: Float64Array;
  count: number;
}

function addRow(sum: Float64Array, rows: Float32Array, row: number, scale: number): void {
  for (let i = 0, at = row * sum.length; i < sum.length; i++) sum[i] += scale * rows[at++];
}

/** The sum of each year's passages, from which any work's exclusions can be subtracted. */
export class YearSums {
  /** Each passage's own term of the distance. */
  readonly own: Float64Array;
  private readonly ofYear = new Map<number, Sum>();
  private readonly ofCohort = new Map<Cohort, Sum>();
  private readonly ofWindow = new Map<string, Sum>();
  /** Logarithms are slow, and in a large corpus a passage is left out for many works: those are kept, row by row. */
  private readonly images?: Float32Array;
  private readonly image: Float32Array;

  private constructor(
    private readonly comparison: Comparison,
    private readonly space: Space,
    forAllWorks: boolean,
  ) {
    const { length } = comparison.workOf;
    const exclusions = comparison.quoting.reduce((sum, passages) => sum + passages.length, 0);
    this.own = new Float64Array(length);
    this.image = new Float32Array(space.dimensions);
    if (forAllWorks && space.distance === 'divergence' && exclusions > length)
      this.images = new Float32Array(length * space.dimensions);
  }

  static async of(comparison: Comparison, space: Space, job: Job, forAllWorks = false): Promise<YearSums> {
    const sums = new YearSums(comparison, space, forAllWorks);
    for (const cohort of comparison.timeline.cohorts) {
      sums.add(cohort);
      await job.breathe();
    }
    return sums;
  }

  /** The mean image of what a work is compared with on one side, each year weighing the same. Null if nothing is left. */
  reference(work: number, side: Side): Float64Array | null {
    const { timeline, window, workOf } = this.comparison;
    const years = sideOf(timeline.works[work].year, side, window);
    const whole = this.meansOf(years);
    const reference = whole.images.slice();
    let yearCount = whole.count;
    const { cohorts, passages, left } = this.exclusions(work, years);
    const weightIn = (year: number) => left.get(year)! && 1 / left.get(year)!;
    for (const [year, rest] of left) {
      const { images, count } = this.ofYear.get(year)!;
      addScaled(reference, images, weightIn(year) - 1 / count);
      if (!rest) yearCount--;
    }
    for (const cohort of cohorts) addScaled(reference, this.ofCohort.get(cohort)!.images, -weightIn(cohort.year));
    for (const passage of passages) {
      if (!this.images) imageOf(this.space, passage, this.image);
      const weight = -weightIn(timeline.cohortOf[workOf[passage]].year);
      addRow(reference, this.images ?? this.image, this.images ? passage : 0, weight);
    }
    for (let i = 0; i < reference.length; i++) reference[i] /= yearCount;
    return yearCount ? reference : null;
  }

  private add(cohort: Cohort): void {
    const { timeline, first, window } = this.comparison;
    const { image } = this;
    const sum = this.emptySum();
    for (const work of cohort.works) {
      for (let passage = first[work]; passage < first[work + 1]; passage++, sum.count++) {
        this.own[passage] = imageOf(this.space, passage, image);
        addRow(sum.images, image, 0, 1);
        this.images?.set(image, passage * image.length);
      }
    }
    if (!this.ofYear.has(cohort.year)) this.ofYear.set(cohort.year, this.emptySum());
    const year = this.ofYear.get(cohort.year)!;
    addScaled(year.images, sum.images, 1);
    year.count += sum.count;
    if (timeline.relatives(cohort, around(cohort.year, window)).length > 1) this.ofCohort.set(cohort, sum);
  }

  /** The sum of the years' means, and how many years there are. */
  private meansOf(years: Years): Sum {
    const key = `${years.from} ${years.to}`;
    if (!this.ofWindow.has(key)) {
      const sum = this.emptySum();
      for (const year of this.comparison.timeline.yearsIn(years)) {
        const { images, count } = this.ofYear.get(year)!;
        addScaled(sum.images, images, 1 / count);
        sum.count++;
      }
      this.ofWindow.set(key, sum);
    }
    return this.ofWindow.get(key)!;
  }

  /** What is kept from a work in those years, and how many passages are `left` in each year that loses any. */
  private exclusions(work: number, years: Years) {
    const { timeline, workOf, quoting } = this.comparison;
    const left = new Map<number, number>();
    const takeFrom = (year: number, count: number) =>
      left.set(year, (left.get(year) ?? this.ofYear.get(year)!.count) - count);
    const cohorts = new Set(timeline.relatives(timeline.cohortOf[work], years));
    for (const cohort of cohorts) takeFrom(cohort.year, this.ofCohort.get(cohort)!.count);
    const passages: number[] = [];
    for (let i = 0; i < quoting[work].length; i++) {
      const cohort = timeline.cohortOf[workOf[quoting[work][i]]];
      if (cohort.year < years.from || cohort.year > years.to || cohorts.has(cohort)) continue;
      takeFrom(cohort.year, 1);
      passages.push(quoting[work][i]);
    }
    return { cohorts, passages, left };
  }

  private emptySum(): Sum {
    return { images: new Float64Array(this.space.dimensions), count: 0 };
  }
}

/** Each passage's mean distance from the years before it and after it (Griebel et al. 2024, 3.4), in linear time. */
export async function scoreAgainstAll(comparison: Comparison, space: Space, job: Job): Promise<PassageScores> {
  const { timeline, window, first, workOf, quoting } = comparison;
  const sums = await YearSums.of(comparison, space, job, true);
  const scores = noScores(workOf.length);
  const references = (work: number) => [sums.reference(work, 'past'), sums.reference(work, 'future')];
  for (const { works } of timeline.scorable(window)) {
    let unquoted: (Float64Array | null)[] | undefined;
    for (const work of works) {
      const [past, future] = quoting[work].length ? references(work) : (unquoted ??= references(work));
      if (!past || !future) continue;
      for (let passage = first[work]; passage < first[work + 1]; passage++) {
        const row = space.row(passage);
        scores.novelty[passage] = sums.own[passage] - dot(row, past);
        scores.transience[passage] = sums.own[passage] - dot(row, future);
        scores.precocity[passage] = scores.novelty[passage] - scores.transience[passage];
      }
      await job.breathe();
    }
  }
  return scores;
}
