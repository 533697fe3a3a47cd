import { basename } from 'node:path';
import { UserError } from '../../../base/user-error';
import { readYear } from '../../../corpus/dates';
import { countIn, numberReader } from '../../../corpus/numbers';
import { columnKey, isBlank, readTable, type SavedTable, type TableRow } from '../../../corpus/table';
import { compareText } from '../../../language/span';
import { sum } from '../../../numeric/arrays';
import { timeOf, yearAt } from '../../../numeric/years';
import type { Yearly } from './lead-lag';

const COLUMNS = {
  year: ['year', 'years', 'date', 'publication year', 'jahr', 'année', 'anno', 'año'],
  citingYear: ['citing year', 'citation year', 'year of citation'],
  cited: ['cited', 'cited id', 'cited work', 'cited doi', 'target', 'to', 'work', 'work id', 'id', 'doi'],
  citing: ['citing', 'citing id', 'citing work', 'citing doi', 'cited by', 'source', 'from'],
  citedYear: ['cited year'],
  value: ['citations', 'citation count', 'times cited', 'cites', 'count', 'counts', 'value', 'n', 'total'],
};

type Table = SavedTable<keyof typeof COLUMNS>;

/** One of the yearly series that a table holds. */
export interface NamedSeries {
  /** The work that is cited, or else the heading of its column. */
  id: string;
  /** What the numbers are. */
  label: string;
  total: number;
  values: () => Yearly;
}

/** The year of a work of the corpus, by its id. */
type YearOf = (id: string) => number | undefined;

class CitationTable {
  constructor(
    private readonly table: Table,
    private readonly name: string,
    private readonly yearOf: YearOf,
  ) {}

  private get yearField(): keyof typeof COLUMNS {
    return this.table.columnOf.citingYear === undefined ? 'year' : 'citingYear';
  }

  series(): NamedSeries[] {
    const { columnOf, header, rows } = this.table;
    const known = Object.values(columnOf);
    const hasNumbers = (column: number) => rows.some(({ cells }) => /^\P{L}*\d/u.test(cells[column] ?? ''));
    const others = [...header.cells.keys()].filter((at) => header.cells[at] && !known.includes(at) && hasNumbers(at));
    const counts = columnOf.value === undefined ? others : [columnOf.value, ...others];
    const isList = columnOf.citing !== undefined && columnOf.value === undefined;
    if (columnOf.cited !== undefined && isList) return this.whoCitesWhom();
    if (columnOf[this.yearField] === undefined || !counts.length) {
      throw new UserError(
        `${this.name} needs the columns “year” and “citations”, or the columns “citing”, “citing_year” and “cited”.`,
      );
    }
    if (columnOf.cited === undefined) return counts.map((column) => this.counted(header.cells[column], rows, column));
    if (columnOf.value === undefined && counts.length > 1) {
      throw new UserError(`${this.name} has several columns of numbers. Name the one to use “citations” or “value”.`);
    }
    return this.byWork().map(([id, own]) => this.counted(id, own, counts[0]));
  }

  /** Ids such as DOIs are the same in either case. */
  private byWork(): [id: string, rows: TableRow[]][] {
    const groups = new Map<string, TableRow[]>();
    for (const row of this.table.rows) {
      const id = this.table.cell(row, 'cited').toLowerCase();
      if (id && !groups.get(id)?.push(row)) groups.set(id, [row]);
    }
    return [...groups.values()].map((rows) => [this.table.cell(rows[0], 'cited'), rows]);
  }

  private fault({ line }: TableRow, message: string): UserError {
    return new UserError(`${this.name}, line ${line}: ${message}`);
  }

  private yearIn(row: TableRow, field = this.yearField): number | undefined {
    const { year, fault } = readYear(this.table.cell(row, field));
    if (fault) throw this.fault(row, fault);
    return year;
  }

