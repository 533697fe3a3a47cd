import { UserError } from '../../base/user-error';
import { readAuthors } from '../../corpus/authors';
import { readYear } from '../../corpus/dates';
import { parseTable } from '../../corpus/table';
import { namesApparatus } from './apparatus';
import type { EditedPart } from './corrections';
import { leavesOf, type Leaf } from './pages/layout';
import type { Part } from './proposal';
import { linesOf } from './text/blocks';
import { keyOf } from './text/headings';
import type { Volume } from './volume';

const COLUMNS = {
  title: ['title', 'story', 'story title', 'name'],
  page: ['page', 'start page', 'first page', 'starting page', 'start', 'pages', 'pg', 'p'],
  seq: ['seq', 'scan page', 'start seq'],
  line: ['line', 'start line'],
  author: ['author', 'authors', 'by', 'writer'],
  year: ['year', 'date', 'first published', 'published'],
  type: ['type', 'kind', 'length', 'entry type'],
};

type Entry = Record<keyof typeof COLUMNS, string> & { row: number };

const NOT_A_STORY = /essay|introduction|review|interview|artwork|art$/i;
const ISFDB_CREDIT =
  /^(short ?story|short ?fiction|novelette|novella|novel|poem|essay|serial|review|interview|interior artwork) by (.*)$/i;

/**
 * The parts that a table of contents gives: a table with a header, or lines as ISFDB shows them. Its pages are the
 * printed ones. What cannot be placed is refused whole, since the story before it would swallow it.
 */
export function partsFromContents(volume: Volume, text: string, proposed: Part[]): EditedPart[] {
  const entries = (/•.* by /.test(text) ? isfdbEntries(text) : tableEntries(text)).filter(
    ({ type }) => !/art(work)?$/i.test(type),
  );
  const place = volume.scan ? pagePlacer(leavesOf(volume.scan.pages)) : linePlacer(volume.document, proposed);
  const parts = new Map<number, EditedPart>();
  for (const entry of entries) {
    const refuse = (reason: string) => new UserError(`Line ${entry.row} of the contents, “${entry.title}”: ${reason}`);
    const setAside = NOT_A_STORY.test(entry.type) || namesApparatus(entry.title);
    const start = place(entry);
    if (typeof start === 'string') {
      if (setAside) continue;
      throw refuse(start);
    }
    const { year, fault } = readYear(entry.year);
    if (fault) throw refuse(fault);
    // An editor's note may share its page with the story that it introduces.
    const other = parts.get(start);
    if (other && !other.setAside && !setAside)
      throw refuse(`“${other.title}” begins there too, and a page can belong to only one story.`);
    if (!other || !setAside)
      parts.set(start, { start, title: entry.title, setAside, authors: readAuthors(entry.author).authors, year });
  }
  if ([...parts.values()].every(({ setAside }) => setAside)) throw new UserError('These contents list no story.');
  const last = Math.max(...parts.keys());
  const backMatter = proposed
    .slice(proposed.findLastIndex(({ setAside }) => !setAside) + 1)
    .filter(({ start }) => start > last + 2);
  return [...parts.values(), ...backMatter.map(({ start, title }) => ({ start, title, setAside: true }))].sort(
    (a, b) => a.start - b.start,
  );
}

function tableEntries(text: string): Entry[] {
  const table = parseTable(text, COLUMNS);
  if (table?.columnOf.title === undefined)
    throw new UserError(
      'The contents need a first row that names the columns (title, page, author, year), or lines copied from ISFDB.',
    );
  for (const { line, message } of table.faults) throw new UserError(`Line ${line} of the contents: ${message}`);
  const fields = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  return table.rows.map(
    (row) =>
      ({
        row: row.line,
        ...Object.fromEntries(fields.map((field) => [field, table.cell(row, field).normalize('NFKC')])),
      }) as Entry,
  );
}

/** `13 • The Star Pit • [Series • 2] • (1967) • novella by Samuel R. Delany`. */
function isfdbEntries(text: string): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((line, i) => {
    const fields = line
      .split('•')
      .map((field) => field.trim())
      .filter(Boolean);
    if (fields.length < 2) return [];
    const page = /^(\[?\d+\]?|[ivxl]+|fc|bc|fep|bep|bp|ep|rj)$/.test(fields[0]) ? fields.shift()! : '';
    const [, type = '', credit = ''] = fields.map((field) => ISFDB_CREDIT.exec(field)).find(Boolean) ?? [];
    const year = fields.map((field) => /^\((\d{4})\)$/.exec(field)?.[1]).find(Boolean) ?? '';
    const author = credit.replace(/ (\[as by|\((variant|trans\.) of).*/, '').replace(/^uncredited$/, '');
    return [{ row: i + 1, title: fields[0], page, seq: '', line: '', author, year, type }];
  });
}

/** A placer gives an entry's start, or a sentence on why it has none. */
function pagePlacer(leaves: Leaf[]) {
  return ({ page, seq }: Entry): number | string => {
    if (seq) return leaves.find((leaf) => leaf.seq === Number(seq))?.seq ?? `the scan has no page ${seq}.`;
    const number = /^(?:pp?\.? ?)?\[?(\d+)(?:\.0+)?\]?(?: ?[-–] ?\d+)?$/.exec(page)?.[1];
    if (!number) return page ? `“${page}” is not a page number in arabic numerals.` : 'it has no start page.';
    const found = leaves.filter(({ printed }) => printed === Number(number));
    if (!found.length || found.at(-1)!.seq - found[0].seq > 20)
      return `${found.length ? 'several pages of the scan are' : 'no page of the scan can be seen to be'} page ${number}. Give its place in the scan in a column named “seq”.`;
    // Contents may give the page of the half-title.
    const at = leaves.indexOf(found.at(-1)!);
    return (
      leaves.slice(at, at + 5).find(({ isText }) => isText)?.seq ??
      `there is no text on page ${number} or just after it.`
    );
  };
}

function linePlacer(document: NonNullable<Volume['document']>, proposed: Part[]) {
  const lines = linesOf(document).map(({ number, text }) => ({ number, key: text.length < 200 ? keyOf(text) : '' }));
  return ({ title, line }: Entry): number | string => {
    if (line) return lines.find(({ number }) => number >= Number(line))?.number ?? `the text has no line ${line}.`;
    const wanted = keyOf(title);
    const headings = lines.filter(({ key }) => key && key === wanted);
    // Before its heading a title may stand on the title page and in the contents.
    const found = proposed.find((part) => wanted && keyOf(part.title) === wanted)?.start ?? headings.at(-1)?.number;
    return found ?? 'no line of the text is this title. Give its line in a column named “line”.';
  };
}
