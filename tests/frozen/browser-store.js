// All that a browser keeps for the site, as plain JSON. These use none of the page's own code.

/** A file of the site that runs no script. */
const BLANK = "/healthz";

export async function readStore({ page }) {
  await page.goto(BLANK);
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const [database, stores] = [await result(indexedDB.open(name)), {}];
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
        stores[storeName] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      }
      databases.push({ name, version, stores });
    }
    return { local: { ...localStorage }, databases };
  });
}

export async function writeStore({ page }, store) {
  await page.goto(BLANK);
  await page.evaluate(async ({ local, databases }) => {
    Object.assign(localStorage, local);
    for (const { name, version, stores } of databases) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [storeName, records] of Object.entries(stores)) {
          const made = request.result.createObjectStore(storeName);
          for (const [key, value] of Object.entries(records)) made.put(value, key);
        }
      };
      await new Promise((done) => (request.onsuccess = done));
      request.result.close();
    }
  }, store);
}