  /** A year that the table lacks, or leaves empty, is unknown and not zero. */
  private counted(id: string, rows: TableRow[], column: number): NamedSeries {
    const label = this.table.header.cells[column];
    const cellOf = ({ cells }: TableRow) => cells[column] ?? '';
    const filled = rows.filter(
      (row) => !isBlank(cellOf(row)) && !/^(grand )?totals?:?$/i.test(this.table.cell(row, this.yearField)),
    );
    const mayBeCounts = filled.every((row) => countIn(cellOf(row)) >= 0);
    const isCount = mayBeCounts && /cite|citation|count/.test(columnKey(label));
    const read = isCount ? countIn : numberReader(filled.map(cellOf));
    const values = () => {
      // Where cells are parted by semicolons, a point may as well part thousands.
      const doubtful =
        mayBeCounts && this.table.delimiter === ';' && filled.find((row) => read(cellOf(row)) !== countIn(cellOf(row)));
      if (doubtful)
        throw this.fault(
          doubtful,
          `“${cellOf(doubtful)}” may have decimals or thousands. Write numbers as 1234 or 12.5.`,
        );
      const yearly: Yearly = new Map();
      for (const row of filled) {
        const [year, value] = [this.yearIn(row), read(cellOf(row))];
        if (year === undefined) throw this.fault(row, 'This row has a number but no year.');
        if (!Number.isFinite(value))
          throw this.fault(row, `Lectio cannot read “${cellOf(row)}”. Write a number as 1234 or 12.5.`);
        if (yearly.has(year)) throw this.fault(row, `The year ${year} comes twice. Give one row for each year.`);
        yearly.set(year, value);
      }
      return yearly;
    };
    return { id, label, total: sum(filled.map((row) => read(cellOf(row)) || 0)), values };
  }

  /** From a work's publication to the end of the list, a year without citations is a true zero, if the list covers it. */
  private whoCitesWhom(): NamedSeries[] {
    const { rows, cell } = this.table;
    const years = new Map(rows.map((row) => [row, this.yearIn(row) ?? this.yearOf(cell(row, 'citing'))]));
    const times = [...new Set(years.values())].flatMap((year) => (year === undefined ? [] : [timeOf(year)]));
    return this.byWork().map(([id, own]) => {
      const distinct = [...new Map(own.map((row) => [cell(row, 'citing').toLowerCase() || row.line, row])).values()];
      const values = () => {
        const cited = distinct.map((row) => {
          const year = years.get(row);
          if (year === undefined)
            throw this.fault(row, 'The year of this citation is not known. Give it in a column “citing_year”.');
          return year;
        });
        const published = this.yearIn(own[0], 'citedYear') ?? this.yearOf(id) ?? Infinity;
        const first = Math.max(Math.min(...times), timeOf(cited.reduce((a, b) => Math.min(a, b), published)));
        const yearly: Yearly = new Map();
        for (let time = first, last = Math.max(...times); time <= last; time++) yearly.set(yearAt(time), 0);
        for (const year of cited) yearly.set(year, yearly.get(year)! + 1);
        return yearly;
      };
      return { id, label: 'citations', total: distinct.length, values };
    });
  }
}

/** The series in a table of yearly numbers, or in a list of who cites whom. The largest comes first. */
export async function readCitations(path: string, yearOf: YearOf): Promise<NamedSeries[]> {
  const name = basename(path);
  const table = await readTable(path, COLUMNS, []);
  const series = table.rows.length ? new CitationTable(table, name, yearOf).series() : [];
  if (!series.length) throw new UserError(`${name} has no rows to use below its headings.`);
  return series.sort((a, b) => b.total - a.total || compareText(a.id, b.id));
}

/** A table with one unnamed series is taken to be about whichever work is asked for. */
export function seriesFor(all: NamedSeries[], work: string | undefined, path: string): NamedSeries {
  const found =
    all.find(({ id }) => id === work) ??
    all.find(({ id }) => id.toLowerCase() === work?.toLowerCase()) ??
    (all.length === 1 && (work === undefined || all[0].id === all[0].label) ? all[0] : undefined);
  if (found) return found;
  const examples = all
    .slice(0, 3)
    .map(({ id }) => `“${id}”`)
    .join(', ');
  throw new UserError(
    `${basename(path)} has ${work === undefined ? 'several series' : `nothing on “${work}”`}. Name one that it has, such as ${examples}.`,
  );
}
