import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import { messageOf } from '../../base/user-error';
import { decode, type DecodedText } from '../decode';
import { holdsRows } from '../formats';
import type { DocumentHeader, Metadata, Problem, ReadingInstructions } from '../model';
import { parseTable } from '../table';
import type { FoundFile } from '../walk';
import { columnFor, METADATA_COLUMNS, metadataOfRow, ownColumns } from './columns';
import { fileFinder } from './file-finder';
import type { FileName } from './file-names';

export interface MetadataRow {
  /** The table's file. */
  table: string;
  line: number;
  /** As the row names it. */
  file: string;
  metadata: Metadata;
  /** It names a work in parts, rather than one of its files. */
  isOfWhole?: boolean;
  /** As they are written. */
  header: string[];
  cells: string[];
}

/** As it is written, under the column's name or any synonym. */
export const cellIn = ({ header, cells }: MetadataRow, column: string): string =>
  cells[columnFor(column, header) ?? -1] ?? '';

interface ParsedTable {
  rows: MetadataRow[];
  problems: Problem[];
}

/** A table as it was when the folders were surveyed. It is parsed only when its rows are needed. */
export interface TableFile {
  file: string;
  /** Of its name and content. */
  digest: string;
  parse: () => ParsedTable;
}

export const LOCKED_TABLE = 'Another program has locked this table, so it was not read. Close it there.';

/** The folders are surveyed whenever a file comes or goes, and the tables seldom change. */
const parsed = new LRUCache<string, ParsedTable>({ max: 200 });

export async function readTableFile({ file, absolutePath }: FoundFile): Promise<TableFile> {
  const content = await readFile(absolutePath).catch((error: NodeJS.ErrnoException) =>
    error.code === 'EBUSY' ? LOCKED_TABLE : messageOf(error),
  );
  const stamp = `${file} ${digest(content)}`;
  const refused = (message: string) => ({ rows: [], problems: [{ file, line: null, message }] });
  const parse = () => {
    if (typeof content === 'string') return refused(content);
    try {
      if (!parsed.has(stamp)) parsed.set(stamp, parseMetadataTable(file, decode(content)));
      return parsed.get(stamp)!;
    } catch (error) {
      return refused(messageOf(error));
    }
  };
  return { file, digest: stamp, parse };
}

function parseMetadataTable(file: string, { text, doubt }: DecodedText): ParsedTable {
  const table = parseTable(text, METADATA_COLUMNS);
  if (!table || (table.columnOf.file ?? table.columnOf.id) === undefined) {
    const message = 'This table needs a column named “file”, which says what each row describes.';
    return { rows: [], problems: text.trim() ? [{ file, line: table?.header.line ?? 1, message }] : [] };
  }
  const problems: Problem[] = table.faults.map((fault) => ({ file, ...fault }));
  if (doubt) problems.push({ file, line: null, message: doubt });
  const own = ownColumns(table.header.cells, table.columnOf);
  const rows = table.rows.map((row) => {
    const { metadata, faults } = metadataOfRow(table.header.cells, row.cells, table.columnOf, own);
    for (const message of faults) problems.push({ file, line: row.line, message });
    return {
      table: file,
      line: row.line,
      file: table.cell(row, 'file'),
      metadata,
      header: table.header.cells,
      cells: row.cells,
    };
  });
  return { rows, problems };
}

/** What a document is called unless metadata says otherwise. */
export const plainId = ({ file, key }: Pick<DocumentHeader, 'file' | 'key'>): string => (key ? `${file}#${key}` : file);

const append = <Value>(map: Map<string, Value[]>, key: string, value: Value) =>
  map.get(key)?.push(value) ?? map.set(key, [value]);

/** The rows of every metadata table, each with the document that it describes. */
export class MetadataTables {
  readonly problems: Problem[] = [];
  /** Rows that can only be matched once the ids within files are known. */
  readonly rowsById: MetadataRow[] = [];
  private readonly ofFile = new Map<string, MetadataRow[]>();
  private readonly ofWhole = new Map<string, MetadataRow[]>();
  /** By file, or by none, and id. */
  private readonly ofId = new Map<string, MetadataRow[]>();
  private readonly languages = new Map<string, Record<string, string>>();

