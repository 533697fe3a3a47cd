import { parentPort, type MessagePort, type Worker } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

export const endpointOf = (port: Worker | MessagePort): Endpoint => (nodeEndpoint as (port: unknown) => Endpoint)(port);

/** Makes this worker thread answer calls to `api`. */
export const serve = (api: object): void => expose(api, endpointOf(parentPort!));
