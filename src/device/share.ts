import { isIos, isStandalone } from './platform'

export type ShareOutcome = 'shared' | 'copied' | 'downloaded' | 'cancelled' | 'failed'

const DOWNLOAD_GRACE_MS = 60_000

/** Downloads the file, except in an iOS home-screen app, where only the share sheet is reliable. */
export async function saveFile(file: File, win: Window = window): Promise<ShareOutcome> {
  return isIos(win.navigator) && isStandalone(win) ? shareFile(file, win) : download(file, win)
}

export async function shareFile(file: File, win: Window = window): Promise<ShareOutcome> {
  return (await openShareSheet({ files: [file] }, win.navigator)) ?? download(file, win)
}

export async function shareText(text: string, win: Window = window): Promise<ShareOutcome> {
  return (await openShareSheet({ text }, win.navigator)) ?? copy(text, win.navigator)
}

/** Null where the sheet is missing or refuses, so that another way can be tried. */
async function openShareSheet(data: ShareData, nav: Navigator): Promise<ShareOutcome | null> {
  if (!nav.share || nav.canShare?.(data) === false) return null
  try {
    await nav.share(data)
    return 'shared'
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : null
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
