import { chooseEditor } from './editor-choice.mjs';

/** Installs what is missing before any test's clock is running. */
export async function setup() {
  await chooseEditor();
}
