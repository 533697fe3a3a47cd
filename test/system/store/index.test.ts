import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Workspace } from '../../../src/context/workspace';
import { seededRandom } from '../../../src/numeric/random';
import { cacheHasRoom } from '../../../src/store/container';
import { IndexFolder } from '../../../src/store/index-folder';
import { Job } from '../../../src/base/job';
import { ModelStore } from '../../../src/store/models';
import { callOn } from '../../support/call';
import { corpusOf, engineOn, folderOf, writeFiles } from '../../support/corpus';
import { OAKS } from '../../support/oaks';
import { contentsOf, PADDING, severalShards, verses } from '../../support/shards';

vi.mock('../../../src/store/container', async (original) => {
  const real = await original();
  return { ...real, cacheHasRoom: vi.fn(real.cacheHasRoom) };
});

const storeIn = (folder, version) => new ModelStore(new IndexFolder(folder, version));
const search = (engine) =>
  engine.call('findIntertexts', { selection: { file: 'lucan.tess', locus: '1.136-143' }, wait: true });

test('an index updated step by step answers as a fresh one does', async () => {
  const folder = folderOf({ ...OAKS, 'gone.tess': '<g 1>\tquercus robore ramos frondibus umbram radicibus\n' });
  const engine = engineOn(folder);
  await search(engine);
  const steps = [
    () => writeFiles(folder, { 'aaa.tess': '<a 1>\tnudos per aera ramos effundit et in umbram cadit\n' }),
    () => rmSync(join(folder, 'gone.tess')),
    () => writeFiles(folder, { 'later.tess': '<s 1.1>\tstabat et in silvis firmo cum robore quercus\n' }),
    () => renameSync(join(folder, 'aaa.tess'), join(folder, 'zzz.tess')),
  ];
  for (const step of steps) {
    step();
    await engine.call('index', {});
  }
  const copy = folderOf();
  cpSync(folder, copy, { recursive: true });
  const updated = await search(engine);
  expect(updated.results.map(({ file }) => file)).toContain('zzz.tess');
  expect(updated).toEqual(await search(engineOn(copy)));
});

test('after any edits, an index has the words, counts and metadata of a fresh one', async () => {
  const random = seededRandom(9);
  const below = (limit) => Math.floor(limit * random());
  const folder = folderOf(severalShards(5));
  let { workspace } = callOn(folder);
  for (let step = 0; step < 10; step++) {
    const path = join(folder, `poem ${below(7)}.txt`);
    let edited;
    if (step % 5 === 4) writeFiles(folder, { 'metadata.csv': `file,year\npoem 1.txt,${1800 + step}\n` });
    else if (!existsSync(path)) writeFileSync(path, verses(step + 50));
    else if (step % 3 === 2) rmSync(path);
    else {
      writeFileSync(path, `${step % 2 ? `---\ntitle: Ode ${step}\n---\n` : ''}${verses(step + 100)}${PADDING}`);
      edited = [path];
    }
    // A new process, which takes up the saved word ids.
    if (step % 4 === 1) ({ workspace } = callOn(folder));
    const updated = contentsOf(await workspace.update(new Job(), edited));
    const fresh = new Workspace({
      roots: [folder],
      settings: {},
      distFolder: resolve('dist'),
      indexFolder: folderOf(),
    });
    expect(updated).toEqual(contentsOf(await fresh.update(new Job())));
  }
});

test.each([3, 300, 70_000])('the postings of %i lines name the lines that hold each word', async (count) => {
  const lines = Array.from({ length: count }, (_, i) => `<a 1.${i}>\tarma ${i % 3 === 0 ? 'quercus' : 'cano'}\n`);
  const lexicon = (await corpusOf({ 'a.tess': lines.join(''), 'metadata.csv': 'file,language\na.tess,la' })).lexicon(
    'la',
  );
  const found = lexicon.sections[0].passagesWith(lexicon.stemOfForm[lexicon.forms.find('quercus')]);
  expect([...found]).toEqual([...lines.keys()].filter((i) => i % 3 === 0));
});

test('tokens read a document or a stretch at a time are those of the whole shard', async () => {
  const files = { 'a.txt': verses(1), 'b.txt': '…', 'c.txt': verses(2) };
  const spelt = (corpus, forms) => Array.from(forms, (form) => corpus.lexicon('en').forms.word(form));
  const [whole, piecemeal] = [await corpusOf(files), await corpusOf(files)];
  const [forms, flags] = [spelt(whole, whole.documents[2].forms()), whole.documents[2].flags()];
  vi.mocked(cacheHasRoom).mockReturnValue(false);
  const document = piecemeal.documents[2];
  const stretch = [new Uint32Array(5), new Uint8Array(5)];
  document.readTokens({ start: 7, end: 12 }, ...stretch);
  expect([spelt(piecemeal, stretch[0]), stretch[1]]).toEqual([forms.slice(7, 12), flags.slice(7, 12)]);
  expect([spelt(piecemeal, document.forms()), document.flags()]).toEqual([forms, flags]);
  expect(document.section.container.isCached(document.section.header.tokens)).toBe(false);
  vi.mocked(cacheHasRoom).mockReset();
});

test('any stretch of a stored text reads back as it was', async () => {
  const text = 'Arma μῆνιν 😀 é\r\n'.repeat(1500);
  const [document] = (await corpusOf({ 'a.txt': text })).documents;
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(9000), (start, length) => {
      expect(document.text(start, start + length)).toBe(text.slice(start, start + length));
      const lines = text.slice(0, start).split('\n');
      expect(document.positionAt(start)).toEqual({ line: lines.length - 1, character: lines.at(-1).length });
    }),
  );
});

test('a model is built once for all who wait, kept, and built again for other inputs', async () => {
  const folder = folderOf();
  const build = vi.fn(async () => ({ weights: Float32Array.of(1, 2) }));
  const store = storeIn(folder, 'v1');
  await Promise.all([store.keep('m', 1, new Job(), build), store.keep('m', 1, new Job(), build)]);
  expect(await storeIn(folder, 'v1').keep('m', 1, new Job(), build)).toEqual({ weights: Float32Array.of(1, 2) });
  expect(build).toHaveBeenCalledTimes(1);
  await store.keep('m', 2, new Job(), build);
  await storeIn(folder, 'v2').keep('m', 2, new Job(), build);
  expect(build).toHaveBeenCalledTimes(3);
});
