// The only module that writes the browser's storage. What a full or forbidden storage does not take
// is kept in memory, until the page closes.

/** The client's token and recovery codes. Losing one with the page would lose the player's cards. */
const isCredential = (key) => /^flipledger https?:\S+ (token|codes(\/.+)?)$/.test(key);

function usable(name) {
  try {
    return globalThis[name];
  } catch {
    // Reading it throws when the browser blocks site data.
    return undefined;
  }
}

function withMemory(store) {
  const unstored = new Map();
  // Another tab's write replaces our value. If it changed the player, none of our values apply.
  addEventListener("storage", ({ key }) =>
    key && !isCredential(key) ? unstored.delete(key) : unstored.clear(),
  );
  return {
    keys: () => [...new Set([...Object.keys(store ?? {}), ...unstored.keys()])],
    getItem: (key) => unstored.get(key) ?? store?.getItem(key) ?? null,
    /** True if it will outlast the page. A credential that does not fit is an error. */
    setItem(key, text) {
      try {
        store.setItem(key, text);
      } catch (error) {
        if (store && isCredential(key)) throw error;
        unstored.set(key, text);
        return false;
      }
      unstored.delete(key);
      return true;
    },
    removeItem(key) {
      unstored.delete(key);
      store?.removeItem(key);
    },
  };
}

export const storage = withMemory(usable("localStorage"));
export const tabStorage = withMemory(usable("sessionStorage"));
