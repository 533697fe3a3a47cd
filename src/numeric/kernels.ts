import code from './kernels.as.ts?wasm';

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
  quantisedDots(matrix: number, rows: number, width: number, vector: number, out: number): void;
}

interface ViewType {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): ArrayBufferView;
  BYTES_PER_ELEMENT: number;
}

type Layout = Record<string, readonly [type: ViewType, length: number]>;
type Views<L extends Layout> = { [Name in keyof L]: InstanceType<L[Name][0]> };

const ALIGNMENT = 64;
const PAGE_BYTES = 65536;
let compiled: WebAssembly.Module | undefined;

/** SIMD kernels with a memory of their own, which holds the zeroed arrays named in `layout`. */
export function withKernels<const L extends Layout>(layout: L): Views<L> & { kernels: Kernels } {
  let size = 1024;
  const placed = Object.entries(layout).map(([name, [type, length]]) => {
    const offset = size;
    size += Math.ceil((length * type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
    return { name, type, length, offset };
  });
  const memory = new WebAssembly.Memory({ initial: Math.ceil(size / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance((compiled ??= new WebAssembly.Module(code)), { env: { memory } });
  const views = placed.map(({ name, type, length, offset }) => [name, new type(memory.buffer, offset, length)]);
  return { ...(Object.fromEntries(views) as Views<L>), kernels: exports as unknown as Kernels };
}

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
