// A table's address, opened by the phone's own camera. This much is in the page itself, so that
// a launch with no invitation never loads link.js.
const MARK = "#tavolo=";

/** Starts watching the address. The result takes the function that tells Python, once it runs. */
export function watchInvitations() {
  let tell, waiting;

  function look() {
    if (location.hash.startsWith(MARK)) {
      waiting = JSON.stringify({ is: "invited", text: location.href });
      // The key stays out of bookmarks, and a reload does not join again.
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    if (tell && waiting) {
      tell(waiting);
      waiting = null;
    }
  }

  addEventListener("hashchange", look);
  look();
  return (listener) => {
    tell = listener;
    look();
  };
}
