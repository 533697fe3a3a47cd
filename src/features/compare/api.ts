import { mappedComparison } from './comparison';
import { passagesIn, surroundings } from './reading';

export type { MappedComparison, MappedParallel } from './comparison';
export { outlineOf, type Outline } from './outline';
export { heldName, workNamed, type WorkName } from './work-name';
export type { ReadingLine } from './reading';

export const compareMethods = { mappedComparison, passagesIn, surroundings };
