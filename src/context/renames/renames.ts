import { messageOf, UserError } from '../../base/user-error';
import { counted } from '../../base/wording';
import type { Problem } from '../../corpus/model';
import type { Survey } from '../../corpus/survey';
import type { Shard } from '../../store/shard-folder';
import type { Settings } from '../settings';
import { FILTER, renamedFilter, saveRenamedFilter } from './filter';
import { planRenames, renameVolumes } from './follow';
import { KnownFiles } from './known-files';

export interface Indexed {
  shards: Shard[];
  survey: Survey;
}

export interface RenameNotice {
  message: string;
  /** The filter as it must now be, if it named what was renamed. */
  filter?: string[];
  isWarning?: boolean;
}

const headersIn = (shards: Shard[]) =>
  shards.flatMap(({ header }) => header.sections.flatMap(({ documents }) => documents.map((each) => each.header)));

const exchangeOf = ([first, second, ...others]: string[]) =>
  `${first}${others.length ? `, ${second} and ${counted(others.length, 'other file')}` : ` and ${second}`} have exchanged names. ` +
  'Authors, titles and dates have stayed with the names, so check them in your metadata table.';

/** Notices renames, whoever made them and whenever, and has the scholar's own files follow. */
export class Renames {
  private readonly known: KnownFiles;
  /** Since the engine started. */
  private readonly seen = new Map<string, string>();
  private notice?: RenameNotice;

  constructor(
    private readonly roots: string[],
    indexFolder: string,
  ) {
    this.known = new KnownFiles(indexFolder, roots);
  }

  /** What a file that has gone is now called, for a panel that is open on it. */
  newNameOf(file: string): string | undefined {
    return this.seen.get(file);
  }

  /** What was last changed for a rename, once. */
  takeNotice(): RenameNotice | undefined {
    const { notice } = this;
    this.notice = undefined;
    return notice;
  }

  /** The index once any renames have been followed, and why if they cannot be yet. */
  async follow(
    indexed: Indexed,
    settings: Settings,
    reindex: (last: Survey) => Promise<Indexed>,
  ): Promise<Indexed & { problem?: Problem }> {
    let file = '';
    const changed: string[] = [];
    const reindexAfter = async (saving: Promise<string[]>) => {
      const files = await saving;
      if (files.length) indexed = await reindex(indexed.survey);
      changed.unshift(...files);
    };
    try {
      const exchanged = await this.known.onRenames(indexed.shards, indexed.survey.listing, async (renames) => {
        [file] = renames.values();
        for (const [from, to] of this.seen) this.seen.set(from, renames.get(to) ?? to);
        for (const [from, to] of renames) this.seen.set(from, to).delete(to);
        // A volume's stories must be back before their own rows can be found.
        await reindexAfter(renameVolumes(this.roots[0], renames));
        const { newNames, save } = await planRenames(this.roots, renames, indexed.survey, headersIn(indexed.shards));
        // In place, since calls that are waiting for this update already hold these settings.
        const filter = renamedFilter(settings.values, newNames);
        if (filter) settings.values[FILTER] = filter;
        changed.push(...(await saveRenamedFilter(this.roots[0], newNames)));
        await reindexAfter(save());
        const names = renames.size > 1 ? `the new names of ${counted(renames.size, 'file')}` : `the new name ${file}`;
        if (changed.length || filter)
          this.notice = { message: `Lectio has put ${names} into ${changed.join(' and ') || 'the filter'}.`, filter };
      });
      if (exchanged.length && indexed.survey.tables().files.length)
        this.notice = { ...this.notice, message: exchangeOf(exchanged), isWarning: true };
      return indexed;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const message = `This file was renamed, but its metadata cannot follow yet. ${messageOf(error)}`;
      return { ...indexed, problem: { file, line: null, message } };
    }
  }
}
