import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';
import { catalogueOf } from '../../support/reading';

const texts = (names) => Object.fromEntries(names.map((name) => [/\.\w+$/.test(name) ? name : `${name}.txt`, 'text']));
const said = ({ authors, title, date }) => [authors.join(), title, date?.year ?? ''].join('|');

/** What the first of a folder's names says. */
async function reading(...names) {
  const files = texts(names);
  return said((await catalogueOf(files)).byId[Object.keys(files)[0]]);
}

test.each([
  ['a/Dickens_Bleak_House_1853', 'Dickens|Bleak House|1853'],
  ['Anon_Clara_1864', '|Clara|1864'],
  ['Jane Austen - Emma (1815)', 'Jane Austen|Emma|1815'],
  ['cicero_pseudo.in_sallustium.part.2.tess', 'Pseudo-Cicero|In Sallustium|'],
  ['Pride_and_Prejudice_1813', '|Pride and Prejudice|1813'],
  ['1862 Lincoln', '|Lincoln|1862'],
  ['Address_1862-12-01', '|Address|1862'],
  ['Moby_Dick_1851', '|Moby Dick|1851'],
  ['Reed et al. - 2019 - On Rivers', 'Reed|On Rivers|2019'],
  ['The Raven - Edgar Allan Poe', 'Edgar Allan Poe|The Raven|'],
  ['Tarkington - Alice Adams', 'Tarkington|Alice Adams|'],
  ['Daisy Miller - Henry James', 'Henry James|Daisy Miller|'],
  ['Orwell - 1984 - Chapter 1', 'Orwell|1984 - Chapter 1|'],
  ['Pliny the Younger - Letters', 'Pliny the Younger|Letters|'],
  ['Hamlet - Act 1', '|Hamlet - Act 1|'],
  ['Persuasion - Copy', '|Persuasion - Copy|'],
  ['The Waste Land - Poetry Foundation', '|The Waste Land - Poetry Foundation|'],
  ['doc_1834', '|doc 1834|'],
  ['Dickinson_1129', '|Dickinson 1129|'],
  ['the_part_i_played', '|the part i played|'],
])('%s, by itself', async (name, expected) => expect(await reading(name)).toBe(expected));

test.each([
  ['Lyall|Donovan|', 'Lyall_Donovan', 'Lyall_Derrick', 'Yonge_Heir', 'Yonge_Heartsease'],
  ['Lyall|Donovan|1882', 'Lyall_Donovan_1882', 'Austen_Emma_1815', 'Dickens_Bleak_House_1853'],
  ['|Moby Dick|1851', 'Moby_Dick_1851', 'Jane_Eyre_1847', 'Vanity_Fair_1848', 'Bleak_House_1853', 'Emma_1815'],
  ['|Little Women|1868', 'Little_Women_1868', 'Little_Dorrit_1857', 'King_Lear_1606', 'King_John_1596'],
  ['|Homily Advent|1702', 'Homily_Advent_1702', 'Homily_Easter_1711', 'Homily_Lent_1725'],
  ['|Homily Advent|1702', 'a/Homily_Advent_1702', 'b/Austen_Emma_1815', 'b/Dickens_Bleak_House_1853'],
  ['Edna Lyall|Donovan|', 'Donovan - Edna Lyall', 'Emma - Jane Austen', 'Dracula - Bram Stoker'],
  ['Edna Lyall|Donovan|', 'Donovan - Edna Lyall', 'Derrick - Edna Lyall', 'Moths - Ouida', 'Puck - Ouida'],
  ['Tomalin|Jane Austen|1997', 'Tomalin - 1997 - Jane Austen', 'Lee - 1996 - Virginia Woolf'],
  ['|Speech|1901', 'Speech_1901', 'Speech_1902', 'Speech_1903'],
  ['|Reed 1763|', 'Reed_1763', 'Reed_254', 'Reed_1000'],
  ['|wsj 1851|', 'wsj_1851', 'wsj_1850', 'wsj_2950'],
  ['|1661 Holmes|', '1661 Holmes', '2701 Whale', '345 Dracula'],
  ['Milton|Lycidas|1637', 'Milton_Lycidas_1637', 'Shakespeare_Richard_3', 'Shakespeare_Henry_5'],
])('a folder’s names are one pattern: %s of %s', async (expected, ...names) =>
  expect(await reading(...names)).toBe(expected),
);

test('the pattern is reported, and one choice corrects the whole folder until it is taken back', async () => {
  const engine = engineOn(folderOf(texts(['Lyall_Donovan_1882', 'Lyall_Derrick_1889', 'other/Speech_1901'])));
  const state = async () => (await engine.call('index', {}), (await engine.call('documents', {})).map(said));
  const before = await state();
  expect(before[0]).toBe('|Lyall Derrick|1889');
  expect(await engine.call('namings', {})).toMatchObject([{ label: 'Title, Year', files: 3, folders: ['.', 'other'] }]);
  expect(await engine.call('nameReadings', { folders: ['.'] })).toContainEqual(
    expect.objectContaining({ label: 'Author, Title', reading: 'Author: Lyall · Title: Derrick 1889' }),
  );

  await engine.call('chooseNamePattern', { folders: ['.'], pattern: { author: 'first', year: true } });
  expect(await state()).toEqual(['Lyall|Derrick|1889', 'Lyall|Donovan|1882', '|Speech|1901']);
  await engine.call('chooseNamePattern', { folders: ['.'] });
  expect(await state()).toEqual(before);
});

test('version 1 of the saved choices opens', async () => {
  const { documents } = await catalogueOf({
    ...texts(['Dickinson_1763', 'notes']),
    '.lectio/file-names.json': readFileSync('test/fixtures/formats/file-names-1.json'),
  });
  expect(documents.map(said)).toEqual(['Dickinson|Dickinson 1763|', '|notes|']);
});
