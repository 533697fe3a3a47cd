import type { ConcordanceInput } from '../../src/extension/concordance/register';
import type { ConcordanceQuery, ConcordanceReport } from '../../src/features/concordance/api';
import { dropdown, link, textField } from '../shared/controls';
import { h, separated, type Child } from '../shared/dom';
import { counted, significant, whole } from '../shared/format';
import { ask, onShow } from '../shared/host';
import { Page } from '../shared/page';
import { notice } from '../shared/region';
import { tabs } from '../shared/tabs';
import { Lines, PAGE_SIZE } from './lines';
import { periodsTable, spreadFigure, worksTable } from './spread';
import './concordance.css';

const METHOD = [
  'Spellings that differ only in capitals, or in a language’s own variants such as u and v in Latin, count as one form. A stem is what is left when an ending is cut off by rule, so it may join unrelated words and miss irregular forms: the forms that were counted are listed above the lines.',
  'The words of a phrase must follow one another, whatever punctuation or line ends lie between them.',
  'Each bar is labelled with its number of occurrences, and a gap between bars is a period without texts. A rate is the number of occurrences in 10,000 words of all the searched works of that period. A work is dated by its year; one that has only the year of an edition is undated. Anonymous works count as works, and add no author.',
];
const MOST_FORMS = 24;

const page = new Page('Concordance', { whenStale: 'reload' });
let query: ConcordanceQuery = { words: '', by: 'form' };
let languages: ConcordanceReport['languages'] = [];

function showControls(): void {
  const matches = [
    ['form', 'This form'],
    ['stem', 'The same stem'],
  ] as const;
  page.setControls(
    textField('Word or phrase', query.words, (words) => search({ words }), { size: 20 }),
    dropdown('Match', matches, query.by, (by) => search({ by })),
    languages.length > 1 &&
      dropdown(
        'Language',
        [[undefined, 'The likeliest'], ...languages.map(({ language, name }) => [language, name] as const)],
        query.language,
        (language) => search({ language }),
      ),
  );
}

function search(changes: Partial<ConcordanceQuery>): void {
  const asked = (query = { ...query, ...changes });
  page.setTitle(`Concordance: ${asked.words}`);
  page.load(async (task) => {
    const report = await ask('concordance', { ...asked, top: PAGE_SIZE }, task);
    if (Math.max(1, languages.length) !== report.languages.length) {
      languages = report.languages;
      showControls();
    }
    return { summary: summaryOf(report), content: contentOf(report), method: METHOD, provenance: report.provenance };
  });
}

function searchAfresh(changes: Partial<ConcordanceQuery>): void {
  search(changes);
  showControls();
}

function summaryOf({ whole: all, notes }: ConcordanceReport): string {
  const authors = all.authors ? ` and ${whole(all.authorsUsing)} of ${counted(all.authors, 'author')}` : '';
  const found = all.occurrences
    ? `${counted(all.occurrences, 'occurrence')} (${significant(all.perTenThousand)} per 10,000 words), in ${whole(all.worksUsing)} of ${counted(all.works, 'work')}${authors}.`
    : `Searched ${counted(all.words, 'word')} in ${counted(all.works, 'work')}.`;
  return [found, ...notes].join(' ');
}

function formsOf({ forms, by }: ConcordanceReport): Child {
  const shown = forms
    .slice(0, MOST_FORMS)
    .map(({ form, occurrences }) => [
      link(h('i', {}, form), () => searchAfresh({ words: form, by: 'form' }), 'Only this form'),
      `\u00a0${whole(occurrences)}`,
    ]);
  const more = forms.length > MOST_FORMS && ` and ${counted(forms.length - MOST_FORMS, 'rarer form')}`;
  return by === 'stem' && h('p', { class: 'forms muted' }, 'Forms counted: ', separated(shown), more, '.');
}

function contentOf(report: ConcordanceReport): Child {
  if (!report.whole.occurrences) {
    const byStem = link('Try all forms with its stem.', () => searchAfresh({ by: 'stem' }));
    return notice(`“${report.words}” does not occur in these texts. `, report.by === 'form' && byStem);
  }
  const lines = new Lines(report);
  const narrow: Lines['narrow'] = (within, label) => {
    lines.narrow(within, label);
    views.select('In context');
  };
  const views = tabs([
    { title: 'In context', content: () => lines.element },
    { title: 'By period', content: () => periodsTable(report, narrow) },
    { title: 'By work', content: () => worksTable(report, narrow) },
  ]);
  return [formsOf(report), spreadFigure(report, narrow), views];
}

onShow<ConcordanceInput>(({ words, language, by = query.by }) => searchAfresh({ words, language, by }));
