import words from '@/locales/en/home.json'

/** Words that any screen may need. */
export const APP = words.app
