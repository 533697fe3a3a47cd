import { join } from 'node:path';
import { quantile } from 'simple-statistics';
import { lectio, optionsFor, readList } from './lists.mjs';

async function time(name, folder, searches) {
  const engine = new lectio.Engine(optionsFor(folder));
  for (const selection of new Map(searches.map(({ selection }) => [selection.file, selection])).values())
    await engine.call('prepareSearch', { selection });
  const times = [];
  for (const search of searches) {
    const began = performance.now();
    await engine.call('findIntertexts', { top: 10, deeper: false, ...search });
    times.push(performance.now() - began);
  }
  const [median, slow] = quantile(times.slice(1), [0.5, 0.95]).map(Math.round);
  console.log(`${name}: the first ${Math.round(times[0])} ms, then median ${median} ms, 95% within ${slow} ms`);
}

/** Of the whole call to the engine, with ten results a group, as the panel asks. No search is repeated. */
export async function measureTimes(data) {
  const poems = ['vergil.aeneid.tess', 'homer.odyssey.tess', 'milton.paradise_lost.tess'];
  const passages = Array.from({ length: 90 }, (_, index) => {
    const [book, line] = [1 + (index % 11), 100 + 2 * index];
    return { selection: { file: poems[index % 3], locus: `${book}.${line}-${line + [0, 0, 3, 7][index % 4]}` } };
  });
  await time('classics, in three languages', join(data, 'classics'), passages);
  const scenes = readList(data, 'scenes').map(({ description }) => ({
    selection: { text: description },
    method: 'meaning',
  }));
  await time('a scene in all the novels', join(data, 'novels'), scenes);
}
