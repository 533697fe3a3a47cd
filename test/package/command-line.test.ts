import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderOf } from '../support/corpus';
import { copyOfSources, copyWithPackages, shell } from '../support/package';

async function expectToRunWhenInstalledFrom(source: string) {
  const user = folderOf({
    'package.json': '{}',
    'texts/aeneid.txt': 'Arma virumque cano, Troiae qui primus ab oris\n',
  });
  await shell(`npm install --prefer-offline --no-audit --no-fund "${source}"`, user);
  const { documents } = JSON.parse(await shell('npx --no -- lectio index texts --index index --json', user));
  expect(documents.map(({ file }) => file)).toEqual(['aeneid.txt']);
  expect(readdirSync(join(user, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['lectio']);
}

test('the command line runs when installed from npm pack', async () => {
  const copy = copyWithPackages();
  await shell('npm pack', copy);
  await expectToRunWhenInstalledFrom(
    join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz'))!,
    ),
  );
});

test('the command line runs when installed from a git URL', { timeout: 400_000 }, async () => {
  const copy = copyOfSources();
  await shell(
    'git init && git add . && git -c user.name=Test -c user.email=test@example.com commit --no-gpg-sign -m Test',
    copy,
  );
  await expectToRunWhenInstalledFrom(`git+${pathToFileURL(copy)}`);
});
