// A spare copy of what the database could not save, kept in localStorage for the next launch.
const KEY = "sine-requie unsaved";

export function readSpare() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

/** Replaces the copy, and tells whether that worked. A copy with no changes is removed. */
export function keepSpare(spare) {
  try {
    if (spare.changes.length) localStorage.setItem(KEY, JSON.stringify(spare));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}
