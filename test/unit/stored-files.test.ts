import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SHIPPED_WEIGHTS, weightsIn } from '../../src/features/anthologies/model/weights';
import { engineOn, folderOf } from '../support/corpus';
import { storedTexts } from '../support/stored-texts';
import { topicOf } from '../support/themes';

// Each release's own engine wrote these files. What is expected below is what was selected and typed then.
const RELEASES = 'test/fixtures/formats/releases';
const PLACES = { 'metadata.csv': '.', 'settings.json': '.vscode' };

describe.each(readdirSync(RELEASES))('what %s stored', (release) => {
  const stored = Object.fromEntries(
    readdirSync(join(RELEASES, release)).map((name) => [
      `${PLACES[name] ?? '.lectio'}/${name}`,
      readFileSync(join(RELEASES, release, name), 'utf8'),
    ]),
  );
  const settings = JSON.parse(stored['.vscode/settings.json']);
  const folder = folderOf({ ...storedTexts(), ...stored });
  const engine = engineOn(folder, settings);

  test('opens without a problem, and is not rewritten', async () => {
    expect((await engine.call('index', {})).problems).toEqual([]);
    await engine.call('notebook', {});
    for (const [file, content] of Object.entries(stored))
      expect(readFileSync(join(folder, file), 'utf8')).toBe(content);
  });

  test('the notebook has every parallel at its words, with its verdict, note and tags', async () => {
    const entries = (await engine.call('notebook', {})).map(({ target, source, verdict, note, tags }) => [
      ...[target, source].map(({ passage, remark }) => remark ?? passage.text.replace(/\s+/g, ' ')),
      verdict,
      note,
      ...tags,
    ]);
    expect(entries.sort()).toEqual([
      [
        'Hélène didn’t lov’d the quay, and said so to the harbour-master,',
        'The boats came in before the rain.',
        'rejected',
        '',
      ],
      ['Your ladder is lost.', expect.stringMatching(/^Then kebanu .* lipavu it$/), 'accepted', '', 'ladders'],
      [
        'an ancient ash tree trembles on the plain,',
        'an ancient ash tree trembles on the ridge',
        'accepted',
        'The tree is “Magnus”.\nSee below.',
        'trees',
        'simile',
      ],
      ['ventusque ferebat ad oras, et re[gi]na jacet', 'δ᾽ ἄνεμος ἔφερε τὴν ναῦν', 'accepted', 'ἄνεμος'],
    ]);
  });

  test('the metadata holds', async () => {
    const documents = Object.fromEntries((await engine.call('documents', {})).map((each) => [each.id, each]));
    expect(documents).toMatchObject({
      'voyage.tess': { title: 'The Voyage', authors: [expect.stringMatching(/Elder/)], date: { year: 1700 } },
      'war.tess': { columns: { genre: '=epic; "late"' } },
      'latin/navis.tess': { language: 'la', date: { year: -19 } },
      'Hélène.txt': { authors: ['Zoë Marsh'] },
    });
  });

  test.each([
    ['coast.json', [7, 16, 28, 36]],
    ['tales.txt', [1, 274, 637, 880]],
  ])('%s has its stories', async (file, starts) => {
    const { parts, state } = await engine.call('anthology', { file });
    expect([state, parts.map(({ start }) => start)]).toEqual(['accepted', starts]);
    expect(parts).toMatchObject([
      { title: 'The Salt Road', authors: ['Ann Reed'], year: 1951, sameStory: 'the-salt-road' },
      { title: 'A Winter Guest' },
      { title: 'Lamp of the Ferry' },
      { title: 'Harvest', setAside: true },
    ]);
  });

  test('every story weight is still that of a cue', async () => {
    const { weights } = JSON.parse(stored['.lectio/story-weights.json']);
    expect(await weightsIn(folder)).toMatchObject({ volumes: 1, weights });
    expect(Object.keys(SHIPPED_WEIGHTS)).toEqual(expect.arrayContaining(Object.keys(weights)));
  });

  test('the topics have their names, and lack the stop word and the ignored word', async () => {
    const { topics } = await engine.call('topics', {});
    expect(['railway', 'sea'].map((theme) => topicOf(topics, theme).name)).toEqual(['Railways', 'La mer']);
    const words = topics.flatMap((topic) => topic.words);
    expect(words).toContain('track');
    expect(words.filter((word) => /^(tunnel|steam)$/.test(word))).toEqual([]);
  });

  test('the settings are still offered, and the filter holds', async () => {
    const { configuration } = JSON.parse(readFileSync('package.json', 'utf8')).contributes;
    const offered = Object.assign({}, ...[configuration].flat().map(({ properties }) => properties));
    for (const [name, value] of Object.entries(settings)) expect(offered[name].enum ?? [value]).toContain(value);
    // Two of the three writers, in 29 years.
    expect((await engine.call('countWorks', {})).chosen).toBe(58);
  });
});
