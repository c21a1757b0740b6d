import words from '@/locales/en/settings.json'

export const SETTINGS = words.settings

export const ABOUT = {
  ...words.about,
  version: (version: string): string => words.about.version({ version }),
}
