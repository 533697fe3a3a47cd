import code from './kernels.as.ts?wasm';
import { kernelsOf } from './linear-memory';

/** Every matrix that the kernels see is a multiple of this wide. */
const WIDTH_STEP = 32;

export const paddedWidth = (width: number): number => Math.ceil(width / WIDTH_STEP) * WIDTH_STEP;

/** Arguments are sizes and addresses; the address of an array is its `byteOffset`. See kernels.as.ts. */
export interface Kernels {
  multiply(
    bounds: number,
    columns: number,
    values: number,
    rows: number,
    dense: number,
    width: number,
    out: number,
  ): void;
  transpose(matrix: number, rows: number, width: number, out: number): void;
  dot(a: number, b: number, width: number): number;
}

export const withKernels = kernelsOf<Kernels>(code);

/** out = a · b, where `a` is `inner` wide and `b` has `inner` rows. All three lie in the kernels' memory. */
export function multiplyDense(
  kernels: Kernels,
  a: Float32Array,
  b: Float32Array,
  inner: number,
  out: Float32Array,
): void {
  kernels.multiply(inner, 0, a.byteOffset, a.length / inner, b.byteOffset, b.length / inner, out.byteOffset);
}
