// The records: all in a Map for reading, and in IndexedDB for good.
//
// Each launch is numbered, and shuts out the one before it by leaving that one's number in
// the `fences` store. Every write adds and deletes its own number there, so a write from a
// window that was taken over aborts inside IndexedDB, with no script having to run in time.
// Writes are counted, and the value of the last fence is the count that the disk has reached.
import { NAME, connect, transact } from "./database.js";
import { PATIENCE_MS, within } from "./patience.js";

const CAUSES = { ConstraintError: "elsewhere", QuotaExceededError: "full" };

export class Store {
  /** "ok", "full", "unavailable" or "elsewhere". */
  saving = "ok";
  onChange = () => {};
  /** Gets the spare copy of what is unsaved (null if none can be made), and whether anything is. */
  onUnsaved = () => {};
  /** Called when a connection that used to work cannot be made again. */
  onLost = () => {};
  #records = new Map();
  /** What the disk is not yet known to hold, as `{ value }` by key. */
  #unsaved = new Map();
  #database = null;
  #channel;
  #launch;
  #writes = 0;
  #claimed = false;
  /** Records that were not read are never written over. */
  #read = false;
  #abandoned = false;
  #toldUnsaved = false;
  #latest = Promise.resolve();
  /** How many writes are not over, and what begins the oldest of them. */
  #waiting = 0;
  #beginFirst = () => {};

  /**
   * Reads the records, and takes in the `spare` copy that an earlier launch left. Its transactions
   * run one at a time: in WebKit, a worker that ends amid two can block every later one.
   */
  async open(spare) {
    const { database, fences } = await this.#connect();
    if (this.#abandoned) return;
    this.#database = database;
    this.#launch = fences.length + 1;
    this.#writes = Number(fences.at(-1) ?? 0);
    // The copy is stale if its launch went on to save it, or if another launch came after.
    if (spare?.fences === fences.length && spare.writes > this.#writes) {
      this.#note(spare.changes);
      this.#writes = spare.writes;
    }
    this.#channel = new BroadcastChannel(NAME);
    this.#channel.onmessage = ({ data }) => data >= this.#launch && this.#become("elsewhere");
    // The read follows the takeover, so it sees the last write of the older window.
    await this.#save("relaxed");
    this.#database ??= (await this.#connect()).database;
    const [keys, values] = await transact(this.#database, "readonly", ({ records }) => [
      records.getAllKeys(),
      records.getAll(),
    ]);
    if (this.#abandoned) return;
    if (this.saving !== "elsewhere") this.#channel.postMessage(this.#launch);
    this.#records = new Map(keys.map((key, index) => [key, values[index]]));
    this.#apply(this.#changes());
    this.#read = true;
    this.#tellUnsaved();
  }

  /** Gives up on opening. Play starts empty and stays in memory. */
  abandon() {
    this.#abandoned = true;
    this.#unsaved = new Map();
    this.#become("unavailable");
  }

  get(key) {
    return this.#records.get(key);
  }

  keys(prefix) {
    return [...this.#records.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Applies `[key, value or null]` pairs. Resolves when they are saved, or have failed to be. */
  async write(changes) {
    this.#apply(changes);
    this.#note(changes);
    this.#writes++;
    if (!this.#read) return this.onUnsaved(null, this.#unsaved.size > 0);
    let begun;
    const begin = () => (begun ??= this.#saveAndTell());
    if (this.#waiting++ === 0) this.#beginFirst = begin;
    this.#latest = this.#latest.then(begin).finally(() => this.#waiting--);
    // Play does not wait for a database that is known not to answer.
    return this.saving === "unavailable" ? this.#tellUnsaved() : this.#latest;
  }

  /** A save otherwise begins when the script that wrote has ended. */
  startSaving() {
    this.#beginFirst();
  }

  async #saveAndTell() {
    const before = this.saving;
    await this.#save("strict");
    if (this.#toldUnsaved || this.saving !== "ok") this.#tellUnsaved();
    if (before !== "unavailable" && this.saving === "unavailable" && this.#claimed) this.onLost();
  }

  #apply(changes) {
    for (const [key, value] of changes) {
      if (value === null) this.#records.delete(key);
      else this.#records.set(key, value);
    }
  }

  #note(changes) {
    for (const [key, value] of changes) this.#unsaved.set(key, { value });
  }

  #changes() {
    return Array.from(this.#unsaved, ([key, { value }]) => [key, value]);
  }

  /** How many fences the disk holds, unless another launch has come. */
  get #fences() {
    return this.#claimed ? this.#launch : this.#launch - 1;
  }

  #tellUnsaved() {
    // The spare copy now belongs to the other window.
    if (this.saving === "elsewhere") return;
    const spare = { fences: this.#fences, writes: this.#writes, changes: this.#changes() };
    this.#toldUnsaved = this.#unsaved.size > 0;
    this.onUnsaved(spare, this.#toldUnsaved);
  }

  async #connect() {
    const database = await connect();
    database.onversionchange = ({ newVersion }) => {
      database.close();
      if (newVersion) this.#become("elsewhere");
    };
    const [fences] = await transact(database, "readonly", ({ fences }) => [fences.getAll()]);
    return { database, fences };
  }

  async #reconnect() {
    const { database, fences } = await within(PATIENCE_MS, this.#connect());
    this.#database = database;
    if (this.#abandoned || fences.length === this.#fences) return;
    if (fences.length > 0) return this.#become("elsewhere");
    // The browser has emptied the database, so memory holds the only copy.
    [this.#launch, this.#claimed] = [1, false];
    this.#note(this.#records);
  }

  /** Saves all that is unsaved. If the connection fails, it tries once more on a new one. */
  async #save(durability, again = true) {
    try {
      if (!this.#database && this.saving !== "elsewhere") await this.#reconnect();
      if (this.saving === "elsewhere" || this.#abandoned) return;
      await this.#commit(durability);
      this.#become("ok");
    } catch (error) {
      if (error?.name in CAUSES) return this.#become(CAUSES[error.name]);
      console.warn("The database has failed.", error);
      this.#database?.close();
      this.#database = null;
      await (again ? this.#save(durability, false) : this.#become("unavailable"));
    }
  }

  async #commit(durability) {
    const batch = [...this.#unsaved];
    const write = ({ fences, records }) => {
      // Two windows that start together get one number, and only the first of them can add this.
      fences[this.#claimed ? "put" : "add"](this.#writes, this.#launch - 1);
      fences.add(true, this.#launch);
      fences.delete(this.#launch);
      for (const [key, { value }] of batch) {
        if (value === null) records.delete(key);
        else records.put(value, key);
      }
      return [];
    };
    // A large write, such as a restored backup, gets a millisecond more for each record and kB.
    const extra = batch.reduce((sum, [, { value }]) => sum + 1 + (value?.length ?? 0) / 1000, 0);
    await within(PATIENCE_MS + extra, transact(this.#database, "readwrite", write, durability));
    this.#claimed = true;
    for (const [key, change] of batch) {
      if (this.#unsaved.get(key) === change) this.#unsaved.delete(key);
    }
  }

  #become(saving) {
    if (this.#abandoned) saving = "unavailable";
    if (this.saving === saving || this.saving === "elsewhere") return;
    this.saving = saving;
    this.onChange();
  }
}
