export function isIos({ userAgent, maxTouchPoints }: Navigator): boolean {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1)
}

export function isAndroid({ userAgent }: Pick<Navigator, 'userAgent'>): boolean {
  return userAgent.includes('Android')
}

/** Whether the app runs in a window of its own, as it does once installed. */
export function isStandalone(win: Window): boolean {
  if ('standalone' in win.navigator && win.navigator.standalone === true) return true
  return win.matchMedia('(display-mode: standalone)').matches
}
