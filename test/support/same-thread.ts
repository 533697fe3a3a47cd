// Stands in for base/threads.ts and base/worker-port.ts: a worker runs from source, in the test's own thread.
import { MessageChannel } from 'node:worker_threads';
import { expose, wrap } from 'comlink';

const apis = new Map();
let served;
let loading = Promise.resolve();

export const serve = (api) => void (served = api);

function apiOf(name) {
  const load = () => import(`../../src/engine/workers/${name}.ts`).then(() => served);
  if (!apis.has(name)) apis.set(name, (loading = loading.then(load)));
  return apis.get(name);
}

export const threadsOf = (_folder, name) => async (_count, job, use) => {
  const { port1, port2 } = new MessageChannel();
  expose(await apiOf(name), port1);
  try {
    return await job.unlessCancelled(use([wrap(port2)]));
  } finally {
    port2.close();
  }
};
