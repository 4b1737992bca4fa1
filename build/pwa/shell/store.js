// The records: all in a Map for reading, and in IndexedDB for good.
//
// Each launch is numbered, and shuts out the one before it by leaving that one's number in
// the `fences` store. Every write adds and deletes its own number there, so a write from a
// window that was taken over aborts inside IndexedDB, with no script having to run in time.
const NAME = "sine-requie";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  /** "ok", "full", "unavailable" or "elsewhere". */
  saving = "ok";
  onChange = () => {};
  #records = new Map();
  /** What the disk is not yet known to hold, as `{ value }` by key. */
  #unsaved = new Map();
  #database = null;
  #channel;
  #launch;
  #claimed = false;
  #latest = Promise.resolve();

  async open() {
    try {
      const database = await this.#connect();
      const fences = await result(database.transaction("fences").objectStore("fences").count());
      this.#launch = fences + 1;
      this.#channel = new BroadcastChannel(NAME);
      this.#channel.onmessage = ({ data }) => data >= this.#launch && this.#become("elsewhere");
      // The read queues behind the takeover, so it sees the last write of the older window.
      const takeover = this.#commit(database, "relaxed");
      const records = database.transaction("records").objectStore("records");
      const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(result));
      await takeover;
      if (this.saving !== "elsewhere") this.#channel.postMessage(this.#launch);
      this.#records = new Map(keys.map((key, index) => [key, values[index]]));
      // Only now may anything be written: records that were not read are never written over.
      this.#database = database;
    } catch (error) {
      console.warn("The saved data cannot be read.", error);
      this.#become("unavailable");
    }
  }

  get(key) {
    return this.#records.get(key);
  }

  keys(prefix) {
    return [...this.#records.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Applies `[key, value or null]` pairs. Resolves when they are saved, or have failed to be. */
  async write(changes) {
    for (const [key, value] of changes) {
      if (value === null) this.#records.delete(key);
      else this.#records.set(key, value);
      this.#unsaved.set(key, { value });
    }
    if (!this.#database) return;
    // While the takeover is still owed, two writes at once would both try to make it.
    const commit = () => this.saving === "elsewhere" || this.#commit(this.#database, "strict");
    await (this.#latest = this.#claimed ? commit() : this.#latest.then(commit));
  }

  async #connect() {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("records");
      request.result.createObjectStore("fences");
    };
    const database = await result(request);
    database.onclose = () => this.#become("unavailable");
    database.onversionchange = () => {
      database.close();
      this.#become("elsewhere");
    };
    return database;
  }

  /** Writes all that is unsaved, even what an earlier transaction may yet save or fail to. */
  async #commit(database, durability) {
    const batch = [...this.#unsaved];
    try {
      const transaction = database.transaction(["records", "fences"], "readwrite", { durability });
      const fences = transaction.objectStore("fences");
      const records = transaction.objectStore("records");
      // Two windows that start together get one number, and only the first of them can add this.
      if (!this.#claimed) fences.add(true, this.#launch - 1);
      fences.add(true, this.#launch);
      fences.delete(this.#launch);
      for (const [key, { value }] of batch) {
        if (value === null) records.delete(key);
        else records.put(value, key);
      }
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      const causes = { ConstraintError: "elsewhere", QuotaExceededError: "full" };
      return this.#become(causes[error?.name] ?? "unavailable");
    }
    this.#claimed = true;
    for (const [key, change] of batch) {
      if (this.#unsaved.get(key) === change) this.#unsaved.delete(key);
    }
    this.#become("ok");
  }

  #become(saving) {
    if (this.saving === saving || this.saving === "elsewhere") return;
    this.saving = saving;
    this.onChange();
  }
}
