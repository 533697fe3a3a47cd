import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { digest } from '../base/digest';
import type { Job } from '../base/job';
import { UserError } from '../base/user-error';
import type { Call } from '../context/call';
import type { CompiledLexicon, compileLexicon } from '../language/collatinus/compile';
import { Dictionary } from '../language/collatinus/dictionary';
import { NEEDED_FILES, OPTIONAL_FILES, type CollatinusFiles } from '../language/collatinus/files';

/** Collatinus's own largest has under 3 MB. */
export const LARGEST_LEXICON_FILE = 32 * 2 ** 20;
/** Where the data lies within the folder of the program, as each system installs it. */
const DATA_FOLDERS = ['', 'data', 'bin/data', 'Contents/MacOS/data'];
/** Raise this when compiling changes, so that a kept lexicon is compiled again. */
const REVISION = 1;
const REMEDY = 'Run “Lectio: Choose Latin Lexicon”, or change the setting lectio.latinLexicon.';

let lastOpened: Dictionary | undefined;

/** The lexicon that the scholar has chosen for a language, if any. So far there is one only for Latin. */
export async function dictionary(call: Call, language: string): Promise<Dictionary | undefined> {
  const folder = language === 'la' && call.settings.get('lectio.latinLexicon').trim();
  return folder ? openLexicon(call, folder) : undefined;
}

/** `chosen` may begin with `~`, or be relative to the corpus. */
export async function openLexicon(call: Call, chosen: string): Promise<Dictionary> {
  const files = filesIn(resolve(call.workspace.roots[0], chosen.replace(/^~(?=$|[/\\])/, homedir())));
  const fingerprint = digest(JSON.stringify([REVISION, files]));
  if (lastOpened?.fingerprint === fingerprint) return lastOpened;

  const compile = async (job: Job): Promise<CompiledLexicon> => {
    job.report('Reading the Latin lexicon');
    const texts = await Promise.all(
      files.map(async ({ name, path }) => [name, new TextDecoder().decode(await readFile(path))]),
    );
    const threads = call.workspace.threads<{ compileLexicon: typeof compileLexicon }>('lexicon');
    const lexicon = await threads(1, job, ([thread]) =>
      thread.compileLexicon(Object.fromEntries(texts) as CollatinusFiles),
    );
    if (!lexicon.firstRare)
      throw new UserError(`Lectio found no words in this lexicon: its files are not in Collatinus’s format. ${REMEDY}`);
    return lexicon;
  };
  const lexicon = await call.workspace.models.keep('latin lexicon', fingerprint, call.job, compile);
  return (lastOpened = new Dictionary(lexicon, fingerprint));
}

function filesIn(chosen: string) {
  const folder =
    DATA_FOLDERS.map((within) => join(chosen, within)).find((each) => existsSync(join(each, 'lemmes.la'))) ?? chosen;
  const missing = NEEDED_FILES.filter((name) => !existsSync(join(folder, name)));
  if (missing.length) {
    const fault = existsSync(folder)
      ? `lacks ${missing.join(', ')}, so it is not Collatinus’s data folder`
      : 'does not exist';
    throw new UserError(`The Latin lexicon’s folder, ${folder}, ${fault}. ${REMEDY}`);
  }
  return [...NEEDED_FILES, ...OPTIONAL_FILES].flatMap((name) => {
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > LARGEST_LEXICON_FILE)) {
      throw new UserError(`${path} is not a file of at most ${LARGEST_LEXICON_FILE / 2 ** 20} MB. ${REMEDY}`);
    }
    return stats ? { name, path, size: stats.size, modified: stats.mtimeMs } : [];
  });
}
