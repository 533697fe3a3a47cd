import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { updateUserFile } from '../../corpus/user-file';
import { learnWeights, SHIPPED_WEIGHTS, trainingExamples, weightsFile } from './model/weights';
import { savedVolumes, volumeNamed } from './open';
import { isScan } from './volume';

/** Moves the shipped weights towards the volumes that the scholar has reviewed, and says how many those are. */
export async function refit(call: Call): Promise<number> {
  const reviewed = [...(await savedVolumes(call)).found].filter(
    ([file, { draft, unreviewed }]) => isScan(file) && !draft && !unreviewed,
  );
  const byVolume = [];
  for (const [i, [file, { volumeId, parts }]] of reviewed.entries()) {
    call.job.report('Learning from your corrections', i / reviewed.length);
    const { scan, metadata } = await volumeNamed(call, file);
    if (scan && metadata.id === volumeId)
      byVolume.push(
        trainingExamples(
          scan.pages,
          parts.flatMap(({ page }) => page ?? []),
        ),
      );
    await call.job.yieldOrCancel();
  }
  if (!byVolume.length)
    throw new UserError('Lectio learns from HathiTrust volumes whose stories you have accepted. Accept one first.');
  const learnt = { volumes: byVolume.length, weights: learnWeights(byVolume.flat(), SHIPPED_WEIGHTS) };
  await updateUserFile(call.workspace.roots[0], weightsFile, (content) => ({ ...content, ...learnt }));
  return byVolume.length;
}

export async function forgetRefit(call: Call): Promise<void> {
  await updateUserFile(call.workspace.roots[0], weightsFile, (content) => ({ ...content, ...weightsFile.empty }));
}
