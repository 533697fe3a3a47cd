import type { Job } from '../../../base/job';
import { holds, noScores, type Comparison, type Naming, type PassageScores } from './comparison';
import { Overlaps } from './overlaps';
import { addScaled, dot } from '../../../numeric/vectors';
import { imageOf, type Space } from './space';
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
  private readonly ofNaming = new Map<Naming, Map<number, Sum>>();
  private readonly overlaps: Overlaps;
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
    this.overlaps = new Overlaps(comparison);
    this.own = new Float64Array(length);
    this.image = new Float32Array(space.dimensions);
    if (forAllWorks && space.distance === 'divergence' && exclusions > length)
      this.images = new Float32Array(length * space.dimensions);
  }

  static async of(comparison: Comparison, space: Space, job: Job, forAllWorks = false): Promise<YearSums> {
    const sums = new YearSums(comparison, space, forAllWorks);
    for (const cohort of comparison.timeline.cohorts) {
      sums.add(cohort);
      await job.yieldOrCancel();
    }
    return sums;
  }

  /** The mean image of what a work is compared with on one side, each year weighing the same. Null if nothing is left. */
  reference(work: number, side: Side): Float64Array | null {
    const { timeline, window } = this.comparison;
    const years = sideOf(timeline.works[work].year, side, window);
    const whole = this.meansOf(years);
    const reference = whole.images.slice();
    let yearCount = whole.count;
    const { sums, passages, left } = this.exclusions(work, years);
    const weightIn = (year: number) => left.get(year)! && 1 / left.get(year)!;
    for (const [year, rest] of left) {
      const { images, count } = this.ofYear.get(year)!;
      addScaled(reference, images, weightIn(year) - 1 / count);
      if (!rest) yearCount--;
    }
    for (const [year, { images }] of sums) addScaled(reference, images, -weightIn(year));
    for (const [passage, times] of passages) this.addImage(reference, passage, -times * weightIn(this.yearOf(passage)));
    for (let i = 0; i < reference.length; i++) reference[i] /= yearCount;
    return yearCount ? reference : null;
  }

  private addImage(sum: Float64Array, passage: number, scale: number): void {
    if (!this.images) imageOf(this.space, passage, this.image);
    addRow(sum, this.images ?? this.image, this.images ? passage : 0, scale);
  }

  private yearOf(passage: number): number {
    return this.comparison.timeline.works[this.comparison.workOf[passage]].year;
  }

  private sumsOf(naming: Naming): Map<number, Sum> {
    if (!this.ofNaming.has(naming)) {
      const sums = new Map<number, Sum>();
      for (const passage of naming) {
        const sum = sums.get(this.yearOf(passage)) ?? this.emptySum();
        this.addImage(sum.images, passage, 1);
        sum.count++;
        sums.set(this.yearOf(passage), sum);
      }
      this.ofNaming.set(naming, sums);
    }
    return this.ofNaming.get(naming)!;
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

  /**
   * What is kept from a work in those years, and how many passages are `left` in each year that loses any. It is whole
   * `sums`, and single `passages` so many times as makes each count once: less than none where the sums overlap.
   */
  private exclusions(work: number, years: Years) {
    const { timeline, workOf, quoting, naming } = this.comparison;
    const isWithin = (year: number) => years.from <= year && year <= years.to;
    const left = new Map<number, number>();
    const takeFrom = (year: number, count: number) =>
      left.set(year, (left.get(year) ?? this.ofYear.get(year)!.count) - count);
    const cohorts = new Set(timeline.relatives(timeline.cohortOf[work], years));
    const sums = [
      ...Array.from(cohorts, (cohort) => [cohort.year, this.ofCohort.get(cohort)!] as const),
      ...naming[work].flatMap((list) => [...this.sumsOf(list)].filter(([year]) => isWithin(year))),
    ];
    for (const [year, { count }] of sums) takeFrom(year, count);
    const passages = new Map<number, number>();
    for (const passage of Array.from(quoting[work]).concat(this.overlaps.of(work, cohorts))) {
      const cohort = timeline.cohortOf[workOf[passage]];
      if (!isWithin(cohort.year) || passages.has(passage)) continue;
      let times = cohorts.has(cohort) ? 0 : 1;
      for (const list of naming[work]) if (holds(list, passage)) times--;
      if (!times) continue;
      takeFrom(cohort.year, times);
      passages.set(passage, times);
    }
    return { sums, passages, left };
  }

  private emptySum(): Sum {
    return { images: new Float64Array(this.space.dimensions), count: 0 };
  }
}

/** Each passage's mean distance from the years before it and after it (Griebel et al. 2024, 3.4), in linear time. */
export async function scoreAgainstAll(
  comparison: Comparison,
  space: Space,
  job: Job,
  cohorts = comparison.timeline.scorable(comparison.window),
): Promise<PassageScores> {
  const { first, workOf, quoting } = comparison;
  const sums = await YearSums.of(comparison, space, job, true);
  const scores = noScores(workOf.length);
  const references = (work: number) => [sums.reference(work, 'past'), sums.reference(work, 'future')];
  for (const { works } of cohorts) {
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
      await job.yieldOrCancel();
    }
  }
  return scores;
}
