import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callOn, isResultAt, lectio, loadParallels, SETS } from './parallels.mjs';

const SENTENCES = 100;
const strengthOf = (results) =>
  ['strong', 'notable'].find((strength) => results.some(({ evidence }) => evidence.strength === strength)) ??
  'no label';
const find = async (call, search) =>
  (await lectio.findIntertexts(call, { ...search, top: 10, languages: 'own', wait: true })).results;

/** For each label: how many results are known parallels, and how many sentences that allude to nothing earn it. */
export async function measureLabels(data) {
  const table = { strong: {}, notable: {}, 'no label': {} };
  for (const name of ['lucan', 'loci-similes']) {
    const judged = [];
    for (const { selection, scope, parallels } of await loadParallels(data, SETS[name])) {
      for (const result of await find(callOn(data, SETS[name]), { selection, scope }))
        judged.push({ label: strengthOf([result]), isKnown: parallels.some((each) => isResultAt(each, result)) });
    }
    for (const [label, row] of Object.entries(table)) {
      const own = judged.filter((each) => each.label === label);
      row[name] = `${own.filter(({ isKnown }) => isKnown).length} of ${own.length}`;
    }
  }
  for (const novel of ['Ford_Soldier_1915.txt', 'Forster_View_1908.txt']) {
    const text = readFileSync(join(data, 'novels', novel), 'utf8').replace(/\s+/g, ' ');
    const sentences = text.split(/(?<=[.?!]) /).filter((sentence) => /\w+ \w+ \w+/.test(sentence));
    const random = lectio.seededRandom(2);
    for (const row of Object.values(table)) row[novel] = 0;
    for (let i = 0; i < SENTENCES; i++) {
      const selection = { text: sentences[Math.floor(random() * sentences.length)] };
      table[strengthOf(await find(callOn(data, { folder: 'authors' }), { selection }))][novel]++;
    }
  }
  return table;
}
