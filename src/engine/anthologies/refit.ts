import { learnWeights, lessonsOf, SHIPPED_WEIGHTS, weightsFile } from '../../anthologies/model/weights';
import { isScan } from '../../anthologies/volume';
import { UserError } from '../../corpus/user-error';
import { updateUserFile } from '../../corpus/user-file';
import type { Call } from '../call';
import { savedVolumes, volumeNamed } from './open';

/** Moves the shipped weights towards the volumes that the scholar has reviewed, and says how many those are. */
export async function refit(call: Call): Promise<number> {
  const reviewed = [...(await savedVolumes(call)).found].filter(
    ([file, { draft, unreviewed }]) => isScan(file) && !draft && !unreviewed,
  );
  const lessons = [];
  for (const [i, [file, { volumeId, parts }]] of reviewed.entries()) {
    call.job.report('Learning from your corrections', i / reviewed.length);
    const { scan, metadata } = await volumeNamed(call, file);
    if (scan && metadata.id === volumeId)
      lessons.push(
        lessonsOf(
          scan.pages,
          parts.flatMap(({ page }) => page ?? []),
        ),
      );
    await call.job.breathe();
  }
  if (!lessons.length)
    throw new UserError('Lectio learns from HathiTrust volumes whose stories you have accepted. Accept one first.');
  const learnt = { volumes: lessons.length, weights: learnWeights(lessons.flat(), SHIPPED_WEIGHTS) };
  await updateUserFile(call.workspace.roots[0], weightsFile, (content) => ({ ...content, ...learnt }));
  return lessons.length;
}

export async function forgetRefit(call: Call): Promise<void> {
  await updateUserFile(call.workspace.roots[0], weightsFile, (content) => ({ ...content, ...weightsFile.empty }));
}
