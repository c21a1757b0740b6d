/** Whether the browser has promised not to clear the saved games to make room. */
export async function isPersistent(nav: Navigator = navigator): Promise<boolean> {
  return (await nav.storage?.persisted?.().catch(() => false)) ?? false
}

/** Asks for that promise, and gives the browser's true answer. */
export async function requestPersistence(nav: Navigator = navigator): Promise<boolean> {
  return (await nav.storage?.persist?.().catch(() => false)) ?? false
}
