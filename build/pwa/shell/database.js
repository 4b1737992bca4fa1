// The app's IndexedDB database, with promises.
export const NAME = "sine-requie";
const STORES = ["records", "fences"];

export function connect(name = NAME) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      for (const store of STORES) request.result.createObjectStore(store);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Gives `work` the stores by name. Resolves to the results of its requests once all is over. */
export function transact(database, mode, work, durability = "default") {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORES, mode, { durability });
    const stores = STORES.map((name) => [name, transaction.objectStore(name)]);
    const requests = work(Object.fromEntries(stores));
    transaction.oncomplete = () => resolve(requests.map(({ result }) => result));
    transaction.onabort = () => reject(transaction.error);
    // Told to commit, Chromium ends a transaction before it has read a large value.
    if (!requests.length) transaction.commit();
  });
}
