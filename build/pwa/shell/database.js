// The app's IndexedDB database, with promises.
export const NAME = "sine-requie";
const STORES = ["records", "fences"];

export function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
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
    transaction.commit();
  });
}
