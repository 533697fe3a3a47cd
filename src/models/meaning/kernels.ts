import { kernelsOf } from '../../numeric/linear-memory';
import code from './kernels.as.ts?wasm';

/** See kernels.as.ts for their arguments. */
export const withMeaningKernels = kernelsOf<Record<'dots' | 'add' | 'cosine', (...numbers: number[]) => number>>(code);

/** A unit vector is multiplied by this to make a query of whole numbers. */
export const QUERY_SCALE = 4096;
