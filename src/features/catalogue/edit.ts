import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { yearOf } from '../../corpus/dates';
import { columnFor, METADATA_COLUMNS, metadataOfRow, oneLine } from '../../corpus/metadata/columns';
import { saveCells } from '../../corpus/metadata/save-cells';
import { cellIn } from '../../corpus/metadata/tables';
import type { DocumentHeader } from '../../corpus/model';
import { creditIn, saveCredit } from '../../corpus/stories/credits';
import { columnKey, findColumns } from '../../corpus/table';
import { profileOf } from '../../language/languages';
import type { Corpus } from '../../store/corpus';
import type { Work } from '../../store/works';

export interface Field {
  column: string;
  value: string;
}

function worksWithIds(corpus: Corpus, ids: string[]): Work[] {
  const missing = new Set(ids);
  const works = corpus.works.filter(({ id }) => missing.has(id));
  for (const { id } of works) missing.delete(id);
  if (missing.size) throw new UserError(`“${[...missing][0]}” is no longer in the corpus.`);
  return works;
}

function valuesOf(corpus: Corpus, work: Work): Map<string, string> {
  const { title, authors, date, birth, death, language, columns, documents } = work;
  const { header } = documents[0].stored;
  const rows = corpus.survey.tables().ownRows(header, header.metadata.id);
  const values = {
    title,
    author: authors.join('; '),
    translator: work.translators?.join('; '),
    year: yearOf(work),
    ...(date?.kind === 'edition' && { 'edition year': date.year }),
    birth,
    death,
    language: profileOf(language).name,
    work: rows.find((row) => row.metadata.work)?.metadata.work ?? header.metadata.work,
  };
  return new Map(
    [...Object.entries(values), ...Object.entries(columns)].map(([column, value]) => [column, String(value ?? '')]),
  );
}

/** What can be edited of some works, with every column that any work has. A value in which they differ is null. */
export async function fieldsOf(call: Call, ids: string[]) {
  const corpus = await call.corpus();
  const works = worksWithIds(corpus, ids);
  const [first, ...others] = works.map((work) => valuesOf(corpus, work));
  const columns = new Set([...first.keys(), ...corpus.works.flatMap((work) => Object.keys(work.columns))]);
  const fields = [...columns].map((column) => {
    const value = first.get(column) ?? '';
    return { column, value: others.every((other) => (other.get(column) ?? '') === value) ? value : null };
  });
  return { name: works[0].title, fields };
}

/** What is written in the cells that an edit of this column would replace, each value once. */
export async function cellsOf(call: Call, ids: string[], column: string): Promise<string[]> {
  const corpus = await call.corpus();
  const rows = worksWithIds(corpus, ids)
    .flatMap(({ documents }) => documents)
    .flatMap(({ stored: { header } }) => corpus.survey.tables().ownRows(header, header.metadata.id).slice(0, 1));
  const headers = [...new Set(rows.map(({ header }) => header))];
  const places = new Map(headers.map((header) => [header, columnFor(column.trim(), header) ?? -1]));
  return [...new Set(rows.map(({ header, cells }) => cells[places.get(header)!]))].filter(Boolean);
}

/** Why a value cannot be saved, if it cannot. */
export function faultIn({ column, value }: Field): string | undefined {
  const columnOf = findColumns([column], METADATA_COLUMNS);
  if (!columnKey(column)) return 'A column needs a name.';
  if ((columnOf.file ?? columnOf.id) !== undefined) return 'A work’s file and id cannot be changed here.';
  const { faults } = metadataOfRow([column], [oneLine(value)], columnOf);
  return faults[0];
}

/** Writes a value into the rows that describe these works, or else into new rows of the nearest table. `was`: their cells. */
export async function editMetadata(
  call: Call,
  ids: string[],
  field: Field & { was?: string[] },
): Promise<{ tables: string[] }> {
  const fault = faultIn(field);
  if (fault) throw new UserError(fault);
  const corpus = await call.workspace.update(call.job);
  const cells = { [field.column.trim()]: oneLine(field.value) };
  const tables = corpus.survey.tables();
  const headers = worksWithIds(corpus, ids).flatMap(({ documents }) => documents.map(({ stored }) => stored.header));
  const credit = creditIn(cells);
  // A story's title, author and year are kept with its boundaries, unless a table already has that cell.
  const isWithStories = (header: DocumentHeader) =>
    credit && header.metadata.story && !tables.ownRows(header).some((row) => cellIn(row, field.column.trim()));
  const changes = headers.filter((header) => !isWithStories(header)).map((header) => ({ header, cells }));
  try {
    const { roots } = call.workspace;
    const saved = await saveCells(roots, tables, changes, field.was ?? []);
    return { tables: [...saved, ...(await saveCredit(roots[0], headers.filter(isWithStories), credit ?? {}))] };
  } catch (error) {
    throw error instanceof UserError && field.value
      ? new UserError(`${error.message} You typed: ${field.value}`)
      : error;
  }
}
