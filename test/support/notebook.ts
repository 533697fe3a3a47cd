import { engineOn, folderOf, writeFiles } from './corpus';

/** A folder of texts, with what a test of its notebook needs. Lines count from 0. */
export function notebookOn(files) {
  const folder = folderOf(files);
  const engine = engineOn(folder);
  const passage = (file, line, lastLine = line, unsavedText?) => {
    const range = { start: { line, character: 0 }, end: { line: lastLine, character: 9999 } };
    return engine.call('selectedPassage', { selection: { file, range, unsavedText } });
  };
  return {
    folder,
    engine,
    passage,
    async link([targetFile, ...targetLines], [sourceFile, ...sourceLines], changes = {}, found?) {
      const [target, source] = [await passage(targetFile, ...targetLines), await passage(sourceFile, ...sourceLines)];
      return engine.call('saveParallel', { target, source, changes, found });
    },
    /** The entries once these files have been written and indexed. */
    async after(changed = {}) {
      writeFiles(folder, changed);
      await engine.call('index', {});
      return engine.call('notebook', {});
    },
  };
}
