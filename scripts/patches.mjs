import { readFileSync } from 'node:fs';

/** Changes to bundled packages that spare work and alter no answer that Lectio uses: file, text and replacement. */
const PATCHES = [
  // It looked up every byte in a Set, which took a tenth of the time of indexing.
  [
    'jschardet/build/pipeline/ascii.js',
    'for (const b of data) {',
    'for (let i = 0; i < data.length; i++) { const b = data[i]; if (b >= 0x20 && b < 0x7f) continue;',
  ],
  // Once it has the encoding it guesses the language, which costs more than indexing a short file does.
  [
    'jschardet/build/pipeline/orchestrator.js',
    'results = _internal.fillLanguages(data.subarray(0, maxBytes), results);',
    '',
  ],
  // It looks for ISO-2022, HZ and UTF-7 even when they are not among the encodings asked for.
  ['jschardet/build/pipeline/orchestrator.js', 'detectEscapeEncoding(data)', 'null'],
  // Messages in fifty languages, of which only the English is shown.
  ['zod/v4/locales/index.js', /^(?!.* as en ).*$/gm, ''],
];

export const patches = {
  name: 'patches',
  setup({ onLoad }) {
    for (const file of new Set(PATCHES.map(([file]) => file))) {
      onLoad({ filter: new RegExp(`${file.replaceAll('/', String.raw`[\\/]`)}$`) }, ({ path }) => {
        let contents = readFileSync(path, 'utf8');
        for (const [, text, replacement] of PATCHES.filter((patch) => patch[0] === file)) {
          if (contents.replace(text, replacement) === contents)
            throw new Error(`Renew or remove the patch of ${file}.`);
          contents = contents.replace(text, replacement);
        }
        return { contents };
      });
    }
  },
};
