import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Call } from '../../../src/context/call';
import { resolveSelection } from '../../../src/context/selection';
import { termStatistics } from '../../../src/features/intertexts/query/load-statistics';
import { measure, SIGNALS } from '../../../src/features/intertexts/rerank/signals';
import { chronology } from '../../../src/features/intertexts/chronology';
import { chanceOfAsMuch } from '../../../src/features/intertexts/explain/coincidence';
import { buildQuery } from '../../../src/features/intertexts/query/query';
import { expectedByChance } from '../../../src/features/intertexts/explain/significance';
import { diversify } from '../../../src/features/intertexts/rerank/diversify';
import weights from '../../../src/features/intertexts/rerank/weights.json';
import { seededRandom } from '../../../src/numeric/random';
import { Job } from '../../../src/base/job';
import { engineOn, folderOf } from '../../support/corpus';
import { OAKS } from '../../support/oaks';
import { POEMS, WAR } from '../../support/poems';

const oaks = engineOn(folderOf(OAKS));
const poems = engineOn(folderOf(POEMS));
const find = (engine, selection, options = {}) => engine.call('findIntertexts', { selection, wait: true, ...options });
const OAK = { file: 'lucan.tess', locus: '1.136-143' };
const cursor = (line, character = 0) => ({ start: { line, character }, end: { line, character } });
const filesOf = ({ results }) => [...new Set(results.map(({ file }) => file))].sort();

test('Lucan’s oak finds Vergil’s, with the linking words marked on both sides', async () => {
  const { target, results } = await find(oaks, OAK, { scope: { kind: 'glob', pattern: 'verg*' } });
  expect(target.citation).toBe('Bellum Civile 1.136–143');
  const [{ citation, text, chronology, authors, evidence }] = results;
  expect({ citation, chronology, authors }).toEqual({
    citation: 'Aeneid 4.441–446',
    chronology: 'earlier',
    authors: ['Vergil'],
  });
  const pairs = evidence.links.map((link) => [
    target.text.slice(link.target.start, link.target.end),
    text.slice(link.source.start, link.source.end),
  ]);
  expect(pairs).toEqual(
    expect.arrayContaining([
      ['quercus', 'quercum'],
      ['robore', 'robore'],
      ['radicibus', 'radice'],
    ]),
  );
});

test('results never overlap, and their offsets and ranges agree with the file', async () => {
  const { results } = await find(oaks, { file: 'lucan.tess', locus: '1.142' });
  expect(results.length).toBeGreaterThan(2);
  for (const result of results) {
    const source = OAKS[result.file];
    expect(source.slice(result.start, result.end).replace(/^<.*?>\t/gm, '')).toBe(result.text);
    expect(source.split('\n')[result.line - 1]).toContain(`${result.locus}>`);
    for (const {
      source: { range, word },
    } of result.evidence.links) {
      expect(source.split('\n')[range.start.line].slice(range.start.character, range.end.character)).toBe(word);
    }
    expect(
      results.filter(({ file, start, end }) => file === result.file && start < result.end && result.start < end),
    ).toHaveLength(1);
  }
});

test('scopes', async () => {
  expect(filesOf(await find(oaks, OAK))).toEqual(['later.tess', 'lucan.tess', 'undated.tess', 'vergil.tess']);
  expect(filesOf(await find(oaks, OAK, { scope: { kind: 'others' } }))).not.toContain('lucan.tess');
  expect(filesOf(await find(oaks, OAK, { scope: { kind: 'earlier' } }))).toEqual(['vergil.tess']);
  const book = await find(oaks, OAK, { scope: { kind: 'chosen', documents: [{ id: 'vergil.tess', book: '2' }] } });
  expect(new Set(book.results.map(({ locus }) => locus.split('.')[0]))).toEqual(new Set(['2']));
  await expect(find(oaks, OAK, { scope: { kind: 'glob', pattern: 'homer*' } })).rejects.toThrow('No text matches');
});

test.each(['fused', 'words', 'meaning'])('under %s the selection never finds itself', async (method) => {
  for (const selection of [
    OAK,
    { file: 'lucan.tess', range: cursor(7) },
    { file: 'lucan.tess', range: cursor(8), unsavedText: `\n${OAKS['lucan.tess']}` },
  ]) {
    const { target, results } = await find(oaks, selection, { method, scope: { kind: 'same' } });
    expect(results.length).toBeGreaterThan(0);
    expect(results.filter(({ start, end }) => start < target.end && target.start < end)).toEqual([]);
  }
});

