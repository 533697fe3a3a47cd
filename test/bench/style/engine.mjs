import { fork } from 'node:child_process';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-jsonrpc/node';

/** Runs `use` with the engine's process on a folder, as the editor does, once the index is ready. */
export async function withEngine(folder, indexFolder, use) {
  const child = fork('dist/engine.js');
  const connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  const ask = (name, params = {}) => connection.sendRequest('call', { callId: 0, name, params });
  connection.listen();
  try {
    await connection.sendRequest('open', { roots: [folder], settings: {}, indexFolder });
    await ask('index');
    return await use(ask);
  } finally {
    child.disconnect();
  }
}
