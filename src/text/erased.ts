import words from '@/locales/en/home.json'

/** Apart from the other words about data, because any screen may have to say it. */
export const ERASED = words.app.erased
