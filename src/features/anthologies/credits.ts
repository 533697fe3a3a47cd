import { isDeepStrictEqual } from 'node:util';
import type { Call } from '../../context/call';
import { saveCells } from '../../corpus/metadata/save-cells';
import type { MetadataRow } from '../../corpus/metadata/tables';
import { keysOf } from '../../corpus/stories/instructions';
import type { SavedPart, SavedVolume } from '../../corpus/stories/saved';

/*
 * A metadata table may have a row for a story. Its title, author and year then hold everywhere: the panel shows them,
 * and changes them in that row.
 */

const COLUMNS = { title: 'title', authors: 'author', year: 'year' } as const;
const FIELDS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

async function cellsOfStories(call: Call, file: string, parts: SavedPart[]) {
  const tables = (await call.corpus()).survey.tables();
  const states = ({ metadata }: MetadataRow, field: keyof typeof COLUMNS) =>
    metadata[field] !== undefined && !(field === 'year' && metadata.yearIsEdition);
  return keysOf(parts).map((key) => {
    const rows = key ? tables.ownRows({ file, key }) : [];
    return FIELDS.flatMap((field) => {
      const row = rows.find((each) => states(each, field));
      return row ? { key, field, row, value: row.metadata[field] } : [];
    });
  });
}

export async function withCreditsFromTables(call: Call, file: string, parts: SavedPart[]): Promise<SavedPart[]> {
  const cells = await cellsOfStories(call, file, parts);
  return parts.map((part, at) => ({
    ...part,
    ...Object.fromEntries(cells[at].map(({ field, value }) => [field, value])),
  }));
}

/** A cell is emptied only if the scholar has taken its value out of the part, as it was saved `before`. */
export async function saveCreditsInTables(call: Call, { file, parts }: SavedVolume, before: SavedPart[] = []) {
  const keysBefore = keysOf(before);
  const changes = (await cellsOfStories(call, file, parts)).flatMap((cells, at) =>
    cells.flatMap(({ key, field, row, value }) => {
      const now = [parts[at][field] ?? []].flat();
      const isNews = now.some(Boolean) || before[keysBefore.indexOf(key)]?.[field];
      if (!isNews || isDeepStrictEqual(now, [value].flat())) return [];
      return { header: { file, key, metadata: {} }, row, cells: { [COLUMNS[field]]: now.join('; ') } };
    }),
  );
  await saveCells(call.workspace.roots, (await call.corpus()).survey.tables(), changes);
}
