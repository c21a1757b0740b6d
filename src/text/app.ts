import type { FailureCode } from '@/db/failure'

/** Words that any screen may need. */
export const APP = {
  name: 'Farkle Table',
  home: 'Home',
  goHome: 'Go to the home screen',
  back: 'Back',
  close: 'Close',
  cancel: 'Cancel',
  done: 'Done',
  save: 'Save',
  undo: 'Undo',
  retry: 'Retry',
  dismiss: 'Dismiss',
  notice: 'Notice',
  reload: 'Reload',
  notLoaded: 'That screen could not be loaded. Check the connection, then reload.',
  failure: {
    unavailable:
      'This browser does not let the app use its storage (IndexedDB), so no game can be kept. Allow site data or leave private browsing, then retry.',
    full: 'Not saved: this device is out of storage. Free some space, then retry.',
    outdated: 'Not saved: a newer version of the app now holds your games. Reload to use it.',
    'connection-lost': 'Not saved: the browser lost its connection to your games. Nothing has changed.',
    conflict: 'Another tab played first, so that tap was not counted. This is the game as it stands now.',
    unknown: 'Not saved: the browser could not store that. Nothing has changed.',
    bug: 'The app ran into a fault of its own, so your last step may not have counted.',
  } satisfies Record<FailureCode, string>,
  earlier: 'From an earlier step',
  details: {
    copy: 'Copy details',
    copied: 'Copied',
    notCopied: 'Copy them from here',
    label: 'Details',
  },
  notFound: {
    title: 'Nothing here',
    body: 'This address leads to no page of the app. Your games are on the home screen.',
  },
}
