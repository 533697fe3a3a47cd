import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useEditor } from '../support/editor-suite';

const editor = useEditor({ files: { 'a.txt': 'Arma virumque cano Troiae qui primus ab oris\n' } });

test('picks up new and deleted files', async () => {
  editor.write({ 'more/b.txt': 'Bella per Emathios plus quam civilia campos\n' });
  await editor.indexed(2);
  rmSync(join(editor.folder, 'more'), { recursive: true });
  await editor.indexed(1);
  await expect.poll(() => editor.status().textContent()).toContain('1 work');
});
