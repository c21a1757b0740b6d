import type { Plugin } from 'vite'
import { isAppCode } from './tiers.ts'

/** Has Chromium compile the app's functions in the background as they load, and not during a game's first taps. */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // The hint counts only ahead of all code, and Vite puts code of its own ahead of a banner.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && isAppCode(file))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      },
    },
  }
}
