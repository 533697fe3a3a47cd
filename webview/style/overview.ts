import type { AuthorsReport } from '../../src/features/style/api';
import type { Content } from '../components/component';
import { dropdown } from '../components/controls';
import { leftOutSentence, notice } from '../components/layout';
import { Page } from '../components/page';
import { tabs } from '../components/tabs';
import { counted, listed, yearSpan } from '../shared/format';
import { ask } from '../shared/host';
import { deltaTabs } from './delta-tabs';
import { closestPair, likenessTab } from './likeness';
import { overviewMethod } from './method';
import { networkTab } from './network';
import { timeTab } from './time';

const NO_AUTHORS =
  'Comparing authors needs works by at least two of them, with 100 words or more each. Give authors in metadata.csv, or name files as Author_Title_Year.txt. Works can be compared without: see Nearest works, Tree and Map.';

const chosen: { language?: string; tab?: string } = {};

function findingOf({ authors, disparity }: AuthorsReport): string {
  if (!authors.length) return '';
  const [first, second] = closestPair(authors);
  const inTime =
    typeof disparity !== 'string' && disparity.p < 0.05 ? 'Authors here write like their contemporaries. ' : '';
  return `${inTime}${first.name} and ${second.name} are the most alike. `;
}

function scopeOf({ authors, works, passedOver, isCapped, languages, language, leftOut }: AuthorsReport): string {
  const years = authors.flatMap(({ year }) => year ?? []);
  const { name } = languages.find((each) => each.language === language)!;
  const sources = [
    authors.some(({ yearFrom }) => yearFrom === 'life') && 'lives',
    authors.some(({ yearFrom }) => yearFrom === 'works') && 'works',
  ].filter(Boolean);
  const span = years.length
    ? `, ${years.length < authors.length ? `${years.length} of them ` : ''}dated by the middle of their ${sources.join(' or ')} to ${yearSpan(years[0], years[years.length - 1])}`
    : '';
  const uncounted = [
    works.anonymous && counted(works.anonymous, 'anonymous work'),
    works.joint && counted(works.joint, 'joint work'),
    authors.length &&
      passedOver.length &&
      `${counted(passedOver.length, 'author')} ${isCapped ? 'who wrote less than these' : 'with too few words'}`,
  ].filter((part) => typeof part === 'string');
  return `${counted(works.all, 'work')} in ${name}; ${authors.length ? counted(authors.length, 'author') : 'too few authors to compare'}${span}.${uncounted.length ? ` Not among the authors: ${listed(uncounted)}.` : ''}${leftOutSentence(leftOut)}`;
}

function contentOf(report: AuthorsReport) {
  const ofAuthors = (title: string, view: (report: AuthorsReport) => Content) => ({
    title,
    content: () => (report.authors.length ? view(report) : notice(NO_AUTHORS)),
  });
  const all = [
    ofAuthors('Likeness', likenessTab),
    ofAuthors('Time', timeTab),
    ofAuthors('Network', networkTab),
    ...deltaTabs(report),
  ];
  const selected = chosen.tab ?? (report.authors.length ? undefined : 'Nearest works');
  return tabs(all, { selected, onSelect: (tab) => (chosen.tab = tab) });
}

/** Makes the page, and returns what loads it. */
export function overviewPage(): () => void {
  const load = (language = chosen.language) => {
    chosen.language = language;
    page.load((task) => ask('styleOfAuthors', { language }, task));
  };
  const page = new Page<AuthorsReport>({
    title: 'Style',
    controls: (report) => {
      const languages = report?.languages.map(({ language, name }) => [language, name] as const) ?? [];
      return [languages.length > 1 && dropdown('Language', languages, chosen.language ?? report!.language, load)];
    },
    summary: (report) => findingOf(report) + scopeOf(report),
    content: contentOf,
    method: overviewMethod,
  });
  return load;
}
