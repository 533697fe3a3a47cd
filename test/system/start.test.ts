import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../support/corpus';

test('npm start says so when VS Code crashes, and how to use a browser', () => {
  const folder = folderOf({ code: '#!/bin/sh\nkill -KILL $$\n', 'code.cmd': '@exit /b 3\r\n' });
  chmodSync(join(folder, 'code'), 0o755);
  const env = { ...process.env, DISPLAY: ':0', LECTIO_EDITOR: '', PATH: folder + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/start.mjs', folder], { env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/did not start.*LECTIO_EDITOR=code-server/)]);
});
