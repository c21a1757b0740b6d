const ASKED_KEY = 'farkle-table:asked-to-persist'

/** Whether the browser has promised not to clear the saved games to make room. */
export async function isPersistent(nav: Navigator = navigator): Promise<boolean> {
  return (await nav.storage?.persisted?.().catch(() => false)) ?? false
}

/** Asks for that promise, and gives the browser's true answer. */
export async function askForPersistence(nav: Navigator = navigator): Promise<boolean> {
  return (await nav.storage?.persist?.().catch(() => false)) ?? false
}

/** Asks only once in a browser, since Firefox puts the question to the user each time. */
export async function requestPersistence(nav: Navigator = navigator): Promise<boolean> {
  try {
    if (localStorage.getItem(ASKED_KEY)) return isPersistent(nav)
    localStorage.setItem(ASKED_KEY, 'yes')
  } catch {
    // Where site data is blocked or full, the asking could not be remembered.
    return isPersistent(nav)
  }
  return askForPersistence(nav)
}
