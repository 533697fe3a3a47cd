import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collectionOf, lineOf, scanOf, STORIES } from '../support/anthology';
import { useEditor } from '../support/editor-suite';
import { untitledPages } from '../support/untitled';

const scan = scanOf();
const text = collectionOf(STORIES.slice(0, 2).map((story) => ({ ...story, theme: story.theme + 10 })));
const editor = useEditor({ files: { 'coast.json': scan.json, 'tales.txt': text } });

async function split(file) {
  await editor.palette('Lectio: Split Anthology');
  await editor.pick(file);
  return editor.webview('.parts tbody tr');
}

const startsIn = (page) =>
  page.locator('.parts tr:not(.aside) input.number').evaluateAll((inputs) => inputs.map(({ value }) => Number(value)));

test('boundaries are dragged, removed and added; accepted stories become works, and stay', async () => {
  let page = await split('coast.json');
  expect(await startsIn(page)).toEqual(scan.starts);

  const rules = page.locator('.drawing').first().locator('[aria-label="rule"] line');
  await rules.nth(1).waitFor({ state: 'attached' });
  const [first, second] = [await rules.nth(0).boundingBox(), await rules.nth(1).boundingBox()];
  const pageWidth = (second.x - first.x) / (scan.starts[1] - scan.starts[0]);
  await editor.page.mouse.move(second.x + 1, second.y + 30);
  await editor.page.mouse.down();
  await editor.page.mouse.move(second.x + 2 * pageWidth, second.y + 30, { steps: 3 });
  await editor.page.mouse.up();
  await expect.poll(() => startsIn(page)).toEqual([7, 18, 28, 36]);
  await page.locator('.words', { hasText: 'Printed page 12' }).waitFor();

  await page.getByTitle('Remove the boundary at 28').click();
  await page.getByLabel('Show page').fill('41');
  await page.getByLabel('Show page').press('Enter');
  await page.getByRole('button', { name: 'Begin a story here' }).click();
  await page.getByLabel('Author of the part at 41').fill('Ann Reed');
  await page.getByRole('button', { name: 'Accept these stories' }).click();
  await editor.indexed(5);
  await page.getByText('4 stories accepted').waitFor();

  await editor.tidy();
  page = await split('coast.json');
  expect(await startsIn(page)).toEqual([7, 18, 36, 41]);
  expect(await page.getByLabel('Author of the part at 41').inputValue()).toBe('Ann Reed');
  expect(await page.getByLabel('Author of the part at 7').inputValue()).toBe('');
});

test('a full text takes its contents from a pasted table, which can be undone', async () => {
  const page = await split('tales.txt');
  await page.getByRole('button', { name: 'Import contents…' }).click();
  await page.locator('.importer textarea').fill('title,year\nA Winter Guest,1951');
  await page.getByRole('button', { name: 'Use these contents' }).click();
  const line = lineOf(text, 'A WINTER GUEST');
  await expect.poll(() => startsIn(page)).toEqual([line]);
  expect(await page.getByLabel(`Year of the part at ${line}`).inputValue()).toBe('1951');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => startsIn(page)).toEqual([1, line]);
  await page.getByText('2 stories in your saved draft').waitFor();

  // A mistyped line is refused, and the click that leaves a field is not lost.
  const start = page.getByLabel(`Start of the part at ${line}`);
  await start.fill(`${line}000`);
  await start.press('Enter');
  await expect.poll(() => start.evaluate((input) => input.validationMessage)).toMatch(/^Give a line from 1 to/);
  await start.fill(String(line));
  await page.getByLabel(`Title of the part at ${line}`).fill('The Lodger');
  await page.getByRole('button', { name: 'Accept these stories' }).click({ delay: 150 });
  await page.getByText('2 stories accepted').waitFor();

  await page.getByRole('button', { name: 'Back to Lectio’s proposal' }).click();
  await page.getByRole('button', { name: 'Keep my corrections' }).click();
  renameSync(join(editor.folder, 'tales.txt'), join(editor.folder, 'coast tales.txt'));
  await expect.poll(() => readFileSync(join(editor.folder, '.lectio/stories.json'), 'utf8')).toContain('coast tales');
  await page.getByLabel(`Year of the part at ${line}`).fill('1952');
  await page.getByLabel(`Year of the part at ${line}`).press('Enter');
  await expect.poll(() => readFileSync(join(editor.folder, '.lectio/stories.json'), 'utf8')).toMatch(/Lodger[^}]*1952/);
});

test('a correction that cannot be saved is kept and can be tried again; one made elsewhere is shown', async () => {
  await editor.tidy();
  const page = await split('coast.json');
  const [own, away] = ['.lectio', '.away'].map((name) => join(editor.folder, name));
  const saved = () => readFileSync(join(own, 'stories.json'), 'utf8');
  const author = page.getByLabel('Author of the part at 7');
  const credit = (name) => author.fill(name).then(() => author.press('Enter'));

  // Permissions mean nothing to an administrator, but nobody can save into a file.
  renameSync(own, away);
  editor.write({ '.lectio': '' });
  await credit('Tom Hale');
  await page.getByText(/Not saved.*untitled page/).waitFor();
  rmSync(own);
  renameSync(away, own);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByText('4 stories accepted').waitFor();
  expect(saved()).toContain('Tom Hale');

  editor.write({ '.lectio/stories.json': saved().replace('Tom Hale', 'Edith Gull') });
  await expect.poll(() => author.inputValue()).toBe('Edith Gull');

  const [kept] = await untitledPages(editor);
  await page.getByRole('button', { name: 'Import contents…' }).click();
  await page.locator('.importer textarea').fill(kept.split('Contents of coast.json:').at(-1));
  await page.getByRole('button', { name: 'Use these contents' }).click();
  await expect.poll(saved).toContain('Tom Hale');
  expect(await startsIn(page)).toEqual([7, 18, 36, 41]);
});
