import type { Call } from '../../context/call';
import { resolveSelection, type Selection } from '../../context/selection';
import { exportApparatus } from './export/apparatus';
import { exportNotebook } from './export/notebook';
import { changeEntry, judgements, notebook, reattachEntry, removeEntry, saveParallel } from './notebook';
import { digestAt, followPlaces } from './places';
import { passageAt } from './quoting';

export { fullCitation, linesOf, locusIn, withCitation } from './citation';
export type { ApparatusFormat } from './export/apparatus';
export { filtered, type EntryFilter } from './export/notebook';
export type { End, Verdict } from './format';
export type { Changes, Judgement, Writing } from './notebook';
export type { Pair, PlacedEnd, PlacedEntry } from './placed';
export type { Held } from './places';
export { entryCovering, entryFor, type Extent } from './same-parallel';
export type { Unsaved } from '../../context/anchor/texts';

export const notebookMethods = {
  /** The selected words, without markup and with their citation. */
  selectedPassage: async (call: Call, { selection }: { selection: Selection }) =>
    passageAt(resolveSelection(await call.corpus(), selection)),
  followPlaces,
  digestAt,

  notebook,
  judgements,
  saveParallel,
  changeEntry,
  removeEntry,
  reattachEntry,
  exportNotebook,
  exportApparatus,
};
