import { dot } from '../../numeric/vectors';
import { hasMeaningTable, meaningTable } from './table';

/** The table's own cosine of two stems of one language, if it has both. */
export function tableCosine(language: string, stem: string, other: string): number | undefined {
  if (!hasMeaningTable(language)) return undefined;
  const table = meaningTable(language);
  const [a, b] = [table.keys.find(stem), table.keys.find(other)];
  return a < 0 || b < 0 ? undefined : dot(table.vectorOf(a), table.vectorOf(b));
}
