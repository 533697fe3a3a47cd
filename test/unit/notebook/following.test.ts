import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { notebookOn } from '../../support/notebook';
import { POEMS, WAR } from '../../support/poems';

const PROEM = '<war 1.0>\tan old proem on the war\n';
const CODA = '<war 3.1>\tso ends the song\n';

/** The ash's line and the word “the” in it, as a search would have given them, and a way to see where they now are. */
async function found() {
  const poems = notebookOn(POEMS);
  const line = await poems.passage('war.tess', 3);
  const character = WAR.split('\n')[3].indexOf('the plain');
  const word = { ...line, range: { start: { line: 3, character }, end: { line: 3, character: character + 3 } } };
  const follow = (unsaved?) => poems.engine.call('followPlaces', { places: [line, word], unsaved });
  return { ...poems, line, follow };
}

describe('a place that was found earlier', () => {
  const above = WAR.replace('<war 1.4>', `${PROEM.repeat(9)}<war 1.4>`);
  test.each([
    ['lines above', PROEM + WAR],
    ['lines just above and far below', above + CODA],
    ['a word of its own line', PROEM + WAR.replace('ancient ash', 'old and mighty ash') + CODA],
    ['its line ends', (PROEM + WAR + CODA).replaceAll('\n', '\r\n')],
  ])('follows a change to %s, saved or not', async (_, edited) => {
    const { follow, after } = await found();
    const expected = [
      { citation: 'War 1.4', start: edited.indexOf('\t', edited.indexOf('<war 1.4>')) + 1 },
      { start: edited.indexOf('the plain'), end: edited.indexOf('the plain') + 3 },
    ];
    expect(await follow({ 'war.tess': edited })).toMatchObject(expected);
    await after({ 'war.tess': edited });
    expect(await follow()).toMatchObject(expected);
  });

  test('follows its file through a rename and then edits, and can still be searched for and accepted', async () => {
    const { engine, folder, line, passage, after } = await found();
    renameSync(join(folder, 'war.tess'), join(folder, 'strife.tess'));
    await after();
    await after({ 'strife.tess': PROEM + WAR });
    await after({ 'strife.tess': PROEM + WAR + CODA });
    const { file, digest, range } = line;
    const there = { file: 'strife.tess', line: 5, text: line.text };
    expect(await engine.call('selectedPassage', { selection: { file, digest, range } })).toMatchObject(there);
    const entry = await engine.call('saveParallel', {
      target: line,
      source: await passage('voyage.tess', 2),
      changes: {},
    });
    expect(entry.target.passage).toMatchObject(there);
    expect(await engine.call('followPlaces', { places: [{ file, digest }] })).toMatchObject([{ file: 'strife.tess' }]);
  });

  test('is lost, and never put on other words, when its line is cut', async () => {
    const { follow, after } = await found();
    await after({ 'war.tess': WAR.replace(/<war 1.4>.*\n/, '') });
    expect(await follow()).toEqual([null, null]);
  });

  test('stays with its edited file rather than pass to an untouched copy', async () => {
    const { follow, after } = await found();
    await after({ 'copy.tess': WAR, 'war.tess': PROEM + WAR });
    expect((await follow())[0]).toMatchObject({ file: 'war.tess', line: 5 });
  });
});
