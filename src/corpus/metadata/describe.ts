import type { WorkDate } from '../dates';
import { baseName, holdsRows } from '../formats';
import type { DocumentHeader, DocumentInfo, Metadata, Problem } from '../model';
import type { FileName } from './file-names';
import { merge, type Entry } from './merge';
import type { NameChoice } from './name-choices';
import { applyNamePatterns, type Naming } from './name-patterns';
import { joinParts } from './parts';
import { unifyAuthors } from './people';
import { plainId, type MetadataTables } from './tables';

export interface Described {
  /** In the order of the headers. */
  documents: DocumentInfo[];
  problems: Problem[];
  namings: Naming[];
}

const MOST_NAMED = 50;

/** Thousands of problems of one kind in one file have one cause, and would bury all others. */
function firstFew(problems: Problem[], kind: string): Problem[] {
  const counts = new Map<string, number>();
  const named = problems.filter(({ file }) => counts.set(file, (counts.get(file) ?? 0) + 1).get(file)! <= MOST_NAMED);
  const many = [...counts].filter(([, count]) => count > MOST_NAMED);
  return [...many.map(([file, count]) => ({ file, line: null, message: `This file has ${count} ${kind}` })), ...named];
}

function dateIn({ year, yearIsEdition }: Metadata, stated: Metadata, inText: Metadata): WorkDate | null {
  if (year === undefined) return null;
  const source = year === inText.year ? 'text' : year === stated.year ? 'metadata' : 'file name';
  return { year, kind: yearIsEdition ? 'edition' : 'work', source };
}

/** Gives each document its metadata: from tables, then from its own file, then from the file's name. */
export function describe(
  headers: DocumentHeader[],
  tables: MetadataTables,
  names: Map<string, FileName>,
  choices: NameChoice[],
): Described {
  const clashes: Problem[] = [];
  const unmatched = new Set(tables.rowsById);
  const files = new Set(headers.map(({ file }) => file));
  const ids = new Set<string>();
  const entries = headers.map((header): Entry => {
    const { file, key, metadata } = header;
    const own = tables.ownRows(header, metadata.id);
    for (const row of own) unmatched.delete(row);
    // A row for a whole table, volume or work names none of the documents in it.
    const others = tables.rowsOfFile(file).filter((row) => !own.includes(row));
    const shared = others.map(({ metadata: { id, ...row } }): Metadata => {
      if (metadata.story) return { columns: row.columns };
      return key ? { ...row, title: undefined } : row;
    });
    const sources = own.map((row) => row.metadata);
    const stated = merge(
      shared.length && holdsRows(file) ? [...sources, metadata, ...shared] : [...sources, ...shared, metadata],
    );
    let id = stated.id ?? plainId(header);
    if (stated.id && (ids.has(id) || (id !== file && files.has(id)))) {
      const message = `The id “${id}” belongs to another document, so this one is called ${plainId(header)}.`;
      clashes.push({ file: own[0]?.table ?? file, line: own[0]?.line ?? null, message });
      id = plainId(header);
    }
    while (ids.has(id)) id += '′';
    ids.add(id);
    return { header, id, stated, name: key ? undefined : names.get(file) };
  });
  const strays = Array.from(unmatched, ({ table, line, metadata }) => ({
    file: table,
    line,
    message: `No text in the folder has the name or id “${metadata.id}”.`,
  }));
  const problems = [
    ...firstFew(clashes, 'ids that other documents have too.'),
    ...firstFew(strays, 'rows that match no text. If it holds the texts themselves, take “metadata” out of its name.'),
  ];

  const namings = applyNamePatterns(entries, choices);
  const works = joinParts(entries);
  const documents = entries.map(({ header, id, stated, named }, at): DocumentInfo => {
    // Field by field: spreading these objects took most of the time of an update at 50,000 documents.
    const { file, key, view, language, words, ordered } = header;
    const part = works.get(entries[at]);
    const all = named ? merge([stated, named]) : stated;
    const title = all.title ?? (key ? `${baseName(file)}, ${key}` : baseName(file));
    return {
      file,
      key,
      view,
      language,
      words,
      ordered,
      id,
      title: part?.title ?? title,
      authors: all.authors ?? [],
      translators: all.translators,
      workUrn: all.workUrn,
      date: dateIn(all, stated, header.metadata),
      birth: all.birth ?? null,
      death: all.death ?? null,
      convention: null,
      work: part?.work ?? id,
      workTitle: part?.workTitle ?? title,
      columns: all.columns ?? {},
    };
  });
  unifyAuthors(entries, documents);
  return { documents, problems, namings };
}
