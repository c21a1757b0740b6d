import { isIos, isStandalone } from './platform'

/** With `needs-tap`, the tap was too long ago for the share sheet to open, and another would open it. */
export type ShareOutcome = 'shared' | 'copied' | 'downloaded' | 'cancelled' | 'needs-tap' | 'failed'

const DOWNLOAD_GRACE_MS = 60_000

/** A download in an iOS home-screen app may do nothing, and does not say so. */
const canDownload = (win: Window): boolean => !(isIos(win.navigator) && isStandalone(win))

const hasOpened = (outcome: ShareOutcome): boolean => outcome === 'shared' || outcome === 'cancelled'

/** Downloads the file, except where only the share sheet is reliable. */
export async function saveFile(file: File, win: Window = window): Promise<ShareOutcome> {
  return canDownload(win) ? download(file, win) : shareFile(file, win)
}

export async function shareFile(file: File, win: Window = window): Promise<ShareOutcome> {
  const outcome = await openShareSheet({ files: [file] }, win.navigator)
  return hasOpened(outcome) || !canDownload(win) ? outcome : download(file, win)
}

export async function shareText(text: string, win: Window = window): Promise<ShareOutcome> {
  const outcome = await openShareSheet({ text }, win.navigator)
  return hasOpened(outcome) ? outcome : copy(text, win.navigator)
}

async function openShareSheet(data: ShareData, nav: Navigator): Promise<ShareOutcome> {
  if (!nav.share || nav.canShare?.(data) === false) return 'failed'
  try {
    await nav.share(data)
    return 'shared'
  } catch (error) {
    const name = error instanceof DOMException && error.name
    if (name === 'AbortError') return 'cancelled'
    return name === 'NotAllowedError' ? 'needs-tap' : 'failed'
  }
}

async function copy(text: string, nav: Navigator): Promise<ShareOutcome> {
  try {
    await nav.clipboard.writeText(text)
    return 'copied'
  } catch {
    return 'failed'
  }
}

function download(file: File, win: Window): ShareOutcome {
  try {
    const link = win.document.createElement('a')
    link.href = URL.createObjectURL(file)
    link.download = file.name
    link.click()
    // Safari reads the address only once its own "Download?" question is answered.
    win.setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS)
    return 'downloaded'
  } catch {
    return 'failed'
  }
}
