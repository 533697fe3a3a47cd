import type { Intertext, SearchResult } from '../../src/features/intertexts/api';
import { act, ask } from '../shared/host';
import { provenanceSentence } from '../shared/provenance';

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
};

/** `settings` are the choices that gave these results, by the names that the reader knows. */
export async function saveResults({ target, results }: SearchResult, settings: Record<string, unknown>): Promise<void> {
  const provenance = provenanceSentence(await ask('provenance', { settings }));
  const table = {
    columns: ['Rank', 'Target', ...Object.keys(COLUMNS)],
    rows: results.map((result, rank) => [
      rank + 1,
      target.file ? target.citation : target.text,
      ...Object.values(COLUMNS).map((cell) => cell(result)),
    ]),
  };
  await act('saveTable', { name: `Intertexts of ${target.citation}`, table, provenance });
}
