import { html, nothing } from 'lit';
import type { Query } from '../../src/features/concordance/api';
import { separated, type Content, type Parts } from '../components/component';
import { dropdown, link, textField } from '../components/controls';
import { notice } from '../components/layout';
import { screenOnly } from '../components/printed';
import { tabs } from '../components/tabs';
import { counted, significant, whole } from '../shared/format';
import { clustersTab, collocatesTab } from './company';
import { lines } from './lines';
import { MATCHES } from './matches';
import { SPELLINGS, spellingsCounted, spellingsTable } from './spellings';
import { periodsTable, spreadFigure, worksTable } from './spread';
import { IN_CONTEXT, queryOf, showLines, view, type Concordance } from './state';

type Change = (changes: Partial<Query>) => void;

export const LOOKUP_METHOD = [
  '“This form” takes as one the spellings that differ only in capitals or in a language’s own variants, such as heav’n and heaven, or u and v in Latin. “All its forms” joins the words of one lemma or stem, and may join unrelated words or miss irregular ones. “Exactly as written” ignores only capitals. Whatever was counted is listed above the lines.',
  'The words of a phrase follow one another within a sentence, whatever commas or line ends lie between them. Where one match holds a shorter one, only the shorter counts.',
  'A rate is the number of occurrences in 10,000 words of all the searched works of that period. A gap between bars is a period without texts. A work that has only the year of an edition is undated. Anonymous works add no author.',
  'A collocate is counted each time that it stands within the span of an occurrence, even in the next sentence. Its strength is logDice (Rychlý 2008): 14 + log₂(2 × together ÷ (occurrences + the word’s own count)), which does not depend on the size of the corpus. A recurring phrase lies within one sentence.',
];

const EXAMPLES = [
  ['death|dying', 'either'],
  ['lov*', 'any ending'],
  ['wom?n', 'one letter'],
  ['the * of', 'any word'],
  ['my (heart|soul)', 'a choice'],
  ['neither ... nor', 'a gap'],
  ['love NEAR death', 'close by'],
  ['{be} gone', 'any form'],
];

export function lookupControls(report: Concordance | undefined, change: Change): Parts {
  const { words, by, language } = view.query;
  const languages = report?.languages.map((each) => [each.language, each.name] as const) ?? [];
  const examples = EXAMPLES.map(([query, sense]) => html`<code>${query}</code>\u00a0${sense}`);
  return [
    // Other words may be of another language.
    textField('Word or phrase', words, (typed) => change({ words: typed, language: undefined }), { size: 28 }),
    dropdown('Match', MATCHES, by, (chosen) => change({ by: chosen })),
    languages.length > 1 &&
      dropdown('Language', [[undefined, 'Wherever it occurs'], ...languages], language, (chosen) =>
        change({ language: chosen }),
      ),
    html`<p class="examples muted" data-printed>${separated(examples, ' · ')}</p>`,
  ];
}

export function lookupSummary({ whole: all, notes, amongLabel }: Concordance, change: Change): Content {
  const authors = all.authors ? ` and ${whole(all.authorsUsing)} of ${counted(all.authors, 'author')}` : '';
  const found = all.occurrences
    ? `${counted(all.occurrences, 'occurrence')} (${significant(all.perTenThousand)} per 10,000 words), in ${whole(all.worksUsing)} of ${counted(all.works, 'work')}${authors}.`
    : `Searched ${counted(all.words, 'word')} in ${counted(all.works, 'work')}.`;
  const widen = screenOnly(link('Search all works', () => change({ among: undefined })));
  return [[found, ...notes].join(' '), amongLabel ? [` Only in ${amongLabel}. `, widen] : nothing];
}

function whyNothing({ words, by, languages, spellingCount }: Concordance, change: Change): Content {
  if (spellingCount) return notice('Every spelling is switched off.');
  const hasOthers = languages.length > 1 && view.query.language;
  return notice(
    `“${words}” does not occur in these texts. `,
    by === 'stem' ? nothing : link('Try all its forms. ', () => change({ by: 'stem' })),
    hasOthers ? link('Look in the other languages.', () => change({ language: undefined })) : nothing,
  );
}

export function lookupContent(report: Concordance, change: Change): Content {
  if (!report.whole.occurrences) return [spellingsCounted(report, change), whyNothing(report, change)];
  const inContext = () =>
    lines({
      query: queryOf(report),
      corpus: report.provenance.corpus,
      narrowing: view.narrowing,
      onWiden: () => showLines(),
    });
  return [
    spellingsCounted(report, change),
    tabs(
      [
        { title: IN_CONTEXT, content: () => [spreadFigure(report), inContext()] },
        { title: 'Collocates', content: () => collocatesTab(report) },
        { title: 'Phrases', content: () => clustersTab(report) },
        { title: 'By period', content: () => periodsTable(report) },
        { title: 'By work', content: () => worksTable(report) },
        { title: SPELLINGS, content: () => spellingsTable(report, change) },
      ],
      { selected: view.tab, onSelect: (tab) => (view.tab = tab) },
    ),
  ];
}
