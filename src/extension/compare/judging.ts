import * as vscode from 'vscode';
import type { Changes, Pair } from '../../features/notebook/api';
import type { Found, Notebook } from '../notebook/notebook';

/** What the side-by-side reader may ask of the notebook. */
export const judgingActions = (notebook: Notebook) => ({
  /** For each parallel, wherever edits have moved it: its verdict, and its own entry's note and tags. */
  judgements: async (pairs: Pair[]) =>
    (await notebook.judgements(pairs)).map(({ verdict, entry }) => ({
      verdict,
      hasEntry: entry !== null,
      note: entry?.note ?? '',
      tags: entry?.tags ?? [],
    })),

  save: async ({ parallel, changes }: { parallel: Found; changes: Changes }) =>
    void (await notebook.save(parallel, changes)),
  remove: (parallel: Found) => vscode.commands.executeCommand<void>('lectio.removeParallel', parallel),
  copyWithCitation: (parallel: Found) => vscode.commands.executeCommand<void>('lectio.copyWithCitation', parallel),
  exportNotebook: () => vscode.commands.executeCommand<void>('lectio.exportNotebook'),
});

export type JudgingActions = ReturnType<typeof judgingActions>;
