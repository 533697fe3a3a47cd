import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { cacheFolder } from '../base/cache-folder';
import { digest } from '../base/digest';
import type { Job, Threads } from '../base/job';
import { threadsOf } from '../base/threads';
import { surveyFolders, type Survey } from '../corpus/survey';
import { Corpus } from '../store/corpus';
import { CorpusMemory } from '../store/corpus-memory';
import { forgetLostCorpora, indexFolderIn } from '../store/index-cache';
import { IndexFolder } from '../store/index-folder';
import { KeptCatalogue } from '../store/kept-catalogue';
import { ModelStore } from '../store/models';
import { ShardFolder } from '../store/shard-folder';
import { keepReplaced } from './anchor/versions';
import { Renames } from './renames/renames';
import { Settings, type SettingValues } from './settings';

export interface WorkspaceOptions {
  /** The corpus's folders. The scholar's own files are kept in the first. */
  roots: string[];
  settings: SettingValues;
  /** Where the built engine is. */
  distFolder: string;
  indexFolder?: string;
}

const INDEXES = join(cacheFolder, 'index');
const MOST_LOOKS = 3;

/** The folders that are open, and their index. */
export class Workspace {
  readonly roots: string[];
  readonly indexFolder: string;
  readonly models: ModelStore;
  readonly renames: Renames;
  settings: Settings;
  private readonly distFolder: string;
  private readonly shards: ShardFolder;
  private readonly memory: CorpusMemory;
  private readonly catalogue: KeptCatalogue;
  /** Of the last update, if that finished. */
  private survey?: Survey;
  private last?: Corpus;
  private latest?: Promise<Corpus>;

  constructor({ roots, settings, distFolder, indexFolder }: WorkspaceOptions) {
    this.roots = roots;
    this.settings = new Settings(settings);
    this.distFolder = distFolder;
    this.indexFolder = indexFolder ?? indexFolderIn(INDEXES, roots);
    // Any change to the code that reads and tokenizes makes a new version, with no number to remember to raise.
    const code = digest(readFileSync(join(distFolder, 'workers', 'indexing.js')));
    const folder = new IndexFolder(this.indexFolder, digest(`${version} ${code}`));
    this.shards = new ShardFolder(folder, threadsOf(distFolder, 'indexing', { keepOne: true }));
    this.renames = new Renames(roots, this.indexFolder);
    this.models = new ModelStore(folder);
    this.catalogue = new KeptCatalogue(this.models, () => digest(readFileSync(join(distFolder, 'engine.js'))));
    this.memory = new CorpusMemory(this.models);
    // Tidying the cache is never a reason to fail.
    if (!indexFolder) forgetLostCorpora(INDEXES, roots).catch(() => {});
  }

  threads<Api>(name: string): Threads<Api> {
    return threadsOf(this.distFolder, name);
  }

  /** Looks at the folders again, or only at the files `edited`, and indexes what has changed. Updates take turns. */
  update(job: Job, edited?: string[]): Promise<Corpus> {
    const run = async () => {
      const lastSurvey = this.survey;
      this.survey = undefined;
      job.signal.throwIfAborted();
      const indexed = await this.index(job, lastSurvey, edited);
      const { shards, problem, ...rest } = await this.renames.follow(indexed, this.settings, (last) =>
        this.index(job, last),
      );
      // A rename that could not be followed is tried again from a new survey.
      const survey = problem ? { ...rest.survey, problems: [...rest.survey.problems, problem] } : rest.survey;
      if (!problem) this.survey = survey;
      if (this.last?.isOf(shards, survey)) return this.last;
      if (!this.last) await this.memory.restore(shards);
      const corpus = this.last
        ? new Corpus(shards, survey, this.memory)
        : await this.catalogue.open(shards, survey, this.memory);
      // Saving a note changes no text, and must not cost what has been worked out about the corpus.
      if (this.last?.equals(corpus)) return this.last;
      if (this.last) keepReplaced(this.last, corpus);
      this.last = corpus;
      return this.last;
    };
    return (this.latest = this.latest ? this.latest.then(run, run) : run());
  }

  /** The corpus once the updates under way have finished, so that no answer is stale. */
  async corpus(job: Job): Promise<Corpus> {
    const awaited = this.latest ?? this.update(job);
    try {
      return await job.unlessCancelled(awaited);
    } catch {
      job.signal.throwIfAborted();
      // Someone else's update was cancelled or failed: this call makes its own.
      return this.latest === awaited ? this.update(job) : this.corpus(job);
    }
  }

  /** Gets ready to index a file quickly once it is saved. */
  async expectEdit(file: string, job: Job): Promise<void> {
    await this.shards.warmUp(file, (await this.corpus(job)).survey.files, job);
  }

  /** Files may change during a long indexing, so it ends with another look at them. */
  private async index(job: Job, survey?: Survey, edited?: string[]) {
    for (let looks = 1; ; looks++) {
      survey = await surveyFolders(this.roots, this.settings.values['files.exclude'], {
        last: survey,
        edited: looks === 1 ? edited : undefined,
        recall: this.catalogue.recall,
      });
      const { shards, built } = await this.shards.update(survey.files, job);
      if (built <= 1 || looks === MOST_LOOKS) return { shards, survey };
    }
  }
}
