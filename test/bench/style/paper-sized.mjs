import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [AUTHORS, WORKS] = [537, 7733];

/** Cuts all of novels/ and authors/ into as many works and authors as Hughes et al. had, with invented lives. */
export function paperSizedCorpus(data, folder) {
  const text = ['novels', 'authors/texts']
    .flatMap((source) =>
      readdirSync(join(data, source))
        .sort()
        .map((name) => readFileSync(join(data, source, name), 'utf8')),
    )
    .join('\n');
  const cut = (work) => (work < WORKS ? text.indexOf(' ', Math.floor((work * text.length) / WORKS)) : text.length);
  const rows = ['file,author,birth,death,language'];
  mkdirSync(folder, { recursive: true });
  for (let work = 0; work < WORKS; work++) {
    const author = Math.floor((work * AUTHORS) / WORKS);
    const name = [...author.toString(26)].map((digit) => 'abcdefghijklmnopqrstuvwxyz'[parseInt(digit, 26)]).join('');
    const birth = 1520 + Math.floor((389 * author) / AUTHORS);
    writeFileSync(join(folder, `${work}.txt`), text.slice(cut(work), cut(work + 1)));
    rows.push(`${work}.txt,Writer${name},${birth},${birth + 60 + (author % 21)},en`);
  }
  writeFileSync(join(folder, 'metadata.csv'), rows.join('\n'));
  return folder;
}
