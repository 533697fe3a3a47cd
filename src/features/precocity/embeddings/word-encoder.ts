import type { Job } from '../../../base/job';
import type { WordVectors } from '../../../models/vectors/word-vectors';
import { withKernels } from '../../../numeric/kernels';
import type { Lexicon } from '../../../store/lexicon';
import type { Piece } from '../passages';
import { normalise } from '../../../numeric/vectors';
import type { Vectors } from './projection';
import type { Excerpt } from './training-pairs';

/** A word of this frequency counts half (Arora, Liang and Ma 2017). */
const SMOOTHING = 1e-3;

/** A passage as the mean of its words' vectors, in which common words weigh less. */
export class WordEncoder {
  private readonly rowOfForm: Int32Array;
  private readonly weights: Float32Array;
  private readonly table: Vectors;

  constructor({ dimensions, vectors, rowOfStem, stemOfRow }: WordVectors, lexicon: Lexicon) {
    const { stemOfForm, stemCounts, tokenCount } = lexicon;
    this.rowOfForm = Int32Array.from(stemOfForm, (stem) => rowOfStem[stem] ?? -1);
    this.weights = Float32Array.from(stemOfRow, (stem) => SMOOTHING / (SMOOTHING + stemCounts[stem] / tokenCount));
    this.table = { dimensions, values: vectors };
  }

  knowsAny({ document, start, end }: Piece): boolean {
    return document
      .forms()
      .subarray(start, end)
      .some((form) => this.rowOfForm[form] >= 0);
  }

  async encode(excerpts: Excerpt[], job: Job): Promise<Vectors> {
    const { dimensions } = this.table;
    const longest = excerpts.reduce((most, { start, end }) => Math.max(most, end - start), 0);
    const { kernels, table, bounds, rows, weights, sum } = withKernels({
      table: [Float32Array, this.table.values.length],
      bounds: [Uint32Array, 2],
      rows: [Uint32Array, longest],
      weights: [Float32Array, longest],
      sum: [Float32Array, dimensions],
    });
    table.set(this.table.values);
    const values = new Float32Array(excerpts.length * dimensions);
    for (const [index, { document, start, end, swap }] of excerpts.entries()) {
      const forms = document.forms();
      let count = 0;
      for (let token = start; token < end; token++) {
        const row = this.rowOfForm[swap ? swap(forms[token]) : forms[token]];
        if (row < 0) continue;
        rows[count] = row;
        weights[count++] = this.weights[row];
      }
      bounds[1] = count;
      kernels.multiply(
        bounds.byteOffset,
        rows.byteOffset,
        weights.byteOffset,
        1,
        table.byteOffset,
        dimensions,
        sum.byteOffset,
      );
      normalise(sum);
      values.set(sum, index * dimensions);
      await job.yieldOrCancel();
    }
    return { dimensions, values };
  }
}
