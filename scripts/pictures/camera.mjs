const WINDOW = { width: 1100, height: 760 };

/** Frames and saves the pictures of one editor. */
export class Camera {
  constructor(editor) {
    this.editor = editor;
    this.page = editor.page;
  }

  async reset() {
    await this.editor.tidy();
    for (const action of ['closePanel', 'closeSidebar']) await this.editor.execute(`workbench.action.${action}`);
    await this.page.mouse.move(0, 0);
    await this.resize();
  }

  resize(size) {
    return this.page.setViewportSize({ ...WINDOW, ...size });
  }

  /** Runs a command that opens a report, and gives the report once it is drawn. */
  async report(command, ...args) {
    await this.editor.execute(command, ...args);
    const report = await this.editor.webview('main > .region > :not(.progress)');
    await report.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    return report;
  }

  /** Of the editors and the panel under them, or with `sideBar` from the window's left edge, or of one `element`. */
  async forManual(name, frame = {}) {
    await this.#save(`docs/manual/pictures/${name}.png`, frame);
  }

  async forTour(name) {
    for (const theme of ['dark', 'light']) {
      await this.editor.theme(theme);
      await this.#save(`media/walkthrough/${name}-${theme}.png`, {});
    }
  }

  async #save(path, { sideBar, element, ...size }) {
    await this.editor.execute('notifications.clearAll');
    // Panels redraw for a new theme or size, and nothing tells when they have.
    await this.page.waitForTimeout(1500);
    if (element) return void (await element.screenshot({ path }));
    const { x, y, width } = await this.page.locator('.part.editor').boundingBox();
    const height = (await this.page.locator('.part.statusbar').boundingBox()).y - y;
    const left = sideBar ? 0 : x;
    await this.page.screenshot({ path, clip: { x: left, y, width: x + width - left, height, ...size } });
  }
}
