import type { Call } from '../../context/call';
import type { Job } from '../../base/job';
import type { Span } from '../../language/span';
import { bodiesOf } from '../boilerplate';
import type { BodyOf } from './filler';

/** To find boilerplate takes a look at every text, so it is kept until one changes. */
export async function keptBodies(call: Call, language: string, job: Job): Promise<BodyOf> {
  const { works, fingerprint } = await call.corpus();
  const trimmed = await call.workspace.models.keep(`bodies in ${language}`, fingerprint, job, async (shared) => {
    const own = works.filter((work) => work.language === language);
    const bodyOf = await bodiesOf(own, shared);
    const byText = new Map<string, Span>();
    for (const document of own.flatMap(({ documents }) => documents)) {
      const body = bodyOf(document);
      if (body.end - body.start < document.info.words) byText.set(document.stored.digest, body);
    }
    return byText;
  });
  return ({ stored, info }) => trimmed.get(stored.digest) ?? { start: 0, end: info.words };
}
