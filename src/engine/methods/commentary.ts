import { passageAt } from '../../intertexts/notebook/anchor';
import type { Call } from '../call';
import { comparableWorks, mappedComparison } from '../commentary/comparison';
import { concordance, concordanceTable, type ConcordanceQuery } from '../commentary/concordance';
import { changeEntry, notebook, reattachEntry, removeEntry, saveParallel, verdicts } from '../commentary/notebook';
import { exportNotebook } from '../commentary/notebook-export';
import { passagesIn, surroundings } from '../commentary/reading';
import { resolveSelection, type Selection } from '../selection';

export const commentaryMethods = {
  concordance,
  concordanceTable: async (call: Call, query: ConcordanceQuery) => concordanceTable(await concordance(call, query)),

  /** The selected words, without markup and with their citation. */
  async selectedPassage(call: Call, { selection }: { selection: Selection }) {
    const selected = resolveSelection(await call.corpus(), selection);
    const passage = passageAt(selected);
    const words = passage.text.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, '');
    return { ...passage, words, language: selected.document.info.language };
  },

  notebook,
  verdicts,
  saveParallel,
  changeEntry,
  removeEntry,
  reattachEntry,
  exportNotebook,

  passagesIn,
  surroundings,
  comparableWorks,
  mappedComparison,
};
