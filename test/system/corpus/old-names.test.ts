import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../../support/corpus';
import { catalogueOfFolders } from '../../support/reading';

// Only Linux lets a name be other than Unicode. In ISO 8859-1, é is the byte E9.
test.runIf(process.platform === 'linux')('a file whose name is in an old encoding is named in Problems', async () => {
  const folder = folderOf({ 'a.txt': 'some words' });
  writeFileSync(Buffer.concat([Buffer.from(join(folder, 'caf')), Buffer.from([0xe9]), Buffer.from('.txt')]), 'text');
  expect(await catalogueOfFolders([folder])).toMatchObject({
    documents: [{ id: 'a.txt' }],
    problems: [expect.stringMatching(/^caf\ufffd.txt.*old encoding. Rename it/)],
  });
});
