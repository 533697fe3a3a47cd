import { version } from '../../package.json';
import type { Job } from '../base/job';
import { UserError } from '../base/user-error';
import { subcorpusTest } from '../corpus/filter';
import { profileOf } from '../language/languages';
import { compareText } from '../language/span';
import type { Corpus } from '../store/corpus';
import type { Work } from '../store/works';
import type { Settings } from './settings';
import type { Workspace } from './workspace';

/** What it takes to repeat a result. Every report and export carries it. */
export interface Provenance {
  version: string;
  seed: number;
  corpus: string;
  subcorpus: string[];
  settings: Record<string, unknown>;
}

export interface LanguageShare {
  language: string;
  name: string;
  works: number;
  words: number;
}

/** What a method of the engine is given. */
export class Call {
  readonly settings: Settings;
  private state?: Promise<Corpus>;

  constructor(
    readonly workspace: Workspace,
    readonly job: Job,
  ) {
    this.settings = workspace.settings;
  }

  get seed(): number {
    return this.settings.get('lectio.seed');
  }

  /** The whole corpus; the same state of it throughout the call. */
  corpus(): Promise<Corpus> {
    return (this.state ??= this.workspace.corpus(this.job));
  }

  /** The works that the scholar's filter lets through and that have words, in all languages. */
  async subcorpus(): Promise<Work[]> {
    const { works } = await this.corpus();
    const filter = this.settings.get('lectio.subcorpus');
    const chosen = works.filter(subcorpusTest(filter, works)).filter((work) => work.words);
    if (chosen.length) return chosen;
    throw new UserError(
      filter.length && works.length
        ? `No work matches the filter ${filter.join(', ')}. Change or clear the filter.`
        : 'Lectio found no texts in this folder. Add some, or open another folder.',
    );
  }

  /** The subcorpus in one language, since no report pools them: the one asked for, else the one with most words. */
  async worksInOneLanguage(asked?: string): Promise<{ language: string; works: Work[]; leftOut: LanguageShare[] }> {
    const all = await this.subcorpus();
    const shares = languageShares(all);
    const language = asked ?? shares[0].language;
    const works = all.filter((work) => work.language === language);
    if (!works.length) {
      throw new UserError(
        `There are no texts in ${profileOf(language).name} here, only in ${shares.map(({ name }) => name).join(', ')}.`,
      );
    }
    return { language, works, leftOut: shares.filter((share) => share.language !== language) };
  }

  async provenance(settings: Record<string, unknown>): Promise<Provenance> {
    const { fingerprint } = await this.corpus();
    return {
      version,
      seed: this.seed,
      corpus: fingerprint,
      subcorpus: this.settings.get('lectio.subcorpus'),
      settings,
    };
  }
}

/** The language with most words first. */
export function languageShares(works: Work[]): LanguageShare[] {
  const shares = new Map<string, LanguageShare>();
  for (const { language, words } of works) {
    const share = shares.get(language) ?? { language, name: profileOf(language).name, works: 0, words: 0 };
    share.works++;
    share.words += words;
    shares.set(language, share);
  }
  return [...shares.values()].sort((a, b) => b.words - a.words || compareText(a.language, b.language));
}
