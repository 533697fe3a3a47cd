import { authorKey } from '../authors';
import type { DocumentHeader, Metadata } from '../model';
import type { FileName } from './file-names';

/** A document while its metadata is being settled. */
export interface Entry {
  header: DocumentHeader;
  id: string;
  /** From tables and from the file itself. */
  stated: Metadata;
  /** Only for a document that is a whole file. */
  name?: FileName;
  /** What its name says. */
  named?: Metadata;
}

/** Each field comes from the first source that has it, except that a work's year beats an edition's. */
export function merge(sources: Metadata[]): Metadata {
  if (sources.length === 1) return sources[0];
  const first = <Field extends keyof Metadata>(field: Field, among = sources) =>
    among.find((source) => source[field] !== undefined)?.[field];
  const authors = first('authors');
  const isSame = (name?: string) => name === authors?.[0] || authorKey(name ?? '') === authorKey(authors?.[0] ?? '');
  const sameAuthor = sources.filter(
    (source) => (source.birth ?? source.death) && (!source.authors || isSame(source.authors[0])),
  );
  const dated = sources.filter(({ year }) => year !== undefined);
  const { year, yearIsEdition } = dated.find((source) => !source.yearIsEdition) ?? dated[0] ?? {};
  return {
    id: first('id'),
    title: first('title'),
    authors,
    translators: first('translators'),
    year,
    yearIsEdition,
    birth: first('birth', sameAuthor),
    death: first('death', sameAuthor),
    workUrn: first('workUrn'),
    work: first('work'),
    columns: sources.reduce<Record<string, string>>((all, { columns }) => ({ ...columns, ...all }), {}),
  };
}
