import { expect, test } from 'vitest';
import { inNaturalOrder } from '../../../src/corpus/authors';
import { lifeLabel, writtenBetween } from '../../../src/corpus/dates';
import { ENGLISH } from '../../../src/corpus/metadata/canon/english';
import { GREEK } from '../../../src/corpus/metadata/canon/greek';
import { LATIN } from '../../../src/corpus/metadata/canon/latin';
import { bearersOf } from '../../../src/corpus/metadata/canon/canon';
import { areSameWork, otherNamesOf } from '../../../src/corpus/metadata/conventions';
import { catalogueOf } from '../../support/reading';

const texts = (...names) => Object.fromEntries(names.map((name) => [name, 'text']));
const headed = (fields) => `---\n${fields.join('\n')}\n---\ntext`;

test('canonical works are in order with no metadata, and none is given a year', async () => {
  const files = [
    'homer.iliad',
    'apollonius.argonautica',
    'catullus.carmina',
    'vergil.georgics',
    'vergil.aeneid',
    'ovid.metamorphoses',
    'lucan.bellum_civile',
    'statius.thebaid',
    'milton.paradise_lost',
  ].map((name) => `${name}.tess`);
  const { byId, documents } = await catalogueOf(texts(...files));
  const spans = files.map((file) => writtenBetween(byId[file]));
  for (let i = 1; i < spans.length; i++) expect(spans[i][0], files[i]).toBeGreaterThan(spans[i - 1][1]);
  expect(documents.filter(({ date }) => date)).toEqual([]);
  expect(lifeLabel(byId['vergil.aeneid.tess'])).toBe('70 BCE–19 BCE, conventional');
  expect(lifeLabel(byId['homer.iliad.tess'])).toMatch(/^active about/);
});

test('the scholar’s names, titles and dates stand, and the usual ones are still found', async () => {
  const { documents } = await catalogueOf({
    ...texts('a.txt', 'virgil.georgicon.tess'),
    'metadata.csv': 'file,author,title,birth,death\na.txt,P. Vergilius Maro,Aeneis,-71,-18',
  });
  expect(documents).toMatchObject([
    { authors: ['P. Vergilius Maro'], title: 'Aeneis', birth: -71, death: -18, convention: { life: null } },
    { authors: ['P. Vergilius Maro'], title: 'Georgics', birth: -71 },
  ]);
  expect(otherNamesOf(documents[0])).toEqual(expect.arrayContaining(['Aeneid', 'Virgil']));
});

test.each([
  ['pliny.letters.tess', 'Pliny the Younger', 61],
  ['pliny.naturalis_historia.tess', 'Pliny the Elder', 23],
  ['pliny.excerpts.tess', 'Pliny', null],
  ['seneca.suasoriae.tess', 'Seneca the Elder', -54],
  ['vergil_pseudo.culex.tess', 'Pseudo-Vergil', null],
  ['Eliot - Notes (1948).txt', 'Eliot', null],
  ['Homer - 2015 - Fibre optics.txt', 'Homer', null],
])('%s is by %s, born %s', async (file, author, birth) => {
  expect((await catalogueOf(texts(file))).documents).toMatchObject([{ authors: [author], birth }]);
});

test('a translation is the same work, without its author’s dates', async () => {
  const { documents } = await catalogueOf({
    'a.md': headed(['author: Virgil', 'title: The Aeneid', 'translator: Dryden, John']),
    'b.md': headed(['author: Virgil', 'title: Georgica']),
    'c.md': headed(['author: Publius Vergilius Maro', 'title: Aeneidos libri XII']),
  });
  const [translation, georgics, aeneid] = documents;
  expect([areSameWork(translation, aeneid), areSameWork(georgics, aeneid)]).toEqual([true, false]);
  expect(translation).toMatchObject({ translators: ['John Dryden'], birth: null });
  expect(writtenBetween(translation)[1]).toBeGreaterThan(2000);
});

test('every listed author is found by their usual name, and has possible dates', () => {
  for (const [, name] of [GREEK, LATIN, ENGLISH].join('').matchAll(/^(\S[^;|]*?)(?:;| \|)/gm)) {
    const sure = bearersOf(name).filter(({ isDoubtful }) => !isDoubtful);
    expect(sure.length, name).toBe(1);
    const { life, active, works } = sure[0].author;
    const spans = [life, active, ...Array.from(works.values(), ({ work }) => work.written)].filter(Boolean);
    for (const [from, to] of spans) expect(from <= to && from >= (life?.[0] ?? -800), name).toBe(true);
  }
});

test.each([
  ['Wells, H. G. (Herbert George)', 'H. G. Wells'],
  ['King, Martin Luther, Jr.', 'Martin Luther King Jr.'],
  ['Ward, Humphry, Mrs.', 'Mrs. Humphry Ward'],
  ['Byron, George Gordon Byron, Baron', 'George Gordon Byron'],
  ['George Gordon, Lord Byron', 'George Gordon, Lord Byron'],
  ['University of California, Berkeley', 'University of California, Berkeley'],
])('%s is shown as %s', (filed, shown) => expect(inNaturalOrder(filed)).toBe(shown));

test('authors are in one form: as they are spoken, unless the scholar files them by surname', async () => {
  const files = { ...texts('a.txt', 'b.txt', 'Tom Hale - Odes (1900).txt') };
  const shown = async (rows) =>
    (await catalogueOf({ ...files, 'metadata.csv': `file;author\n${rows}` })).documents.flatMap(
      ({ authors }) => authors,
    );
  expect(await shown('a.txt;Reed, Ann')).toEqual(['Tom Hale', 'Ann Reed']);
  expect(await shown('a.txt;Reed, Ann\nb.txt;Dale, Sue')).toEqual(['Hale, Tom', 'Reed, Ann', 'Dale, Sue']);
});
