import { mappedComparison } from './comparison';
import { passagesIn, surroundings } from './reading';

export type { MappedComparison, MappedParallel } from './comparison';
export type { Outline } from './outline';
export type { ReadingLine } from './reading';

export const compareMethods = { mappedComparison, passagesIn, surroundings };
