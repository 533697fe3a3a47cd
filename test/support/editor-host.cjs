// Runs in the extension host, and there runs the functions that the tests send it.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const vscode = require('vscode');
const { port } = require('./package.json');

exports.run = async () => {
  const socket = connect(port, '127.0.0.1');
  const answer = async ({ id, source, args }) => {
    try {
      const value = await new Function('require', `return ${source}`)(require)(vscode, ...args);
      socket.write(`${JSON.stringify({ id, value })}\n`);
    } catch (error) {
      socket.write(`${JSON.stringify({ id, error: error.stack ?? String(error) })}\n`);
    }
  };
  for await (const line of createInterface(socket)) void answer(JSON.parse(line));
};
