import { once } from 'node:events'
import { createServer } from 'node:http'
import { networkInterfaces } from 'node:os'
import sirv from 'sirv'

/**
 * @param {string} folder
 * @param {{ port: number, host: boolean }} options
 * @returns {Promise<import('node:http').Server>}
 */
export async function serve(folder, { port, host }) {
  // `dev` reads the folder on each request and has browsers revalidate, so a new build shows at once.
  const server = createServer(sirv(folder, { dev: true, etag: true }))
  await once(server.listen(port, host ? '0.0.0.0' : '127.0.0.1'), 'listening')
  return server
}

/** @param {{ address(): unknown }} server */
export function portOf(server) {
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port
}

export function networkAddresses() {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
}
