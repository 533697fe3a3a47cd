import type { ResultsState } from '../../src/extension/intertexts/page';
import type { Intertext } from '../../src/features/intertexts/api';
import { act, ask } from '../shared/host';
import { provenanceSentence } from '../shared/provenance';
import { RELATIONS } from './state';

const COLUMNS: Record<string, (result: Intertext) => string | number | null> = {
  Source: ({ citation }) => citation,
  Author: ({ authors }) => authors.join('; '),
  Year: ({ date }) => (date?.kind === 'work' ? date.year : null),
  Chronology: ({ chronology }) => chronology,
  Text: ({ text }) => text,
  Kind: ({ evidence }) => evidence.kind,
  Strength: ({ evidence }) => evidence.strength,
  Why: ({ evidence }) => evidence.summary,
  Rarity: ({ evidence }) => evidence.rarity,
  Score: ({ score }) => score,
  File: ({ file }) => file,
  Language: ({ language }) => language,
  Group: ({ relation }) => RELATIONS[relation].name,
  'Also in': ({ copies }) => copies.map(({ citation }) => citation).join('; '),
};

/** The results on the page, in its order. A rank counts within its group. */
export async function saveResults({ target, groups, choices, encoder }: ResultsState): Promise<void> {
  if (!target) return;
  const { method, dimensions, scopeName } = choices;
  const settings = { method, scope: scopeName, dimensions, encoder: encoder === 'used' || undefined };
  const provenance = provenanceSentence(await ask('provenance', { settings }));
  const table = {
    columns: ['Rank', 'Target', ...Object.keys(COLUMNS)],
    rows: groups.flatMap(({ results }) =>
      results.map((result, rank) => [
        rank + 1,
        target.file ? target.citation : target.text,
        ...Object.values(COLUMNS).map((cell) => cell(result)),
      ]),
    ),
  };
  await act('saveTable', { name: `Intertexts of ${target.citation}`, table, provenance });
}