  /** The deepest first, since the table nearest to a text has the first word. */
  readonly files: TableFile[];

  /** `volumes` gives the file of each volume that is split into stories, by the volume's id. */
  constructor(
    tables: TableFile[],
    private readonly names: Map<string, FileName>,
    volumes = new Map<string, string>(),
  ) {
    this.files = tables.toSorted((a, b) => b.file.split('/').length - a.file.split('/').length);
    const wholes = [...names.values()].flatMap(({ part }) => part?.whole ?? []);
    const [findFile, findWhole] = [fileFinder([...names.keys()]), fileFinder([...new Set(wholes)])];
    for (const table of this.files) {
      const { rows, problems } = table.parse();
      for (const problem of problems) this.problems.push(problem);
      const folder = posix.dirname(table.file);
      for (const row of rows) {
        const { id = '' } = row.metadata;
        const name = row.file || (volumes.get(id) ?? id);
        this.add(row, name ? findFile(name, folder) : [], () => findWhole(name, folder));
      }
    }
  }

  private add(row: MetadataRow, files: string[], findWholes: () => string[]): void {
    const refuse = (message: string) => void this.problems.push({ file: row.table, line: row.line, message });
    const { id, language } = row.metadata;
    const [file = ''] = files;
    if (files.length > 1) return refuse(`This row could mean ${files[0]} or ${files[1]}. Give the file’s full name.`);
    if (id && (file ? holdsRows(file) || id.startsWith(`${file}#`) : !row.file)) {
      append(this.ofId, `${file}\n${id}`, row);
      this.rowsById.push(row);
      if (!this.languages.has(file)) this.languages.set(file, {});
      if (language) this.languages.get(file)![id] ??= language;
    } else if (file) {
      const earlier = this.ofFile.get(file)?.find(({ table }) => table === row.table);
      if (!earlier) append(this.ofFile, file, row);
      else if (!isDeepStrictEqual(earlier.metadata, row.metadata))
        refuse(`Line ${earlier.line} already describes ${file}, so this row is left out.`);
    } else if (!row.file) {
      refuse('This row names no file.');
    } else {
      const wholes = findWholes();
      if (wholes.length === 1) append(this.ofWhole, wholes[0], { ...row, isOfWhole: true });
      else refuse(`No text in the folder is called “${row.file}”.`);
    }
  }

  /** The name that a file shares with the other parts of its work. */
  wholeOf(file: string): string | undefined {
    return this.names.get(file)?.part?.whole;
  }

  /** The rows that name a file, or the whole of which it is a part; the most binding first. */
  rowsOfFile(file: string): MetadataRow[] {
    const own = this.ofFile.get(file) ?? [];
    return this.ofWhole.size ? [...own, ...(this.ofWhole.get(this.wholeOf(file) ?? '') ?? [])] : own;
  }

  /** The rows that describe this document and no other; the most binding first. */
  ownRows(header: Pick<DocumentHeader, 'file' | 'key'>, id?: string): MetadataRow[] {
    const { file, key } = header;
    const byId = this.ofId.size
      ? [id, plainId(header)]
          .flatMap((each) => [`${file}\n${each}`, `\n${each}`])
          .flatMap((at) => this.ofId.get(at) ?? [])
      : [];
    return key ? byId : [...(this.ofFile.get(file) ?? []), ...byId];
  }

  instructionsFor(file: string, holdsIds: boolean): ReadingInstructions {
    const language = this.rowsOfFile(file).find(({ metadata }) => metadata.language)?.metadata.language;
    if (!this.languages.size) return language ? { language } : {};
    const languageById = { ...(holdsIds ? this.languages.get('') : {}), ...this.languages.get(file) };
    return { ...(language && { language }), ...(Object.keys(languageById).length > 0 && { languageById }) };
  }
}