test('typed text and unsaved edits are queries, and a quotation is called one', async () => {
  const typed = await find(poems, { text: 'Silver herring glittered through black water' });
  expect(typed.results[0]).toMatchObject({
    file: 'voyage.tess',
    locus: '2.3',
    evidence: { kind: 'quotation', strength: 'strong' },
  });
  const unsavedText = WAR.replace('mothers barred each gate', 'gulls dozed on salted ropes');
  const edited = await find(poems, { file: 'war.tess', range: cursor(7), unsavedText });
  expect(edited.results[0]).toMatchObject({ locus: '1.2', evidence: { kind: 'verbal echo' } });
});

test('a result does not run on into another fragment or poem', async () => {
  const engine = engineOn(
    folderOf({ 'poems.tess': '<p 1.1>\tthe copper moon and silver herring\n<p 2.1>\tglittered through black water\n' }),
  );
  const { results } = await find(engine, { text: 'copper moon and silver herring glittered through black water' });
  expect(results[0].citation).toMatch(/ [12]\.1$/);
});

test('a Greek capital is named with the breathing that stands before it', async () => {
  const engine = engineOn(folderOf({ 'iliad.tess': '<il. 1.1>\tχόλος \u0314\u0301Ηρης ἦλθε καὶ θεὰ\n' }));
  const [{ evidence }] = (await find(engine, { text: 'Ἥρης χόλος' })).results;
  expect(evidence.links.map(({ source }) => source.word)).toContain('Ἥρης');
});

test('a long selection finds what each of its parts echoes', async () => {
  const filler = 'Nobody knew why winter lingered while every village waited for news from distant provinces. '.repeat(
    40,
  );
  const { results } = await find(
    poems,
    { text: `Gulls were dozing on salted ropes. ${filler} Senators hid coins behind their shrines.` },
    { top: 2, languages: 'own' },
  );
  expect(results.map(({ file, locus }) => `${file} ${locus}`).sort()).toEqual(['voyage.tess 1.2', 'war.tess 1.2']);
});

test('a search that has joined another is answered in full when that one is cancelled', async () => {
  const engine = engineOn(folderOf(OAKS));
  await engine.call('prepareSearch', { selection: OAK });
  const ahead = new AbortController();
  let joined;
  // The first report comes between two of the selection's lines.
  const job = new Job(ahead.signal, () => (joined ??= find(engine, OAK)));
  job.yieldOrCancel = async () => {
    if (joined) await setTimeout(20).then(() => ahead.abort());
    ahead.signal.throwIfAborted();
  };
  await expect(engine.call('findIntertexts', { selection: OAK }, job)).rejects.toThrow(/abort/);
  expect((await joined).results).toEqual((await find(oaks, OAK)).results);
});

test('the cursor takes its whole sentence, across wrapped lines', async () => {
  const prose =
    'The harbour slept beneath a copper moon and nobody stirred in it at\nall. Then the silver herring glittered in the nets, and all the boats\ncame home together before the morning bell had rung from the tower.\n';
  const { target } = await find(engineOn(folderOf({ ...POEMS, 'tale.txt': prose })), {
    file: 'tale.txt',
    range: cursor(2, 3),
  });
  expect(target.text).toBe(prose.slice(prose.indexOf('Then')).trim());
});

test('before the vectors are learnt a search answers and says what it lacks', async () => {
  const engine = engineOn(folderOf(POEMS));
  const selection = { file: 'war.tess', locus: '1.4' };
  expect(await find(engine, selection, { wait: false })).toMatchObject({
    complete: false,
    results: expect.arrayContaining([expect.objectContaining({ locus: '1.3' })]),
  });
  await engine.call('prepareSearch', {});
  expect((await find(engine, selection, { wait: false })).complete).toBe(true);
});

test('the apparatus takes a work in another language where that is named', async () => {
  const engine = engineOn(
    folderOf({ ...OAKS, 'oak.txt': 'The oak stands on its roots, and the winds shake its leaves.' }),
  );
  const selection = { file: 'oak.txt', range: cursor(0) };
  const { lines } = await engine.call('apparatus', { selection, scope: { kind: 'glob', pattern: 'vergil.tess' } });
  expect(lines[0].unordered[0]).toMatchObject({ file: 'vergil.tess', language: 'la' });
});

test('the source is shaded most where it matches best', async () => {
  const shades = await poems.call('shadeSource', { selection: { file: 'war.tess', locus: '1.4' }, id: 'voyage.tess' });
  expect(shades[0]).toMatchObject({ strength: 1, range: { start: { line: 2 } } });
  expect(shades[1].strength).toBeLessThan(1);
});

