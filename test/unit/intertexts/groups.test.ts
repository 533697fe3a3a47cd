import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/numeric/random';
import { engineOn, folderOf } from '../../support/corpus';

const poem = (...lines) => lines.map((text, i) => `<p 1.${i + 1}>\t${text}\n`).join('');
const random = seededRandom(5);
const some = (letters) => letters[Math.floor(random() * letters.length)];
const word = () => [0, 1].map(() => some('bdgklmnprtv') + some('aiou')).join('') + 'k';
const filler = (count) => Array.from({ length: count }, () => Array.from({ length: 6 }, word).join(' '));

/** Each work is a year, or null, and its lines. */
function library(works) {
  const entries = Object.entries(works);
  const rows = entries.map(([name, [year]]) => `${name}.tess,${name},Poet ${name},${year ?? ''},en`);
  const engine = engineOn(
    folderOf({
      ...Object.fromEntries(entries.map(([name, [, ...lines]]) => [`${name}.tess`, poem(...lines)])),
      'metadata.csv': ['file,title,author,year,language', ...rows].join('\n'),
    }),
  );
  const at = (name, locus) => ({ file: `${name}.tess`, locus });
  const find = (name, locus, options = {}) =>
    engine.call('findIntertexts', { selection: at(name, locus), wait: true, ...options });
  return { engine, at, find };
}

const HERRING = 'then silver herring glittered through black water';
const sea = library({
  elder: [1700, ...filler(4), HERRING, ...filler(4)],
  glossator: [1720, 'our poet writes', HERRING, 'and means the dawn'],
  middle: [1730, ...filler(4), 'the herring glittered like a coin', ...filler(4)],
  target: [1760, 'spears flashed as silver herring glittered once', ...filler(40), 'and spears flashed again'],
  imitator: [1800, ...filler(3), 'spears flashed as silver herring glittered once'],
  anthologist: [1850, 'spears flashed as silver herring glittered once', ...filler(3)],
  undated: [null, 'a silver herring lay upon the quay'],
});
const titlesIn = ({ results }, group) =>
  results.filter(({ relation, evidence }) => relation === group && evidence.links.length > 1).map(({ title }) => title);

test('sources, the same work, reception and works of unknown order are answered apart, in that order', async () => {
  const found = await sea.find('target', '1.1', { top: 2 });
  expect(found.groups.map(({ relation, works }) => [relation, works])).toEqual([
    ['sources', 3],
    ['sameWork', 1],
    ['reception', 2],
    ['unordered', 1],
  ]);
  expect(found.groups.flatMap(({ relation, count }) => Array(count).fill(relation))).toEqual(
    found.results.map(({ relation }) => relation),
  );
  expect(found.groups.map(({ start }) => found.results[start].title)).toEqual([
    'elder',
    'target',
    expect.stringMatching(/imitator|anthologist/),
    'undated',
  ]);
});

test('earlier means known to be earlier, and an undated text is told why it has none', async () => {
  const scope = { kind: 'earlier' };
  expect((await sea.find('target', '1.1', { scope })).groups.map(({ relation }) => relation)).toEqual(['sources']);
  expect(await sea.find('undated', '1.1', { scope })).toMatchObject({
    results: [],
    notes: [expect.stringContaining('This text has no date')],
  });
});

test('a commentary folds under the line that it quotes, but each quotation of the selection stands alone', async () => {
  const found = await sea.find('target', '1.1');
  expect(titlesIn(found, 'sources')).toEqual(['elder', 'middle']);
  expect(found.results[0].copies.map(({ title }) => title)).toEqual(['glossator']);
  expect(titlesIn(found, 'reception').sort()).toEqual(['anthologist', 'imitator']);
});

test('a source whose words a later source has too is marked as a window reference', async () => {
  const [elder, middle] = (await sea.find('target', '1.1')).results;
  expect(elder.through).toMatchObject({ title: 'middle', locus: '1.5' });
  expect(middle.through).toBeUndefined();
});

test('the apparatus has a line for each line, with the parallels that a search for it gives', async () => {
  const { lines } = await sea.engine.call('apparatus', { selection: sea.at('target', '1.1-42'), top: 1 });
  expect(lines.map(({ line }) => line)).toEqual(Array.from({ length: 42 }, (_, i) => i + 1));
  expect(lines[0]).toMatchObject({
    locus: '1.1',
    sources: [{ citation: 'elder 1.5' }],
    sameWork: [{ locus: '1.42' }],
    reception: [{ evidence: { kind: 'quotation' } }],
    unordered: [{ title: 'undated' }],
  });
});

