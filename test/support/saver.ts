// A process that saves one kind of file again and again, and prints the number of each save that has returned.
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { weightsFile } from '../../src/features/anthologies/model/weights';
import { saveEdits } from '../../src/corpus/metadata/edit';
import { saveWhole } from '../../src/base/save';
import { storiesFile } from '../../src/corpus/stories/saved';
import { updateUserFile } from '../../src/corpus/user-file';
import { stopListFile } from '../../src/context/stop-words';
import { NOTEBOOK } from '../../src/features/notebook/format';
import { TOPIC_NAMES } from '../../src/models/topics/names';

const [root, kind, writer, count, user] = process.argv.slice(2);
const PADDING = 'x'.repeat(3000);
const adding = (file, list, itemOf) => (mark) =>
  updateUserFile(root, file, (content) => ({ ...content, [list]: [...content[list], itemOf(mark, content)] }));

const SAVES = {
  notebook: adding(NOTEBOOK, 'entries', (id, { entries }) => ({ ...entries[0], id, note: PADDING })),
  stories: adding(storiesFile, 'volumes', (file) => ({ file, parts: [{ title: PADDING }] })),
  names: adding(TOPIC_NAMES, 'names', (name) => ({ name, language: 'en', model: PADDING, topic: 0, words: [] })),
  weights: (mark) =>
    updateUserFile(root, weightsFile, ({ weights }) => ({ volumes: 1, weights: { ...weights, [mark + PADDING]: 1 } })),
  metadata: (file) => saveEdits(join(root, 'metadata.csv'), [{ cells: { file, title: PADDING } }]),
  stopWords: () => stopListFile({ workspace: { roots: [root] } }, 'la'),
  export: (mark) => saveWhole(join(root, 'report.csv'), `${PADDING.repeat(100)}${mark}`),
};

async function main() {
  if (user) process.setuid(Number(user));
  for (let save = 0; save < Number(count); save++) {
    await SAVES[kind](`<${writer} ${save}>`);
    writeSync(1, `<${writer} ${save}>\n`);
  }
}
main().catch((error) => void writeSync(1, `${error.name}: ${error.message}\n`));
