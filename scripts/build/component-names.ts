import type { Plugin } from 'vite'

/** Vue gives each component its file's name, which only warnings and developer tools show. They weigh 1.7 kB. */
export function dropComponentNames(): Plugin {
  return {
    name: 'drop-component-names',
    apply: 'build',
    enforce: 'post',
    transform: {
      filter: { id: /\.vue\b/ },
      handler: (code) => ({ code: code.replace(/__name: "\w+",/, ''), map: null }),
    },
  }
}
