// Someone who draws rules in the workbench. A cell is a number, such as 23 for row 2, column 3.

export class Setter {
  constructor(player) {
    this.player = player;
    this.page = player.page;
    this.tools = this.page.getByRole("group", { name: "Tools for rules" });
    this.prompt = this.tools.locator(".prompt");
    this.headline = this.page.locator(".status b");
  }

  fact(name) {
    return this.page.getByRole("group", { name, exact: true });
  }

  cell(number) {
    return this.player.cell(Math.floor(number / 10), number % 10);
  }

  async choose(label) {
    if (!(await this.tools.isVisible())) await this.player.button("Rules").click();
    await this.tools.getByRole("combobox").selectOption({ label });
  }

  async click(...cells) {
    for (const cell of cells) await this.cell(cell).click();
  }

  async middle(cell) {
    const { x, y, width, height } = await this.cell(cell).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(first, ...rest) {
    await this.cell(first).hover();
    await this.page.mouse.down();
    for (const cell of rest) {
      const { x, y } = await this.middle(cell);
      await this.page.mouse.move(x, y, { steps: 5 });
    }
    await this.page.mouse.up();
  }

  /** Drags with a finger, which wanders a little to the right of the cells' middles. */
  async swipe(...cells) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const drift = (await this.cell(cells[0]).boundingBox()).width * 0.3;
    let from = await this.middle(cells[0]);
    await touch("touchStart", from);
    for (const cell of cells.slice(1)) {
      const to = await this.middle(cell);
      for (let step = 1; step <= 8; step++) {
        await touch("touchMove", { x: from.x + ((to.x - from.x) * step) / 8 + drift, y: from.y + ((to.y - from.y) * step) / 8 });
      }
      from = to;
    }
    await touch("touchEnd");
  }

  /** The names in the list of rules, which this opens. */
  async list() {
    const details = this.page.locator("details.drawn");
    if ((await details.getAttribute("open")) === null) await details.locator("summary").click();
    return details.locator("li > span");
  }
}
