import { mean, standardDeviation } from 'simple-statistics';
import { columnKey, isBlank } from '../../../corpus/table';
import { compareText } from '../../../language/span';
import { groupByEach } from '../../../base/group-by';

export interface Member {
  zScore: number;
  precocity: number;
  /** log(1 + citations). */
  citations: number | null;
}

/** An author or a venue. The z-scores are means over its works, as in the paper's Figure 1. */
export interface Group {
  name: string;
  works: number;
  /** The mean of its works' z-scores and of a few ordinary ones, so that a single lucky work does not lead. */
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

/** Gives each work's venue, from the first of those columns that it has filled. */
export function venueReader(columns: string[]): (work: { columns: Record<string, string> }) => string | null {
  const named = VENUE_COLUMNS.flatMap((key) => columns.filter((name) => columnKey(name) === key));
  return (work) => named.map((name) => (work.columns[name] ?? '').trim()).find((cell) => !isBlank(cell)) ?? null;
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
  return [...groupByEach(works, namesOf)]
    .map(([name, members]) => ({
      name,
      works: members.length,
      standing: members.reduce((sum, { zScore }) => sum + zScore, 0) / (members.length + ORDINARY_WORKS),
      precocity: mean(precocities(members)),
      precocityZ: precocityZ(precocities(members)) ?? 0,
      citationsZ: citationsZ(citations(members)),
    }))
    .sort((a, b) => b.standing - a.standing || compareText(a.name, b.name));
}
