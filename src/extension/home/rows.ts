import type { Overview } from '../../features/indexing/api';
import type { Command } from '../arrival';
import { counted, yearLabel } from '../wording';

export interface Row {
  icon: string;
  label: string;
  tooltip: string;
  command: Command;
}

export const OPEN_MANUAL = 'lectio.openManual';
export const FIND_FROM_HOME = 'lectio.findFromHome';
const MOST_LANGUAGES_NAMED = 3;

/** `233 works by 43 authors, 1790–2021, in English.` */
export function sentenceOf({ works, authors, years, languages }: Overview): string {
  const by = authors ? ` by ${counted(authors, 'author')}` : '';
  const span = years ? `, ${[...new Set([years.first, years.last])].map(yearLabel).join('–')},` : '';
  const named =
    languages.length > MOST_LANGUAGES_NAMED
      ? counted(languages.length, 'language')
      : new Intl.ListFormat('en-GB').format(languages);
  return `${counted(works, 'work')}${by}${span} in ${named}.`;
}

export function lacksOf({ works, undated, anonymous, troubledFiles }: Overview): Row[] {
  const howTo: Command = [OPEN_MANUAL, 'metadata'];
  const lacks: [count: number, label: string, tooltip: string, command: Command][] = [
    [Number(works === 1), 'Only one text to search', 'Add more to the folder, or download some.', ['lectio.getTexts']],
    [undated, `${counted(undated, 'work')} without a year`, 'Trends and heat leave them out.', howTo],
    [anonymous, `${counted(anonymous, 'work')} without an author`, 'Style cannot say who wrote them.', howTo],
    [
      troubledFiles,
      `${counted(troubledFiles, 'file')} with a problem`,
      'See what could not be read, and why.',
      ['workbench.actions.view.problems'],
    ],
  ];
  return lacks.flatMap(([count, label, tooltip, command]) =>
    count ? { icon: 'warning', label, tooltip, command } : [],
  );
}

const task = (icon: string, label: string, id: string, tooltip: string): Row => ({
  icon,
  label,
  tooltip,
  command: [id],
});

export const TASKS = [
  task('search', 'Find a passage’s intertexts', FIND_FROM_HOME, 'Select a passage in a text, or type one.'),
  task('quote', 'Trace quotations', 'lectio.traceQuotations', 'Who quotes what, through the whole corpus.'),
  task('list-flat', 'Look up a word', 'lectio.concordance', 'Every line that has it, and the company that it keeps.'),
  task('graph-line', 'Follow themes through time', 'lectio.showTrends', 'Which themes rise and fall.'),
  task('flame', 'See what is ahead of its time', 'lectio.showPrecocity', 'The works that are most like later ones.'),
  task('organization', 'Compare styles', 'lectio.style', 'Who writes like whom.'),
];
