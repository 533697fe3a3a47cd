import { sideChoices } from './choices';
import { mappedComparison } from './comparison';
import { passagesIn, surroundings } from './reading';

export type { SideChoice } from './choices';
export type { CompareQuery, MappedComparison, MappedParallel } from './comparison';
export { booksIn, type Outline } from './outline';
export type { ReadingLine } from './reading';
export { chooseSides, provenanceOfSides, type ChosenSide, type Side, type Sides } from './sides';

export const compareMethods = { mappedComparison, passagesIn, sideChoices, surroundings };
