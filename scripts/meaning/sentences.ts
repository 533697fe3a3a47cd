import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shuffle } from 'simple-statistics';
import { seededRandom } from '../../src/numeric/random';
import type { Span } from '../../src/language/span';
import type { Folders, RowText } from './texts';

const WORDS = { least: 8, most: 32 };
/** A sentence is taken while one of its words has been seen less often than this. */
const SIGHTINGS = 8;
const MOST = 90_000;

/** A random sample of sentences that shows each word a few times. It is kept in `work` with its vectors. */
export function sampleSentences({ work }: Folders, texts: RowText[], isName: boolean[]): string[] {
  const path = join(work, 'sentences.json');
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));
  const sentences = texts.flatMap((text) => {
    const bounds = text.document.passageBounds();
    const spans = Array.from(bounds.subarray(1), (end, index): Span => ({ start: bounds[index], end }));
    return spans.flatMap(({ start, end }) =>
      end - start < WORDS.least ? [] : { text, start, end: Math.min(end, start + WORDS.most) },
    );
  });
  const seen = new Uint32Array(isName.length);
  const chosen = [];
  for (const { text, start, end } of shuffle(sentences, seededRandom(1))) {
    const rows = [...text.rows.subarray(start, end)].filter((row) => row >= 0);
    if (rows.length < 3 || !rows.some((row) => seen[row] < SIGHTINGS && !isName[row])) continue;
    for (const row of rows) seen[row]++;
    const { document } = text;
    chosen.push(document.plainText(document.spanOfTokens({ start, end })).text.replace(/\s+/g, ' '));
    if (chosen.length === MOST) break;
  }
  writeFileSync(path, JSON.stringify(chosen));
  return chosen;
}