test.each([
  [{ date: { kind: 'work', year: -19 } }, { date: { kind: 'work', year: 63 } }, 'earlier'],
  [{ date: { kind: 'work', year: 63 } }, { date: { kind: 'work', year: 63 } }, 'undetermined'],
  [{}, { date: { kind: 'work', year: 63 } }, 'undetermined'],
  [
    { date: { kind: 'work', year: 1910 }, translators: ['Williams'] },
    { date: { kind: 'work', year: 1667 } },
    'undetermined',
  ],
  [{ birth: 354, death: 430 }, { date: { kind: 'work', year: 63 } }, 'later'],
  [{ date: { kind: 'edition', year: 1900 } }, { date: { kind: 'work', year: 63 } }, 'undetermined'],
  [{ date: { kind: 'edition', year: 1900 }, death: -19 }, { date: { kind: 'work', year: 63 } }, 'earlier'],
])('%o against %o is %s', (source, target, expected) => {
  const unknown = { date: null, birth: null, death: null };
  expect(chronology({ ...unknown, ...source }, { ...unknown, ...target })).toBe(expected);
});

test('the best of pure chance’s scores is as often surprising as it should be, and a planted one is', () => {
  const random = seededRandom(3);
  const chance = () =>
    Array.from({ length: 2000 }, () => -Math.log(random()))
      .sort((a, b) => b - a)
      .slice(0, 120);
  const ofBest = (scores) => expectedByChance(scores)(scores[0]);
  // The number expected at the best score is exponential with mean 1, so it is under 0.1 in 9.5% of searches.
  const surprising = Array.from({ length: 300 }, () => ofBest(chance())).filter((expected) => expected < 0.1);
  expect(Math.abs(surprising.length / 300 - 0.095)).toBeLessThan(0.06);
  expect(ofBest([18, ...chance()])).toBeLessThan(0.001);
  expect(ofBest([18, 1, 0])).toBeUndefined();
});

test('the chance of a coincidence is that found by listing every outcome', () => {
  const probabilities = [1, 2, 3, 3, 5].map((surprisal) => Math.exp(-surprisal));
  const outcomes = Array.from({ length: 32 }, (_, bits) => probabilities.map((_, i) => Boolean(bits & (1 << i))));
  const surprisal = (outcome) =>
    Math.round(outcome.reduce((sum, occurred, i) => sum - occurred * Math.log(probabilities[i]), 0));
  const chance = (outcome) =>
    outcome.reduce((all, occurred, i) => all * (occurred ? probabilities[i] : 1 - probabilities[i]), 1);
  for (const seen of outcomes) {
    const listed = outcomes
      .filter((other) => surprisal(other) >= surprisal(seen))
      .reduce((sum, other) => sum + chance(other), 0);
    expect(chanceOfAsMuch(seen.map((occurred, i) => ({ occurred, probability: probabilities[i] })))).toBeCloseTo(
      listed,
      12,
    );
  }
});

test('an edition’s year is not given as its work’s', async () => {
  const metadata = 'file,year,edition year\nvoyage.tess,,1881\nwar.tess,1760,\n';
  const engine = engineOn(folderOf({ ...POEMS, 'metadata.csv': metadata }));
  const { target, results } = await find(engine, { file: 'war.tess', locus: '1.4' });
  expect(target).toMatchObject({ date: { year: 1760, kind: 'work' } });
  expect(results[0]).toMatchObject({
    file: 'voyage.tess',
    date: { year: 1881, kind: 'edition' },
    chronology: 'undetermined',
  });
  const { items } = await engine.call('findWorks', { typed: 'edition of 1881', among: 'searchable' });
  expect(items).toMatchObject([{ id: 'voyage.tess', date: { year: 1881, kind: 'edition' } }]);
});

test('two words are called related only if they mean alike, however the corpus uses them', async () => {
  const engine = engineOn(
    folderOf({
      'a.txt': 'The sermon and the boat sank in the storm.',
      'b.txt': 'The ship and the cheese sank in the tempest.',
    }),
  );
  const [{ evidence }] = (await find(engine, { file: 'a.txt', range: cursor(0) })).results;
  const related = evidence.links.filter(({ kind }) => kind === 'related meaning');
  expect(related.map(({ target, source }) => `${target.word} ${source.word}`).sort()).toEqual([
    'boat ship',
    'storm tempest',
  ]);
});

