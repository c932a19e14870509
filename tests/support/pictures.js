// Pictures of puzzles, which a browser draws for the journeys to hand to the page.

/** A grid as HTML. Clues are black, and the other digits of `digits` are blue. */
export function printed(clues, digits = clues, width = 450) {
  const side = Math.sqrt(clues.length);
  const [boxRows, boxColumns] = side === 9 ? [3, 3] : [2, 3];
  const cell = (digit, at) => {
    const thick = `border-left-width: ${at % boxColumns ? 1 : 3}px; border-top-width: ${Math.floor(at / side) % boxRows ? 1 : 3}px`;
    return `<td style="border: 1px solid; ${thick}"><span style="color: ${clues[at] === "." ? "#1a55d0" : "#111"}">${digit.replace(".", "")}</span></td>`;
  };
  const rows = digits.match(new RegExp(`.{${side}}`, "g"));
  const body = rows.map((row, down) => `<tr style="height: ${width / side}px">${[...row].map((digit, across) => cell(digit, down * side + across)).join("")}</tr>`);
  return `<table style="table-layout: fixed; width: ${width}px; border: 3px solid; border-collapse: collapse; font: ${(0.6 * width) / side}px 'DejaVu Sans'; text-align: center">${body.join("")}</table>`;
}

/** A PNG of this HTML, in the middle of a page of this size, as a file to pick. */
export async function picture(browser, html, [width, height] = [640, 640]) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="display: flex; gap: 60px; justify-content: center; align-items: center; height: 100vh; margin: 0; background: #f4f0e6">${html}`);
  const buffer = await page.screenshot();
  await page.close();
  return { name: "picture.png", mimeType: "image/png", buffer };
}

export function choose({ page }, file) {
  return page.getByLabel("Choose a picture").setInputFiles(file);
}

/** Sends a picture in an event of this kind: `paste` or `drop`. */
export function send({ page }, kind, { name, mimeType, buffer }) {
  return page.evaluate(
    ([kind, name, type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name, { type }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.querySelector("main").dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
    },
    [kind, name, mimeType, buffer.toString("base64")],
  );
}