test('a work that is often drawn on wins a tie and is named, but does not bury a quotation from another', async () => {
  const [model, stranger] = [filler(150), filler(150)];
  const borrowed = model.slice(0, 100).map((line) => `${line.split(' ').slice(0, 3).join(' ')} ${word()} ${word()}`);
  const [tie, quoted] = ['copper moon sleeping', 'gulls were dozing on the salted ropes'];
  const { engine, at, find } = library({
    another: [1700, ...stranger, tie, ...filler(20), quoted],
    model: [1700, ...model, tie, ...filler(20), 'salted gulls'],
    target: [1760, ...borrowed, ...filler(20), 'a copper moon', ...filler(20), quoted],
  });
  expect((await find('target', '1.121')).results.slice(0, 2).map(({ title }) => title)).toEqual(['model', 'another']);
  expect((await find('target', '1.142')).results[0].title).toBe('another');
  expect(await engine.call('drawsOn', { selection: at('target', '1.1') })).toMatchObject([{ title: 'model' }]);
});

test('a phrase that many authors use is common, one that two share is a quotation, and “a” is nothing', async () => {
  const [common, rare] = ['heard a great deal about', 'nobly save or meanly lose'];
  const { find } = library({
    ...Object.fromEntries(
      [...'abcdefg'].map((name) => [name, [1700, `${word()} ${common} ${word()}`, 'a', ...filler(9)]]),
    ),
    orator: [1700, `we shall ${rare} it`],
    target: [1760, `they ${common} railways`, ...filler(20), `you may ${rare} them`, ...filler(20), 'a'],
  });
  const best = async (locus) => (await find('target', locus)).results[0].evidence;
  expect(await best('1.1')).toMatchObject({ kind: 'common phrase', strength: null });
  expect(await best('1.22')).toMatchObject({ kind: 'quotation', strength: 'strong' });
  expect((await find('target', '1.43')).results.filter(({ evidence }) => evidence.strength)).toEqual([]);
});

test('a phrase that many authors have is a quotation if they go on alike, and common if each goes his own way', async () => {
  const [verse, commonplace] = ['in the beginning was', 'at the same time'];
  const { engine } = library(
    Object.fromEntries(
      [...'abcdefghi'].map((name) => [
        name,
        [null, `${word()} ${verse} the word and the word`, ...filler(9), `${word()} ${commonplace} ${word()}`],
      ]),
    ),
  );
  const best = async (text) => (await engine.call('findIntertexts', { selection: { text }, wait: true })).results[0];
  expect((await best(verse)).evidence).toMatchObject({ kind: 'quotation', strength: 'strong' });
  expect(await best(commonplace)).toMatchObject({ evidence: { kind: 'common phrase' }, copies: [] });
});

test('three words that prose quotes fold under their source, but a poet who takes them stands alone', async () => {
  const prose = `${filler(3).join(' ')} silver herring glittered ${filler(3).join(' ')}.`;
  const { engine } = library({
    elder: [1700, ...filler(20), HERRING],
    critic: [1720, prose, ...filler(40).map((line) => `${line} ${filler(6).join(' ')}.`)],
    poet: [1730, ...filler(20), 'where silver herring glittered long ago'],
  });
  const { results } = await engine.call('findIntertexts', { selection: { text: 'silver herring glittered' } });
  const quoting = results.filter(({ evidence }) => evidence.kind === 'quotation');
  expect(quoting.map(({ title, copies }) => [title, ...copies.map((copy) => copy.title)]).sort()).toEqual([
    ['elder', 'critic'],
    ['poet'],
  ]);
});

test('a phrase of stop words is found as it stands', async () => {
  const scattered = Array.from({ length: 30 }, () => `all ${word()} of it for`);
  const { engine } = library({
    many: [1700, ...scattered],
    one: [1700, ...filler(9), `${filler(1)[0]} for all of it`],
  });
  const { results } = await engine.call('findIntertexts', { selection: { text: 'for all of it' } });
  expect(results[0].title).toBe('one');
});

const typed = async (engine, text) =>
  (await engine.call('findIntertexts', { selection: { text }, wait: true })).results;

