import { UserError } from '../../base/user-error';
import { counted } from '../../base/wording';
import type { Call } from '../../context/call';
import { writeCondition } from '../../corpus/conditions';
import { yearLabel, yearOf } from '../../corpus/dates';
import { subcorpusTest } from '../../corpus/filter';
import { columnsOf } from '../../corpus/work-columns';
import { compareText } from '../../language/span';
import type { Work } from '../../store/works';

/** From its first year to its last. */
export interface Period {
  from: number;
  to: number;
}

/** The works that meet all of these. */
export interface Group {
  /** Conditions, as in the subcorpus filter. */
  where?: string[];
  /** Ids. */
  works?: string[];
  authors?: string[];
  /** With `editions`, the year of an edition dates a work too. */
  years?: Period & { editions?: boolean };
  undated?: boolean;
  /** Works that are in this group too. */
  and?: Group;
  except?: Group;
}

const MOST_CHOICES = 300;
const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

/** `all` are the corpus's works, whose columns the conditions may name. */
export function groupTest({ where = [], works, authors, years, undated, and, except }: Group, all: Work[]) {
  const tests: ((work: Work) => boolean)[] = [subcorpusTest(where, all)];
  if (works) tests.push(({ id }) => works.includes(id));
  if (authors) tests.push((work) => work.authors.some((author) => authors.includes(author)));
  if (undated) tests.push((work) => yearOf(work) === null);
  if (years) {
    tests.push((work) => {
      const year = years.editions ? (work.date?.year ?? null) : yearOf(work);
      return year !== null && year >= years.from && year <= years.to;
    });
  }
  if (and) tests.push(groupTest(and, all));
  if (except) {
    const isExcepted = groupTest(except, all);
    tests.push((work) => !isExcepted(work));
  }
  return (work: Work): boolean => tests.every((test) => test(work));
}

export function groupLabel({ where = [], works, authors, years, undated, and, except }: Group, all: Work[]): string {
  const titles = (ids: string[]) => ids.map((id) => all.find((work) => work.id === id)?.title ?? id);
  const parts = [
    ...where,
    works && (works.length > 3 ? counted(works.length, 'work') : listed(titles(works))),
    authors && listed(authors),
    years && [...new Set([years.from, years.to])].map(yearLabel).join('–'),
    undated && 'undated works',
    and && groupLabel(and, all),
  ].filter(Boolean);
  const label = parts.join(', ') || 'all works';
  return except ? `${label} except ${groupLabel(except, all)}` : label;
}

/** The works of a group among some, of which there must be one. */
export async function worksOfGroup(call: Call, group: Group, among: Work[]): Promise<Work[]> {
  const { works: all } = await call.corpus();
  const works = among.filter(groupTest(group, all));
  if (works.length) return works;
  throw new UserError(`No work is in the group “${groupLabel(group, all)}”. Change the group, or the corpus’s filter.`);
}

/** Two groups to set against each other. `against` is by default all other works, and never holds one of `group`. */
export interface GroupPair {
  group: Group;
  against?: Group;
}

/** A side of a comparison, with the group that selects just its works. */
export interface Side {
  group: Group;
  label: string;
  works: number;
  authors: number;
  words: number;
}

export const authorCount = (works: Work[]): number => new Set(works.flatMap((work) => work.authors)).size;

export async function sidesOf(call: Call, { group, against }: GroupPair, among: Work[]) {
  const { works: all } = await call.corpus();
  const sideOf = async (own: Group, label: string) => {
    const works = await worksOfGroup(call, own, among);
    const words = works.reduce((sum, work) => sum + work.words, 0);
    const side: Side = { group: own, label, works: works.length, authors: authorCount(works), words };
    return { works, side };
  };
  const first = await sideOf(group, groupLabel(group, all));
  if (!against && first.works.length === among.length)
    throw new UserError(`Every work is in the group “${first.side.label}”, so none is left to compare it with.`);
  const rest: Group = { and: against, except: group };
  const overlaps = against && first.works.some(groupTest(against, all));
  const label = against ? groupLabel(overlaps ? rest : against, all) : 'all other works';
  return [first, await sideOf(rest, label)] as const;
}

/** What groups can be made of: each column's commonest values, and the span of the years. */
export async function groupChoices(call: Call) {
  const works = await call.subcorpus();
  const columns = columnsOf(works)
    .filter(({ name, holdsYears }) => !holdsYears && !['words', 'file', 'id', 'language'].includes(name))
    .map(({ name, valuesOf }) => {
      const counts = new Map<string, number>();
      for (const value of works.flatMap(valuesOf)) counts.set(value, (counts.get(value) ?? 0) + 1);
      const values = [...counts]
        .filter(([, count]) => count < works.length)
        .sort(([a, m], [b, n]) => n - m || compareText(a, b))
        .slice(0, MOST_CHOICES)
        .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
        .map(([value, count]) => ({ value, works: count, condition: writeCondition(name, '=', [value]) }));
      return { name, values };
    });
  const years = works.flatMap((work) => yearOf(work) ?? []).sort((a, b) => a - b);
  const later = years.slice(years.length >> 1).find((year) => year > years[0]);
  return {
    columns: columns.filter(({ values }) => values.length),
    /** The earlier and the later half of the dated works. */
    halves:
      later === undefined
        ? null
        : [
            { from: years[0], to: years.findLast((year) => year < later)! },
            { from: later, to: years.at(-1)! },
          ],
  };
}
