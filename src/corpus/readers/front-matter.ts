import { parseDocument, type Document } from 'yaml';
import { cellOf, METADATA_COLUMNS, metadataOfRow } from '../metadata/columns';
import type { Metadata } from '../model';
import { findColumns, type RowFault } from '../table';

const FRONT_MATTER = /^---[ \t]*(?:\r\n?|\n)(?=\s*[\w#"'])([^]{0,20000}?)^(?:---|\.\.\.)[ \t]*$/my;

/** To YAML, `title: *Emma*` refers to a value that is not there. That, or references that multiply, fail only here. */
function fieldsOf(parsed: Document): [string, unknown][] | undefined {
  try {
    return Object.entries(parsed.toJS() as object);
  } catch {
    return undefined;
  }
}

/** YAML between two lines of dashes at the very top. `end` is 0 where there is none, as where the dashes are a rule. */
export function readFrontMatter(text: string): { end: number; metadata: Metadata; faults: RowFault[] } {
  FRONT_MATTER.lastIndex = 0;
  const [block, written] = FRONT_MATTER.exec(text) ?? [];
  const yaml = written?.replace(/\r\n?/g, '\n');
  if (!block || !yaml || !/^[\w-]+:(\s|$)/m.test(yaml)) return { end: 0, metadata: {}, faults: [] };
  // Every value stays as it was typed, so that dates are read in one way everywhere.
  const parsed = parseDocument(yaml, { schema: 'failsafe' });
  const [error] = parsed.errors;
  const fields = error ? undefined : fieldsOf(parsed);
  if (!fields) {
    const message =
      'This front matter is not valid YAML, and is left out. Put quotation marks around a value with a colon or an asterisk in it.';
    return { end: block.length, metadata: {}, faults: [{ line: 1 + (error?.linePos?.[0].line ?? 0), message }] };
  }
  const header = fields.map(([name]) => name);
  const { metadata, faults } = metadataOfRow(
    header,
    fields.map(([, value]) => cellOf(value)),
    findColumns(header, METADATA_COLUMNS),
  );
  const lineOf = (message: string) =>
    2 + yaml.split('\n').findIndex((line) => line.includes(/“(.*?)”/.exec(message)?.[1] ?? ''));
  return { end: block.length, metadata, faults: faults.map((message) => ({ line: lineOf(message), message })) };
}
