/** The version in package.json, or FARKLE_VERSION where the build was given one. */
declare const __APP_VERSION__: string

/** Written by scripts/build/catalogues.ts. */
declare module 'virtual:messages' {
  /** Gives the parsed messages that take values as a line of JSON, and then a line for each plain one. */
  type Load = () => Promise<{ default: string }>
  const files: Record<import('./locales/languages').Language, Record<import('./locales/runtime').Part, Load>>
  export default files
}