test('two words that go together anyway prove less than two that do not', async () => {
  const random = seededRandom(1);
  const wordOf = (field, i) => `${'bcdfghklmn'[field]}or${'bcdfghklmnprtv'[i]}ak`;
  const some = (count) => Math.floor(random() * count);
  const lines = (name, texts) => texts.map((text, i) => `<${name} 1.${i + 1}>\t${text}\n`).join('');
  // Ten fields of fourteen words, all about equally common. Each window of twenty lines keeps to one field.
  const usage = Array.from({ length: 4000 }, (_, line) =>
    Array.from({ length: 6 }, () => wordOf(Math.floor(line / 20) % 10, some(14))).join(' '),
  );
  const [first, fellow, stranger] = [wordOf(0, 0), wordOf(0, 1), wordOf(1, 1)];
  const engine = engineOn(folderOf({ 'usage.tess': lines('u', usage) }));
  const call = new Call(engine.workspace, new Job());
  const corpus = await call.corpus();
  const { statistics } = await termStatistics(call, corpus.documents[0].info.language, true);
  const discount = (text) => {
    const { document, tokens } = resolveSelection(corpus, { text });
    const copy = resolveSelection(corpus, { text });
    return measure(buildQuery(statistics, { document, tokens }), [[copy]])[0].signals[
      SIGNALS.indexOf('formulas.together')
    ];
  };
  expect(discount(`${first} ${fellow}`)).toBeGreaterThan(5 * discount(`${first} ${stranger}`));
  for (const kind of Object.values(weights)) expect(kind.fused['formulas.together']).toBeLessThan(0);
});

test('further results on the same word count for less, but equals stay equal and a place keeps its best line', () => {
  const document = {};
  const lines = [0, 10, 11, 20, 30, 40, 50];
  const examination = {
    query: { isVerse: true, passages: 1, terms: [{}, {}] },
    windows: lines.map((start) => ({ document, passages: { start, end: start + 1 } })),
    keyTerms: Int32Array.of(0, 0, 1, 0, 0, 1, -1),
  };
  const scores = Float32Array.of(5, 4, 3.9, 3, 3, 2.9, 2.8);
  const lost = [...diversify(examination, scores, [...scores.keys()])].map((score, i) => (scores[i] - score) / 0.3);
  const places = [1, 2, 2, 3, 3, 1, 1];
  expect(lost).toEqual(places.map((place) => expect.closeTo(Math.log(place), 4)));
});

test('the sentences beside a quotation do not come before a second quotation', async () => {
  const sentences = (...texts) => `${texts.join(' ')}\n`;
  const filler = (word) =>
    Array.from({ length: 12 }, (_, i) => `The ${word} met on day ${i} and parted again without any business.`);
  const [quoted, next] = [
    'We shall nobly save or meanly lose the last best hope of earth.',
    'The way is plain, peaceful, generous and just.',
  ];
  const engine = engineOn(
    folderOf({
      'first.txt': sentences(quoted, next),
      'second.txt': sentences(
        ...filler('council'),
        'Much is given and more is expected.',
        quoted,
        next,
        ...filler('court'),
      ),
      'third.txt': sentences(
        ...filler('guild'),
        'How can we not preserve this last best hope of man?',
        ...filler('club'),
      ),
    }),
  );
  const { results } = await find(
    engine,
    { file: 'first.txt', range: cursor(0, 3) },
    { top: 2, scope: { kind: 'others' } },
  );
  expect(results.map(({ file, isVerse }) => [file, isVerse])).toEqual([
    ['second.txt', false],
    ['third.txt', false],
  ]);
});

// Se, in, et, non, ad and cum are in the Perseus Project's list of Latin stop words.
test.each([
  ['se quercus tollit in auras', 'in silvis se quercus agit', ['quercus'], 'quercus'],
  ['et in se quercus tollit', 'quercus stat et in se ruit', ['quercus'], 'quercus'],
  ['tollit se in auras quercus', 'flamma se in auras agit', ['auras', 'in', 'se'], '“se in auras”'],
  ['et tu', 'flamma et tu quercus', ['et', 'tu'], 'et and tu'],
  ['non cum se in te tollit', 'flamma non cum se in te agit', ['cum', 'in', 'non', 'se', 'te'], '“non cum se in te”'],
])('in a tiny corpus, stop words link “%s” to “%s” only within a phrase', async (target, source, marked, named) => {
  const engine = engineOn(
    folderOf({
      'a.tess': `<a 1>\t${target}\n`,
      'b.tess': `<b 1>\t${source}\n`,
      'metadata.csv': 'file,language\na.tess,la\nb.tess,la',
    }),
  );
  const [{ evidence }] = (await find(engine, { file: 'a.tess', locus: '1' })).results;
  expect(evidence.links.map(({ source }) => source.word).sort()).toEqual(marked);
  expect(evidence.kind).not.toBe('quotation');
  expect(evidence.summary).toBe(`shares ${named}`);
});
