import * as vscode from 'vscode';
import { messageOf, UserError } from '../../base/user-error';
import type { Evidence } from '../../features/intertexts/api';
import type { Changes, End, Judgement, Pair, PlacedEntry, Extent } from '../../features/notebook/api';
import { fileOf } from '../folders';
import { logFailure } from '../log';
import { rescue } from '../rescue';
import type { Services } from '../services';
import { held } from '../texts';
import { notebookChanged } from './changes';
import { pairLabel } from './wording';

/** A parallel as a search gives it; one linked by hand has no evidence. */
export interface Found extends Pair {
  evidence?: Pick<Evidence, 'kind' | 'summary'>;
}

/** The entries, or why the notebook cannot be read. */
export interface Contents {
  entries: PlacedEntry[];
  failure?: string;
}

const TYPING_PAUSE_MS = 700;

const heldPair = ({ target, source }: Pair<Extent>) => ({ target: held(target), source: held(source) });

/** The notebook as it stands in the texts that the editor shows, unsaved edits and all. */
export class Notebook {
  private loading?: Promise<Contents>;
  /** The last contents loaded, for callers that cannot await or must not start the engine. */
  last: Contents = { entries: [] };
  private typing?: NodeJS.Timeout;

  constructor(private readonly services: Services) {
    const textChanged = (document: vscode.TextDocument) => {
      if (!this.citedFiles().has(fileOf(document.uri))) return;
      this.loading = undefined;
      clearTimeout(this.typing);
      this.typing = setTimeout(() => services.corpus.isReady && void this.contents(), TYPING_PAUSE_MS);
    };
    services.context.subscriptions.push(
      services.corpus.onDidIndex(() => void this.reload()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => textChanged(document)),
      vscode.workspace.onDidCloseTextDocument(textChanged),
      { dispose: () => clearTimeout(this.typing) },
    );
  }

  contents(): Promise<Contents> {
    return this.loading ?? this.reload();
  }

  /** What the notebook says of each result, wherever edits have since moved it. */
  judgements(pairs: Pair<Extent>[]): Promise<Judgement[]> {
    const { call, texts } = this.services;
    return call('judgements', { pairs: pairs.map(heldPair), unsaved: texts.unsaved() });
  }

  /** Null where the changes say nothing of a result that has no entry. */
  async save(parallel: Found, changes: Changes): Promise<PlacedEntry | null> {
    const { evidence } = parallel;
    const saving = this.services.call('saveParallel', {
      ...heldPair(parallel),
      found: evidence && { kind: evidence.kind, summary: evidence.summary },
      changes,
      unsaved: this.services.texts.unsaved(),
    });
    return this.orRescue(saving, parallel, changes).finally(() => this.reload());
  }

  async change(entry: PlacedEntry, changes: Changes): Promise<void> {
    const saving = this.services.call('changeEntry', { id: entry.id, changes });
    await this.orRescue(saving, entry, changes).finally(() => this.reload());
  }

  async remove({ id, note, tags }: PlacedEntry): Promise<void> {
    await this.services.call('removeEntry', { id, was: { note, tags } }).finally(() => this.reload());
  }

  async reattach(id: string, end: End, passage: Extent): Promise<void> {
    await this.services.call('reattachEntry', {
      id,
      end,
      passage: held(passage),
      unsaved: this.services.texts.unsaved(),
    });
    await this.reload();
  }

  private async orRescue<Result>(
    saving: Promise<Result>,
    pair: Pair<{ citation: string }>,
    { note, tags }: Changes,
  ): Promise<Result> {
    try {
      return await saving;
    } catch (error) {
      const [subject, text] = note?.trim() ? ['Note on', note] : ['Tags of', tags?.join(', ')];
      if (!text?.trim()) throw error;
      throw await rescue.keep(error, `${subject} ${pairLabel(pair)}:`, text);
    }
  }

  private reload(): Promise<Contents> {
    const loading: Promise<Contents> = this.services
      .call('notebook', { unsaved: this.services.texts.unsaved() })
      .then(
        (entries): Contents => ({ entries }),
        (error): Contents => {
          if (!(error instanceof UserError)) logFailure(error);
          return { entries: [], failure: messageOf(error) };
        },
      )
      .then((contents) => {
        if (this.loading !== loading) return this.contents();
        const differs = JSON.stringify(contents) !== JSON.stringify(this.last);
        this.last = contents;
        if (differs) notebookChanged.fire();
        return contents;
      });
    return (this.loading = loading);
  }

  private citedFiles(): Set<string | undefined> {
    return new Set(this.last.entries.flatMap(({ target, source }) => [target.file, source.file]));
  }
}
