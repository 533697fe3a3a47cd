import { copyFileSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadSource } from '../published/source.mjs';

export const scratch = mkdtempSync(join(tmpdir(), 'lectio-bench-'));

export const lectio = await loadSource(scratch, [
  'engine/call',
  'engine/selection',
  'engine/word-space',
  'engine/workspace',
  'intertexts/channels/signals',
  'intertexts/excerpt',
  'intertexts/ranking/blend',
  'intertexts/ranking/examine',
  'intertexts/ranking/hits',
  'intertexts/ranking/query',
  'intertexts/ranking/standing',
  'intertexts/ranking/word-space',
  'intertexts/scope',
  'intertexts/search',
  'intertexts/vectors/meanings',
  'intertexts/vectors/sample',
  'intertexts/vectors/train',
  'intertexts/vectors/word-vectors',
  'numeric/random',
  'store/job',
]);

export const SETS = {
  verse: { folder: 'latin', table: 'lucan-vergil.tsv', language: 'la' },
  prose: { folder: 'bible', table: 'gospels.tsv', language: 'en' },
  // The cited line with three to each side, as a scholar selects a simile or a speech.
  lines: { folder: 'latin', table: 'lucan-vergil.tsv', language: 'la', margin: 3 },
};

/** A folder that holds only some files of another. */
export function folderWith(from, files) {
  const folder = join(scratch, 'chosen');
  mkdirSync(folder);
  for (const file of files) copyFileSync(join(from, file), join(folder, file));
  return folder;
}

/** The open parallels by target line, each with its query, its scope and a test for each known source. */
export async function loadParallels(data, { folder, table, language, margin = 0 }, settings = {}) {
  const workspace = new lectio.Workspace({ roots: [resolve(data, folder)], settings, distFolder: resolve('dist') });
  const call = new lectio.Call(workspace, new lectio.Job());
  const corpus = await call.corpus();
  const { space } = await lectio.wordSpace(call, language, true);
  const [header, ...rows] = readFileSync(join(data, 'parallels', table), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split('\t'));
  const at = (file, locus) => lectio.resolveSelection(corpus, { file, locus });

  const lines = new Map();
  for (const cells of rows) {
    const row = Object.fromEntries(header.map((name, i) => [name, cells[i]]));
    const key = `${row.file} ${row.locus}`;
    if (!lines.has(key)) {
      const { document, tokens } = at(row.file, row.locus);
      const line = document.passageOf(tokens.start);
      const selected = margin ? document.tokensOfPassages(line - margin, line + margin + 1) : tokens;
      const sourcesIn = (scope) => lectio.sourcesIn(scope, corpus.documents, document).sources;
      lines.set(key, {
        // Lucan's books are in one file, and each Gospel is a file.
        book: language === 'la' ? row.locus.split('.')[0] : row.file,
        query: lectio.buildQuery(space, document, selected, 2 * margin + 1),
        cited: sourcesIn({ kind: 'glob', pattern: row.in }),
        everything: () => sourcesIn({ kind: 'others' }),
        parallels: [],
      });
    }
    const { document, tokens } = at(row.source, row.source_start);
    const tolerance = Math.max(margin, Number(row.tolerance));
    const first = document.passageOf(tokens.start) - tolerance;
    const last = document.passageOf(at(row.source, row.source_end).tokens.end - 1) + tolerance;
    lines.get(key).parallels.push({
      sharesWords: row.shared_words !== '0',
      isAt: (stretch) => stretch.document === document && stretch.centre >= first && stretch.centre <= last,
    });
  }
  return [...lines.values()];
}

export const resultsOf = (examination, weights, count) =>
  lectio.distinct(lectio.bestHits(examination, weights, 8 * count), count);

/** Where each of a line's parallels comes among its first fifty results. */
export function ranksOf({ parallels }, examination, weights) {
  const results = resultsOf(examination, weights, 50);
  return parallels.map(({ isAt, sharesWords }) => ({
    sharesWords,
    rank: results.findIndex(({ stretch }) => isAt(stretch)) + 1 || Infinity,
  }));
}

export function recall(ranks) {
  const within = (some, top) => `${((100 * some.filter(({ rank }) => rank <= top).length) / some.length).toFixed(1)}%`;
  return {
    'top 10': within(ranks, 10),
    'top 50': within(ranks, 50),
    'no shared word, top 50': within(
      ranks.filter(({ sharesWords }) => !sharesWords),
      50,
    ),
  };
}
