import { mean, standardDeviation } from 'simple-statistics';
import { columnKey, isBlank } from '../../../corpus/table';
import { compareText } from '../../../language/span';
import { append } from '../lists';

export interface Member {
  standing: number;
  precocity: number;
  /** log(1 + citations). */
  citations: number | null;
}

/** An author or a venue. The z-scores are means over its works, as in the paper's Figure 1. */
export interface Group {
  name: string;
  works: number;
  /** The mean of its works' standings and of a few ordinary ones, so that a single lucky work does not lead. */
  standing: number;
  precocity: number;
  precocityZ: number;
  citationsZ: number | null;
}

const ORDINARY_WORKS = 3;
const VENUE_COLUMNS = [
  'venue',
  'journal',
  'conference',
  'periodical',
  'magazine',
  'publicationtitle',
  'sourcetitle',
  'publisher',
];

export function venueOf(columns: Record<string, string>): string | null {
  const named = new Map(Object.entries(columns).map(([name, cell]) => [columnKey(name), cell.trim()]));
  return VENUE_COLUMNS.map((name) => named.get(name) ?? '').find((cell) => !isBlank(cell)) ?? null;
}

function zScorer(all: number[]): (values: number[]) => number | null {
  const [middle, spread] = all.length ? [mean(all), standardDeviation(all)] : [0, 0];
  return (values) => (values.length && spread ? (mean(values) - middle) / spread : null);
}

/** The furthest ahead first. */
export function rankGroups<Work extends Member>(works: Work[], namesOf: (work: Work) => string[]): Group[] {
  const precocities = (members: Work[]) => members.map(({ precocity }) => precocity);
  const citations = (members: Work[]) => members.flatMap((member) => member.citations ?? []);
  const [precocityZ, citationsZ] = [zScorer(precocities(works)), zScorer(citations(works))];
  const groups = new Map<string, Work[]>();
  for (const work of works) for (const name of namesOf(work)) append(groups, name, work);
  return [...groups]
    .map(([name, members]) => ({
      name,
      works: members.length,
      standing: members.reduce((sum, { standing }) => sum + standing, 0) / (members.length + ORDINARY_WORKS),
      precocity: mean(precocities(members)),
      precocityZ: precocityZ(precocities(members)) ?? 0,
      citationsZ: citationsZ(citations(members)),
    }))
    .sort((a, b) => b.standing - a.standing || compareText(a.name, b.name));
}
