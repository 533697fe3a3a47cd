import { UserError } from '../../base/user-error';
import { citeByLayout } from '../citations/by-layout';
import { MOST_ROWS, MOST_WORDS_COUNTED, tooManyRows } from '../limits';
import { cellOf, METADATA_COLUMNS, metadataOfRow } from '../metadata/columns';
import type { Problem, Reading, SourceDocument } from '../model';
import { countIn } from '../numbers';
import { columnKey, findColumns, parseTable, type SavedTable } from '../table';
import { wordCountText } from '../word-counts';
import { withoutTags } from './html';

const { file: _, ...DESCRIBING_COLUMNS } = METADATA_COLUMNS;
const COLUMNS = {
  ...DESCRIBING_COLUMNS,
  text: [
    'text',
    'full text',
    'body',
    'body text',
    'content',
    'contents',
    'transcript',
    'article text',
    'texte',
    'testo',
  ],
  counts: ['unigram count', 'word counts', 'unigrams'],
  abstract: ['abstract', 'abstract note', 'abstract text', 'abstracts', 'summary'],
};

type ColumnOf = Partial<Record<keyof typeof COLUMNS, number>>;

const holdsTexts = ({ text, counts, abstract }: ColumnOf) => (text ?? counts ?? abstract) !== undefined;

/** The marks of parallels and of a concordance, even after the scholar has added columns. */
const EXPORTED_COLUMNS = [
  ['target', 'rank', 'kind', 'score'],
  ['citation', 'before', 'keyword', 'after'],
];

/** Lectio's own tables quote the corpus, and must not become part of it. A manuscript has a provenance too. */
function isExport({ header, rows, columnOf }: SavedTable<keyof typeof COLUMNS>): boolean {
  const names = header.cells.map(columnKey);
  const at = names.indexOf('provenance');
  if (at === names.length - 1 && !holdsTexts(columnOf)) return true;
  if (at >= 0 && rows.some(({ cells }) => /Lectio \d/.test(cells[at]))) return true;
  return EXPORTED_COLUMNS.some((marks) => marks.every((name) => names.includes(name)));
}

/** How the passages begin that Lectio exports to be encoded elsewhere, and the vectors that come back. */
const EXPORTED_PASSAGE = /^[^\n]*"key": ?"[\da-f]{16}"/;

