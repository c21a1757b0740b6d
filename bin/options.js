import { parseArgs } from 'node:util'

export const DEFAULT_PORT = 4173

export const HELP = `Usage: farkle-table [--port N] [--host]

Serves Farkle Table to your browser.

  --port N   the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  --host     let other devices on your network connect, not only this one
  --help     show this text

Saved games belong to the address, so keep to one port.`

/**
 * @param {string[]} args
 * @returns {{ port: number, host: boolean, help: boolean } | { problem: string }}
 */
export function parseOptions(args) {
  try {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string' }, host: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    })
    const { port = String(DEFAULT_PORT), host = false, help = false } = values
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      return { problem: `--port takes a whole number from 0 to 65535, not "${port}".` }
    }
    return { port: Number(port), host, help }
  } catch (error) {
    return { problem: /** @type {Error} */ (error).message }
  }
}
