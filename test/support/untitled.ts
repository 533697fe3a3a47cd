/** The text of each untitled page that the editor would not close without asking. */
export const untitledPages = (editor) =>
  editor.evaluate((vscode) =>
    vscode.workspace.textDocuments
      .filter(({ isUntitled, isDirty }) => isUntitled && isDirty)
      .map((page) => page.getText()),
  );
