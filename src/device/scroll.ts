/**
 * Scrolls to a place that the page may not reach until its data has come. It follows the page as that
 * grows, until the place is reached, someone takes over, or the function that it returns is called.
 */
export function scrollOnceThere(top: number): () => void {
  const watching = new AbortController()
  const observer = new ResizeObserver(() => {
    scrollTo({ top })
    if (scrollY >= top - 1) stop()
  })
  function stop(): void {
    observer.disconnect()
    watching.abort()
  }
  observer.observe(document.body)
  for (const type of ['pointerdown', 'wheel', 'keydown'])
    addEventListener(type, stop, { signal: watching.signal })
  return stop
}
