import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { DocumentHeader, DocumentInfo, Problem, SourceFile } from './model';

/** What is in the corpus's folders, learnt without reading its texts. */
export interface Survey {
  files: SourceFile[];
  problems: Problem[];
  /** Gives each indexed document its final metadata. The result is in the order of `headers`. */
  describe(headers: DocumentHeader[]): { documents: DocumentInfo[]; problems: Problem[] };
}

export async function surveyFolders([root]: string[]): Promise<Survey> {
  const names = await readdir(root, { recursive: true });
  const files = await Promise.all(
    names
      .filter((name) => /\.(txt|md|tess)$/.test(name))
      .map(async (file) => {
        const absolutePath = join(root, file);
        const { size, mtimeMs } = await stat(absolutePath);
        return { file, absolutePath, size, modified: mtimeMs, instructions: {} };
      }),
  );
  const table = names.includes('metadata.csv') ? await readFile(join(root, 'metadata.csv')) : '';
  const rows = new Map(parse<Record<string, string>>(table, { columns: true }).map((row) => [row.file, row]));
  const describeOne = ({ metadata, ...header }: DocumentHeader): DocumentInfo => {
    const row = rows.get(header.file);
    const year = (column: string) => (row?.[column] ? Number(row[column]) : null);
    return {
      ...header,
      id: header.file,
      work: header.file,
      title: row?.title ?? metadata.title ?? header.file,
      authors: row?.author ? [row.author] : [],
      year: year('year'),
      yearIsEdition: false,
      birth: year('birth'),
      death: year('death'),
      columns: {},
    };
  };
  return { files, problems: [], describe: (headers) => ({ documents: headers.map(describeOne), problems: [] }) };
}
