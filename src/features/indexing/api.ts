import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { Settings, type SettingValues } from '../../context/settings';
import type { DocumentInfo, Problem } from '../../corpus/model';
import { overview } from './overview';

export type { Overview } from './overview';

export interface IndexSummary {
  works: number;
  words: number;
  fingerprint: string;
  problems: Problem[];
}

export const indexingMethods = {
  configure: ({ workspace }: Call, { settings }: { settings: SettingValues }): void => {
    workspace.settings = new Settings(settings);
  },

  indexFolder: ({ workspace }: Call, _: object) => workspace.indexFolder,

  expectEdit: ({ workspace, job }: Call, { file }: { file: string }) => workspace.expectEdit(file, job),

  /** Brings the index up to date with the folders. Give `edited`, as full paths, only if nothing else has changed. */
  async index({ workspace, job }: Call, { edited }: { edited?: string[] }): Promise<IndexSummary> {
    const { works, fingerprint, problems } = await workspace.update(job, edited);
    return { works: works.length, words: works.reduce((sum, work) => sum + work.words, 0), fingerprint, problems };
  },

  async documents(call: Call, { file }: { file?: string }): Promise<DocumentInfo[]> {
    return (await call.corpus()).documents
      .map(({ info }) => info)
      .filter((info) => file === undefined || info.file === file);
  },

  overview,

  provenance: (call: Call, { settings }: { settings: Record<string, unknown> }) => call.provenance(settings),

  /** What the reading view shows. */
  async documentText(call: Call, { id }: { id: string }): Promise<string> {
    const document = (await call.corpus()).document(id);
    if (!document) throw new UserError(`“${id}” is no longer in the corpus.`);
    return document.text();
  },
};
