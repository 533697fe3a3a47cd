import type { DocumentInfo } from './model';

export type Filterable = Pick<
  DocumentInfo,
  'id' | 'title' | 'authors' | 'year' | 'birth' | 'death' | 'language' | 'columns'
>;

/** A test for the works that meet all of `conditions`, such as `venue=InfoVis`. */
export function subcorpusTest(conditions: string[], works: Filterable[]): (work: Filterable) => boolean {
  const pairs = conditions.map((condition) => condition.split('='));
  const chosen = new Set(works.filter((work) => pairs.every(([column, value]) => work.columns[column] === value)));
  return (work) => chosen.has(work);
}