/** What R, pandas, Excel and Scopus write where there is none. */
const NO_TEXT = /^(|NA|NaN|nan|NULL|#?N\/A|\[No abstract available\])$/;

/** Collects one document a row. */
class Rows implements Reading {
  readonly documents: SourceDocument[] = [];
  readonly problems: Problem[] = [];
  private readonly keys = new Set<string>();
  private wordsCounted = 0;

  constructor(private readonly file: string) {}

  add(line: number, header: string[], cells: string[], columnOf: ColumnOf, counted?: unknown): void {
    // Before the names are parted, since an entity ends in a semicolon.
    const untagged = cells.map((cell, at) => (at === columnOf.authors ? withoutTags(cell) : cell));
    const { metadata, faults } = metadataOfRow(header, untagged, columnOf);
    const cell = (field: keyof ColumnOf) => cells[columnOf[field] ?? -1] ?? '';
    const listed = NO_TEXT.test(cell('text')) ? wordCountsOf(counted ?? parseJson(cell('counts'))) : [];
    const counts = listed.filter(([, count]) => Number.isInteger(count) && count > 0);
    const uncounted = listed.find(([, count]) => !Number.isInteger(count) || count < 0);
    if (uncounted) faults.push(`The count of “${uncounted[0]}” is not a whole number, and is left out.`);
    const written = [cell('text'), cell('abstract')].find((each) => !NO_TEXT.test(each)) ?? '';
    const text = withoutTags(written).replace(/\r\n?/g, '\n');
    for (const [, count] of counts) this.wordsCounted += count;
    if (this.wordsCounted > MOST_WORDS_COUNTED) {
      throw new UserError(
        `This file counts over ${MOST_WORDS_COUNTED / 1e6} million words, the most that Lectio reads. Split it into several.`,
      );
    }
    if (!text && !counts.length) {
      const message = 'This row has no text, so no search or report counts it.';
      // An article that lacks its abstract is still one that others cite; a total or a row of units is not.
      if (!metadata.title && !metadata.authors && !metadata.year) return this.refuse(line, message);
      faults.push(message);
    }
    if (metadata.id && this.keys.has(metadata.id)) {
      faults.push(`An earlier row has the id “${metadata.id}”, so this one goes by its number.`);
      metadata.id = undefined;
    }
    let key = metadata.id ?? `row ${this.documents.length + 1}`;
    while (this.keys.has(key)) key += '′';
    this.keys.add(key);
    metadata.title &&= withoutTags(metadata.title);
    const loci = text.includes('\n\n') ? citeByLayout(text) : undefined;
    const content = counts.length ? wordCountText([{ counts }]) : { text, view: 'reading' as const, loci };
    this.documents.push({ key, ...content, metadata });
    for (const message of faults) this.refuse(line, message);
  }

  refuse(line: number, message: string): void {
    this.problems.push({ file: this.file, line, message });
  }
}

function wordCountsOf(counted: unknown): [string, number][] {
  return Object.entries(isRecord(counted) ? counted : {})
    .filter(([word]) => /\p{L}/u.test(word))
    .map(([word, count]) => [word, typeof count === 'number' ? count : countIn(cellOf(count))]);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Cells this long on average are prose. */
const PROSE = 200;

/** A CSV or TSV table with a column of texts. Any other table holds no documents. */
export function readRows(file: string, text: string): Reading {
  const rows = new Rows(file);
  const table = parseTable(text, COLUMNS);
  if (!table || isExport(table)) return rows;
  const { header, columnOf } = table;
  if (holdsTexts(columnOf)) {
    for (const { line, cells } of table.rows) rows.add(line, header.cells, cells, columnOf);
    for (const { line, message } of table.faults) rows.refuse(line, message);
    return rows;
  }
  const sample = table.rows.slice(0, 100);
  const prose = header.cells.find(
    (_, at) => sample.reduce((sum, { cells }) => sum + (cells[at]?.length ?? 0), 0) > PROSE * sample.length,
  );
  if (prose !== undefined) rows.refuse(header.line, `If the column “${prose}” holds the texts, name it “text”.`);
  else if (
    findColumns(header.cells, METADATA_COLUMNS).file !== undefined &&
    (columnOf.authors ?? columnOf.year) !== undefined
  )
    rows.refuse(header.line, 'If this table describes the texts, put “metadata” in its name, as in metadata.csv.');
  return rows;
}

/** One JSON record a line, such as JSTOR and Constellate export, with full text or only word counts. */
export function readJsonLines(file: string, text: string): Reading {
  const rows = new Rows(file);
  if (EXPORTED_PASSAGE.test(text)) return rows;
  if (/^\s*\[\s*\{/.test(text))
    throw new UserError('This file is one JSON array. Save it with one record a line, and no brackets around them.');
  const textless: number[] = [];
  const columnsOf = new Map<string, ColumnOf>();
  const lines = text.split(/\r\n?|\n/, MOST_ROWS + 2);
  if (lines.length > MOST_ROWS + 1) throw tooManyRows();
  lines.forEach((json, at) => {
    if (!json.trim()) return;
    const record = parseJson(json);
    if (!isRecord(record))
      return rows.refuse(at + 1, 'This line is not a JSON record. Each record needs a line of its own.');
    const header = Object.keys(record).filter((name) => record[name] !== null);
    const shape = header.join('\n');
    if (!columnsOf.has(shape)) columnsOf.set(shape, findColumns(header, COLUMNS));
    const columnOf = columnsOf.get(shape)!;
    if (!holdsTexts(columnOf)) return void textless.push(at + 1);
    const values = header.map((name) => record[name]);
    const cells = values.map((value, column) =>
      column === columnOf.text && Array.isArray(value) ? value.map(cellOf).join('\n').trim() : cellOf(value),
    );
    const counted = values[columnOf.counts ?? -1];
    rows.add(at + 1, header, cells, columnOf, isRecord(counted) ? counted : undefined);
  });
  const lacks = 'no field named “text”, “fullText”, “unigramCount” or “abstract”';
  if (rows.documents.length) for (const line of textless) rows.refuse(line, `This record has ${lacks}.`);
  else if (textless.length) rows.refuse(textless[0], `These records have ${lacks}.`);
  return rows;
}
