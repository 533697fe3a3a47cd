import type { Job } from '../../../base/job';
import { topIndices } from '../../../numeric/arrays';
import { multiplyDense, paddedWidth, withKernels } from '../../../numeric/kernels';
import { exclusionTest, noScores, passagesOf, type Comparison, type PassageScores } from './comparison';
import { imageOf, type Space } from './space';
import { sideOf, SIDES, type Side } from './timeline';

const ONE_IN = 20;
/** Nearest neighbours have no sums to keep, so a fuller year is sampled evenly, which keeps the time linear. */
const MOST_OF_A_YEAR = 512;

/** Compares a passage only with the nearest 5% of each year's passages, rounded up (Appendix H). */
export class Nearest {
  private readonly years = new Map<number, { passages: number[]; images: Float32Array }>();
  private readonly memory;

  constructor(
    private readonly comparison: Comparison,
    private readonly space: Space,
  ) {
    const { timeline } = comparison;
    const { dimensions } = space;
    const samples = timeline.years.map((year) => {
      const all = timeline.worksOf(year).flatMap((work) => passagesOf(comparison, work));
      const length = Math.min(all.length, MOST_OF_A_YEAR);
      return Array.from({ length }, (_, i) => all[Math.floor((i * all.length) / length)]);
    });
    this.memory = withKernels({
      images: [Float32Array, dimensions * samples.reduce((sum, { length }) => sum + paddedWidth(length), 0)],
      row: [Float32Array, dimensions],
      closeness: [Float32Array, MOST_OF_A_YEAR],
    });
    const image = new Float32Array(dimensions);
    let used = 0;
    samples.forEach((passages, index) => {
      const width = paddedWidth(passages.length);
      const images = this.memory.images.subarray(used, (used += width * dimensions));
      passages.forEach((passage, column) => {
        imageOf(space, passage, image);
        for (let i = 0; i < dimensions; i++) images[i * width + column] = image[i];
      });
      this.years.set(timeline.years[index], { passages, images });
    });
  }

  async score(job: Job, cohorts = this.comparison.timeline.scorable(this.comparison.window)): Promise<PassageScores> {
    const { workOf } = this.comparison;
    const scores = noScores(workOf.length);
    const works = cohorts.flatMap((cohort) => cohort.works);
    const image = new Float64Array(this.space.dimensions);
    for (const [done, work] of works.entries()) {
      const passages = passagesOf(this.comparison, work);
      const [past, future] = SIDES.map((side) => {
        const sums = new Float64Array(passages.length);
        const years = this.eachYear(work, passages, side, (index, nearest) => {
          for (const column of nearest) sums[index] += this.memory.closeness[column] / nearest.length;
        });
        return sums.map((sum) => sum / years);
      });
      passages.forEach((passage, index) => {
        const own = imageOf(this.space, passage, image);
        scores.novelty[passage] = own - past[index];
        scores.transience[passage] = own - future[index];
        scores.precocity[passage] = future[index] - past[index];
      });
      job.report('Finding the nearest passages', done / works.length);
      await job.yieldOrCancel();
    }
    return scores;
  }

  /** Returns how many years had a passage to compare with. */
  private eachYear(
    work: number,
    passages: number[],
    side: Side,
    visit: (index: number, nearest: number[]) => void,
  ): number {
    const { timeline, window } = this.comparison;
    const { kernels, row, closeness } = this.memory;
    const isExcluded = exclusionTest(this.comparison, work);
    let years = 0;
    for (const year of timeline.yearsIn(sideOf(timeline.works[work].year, side, window))) {
      const { passages: candidates, images } = this.years.get(year)!;
      const barred: number[] = [];
      candidates.forEach((candidate, column) => isExcluded(candidate) && barred.push(column));
      const count = Math.ceil((candidates.length - barred.length) / ONE_IN);
      if (!count) continue;
      years++;
      passages.forEach((passage, index) => {
        row.set(this.space.row(passage));
        multiplyDense(kernels, row, images, row.length, closeness);
        for (const column of barred) closeness[column] = -Infinity;
        visit(index, topIndices(closeness.subarray(0, candidates.length), count));
      });
    }
    return years;
  }
}
