import type { CpuSpeed } from '@/db/settings'

export const SETTINGS = {
  title: 'Settings',
  play: 'Look and play',
  theme: 'Theme',
  themes: { system: 'As the device', light: 'Light', dark: 'Dark' },
  switches: {
    coach: { label: 'Coach', hint: 'The best move, and the risk of the next roll' },
    winChances: { label: 'Win chances', hint: 'Beside each total' },
    speech: { label: 'Speak the scores', hint: 'With a voice on this device' },
    sound: { label: 'Sound' },
    vibration: { label: 'Vibration' },
    keepAwake: { label: 'Keep the screen awake' },
    largeText: { label: 'Large text' },
  },
  unsupported: 'Not available in this browser',
  noVoice: 'This device has no English voice of its own',
  notAwake: 'The browser refuses just now, perhaps to save the battery',
  speed: 'CPU speed',
  speeds: { relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', instant: 'Instant' } satisfies Record<
    CpuSpeed,
    string
  >,
}

export const ABOUT = {
  title: 'About',
  version: (version: string): string => `Version ${version}`,
  privacy: 'Your games stay on this device. There is no account, no server and no tracking.',
  browsers: 'Works from Safari and iOS 16.4, Chrome and Edge 111, and Firefox 121.',
  licence: 'Free software under the MIT licence.',
  offline: 'Ready to play offline.',
  notOffline: 'Not yet saved for offline use.',
  installed: 'Installed on this device.',
}
