import { expect, test } from 'vitest';
import { engineOn, folderOf } from '../../support/corpus';

test('the Corpus view files ancient authors by the whole name, and later ones by surname', async () => {
  const authors = ['Valerius Flaccus', 'Silius Italicus', 'Jane Austen', 'Horace', 'Mary Shelley', 'Ann Other'];
  const engine = engineOn(
    folderOf(Object.fromEntries(authors.map((author, at) => [`${at}.md`, `---\nauthor: ${author}\n---\nSome words.`]))),
  );
  const shelves = await engine.call('catalogue', { by: 'author' });
  expect(shelves.filter(({ isLack }) => !isLack).map(({ label }) => label)).toEqual([
    'Jane Austen',
    'Horace',
    'Ann Other',
    'Mary Shelley',
    'Silius Italicus',
    'Valerius Flaccus',
  ]);
});
