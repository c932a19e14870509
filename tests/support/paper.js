// A PDF as its reader meets it: rendered by pdf.js, read cell by cell, and scanned.
import { fileURLToPath } from "node:url";
import jsQR from "jsqr";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

const FONTS = fileURLToPath(new URL("../node_modules/pdfjs-dist/standard_fonts/", import.meta.url));
const PIXELS_A_POINT = 200 / 72;

export class Paper {
  static async of(bytes) {
    const paper = new Paper();
    paper.pdf = await getDocument({ data: new Uint8Array(bytes), standardFontDataUrl: FONTS, stopAtErrors: true }).promise;
    paper.count = paper.pdf.numPages;
    return paper;
  }

  /** The width and height of a page, in points. Pages count from 1. */
  async size(number) {
    return (await this.pdf.getPage(number)).view.slice(2).map(Math.round);
  }

  async text(number) {
    const { items } = await (await this.pdf.getPage(number)).getTextContent();
    return items.map((item) => item.str).join(" ").replace(/\s+/g, " ");
  }

  /** Where each link of a page leads, and what the QR code that is drawn around there says. */
  async codes(number) {
    const page = await this.pdf.getPage(number);
    const viewport = page.getViewport({ scale: PIXELS_A_POINT });
    const { canvas, context } = this.pdf.canvasFactory.create(viewport.width, viewport.height);
    await page.render({ canvas, viewport }).promise;
    return (await page.getAnnotations()).map(({ rect: [left, , right, top], url }) => {
      // A camera also sees some of the grid next to the code.
      const [x, y] = viewport.convertToViewportPoint(left - 12, top + 12).map(Math.round);
      const side = Math.round((right - left + 24) * PIXELS_A_POINT);
      return { link: url, scanned: jsQR(context.getImageData(x, y, side, side).data, side, side)?.data };
    });
  }
}
