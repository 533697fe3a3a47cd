import type { AuthorsReport } from '../../src/features/style/api';
import { dropdown } from '../shared/controls';
import type { Child } from '../shared/dom';
import { counted, listed, yearSpan } from '../shared/format';
import { ask } from '../shared/host';
import { leftOutSentence, type Page } from '../shared/page';
import { notice } from '../shared/region';
import { tabs } from '../shared/tabs';
import { deltaTabs } from './delta-tabs';
import { likenessTab } from './likeness';
import { overviewMethod } from './method';
import { networkTab } from './network';
import { timeTab } from './time';

const NO_AUTHORS =
  'Comparing authors needs works by at least two of them, with 100 words or more each. Give authors in metadata.csv, or name files as Author_Title_Year.txt. Works can be compared without: see Nearest works, Tree and Map.';

const chosen: { language?: string; tab?: string } = {};

function summaryOf({ authors, works, passedOver, isCapped, languages, language, leftOut }: AuthorsReport): string {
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

export function showOverview(page: Page): void {
  page.load(async (task) => {
    const report = await ask('styleOfAuthors', { language: chosen.language }, task);
    const { languages, language, authors, provenance } = report;
    const choose = (tag: string) => {
      chosen.language = tag;
      page.reload();
    };
    page.setControls(
      languages.length > 1 &&
        dropdown(
          'Language',
          languages.map((each) => [each.language, each.name] as const),
          language,
          choose,
        ),
    );
    const ofAuthors = (title: string, view: (report: AuthorsReport) => Child) => ({
      title,
      content: () => (authors.length ? view(report) : notice(NO_AUTHORS)),
    });
    const all = [
      ofAuthors('Likeness', likenessTab),
      ofAuthors('Time', timeTab),
      ofAuthors('Network', networkTab),
      ...deltaTabs(language),
    ];
    const selected = chosen.tab ?? (authors.length ? undefined : 'Nearest works');
    return {
      summary: summaryOf(report),
      content: tabs(all, { selected, onSelect: (tab) => (chosen.tab = tab) }),
      method: overviewMethod(report),
      provenance,
    };
  });
}