test('of the passages that have a whole phrase, the earliest comes first', async () => {
  const phrase = 'love conquers herring';
  const { engine } = library({
    anonymous: [null, ...filler(9), phrase],
    later: [1800, ...filler(20), `${phrase} ${word()} ${word()}`],
    origin: [1700, ...filler(9), `${filler(1)[0]} ${phrase}`],
  });
  const results = await typed(engine, phrase);
  expect(results.slice(0, 3).map(({ title }) => title)).toEqual(['origin', 'later', 'anonymous']);
  expect(results[0].evidence.summary).toBe(`shares “${phrase}”`);
});

test('a passage that has more of the selection than an earlier one is not folded under it', async () => {
  const opening = 'thank you kindly good night and god bless';
  const { engine } = library({
    elder: [1700, ...filler(9), `${opening} you`],
    younger: [1800, ...filler(9), `${opening} america`],
    atlas: [1600, ...filler(200).map((line) => `${line} america`)],
  });
  expect((await typed(engine, 'god bless america'))[0]).toMatchObject({
    title: 'younger',
    evidence: { kind: 'quotation' },
  });
});

test('a commonplace with a few ordinary words more is no quotation', async () => {
  const idiom = 'hands in his pockets';
  const before = ['put his', 'with his', 'thrust his', 'kept his', 'had his', 'both his', 'hid his', 'left his'];
  const { engine } = library({
    ...Object.fromEntries(
      before.map((words, i) => [`n${i}`, [1700, ...filler(9), `he ${words} ${idiom} ${word()}`, ...filler(9)]]),
    ),
    other: [1700, ...filler(30).map((line) => `he put ${line} put his ${word()}`)],
  });
  const [best] = await typed(engine, `then he put his ${idiom} and walked away`);
  expect(best).toMatchObject({ title: 'n0', evidence: { kind: expect.not.stringContaining('quotation') } });
});

test('prose draws on the work that it quotes, however seldom, and that work wins a tie', async () => {
  const [model, stranger] = [filler(150), filler(150)];
  const sentence = (words = '') => `${filler(3).join(' ')} ${words} ${filler(3).join(' ')}.`;
  const quoting = [10, 30, 50, 70, 90, 110].map((line) => sentence(model[line]));
  const { engine, at, find } = library({
    another: [1700, ...stranger, 'copper moon sleeping'],
    model: [1700, ...model, 'copper moon sleeping'],
    third: [1700, ...filler(200)],
    target: [1760, sentence('a copper moon'), ...Array.from({ length: 100 }, () => sentence()), ...quoting],
  });
  expect(await engine.call('drawsOn', { selection: at('target', '1.1') })).toMatchObject([
    { title: 'model', evidence: 'quotations', passages: 6 },
  ]);
  const { results } = await find('target', '1.1');
  expect(results.filter(({ text }) => text.includes('copper')).map(({ title }) => title)).toEqual(['model', 'another']);
});

test('in a long selection, a much-echoed line does not crowd out the others’ best sources', async () => {
  const famous = 'gulls were dozing on salted ropes';
  const pairs = Array.from({ length: 10 }, () => `${word()}s${word()} ${word()}s${word()}`);
  const apart = (texts) => texts.flatMap((text) => [...filler(6), `${word()} ${text} ${word()}`]);
  const { find } = library({
    model: [1700, ...apart(pairs)],
    admirer: [1700, ...apart(Array(30).fill(famous))],
    target: [1760, famous, ...pairs.map((pair) => `${pair} ${word()} ${word()}`)],
  });
  const { results, notes } = await find('target', '1.1-11', { top: 30, scope: { kind: 'earlier' } });
  expect(pairs.filter((pair) => !results.some(({ text }) => text.includes(pair)))).toEqual([]);
  expect(notes).toEqual([]);
  expect((await find('target', '1.1-11', { top: 5 })).notes).toEqual([expect.stringContaining('11 lines')]);
});

test('the earliest use of a phrase is found among thousands of later ones', async () => {
  const { engine } = library({
    later: [1800, ...Array.from({ length: 3200 }, () => `${word()} ${word()} copper moon ${word()}`)],
    origin: [1700, ...filler(9), `${word()} copper moon ${word()}`, ...filler(9)],
  });
  expect((await typed(engine, 'copper moon'))[0].title).toBe('origin');
});
