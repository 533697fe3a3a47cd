import * as z from 'zod';
import type { Job } from '../../../base/job';
import { normalise } from '../../../numeric/vectors';
import { readPassageLines, type LineFormat } from '../imports';
import type { Passages } from '../passages';
import { rowOf, type Vectors } from './projection';

const schema = z.object({ key: z.string(), vector: z.array(z.number()).min(2).max(8192) });

export async function importVectors(path: string, passages: Passages, job: Job): Promise<Vectors> {
  let vectors: Vectors | undefined;
  const format: LineFormat<z.infer<typeof schema>> = {
    schema,
    noun: 'vector',
    example: '{"key": "…", "vector": [0.1, 0.2, …]}',
    take({ vector }, taken) {
      vectors ??= { dimensions: vector.length, values: new Float32Array(passages.count * vector.length) };
      if (vector.length !== vectors.dimensions)
        return `has ${vector.length} numbers, where the first has ${vectors.dimensions}`;
      if (!vector.some(Boolean)) return 'has only zeros, which point nowhere';
      for (const passage of taken) rowOf(vectors, passage).set(normalise(Float32Array.from(vector)));
    },
  };
  await readPassageLines(path, passages, [...passages.workOf.keys()], format, job);
  return vectors!;
}
