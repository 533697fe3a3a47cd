import type { Call } from '../../context/call';
import { resolveSelection, type Selection } from '../../context/selection';
import { passageAt } from './anchor';
import { exportNotebook } from './export';
import { changeEntry, notebook, reattachEntry, removeEntry, saveParallel, verdicts } from './notebook';

export { fullCitation, linesOf, locusIn, withCitation } from './citation';
export { filtered, type EntryFilter } from './export';
export type { End } from './format';
export type { Changes, Writing } from './notebook';
export { entryFor, letters, type Pair, type PlacedEnd, type PlacedEntry, type Stretch } from './placed';
export type { Unsaved } from './texts';

export const notebookMethods = {
  /** The selected words, without markup and with their citation. */
  selectedPassage: async (call: Call, { selection }: { selection: Selection }) =>
    passageAt(resolveSelection(await call.corpus(), selection)),

  notebook,
  verdicts,
  saveParallel,
  changeEntry,
  removeEntry,
  reattachEntry,
  exportNotebook,
};
