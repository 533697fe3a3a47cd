import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import * as z from 'zod';
import type { Job } from '../../../base/job';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { noScores, passagesOf, precocityOfPerplexities } from '../comparison/comparison';
import type { Cohort } from '../comparison/timeline';
import { readPassageLines, type LineFormat } from '../imports';
import type { Options } from '../options';
import { Passages, shortPassages, within } from '../passages';
import type { Recipe } from '../representation';

const perplexity = z.number().nullish();
const schema = z.object({ key: z.string(), id: z.coerce.string().optional(), past: perplexity, future: perplexity });

async function importPerplexities(path: string, passages: Passages, cohorts: Cohort[], job: Job) {
  const scores = noScores(passages.count);
  const format: LineFormat<z.infer<typeof schema>> = {
    schema,
    noun: 'perplexities',
    example: '{"key": "…", "past": 41.5, "future": 38.2}',
    take({ past, future }, taken) {
      if (!taken.length) return;
      if (!past || !future || past < 1 || future < 1)
        return 'needs "past" and "future" as perplexities, which are never less than 1';
      for (const passage of taken) {
        scores.novelty[passage] = past;
        scores.transience[passage] = future;
        scores.precocity[passage] = precocityOfPerplexities(past, future);
      }
    },
  };
  const wanted = cohorts.flatMap(({ works }) => works.flatMap((work) => passagesOf(passages, work)));
  await readPassageLines(path, passages, wanted, format, job);
  return scores;
}

/** By Lectio's own models, or by a file of perplexities computed elsewhere. */
export function perplexityRecipe(call: Call, _language: string, { perplexities: name }: Options): Recipe {
  const path = name && resolve(call.workspace.roots[0], name);
  const found = path ? statSync(path, { throwIfNoEntry: false }) : undefined;
  if (path && !found?.isFile()) throw new UserError(`There is no file of perplexities at ${name}.`);
  return {
    settings: { perplexities: name ? basename(name) : undefined },
    stamp: found && [path, found.size, found.mtimeMs],
    build(works, bodyOf) {
      const passages = new Passages(works, (document) => within(bodyOf(document), shortPassages(document)));
      const given = (cohorts: Cohort[], job: Job) => importPerplexities(path, passages, cohorts, job);
      return Promise.resolve({ passages, given: found && given });
    },
  };
}
